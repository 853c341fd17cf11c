// Takes a function apart, op by op.
#pragma once

#include "oracles/Evaluation.h"

#include "llvm/ADT/BitVector.h"

namespace plumb {

bool hasBuffers(const Function &function);
/// Whether the function has several blocks, `scf` loops or memrefs. Edits can remove less of such a
/// function than of one made of tensor ops.
bool isLowLevel(const Function &function);

/// Makes cases that have some of one case's ops. Where a kept op used the result of another, it
/// takes an argument with that result's value.
class Parts {
public:
  explicit Parts(Case whole);
  Parts(const Parts &) = delete;
  Parts &operator=(const Parts &) = delete;

  const Case &whole() const { return testCase; }
  /// The ops of the function's own block that can be taken away: all but constants.
  const llvm::BitVector &removable() const { return ops; }
  /// A case with only the `kept` ops and the first `runs` runs. Its function returns each result of
  /// a kept op, unless only kept ops use that result. Nothing if the function would have no result
  /// and no effect.
  std::optional<Case> keep(const llvm::BitVector &kept, size_t runs = SIZE_MAX) const;

private:
  /// What the value is in that run. The run is evaluated once, and only if this is asked.
  std::optional<Tensor> valueIn(size_t run, ValueId value) const;

  Case testCase;
  mutable std::vector<std::optional<Evaluation>> references;
  llvm::BitVector ops;
};

} // namespace plumb
