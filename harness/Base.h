// Another build, which says whether the one under test caused a failure.
#pragma once

#include "harness/Blame.h"
#include "harness/Compilers.h"

namespace plumb {

/// The part of a failure that the base does not have: the runs in which the base's step, given the
/// same IR, is right or is wrong in other bits. Nothing if all of it is inherited.
std::optional<Blame> notInherited(Judge &subject, Judge &base, const Blame &blame);

/// The case without the steps that the base lacks.
Case withStepsOf(Judge &base, Case testCase);

/// Whether the base's own passes fail on the case, by the time of the guilty step.
bool failsToCompile(Judge &base, const Blame &blame);

} // namespace plumb
