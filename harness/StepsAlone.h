// Judging a case's own steps by `checkStep`, which spares the finishing steps and the JIT.
#pragma once

#include "harness/Judge.h"

namespace plumb {

/// Whether running the code would tell little more. That does not hold of steps that lower: their
/// output must also suit the steps that follow, and after a deallocation it must not leak.
bool canJudgeStepsAlone(const Setup &setup, const Case &testCase);

/// A case that its steps leave as it is passes, and is not evaluated.
LoweringOptions withStepsAlone(LoweringOptions options);

/// Whether the oracle found nothing wrong, and in some run could not follow the steps' output or
/// could not rule out a wrong value.
bool needsRuntime(const Judgement &byOracle);

} // namespace plumb
