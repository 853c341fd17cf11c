// Tells the programs that a change to the compiler affects, without judging any.
#pragma once

#include "compiler/external/Outputs.h"
#include "harness/Base.h"

namespace plumb {

enum class Difference : uint8_t {
  None,
  /// The subject makes other IR than the base, or some where the base fails.
  Output,
  /// The subject fails, and the base does not, or not as badly.
  Failure,
};

/// Compares what the cases' own steps make on the subject and on the base. With `finishes`, it
/// compares the end of the lowering.
std::vector<Difference> findDifferences(Judges &judges, ArrayRef<Case> cases, bool finishes);

/// The case made as small as it can be while the subject refuses its steps and the base takes them.
Case reduceRefusal(Judges &judges, Case refused, llvm::function_ref<bool()> isLate);

} // namespace plumb
