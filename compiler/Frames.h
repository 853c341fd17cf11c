// The frames by which a crash is known.
#pragma once

#include "program/Type.h"

namespace plumb {

/// Enough to show where a crash is, without the pass manager's frames.
constexpr size_t kFramesNamed = 4;

/// Adds the name in a demangled symbol, if it is MLIR's or LLVM's, is new, and there is room.
void addFrame(StringRef symbol, std::vector<std::string> &frames);

} // namespace plumb
