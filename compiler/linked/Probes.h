// Asks MLIR's C++ interfaces what no pass shows, and answers in plain data.
#pragma once

#include "program/Case.h"
#include "program/Combiner.h"

namespace plumb {

/// `arith::getNeutralElement` for the combiner on `element`; nothing if it has none.
std::optional<Number> probeNeutralElement(const Combiner &combiner, const Element &element);

struct ReifiedShape {
  /// For each dimension of the result: whether it was given as an attribute.
  std::vector<uint8_t> isAttribute;
  /// The case, rewritten to return the sizes; nothing if reification failed.
  std::optional<Case> returningSizes;
};

/// `reifyResultShapes` of the op that defines the function's first result.
ReifiedShape probeResultShape(const Case &testCase);

/// The names of a dialect's ops. If `dialect` is empty, loads every dialect and gives all their
/// ops.
std::vector<std::string> probeRegisteredOps(const std::string &dialect);

/// The names of the canonicalization patterns of a dialect and its ops, as `Snapshot` has them.
std::vector<std::string> probeCanonicalizations(const std::string &dialect);

} // namespace plumb
