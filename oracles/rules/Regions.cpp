#include "oracles/rules/Regions.h"

#include "oracles/Reductions.h"

namespace plumb {

Results runBranch(const OpCall &op, const AcceptableSet &condition, const Results &arguments) {
  require(condition.poison() != Poison::Yes, "a condition that is poison");
  requireKnown(!condition.mayBePoison(), "a condition that may be poison");
  auto run = [&](size_t which) {
    const Block &region = op.node.regions[which];
    return region.nodes.empty() ? Results() : op.frame.run(region, arguments);
  };
  if (condition.isExact())
    return run(condition.ints().mayBeTrue() ? 0 : 1);
  llvm::SaveAndRestore doubt(op.memory().isInDoubt, true);
  Results results = run(0);
  for (auto [result, other] : llvm::zip(results, run(1))) {
    requireKnown(result.shape == other.shape && result.view == other.view,
                 "a shape or a buffer that depends on rounding");
    for (auto [set, alternative] : llvm::zip(result.sets, other.sets))
      set = set.joined(alternative);
  }
  return results;
}

void forEachTurn(const OpCall &op, ArrayRef<int64_t> lower, ArrayRef<int64_t> upper,
                 ArrayRef<int64_t> steps, llvm::function_ref<void(Results)> turn) {
  Shape counts;
  for (auto [from, to, step] : llvm::zip(lower, upper, steps)) {
    require(step > 0, "a step that is not positive");
    Wide count = std::max<Wide>((Wide{to} - from + step - 1) / step, 0);
    // Lowerings count the turns, or step past the bound.
    require(Wide{to} - from + step == static_cast<int64_t>(Wide{to} - from + step) &&
                from + count * step <= INT64_MAX,
            "an induction variable that overflows");
    counts.push_back(static_cast<int64_t>(count));
  }
  Memory::ParallelLoop loop(op.memory());
  Fuel::CountedLoop counted(op.frame.fuel(), static_cast<double>(elementCount(counts)));
  Shape point(counts.size(), 0);
  for (int64_t left = elementCount(counts); left > 0; --left, advance(point, counts)) {
    counted.beginTurn();
    Results indices;
    for (auto [from, i, step] : llvm::zip(lower, point, steps))
      indices.push_back(SetTensor::index(from + i * step));
    turn(std::move(indices));
    loop.nextTurn();
  }
}

SetTensor reduceValues(const OpCall &op, Combiner combiner, ArrayRef<SetTensor> terms) {
  SetTensor result = terms.front();
  for (auto [i, set] : llvm::enumerate(result.sets)) {
    std::vector<AcceptableSet> row;
    for (const SetTensor &term : terms) {
      require(term.shape == result.shape, "operands of different shapes");
      row.push_back(term.sets[i]);
    }
    set = reduceInAnyOrder(combiner, result.element, row, op.frame.target);
  }
  return result;
}

std::optional<Combiner> atomicCombiner(int64_t kind) {
  using enum Combiner;
  constexpr std::array<std::optional<Combiner>, 16> kKinds = {
      AddF,     AddI,    AndI,  std::nullopt, MaximumF, MaxNumF, MaxSI, MaxUI,
      MinimumF, MinNumF, MinSI, MinUI,        MulF,     MulI,    OrI,   XorI};
  if (kind < 0 || kind >= std::ssize(kKinds))
    unsupported("the atomic kind " + std::to_string(kind));
  return kKinds[kind];
}

} // namespace plumb
