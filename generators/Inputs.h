// Draws runs for a function that comes without any.
#pragma once

#include "generators/Random.h"
#include "program/Case.h"

namespace plumb {

/// Adds runs that have a reference until the case has 16, or fewer if they are
/// large. The first is finite, and the second has NaN and the like. Sizes and values are found by
/// trial. If none is found, it adds one run without a reference, from which the judge can say why.
/// With `mayCut`, a run of a deep function need only have a reference in segments.
void drawRuns(Random &random, Case &testCase, bool mayCut = false);

} // namespace plumb
