// What a bug kept from being judged.
#pragma once

#include "triage/Matcher.h"
#include "triage/Reducer.h"

namespace plumb {

/// Adds the case without the bug's ops or step, and the steps after the guilty one. `row` says
/// which ops to take away if the core has not been tried. Where no step but the guilty one is in
/// doubt, `probe` looks at the other ops in that step, and only a failure is added.
void addRemainders(const Probe &probe, const Blame &blame, const Core &core, const Row *row,
                   bool isThorough, std::vector<Case> &remainders);

} // namespace plumb
