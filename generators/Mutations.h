// Changes a case and keeps it well defined. No pass is run.
#pragma once

#include "generators/Generator.h"

namespace plumb {

/// New values, a new schedule, a twin, or now and then a new program.
std::optional<Case> mutateCase(Random &random, const Case &testCase,
                               const GeneratorOptions &options);

/// The same computation in a form that takes another path through the compiler:
/// constant for argument, dense for splat, static for dynamic, or the reverse.
/// It has fewer runs if no more could be found.
Case twinOf(Random &random, Case twin);

} // namespace plumb
