// The `index` dialect, for an index of 64 bits.
#include "oracles/rules/ScalarOps.h"

namespace plumb {
namespace {

/// Each op of `index` that means what an op of `arith` does without flags.
constexpr std::array<std::pair<StringRef, StringRef>, 22> kCounterparts = {{
    {"index.add", "arith.addi"},
    {"index.sub", "arith.subi"},
    {"index.mul", "arith.muli"},
    {"index.divs", "arith.divsi"},
    {"index.divu", "arith.divui"},
    {"index.ceildivs", "arith.ceildivsi"},
    {"index.ceildivu", "arith.ceildivui"},
    {"index.floordivs", "arith.floordivsi"},
    {"index.rems", "arith.remsi"},
    {"index.remu", "arith.remui"},
    {"index.maxs", "arith.maxsi"},
    {"index.maxu", "arith.maxui"},
    {"index.mins", "arith.minsi"},
    {"index.minu", "arith.minui"},
    {"index.shl", "arith.shli"},
    {"index.shrs", "arith.shrsi"},
    {"index.shru", "arith.shrui"},
    {"index.and", "arith.andi"},
    {"index.or", "arith.ori"},
    {"index.xor", "arith.xori"},
    {"index.casts", "arith.index_cast"},
    {"index.castu", "arith.index_castui"},
}};

SetTensor compareIndices(const OpCall &op) {
  using enum IntPredicate;
  static const llvm::StringMap<IntPredicate> predicates = {
      {"eq", Eq},   {"ne", Ne},   {"slt", Slt}, {"sle", Sle}, {"sgt", Sgt},
      {"sge", Sge}, {"ult", Ult}, {"ule", Ule}, {"ugt", Ugt}, {"uge", Uge}};
  // It is spelled `#index<cmp_predicate slt>`.
  auto found = predicates.find(op.node.word("pred").rsplit(' ').second);
  if (found == predicates.end())
    unsupported("the predicate " + op.node.word("pred").str());
  return compareIntegers(op, found->second);
}

} // namespace

void addIndexRules(RuleTable &table) {
  for (auto [name, counterpart] : kCounterparts)
    table.add(name, table.rules.at(counterpart).evaluate);
  table.add("index.cmp", Knows{"pred"}, compareIndices);
  table.add("index.sizeof",
            [](const OpCall &) { return SetTensor::index(bitWidth(Element::Index)); });
  for (StringRef name : {"index.constant", "index.bool.constant"})
    table.add(name, Knows{{"value", Role::Constant}},
              [](const OpCall &op) { return constantOf(op.node, "value"); });
}

} // namespace plumb
