// Holds what the compiled code returned against the oracle's sets.
#pragma once

#include "oracles/AcceptableSet.h"
#include "oracles/Verdict.h"

namespace plumb {

/// Whether a value of the type is in both sets.
bool overlap(const AcceptableSet &a, const AcceptableSet &b, Element element);

/// Whether each member of `part` is one of `whole`. Neither may be complex.
bool includes(const AcceptableSet &whole, const AcceptableSet &part);

/// `Pass`, `ZeroSign` or `WrongResult`.
Verdict compareElement(const AcceptableSet &expected, Number actual);

struct Mismatch {
  Verdict verdict = Verdict::Pass;
  /// The first element with that verdict; nothing if the shape is wrong.
  std::optional<size_t> element;
};

Mismatch compareResult(const SetTensor &expected, const Tensor &actual);

} // namespace plumb
