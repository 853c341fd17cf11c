// The frames by which a crash is known.
#pragma once

#include "process/Limits.h"

namespace plumb {

/// The death, with those of its innermost frames that are MLIR's or LLVM's.
Ruling ruleOnDeath(const Death &death);

} // namespace plumb
