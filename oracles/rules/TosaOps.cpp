#include "oracles/rules/TosaOps.h"

namespace plumb {
namespace {

/// These move elements, and do not read them.
constexpr std::array<StringRef, 13> kMovers = {
    "tosa.const",   "tosa.identity",   "tosa.concat",  "tosa.reshape", "tosa.slice",
    "tosa.pad",     "tosa.transpose",  "tosa.reverse", "tosa.tile",    "tosa.select",
    "tosa.cond_if", "tosa.while_loop", "tosa.yield"};

/// Whether the rule reads an unsigned value at `position`, among operands and then results, as it
/// is meant.
bool takesUnsigned(const Node &node, size_t position) {
  bool isResult = position >= node.operands.size();
  if (node.name == "tosa.rescale")
    return isResult || position == 4 ? node.integer("output_unsigned") != 0
                                     : position % 3 == 0 && node.integer("input_unsigned") != 0;
  return (node.name == "tosa.gather" || node.name == "tosa.scatter") && position != 1;
}

} // namespace

std::optional<Element> typeWithoutMeaning(const Function &function, const Node &node) {
  if (node.dialect() != "tosa" || llvm::is_contained(kMovers, node.name))
    return std::nullopt;
  // No other operator's bound is stated for an 8-bit result.
  bool mayGiveFp8 = llvm::is_contained<StringRef>(
      {"tosa.cast", "tosa.max_pool2d", "tosa.gather", "tosa.scatter"}, node.name);
  size_t position = 0;
  for (ValueId value : llvm::concat<const ValueId>(node.operands, node.results)) {
    Element element = function.types[value].element;
    if ((element.kind == Element::Kind::Unsigned && !takesUnsigned(node, position)) ||
        element == Element::integer(1, Element::Kind::Signed) ||
        (isFloat(element) && bitWidth(element) == 8 && position >= node.operands.size() &&
         !mayGiveFp8))
      return element;
    ++position;
  }
  return std::nullopt;
}

int64_t zeroPoint(const OpCall &op, size_t operand) {
  const SetTensor &point = op[operand];
  require(point.sets.size() == 1, "a zero point of several elements");
  if (isInteger(point.element) && bitWidth(point.element) == 8)
    return op.integer(operand);
  const AcceptableSet &set = point.sets.front();
  require(set.holdsFloats() ? set.floats().isWithin(FloatSet::Zeros) : !set.ints().mayBeTrue(),
          "a zero point on a type other than i8");
  return 0;
}

AcceptableSet tosaMaximum(const AcceptableSet &a, const AcceptableSet &b, Element element,
                          NanMode mode) {
  if (!isFloat(element))
    return wrapped(maximum(asSigned(a.ints()), asSigned(b.ints())), element);
  return maximum(a.floats().flushed(element), b.floats().flushed(element), mode,
                 /*zerosOrdered=*/false)
      .withEitherZero();
}

AcceptableSet tosaMinimum(const AcceptableSet &a, const AcceptableSet &b, Element element,
                          NanMode mode) {
  if (!isFloat(element))
    return wrapped(minimum(asSigned(a.ints()), asSigned(b.ints())), element);
  return tosaMaximum(a.floats().negated(), b.floats().negated(), element, mode).floats().negated();
}

double boundFactor(const OpCall &op, size_t operands) {
  double largest = 0;
  if (isFloat(op[0].element) && op.node.integer("local_bound") == 0)
    for (size_t i = 0; i < operands; ++i)
      for (const AcceptableSet &set : op[i].sets)
        largest = std::max(largest, set.floats().has(FloatSet::Infinities | FloatSet::NaN)
                                        ? HUGE_VAL
                                        : set.floats().magnitude());
  return largest;
}

void TosaAccumulator::addProduct(const AcceptableSet &a, const AcceptableSet &b,
                                 double boundFactor) {
  if (isFloat(accumulator)) {
    floats.addProduct(a.floats(), b.floats(), boundFactor);
    return;
  }
  WideRange product = (asSigned(a.ints()) - WideRange{leftZero, leftZero}) *
                      (asSigned(b.ints()) - WideRange{rightZero, rightZero});
  addBias(wrapped(product, accumulator));
}

void TosaAccumulator::addPadding(const AcceptableSet &weight, double boundFactor) {
  if (isFloat(accumulator))
    floats.addOptionalProduct(FloatSet::of(0), weight.floats(), boundFactor);
}

void TosaAccumulator::addBias(const AcceptableSet &bias) {
  if (isFloat(accumulator))
    floats.addProduct(bias.floats(), FloatSet::of(1));
  else
    integers = checked(asSigned(integers) + asSigned(bias.ints()), accumulator);
}

bool TosaAccumulator::addProducts(const DotProduct &dot, double boundFactor) {
  if (dot.poison != Poison::No)
    return false;
  if (isFloat(accumulator)) {
    floats.addProducts(dot, boundFactor);
    return true;
  }
  if (dot.magnitudes >
      static_cast<double>(std::min<int64_t>(maxSigned(accumulator), int64_t{1} << 50)))
    return false;
  integers = checked(asSigned(integers) + dot.integers, accumulator);
  return true;
}

AcceptableSet TosaAccumulator::result() const {
  if (isFloat(accumulator))
    return floats.total();
  return integers;
}

SetTensor tosaFactors(const SetTensor &operand, int64_t zero) {
  return mapSets(operand, operand.element, [&](const AcceptableSet &set) -> AcceptableSet {
    if (set.holdsFloats())
      return set.floats().flushed(operand.element);
    return IntRange{set.ints().lo - zero, set.ints().hi - zero};
  });
}

bool isDense(const OpCall &op, int64_t products) {
  return isWorthDenseProduct(products, op.frame.fuel()) && op.frame.target == Target::Cpu &&
         isFloat(op[0].element) == isFloat(op.element());
}

std::optional<SetTensor> tosaDenseProduct(
    const OpCall &op, ArrayRef<int64_t> shape, Contraction contraction,
    llvm::function_ref<std::optional<AcceptableSet>(int64_t, const DotProduct &)> finish) {
  contraction.multiply = exactProduct;
  SetTensor result = SetTensor::filled(op.element(), shape, {});
  bool isWhole = true;
  bool isDone =
      forEachDotProduct(contraction, op.frame.machine(), [&](int64_t at, const DotProduct &dot) {
        std::optional<AcceptableSet> set = finish(at, dot);
        isWhole &= set.has_value();
        result.sets[at] = set.value_or(AcceptableSet());
      });
  return isDone && isWhole ? std::optional(std::move(result)) : std::nullopt;
}

int64_t applyScale32(int64_t value, int64_t multiplier, int64_t shift, bool doubleRound) {
  require(multiplier >= 0 && shift >= 2 && shift <= 62,
          "a negative multiplier, or a shift outside 2 to 62");
  int64_t half = int64_t{1} << (shift - 1);
  require(value >= -half && value < half, "a value too large for its shift");
  Wide round = half;
  if (doubleRound && shift > 31)
    round += value >= 0 ? 1 << 30 : -(1 << 30);
  return static_cast<int64_t>((Wide{value} * multiplier + round) >> shift);
}

} // namespace plumb
