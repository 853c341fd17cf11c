#include "generators/Inputs.h"

#include "generators/ProgramBuilder.h"
#include "oracles/Comparison.h"
#include "oracles/Cuts.h"
#include "oracles/TimeLimit.h"
#include "program/LoopNest.h"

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
/// Changes to a layout that fails, before it is given up; and to one that is valid.
constexpr int kRepairs = 150;
constexpr int kVariations = 10;
/// An input that is large only so that windows fit must leave work for more runs.
constexpr int64_t kMostRoomyElements = 1 << 16;

/// So few ops cannot widen a set by much.
constexpr size_t kMostShallowOps = 8;
/// A product's two operands.
constexpr size_t kMostSparseInputs = 2;
/// A sum may run over several dimensions. In the sparsest runs, this share of those numbers stays.
constexpr double kSparsestShare = 0.125;

/// The last so many runs are of extreme values, where the function is defined for them.
constexpr size_t kExtremes = 4;
/// So many inputs each get a run in which only they have a NaN.
constexpr size_t kLoneNaNs = 3;

/// A larger number in a program is no size that an input is meant to have.
constexpr int64_t kLargestLikelySize = 128;
/// Of the runs, those whose indices are any integers, and not ones that are known to be valid.
constexpr double kWildIndexShare = 0.3;

/// What decides whether a run is defined, whatever its data.
struct Layout {
  std::vector<Shape> shapes;
  /// By argument: the values of those that are bounds, sizes and offsets.
  std::map<size_t, int64_t> indices;
};

/// The offsets, sizes and indices that are written in the function.
Shape writtenSizes(const Function &function) {
  Shape sizes;
  walk(function.body, [&](const Node &node) {
    for (const auto &[name, attribute] : node.attributes)
      if (const auto *number = attribute.as<Number>(); number && number->element == Element::Index)
        sizes.push_back(number->asInt());
      else if (const auto *array = attribute.as<IntArray>();
               array && array->element == Element::I64)
        llvm::append_range(sizes, array->values);
  });
  llvm::erase_if(sizes, [](int64_t size) { return size <= 0 || size > kLargestLikelySize; });
  return sizes;
}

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
/// products stay near 1: the root for values of both signs, and the size for positive ones.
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
        isDeep(mayCut && testCase.function.body.nodes.size() > kMostShallowOps) {
    // A dynamic size often has to equal a static one somewhere else.
    for (const Type &type : testCase.function.types) {
      llvm::copy_if(type.shape, std::back_inserter(likelySizes),
                    [](int64_t size) { return size > 0; });
      Shape written = type.shape;
      llvm::erase(written, kDynamic);
      for (size_t first = 0; first < written.size() && !type.isStatic(); ++first)
        for (size_t count = 2; first + count <= written.size(); ++count)
          if (int64_t size = elementCount(ArrayRef(written).slice(first, count));
              size <= kLargestLikelySize)
            products.push_back(size);
      if (type.isInMemory() && type.isRanked())
        likelyRanks.push_back(std::ssize(type.shape));
    }
    llvm::append_range(likelySizes, Shape{1, 2, 3, 4, 5, 6, 8});
    // Room for the farthest offset and the largest window together.
    Shape all = writtenSizes(testCase.function);
    llvm::append_range(all, likelySizes);
    roomySize = std::min(2 * *llvm::max_element(all), kLargestLikelySize);
    bool isArithmetic =
        llvm::all_of(testCase.function.types,
                     [](const Type &type) { return type.kind == Type::Kind::Scalar; }) &&
        llvm::all_of(testCase.function.body.nodes, [](const Node &node) {
          return node.regions.empty() && node.successors.empty();
        });
    walk(testCase.function.body, [&](const Node &node) {
      hasLoopNests |= loopNestOnAnyOperands(testCase.function, node).has_value();
    });
    for (auto [i, type] : llvm::enumerate(types))
      if (type == Type::scalar(Element::Index) && !isArithmetic)
        indexArguments.push_back(i);
  }

  void draw() {
    if (testCase.runs.empty())
      addFiniteRun();
    if (types.empty() && !testCase.runs.empty())
      return;
    if (work >= kElementBudget && !testCase.runs.empty() && longestRun <= kLargestWithSpecials) {
      Layout layout;
      for (const Tensor &input : testCase.runs.front())
        layout.shapes.push_back(input.shape);
      for (size_t i : indexArguments)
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
      if (!indexArguments.empty() && random.chance(kWildIndexShare) &&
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
  struct Attempt {
    bool isDefined = false;
    /// How many of the function's values the run computes. A loop without a turn leaves some out.
    size_t values = 0;
    double telling = 0;

    auto progress() const { return std::pair(isDefined, values); }
  };

  /// A large case gets no other run that can tell, as one NaN spreads over a whole matrix product.
  /// Values of both signs test the most, but cancel in long sums; positive ones do not, but grow.
  /// Where a sum is too long for either, it is exact on small whole numbers, or narrow on few.
  void addFiniteRun() {
    Layout layout = findLayout();
    std::optional<Run> best;
    double mostTelling = -1;
    auto offer = [&](Palette palette, llvm::function_ref<Run(Run)> change) {
      if (isEndless || mostTelling >= kTellingShare || longestRun > kLargestWithSpecials)
        return;
      Run run = change(runOf(layout, palette));
      if (Attempt tried = attempt(run, palette == Palette::Tame);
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
    // The bounds of `exp` and its kin grow with the operand.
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
  Attempt attempt(const Run &run, bool isTame = false) {
    if (isEndless)
      return {};
    double share = isTame ? 1 : fuelShare;
    Values cuts;
    Evaluation reference =
        isDeep ? evaluateAndCut(testCase, run, cuts, share)
               : evaluate(testCase, run, {.fuelShare = share, .keepsValues = false});
    const Fuel &fuel = reference.frame.fuel();
    // A run that is refused at once has still been drawn.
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
    return {false, values};
  }

  /// Sets each dynamic size, with `probability`, to `size` or else to any.
  Layout withSizes(Layout layout, double probability, std::optional<int64_t> size) {
    for (auto [type, shape] : llvm::zip(types, layout.shapes)) {
      for (size_t i = 0; i < shape.size(); ++i)
        if ((!type.isRanked() || type.shape[i] == kDynamic) && random.chance(probability))
          shape[i] = size.value_or(random.pick(likelySizes));
      for (size_t i = 0;
           i < shape.size() &&
           elementCount(shape) > (size == roomySize ? kMostRoomyElements : kMaxElements);
           ++i)
        shape[i] = !type.isRanked() || type.shape[i] == kDynamic ? 1 : shape[i];
    }
    return layout;
  }

  /// Gives the arguments of each structured op the sizes that small loops would ask of them.
  Layout withLoopSizes(Layout layout) {
    const Function &function = testCase.function;
    walk(function.body, [&](const Node &node) {
      std::optional<LoopNest> nest = loopNestOnAnyOperands(function, node);
      if (!nest)
        return;
      Shape last;
      for (size_t loop = 0; loop < nest->loops(); ++loop)
        last.push_back(random.between(0, 3));
      for (auto [operand, map] : llvm::zip(node.operands, nest->maps))
        for (auto [size, index] : llvm::zip(function.types[operand].shape, map.results))
          if (size != kDynamic && index.isDim())
            last[index.value] = size - 1;
      for (auto [operand, map] : llvm::zip(node.operands, nest->maps))
        for (auto [argument, type, shape] :
             llvm::zip(function.body.arguments, types, layout.shapes))
          for (auto [size, declared, index] : llvm::zip(shape, type.shape, map.results))
            if (argument == operand && declared == kDynamic)
              size = std::clamp<int64_t>(index.evaluate(last).value_or(0), 0, kMaxElements) + 1;
    });
    return withSizes(std::move(layout), 0, std::nullopt);
  }

  /// A lower bound or an offset is best 0, a step or a stride 1, and the others a size.
  Layout withIndices(Layout layout, double probability) {
    for (size_t argument : indexArguments)
      if (random.chance(probability))
        layout.indices[argument] =
            random.chance(0.6) ? random.between(0, 2) : random.pick(likelySizes);
    return layout;
  }

  Layout varied(const Layout &layout, bool isStuck) {
    if (hasLoopNests && random.chance(0.3))
      return withLoopSizes(layout);
    if (isStuck && random.chance(0.1))
      return withSizes(layout, 1, roomySize);
    if (isStuck && !products.empty() && random.chance(0.5))
      return withSizes(withIndices(layout, 0.2), 0.5, random.pick(products));
    if (!indexArguments.empty() && random.chance(0.7))
      return withIndices(layout, random.pick({0.3, 1.0}));
    return withSizes(layout, 0.4,
                     random.chance(0.7) ? std::optional(random.pick(likelySizes)) : std::nullopt);
  }

  /// Starts from equal sizes and changes some at a time, keeping each change
  /// that gets no less far. Changes that stay valid make the sizes differ.
  Layout findLayout() {
    Layout layout;
    int64_t rank = likelyRanks.empty() ? random.between(1, 2) : random.pick(likelyRanks);
    for (const Type &type : types)
      layout.shapes.push_back(!type.isRanked() ? Shape(rank, 1) : type.shape);
    if (indexArguments.empty() && llvm::all_of(types, std::mem_fn(&Type::isStatic)))
      return layout;
    auto isSpent = [&](bool isValid) { return work >= (isValid ? kSearchBudget : kElementBudget); };
    if (farthest && isSpent(farthest->second.first))
      return farthest->first;
    layout = withSizes(layout, 1, random.between(2, 5));
    for (size_t argument : indexArguments)
      layout.indices[argument] = 1;
    auto reached = attempt(runOf(layout, Palette::Tame), /*isTame=*/true).progress();
    if (farthest && farthest->second.first && reached < farthest->second)
      std::tie(layout, reached) = *farthest;
    auto mayGetFarther = [&] {
      return !reached.first || (!farthest && !indexArguments.empty() &&
                                reached.second < testCase.function.types.size());
    };
    for (int i = 0; i < (mayGetFarther() ? kRepairs : kVariations) && !isSpent(reached.first);
         ++i) {
      Layout candidate = varied(layout, !reached.first && i >= kRepairs / 3);
      if (auto progress = attempt(runOf(candidate, Palette::Tame)).progress(); progress >= reached)
        std::tie(layout, reached) = std::pair(std::move(candidate), progress);
    }
    farthest = {layout, reached};
    return layout;
  }

  Random &random;
  Case &testCase;
  std::vector<Type> types;
  bool isDeep;
  bool hasLoopNests = false;
  Shape likelySizes;
  /// Of the static sizes beside a dynamic one: what a reshape may need.
  Shape products;
  Shape likelyRanks;
  int64_t roomySize = 0;
  std::vector<size_t> indexArguments;
  /// The last search's result, and its `Attempt::progress`.
  std::optional<std::pair<Layout, std::pair<bool, size_t>>> farthest;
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

void drawRuns(Random &random, Case &testCase, bool mayCut) {
  if (firstUnsupported(testCase).empty())
    RunDrawer(random, testCase, mayCut).draw();
}

} // namespace plumb
