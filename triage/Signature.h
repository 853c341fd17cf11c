// The name of a root cause. It holds no sizes, addresses or seeds.
#pragma once

#include "triage/Blame.h"
#include "triage/Trigger.h"

namespace plumb {

std::string signatureOf(const Blame &blame, const Trigger &trigger);

/// Whether findings that blame these steps can have one signature.
bool mayShareSignature(const std::string &step, const std::string &other);

} // namespace plumb
