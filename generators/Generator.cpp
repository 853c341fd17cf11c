#include "generators/Generator.h"

#include "generators/Aims.h"
#include "generators/Mutations.h"
#include "generators/Rewrites.h"
#include "generators/ScalarExpressions.h"
#include "generators/Schedules.h"
#include "generators/SoftmaxPrograms.h"
#include "generators/StructuredPrograms.h"
#include "generators/TosaRecipes.h"
#include "generators/Twin.h"
#include "generators/Values.h"
#include "generators/VectorPrograms.h"
#include "generators/recipes/Themes.h"
#include "oracles/Arguments.h"
#include "oracles/Comparison.h"
#include "oracles/SchedulePreconditions.h"
#include "oracles/Tightness.h"
#include "program/LoopNest.h"

#include "llvm/ADT/Sequence.h"

#include <set>

namespace plumb {
namespace {

/// By family. A TOSA program takes four times as long as a scalar one, and softmax has the fewest
/// ways to vary. The last two have the most steps of their own.
constexpr std::array kFamilyWeights = {0.08, 0.42, 0.3, 1.1, 0.75, 0.6, 0.6};
/// By family: the share of programs that begin with an `Aim`. The scalar ops have few steps.
constexpr std::array kAimedShares = {0.0, 0.0, 0.0, 0.35, 0.65, 0.65, 0.65};
/// Most of what is particular to SPIR-V is in its lowering of vector and scalar ops.
constexpr std::array kVulkanFamilyWeights = {0.1, 0.25, 0.65, 0.3, 0.1, 0.3, 0.1};
/// Vulkan has no bf16.
constexpr ElementSet kVulkanElements =
    kIntegers | kBool | ElementSet{Element::Index, Element::F16, Element::F32, Element::F64};
constexpr int64_t kMostTosaOps = 12;
/// A driver's time grows with the square of a kernel's length.
constexpr int64_t kMostTosaOpsOnVulkan = 6;
/// Every so many programs, one is a twin of the one before it.
constexpr uint64_t kTwinPeriod = 12;
/// In a sweep, one program of so many is of the families. These have loops, and odd types.
constexpr uint64_t kFamilyPeriod = 8;
/// In a longer chain the type drifts to i1. Several share a function, which costs as much as one.
constexpr int64_t kChainLength = 4;
constexpr int kChainsPerProgram = 4;
/// Few chains are ever judged, and those get more.
constexpr size_t kRunsOfChains = 2;
/// By family: about the number of pairs that it has.
constexpr std::array kChainWeights = {0.0, 0.3, 0.0, 0.22, 0.02, 0.28, 0.18};
/// Only restrictions that leave next to nothing use these up.
constexpr int kMostAttempts = 400;
/// So many programs of the recipe families are so much larger, and overrun a tile of 16 by 16.
constexpr double kLargeShare = 0.02;
constexpr int64_t kLargeScale = 4;
/// As in `ProgramBuilder`: a loose result is kept now and then, for the crashes that it brings.
constexpr double kLooseShareKept = 0.1;
constexpr size_t kRunsSampled = 4;

/// What a program was drawn as.
struct Plan {
  Family family{};
  std::optional<Aim> aim;
};

/// A size's chance falls as it grows: the more ops a graph has, the more likely one
/// of them stops it before it runs.
int64_t drawGraphSize(Random &random) {
  auto weightOf = [](int64_t size) { return static_cast<double>(kMostTosaOps + 3 - size); };
  return 1 +
         static_cast<int64_t>(
             random.weighted(llvm::seq_inclusive<int64_t>(1, kMostTosaOps), weightOf).value_or(0));
}

void drawProgram(ProgramBuilder &builder, const Plan &plan) {
  Family family = plan.family;
  if (usesRecipes(family))
    drawRecipeProgram(builder, family, plan.aim ? &plan.aim->focus : nullptr);
  else if (family == Family::Softmax)
    drawSoftmaxProgram(builder);
  else if (family == Family::Tosa)
    growTosaGraph(builder,
                  std::min(drawGraphSize(builder.random),
                           builder.target() == Target::Cpu ? kMostTosaOps : kMostTosaOpsOnVulkan));
  else if (builder.random.chance(builder.target() == Target::Vulkan ? 0.7 : 0.15))
    drawVectorProgram(builder);
  else
    drawStructuredProgram(builder);
}

/// What a program leaves in memory is known only at its end.
bool isWorthRunning(Random &random, const Case &testCase) {
  Tightness tightness;
  bool showsAnything = false;
  for (const Run &run : ArrayRef(testCase.runs).take_front(kRunsSampled)) {
    Evaluation reference = evaluate(testCase, run);
    if (reference.refusal)
      return false;
    showsAnything |= reference.showsAnything;
    for (size_t i = 0; i < reference.observed.size(); ++i)
      tightness.count(reference.result(i));
  }
  return showsAnything &&
         (10 * tightness.tight >= 9 * tightness.compared || random.chance(kLooseShareKept));
}

/// The table knows nothing of a program, so steps that it may not be given are drawn again.
void drawSoundRewrites(Random &random, Case &testCase, const Rewrite *first) {
  Evaluation reference = evaluate(testCase, testCase.runs.front());
  do
    drawRewrites(random, testCase, std::exchange(first, nullptr));
  while (!reference.refusal && !brokenPrecondition(testCase, reference.frame).empty());
}

/// The odd types of the families make so many passes fail that they would slow a sweep down.
std::optional<Case> drawChains(Random &random, const GeneratorOptions &options) {
  auto weightOf = [&](Family each) {
    return options.restrictions.release < kCaseRelease && usesRecipes(each)
               ? 0
               : kChainWeights[static_cast<size_t>(each)];
  };
  std::optional<size_t> drawn = random.weighted(options.families, weightOf);
  if (!drawn || options.target != Target::Cpu)
    return std::nullopt;
  Family family = options.families[*drawn];
  ProgramBuilder builder(random, options.restrictions, options.target, usesRecipes(family),
                         kRunsOfChains);
  bool isDynamic = !options.restrictions.staticShapes && random.chance(0.35);
  builder.features = {.dynamicShare = isDynamic ? 0.7 : 0,
                      .unitShare = 0.1,
                      .constantShare = random.pick({0.0, 0.0, 0.3}),
                      .outsideSpecification = random.chance(0.3),
                      .floatType = random.pick({Element::F32, Element::F32, Element::F16,
                                                Element::F16, Element::BF16, Element::F64}),
                      .intType = random.pick({Element::I32, Element::I32, Element::I8, Element::I16,
                                              Element::I64, Element::Index}),
                      .intShare = random.pick({0.0, 0.0, 0.0, 1.0, 1.0})};
  try {
    if (usesRecipes(family))
      drawRecipeChains(builder, family, kChainsPerProgram, kChainLength);
    for (int i = 0; i < kChainsPerProgram && !usesRecipes(family); ++i)
      growTosaChain(builder, kChainLength);
  } catch (const Rejected &) {
    return std::nullopt;
  }
  Case chain = std::move(builder).finish();
  chain.steps = options.pipeline.value_or(std::vector{canonicalizeStep()});
  return opNames(chain.function).empty() ? std::nullopt : std::optional(std::move(chain));
}

/// A variant that cannot be made leaves its seed as it is.
Case drawFromSeeds(Random &random, uint64_t index, const GeneratorOptions &options) {
  const std::vector<Case> &seeds = options.seeds;
  Case testCase = seeds[index % seeds.size()];
  for (int64_t changes = index < seeds.size() ? 0 : random.between(1, 3); changes > 0; --changes)
    if (std::optional<Case> variant = varyCase(random, testCase, options))
      testCase = std::move(*variant);
  return testCase;
}

std::optional<Case> drawCase(Random &random, const GeneratorOptions &options, Plan &plan) {
  bool onCpu = options.target == Target::Cpu;
  Restrictions restrictions = options.restrictions;
  restrictions.elements = restrictions.elements & (onCpu ? kAllElements : kVulkanElements);
  // The recipes spell ops as the newest release does.
  bool skipsRecipes =
      restrictions.release < kCaseRelease && !llvm::all_of(options.families, usesRecipes);
  auto weights = onCpu ? kFamilyWeights : kVulkanFamilyWeights;
  auto weightOf = [&](Family each) {
    return skipsRecipes && usesRecipes(each) ? 0 : weights[static_cast<size_t>(each)];
  };
  auto drawPlan = [&]() -> Plan {
    Family family = options.families[random.weighted(options.families, weightOf).value_or(0)];
    bool aims =
        onCpu && usesRecipes(family) && random.chance(kAimedShares[static_cast<size_t>(family)]);
    return {family, aims ? drawAim(random, family, options) : std::nullopt};
  };
  plan = drawPlan();
  const Family &family = plan.family;
  for (int attempt = 1; attempt <= kMostAttempts; ++attempt) {
    bool isLarge = usesRecipes(family) && random.chance(kLargeShare);
    restrictions.scale = std::max(options.restrictions.scale, isLarge ? kLargeScale : 1);
    ProgramBuilder builder(random, restrictions, options.target, usesRecipes(family));
    if (builder.attempt([&] { drawProgram(builder, plan); }) &&
        (usesRecipes(family) || builder.publishedCount() > 0)) {
      bool mayBePoison = builder.mayBePoison();
      Case drawn = std::move(builder).finish();
      if (mayBePoison)
        std::erase_if(drawn.runs,
                      [&](const Run &run) { return evaluate(drawn, run).refusal.has_value(); });
      if (!drawn.runs.empty() && (!usesRecipes(family) || isWorthRunning(random, drawn)))
        return drawn;
    }
    // The restrictions may rule out every family but a light one, which must then have its turn.
    if (attempt % 8 == 0) {
      weights[static_cast<size_t>(family)] /= 4;
      plan = drawPlan();
    }
  }
  return std::nullopt;
}

} // namespace

std::optional<Case> generateCase(uint64_t seed, uint64_t index, const GeneratorOptions &options) {
  if (!options.seeds.empty() || (options.sweepsPairs && index % kFamilyPeriod != 0)) {
    Random random(seed, index);
    std::optional<Case> testCase =
        options.seeds.empty() ? drawChains(random, options) : drawFromSeeds(random, index, options);
    if (testCase) {
      testCase->forbidden = options.forbidden;
      return testCase;
    }
  }
  bool isTwin = index % kTwinPeriod == kTwinPeriod - 1;
  Random random(seed, isTwin ? index - 1 : index);
  Plan plan;
  std::optional<Case> testCase = drawCase(random, options, plan);
  if (!testCase)
    return std::nullopt;
  if (isTwin && usesRecipes(plan.family)) {
    // The same program, under other steps.
    random = Random(seed, index);
    plan.aim.reset();
  } else if (isTwin) {
    Random twinRandom(seed, index);
    if (Case twin = twinOf(twinRandom, *testCase); twin.runs.size() == kRuns)
      testCase = std::move(twin);
  }
  if (options.target == Target::Cpu && !tellsNansApart(*testCase))
    for (Run &run : testCase->runs)
      for (Tensor &input : run)
        signalNans(random, input);
  testCase->forbidden = options.forbidden;
  drawSteps(random, *testCase, options, usesRecipes(plan.family),
            plan.aim ? plan.aim->row : nullptr);
  if (int release = options.restrictions.release; release < kCaseRelease && !options.pipeline)
    llvm::erase_if(testCase->steps, [&](const Step &step) {
      return !llvm::expectedToOptional(respell(step, release));
    });
  return testCase;
}

void drawSteps(Random &random, Case &testCase, const GeneratorOptions &options, bool isOfRecipes,
               const Rewrite *first) {
  if (options.pipeline) {
    testCase.steps = *options.pipeline;
    return;
  }
  // The schedules of the other families have the scripts that need an op's sizes.
  bool isStructured = llvm::any_of(testCase.function.body.nodes, [&](const Node &node) {
    return loopNestOf(testCase.function, node).has_value();
  });
  if (!isOfRecipes || (isStructured && !first && random.chance(0.3)))
    drawSchedule(random, testCase);
  else
    drawSoundRewrites(random, testCase, first);
  offerPasses(random, options.offered, testCase);
}

std::vector<std::string> generatedOps(ArrayRef<Family> families) {
  std::set<StringRef> ops = {"arith.constant"};
  auto include = [&](const auto &names) { ops.insert(names.begin(), names.end()); };
  if (llvm::any_of(families, usesRecipes)) {
    include(llvm::map_range(recipes(), std::mem_fn(&Recipe::op)));
    include(helperOps());
  }
  if (!llvm::all_of(families, usesRecipes)) {
    ops.insert({"tosa.const", "tosa.const_shape"});
    include(llvm::map_range(tosaRecipes(), [](const TosaRecipe &recipe) { return recipe.op; }));
    include(kSoftmaxProgramOps);
    include(kStructuredProgramOps);
    include(kVectorProgramOps);
    include(scalarOps());
  }
  return {ops.begin(), ops.end()};
}

} // namespace plumb
