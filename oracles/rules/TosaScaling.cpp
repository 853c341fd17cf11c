// TOSA 1.0's fixed-point operators: RESCALE and TABLE.
#include "oracles/rules/TosaOps.h"

namespace plumb {
namespace {

using Set = const AcceptableSet &;

/// `apply_scale_16`.
int64_t applyScale16(int64_t value, int64_t multiplier, int64_t shift) {
  require(multiplier >= 0 && shift >= 2 && shift <= 62,
          "a negative multiplier, or a shift outside 2 to 62");
  Wide result = (Wide{value} * multiplier + (Wide{1} << (shift - 1))) >> shift;
  return checked({result, result}, Element::I32).lo;
}

SetTensor rescale(const OpCall &op) {
  const SetTensor &input = op[0];
  StringRef rounding = op.node.word("rounding_mode");
  if (rounding == "INEXACT_ROUND" || isFloat(input.element))
    unsupported("INEXACT_ROUND, or float operands");
  bool inputUnsigned = op.node.integer("input_unsigned") != 0;
  bool outputUnsigned = op.node.integer("output_unsigned") != 0;
  bool scale32 = op.node.integer("scale32") != 0;
  auto readInput = [&](int64_t value) {
    return inputUnsigned ? static_cast<int64_t>(asUnsigned(value, input.element)) : value;
  };
  int64_t inputZero = readInput(op.integer(3));
  Wide outputZero = outputUnsigned ? asUnsigned(op.integer(4), op.element()) : op.integer(4);
  Wide least = outputUnsigned ? 0 : minSigned(op.element());
  Wide most = outputUnsigned ? asUnsigned(-1, op.element()) : maxSigned(op.element());
  Shape multipliers = op[1].exactInts();
  Shape shifts = op[2].exactInts();
  size_t channels =
      op.node.integer("per_channel") != 0 && input.rank() > 0 ? input.shape.back() : 1;
  require(multipliers.size() == channels && shifts.size() == channels,
          "scales for another number of channels");

  return tabulate(op.element(), input.shape, [&](const Shape &at) {
    size_t c = channels > 1 ? at.back() : 0;
    return eachPair(input.at(at).ints(), {}, op.element(), [&](int64_t stored, int64_t) {
      int64_t value = readInput(stored) - inputZero;
      Wide scaled = outputZero + (scale32 ? applyScale32(value, multipliers[c], shifts[c],
                                                         rounding == "DOUBLE_ROUND")
                                          : applyScale16(value, multipliers[c], shifts[c]));
      return std::clamp<Wide>(checked({scaled, scaled}, Element::I32).lo, least, most);
    });
  });
}

/// i8 looks its result up. i16 interpolates between 513 entries: `apply_lookup_s`.
SetTensor lookUp(const OpCall &op) {
  bool direct = op[0].element == Element::I8;
  if (!direct && op[0].element != Element::I16)
    unsupported("operands other than i8 and i16");
  Shape entries = op[1].exactInts();
  require(entries.size() == (direct ? 256 : 513), "a table of the wrong length");
  return mapSets(op[0], op.element(), [&](Set x) {
    return eachPair(x.ints(), {}, op.element(), [&](int64_t value, int64_t) -> Wide {
      if (direct)
        return entries[value + 128];
      int64_t index = (value + 32768) >> 7;
      int64_t slope = entries[index + 1] - entries[index];
      checked({slope, slope}, Element::I16);
      return entries[index] * 128 + slope * (value & 127);
    });
  });
}

} // namespace

void addTosaScalingRules(RuleTable &table) {
  table.add("tosa.rescale", {kTosaIntegers, 1},
            Knows{"scale32",
                  "rounding_mode",
                  {"per_channel", Role::Option},
                  {"input_unsigned", Role::Option},
                  {"output_unsigned", Role::Option}},
            rescale);
  table.add("tosa.table", {{Element::I8, Element::I16}, 1}, lookUp);
  // No operator of the specification: RESCALE's lowering emits it.
  table.add(
      "tosa.apply_scale", {kTosaIntegers, kNoParameters, ""}, Knows{"rounding_mode"},
      [](const OpCall &op) {
        if (op.node.word("rounding_mode") == "INEXACT_ROUND")
          unsupported("INEXACT_ROUND");
        Shape shape = op[0].shape;
        Shape multipliers = broadcast(op[1], shape).exactInts();
        Shape shifts = broadcast(op[2], shape).exactInts();
        return tabulate(op.element(), shape, [&](const Shape &at) {
          size_t i = op[0].offsetOf(at);
          return eachPair(op[0].sets[i].ints(), {}, op.element(), [&](int64_t value, int64_t) {
            // MUL's lowering emits it too, with any factor and a shift of 1.
            if (op.frame.machine().isLowered && shifts[i] >= 1 && shifts[i] <= 62 &&
                op.node.word("rounding_mode") != "DOUBLE_ROUND")
              return static_cast<int64_t>(
                  (Wide{value} * multipliers[i] + (Wide{1} << (shifts[i] - 1))) >> shifts[i]);
            return op.node.word("rounding_mode") == "DOUBLE_ROUND"
                       ? applyScale32(value, multipliers[i], shifts[i], true)
                       : applyScale16(value, multipliers[i], shifts[i]);
          });
        });
      });
}

} // namespace plumb
