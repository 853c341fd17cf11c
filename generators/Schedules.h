// Draws the steps that lower a program.
#pragma once

#include "generators/Random.h"
#include "program/Case.h"

namespace plumb {

/// Replaces the case's steps. They may stop at any level of the lowering; the harness adds the
/// finishing steps.
void drawSchedule(Random &random, Case &testCase);

} // namespace plumb
