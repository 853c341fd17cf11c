#include "generators/Values.h"

#include "llvm/ADT/STLExtras.h"

#include <cmath>

namespace plumb {
namespace {

/// Enough to meet every op, while most results stay numbers that can be wrong.
constexpr double kScatteredShare = 0.15;
constexpr double kSpecialRowShare = 0.4;
/// Few enough for an exact sum in bf16, and enough that hardly any sum is empty.
constexpr double kSparseTerms = 4;

Number drawFloat(Random &random, Element element, Palette palette) {
  const FloatFormat &format = formatOf(element);
  auto of = [&](double value) { return Number::ofFloat(value, element); };
  switch (palette) {
  case Palette::Ties:
    return of(static_cast<double>(random.between(-6, 6)) / 2);
  case Palette::Wide: {
    int sign = random.pick({-1, 1});
    double exponent = random.uniform(std::log2(format.minNormal), std::log2(format.max) - 1);
    return of(sign * std::exp2(exponent * random.pick({1.0, 0.25, 0.25})));
  }
  case Palette::Tame:
    return of(random.uniform(1, 3));
  default:
    return of(random.uniform(-3, 3));
  }
}

Number drawInteger(Random &random, Element element, Palette palette) {
  if (palette == Palette::Wide || element == Element::I1)
    return Number::ofInt(palette == Palette::Tame
                             ? 1
                             : static_cast<int64_t>(random.bits()) >> random.pick({0, 0, 48}),
                         element);
  if (palette == Palette::Tame)
    return Number::ofInt(random.between(1, 3), element);
  return Number::ofInt(palette == Palette::Ties ? random.between(-2, 2) : random.between(-100, 100),
                       element);
}

Number drawEdge(Random &random, Element element) {
  if (isFloat(element) || random.chance(0.4))
    return drawSpecial(random, element);
  auto exponent = random.pick<unsigned>({0, 3, 7, 8, 15, 16, 31, 32, 32, bitWidth(element) - 2});
  uint64_t power = uint64_t{1} << (exponent < bitWidth(element) ? exponent : 1);
  int64_t distance = random.pick({-1, -1, 0, 0, 1, 2});
  return Number::ofInt(static_cast<int64_t>((random.chance(0.3) ? -power : power) + distance),
                       element);
}

/// A quiet NaN, of either sign and with any payload.
Number drawNan(Random &random, Element element) {
  Number nan = Number::ofFloat(NAN, element);
  // Some 8-bit formats have one NaN, or one of each sign.
  if (!formatOf(element).hasInfinity || random.chance(0.4))
    return nan;
  uint64_t payload = random.pick({~uint64_t{0}, uint64_t{1}, random.bits()});
  nan.bits |= payload & ((uint64_t{1} << formatOf(element).fractionBits) - 1);
  nan.bits |= static_cast<uint64_t>(random.below(2)) << (bitWidth(element) - 1);
  return nan;
}

Number drawAround(Random &random, Element element, double centre) {
  double value = centre + random.uniform(-2, 2);
  return isFloat(element) ? Number::ofFloat(value, element)
                          : Number::ofInt(static_cast<int64_t>(value), element);
}

void drawRows(Random &random, Tensor &tensor) {
  int64_t axis = tensor.shape.empty() ? 0 : random.below(tensor.shape.size());
  int64_t length = tensor.shape.empty() ? 1 : tensor.shape[axis];
  int64_t stride = tensor.shape.empty() ? 1 : stridesOf(tensor.shape)[axis];
  for (int64_t start = 0; start < std::ssize(tensor.bits); ++start) {
    if (start / stride % length != 0 || !random.chance(kSpecialRowShare))
      continue;
    Number first = drawSpecial(random, tensor.element);
    Number second = random.chance(0.6) ? first : drawSpecial(random, tensor.element);
    // A zero meets the other zero more often than chance would have it.
    if (isFloat(tensor.element) && first.asFloat() == 0 && random.chance(0.5))
      second = Number::ofFloat(-first.asFloat(), tensor.element);
    double centre = random.chance(0.25) ? random.pick({-5.0, 5.0}) : 0;
    for (int64_t i = 0; i < length; ++i)
      tensor.bits[start + i * stride] =
          (centre != 0 ? drawAround(random, tensor.element, centre) : random.pick({first, second}))
              .bits;
  }
}

void drawWithin(Random &random, Tensor &tensor, Domain domain) {
  Shape unused;
  for (size_t i = 0; i < tensor.size(); ++i) {
    if (domain.distinct && i % tensor.shape.back() == 0)
      unused = random.permutation(domain.hi - domain.lo + 1);
    int64_t value = domain.distinct      ? domain.lo + unused.pop_back_val()
                    : random.chance(0.2) ? random.pick({domain.lo, domain.hi})
                                         : random.between(domain.lo, domain.hi);
    tensor.bits[i] = Number::ofWhole(value, tensor.element).bits;
  }
}

} // namespace

Palette drawPalette(Random &random) {
  using enum Palette;
  return random.pick({Ordinary, Ordinary, Ordinary, Ordinary, Ties, Ties, Ties, Scattered,
                      Scattered, Rows, Rows, Rows, Distant, Wide, Tame, Tame});
}

Number drawSpecial(Random &random, Element element) {
  if (!isFloat(element)) {
    int64_t least = minSigned(element);
    int64_t most = maxSigned(element);
    return Number::ofInt(random.pick<int64_t>({0, 0, 1, -1, least, least, most, most, least + 1}),
                         element);
  }
  const FloatFormat &format = formatOf(element);
  // Where rounding to a whole number, or to an integer type, is decided.
  double edge = random.pick({0.5 - format.epsilon / 4, 0x1p7, 0x1p15, std::min(0x1p31, format.max),
                             1 / format.epsilon + 1, 1 + format.epsilon});
  double magnitude = random.pick<double>(
      {NAN, NAN, NAN, HUGE_VAL, HUGE_VAL, HUGE_VAL, HUGE_VAL, 0, 0, 0, 1, format.max, format.max,
       random.pick({format.minSubnormal, format.minNormal}), edge});
  // In a format without infinities, an infinity would become one more NaN.
  if (!format.hasInfinity && magnitude > format.max)
    magnitude = format.max;
  if (std::isnan(magnitude))
    return drawNan(random, element);
  return Number::ofFloat(random.chance(0.5) ? magnitude : -magnitude, element);
}

void signalNans(Random &random, Tensor &tensor) {
  if (!isFloat(tensor.element) || !formatOf(tensor.element).hasInfinity)
    return;
  uint64_t quiet = uint64_t{1} << (formatOf(tensor.element).fractionBits - 1);
  for (size_t i = 0; i < tensor.size(); ++i)
    if (std::isnan(tensor.at(i).asFloat()) && random.chance(0.25))
      tensor.bits[i] = (tensor.bits[i] & ~quiet) | 1;
}

Number drawNumber(Random &random, Element element, Palette palette) {
  if (palette == Palette::Edges && random.chance(isFloat(element) ? 0.4 : 0.8))
    return drawEdge(random, element);
  if (palette == Palette::Scattered && random.chance(kScatteredShare))
    return drawSpecial(random, element);
  return isFloat(element) ? drawFloat(random, element, palette)
                          : drawInteger(random, element, palette);
}

Tensor drawTensor(Random &random, Element element, ArrayRef<int64_t> shape, Palette palette,
                  Domain domain) {
  if (isComplex(element)) {
    Tensor real = drawTensor(random, partOf(element), shape, palette, domain);
    return {element, real.shape, real.bits,
            drawTensor(random, real.element, shape, palette, domain).bits};
  }
  Tensor tensor = Tensor::splat({element, 0}, shape);
  if (domain.isLimited()) {
    drawWithin(random, tensor, domain);
    return tensor;
  }
  if (palette == Palette::Sparse) {
    auto longest = static_cast<double>(shape.empty() ? 1 : *llvm::max_element(shape));
    for (uint64_t &bits : tensor.bits)
      bits = random.chance(std::min(kSparseTerms / longest, 1.0))
                 ? drawNumber(random, element, Palette::Ties).bits
                 : 0;
    return tensor;
  }
  // exp overflows or vanishes at 89 in f32, and at 710 in f64.
  double centre = palette != Palette::Distant
                      ? 0
                      : random.pick({-1, 1}) * (element == Element::F64 ? 800 : 120);
  if (isFloat(element))
    centre = std::clamp(centre, -formatOf(element).max / 2, formatOf(element).max / 2);
  for (uint64_t &bits : tensor.bits)
    bits =
        (centre != 0 ? drawAround(random, element, centre) : drawNumber(random, element, palette))
            .bits;
  if (palette == Palette::Rows)
    drawRows(random, tensor);
  return tensor;
}

Tensor drawConstant(Random &random, Element element, ArrayRef<int64_t> shape, Domain domain) {
  if (domain.distinct || random.chance(0.4))
    return drawTensor(random, element, shape, drawPalette(random), domain);
  if (domain.isLimited() || random.chance(0.25))
    return Tensor::splat(drawTensor(random, element, {}, Palette::Ordinary, domain).at(0), shape);
  return Tensor::splat(random.chance(0.6) ? Number::ofWhole(random.between(0, 1), element)
                                          : drawSpecial(random, element),
                       shape);
}

Tensor drawEdgeConstant(Random &random, Element element, ArrayRef<int64_t> shape) {
  if (isComplex(element) || random.chance(0.35))
    return drawTensor(random, element, shape,
                      random.pick({Palette::Edges, Palette::Ties, Palette::Ordinary}));
  return Tensor::splat(random.chance(0.5) ? drawEdge(random, element)
                                          : Number::ofWhole(random.between(-2, 4), element),
                       shape);
}

} // namespace plumb
