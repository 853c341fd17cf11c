// What the recipes of structured linalg ops share.
#pragma once

#include "generators/recipes/Writer.h"
#include "program/LoopNest.h"

namespace plumb {

/// The body of a named op. The op's name fixes the body, so `--ops` does not apply to it.
class FixedBody {
public:
  FixedBody(Writer &writer, const Values &operands);

  ValueId argument(size_t position) const { return block.arguments[position]; }
  ValueId add(StringRef op, Values operands);
  ValueId constant(Number number);
  /// As linalg's `cast_signed` and `cast_unsigned`.
  ValueId convert(ValueId x, Element to, bool isSigned = true);
  Block yield(ValueId value) &&;

private:
  Writer &writer;
  Block block;
};

/// `linalg.fill` of an empty tensor, or any tensor of these sizes.
ValueId drawInit(Writer &writer, Element element, const Shape &sizes);
/// Adds the op, whose last operand is its init.
void addStructured(Writer &writer, StringRef op, const Values &operands, Block body,
                   Attributes attributes = {}, bool hasSegments = true);

} // namespace plumb
