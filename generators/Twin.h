#pragma once

#include "generators/Random.h"
#include "program/Case.h"

namespace plumb {

/// The same computation in a form that takes another path through the compiler:
/// constant for argument, dense for splat, static for dynamic, or the reverse.
/// It has fewer runs if no more could be found.
Case twinOf(Random &random, Case twin);

} // namespace plumb
