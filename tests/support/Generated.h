// What every generated case must be.
#pragma once

#include "generators/Generator.h"

#include <set>

namespace plumb {

/// It verifies, and each of its runs is defined.
void expectWellFormed(const Case &testCase);

/// With scalar bodies, callees and constants, and of the terminators only branches.
std::set<std::string> opsDrawn(const GeneratorOptions &options, uint64_t programs);

} // namespace plumb
