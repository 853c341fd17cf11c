// An external tool runs a whole pipeline in one go, so the steps that finish a lowering are chosen
// before the IR that they get is seen.
#pragma once

#include "program/Case.h"

namespace plumb {

/// Positions in `finishingSteps()`. One too many does nothing. If one too few leaves an op, the
/// `wide` forecast has every step that can do no harm.
std::vector<size_t> forecastFinishing(const Case &testCase, int release, bool wide);

} // namespace plumb
