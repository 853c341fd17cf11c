// The name of a root cause. It holds no sizes, addresses or seeds.
#pragma once

#include "triage/Blame.h"
#include "triage/Trigger.h"

namespace plumb {

std::string signatureOf(const Blame &blame, const Trigger &trigger);

} // namespace plumb
