#include "oracles/VulkanPrecision.h"

#include "oracles/FloatArithmetic.h"
#include "oracles/Layout.h"

#include "llvm/ADT/StringMap.h"
#include "llvm/Support/MathExtras.h"

#include <numbers>

namespace plumb {
namespace {

/// An error on top of the op's own bound. It is unbounded where the specification states none.
struct AllowedError {
  Real ulps = 0;
  Real absolute = 0;
};
constexpr AllowedError kUnbounded{0, HUGE_VALL};

/// Computes the error from the op's last operand `x`, which always has a finite, nonzero member,
/// and from the op's result.
using Bound = AllowedError (*)(const FloatSet &x, const FloatSet &result, Element element);

bool isHalf(Element element) { return bitWidth(element) == 16; }

/// An f64 instruction need only be as precise as an f32 one.
double epsilonOf(Element element) { return formatOf(std::min(element, Element::F32)).epsilon; }

/// The greatest divisor for which `OpFDiv` has a bound: 2^126, or 2^14.
double greatestDivisor(Element element) { return 1 / formatOf(element).minNormal; }

constexpr Real kDivisionUlps = 2.5;

AllowedError quotient(const FloatSet &divisor, const FloatSet & /*result*/, Element element) {
  return divisor.magnitude() > greatestDivisor(element) ||
                 absolute(divisor).lo < formatOf(element).minNormal
             ? kUnbounded
             : AllowedError{kDivisionUlps};
}

/// 1 / (1 + exp(-x)).
AllowedError sigmoid(const FloatSet &x, const FloatSet & /*result*/, Element element) {
  return -x.lo > std::log(greatestDivisor(element) / 2) ? kUnbounded
                                                        : AllowedError{kDivisionUlps + 3};
}

/// sinh(x) / cosh(x), where sinh subtracts two exponentials near 1.
AllowedError tanh(const FloatSet &x, const FloatSet & /*result*/, Element element) {
  return x.magnitude() > std::log(greatestDivisor(element))
             ? kUnbounded
             : AllowedError{kDivisionUlps + 2, 5 * epsilonOf(element)};
}

/// From 0.5 to 2 the bound is absolute; log2 scales it by less than 1.5.
AllowedError logarithm(const FloatSet & /*x*/, const FloatSet &result, Element element) {
  bool nearOne = result.hasFinite() && result.finiteLo() <= 1 && result.finiteHi() >= -1;
  return {1, nearOne ? 1.5L * (isHalf(element) ? 0x1p-7L : 0x1p-21L) : 0};
}

AllowedError wave(const FloatSet &x, const FloatSet & /*result*/, Element element) {
  return x.magnitude() > std::numbers::pi ? kUnbounded
                                          : AllowedError{0, isHalf(element) ? 0x1p-7L : 0x1p-11L};
}

/// exp2(y log2(x)): the exponent multiplies log2's absolute error, of 4 ulp or 8 at 1.
AllowedError power(const FloatSet &y, const FloatSet & /*result*/, Element element) {
  return {std::expm1(8 * epsilonOf(element) * Real{y.magnitude()}) / epsilonOf(element)};
}

template <int Full, int Half = Full>
AllowedError ulps(const FloatSet & /*x*/, const FloatSet & /*result*/, Element element) {
  return {static_cast<Real>(isHalf(element) ? Half : Full)};
}

/// TOSA's bounds for exp and rsqrt are Vulkan's too. The square root is 1 / rsqrt.
const llvm::StringMap<Bound> kBounds = {{"arith.divf", quotient},  {"tosa.reciprocal", quotient},
                                        {"tosa.sigmoid", sigmoid}, {"math.exp", ulps<0>},
                                        {"tosa.exp", ulps<0>},     {"math.exp2", ulps<0>},
                                        {"math.expm1", ulps<0>},   {"math.log", logarithm},
                                        {"tosa.log", logarithm},   {"math.log2", logarithm},
                                        {"math.log10", logarithm}, {"math.log1p", logarithm},
                                        {"math.sqrt", ulps<5>},    {"math.rsqrt", ulps<2>},
                                        {"tosa.rsqrt", ulps<2>},   {"math.sin", wave},
                                        {"tosa.sin", wave},        {"math.cos", wave},
                                        {"tosa.cos", wave},        {"math.tanh", tanh},
                                        {"tosa.tanh", tanh},       {"math.atan", ulps<4096, 5>},
                                        {"math.powf", power},      {"tosa.pow", power}};

FloatSet widened(FloatSet set, AllowedError allowed, Element element, bool mayOverflow = false) {
  if (std::isinf(allowed.absolute) || std::isinf(allowed.ulps))
    return FloatSet::anything();
  // What overflows may give the greatest finite number.
  double max = formatOf(element).max;
  if (mayOverflow && set.has(FloatSet::PosInf))
    set.join(FloatSet::of(max));
  if (mayOverflow && set.has(FloatSet::NegInf))
    set.join(FloatSet::of(-max));
  auto error = [&](Real end) {
    return allowed.ulps * epsilonOf(element) * std::abs(end) + allowed.absolute;
  };
  if (set.hasInterval() || (set.hasFinite() && allowed.absolute > 0))
    set.join(bounded(set.finiteLo() - error(set.finiteLo()), set.finiteHi() + error(set.finiteHi()),
                     {element}));
  return set;
}

/// Whether it picks among values by comparing them.
bool takesExtreme(const Node &node) {
  bool found = false;
  auto visit = [&](const Node &each) {
    for (StringRef word : {StringRef(each.name), each.word("kind")})
      found |= word.contains("max") || word.contains("min") || word.contains("clamp");
  };
  visit(node);
  for (const Block &region : node.regions)
    walk(region, visit);
  return found && node.name != "linalg.softmax";
}

/// A comparison may flush its operands while the choice that follows keeps their bits. So where a
/// zero or a subnormal wins, any subnormal may.
void allowFlushedComparisons(const OpCall &op, SetTensor &result) {
  double normal = formatOf(result.element).minNormal;
  auto hasSubnormal = [&](ValueId value) {
    return llvm::any_of(op.frame[value].sets, [&](const AcceptableSet &set) {
      return set.holdsFloats() && set.floats().hasInterval() && absolute(set.floats()).lo < normal;
    });
  };
  if (llvm::none_of(op.node.operands, hasSubnormal))
    return;
  for (AcceptableSet &set : result.sets)
    if (!set.mayBePoison() && set.floats().flushed(result.element).has(FloatSet::Zeros))
      set = set.joined(FloatSet{-normal, normal, FloatSet::Zeros});
}

} // namespace

void allowForVulkan(SetTensor &value) {
  for (AcceptableSet &set : value.sets) {
    if (value.element == Element::Index)
      // Poison and uninitialised memory have no value that could be too wide.
      require(set.poison() == Poison::Yes || set.isUninitialised() ||
                  (llvm::isInt<32>(set.ints().lo) && llvm::isInt<32>(set.ints().hi)),
              "an index past the 32 bits that it has in a shader");
    else if (set.holdsFloats() && set.floats().flushed(value.element) != set.floats())
      set = set.floats().flushed(value.element).withEitherZero();
  }
}

void allowForVulkan(const OpCall &op, SetTensor &result) {
  StringRef name = op.node.name;
  Element element = result.element;
  // These tell a negative index of 32 bits from one of 64.
  if (op.node.dialect() == "arith" && !op.node.isConstant() && op[0].element == Element::Index) {
    auto all = [&](size_t operand, int64_t most) {
      return llvm::all_of(op[operand].sets, [&](const AcceptableSet &x) {
        return x.ints().lo >= 0 && x.ints().hi <= most;
      });
    };
    size_t last = op.node.operands.size() - 1;
    require(!name.ends_with("ui") || name.starts_with("arith.m") ||
                (all(0, INT32_MAX) && all(last, INT32_MAX)),
            "a negative index read as unsigned, whose value depends on the width of an index");
    require(!name.starts_with("arith.sh") || all(last, 31), "a shift outside an index's 32 bits");
  }
  if (!isFloat(element))
    return;
  if (name.contains("fft2d"))
    unsupported("its sines have no bound in a shader");
  if (takesExtreme(op.node))
    allowFlushedComparisons(op, result);
  if (name == "linalg.softmax" || name == "tosa.avg_pool2d")
    for (AcceptableSet &set : result.sets)
      set = widened(set.floats(), {kDivisionUlps}, element);
  if (Bound bound = kBounds.lookup(name))
    result = mapSets(op[op.node.operands.size() - 1], result, element,
                     [&](const AcceptableSet &x, const AcceptableSet &y) {
                       return x.floats().hasInterval()
                                  ? widened(y.floats(), bound(x.floats(), y.floats(), element),
                                            element, !x.floats().has(FloatSet::Zeros))
                                  : y;
                     });
}

FloatSet allowFlushedSums(const FloatSet &sum, Element element, ArrayRef<AcceptableSet> terms) {
  const FloatFormat &format = formatOf(element);
  // Larger terms are all multiples of the smallest normal, and so is every sum of them.
  bool mayFlush = llvm::any_of(terms, [&](const AcceptableSet &term) {
    return absolute(term.floats()).lo < format.minNormal / format.epsilon;
  });
  if (!mayFlush || !sum.hasFinite())
    return sum;
  Real error = static_cast<Real>(terms.size()) * format.minNormal;
  FloatSet wider = sum;
  wider.join(bounded(sum.finiteLo() - error, sum.finiteHi() + error, {element}));
  return wider;
}

} // namespace plumb
