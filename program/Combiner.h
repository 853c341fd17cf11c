// The ops that a reduction may apply in any order.
#pragma once

#include "program/Number.h"

#include <optional>

namespace plumb {

enum class Combiner : uint8_t {
  AddF,
  MulF,
  MaximumF,
  MinimumF,
  MaxNumF,
  MinNumF,
  AddI,
  MulI,
  AndI,
  OrI,
  XorI,
  MaxSI,
  MinSI,
  MaxUI,
  MinUI
};

/// The combiners that take `element`.
SmallVector<Combiner, 9> combinersFor(Element element);
/// "arith.addf".
StringRef arithName(Combiner combiner);
/// The `#vector.kind`: "add".
StringRef vectorKind(Combiner combiner);
std::optional<Combiner> combinerNamed(StringRef arithOp);
/// The value that the combiner leaves every other value unchanged with.
Number identityOf(Combiner combiner, Element element);

} // namespace plumb
