// The `arith` dialect's constants, `select` and integer ops, as ArithOps.td defines them.
#include "oracles/Reductions.h"
#include "oracles/rules/ScalarOps.h"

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
    WideRange result = exact(asUnsigned(a, op.element()), asUnsigned(b, op.element()));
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

/// These breaches are undefined behaviour, and no mere poison. Poison stands for any operand.
void requireDivisible(const OpCall &op, bool isSigned) {
  require(poisonOf(op[1].sets) == Poison::No, "a divisor that is poison");
  for (Set divisor : op[1].sets)
    require(!divisor.ints().contains(0), "division by zero");
  if (isSigned)
    require(!anyPair(op,
                     [&](IntRange a, IntRange b) {
                       return a.contains(minSigned(op.element())) && b.contains(-1);
                     }),
            "division of the least integer by -1");
}

/// `eachPair` only samples a wide range, and may miss the members that lose bits.
void requireKnownIfExact(bool isExact, Set a, Set b) {
  requireKnown(!isExact || (a.isExact() && b.isExact()), "an `exact` op that may lose bits");
}

void addDivision(RuleTable &table, StringRef name, bool isSigned, Wide (*quotient)(Wide, Wide)) {
  table.add(name, [=](const OpCall &op) {
    Element element = op.element();
    bool isExact = op.node.attribute("isExact") != nullptr;
    requireDivisible(op, isSigned);
    return mapScalars(op, [&](Set a, Set b) {
      requireKnownIfExact(isExact, a, b);
      return eachPair(a.ints(), b.ints(), element, [&](int64_t x, int64_t y) {
        Wide dividend = isSigned ? x : asUnsigned(x, element);
        Wide divisor = isSigned ? y : asUnsigned(y, element);
        require(!isExact || dividend % divisor == 0, "an `exact` division with a remainder");
        return quotient(dividend, divisor);
      });
    });
  });
}

Wide floorQuotient(Wide x, Wide y) { return x / y - (x % y != 0 && (x < 0) != (y < 0) ? 1 : 0); }

void addShift(RuleTable &table, StringRef name, StringRef flag,
              Wide (*shift)(int64_t, int64_t, Element)) {
  table.add(name, Knows{flag}, [=](const OpCall &op) {
    bool isExact = op.node.attribute("isExact") != nullptr;
    bool flagged = op.node.word("overflowFlags").contains('w');
    return mapScalars(op, [&](Set a, Set b) {
      requireKnownIfExact(isExact, a, b);
      return eachPair(a.ints(), b.ints(), op.element(), [&](int64_t x, int64_t amount) {
        require(amount >= 0 && amount < bitWidth(op.element()), "a shift outside the width");
        Wide scale = Wide{1} << amount;
        require(!isExact || x % scale == 0, "an `exact` shift that loses bits");
        if (flagged)
          checkOverflowFlags(op, IntRange::of(x), {}, [&](WideRange value, WideRange) {
            return value * WideRange{scale, scale};
          });
        return shift(x, amount, op.element());
      });
    });
  });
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

/// An op whose second result is the part of its exact result above the type's width.
void addExtended(RuleTable &table, StringRef name, Wide (*low)(Wide, Wide),
                 Wide (*high)(int64_t, int64_t, Element)) {
  table.add(name, [=](const OpCall &op) {
    Element element = op.element();
    Element upper = op.resultType(1).element;
    if (element == Element::Index && op.frame.target == Target::Vulkan)
      unsupported("a result that depends on the width of an index");
    SetTensor first =
        mapScalars(op, [&](Set a, Set b) { return eachPair(a.ints(), b.ints(), element, low); });
    SetTensor second = mapSets(op[0], op[1], upper, [&](Set a, Set b) {
      return eachPair(a.ints(), b.ints(), upper,
                      [&](int64_t x, int64_t y) { return high(x, y, element); });
    });
    return Results{std::move(first), std::move(second)};
  });
}

void addExtendedOps(RuleTable &table) {
  auto product = [](Wide x, Wide y) { return x * y; };
  addExtended(
      table, "arith.addui_extended", [](Wide x, Wide y) { return x + y; },
      [](int64_t x, int64_t y, Element element) {
        return (asUnsigned(x, element) + asUnsigned(y, element)) >> bitWidth(element);
      });
  addExtended(table, "arith.mulsi_extended", product, [](int64_t x, int64_t y, Element element) {
    return Wide{x} * y >> bitWidth(element);
  });
  addExtended(table, "arith.mului_extended", product, [](int64_t x, int64_t y, Element element) {
    auto exact = static_cast<unsigned __int128>(asUnsigned(x, element)) * asUnsigned(y, element);
    return static_cast<Wide>(exact >> bitWidth(element));
  });
}

} // namespace

SetTensor compareIntegers(const OpCall &op, IntPredicate predicate) {
  using enum IntPredicate;
  bool isUnsigned = llvm::is_contained({Ult, Ule, Ugt, Uge}, predicate);
  auto read = [&](Set x) {
    return isUnsigned ? asUnsigned(x.ints(), op[0].element) : asSigned(x.ints());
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

void addArithRules(RuleTable &table) {
  table.add("arith.constant", Knows{{"value", Role::Constant}},
            [](const OpCall &op) { return constantOf(op.node, "value"); });
  table.add("arith.select", choose);
  for (Combiner combiner : combinersFor(Element::I32))
    table.add(arithName(combiner), [=](const OpCall &op) {
      return mapScalars(op, [&](Set a, Set b) { return combine(combiner, op.element(), a, b); });
    });
  // These two replace their combiners' entries, to honour overflow flags.
  table.add("arith.addi", Knows{"overflowFlags"}, wrappingOp<std::plus<>>);
  table.add("arith.muli", Knows{"overflowFlags"}, wrappingOp<std::multiplies<>>);
  table.add("arith.subi", Knows{"overflowFlags"}, wrappingOp<std::minus<>>);
  table.add("arith.cmpi", Knows{{"predicate", Role::Predicate}}, [](const OpCall &op) {
    return compareIntegers(op, static_cast<IntPredicate>(op.node.integer("predicate")));
  });
  for (bool isSigned : {true, false}) {
    std::string suffix = isSigned ? "si" : "ui";
    addDivision(table, "arith.div" + suffix, isSigned, [](Wide x, Wide y) { return x / y; });
    table.amend("arith.div" + suffix, Knows{"isExact"});
    addDivision(table, "arith.rem" + suffix, isSigned, [](Wide x, Wide y) { return x % y; });
    addDivision(table, "arith.ceildiv" + suffix, isSigned,
                [](Wide x, Wide y) { return -floorQuotient(-x, y); });
  }
  addDivision(table, "arith.floordivsi", true, floorQuotient);
  addShift(table, "arith.shli", "overflowFlags",
           [](int64_t x, int64_t amount, Element) { return Wide{x} << amount; });
  addShift(table, "arith.shrsi", "isExact",
           [](int64_t x, int64_t amount, Element) { return Wide{x} >> amount; });
  addShift(table, "arith.shrui", "isExact", [](int64_t x, int64_t amount, Element element) {
    return asUnsigned(x, element) >> amount;
  });
  addExtendedOps(table);
  addArithFloatRules(table);
  addArithCastRules(table);
  addIndexRules(table);
  addComplexRules(table);
}

} // namespace plumb
