// `math.fma`, which MathOps.td defines as `llvm.fma`.
#include "oracles/FloatArithmetic.h"
#include "oracles/rules/ScalarOps.h"

namespace plumb {
namespace {

/// The least and the greatest of x y + z, each rounded once to a `Real`.
std::pair<Real, Real> fusedEnds(Piece x, Piece y, Piece z) {
  // `fmal` is slow, and a product of two floats is exact without it.
  auto fused = [](double a, double b, Real c) {
    return roundTo(a, Element::F32) == a && roundTo(b, Element::F32) == b ? Real{a} * b + c
                                                                          : fmal(a, b, c);
  };
  auto corners = [&](Real c) {
    return std::minmax(
        {fused(x.lo, y.lo, c), fused(x.lo, y.hi, c), fused(x.hi, y.lo, c), fused(x.hi, y.hi, c)});
  };
  if (x.lo < x.hi || y.lo < y.hi || z.lo < z.hi)
    return {corners(z.lo).first, corners(z.hi).second};
  Real only = fused(x.lo, y.lo, z.lo);
  return {only, only};
}

/// The product is not rounded. A narrow type may be computed in f32.
FloatSet fusedMultiplyAdd(const FloatSet &a, const FloatSet &b, const FloatSet &c,
                          Element element) {
  FloatSet result;
  for (Piece x : a.pieces())
    for (Piece y : b.pieces())
      for (Piece z : c.pieces()) {
        auto [lo, hi] = fusedEnds(x, y, z);
        if (!std::isfinite(lo) || (lo == hi && roundTo(lo, element) == lo)) {
          result.join(FloatSet::of(static_cast<double>(lo)));
          continue;
        }
        // What a `Real` drops may decide a tie.
        Real slack = bitWidth(element) < 32 ? FLT_EPSILON : LDBL_EPSILON;
        result.join(rounded(lo - std::abs(lo) * slack, hi + std::abs(hi) * slack, {element}));
      }
  return result;
}

SetTensor multiplyAdd(const OpCall &op) {
  Precision precision{op.element()};
  return mapScalars(
      op,
      [&](const FloatSet &a, const FloatSet &b, const FloatSet &c) {
        FloatSet result = fusedMultiplyAdd(a, b, c, op.element());
        // A shader's `Fma` may round its product, and then flush it.
        if (op.frame.target == Target::Vulkan)
          result.join(add(multiply(a, b, precision).flushed(op.element()), c, precision));
        return result;
      },
      Inexact::Sum);
}

} // namespace

void addMathFmaRule(RuleTable &table) { table.add("math.fma", Knows{"fastmath"}, multiplyAdd); }

} // namespace plumb
