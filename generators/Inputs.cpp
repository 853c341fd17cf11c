#include "generators/Inputs.h"

#include "generators/Layouts.h"
#include "generators/ProgramBuilder.h"
#include "oracles/Comparison.h"
#include "oracles/Cuts.h"
#include "oracles/Tightness.h"
#include "oracles/TimeLimit.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"

namespace plumb {
namespace {

/// The elements that the oracle computes before no more runs are drawn: a few
/// seconds' work.
constexpr int64_t kElementBudget = 4'000'000;
/// After this much, a valid layout is no longer varied: the rest is for runs.
constexpr int64_t kSearchBudget = kElementBudget / 8;
/// Past the whole budget a case still gets a run with NaN and the like, if one run takes no more
/// than this. The judge keeps both references, which is then 2 GB.
constexpr int64_t kLargestWithSpecials = 2 * kMaxElements;
/// The fuel for a run of arbitrary values, unless tame ones need more: a few hundredths of a
/// second. An extreme integer as a loop's bound would use up any amount.
constexpr double kTrialFuelShare = 0.005;
/// Room for arbitrary values to take longer than those that were tried.
constexpr double kFuelMargin = 2;
/// The first run is good enough once this share of its float results is finite and tight.
constexpr double kTellingShare = 0.75;

/// So few ops cannot widen a set by much.
constexpr size_t kMostShallowOps = 8;
/// So many inputs are tried as sparse ones: the two operands of a product.
constexpr size_t kMostSparseInputs = 2;
/// A sum may run over several dimensions, and then has many terms even with `Palette::Sparse`. The
/// sparsest runs keep only this share of that palette's nonzero numbers.
constexpr double kSparsestShare = 0.125;

/// The last so many runs are of extreme values, where the function is defined for them.
constexpr size_t kExtremes = 4;
/// So many inputs each get a run in which only they have a NaN.
constexpr size_t kLoneNaNs = 3;

/// Of the runs, those whose indices are any integers, and not ones that are known to be valid.
constexpr double kExtremeIndexShare = 0.3;

/// The share of the float results that a wrong value could not hide in.
double tellingShare(const Evaluation &reference) {
  Tightness tightness;
  double nonFinite = 0;
  double uninitialised = 0;
  for (size_t i = 0; i < reference.observables.size(); ++i) {
    tightness.count(reference.result(i));
    for (const AcceptableSet &set : reference.result(i).sets) {
      nonFinite += set.holdsFloats() && !set.floats().hasFinite() ? 1 : 0;
      uninitialised += set.holdsFloats() && set.isUninitialised() ? 1 : 0;
    }
  }
  double compared = static_cast<double>(tightness.compared) - uninitialised;
  return compared == 0 ? 1
                       : std::max(static_cast<double>(tightness.tight) - nonFinite, 0.0) / compared;
}

/// Divides each float input by a power of its largest size, so that long sums and chains of matrix
/// products stay near 1. A power of 0.5 suits values of both signs, and 1 suits positive values.
Run scaledDown(Run run, double power, double factor = 2) {
  for (Tensor &input : run)
    if (isFloat(input.element) && !input.shape.empty()) {
      double divisor =
          factor * std::pow(static_cast<double>(*llvm::max_element(input.shape)), power);
      for (uint64_t &bits : input.bits)
        bits = Number::ofFloat(Number{input.element, bits}.asFloat() / divisor, input.element).bits;
    }
  return run;
}

class RunDrawer {
public:
  RunDrawer(Random &random, Case &testCase, bool mayCut)
      : random(random), testCase(testCase), types(testCase.function.argumentTypes()),
        isDeep(mayCut && testCase.function.body.nodes.size() > kMostShallowOps),
        search(random, testCase.function) {}

  void draw() {
    if (types.empty()) {
      testCase.runs.resize(1);
      return;
    }
    if (testCase.runs.empty())
      addFiniteRun();
    if (work >= kElementBudget && !testCase.runs.empty() && longestRun <= kLargestWithSpecials) {
      Layout layout;
      for (const Tensor &input : testCase.runs.front())
        layout.shapes.push_back(input.shape);
      for (size_t i : search.indexArguments)
        layout.indices[i] = testCase.runs.front()[i].at(0).asInt();
      if (!addIfDefined(runOf(layout, Palette::Rows)))
        addIfDefined(runOf(layout, Palette::Scattered));
    }
    addLoneNaNs();
    for (size_t tries = 0;
         tries < 2 * kRuns && testCase.runs.size() < kRuns && work < kElementBudget; ++tries) {
      Layout layout = findLayout();
      if (size_t left = kRuns - testCase.runs.size();
          left <= kExtremes && tries < kRuns && addIfDefined(extremeRun(layout.shapes, left - 1)))
        continue;
      if (!search.indexArguments.empty() && random.chance(kExtremeIndexShare) &&
          addIfDefined(runOf({layout.shapes}, drawPalette(random))))
        continue;
      // NaN and the like come early, because the budget may allow few runs.
      for (Palette palette :
           {tries == 0 ? Palette::Rows : drawPalette(random), Palette::Ordinary, Palette::Tame})
        if (addIfDefined(runOf(layout, palette), palette == Palette::Tame))
          break;
    }
    if (testCase.runs.empty())
      testCase.runs.push_back(std::move(failed));
  }

private:
  Layout findLayout() {
    return search.find(
        [&](const Layout &layout, bool isFirst) {
          return attempt(runOf(layout, Palette::Tame), isFirst);
        },
        [&](bool isValid) { return work >= (isValid ? kSearchBudget : kElementBudget); });
  }

  /// Adds the finite run with the tightest results. In a large case no other run can show a wrong
  /// value, as one NaN spreads over a whole matrix product. Values of both signs test the most, but
  /// cancel in long sums; positive values do not cancel, but their sums grow. A sum that is too
  /// long for either is still exact on small whole numbers, and narrow if few terms are nonzero.
  void addFiniteRun() {
    Layout layout = findLayout();
    std::optional<Run> best;
    double mostTelling = -1;
    auto offer = [&](Palette palette, llvm::function_ref<Run(Run)> change) {
      if (isEndless || mostTelling >= kTellingShare || longestRun > kLargestWithSpecials)
        return;
      Run run = change(runOf(layout, palette));
      if (Probed tried = attempt(run, palette == Palette::Tame);
          tried.isDefined && tried.telling > mostTelling) {
        best = std::move(run);
        mostTelling = tried.telling;
      }
    };
    offer(Palette::Ordinary, std::identity());
    if (isDeep)
      offer(Palette::Ordinary, [](Run run) { return scaledDown(std::move(run), 0.5); });
    offer(Palette::Tame, std::identity());
    offer(Palette::Tame, [](Run run) { return scaledDown(std::move(run), 1); });
    // The bounds of `exp` and the like grow with the operand.
    offer(Palette::Tame, [](Run run) { return scaledDown(std::move(run), 0, 12); });
    offer(Palette::Ties, std::identity());
    for (double share : {1.0, kSparsestShare})
      for (size_t i = 0; i < std::min(types.size(), kMostSparseInputs); ++i)
        offer(Palette::Ties, [&](Run run) {
          run[i] = drawTensor(random, run[i].element, run[i].shape, Palette::Sparse);
          for (uint64_t &bits : run[i].bits)
            bits = bits != 0 && random.chance(share) ? bits : 0;
          return run;
        });
    if (best)
      testCase.runs.push_back(std::move(*best));
  }

  /// The first run again, with a NaN in one input. Random runs may never pair one with a number.
  void addLoneNaNs() {
    for (size_t i = 0, added = 0; i < types.size() && !testCase.runs.empty() && added < kLoneNaNs &&
                                  testCase.runs.size() < kRuns && work < kElementBudget;
         ++i) {
      Run run = testCase.runs.front();
      if (isInteger(run[i].element) || run[i].bits.empty())
        continue;
      run[i].bits[random.between(0, std::ssize(run[i].bits) - 1)] =
          Number::ofFloat(NAN, run[i].element).bits;
      added += addIfDefined(std::move(run)) ? 1 : 0;
    }
  }

  bool addIfDefined(Run run, bool isTame = false) {
    if (!attempt(run, isTame).isDefined)
      return false;
    testCase.runs.push_back(std::move(run));
    return true;
  }

  /// With one value throughout. A whole row of one kind is too rare among a few random runs.
  Run extremeRun(ArrayRef<Shape> shapes, size_t which) const {
    Run run;
    for (auto [type, shape] : llvm::zip(types, shapes)) {
      Element element = type.element;
      std::array<double, kExtremes> floats = {-HUGE_VAL, HUGE_VAL, NAN, -0.0};
      std::array<int64_t, kExtremes> integers = {minSigned(element), maxSigned(element), -1, 0};
      run.push_back(Tensor::splat(isInteger(element) ? Number::ofInt(integers[which], element)
                                                     : Number::ofFloat(floats[which], element),
                                  shape));
    }
    return run;
  }

  Run runOf(const Layout &layout, Palette palette) {
    Run run;
    for (auto [type, shape] : llvm::zip(types, layout.shapes)) {
      // An integer may well be an index, and then only 0 is sure to be valid.
      bool zeros = palette == Palette::Tame && isInteger(type.element) && random.chance(0.3);
      run.push_back(
          drawTensor(random, type.element, shape, palette, zeros ? Domain{0, 0} : Domain()));
    }
    for (auto [argument, value] : layout.indices)
      run[argument] = Tensor::splat(Number::ofInt(value, Element::Index), {});
    return run;
  }

  /// Only a tame run gets all the fuel: its integers are small, so its loops are as short as any.
  Probed attempt(const Run &run, bool isTame = false) {
    if (isEndless)
      return {};
    double share = isTame ? 1 : fuelShare;
    Values cuts;
    Evaluation reference =
        isDeep ? evaluateAndCut(testCase, run, cuts, share)
               : evaluate(testCase, run, {.fuelShare = share, .keepsValues = false});
    const Fuel &fuel = reference.frame.fuel();
    // Drawing the inputs counts as work, even if the oracle refuses the run at once.
    int64_t drawn = 0;
    for (const Tensor &input : run)
      drawn += std::ssize(input.bits);
    work += std::max(fuel.spent(), drawn);
    auto values = static_cast<size_t>(
        llvm::count_if(llvm::seq<ValueId>(testCase.function.types.size()),
                       [&](ValueId value) { return reference.frame.has(value); }));
    if (!reference.refusal) {
      fuelShare = std::max(fuelShare, isTame ? kFuelMargin * fuel.shareSpent() : 0);
      longestRun = std::max(longestRun, fuel.spent());
      return {true, values, testCase.runs.empty() ? tellingShare(reference) : 0};
    }
    // Other floats would hardly change what is refused, and are slow to draw.
    bool isHopeless =
        drawn > kElementBudget && reference.refusal->verdict == Verdict::Unsupported &&
        llvm::all_of(types,
                     [](const Type &type) { return type.isStatic() && isFloat(type.element); }) &&
        fuel.shareSpent() <= share;
    isEndless = (isTame && fuel.isEmpty()) || isHopeless || TimeLimit::isOver();
    if (testCase.runs.empty())
      failed = run;
    return {false, fuel.isEmpty() ? 0 : values, 0, reference.refusal->unequal};
  }

  Random &random;
  Case &testCase;
  std::vector<Type> types;
  bool isDeep;
  LayoutSearch search;
  int64_t work = 0;
  /// The work of the longest run that had a reference.
  int64_t longestRun = 0;
  double fuelShare = kTrialFuelShare;
  /// Whether further runs are not worth trying: tame values used up all the fuel, a large run is
  /// unsupported whatever its values, or the time is over.
  bool isEndless = false;
  /// The last run that had no reference.
  Run failed;
};

} // namespace

void drawRuns(Random &random, Case &testCase, bool mayCut) {
  if (firstUnsupported(testCase).empty())
    RunDrawer(random, testCase, mayCut).draw();
}

} // namespace plumb
