// The harness's own passes, which take a function to the GPU dialect where no stock pass does.
// They move data and ops, and compute nothing. Only files in compiler/ include this header.
#pragma once

#include "llvm/ADT/StringRef.h"

namespace plumb {

/// While one of the passes runs, this attribute marks the checked function. It lists the shape of
/// each argument in the run at hand.
constexpr llvm::StringRef kShapesAttribute = "plumb.shapes";

void registerKernelPasses();

} // namespace plumb
