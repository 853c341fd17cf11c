// How a fuzz target tells of a new bug.
#pragma once

#include "api/Tester.h"
#include "fuzz/CommandLine.h"

namespace plumb {

/// Prints its title, in a line that ClusterFuzz takes for the crash's state and `-fork` passes on,
/// and its explanation.
void announce(const Bug &bug);

/// Prints a sanitizer's report if there is one, and the command that reduces the input. Then it
/// aborts, and libFuzzer saves the input. `testCase` is what was judged of `bytes`.
[[noreturn]] void abortOn(const Bug &bug, Tester &tester, const CommandLine &commandLine,
                          StringRef bytes, const Case &testCase);

} // namespace plumb
