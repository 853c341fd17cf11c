// The passes on a lit test's RUN line.
#pragma once

#include "triage/Finding.h"

namespace plumb {

/// The case's steps, and the finishing steps that the test needs, before and after a fix. `driver`
/// is the text of the function that the test adds to the case.
std::vector<Step> stepsToRun(Judge &judge, const Finding &finding, StringRef driver);

} // namespace plumb
