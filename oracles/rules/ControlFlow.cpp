// Calls, branches and loops, and the index arithmetic that goes with them.
#include "oracles/Rules.h"

#include "llvm/ADT/STLExtras.h"

namespace plumb {
namespace {

constexpr TosaSupport kLoweredToScf{kTosaAll, kNoParameters, "tosa-to-scf"};

/// The reducer often makes a loop endless, and must not wait for it.
constexpr int kMostTurns = 1000;

/// An uncertain condition allows the results of both branches.
Results branch(const OpCall &op) {
  require(op[0].sets.size() == 1, "a condition of more than one element");
  IntRange condition = op[0].sets.front().ints();
  if (op.node.results.empty())
    return {};
  Results results = op.frame.run(op.node.regions[condition.mayBeTrue() ? 0 : 1], op.operands(1));
  if (condition.isExact())
    return results;
  for (auto [result, other] :
       llvm::zip(results, op.frame.run(op.node.regions[1], op.operands(1)))) {
    require(result.shape == other.shape, "a shape that depends on rounding");
    for (auto [set, alternative] : llvm::zip(result.sets, other.sets))
      set = set.joined(alternative);
  }
  return results;
}

/// TOSA holds the shapes of both branches against the results, whichever is taken.
Results tosaBranch(const OpCall &op) {
  Results results = branch(op);
  Results others;
  try {
    Frame apart = op.frame;
    others =
        apart.run(op.node.regions[op[0].sets.front().ints().mayBeTrue() ? 1 : 0], op.operands(1));
  } catch (const Refusal &) {
    // Its values need not be defined.
    return results;
  }
  for (auto [result, other] : llvm::zip(results, others))
    require(result.shape == other.shape, "branches that give different shapes");
  return results;
}

Results whileLoop(const OpCall &op) {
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
  Results state = op.operands(3);
  int64_t step = op.integer(2);
  require(step > 0, "a step that is not positive");
  for (int64_t i = op.integer(0); i < op.integer(1); i += step) {
    state.insert(state.begin(), SetTensor::filled(op[0].element, {}, IntRange::of(i)));
    state = op.frame.run(op.node.regions.front(), std::move(state));
  }
  return state;
}

Results forallLoop(const OpCall &op) {
  size_t next = 0;
  Shape lower = op.mixedIntegers("staticLowerBound", next);
  Shape counts = op.mixedIntegers("staticUpperBound", next);
  Shape steps = op.mixedIntegers("staticStep", next);
  for (auto [count, from, step] : llvm::zip(counts, lower, steps)) {
    require(step > 0, "a step that is not positive");
    count = std::max<int64_t>(count - from + step - 1, 0) / step;
  }
  const Block &body = op.node.regions.front();
  ArrayRef<ValueId> shared = ArrayRef(body.arguments).drop_front(counts.size());
  for (size_t i = 0; i < shared.size(); ++i)
    op.frame.sharedOutputs[shared[i]] = op[next + i];
  Shape thread(counts.size(), 0);
  for (int64_t left = elementCount(counts); left > 0; --left, advance(thread, counts)) {
    Results arguments;
    for (size_t i = 0; i < counts.size(); ++i)
      arguments.push_back(SetTensor::index(lower[i] + thread[i] * steps[i]));
    arguments.append(op.operands(next));
    op.frame.run(body, std::move(arguments));
    for (const Node &insertion : body.terminator().regions.front().nodes)
      op.frame.execute(insertion);
  }
  Results results;
  for (ValueId value : shared)
    results.push_back(std::move(op.frame.sharedOutputs[value]));
  return results;
}

/// Evaluates the op's map, and folds its results with `pick`.
void addAffine(RuleTable &table, StringRef name,
               const int64_t &(*pick)(const int64_t &, const int64_t &)) {
  table.add(name, [=](const OpCall &op) {
    // In a structured op's body an operand may be a row.
    Shape rows;
    std::vector<Shape> operands;
    for (size_t i = 0; i < op.node.operands.size(); ++i) {
      operands.push_back(op[i].exactInts());
      rows = op[i].rank() > 0 ? op[i].shape : rows;
    }
    const IndexMap &map = *op.node.get<IndexMap>("map");
    return tabulate(Element::Index, rows, [&](const Shape &row) {
      Shape values;
      for (const Shape &operand : operands)
        values.push_back(operand[operand.size() > 1 ? row.front() : 0]);
      std::optional<int64_t> picked;
      for (const IndexExpr &result : map.results) {
        std::optional<int64_t> value =
            result.evaluate(values, ArrayRef(values).drop_front(map.dims));
        require(value.has_value(), "a divisor that is not positive");
        picked = pick(picked.value_or(value.value_or(0)), value.value_or(0));
      }
      return IntRange::of(picked.value_or(0));
    });
  });
}

} // namespace

void addControlFlowRules(RuleTable &table) {
  table.add("func.call", [](const OpCall &op) {
    return op.frame.call(op.node.word("callee").drop_front().trim('"'), op.operands());
  });
  table.add("tosa.cond_if", kLoweredToScf, tosaBranch);
  table.add("tosa.while_loop", kLoweredToScf, whileLoop);
  table.add("scf.if", branch);
  table.add("scf.for", forLoop);
  table.add("scf.forall", forallLoop);
  addAffine(table, "affine.apply", std::min);
  addAffine(table, "affine.min", std::min);
  addAffine(table, "affine.max", std::max);
}

} // namespace plumb
