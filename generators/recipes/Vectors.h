// What the recipes of `vector` ops share.
#pragma once

#include "generators/recipes/Writer.h"

namespace plumb {

ValueId drawMask(Writer &writer, const Shape &shape);
/// Adds the op, now and then inside a `vector.mask` of that shape.
void addMaskable(Writer &writer, Node node, ArrayRef<Sized> results, const Shape &maskShape,
                 double share);

} // namespace plumb
