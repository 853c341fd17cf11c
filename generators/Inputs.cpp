#include "generators/Inputs.h"

#include "generators/ProgramBuilder.h"

#include "llvm/ADT/STLExtras.h"

namespace plumb {
namespace {

/// The elements that the oracle computes before no more runs are drawn: a few
/// seconds' work.
constexpr size_t kElementBudget = 4'000'000;
/// Single changes to a set of sizes that fails, before it is given up.
constexpr int kRepairs = 150;

/// The last so many runs are of extreme values, where the function is defined for them.
constexpr size_t kExtremes = 4;

using Shapes = std::vector<Shape>;

class RunDrawer {
public:
  RunDrawer(Random &random, Case &testCase)
      : random(random), testCase(testCase), types(testCase.function.argumentTypes()) {
    // A dynamic size often has to equal a static one somewhere else.
    for (const Type &type : testCase.function.types) {
      llvm::copy_if(type.shape, std::back_inserter(likelySizes),
                    [](int64_t size) { return size > 0; });
      if (type.kind == Type::Kind::Tensor)
        likelyRanks.push_back(std::ssize(type.shape));
    }
    llvm::append_range(likelySizes, Shape{1, 2, 3, 4, 5, 6, 8});
  }

  void draw() {
    Run failed;
    for (size_t tries = 0;
         tries < 2 * kRuns && testCase.runs.size() < kRuns && work < kElementBudget; ++tries) {
      Shapes shapes = findShapes();
      if (size_t left = kRuns - testCase.runs.size(); left <= kExtremes && tries < kRuns)
        if (Run extreme = extremeRun(shapes, left - 1); progressOf(extreme) == kComplete) {
          testCase.runs.push_back(extreme);
          continue;
        }
      // The first run has NaN and the like, because a large case gets no other.
      for (Palette palette :
           {tries == 0 ? Palette::Rows : drawPalette(random), Palette::Ordinary, Palette::Tame}) {
        failed = runOf(shapes, palette);
        if (progressOf(failed) == kComplete) {
          testCase.runs.push_back(failed);
          break;
        }
      }
    }
    if (testCase.runs.empty())
      testCase.runs.push_back(failed);
  }

private:
  static constexpr size_t kComplete = SIZE_MAX;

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

  /// How many of the function's ops the run gets through.
  size_t progressOf(const Run &run) {
    Evaluation reference = evaluate(testCase, run);
    work += reference.frame.elementsBound;
    if (!reference.refusal)
      return kComplete;
    return llvm::count_if(testCase.function.body.nodes, [&](const Node &node) {
      return !node.results.empty() && reference.frame.has(node.results.front());
    });
  }

  /// Sets each dynamic size, with `probability`, to `size` or else to any.
  Shapes varied(Shapes shapes, double probability, std::optional<int64_t> size) {
    for (auto [type, shape] : llvm::zip(types, shapes)) {
      for (size_t i = 0; i < shape.size(); ++i)
        if ((type.kind == Type::Kind::Unranked || type.shape[i] == kDynamic) &&
            random.chance(probability))
          shape[i] = size.value_or(random.pick(likelySizes));
      for (size_t i = 0; i < shape.size() && elementCount(shape) > kMaxElements; ++i)
        shape[i] = type.kind == Type::Kind::Unranked || type.shape[i] == kDynamic ? 1 : shape[i];
    }
    return shapes;
  }

  /// Starts from equal sizes and changes some at a time, keeping each change
  /// that gets no less far. Changes that stay valid make the sizes differ.
  Shapes findShapes() {
    Shapes shapes;
    int64_t rank = likelyRanks.empty() ? random.between(1, 2) : random.pick(likelyRanks);
    for (const Type &type : types)
      shapes.push_back(type.kind == Type::Kind::Unranked ? Shape(rank, 1) : type.shape);
    if (llvm::all_of(types, [](const Type &type) { return type.isStatic(); }))
      return shapes;
    shapes = varied(shapes, 1, random.between(2, 5));
    size_t reached = progressOf(runOf(shapes, Palette::Tame));
    for (int i = 0; i < (reached == kComplete ? 10 : kRepairs) && work < kElementBudget; ++i) {
      Shapes candidate = varied(
          shapes, 0.4, random.chance(0.7) ? std::optional(random.pick(likelySizes)) : std::nullopt);
      if (size_t progress = progressOf(runOf(candidate, Palette::Tame)); progress >= reached) {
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
  size_t work = 0;
};

} // namespace

void drawRuns(Random &random, Case &testCase) {
  if (firstUnsupported(testCase).empty())
    RunDrawer(random, testCase).draw();
}

} // namespace plumb
