// Matrix products of sets, as two or three Eigen products of doubles: of the midpoints, of the
// magnitudes, and of the midpoints' magnitudes. NaN, infinities and poison are kept aside.
#pragma once

#include "oracles/Interpreter.h"

namespace plumb {

/// For few multiplications the rule that takes one term at a time is quick enough, unless the run
/// is long already. That rule is a little tighter than a dense product, and knows the sign of each
/// zero.
inline bool isWorthDenseProduct(int64_t products, const Fuel &fuel) {
  return products >= (fuel.spent() > (1 << 20) ? 1 << 9 : 1 << 13);
}

/// A loop of a contraction, and how far one of its turns moves in each operand's sets.
struct ProductLoop {
  int64_t turns = 1;
  int64_t left = 0;
  int64_t right = 0;
  /// 0 for a loop that is summed over.
  int64_t result = 0;
};

/// Any contraction or convolution. A plain sum has a right operand of one element, 1.
struct Contraction {
  ArrayRef<AcceptableSet> left, right;
  /// Where the first turn reads.
  int64_t leftOrigin = 0, rightOrigin = 0;
  SmallVector<ProductLoop, 8> loops;
  /// For floats: the product of two sets, of which one is kept aside.
  llvm::function_ref<FloatSet(const FloatSet &, const FloatSet &)> multiply;
};

/// The terms of one result.
struct DotProduct {
  int64_t terms = 0;
  /// At most so many are not zero.
  int64_t nonZero = 0;
  Poison poison = Poison::No;
  /// The terms with a factor that was kept aside, as far as they decide the sum.
  SmallVector<AcceptableSet, 4> aside;

  // Of the other terms.
  /// Bounds on their exact sum, and on that of their magnitudes.
  double lo = 0, hi = 0, magnitudes = 0;
  /// The sums of the magnitudes of their factors.
  double leftMagnitudes = 0, rightMagnitudes = 0;
  /// If each term is one value, a power of two that divides them all; otherwise 0.
  double unit = 0;
  /// Whether no factor is negative.
  bool isPositive = false;
  /// For integers, in place of `lo` and `hi`. It is right modulo 2^64.
  WideRange integers{0, 0};
};

/// Spends the fuel, and visits each result with its position. False, with nothing visited, for
/// integers that are both large and inexact.
bool forEachDotProduct(const Contraction &contraction, Machine &machine,
                       llvm::function_ref<void(int64_t, const DotProduct &)> visit);

} // namespace plumb
