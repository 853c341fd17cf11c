// Changes a case and keeps it well defined. No pass is run, so a mutant may now and then have types
// that MLIR's verifier rejects. The caller must parse the mutant to find out.
#pragma once

#include "generators/Generator.h"
#include "generators/Random.h"

namespace plumb {

/// Changes ops, attributes, types, shapes, values or the schedule; or now and then starts anew.
std::optional<Case> mutateCase(Random &random, const Case &testCase,
                               const GeneratorOptions &options);

/// Changes a type, a size, a constant, an attribute, an op or its neighbours, and keeps the steps.
/// Nothing if no change leaves a defined run.
std::optional<Case> varyCase(Random &random, const Case &testCase, const GeneratorOptions &options);

/// `tail` after `head`, taking one of its values where the types and sizes allow.
std::optional<Case> crossCases(Random &random, const Case &head, const Case &tail,
                               const GeneratorOptions &options);

} // namespace plumb
