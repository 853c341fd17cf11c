// The `arith` dialect, as ArithOps.td defines it.
#include "oracles/Reductions.h"
#include "oracles/rules/ScalarOps.h"

#include "llvm/Support/MathExtras.h"

namespace plumb {
namespace {

using Set = const AcceptableSet &;

/// Holds an op to its `nsw` and `nuw` flags. `exact` gives its result without
/// wrapping, for operands read as signed or as unsigned.
void checkOverflowFlags(const OpCall &op, IntRange a, IntRange b,
                        llvm::function_ref<WideRange(WideRange, WideRange)> exact) {
  StringRef flags = op.node.word("overflowFlags");
  if (flags.contains("nsw"))
    checked(exact(asSigned(a), asSigned(b)), op.element());
  if (flags.contains("nuw")) {
    WideRange x = asUnsigned(a, op[0].element);
    WideRange y = asUnsigned(b, op[0].element);
    if (std::min(x.hi, y.hi) > INT64_MAX)
      unsupported("`nuw` on operands above 2^63");
    WideRange result = exact(x, y);
    require(result.lo >= 0 && result.hi <= asUnsigned(-1, op.element()), "unsigned overflow");
  }
}

template <typename Op>
SetTensor wrappingOp(const OpCall &op) {
  bool flagged = op.node.word("overflowFlags").contains('w');
  return mapScalars(op, [&](Set a, Set b) {
    if (flagged)
      checkOverflowFlags(op, a.ints(), b.ints(), Op());
    return wrapped(Op()(asSigned(a.ints()), asSigned(b.ints())), op.element());
  });
}

void addDivision(RuleTable &table, StringRef name, bool isSigned, Wide (*quotient)(Wide, Wide)) {
  table.add(name, [=](const OpCall &op) {
    Element element = op.element();
    // These breaches are undefined behaviour, and no mere poison.
    require(poisonOf(op[1].sets) == Poison::No, "a divisor that is poison");
    mapSets(op[0], op[1], element, [&](Set a, Set b) {
      require(!isSigned || !a.ints().contains(minSigned(element)) || !b.ints().contains(-1),
              "division of the least integer by -1");
      return a;
    });
    require(llvm::none_of(op[1].sets, [](Set b) { return b.ints().contains(0); }),
            "division by zero");
    return mapScalars(op, [&](Set a, Set b) {
      return eachPair(a.ints(), b.ints(), element, [&](int64_t x, int64_t y) {
        Wide dividend = isSigned ? x : asUnsigned(x, element);
        Wide divisor = isSigned ? y : asUnsigned(y, element);
        require(!op.node.attribute("isExact") || dividend % divisor == 0,
                "an `exact` division with a remainder");
        return quotient(dividend, divisor);
      });
    });
  });
}

Wide floorQuotient(Wide x, Wide y) { return x / y - (x % y != 0 && (x < 0) != (y < 0) ? 1 : 0); }

void addShift(RuleTable &table, StringRef name, Wide (*shift)(int64_t, int64_t, Element)) {
  table.add(name, [=](const OpCall &op) {
    if (op.node.word("overflowFlags").contains('w') || op.node.attribute("isExact"))
      unsupported("a shift with flags");
    return mapScalars(op, [&](Set a, Set b) {
      return eachPair(a.ints(), b.ints(), op.element(), [&](int64_t x, int64_t amount) {
        require(amount >= 0 && amount < bitWidth(op.element()), "a shift outside the width");
        return shift(x, amount, op.element());
      });
    });
  });
}

SetTensor compareIntegers(const OpCall &op) {
  enum Predicate : uint8_t { Eq, Ne, Slt, Sle, Sgt, Sge, Ult, Ule, Ugt, Uge };
  int64_t predicate = op.node.integer("predicate");
  auto read = [&](Set x) {
    return predicate >= Ult ? asUnsigned(x.ints(), op[0].element) : asSigned(x.ints());
  };
  return mapScalars(op, [&](Set x, Set y) {
    WideRange a = read(x);
    WideRange b = read(y);
    switch (predicate) {
    case Eq:
      return isEqual(a, b);
    case Ne:
      return logicalNot(isEqual(a, b));
    case Slt:
    case Ult:
      return isLess(a, b);
    case Sle:
    case Ule:
      return logicalNot(isLess(b, a));
    case Sgt:
    case Ugt:
      return isLess(b, a);
    default:
      return logicalNot(isLess(a, b));
    }
  });
}

SetTensor compareFloats(const OpCall &op) {
  // false, oeq, ogt, oge, olt, ole, one, ord; then ueq to une, uno and true.
  static constexpr std::array<unsigned, 16> kOrderings = {0,
                                                          Equal,
                                                          Greater,
                                                          Greater | Equal,
                                                          Less,
                                                          Less | Equal,
                                                          Less | Greater,
                                                          Less | Equal | Greater,
                                                          Unordered | Equal,
                                                          Unordered | Greater,
                                                          Unordered | Greater | Equal,
                                                          Unordered | Less,
                                                          Unordered | Less | Equal,
                                                          Unordered | Less | Greater,
                                                          Unordered,
                                                          Unordered | Less | Equal | Greater};
  unsigned orderings = kOrderings.at(op.node.integer("predicate"));
  return mapScalars(op, [&](Set a, Set b) { return compare(a.floats(), b.floats(), orderings); });
}

/// The `Elementwise` trait: operands that are not scalars must have one shape, even if a scalar
/// condition chooses a whole one.
SetTensor choose(const OpCall &op) {
  if (op.resultType().isMemRef())
    return op[op.integer(0) != 0 ? 1 : 2];
  for (size_t other : {0, 1})
    require(op[other].shape == op[2].shape || op[other].rank() == 0 || op[2].rank() == 0,
            "operands of different shapes");
  return selected(op[0], op[1], op[2]);
}

void addIntegerCasts(RuleTable &table, bool isSigned, ArrayRef<StringRef> resizes,
                     StringRef toFloat, StringRef fromFloat) {
  auto read = [=](const OpCall &op, Set x) {
    return isSigned ? asSigned(x.ints()) : asUnsigned(x.ints(), op[0].element);
  };
  for (StringRef name : resizes)
    table.add(name, [=](const OpCall &op) {
      return mapScalars(op, [&](Set x) {
        checkOverflowFlags(op, x.ints(), {}, std::plus<>());
        return wrapped(read(op, x), op.element());
      });
    });
  table.add(toFloat, [=](const OpCall &op) {
    return mapScalars(op, [&](Set x) { return fromIntegers(read(op, x), {op.element()}); });
  });
  table.add(fromFloat, [=](const OpCall &op) {
    return mapScalars(op, [&](Set x) {
      WideRange whole = toIntegers(x.floats(), trunc);
      require(isSigned || (whole.lo >= 0 && whole.hi <= asUnsigned(-1, op.element())),
              "a float outside the integer's range");
      return isSigned ? checked(whole, op.element()) : wrapped(whole, op.element());
    });
  });
}

void addFloatRules(RuleTable &table) {
  table.add("arith.subf", Knows{"fastmath"}, [](const OpCall &op) {
    return mapScalars(
        op, [&](Set a, Set b) { return subtract(a.floats(), b.floats(), {op.element()}); });
  });
  table.add("arith.divf", Knows{"fastmath"}, [](const OpCall &op) {
    return mapScalars(op,
                      [&](Set a, Set b) { return divide(a.floats(), b.floats(), {op.element()}); });
  });
  table.add("arith.negf", Knows{"fastmath"}, [](const OpCall &op) {
    return mapScalars(op, [](Set x) { return x.floats().negated(); });
  });
  table.add("arith.cmpf", Knows{"fastmath", "predicate"}, compareFloats);
  table.add("arith.extf", Knows{"fastmath"},
            [](const OpCall &op) { return mapScalars(op, [](Set x) { return x; }); });
  table.add("arith.truncf", Knows{"fastmath", "roundingmode"}, [](const OpCall &op) {
    if (op.node.attribute("roundingmode"))
      unsupported("a rounding mode");
    // With `contract`, it may cancel against a following `extf`.
    bool mayStayWide = op.node.word("fastmath").contains("contract");
    return mapScalars(op, [&](Set x) {
      AcceptableSet narrow =
          mapExactly(x.floats(), [&](double value) { return roundTo(value, op.element()); });
      return mayStayWide ? narrow.joined(x) : narrow;
    });
  });
}

} // namespace

void addArithRules(RuleTable &table) {
  table.add("arith.constant", Knows{"value"},
            [](const OpCall &op) { return constantOf(op.node, "value"); });
  table.add("arith.select", choose);
  for (Element sort : {Element::F32, Element::I32})
    for (Combiner combiner : combinersFor(sort))
      table.add(arithName(combiner), isFloat(sort) ? Knows{"fastmath"} : Knows{},
                [=](const OpCall &op) {
                  return mapScalars(
                      op, [&](Set a, Set b) { return combine(combiner, op.element(), a, b); });
                });
  addFloatRules(table);

  // These two replace their combiners' entries, to honour overflow flags.
  table.add("arith.addi", Knows{"overflowFlags"}, wrappingOp<std::plus<>>);
  table.add("arith.muli", Knows{"overflowFlags"}, wrappingOp<std::multiplies<>>);
  table.add("arith.subi", Knows{"overflowFlags"}, wrappingOp<std::minus<>>);
  table.add("arith.cmpi", Knows{"predicate"}, compareIntegers);
  for (bool isSigned : {true, false}) {
    std::string suffix = isSigned ? "si" : "ui";
    addDivision(table, "arith.div" + suffix, isSigned, [](Wide x, Wide y) { return x / y; });
    table.amend("arith.div" + suffix, Knows{"isExact"});
    addDivision(table, "arith.rem" + suffix, isSigned, [](Wide x, Wide y) { return x % y; });
    addDivision(table, "arith.ceildiv" + suffix, isSigned,
                [](Wide x, Wide y) { return -floorQuotient(-x, y); });
  }
  addDivision(table, "arith.floordivsi", true, floorQuotient);
  addShift(table, "arith.shli",
           [](int64_t x, int64_t amount, Element) { return Wide{x} << amount; });
  table.amend("arith.shli", Knows{"overflowFlags"});
  addShift(table, "arith.shrsi",
           [](int64_t x, int64_t amount, Element) { return Wide{x} >> amount; });
  table.amend("arith.shrsi", Knows{"isExact"});
  addShift(table, "arith.shrui", [](int64_t x, int64_t amount, Element element) {
    return asUnsigned(x, element) >> amount;
  });
  table.amend("arith.shrui", Knows{"isExact"});
  addIntegerCasts(table, true, {"arith.extsi", "arith.trunci", "arith.index_cast"}, "arith.sitofp",
                  "arith.fptosi");
  addIntegerCasts(table, false, {"arith.extui", "arith.index_castui"}, "arith.uitofp",
                  "arith.fptoui");
  table.amend("arith.trunci", Knows{"overflowFlags"});
}

} // namespace plumb
