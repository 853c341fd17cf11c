// The `quant` dialect's three casts, by the pseudocode in QuantOps.td.
#include "oracles/FloatArithmetic.h"
#include "oracles/Rules.h"

namespace plumb {
namespace {

using Convert =
    llvm::function_ref<AcceptableSet(const AcceptableSet &, FloatSet scale, FloatSet zero)>;

/// Converts each element, with its scale and zero point as floats of the expressed type.
SetTensor mapQuantized(const OpCall &op, const Type &quantized, Element expressed,
                       Convert convert) {
  if (!quantized.quantization || !isFloat(expressed))
    unsupported("a quantized type that is not uniform");
  const Quantization &parameters = *quantized.quantization;
  const SetTensor &input = op[0];
  int64_t channels = std::ssize(parameters.scales);
  require(channels == 1 ||
              (parameters.axis < input.rank() && input.shape[parameters.axis] == channels),
          "another number of channels than of scales");
  Precision precision{expressed};
  return tabulate(op.element(), input.shape, [&](const Shape &at) {
    int64_t channel = channels == 1 ? 0 : at[parameters.axis];
    double scale = parameters.scales[channel];
    int64_t zero = parameters.zeroPoints[channel];
    const AcceptableSet &set = input.at(at);
    return set.mayBePoison() ? AcceptableSet::poisoned(op.element(), set.poison())
                             : convert(set, rounded(scale, scale, precision),
                                       fromIntegers({zero, zero}, precision));
  });
}

SetTensor dequantize(const OpCall &op) {
  Element stored = op[0].element;
  Precision precision{op.element()};
  return mapQuantized(op, op.operandType(0), op.element(),
                      [&](const AcceptableSet &set, FloatSet scale, FloatSet zero) {
                        WideRange value = stored.kind == Element::Kind::Unsigned
                                              ? asUnsigned(set.ints(), stored)
                                              : asSigned(set.ints());
                        return multiply(subtract(fromIntegers(value, precision), zero, precision),
                                        scale, precision);
                      });
}

/// How the conversion rounds, and what it makes of a number that does not fit, is left to the
/// lowering.
SetTensor quantize(const OpCall &op) {
  Element stored = op.element();
  Precision precision{op[0].element};
  Wide least = stored.kind == Element::Kind::Unsigned ? 0 : minSigned(stored);
  Wide most = least + (Wide{1} << bitWidth(stored)) - 1;
  return mapQuantized(
      op, op.resultType(), op[0].element,
      [&](const AcceptableSet &set, FloatSet scale, FloatSet zero) -> AcceptableSet {
        FloatSet value = add(divide(set.floats(), scale, precision), zero, precision);
        if (value.has(FloatSet::NaN) || toIntegers(value, floor).lo < least ||
            toIntegers(value, ceil).hi > most)
          return op.poison(stored, "a number that the stored type cannot hold", Poison::Maybe);
        const Quantization &limits = *op.resultType().quantization;
        auto clamped = [&](Wide whole) {
          return std::clamp<Wide>(whole, limits.least, limits.most);
        };
        return wrapped({clamped(toIntegers(value, floor).lo), clamped(toIntegers(value, ceil).hi)},
                       stored);
      });
}

} // namespace

void addQuantRules(RuleTable &table) {
  table.add("quant.dcast", dequantize);
  table.add("quant.qcast", quantize);
  table.add("quant.scast", [](const OpCall &op) {
    SetTensor same = op[0];
    same.element = op.element();
    return same;
  });
}

} // namespace plumb
