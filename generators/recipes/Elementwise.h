// What the recipes of elementwise ops share.
#pragma once

#include "generators/recipes/Writer.h"

namespace plumb {

/// The overflow, `exact` or fast-math flags that the op can have, as often as the theme says.
Attributes drawFlags(Writer &writer, StringRef op);

} // namespace plumb
