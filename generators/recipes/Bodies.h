// What the loops and branches of `affine`, `scf` and `cf` share.
#pragma once

#include "generators/recipes/Writer.h"
#include "program/Combiner.h"

namespace plumb {

struct Range {
  int64_t lower = 0, upper = 0, step = 1;

  /// The values of the induction variable, if the loop has any iteration.
  Span span() const { return {lower, std::max(lower, upper - 1)}; }
};

/// Mostly `Theme::size` iterations, or one fewer, which leaves room for a shifted subscript.
Range drawRange(Writer &writer);
/// The first values of what a loop carries, or the types of what a branch gives.
Values drawCarried(Writer &writer);
/// Stores, calls and nested statements, if the theme has memory.
void drawStatements(Writer &writer);

/// Writes a loop that starts from `inits`, and gives its results.
using LoopWriter = Values (*)(Writer &, const Values &inits);
/// The body of a loop, which may be only another loop. Gives the next values of `carried`.
Values drawLoopBody(Writer &writer, const Values &carried, LoopWriter nested);
/// One side of a branch. Gives values of the types of `like`.
Values drawArm(Writer &writer, const Values &like);

/// A combiner that keeps a float result tight in any order of evaluation.
Combiner drawCombiner(Writer &writer, Element element);
/// The combiner's number in `arith::AtomicRMWKind`.
int64_t atomicKindOf(Combiner combiner);

/// While the scope lives, `indices` are among `Writer::parallelIndices`.
class ParallelScope {
public:
  ParallelScope(Writer &writer, const Values &indices)
      : saved(writer.parallelIndices, joined({writer.parallelIndices, indices})) {}

private:
  llvm::SaveAndRestore<Values> saved;
};

} // namespace plumb
