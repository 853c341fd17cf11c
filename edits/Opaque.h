// Makes a test's function one that the oracle can judge.
#pragma once

#include "program/Case.h"

namespace plumb {

/// Erases the checked function's ops that have no rule, and its calls of functions without a body.
/// Their results become arguments, and the function returns their operands where it can.
void replaceOpaqueOps(Case &testCase);

} // namespace plumb
