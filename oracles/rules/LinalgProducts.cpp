// Runs a large structured op as a dense product, if its body is `sum + f(a) * g(b)` or `sum +
// f(a)`.
#include "oracles/Reductions.h"
#include "oracles/rules/LinalgRules.h"
#include "oracles/rules/ScalarOps.h"

#include <bit>

namespace plumb {
namespace {

/// A factor of the body's term, and the one input whose element it is computed from.
struct Factor {
  ValueId value;
  size_t input;
};

struct Term {
  /// One or two.
  SmallVector<Factor, 2> factors;
  const Node *product = nullptr;
};

std::optional<Term> termOf(const OpCall &op, const LoopNest &nest, const Node &sum) {
  const Block &body = op.node.regions.front();
  // By value: the inputs that it varies with, as a mask.
  llvm::DenseMap<ValueId, uint64_t> sources;
  for (size_t i = 0; i < nest.inputs; ++i)
    sources[body.arguments[i]] = op.operandType(i).isInMemory() ? uint64_t{1} << i : 0;
  ValueId value = sum.operands[sum.operands[0] == body.arguments.back() ? 1 : 0];
  Term term;
  for (const Node &node : body.ops()) {
    if (&node == &sum)
      continue;
    uint64_t mask = 0;
    for (ValueId operand : node.operands)
      mask |= sources.lookup(operand);
    for (ValueId result : node.results)
      sources[result] = mask;
    if (node.dialect() != "arith" && node.dialect() != "math")
      return std::nullopt;
    if (std::popcount(mask) <= 1)
      continue;
    std::optional<Combiner> kind = combinerNamed(node.name);
    if ((kind != Combiner::MulF && kind != Combiner::MulI) || node.results.front() != value ||
        !llvm::is_contained({"", "none"}, node.word("overflowFlags")))
      return std::nullopt;
    term.product = &node;
  }
  for (ValueId factor : term.product ? term.product->operands : Values{value}) {
    if (sources.lookup(factor) == 0)
      return std::nullopt;
    term.factors.push_back({factor, static_cast<size_t>(std::countr_zero(sources.lookup(factor)))});
  }
  return term;
}

bool isLinear(const IndexExpr &expression) {
  using enum IndexExpr::Kind;
  return llvm::is_contained({Dim, Constant, Add, Mul}, expression.kind) &&
         llvm::all_of(expression.operands, isLinear);
}

/// Where the first iteration reads an operand's row-major contents, and how far each loop moves.
struct Walk {
  int64_t origin = 0;
  Shape steps;
};

/// Nothing if the steps are not constant, or lead out of the operand.
std::optional<Walk> walkOf(const IndexMap &map, ArrayRef<int64_t> shape,
                           ArrayRef<int64_t> extents) {
  if (map.results.size() != shape.size() || map.symbols != 0)
    return std::nullopt;
  Walk walk{0, Shape(extents.size(), 0)};
  for (auto [expression, size, stride] : llvm::zip(map.results, shape, stridesOf(shape))) {
    Shape point(extents.size(), 0);
    std::optional<int64_t> start = expression.evaluate(point);
    if (!start || !isLinear(expression) ||
        (expression.isDim() && extents[expression.value] != size))
      return std::nullopt;
    WideRange span{*start, *start};
    for (size_t loop = 0; loop < extents.size(); ++loop) {
      point[loop] = extents[loop] > 1 ? 1 : 0;
      Wide step = Wide{expression.evaluate(point).value_or(INT64_MAX)} - *start;
      point[loop] = 0;
      (step < 0 ? span.lo : span.hi) += step * (extents[loop] - 1);
      if (span.lo < 0 || span.hi >= size)
        return std::nullopt;
      walk.steps[loop] += static_cast<int64_t>(step) * stride;
    }
    walk.origin += *start * stride;
  }
  return walk;
}

/// Whether the factor is a tensor operand as it stands, which then needs no copy.
bool isOperand(const OpCall &op, const Factor &factor) {
  return factor.value == op.node.regions.front().arguments[factor.input] && !op[factor.input].view;
}

/// Evaluates the body up to its term, for all elements of the inputs at once.
void evaluateFactors(const OpCall &op, const LoopNest &nest, const Term &term, const Node &sum) {
  const Block &body = op.node.regions.front();
  auto noIndex = [](int64_t) { return SetTensor(); };
  llvm::SaveAndRestore<decltype(Frame::loopIndex)> lifted(op.frame.loopIndex, noIndex);
  for (size_t i = 0; i < nest.inputs; ++i)
    if (countUses(body, body.arguments[i]) >
        llvm::count_if(term.factors, [&](const Factor &factor) {
          return factor.input == i && isOperand(op, factor);
        }))
      op.frame.bind(body.arguments[i], op.memory().read(op[i]));
  for (const Node &node : body.ops())
    if (&node != &sum && &node != term.product)
      op.frame.execute(node);
}

std::optional<SetTensor> sumUp(const OpCall &op, const LoopNest &nest, ArrayRef<int64_t> extents,
                               const Term &term, const Node &sum) {
  SmallVector<Walk, 3> walks;
  for (size_t operand : {term.factors.front().input, term.factors.back().input, nest.inputs}) {
    std::optional<Walk> walk = walkOf(nest.maps[operand], op[operand].shape, extents);
    if (!walk)
      return std::nullopt;
    walks.push_back(std::move(*walk));
  }
  Element element = op[nest.inputs].element;
  auto multiplyFloats = [&](const FloatSet &a, const FloatSet &b) {
    return term.product ? multiply(a, b, {element}) : a;
  };
  Contraction contraction{.leftOrigin = walks[0].origin,
                          .rightOrigin = term.product ? walks[1].origin : 0,
                          .multiply = multiplyFloats};
  int64_t results = 1;
  for (auto [loop, turns] : llvm::enumerate(extents)) {
    contraction.loops.push_back({turns, walks[0].steps[loop],
                                 term.product ? walks[1].steps[loop] : 0, walks[2].steps[loop]});
    results *= walks[2].steps[loop] == 0 ? 1 : turns;
  }
  if (results != elementCount(op[nest.inputs].shape))
    return std::nullopt;

  evaluateFactors(op, nest, term, sum);
  AcceptableSet one = AcceptableSet::of(Number::ofWhole(1, element));
  auto setsOf = [&](const Factor &factor) -> ArrayRef<AcceptableSet> {
    return (isOperand(op, factor) ? op[factor.input] : op.frame[factor.value]).sets;
  };
  contraction.left = setsOf(term.factors.front());
  contraction.right = term.product ? setsOf(term.factors.back()) : one;
  SmallVector<const Node *, 2> flagged;
  int roundings = 0;
  for (const Node *node : {term.product, &sum})
    if (node && hasFastMath(*node))
      flagged.push_back(node);
  if (term.product)
    roundings = hasFastMathFlag(*term.product, "reassoc") ? kReassociatedRoundings : 1;
  SetTensor total = op.memory().read(op[nest.inputs]);
  bool isDone =
      forEachDotProduct(contraction, op.frame.machine(), [&](int64_t at, const DotProduct &dot) {
        total.sets[at] = sumInAnyOrder(element, total.sets[at], dot, roundings);
        for (const Node *node : flagged)
          total.sets[at] = underFastMath(*node, total.sets[at]);
      });
  return isDone ? std::optional(std::move(total)) : std::nullopt;
}

} // namespace

std::optional<Results> runAsDenseProduct(const OpCall &op, const LoopNest &nest,
                                         const IterationSchedule &schedule) {
  if (!isWorthDenseProduct(schedule.iterations, op.frame.fuel()) || nest.outputs() != 1 ||
      !schedule.runsAsRows || !schedule.combiners.front() || nest.inputs >= 64 ||
      op.frame.target != Target::Cpu)
    return std::nullopt;
  const Node &sum = *schedule.combiners.front();
  std::optional<Combiner> kind = combinerNamed(sum.name);
  const SetTensor &init = op[nest.inputs];
  bool isPlainInit = llvm::all_of(nest.maps.back().results, [](const IndexExpr &each) {
    return each.isDim() || each.kind == IndexExpr::Kind::Constant;
  });
  if ((kind != Combiner::AddF && kind != Combiner::AddI) || !isPlainInit ||
      isComplex(init.element) || (isFloat(init.element) && bitWidth(init.element) < 16))
    return std::nullopt;
  std::optional<Term> term = termOf(op, nest, sum);
  std::optional<SetTensor> total;
  try {
    total = term ? sumUp(op, nest, schedule.extents, *term, sum) : std::nullopt;
  } catch (const Refusal &refusal) {
    // The element that is at fault may be one that no iteration reads.
    if (refusal.verdict != Verdict::Undefined)
      throw;
  }
  op.frame.forget(op.node.regions.front());
  if (!total)
    return std::nullopt;
  Results results;
  if (op.node.results.empty())
    op.memory().write(op[nest.inputs], *total);
  else
    results.push_back(std::move(*total));
  return results;
}

} // namespace plumb
