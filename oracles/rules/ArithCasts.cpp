// The `arith` dialect's casts, and the one that changes only an integer's signedness.
#include "oracles/FloatArithmetic.h"
#include "oracles/rules/ScalarOps.h"

#include "llvm/ADT/APFloat.h"

namespace plumb {
namespace {

using Set = const AcceptableSet &;

IntRange checkedUnsigned(WideRange exact, Element element) {
  require(exact.lo >= 0 && exact.hi <= asUnsigned(-1, element), "unsigned overflow");
  return wrapped(exact, element);
}

void addIntegerCasts(RuleTable &table, bool isSigned, ArrayRef<StringRef> resizes,
                     StringRef toFloat, StringRef fromFloat) {
  auto read = [=](const OpCall &op, Set x) {
    return isSigned ? asSigned(x.ints()) : asUnsigned(x.ints(), op[0].element);
  };
  for (StringRef name : resizes)
    table.add(name, [=](const OpCall &op) {
      StringRef flags = op.node.word("overflowFlags");
      return mapScalars(op, [&](Set x) {
        if (flags.contains("nsw"))
          checked(asSigned(x.ints()), op.element());
        if (flags.contains("nuw"))
          checkedUnsigned(asUnsigned(x.ints(), op[0].element), op.element());
        return wrapped(read(op, x), op.element());
      });
    });
  table.add(toFloat, [=](const OpCall &op) {
    return mapScalars(op, [&](Set x) { return fromIntegers(read(op, x), {op.element()}); });
  });
  table.add(fromFloat, [=](const OpCall &op) {
    return mapScalars(op, [&](Set x) {
      WideRange whole = toIntegers(x.floats(), trunc);
      return isSigned ? checked(whole, op.element()) : checkedUnsigned(whole, op.element());
    });
  });
}

/// `arith::RoundingMode`, in the order of its numbers.
enum class Rounding : uint8_t { ToNearestEven, Downward, Upward, TowardZero, ToNearestAway };

double roundIn(Rounding mode, double value, Element element) {
  using enum Rounding;
  if (mode == ToNearestEven || !std::isfinite(value))
    return roundTo(value, element);
  bool shrinks = mode == TowardZero || mode == (value < 0 ? Upward : Downward);
  Real ulp = ulpAt(value, element);
  Real units = std::abs(value) / ulp;
  Real magnitude = mode == ToNearestAway ? std::round(units) * ulp
                   : shrinks ? std::min<Real>(std::floor(units) * ulp, formatOf(element).max)
                             : std::ceil(units) * ulp;
  return std::copysign(roundTo(magnitude, element), value);
}

/// In a format without infinities, a conversion that overflows gives NaN or saturates.
FloatSet withoutInfinities(FloatSet set, Element element) {
  double max = formatOf(element).max;
  if (set.hasInterval())
    set = {std::max(set.lo, -max), std::min(set.hi, max), set.specials};
  if (set.has(FloatSet::PosInf))
    set.join({max, max, FloatSet::NaN});
  if (set.has(FloatSet::NegInf))
    set.join({-max, -max, FloatSet::NaN});
  set.specials &= ~FloatSet::Infinities;
  return set;
}

/// Such a pair may go, and leave a value that an earlier `truncf` has kept wide.
bool undoesExtension(const OpCall &op) {
  // A value that may be wide is not exact, and looking for the operand's op takes long.
  if (llvm::all_of(op[0].sets, std::mem_fn(&AcceptableSet::isExact)))
    return false;
  const Function &function = op.frame.code();
  const Node *source = definitionOf(function.body, op.node.operands.front());
  return source && source->name == "arith.extf" &&
         function.types[source->operands.front()].element == op.element();
}

SetTensor truncateFloats(const OpCall &op) {
  Element to = op.element();
  auto mode = static_cast<Rounding>(op.node.integer("roundingmode"));
  // With `contract`, it may cancel against a following `extf`.
  bool mayStayWide = hasFastMathFlag(op.node, "contract") || undoesExtension(op);
  return mapScalars(op, [&](Set x) {
    FloatSet narrow =
        mapExactly(x.floats(), [&](double value) { return roundIn(mode, value, to); });
    if (!formatOf(to).hasInfinity)
      narrow = withoutInfinities(narrow, to);
    if (!formatOf(to).hasNegativeZero)
      narrow = narrow.storedAs(to);
    if (mayStayWide)
      narrow.join(x.floats());
    return narrow;
  });
}

/// The bits of the members, read as signed. Those of a NaN are not tracked.
IntRange bitsOf(const FloatSet &x, Element element) {
  FloatSet stored = x.storedAs(element);
  if (stored.empty() || stored.has(FloatSet::NaN))
    return IntRange::anything(element);
  IntRange bits{INT64_MAX, INT64_MIN};
  for (Piece piece : stored.pieces())
    for (double end : {piece.lo, piece.hi})
      bits = bits.joined(IntRange::of(Number::ofFloat(end, element).asInt()));
  // An end next to zero stands for the least subnormal, and has rounded to zero.
  return stored.lo < 0 && stored.hi > 0 ? IntRange::anything(element) : bits;
}

AcceptableSet floatWithBits(IntRange bits, Element element) {
  return bits.isExact() ? AcceptableSet::ofBits(bits.lo, element) : FloatSet::anything();
}

SetTensor bitcast(const OpCall &op) {
  return mapScalars(op, [&](Set x) -> AcceptableSet {
    IntRange bits = x.holdsFloats() ? bitsOf(x.floats(), op[0].element) : x.ints();
    op.frame.machine().hasLostBits |=
        isFloat(op.element()) && !bits.isExact() && !x.isUninitialised();
    return isFloat(op.element()) ? floatWithBits(bits, op.element()) : bits;
  });
}

/// The op has no meaning of its own. A type conversion uses it to keep the bits of an integer.
SetTensor changeSignedness(const OpCall &op) {
  auto isFixedInteger = [](const Type &type) {
    return !type.isOpaque() && !type.isMemRef() && isInteger(type.element) &&
           type.element != Element::Index;
  };
  if (op.node.operands.size() != 1 || op.node.results.size() != 1)
    unsupported("a cast that is not of one value to one");
  const Type &from = op.operandType(0);
  const Type &to = op.resultType();
  if (!isFixedInteger(from) || !isFixedInteger(to) || from.kind != to.kind ||
      from.shape != to.shape || bitWidth(from.element) != bitWidth(to.element))
    unsupported("a cast that changes more than signedness");
  SetTensor result = op[0];
  result.element = to.element;
  return result;
}

} // namespace

void addArithCastRules(RuleTable &table) {
  addIntegerCasts(table, true, {"arith.extsi", "arith.trunci", "arith.index_cast"}, "arith.sitofp",
                  "arith.fptosi");
  addIntegerCasts(table, false, {"arith.extui", "arith.index_castui"}, "arith.uitofp",
                  "arith.fptoui");
  table.amend("arith.trunci", Knows{"overflowFlags"});
  table.add("arith.extf", Knows{"fastmath"},
            [](const OpCall &op) { return mapScalars(op, [](Set x) { return x; }); });
  table.add("arith.truncf", Knows{"fastmath", "roundingmode"}, truncateFloats);
  table.add("arith.bitcast", bitcast);
  table.add("builtin.unrealized_conversion_cast", changeSignedness);
  table.mark(Form::Cast, {"arith.extf", "arith.extsi", "arith.extui", "arith.truncf",
                          "arith.trunci", "arith.index_cast", "arith.index_castui"});
}

} // namespace plumb
