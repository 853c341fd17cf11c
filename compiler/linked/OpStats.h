// What one walk over the IR tells. Only files in this folder include this header.
#pragma once

#include "compiler/linked/Context.h"
#include "oracles/Legality.h"

namespace plumb {

struct OpStats {
  OpStats() = default;
  explicit OpStats(mlir::ModuleOp module);

  /// The first op of each name, in the order of the text.
  SmallVector<mlir::Operation *, 32> firstOps;
  /// See `Module::names`.
  SmallVector<StringRef, 32> names;
  /// Whether a tensor constant has a shape that is not static, or a type that differs from its
  /// value's. Such a constant may verify, but does not parse back.
  bool hasSuspectConstant = false;
  /// An integer constant's value has another width than its type. Only a build
  /// with assertions checks that, and printing it may take hours.
  bool hasMisfitInteger = false;
  /// Differs if an op was added, removed, moved or retyped, or got other attributes.
  uint64_t hash = 0;
};

OpSummary summarize(mlir::Operation *op);

} // namespace plumb
