// TOSA 1.0's elementwise, activation and comparison operators, and CAST.
#include "oracles/FloatFunctions.h"
#include "oracles/rules/TosaOps.h"

#include <bit>

namespace plumb {
namespace {

using Set = const AcceptableSet &;
constexpr ElementSet kInt32{Element::I32};

template <typename Function>
void addFloatFunction(RuleTable &table, StringRef name, Function function) {
  table.add(name, {kTosaFloats}, [=](const OpCall &op) {
    if (!isFloat(op[0].element))
      unsupported("integer operands");
    return mapSets(op[0], op.element(),
                   [&](Set x) { return function(x.floats(), tosaPrecision(op)); });
  });
}

/// An operator on two integers, whose result wraps.
template <typename Function>
void addIntegerOp(RuleTable &table, StringRef name, ElementSet types, Function function) {
  table.add(name, {types}, [=](const OpCall &op) {
    if (isFloat(op[0].element))
      unsupported("float operands");
    return mapSets(op[0], op[op.node.operands.size() - 1], op.element(), [&](Set a, Set b) {
      return eachPair(a.ints(), b.ints(), op.element(),
                      [&](int64_t x, int64_t y) -> Wide { return function(x, y, op); });
    });
  });
}

/// ADD and SUB: 0.5 ulp; `apply_add_s` and `apply_sub_s` require no overflow.
template <typename IntOp>
void addAdditive(RuleTable &table, StringRef name,
                 FloatSet (*floatOp)(const FloatSet &, const FloatSet &, Precision)) {
  table.add(name, {kTosaWide}, [=](const OpCall &op) {
    return mapSets(op[0], op[1], op.element(), [&](Set a, Set b) -> AcceptableSet {
      if (a.holdsFloats())
        return floatOp(a.floats(), b.floats(), tosaPrecision(op));
      return checked(IntOp()(asSigned(a.ints()), asSigned(b.ints())), op.element());
    });
  });
}

/// MUL: without a shift the product wraps; with one it is rounded and must fit.
SetTensor mul(const OpCall &op) {
  int64_t shift = op.integer(2);
  require(shift >= 0 && shift <= 63 && (shift == 0 || op[0].element == Element::I32),
          "a shift out of range");
  return mapSets(op[0], op[1], op.element(), [&](Set a, Set b) -> AcceptableSet {
    if (a.holdsFloats())
      return multiply(a.floats(), b.floats(), tosaPrecision(op));
    WideRange product = asSigned(a.ints()) * asSigned(b.ints());
    if (shift == 0)
      return wrapped(product, op.element());
    Wide half = Wide{1} << (shift - 1);
    // The pseudocode rounds in 64 bits.
    checked({product.lo + half, product.hi + half}, Element::I64);
    return checked({(product.lo + half) >> shift, (product.hi + half) >> shift}, op.element());
  });
}

/// NEGATE: computed in at least 32 bits, then clipped.
SetTensor negate(const OpCall &op) {
  if (isFloat(op.element()))
    return mapSets(op[0], op.element(),
                   [&](Set x) { return x.floats().flushed(op.element()).negated(); });
  WideRange zeroPoints = asSigned(IntRange::of(zeroPoint(op, 1) + zeroPoint(op, 2)));
  Element accumulator = Element::integer(std::max(bitWidth(op.element()), 32U));
  return mapSets(op[0], op.element(), [&](Set x) {
    return saturated(asSigned(checked(zeroPoints - asSigned(x.ints()), accumulator)), op.element());
  });
}

/// CLAMP is `apply_clip_s`: a maximum, then a minimum.
SetTensor clamp(const OpCall &op) {
  const auto *min = op.node.get<Number>("min_val");
  const auto *max = op.node.get<Number>("max_val");
  if (!min || !max)
    unsupported("bounds of this type");
  // An older release's verifier lets these through.
  require(isFloat(min->element) ? min->asFloat() <= max->asFloat() : min->asInt() <= max->asInt(),
          "a clamp's bounds are NaN or out of order");
  NanMode mode = nanModeOf(op);
  return mapSets(op[0], op.element(), [&](Set x) {
    return tosaMinimum(tosaMaximum(x, AcceptableSet::of(*min), op.element(), mode),
                       AcceptableSet::of(*max), op.element(), mode);
  });
}

void addComparison(RuleTable &table, StringRef name, unsigned orderings,
                   IntRange (*integers)(WideRange, WideRange)) {
  table.add(name, {kTosaWide}, [=](const OpCall &op) {
    Element element = op[0].element;
    return mapSets(op[0], op[1], Element::I1, [&](Set a, Set b) {
      return a.holdsFloats()
                 ? compare(a.floats().flushed(element), b.floats().flushed(element), orderings)
                 : integers(asSigned(a.ints()), asSigned(b.ints()));
    });
  });
}

/// CAST to a narrower float: to nearest or toward zero, and overflow is infinite.
FloatSet narrowed(const FloatSet &x, Element to) {
  FloatSet result = FloatSet::only(x.specials);
  for (Piece piece : x.pieces()) {
    if (piece.isSpecial())
      continue;
    FloatSet nearest = rounded(piece.lo, piece.hi, {to, true});
    Real inner = piece.lo > 0 ? piece.lo : piece.hi;
    Real truncated = std::trunc(inner / ulpAt(inner, to)) * ulpAt(inner, to);
    if (std::abs(truncated) <= formatOf(to).max)
      nearest.join(FloatSet::of(static_cast<double>(truncated)));
    // A result that vanishes keeps its sign.
    nearest.specials &= ~(piece.lo > 0 ? FloatSet::NegZero : FloatSet::PosZero);
    result.join(nearest);
  }
  return result;
}

AcceptableSet castElement(Set x, Element from, Element to) {
  if (isFloat(from)) {
    FloatSet value = x.floats().flushed(from);
    if (isFloat(to))
      return allowForFormat(narrowed(value, to), to);
    WideRange whole = toIntegers(value, rint);
    return to == Element::I1 ? compare(value, FloatSet::of(0), Less | Greater)
                             : saturated(whole, to);
  }
  WideRange value = from == Element::I1 ? asUnsigned(x.ints(), from) : asSigned(x.ints());
  if (isFloat(to))
    return allowForFormat(fromIntegers(value, {to, true}), to);
  return to == Element::I1 ? IntRange::truth(x.ints().mayBeTrue(), x.ints().mayBeFalse())
                           : wrapped(value, to);
}

int64_t shiftAmount(int64_t amount, const OpCall &op) {
  require(amount >= 0 && amount < bitWidth(op.element()), "a shift outside the width");
  return amount;
}

void addIntegerOps(RuleTable &table) {
  using Call = const OpCall &;
  for (const auto &[prefix, types] :
       {std::pair<std::string, ElementSet>{"tosa.bitwise_", kTosaIntegers},
        {"tosa.logical_", kBool}}) {
    addIntegerOp(table, prefix + "and", types, [](int64_t a, int64_t b, Call) { return a & b; });
    addIntegerOp(table, prefix + "or", types, [](int64_t a, int64_t b, Call) { return a | b; });
    addIntegerOp(table, prefix + "xor", types, [](int64_t a, int64_t b, Call) { return a ^ b; });
    addIntegerOp(table, prefix + "not", types, [](int64_t a, int64_t, Call) { return ~a; });
  }
  addIntegerOp(table, "tosa.clz", kInt32, [](int64_t a, int64_t, Call op) {
    return std::countl_zero(Number::ofInt(a, op.element()).bits) - (64 - bitWidth(op.element()));
  });
  addIntegerOp(table, "tosa.intdiv", kInt32, [](int64_t a, int64_t b, Call op) {
    require(b != 0 && (b != -1 || a != minSigned(op.element())),
            "division by zero, or of the least integer by -1");
    return a / b;
  });
  addIntegerOp(table, "tosa.logical_left_shift", kTosaIntegers,
               [](int64_t a, int64_t b, Call op) { return Wide{a} << shiftAmount(b, op); });
  addIntegerOp(table, "tosa.logical_right_shift", kTosaIntegers, [](int64_t a, int64_t b, Call op) {
    return asUnsigned(a, op.element()) >> shiftAmount(b, op);
  });
  addIntegerOp(table, "tosa.arithmetic_right_shift", kTosaIntegers,
               [](int64_t a, int64_t b, Call op) {
                 int64_t shifted = a >> shiftAmount(b, op);
                 return shifted + (op.node.integer("round") != 0 && b > 0 ? a >> (b - 1) & 1 : 0);
               });
  table.amend("tosa.arithmetic_right_shift", Knows{{"round", Role::Flag}});
}

} // namespace

void addTosaElementwiseRules(RuleTable &table) {
  addFloatFunction(table, "tosa.exp", kExp);
  addFloatFunction(table, "tosa.log", kLog);
  addFloatFunction(table, "tosa.tanh", kTanh);
  addFloatFunction(table, "tosa.sigmoid", kSigmoid);
  addFloatFunction(table, "tosa.erf", kErf);
  addFloatFunction(table, "tosa.rsqrt", kRsqrt);
  addFloatFunction(table, "tosa.reciprocal", kReciprocal);
  addFloatFunction(table, "tosa.sin", sine);
  addFloatFunction(table, "tosa.cos", cosine);
  for (auto [name, round] :
       {std::pair<StringRef, double (*)(double)>{"tosa.floor", floor}, {"tosa.ceil", ceil}})
    addFloatFunction(table, name, [round](const FloatSet &x, Precision precision) {
      // The tables fix the result at a zero; the reference check decides the rest.
      FloatSet input = precision.flush(x);
      FloatSet result = mapExactly({input.lo, input.hi, 0}, round).withEitherZero();
      result.specials |= input.specials;
      return result;
    });
  addAdditive<std::plus<>>(table, "tosa.add", add);
  addAdditive<std::minus<>>(table, "tosa.sub", subtract);
  table.add("tosa.mul", {kTosaNumbers, 2}, mul);
  table.add("tosa.negate", {kTosaNumbers, 1}, negate);
  table.add("tosa.clamp", {kTosaNarrow},
            Knows{{"min_val", Role::Bound}, {"max_val", Role::Bound}, {"nan_mode", Role::NaNMode}},
            clamp);
  table.add("tosa.pow", {kTosaFloats}, [](const OpCall &op) {
    if (!isFloat(op.element()))
      unsupported("integer operands");
    return mapSets(op[0], op[1], op.element(),
                   [&](Set a, Set b) { return power(a.floats(), b.floats(), tosaPrecision(op)); });
  });
  table.add("tosa.abs", {kTosaWide}, [](const OpCall &op) {
    return mapSets(op[0], op.element(), [&](Set x) -> AcceptableSet {
      if (x.holdsFloats())
        return absolute(x.floats().flushed(op.element()));
      return checked(absolute(asSigned(x.ints())), op.element());
    });
  });
  for (auto [name, pick] :
       {std::pair{"tosa.maximum", &tosaMaximum}, {"tosa.minimum", &tosaMinimum}})
    table.add(name, {kTosaWide}, Knows{{"nan_mode", Role::NaNMode}}, [pick](const OpCall &op) {
      NanMode mode = nanModeOf(op);
      return mapSets(op[0], op[1], op.element(),
                     [&](Set a, Set b) { return pick(a, b, op.element(), mode); });
    });
  addComparison(table, "tosa.equal", Equal, isEqual);
  addComparison(table, "tosa.greater", Greater,
                [](WideRange a, WideRange b) { return isLess(b, a); });
  addComparison(table, "tosa.greater_equal", Greater | Equal,
                [](WideRange a, WideRange b) { return logicalNot(isLess(a, b)); });
  table.add("tosa.select", {kTosaAll}, [](const OpCall &op) {
    return mapSets(selected(op[0], op[1], op[2]), op.element(),
                   [&](Set x) { return mayFlush(x, op.element()); });
  });
  table.add("tosa.cast", {kTosaAll}, [](const OpCall &op) {
    return mapSets(op[0], op.element(),
                   [&](Set x) { return castElement(x, op[0].element, op.element()); });
  });
  addIntegerOps(table);
}

} // namespace plumb
