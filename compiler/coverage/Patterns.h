// The rewrite patterns that MLIR's drivers try.
#pragma once

#include "compiler/coverage/HitLog.h"

namespace plumb {

/// From now on, each lowering that is not traced logs a hash for each pattern that it tries, and
/// another for each that it tries last on an op, which is how one that matched shows.
void watchPatterns(HitLog &log);

} // namespace plumb
