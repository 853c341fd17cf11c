// The documented preconditions of transform ops. MLIR does not check them, and
// a schedule that breaks one makes a run undefined.
#pragma once

#include "oracles/Interpreter.h"

namespace plumb {

/// The first precondition that the case's steps may break in the run that
/// `frame` holds; empty if there is none.
std::string brokenPrecondition(const Case &testCase, const Frame &frame);

} // namespace plumb
