// Judges a case's steps by the oracle alone, where running the code cannot tell.
#pragma once

#include "harness/Judge.h"

namespace plumb {

/// Code that came out right may still have been made poison or undefined, so each of the case's own
/// steps is held against the source. If the code could not be run, that check takes the runtime's
/// place, and the judgement's reason says how far it went.
void checkOwnSteps(Judge &judge, Judgement &judgement);

} // namespace plumb
