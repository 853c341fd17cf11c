// Draws runs for a function that comes without any.
#pragma once

#include "generators/Random.h"
#include "program/Case.h"

namespace plumb {

/// Adds runs for which the oracle has a reference, until the case has 16, or fewer if the runs are
/// large. The first run is finite, and the second has NaN and the like. Sizes and values are found
/// by trial. If no valid run is found, one run without a reference is added, so that the judgement
/// can say why. With `mayCut`, a run of a deep function need only have a reference in segments.
void drawRuns(Random &random, Case &testCase, bool mayCut = false);

} // namespace plumb
