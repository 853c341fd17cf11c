// Draws the steps that lower a program.
#pragma once

#include "generators/Random.h"
#include "program/Case.h"

namespace plumb {

/// Replaces the case's steps. They stop anywhere; the harness does the rest.
void drawSchedule(Random &random, Case &testCase);

} // namespace plumb
