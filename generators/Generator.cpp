#include "generators/Generator.h"

#include "generators/Mutations.h"
#include "generators/ScalarExpressions.h"
#include "generators/Schedules.h"
#include "generators/SoftmaxPrograms.h"
#include "generators/StructuredPrograms.h"
#include "generators/TosaRecipes.h"
#include "generators/VectorPrograms.h"

#include "llvm/ADT/Sequence.h"

#include <set>

namespace plumb {
namespace {

/// By family. TOSA has the most ops, and softmax the fewest ways to vary.
constexpr std::array kFamilyWeights = {0.12, 0.52, 0.36};
/// Most of what is particular to SPIR-V is in its lowering of vector and scalar ops.
constexpr std::array kVulkanFamilyWeights = {0.1, 0.25, 0.65};
/// Vulkan has no bf16.
constexpr ElementSet kVulkanElements =
    kIntegers | kBool | ElementSet{Element::Index, Element::F16, Element::F32, Element::F64};
constexpr int64_t kMostTosaOps = 12;
/// A driver's time grows with the square of a kernel's length.
constexpr int64_t kMostTosaOpsOnVulkan = 6;
/// Every so many programs, one is a twin of the one before it.
constexpr uint64_t kTwinPeriod = 12;
/// Only restrictions that leave next to nothing use these up.
constexpr int kMostAttempts = 400;

/// A size's chance falls as it grows: the more ops a graph has, the more likely one
/// of them stops it before it runs.
int64_t drawGraphSize(Random &random) {
  auto weightOf = [](int64_t size) { return static_cast<double>(kMostTosaOps + 3 - size); };
  return 1 +
         static_cast<int64_t>(
             random.weighted(llvm::seq_inclusive<int64_t>(1, kMostTosaOps), weightOf).value_or(0));
}

void drawProgram(ProgramBuilder &builder, Family family) {
  if (family == Family::Softmax)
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

std::optional<Case> drawCase(Random &random, const GeneratorOptions &options) {
  bool onCpu = options.target == Target::Cpu;
  Restrictions restrictions = options.restrictions;
  restrictions.elements = restrictions.elements & (onCpu ? kAllElements : kVulkanElements);
  auto drawFamily = [&] {
    return options
        .families[random
                      .weighted(options.families,
                                [&](Family each) {
                                  return (onCpu ? kFamilyWeights
                                                : kVulkanFamilyWeights)[static_cast<size_t>(each)];
                                })
                      .value_or(0)];
  };
  Family family = drawFamily();
  for (int attempt = 1; attempt <= kMostAttempts; ++attempt) {
    ProgramBuilder builder(random, restrictions, options.target);
    if (builder.attempt([&] { drawProgram(builder, family); }) && builder.publishedCount() > 0)
      return std::move(builder).finish();
    // The restrictions may rule a whole family out.
    if (attempt % 8 == 0)
      family = drawFamily();
  }
  return std::nullopt;
}

} // namespace

std::optional<Case> generateCase(uint64_t seed, uint64_t index, const GeneratorOptions &options) {
  bool isTwin = index % kTwinPeriod == kTwinPeriod - 1;
  Random random(seed, isTwin ? index - 1 : index);
  std::optional<Case> testCase = drawCase(random, options);
  if (!testCase)
    return std::nullopt;
  if (isTwin) {
    Random twinRandom(seed, index);
    if (Case twin = twinOf(twinRandom, *testCase); twin.runs.size() == kRuns)
      testCase = std::move(twin);
  }
  testCase->forbidden = options.forbidden;
  if (options.pipeline)
    testCase->steps = *options.pipeline;
  else
    drawSchedule(random, *testCase);
  if (int release = options.restrictions.release; release < kCaseRelease && !options.pipeline)
    llvm::erase_if(testCase->steps, [&](const Step &step) {
      return !llvm::expectedToOptional(respell(step, release));
    });
  return testCase;
}

std::vector<std::string> generatedOps() {
  std::set<StringRef> ops = {"arith.constant", "tosa.const", "tosa.const_shape"};
  auto include = [&](const auto &names) { ops.insert(names.begin(), names.end()); };
  include(llvm::map_range(tosaRecipes(), [](const TosaRecipe &recipe) { return recipe.op; }));
  include(kSoftmaxProgramOps);
  include(kStructuredProgramOps);
  include(kVectorProgramOps);
  include(scalarOps());
  return {ops.begin(), ops.end()};
}

} // namespace plumb
