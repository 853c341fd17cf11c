// Branches and sequential loops, of `tosa`, `scf` and `cf`.
#include "oracles/Assertions.h"
#include "oracles/rules/Regions.h"

#include "llvm/ADT/STLExtras.h"

namespace plumb {
namespace {

constexpr TosaSupport kLoweredToScf{kTosaAll, kNoParameters, "tosa-to-scf"};

/// The reducer often makes a loop endless, and must not wait for it.
constexpr int kMostTurns = 1000;

/// TOSA holds the shapes of both branches against the results, whichever is taken.
Results tosaBranch(const OpCall &op) {
  require(op[0].sets.size() == 1, "a condition of more than one element");
  Results results = runBranch(op, op[0].sets.front(), op.operands(1));
  // An uncertain condition has run both already.
  if (!op[0].sets.front().ints().isExact())
    return results;
  const Block &untaken = op.node.regions[op[0].sets.front().ints().mayBeTrue() ? 1 : 0];
  Results others;
  try {
    others = op.frame.run(untaken, op.operands(1));
  } catch (const Refusal &) {
    // The values of the branch that is not taken need not be defined.
    if (op.frame.fuel().isEmpty())
      throw;
  }
  op.frame.forget(untaken);
  for (auto [result, other] : llvm::zip(results, others))
    require(result.shape == other.shape, "branches that give different shapes");
  return results;
}

Results tosaWhileLoop(const OpCall &op) {
  Results state = op.operands();
  for (int turns = 0; op.frame.run(op.node.regions[0], state).front().exactInts() != Shape{0};
       ++turns) {
    if (turns == kMostTurns)
      unsupported("more than " + std::to_string(kMostTurns) + " turns");
    state = op.frame.run(op.node.regions[1], std::move(state));
  }
  return state;
}

Results forLoop(const OpCall &op) {
  Element element = op[0].element;
  bool isUnsigned = op.node.attribute("unsignedCmp") != nullptr;
  auto read = [&](size_t operand) {
    return isUnsigned ? asUnsigned(op.integer(operand), element) : Wide{op.integer(operand)};
  };
  Wide upper = read(1);
  Wide step = read(2);
  // SCFOps.td does not say that an unsigned loop reads its step as unsigned.
  require(op.integer(2) > 0, "a step that is not positive");
  Results state = op.take(3);
  Fuel::CountedLoop loop(op.frame.fuel(),
                         static_cast<double>(upper - read(0)) / static_cast<double>(step));
  for (Wide i = read(0); i < upper; i += step) {
    loop.beginTurn();
    // The lowering would wrap around, and go on.
    require(i + step <= (isUnsigned ? asUnsigned(-1, element) : maxSigned(element)),
            "an induction variable that overflows");
    state.insert(state.begin(), SetTensor::filled(element, {}, wrapped({i, i}, element)));
    state = op.frame.run(op.node.regions.front(), std::move(state));
  }
  return state;
}

Results whileLoop(const OpCall &op) {
  for (Results state = op.operands();;) {
    OpCall condition{op.frame.runToExit(op.node.regions[0], std::move(state)), op.frame};
    if (condition.integer(0) == 0)
      return condition.operands(1);
    state = op.frame.run(op.node.regions[1], condition.operands(1));
  }
}

Results indexSwitch(const OpCall &op) {
  Shape cases = op.node.integers("cases");
  const int64_t *found = llvm::find(cases, op.integer(0));
  // The default region is the first.
  return op.frame.run(op.node.regions[found == cases.end() ? 0 : 1 + found - cases.begin()], {});
}

/// Takes a successor of an op whose operands are one value, and then each successor's arguments.
Results jump(const OpCall &op, size_t successor, ArrayRef<int64_t> argumentCounts) {
  op.frame.takenSuccessor = successor;
  size_t first = 1;
  for (int64_t count : argumentCounts.take_front(successor))
    first += count;
  return op.operands(first, argumentCounts[successor]);
}

Results switchBranch(const OpCall &op) {
  const auto *values = op.node.get<Dense>("case_values");
  Shape cases = values ? values->tensor.asInts() : Shape();
  Shape counts = op.node.integers("case_operand_segments");
  counts.insert(counts.begin(), op.node.integers("operandSegmentSizes")[1]);
  require(llvm::all_of(cases, [&](int64_t value) { return llvm::count(cases, value) == 1; }),
          "two cases of one value");
  const int64_t *found = llvm::find(cases, op.integer(0));
  return jump(op, found == cases.end() ? 0 : 1 + found - cases.begin(), counts);
}

} // namespace

void addControlFlowRules(RuleTable &table) {
  table.add("tosa.cond_if", kLoweredToScf, tosaBranch);
  table.add("tosa.while_loop", kLoweredToScf, tosaWhileLoop);

  table.add("scf.if", [](const OpCall &op) { return runBranch(op, op[0].sets.front()); });
  table.add("scf.for", Knows{"unsignedCmp"}, forLoop);
  table.add("scf.while", whileLoop);
  table.add("scf.index_switch", Knows{"cases"}, indexSwitch);
  table.add("scf.execute_region", Knows{"no_inline"},
            [](const OpCall &op) { return op.frame.run(op.node.regions.front(), {}); });
  for (StringRef name : {"tosa.yield", "scf.yield", "scf.condition"})
    table.addTerminator(name);
  // `tosa.yield` is lowered with the op around it.
  table.rules["tosa.yield"].support.loweredBy = "";

  table.add("cf.br", [](const OpCall &op) {
    op.frame.takenSuccessor = 0;
    return op.operands();
  });
  table.add("cf.cond_br", Knows{"operandSegmentSizes", "branch_weights"}, [](const OpCall &op) {
    Shape counts = op.node.integers("operandSegmentSizes");
    return jump(op, op.integer(0) != 0 ? 0 : 1, ArrayRef(counts).drop_front());
  });
  table.add("cf.switch", Knows{"operandSegmentSizes", "case_values", "case_operand_segments"},
            switchBranch);
  // Nothing can be observed of a run that aborts.
  table
      .add("cf.assert", Knows{"msg"},
           [](const OpCall &op) {
             if (op.integer(0) == 0)
               throw Refusal{Verdict::Undefined,
                             failedAssertion(op.node.attribute("msg")->unquoted().value_or(""))};
           })
      .with(Effect::Asserts);
  table.mark(Form::Branch, {"tosa.cond_if"});
}

} // namespace plumb
