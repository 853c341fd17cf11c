// The loops of `scf` whose turns may run in any order.
#include "oracles/Comparison.h"
#include "oracles/rules/Regions.h"

namespace plumb {
namespace {

Results forallLoop(const OpCall &op) {
  size_t next = 0;
  Shape lower = op.mixedIntegers("staticLowerBound", next);
  Shape upper = op.mixedIntegers("staticUpperBound", next);
  Shape steps = op.mixedIntegers("staticStep", next);
  const Block &body = op.node.regions.front();
  const Block &insertions = body.terminator().regions.front();
  ArrayRef<ValueId> shared = ArrayRef(body.arguments).drop_front(lower.size());
  for (size_t i = 0; i < shared.size(); ++i) {
    op.frame.sharedOutputs[shared[i]] = op[next + i];
    // Every iteration sees the same initial tensor, so it is bound once and not copied for each.
    op.frame.bind(shared[i], op[next + i]);
  }
  forEachTurn(op, lower, upper, steps, [&](Results arguments) {
    op.frame.runToExit(body, std::move(arguments));
    auto entry = op.frame.fuel().enter(insertions);
    for (const Node &insertion : insertions.nodes)
      op.frame.execute(insertion);
  });
  Results results;
  for (ValueId value : shared)
    results.push_back(std::move(op.frame.sharedOutputs[value]));
  return results;
}

/// If the region does nothing but combine its two arguments, with no flag.
std::optional<Combiner> combinerIn(const Block &region) {
  const Node &first = region.nodes.front();
  bool isPlain =
      region.nodes.size() == 2 && first.results == region.terminator().operands &&
      std::ranges::is_permutation(first.operands, region.arguments) &&
      llvm::all_of(first.attributes, [](const auto &each) { return each.second.word() == "none"; });
  return isPlain ? combinerNamed(first.name) : std::nullopt;
}

/// SCFOps.td leaves the order open. Of a region that is no known combiner, two orders are tried.
SetTensor reduce(const OpCall &op, const Block &region, ArrayRef<SetTensor> terms) {
  if (std::optional<Combiner> combiner = combinerIn(region))
    return reduceValues(op, *combiner, terms);
  SetTensor forward = terms.front();
  SetTensor backward = terms.back();
  for (size_t i = 1; i < terms.size(); ++i) {
    forward = op.frame.run(region, {forward, terms[i]}).front();
    backward = op.frame.run(region, {backward, terms[terms.size() - 1 - i]}).front();
  }
  for (auto [set, other] : llvm::zip(forward.sets, backward.sets)) {
    requireKnown(overlap(set, other, forward.element), "a reduction that depends on its order");
    set = set.joined(other);
  }
  return forward;
}

Results parallelLoop(const OpCall &op) {
  const Block &body = op.node.regions.front();
  size_t rank = body.arguments.size();
  std::vector<std::vector<SetTensor>> terms;
  for (const SetTensor &init : op.operands(3 * rank))
    terms.push_back({init});
  forEachTurn(op, op.integers(0, rank), op.integers(rank, rank), op.integers(2 * rank, rank),
              [&](Results indices) {
                for (auto [all, term] : llvm::zip(terms, op.frame.run(body, std::move(indices))))
                  all.push_back(term);
              });
  Results results;
  for (auto [region, all] : llvm::zip(body.terminator().regions, terms))
    results.push_back(reduce(op, region, all));
  return results;
}

} // namespace

void addParallelLoopRules(RuleTable &table) {
  // `mapping` says only which processor takes each turn.
  table.add(
      "scf.forall",
      Knows{"staticLowerBound", "staticUpperBound", "staticStep", "operandSegmentSizes", "mapping"},
      forallLoop);
  table.add("scf.parallel", Knows{"operandSegmentSizes", "mapping"}, parallelLoop);
  for (StringRef name : {"scf.forall.in_parallel", "scf.reduce", "scf.reduce.return"})
    table.addTerminator(name);
}

} // namespace plumb
