// What a worker is asked to do for a case, under limits that grow with the case.
#pragma once

#include "harness/Judgement.h"
#include "harness/Trial.h"

namespace plumb {

/// One for each lowering that the case needs. A case without a defined run is still lowered.
std::vector<TrialRequest> requestsFor(const Judgement &judgement, const std::string &device);

} // namespace plumb
