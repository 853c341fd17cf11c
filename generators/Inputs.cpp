#include "generators/Inputs.h"

#include "generators/ProgramBuilder.h"
#include "oracles/Comparison.h"

#include "llvm/ADT/STLExtras.h"

namespace plumb {
namespace {

/// The elements that the oracle computes before no more runs are drawn: a few
/// seconds' work.
constexpr int64_t kElementBudget = 4'000'000;
/// Past that budget a case still gets a run with NaN and the like, if one run takes no more than
/// this. The judge keeps both references, which is then 2 GB.
constexpr int64_t kLargestWithSpecials = 2 * kMaxElements;
/// The fuel for a run of arbitrary values, unless tame ones need more: a few hundredths of a
/// second. An extreme integer as a loop's bound would use up any amount.
constexpr double kTrialFuelShare = 0.005;
/// Room for arbitrary values to take longer than those that were tried.
constexpr double kFuelMargin = 2;
/// The first run is good enough once this share of its float results is finite and tight.
constexpr double kTellingShare = 0.75;
/// Single changes to a set of sizes that fails, before it is given up.
constexpr int kRepairs = 150;

/// The last so many runs are of extreme values, where the function is defined for them.
constexpr size_t kExtremes = 4;
/// So many inputs each get a run in which only they have a NaN.
constexpr size_t kLoneNaNs = 3;

using Shapes = std::vector<Shape>;

/// The share of the float results that a wrong value could not hide in.
double tellingShare(const Evaluation &reference) {
  Tightness tightness;
  double nonFinite = 0;
  for (size_t i = 0; i < reference.observables.size(); ++i) {
    const SetTensor &result = reference.result(i);
    tightness.count(result);
    nonFinite += static_cast<double>(llvm::count_if(result.sets, [](const AcceptableSet &set) {
      return set.holdsFloats() && !set.floats().hasFinite();
    }));
  }
  return tightness.compared == 0 ? 1
                                 : std::max(static_cast<double>(tightness.tight) - nonFinite, 0.0) /
                                       static_cast<double>(tightness.compared);
}

/// Divides each float input by its largest size, so that long sums and chains of matrix products
/// stay near 1.
Run scaledDown(Run run) {
  for (Tensor &input : run)
    if (isFloat(input.element) && !input.shape.empty()) {
      auto size = static_cast<double>(*llvm::max_element(input.shape));
      for (uint64_t &bits : input.bits)
        bits =
            Number::ofFloat(Number{input.element, bits}.asFloat() / (2 * size), input.element).bits;
    }
  return run;
}

class RunDrawer {
public:
  RunDrawer(Random &random, Case &testCase)
      : random(random), testCase(testCase), types(testCase.function.argumentTypes()) {
    // A dynamic size often has to equal a static one somewhere else.
    for (const Type &type : testCase.function.types) {
      llvm::copy_if(type.shape, std::back_inserter(likelySizes),
                    [](int64_t size) { return size > 0; });
      if (type.isInMemory() && type.isRanked())
        likelyRanks.push_back(std::ssize(type.shape));
    }
    llvm::append_range(likelySizes, Shape{1, 2, 3, 4, 5, 6, 8});
  }

  void draw() {
    if (testCase.runs.empty())
      addFiniteRun();
    if (work >= kElementBudget && !testCase.runs.empty() && longestRun <= kLargestWithSpecials) {
      Shapes shapes;
      for (const Tensor &input : testCase.runs.front())
        shapes.push_back(input.shape);
      if (!addIfDefined(runOf(shapes, Palette::Rows)))
        addIfDefined(runOf(shapes, Palette::Scattered));
    }
    addLoneNaNs();
    for (size_t tries = 0;
         tries < 2 * kRuns && testCase.runs.size() < kRuns && work < kElementBudget; ++tries) {
      Shapes shapes = findShapes();
      if (size_t left = kRuns - testCase.runs.size();
          left <= kExtremes && tries < kRuns && addIfDefined(extremeRun(shapes, left - 1)))
        continue;
      // NaN and the like come early, because the budget may allow few runs.
      for (Palette palette :
           {tries == 0 ? Palette::Rows : drawPalette(random), Palette::Ordinary, Palette::Tame})
        if (addIfDefined(runOf(shapes, palette), palette == Palette::Tame))
          break;
    }
    if (testCase.runs.empty())
      testCase.runs.push_back(std::move(failed));
  }

private:
  static constexpr size_t kComplete = SIZE_MAX;

  struct Attempt {
    /// How many of the function's ops the run gets through.
    size_t progress = 0;
    double telling = 0;
  };

  /// A large case gets no other run that can tell, as one NaN spreads over a whole matrix product.
  /// Values of both signs test the most, but cancel in long sums; positive ones do not, but grow.
  void addFiniteRun() {
    Shapes shapes = findShapes();
    std::optional<Run> best;
    double mostTelling = -1;
    for (auto [palette, scales] :
         {std::pair{Palette::Ordinary, false}, {Palette::Tame, false}, {Palette::Tame, true}}) {
      if (mostTelling >= kTellingShare || longestRun > kLargestWithSpecials)
        break;
      Run run = scales ? scaledDown(runOf(shapes, palette)) : runOf(shapes, palette);
      if (Attempt tried = attempt(run, palette == Palette::Tame);
          tried.progress == kComplete && tried.telling > mostTelling) {
        best = std::move(run);
        mostTelling = tried.telling;
      }
    }
    if (best)
      testCase.runs.push_back(std::move(*best));
  }

  /// The first run again, with a NaN in one input. Random runs may never pair one with a number.
  void addLoneNaNs() {
    for (size_t i = 0, added = 0; i < types.size() && !testCase.runs.empty() && added < kLoneNaNs &&
                                  testCase.runs.size() < kRuns && work < kElementBudget;
         ++i) {
      Run run = testCase.runs.front();
      if (!isFloat(run[i].element) || run[i].bits.empty())
        continue;
      run[i].bits[random.between(0, std::ssize(run[i].bits) - 1)] =
          Number::ofFloat(NAN, run[i].element).bits;
      added += addIfDefined(std::move(run)) ? 1 : 0;
    }
  }

  bool addIfDefined(Run run, bool isTame = false) {
    if (attempt(run, isTame).progress != kComplete)
      return false;
    testCase.runs.push_back(std::move(run));
    return true;
  }

  /// With one value throughout. A whole row of one kind is too rare among a few random runs.
  Run extremeRun(const Shapes &shapes, size_t which) const {
    Run run;
    for (auto [type, shape] : llvm::zip(types, shapes)) {
      Element element = type.element;
      std::array<double, kExtremes> floats = {-HUGE_VAL, HUGE_VAL, NAN, -0.0};
      std::array<int64_t, kExtremes> integers = {minSigned(element), maxSigned(element), -1, 0};
      run.push_back(Tensor::splat(isFloat(element) ? Number::ofFloat(floats[which], element)
                                                   : Number::ofInt(integers[which], element),
                                  shape));
    }
    return run;
  }

  Run runOf(const Shapes &shapes, Palette palette) {
    Run run;
    for (auto [type, shape] : llvm::zip(types, shapes)) {
      // An integer may well be an index, and then only 0 is sure to be valid.
      bool zeros = palette == Palette::Tame && !isFloat(type.element) && random.chance(0.3);
      run.push_back(
          drawTensor(random, type.element, shape, palette, zeros ? Domain{0, 0} : Domain()));
    }
    return run;
  }

  /// Only a tame run gets all the fuel: its integers are small, so its loops are as short as any.
  Attempt attempt(const Run &run, bool isTame = false) {
    if (isEndless)
      return {};
    Evaluation reference = evaluate(testCase, run, {.fuelShare = isTame ? 1 : fuelShare});
    const Fuel &fuel = reference.frame.fuel();
    work += fuel.spent();
    if (!reference.refusal) {
      fuelShare = std::max(fuelShare, isTame ? kFuelMargin * fuel.shareSpent() : 0);
      longestRun = std::max(longestRun, fuel.spent());
      return {kComplete, testCase.runs.empty() ? tellingShare(reference) : 0};
    }
    isEndless = isTame && fuel.isEmpty();
    if (testCase.runs.empty())
      failed = run;
    return {static_cast<size_t>(llvm::count_if(testCase.function.body.nodes, [&](const Node &node) {
      return !node.results.empty() && reference.frame.has(node.results.front());
    }))};
  }

  /// Sets each dynamic size, with `probability`, to `size` or else to any.
  Shapes varied(Shapes shapes, double probability, std::optional<int64_t> size) {
    for (auto [type, shape] : llvm::zip(types, shapes)) {
      for (size_t i = 0; i < shape.size(); ++i)
        if ((!type.isRanked() || type.shape[i] == kDynamic) && random.chance(probability))
          shape[i] = size.value_or(random.pick(likelySizes));
      for (size_t i = 0; i < shape.size() && elementCount(shape) > kMaxElements; ++i)
        shape[i] = !type.isRanked() || type.shape[i] == kDynamic ? 1 : shape[i];
    }
    return shapes;
  }

  /// Starts from equal sizes and changes some at a time, keeping each change
  /// that gets no less far. Changes that stay valid make the sizes differ.
  Shapes findShapes() {
    Shapes shapes;
    int64_t rank = likelyRanks.empty() ? random.between(1, 2) : random.pick(likelyRanks);
    for (const Type &type : types)
      shapes.push_back(!type.isRanked() ? Shape(rank, 1) : type.shape);
    if (llvm::all_of(types, [](const Type &type) { return type.isStatic(); }))
      return shapes;
    shapes = varied(shapes, 1, random.between(2, 5));
    size_t reached = attempt(runOf(shapes, Palette::Tame), /*isTame=*/true).progress;
    for (int i = 0; i < (reached == kComplete ? 10 : kRepairs) && work < kElementBudget; ++i) {
      Shapes candidate = varied(
          shapes, 0.4, random.chance(0.7) ? std::optional(random.pick(likelySizes)) : std::nullopt);
      if (size_t progress = attempt(runOf(candidate, Palette::Tame)).progress;
          progress >= reached) {
        shapes = candidate;
        reached = progress;
      }
    }
    return shapes;
  }

  Random &random;
  Case &testCase;
  std::vector<Type> types;
  Shape likelySizes;
  Shape likelyRanks;
  int64_t work = 0;
  /// The work of the longest run that had a reference.
  int64_t longestRun = 0;
  double fuelShare = kTrialFuelShare;
  /// Whether tame values used up all the fuel, so that others are not worth trying.
  bool isEndless = false;
  /// The last run that had no reference.
  Run failed;
};

} // namespace

void drawRuns(Random &random, Case &testCase) {
  if (firstUnsupported(testCase).empty())
    RunDrawer(random, testCase).draw();
}

} // namespace plumb
