// Draws the numbers in inputs and constants.
#pragma once

#include "generators/Random.h"
#include "program/Tensor.h"

namespace plumb {

/// The sort of numbers in one run.
enum class Palette : uint8_t {
  Ordinary,
  /// Small whole numbers and halves: many ties, and exact sums.
  Ties,
  /// Ordinary, with special values here and there.
  Scattered,
  /// Whole rows of one kind: all -inf, all NaN, all negative, all -0.0.
  Rows,
  /// Close together but far from zero, where softmax needs its maximum.
  Distant,
  /// Of any magnitude that the type has.
  Wide,
  /// From 1 to 3, for which nearly every op is defined.
  Tame,
  /// As `Ties`, but so many zeros that a sum along any dimension has few terms.
  Sparse,
  /// Special values and, for integers, those next to a power of two at which a narrower type ends.
  Edges,
};

Palette drawPalette(Random &random);

/// Limits an integer operand to the values for which its op is defined.
struct Domain {
  int64_t lo = INT64_MIN;
  int64_t hi = INT64_MAX;
  /// Whether no two elements of a row of the last dimension may be equal.
  bool distinct = false;

  bool isLimited() const { return lo != INT64_MIN || hi != INT64_MAX; }
};

/// NaN, an infinity, a zero, a subnormal, an extreme or an identity.
Number drawSpecial(Random &random, Element element);
/// Makes some of its NaNs signaling ones.
void signalNans(Random &random, Tensor &tensor);
Number drawNumber(Random &random, Element element, Palette palette);
Tensor drawTensor(Random &random, Element element, ArrayRef<int64_t> shape, Palette palette,
                  Domain domain = {});
/// Often a splat of a special value, because fold hooks look for those.
Tensor drawConstant(Random &random, Element element, ArrayRef<int64_t> shape, Domain domain = {});
/// The same, but with more integers at the edges, and small ones.
Tensor drawEdgeConstant(Random &random, Element element, ArrayRef<int64_t> shape);

} // namespace plumb
