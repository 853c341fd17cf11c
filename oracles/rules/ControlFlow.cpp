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
  // An uncertain condition has run both already.
  if (!op[0].sets.front().ints().isExact())
    return results;
  const Block &untaken = op.node.regions[op[0].sets.front().ints().mayBeTrue() ? 1 : 0];
  Results others;
  try {
    others = op.frame.run(untaken, op.operands(1));
  } catch (const Refusal &) {
    // Its values need not be defined.
    if (op.frame.fuel().isEmpty())
      throw;
  }
  op.frame.forget(untaken);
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
  Element element = op[0].element;
  bool isUnsigned = op.node.attribute("unsignedCmp") != nullptr;
  auto read = [&](size_t operand) {
    return isUnsigned ? asUnsigned(op.integer(operand), element) : Wide{op.integer(operand)};
  };
  Wide upper = read(1);
  Wide step = read(2);
  // SCFOps.td does not say that an unsigned loop reads its step as unsigned.
  require(op.integer(2) > 0, "a step that is not positive");
  Results state = op.operands(3);
  for (Wide i = read(0); i < upper; i += step) {
    // The lowering would wrap around, and go on.
    require(i + step <= (isUnsigned ? asUnsigned(-1, element) : maxSigned(element)),
            "an induction variable that overflows");
    state.insert(state.begin(), SetTensor::filled(element, {}, wrapped({i, i}, element)));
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
    count = static_cast<int64_t>(
        std::clamp<Wide>((Wide{count} - from + step - 1) / step, 0, INT64_MAX));
  }
  const Block &body = op.node.regions.front();
  const Block &insertions = body.terminator().regions.front();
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
    auto entry = op.frame.fuel().enter(insertions);
    for (const Node &insertion : insertions.nodes)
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
  table.add(name, Knows{"map"}, [=](const OpCall &op) {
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
  // Inlining does not change what a call computes.
  table.add("func.call", Knows{"callee", "no_inline"}, [](const OpCall &op) {
    return op.frame.call(op.node.word("callee").drop_front().trim('"'), op.operands());
  });
  table.add("tosa.cond_if", kLoweredToScf, tosaBranch);
  table.add("tosa.while_loop", kLoweredToScf, whileLoop);
  table.add("scf.if", branch);
  table.add("scf.for", Knows{"unsignedCmp"}, forLoop);
  // `mapping` says only which processor takes each iteration.
  table.add(
      "scf.forall",
      Knows{"staticLowerBound", "staticUpperBound", "staticStep", "operandSegmentSizes", "mapping"},
      forallLoop);
  addAffine(table, "affine.apply", std::min);
  addAffine(table, "affine.min", std::min);
  addAffine(table, "affine.max", std::max);
}

} // namespace plumb
