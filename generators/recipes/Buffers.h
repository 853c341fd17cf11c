// The buffers that a program's loads and stores use.
#pragma once

#include "generators/recipes/Writer.h"

namespace plumb {

/// A memref's strides and then its offset, as far as its type tells them.
Shape layoutOf(const Type &type);
Type withLayout(Type type, const Shape &layout);
bool hasUnitStride(const Type &type);

/// A memref that is in scope, or a new argument.
ValueId drawBuffer(Writer &writer, bool isWritten);
/// At the function's end: returns an element of each buffer that is no argument, and frees some.
void closeBuffers(Writer &writer);

} // namespace plumb
