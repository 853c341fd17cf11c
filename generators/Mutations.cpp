#include "generators/Mutations.h"

#include "edits/Edits.h"
#include "generators/Inputs.h"
#include "generators/Mutant.h"
#include "generators/ProgramBuilder.h"
#include "oracles/Evaluation.h"
#include "oracles/Rules.h"
#include "oracles/SchedulePreconditions.h"

#include "llvm/ADT/STLExtras.h"

namespace plumb {
namespace {

/// A larger mutant reaches no more new code than a small one, and takes longer.
constexpr size_t kMostOps = 5;
constexpr int kMostTries = 6;

struct Mutation {
  bool (Mutant::*change)();
  double weight;
  /// The chance that the steps stay. They are often what made the case worth keeping, but a new op
  /// may need others.
  double keepsSteps = 0.8;
  /// Whether the change leaves sizes and types alone. Most ops of the recipe families repeat those
  /// in their attributes, which would then no longer fit.
  bool suitsRecipes = false;
};

/// New input values reach no new code in the compiler. A new op or a new step reaches the most.
constexpr std::array<Mutation, 12> kMutations = {{{&Mutant::changeValues, 0.3, 1},
                                                  {&Mutant::changeConstant, 1.5, 0.8, true},
                                                  {&Mutant::changeOp, 2, 0.8, true},
                                                  {&Mutant::changeAttribute, 2, 0.8, true},
                                                  {&Mutant::changeType, 3},
                                                  {&Mutant::changeSize, 1, 0.3},
                                                  {&Mutant::loosenSize, 1.5},
                                                  {&Mutant::dropOps, 0.5},
                                                  {&Mutant::addOps, 2, 0.3},
                                                  {&Mutant::makeTwin, 3},
                                                  {&Mutant::changeSchedule, 2, 0, true},
                                                  {&Mutant::spliceSchedule, 2, 1}}};
/// The changes of `varyCase`, which keep a case nearly as it is. New input values may show what the
/// case's steps get wrong.
constexpr std::array<Mutation, 10> kVariations = {{{&Mutant::changeValues, 1},
                                                   {&Mutant::changeConstant, 2},
                                                   {&Mutant::changeOp, 1},
                                                   {&Mutant::changeAttribute, 2},
                                                   {&Mutant::changeType, 2},
                                                   {&Mutant::changeSize, 1.5},
                                                   {&Mutant::loosenSize, 1},
                                                   {&Mutant::addNeighbour, 2},
                                                   {&Mutant::addOps, 0.5},
                                                   {&Mutant::makeTwin, 1}}};
/// A user's test may have more turns than a drawn program.
constexpr double kFuelShareOfVariants = 2e-3;
/// The share of mutants that are newly generated programs. The generator's own variety is what a
/// corpus starts from.
constexpr double kFreshShare = 0.5;
/// A changed bound, or a new input for one, makes most loops endless.
constexpr double kFuelShareOfLoops = 2e-4;

/// A corpus does not say which family a case is of, but the recipes have ops of their own.
bool isOfRecipes(const Case &testCase, const GeneratorOptions &options) {
  static const std::vector<std::string> others =
      generatedOps({Family::Softmax, Family::Tosa, Family::Reduction});
  return llvm::any_of(options.families, usesRecipes) &&
         (llvm::all_of(options.families, usesRecipes) ||
          !llvm::all_of(opNames(testCase.function),
                        [](const std::string &op) { return llvm::binary_search(others, op); }));
}

/// Replaces the runs that a change left undefined, and the steps unless they may stay.
bool complete(Random &random, Case &testCase, bool keepsSteps, const GeneratorOptions &options) {
  eraseUnused(testCase);
  if (testCase.function.body.terminator().operands.empty() || !retype(testCase))
    return false;
  llvm::erase_if(testCase.runs, [&](const Run &run) {
    Evaluation reference = evaluate(testCase, run);
    keepsSteps &= !reference.refusal && brokenPrecondition(testCase, reference.frame).empty();
    return reference.refusal.has_value();
  });
  size_t kept = testCase.runs.size();
  drawRuns(random, testCase);
  // New runs may have sizes that the old steps do not cover.
  if (options.pipeline || !keepsSteps || kept < kRuns)
    drawSteps(random, testCase, options, isOfRecipes(testCase, options));
  return testCase.runs.size() >= kRuns;
}

/// Whether the case is for the options' target, has no callees, and has only what the oracle
/// supports.
bool isMutable(const Case &testCase, const GeneratorOptions &options) {
  return testCase.target == options.target && testCase.callees.empty() &&
         !testCase.function.types.empty() && firstUnsupported(testCase).empty();
}

void renumber(Block &block, ValueId by) {
  auto shift = [&](Values &values) {
    llvm::for_each(values, [&](ValueId &value) { value += by; });
  };
  shift(block.arguments);
  for (Node &node : block.nodes) {
    shift(node.operands);
    shift(node.results);
    for (Block &region : node.regions)
      renumber(region, by);
  }
  for (Block &later : block.laterBlocks)
    renumber(later, by);
}

} // namespace

std::optional<Case> mutateCase(Random &random, const Case &testCase,
                               const GeneratorOptions &options) {
  bool needsCare = isOfRecipes(testCase, options);
  auto weightOf = [&](const Mutation &each) {
    return needsCare && !each.suitsRecipes ? 0 : each.weight;
  };
  bool startsAnew = random.chance(kFreshShare) || !isMutable(testCase, options);
  for (int tries = 0; tries < kMostTries && !startsAnew; ++tries) {
    const Mutation &mutation = kMutations[random.weighted(kMutations, weightOf).value_or(0)];
    auto fuel = Fuel::limitShare(needsCare ? kFuelShareOfLoops : 1);
    Mutant mutant{random, options.restrictions, testCase};
    mutant.cutDown(needsCare ? SIZE_MAX : kMostOps);
    if ((mutant.*mutation.change)() && mutant.testCase != testCase &&
        complete(random, mutant.testCase, random.chance(mutation.keepsSteps), options))
      return std::move(mutant.testCase);
  }
  return generateCase(random.bits(), 0, options);
}

std::optional<Case> varyCase(Random &random, const Case &testCase,
                             const GeneratorOptions &options) {
  auto fuel = Fuel::limitShare(kFuelShareOfVariants);
  auto isDefined = [](const Case &variant, const Run &run) {
    Evaluation reference = evaluate(variant, run);
    return !reference.refusal && brokenPrecondition(variant, reference.frame).empty();
  };
  for (int tries = 0; tries < kMostTries && !testCase.function.types.empty(); ++tries) {
    const Mutation &variation =
        kVariations[random.weighted(kVariations, std::mem_fn(&Mutation::weight)).value_or(0)];
    Mutant mutant{random, options.restrictions, testCase};
    Case &variant = mutant.testCase;
    if (!(mutant.*variation.change)() || variant == testCase ||
        !firstUnsupported(variant).empty() || !retype(variant))
      continue;
    drawRuns(random, variant);
    llvm::erase_if(variant.runs, [&](const Run &run) { return !isDefined(variant, run); });
    if (!variant.runs.empty())
      return std::move(variant);
  }
  return std::nullopt;
}

std::optional<Case> crossCases(Random &random, const Case &head, const Case &tail,
                               const GeneratorOptions &options) {
  if (!isMutable(head, options) || !isMutable(tail, options) || tail.runs.empty() ||
      !tail.globals.empty())
    return std::nullopt;
  auto fuel = Fuel::limitShare(
      isOfRecipes(head, options) || isOfRecipes(tail, options) ? kFuelShareOfLoops : 1);
  auto half = [&](const Case &parent) {
    Mutant mutant{random, options.restrictions, parent};
    mutant.cutDown((kMostOps + 1) / 2);
    return std::move(mutant.testCase);
  };
  Case child = half(head);
  Case second = half(tail);
  Function &function = child.function;
  Block added = second.function.body;
  renumber(added, function.types.size());
  llvm::append_range(function.types, second.function.types);
  for (auto [i, run] : llvm::enumerate(child.runs))
    llvm::append_range(run, second.runs[i % second.runs.size()]);
  Values returned = function.body.terminator().operands;
  function.body.nodes.pop_back();
  llvm::append_range(function.body.arguments, added.arguments);
  llvm::append_range(function.body.nodes, added.nodes);
  llvm::append_range(function.body.terminator().operands, returned);

  random.shuffle(added.arguments);
  for (ValueId argument : added.arguments)
    for (ValueId result : returned) {
      const Type &wanted = function.types[argument];
      const Type &given = function.types[result];
      if (wanted.kind != given.kind || wanted.element != given.element ||
          wanted.shape.size() != given.shape.size())
        continue;
      Case joined = child;
      replaceUses(joined.function.body, argument, result);
      if (complete(random, joined, /*keepsSteps=*/false, options))
        return joined;
    }
  return complete(random, child, /*keepsSteps=*/false, options) ? std::optional(child)
                                                                : std::nullopt;
}

} // namespace plumb
