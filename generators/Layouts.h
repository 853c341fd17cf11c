// Searches for sizes and indices with which a function is defined, and runs all its ops.
#pragma once

#include "generators/Random.h"
#include "program/Function.h"

namespace plumb {

/// The shapes and the index values of a function's arguments. They decide whether a run is defined,
/// whatever its data.
struct Layout {
  std::vector<Shape> shapes;
  /// By argument: the values of those that are bounds, sizes and offsets.
  std::map<size_t, int64_t> indices;
};

/// What came of evaluating one run.
struct Probed {
  bool isDefined = false;
  /// How many of the function's values the run computes. A loop of no iterations leaves some out.
  size_t values = 0;
  double telling = 0;
  /// See `Refusal::unequal`.
  std::vector<std::pair<int64_t, int64_t>> unequal;

  auto progress() const { return std::tuple(isDefined, values, -std::ssize(unequal)); }
  auto reach() const { return std::tuple(values, isDefined, -std::ssize(unequal)); }
};

class LayoutSearch {
public:
  using Trier = llvm::function_ref<Probed(const Layout &, bool isFirst)>;

  LayoutSearch(Random &random, const Function &function);

  /// Starts from equal sizes and changes some at a time, keeping each change that does not lower
  /// `Probed::progress`. Once the layout is valid, further changes make the sizes differ.
  Layout find(Trier attempt, llvm::function_ref<bool(bool isValid)> isSpent);

  /// The arguments that `Layout::indices` has.
  std::vector<size_t> indexArguments;

private:
  Layout withSizes(Layout layout, double probability, std::optional<int64_t> size);
  Layout withLoopSizes(Layout layout);
  Layout withIndices(Layout layout, double probability);
  Layout withOneChanged(Layout layout, int64_t from, int64_t to);
  Layout withOneLongDimension(const Layout &given, size_t fromEnd);
  Layout varied(const Layout &layout, const Probed &last, bool isStuck);

  Random &random;
  const Function &function;
  std::vector<Type> types;
  bool hasLoopNests = false;
  bool hasControlFlow = false;
  Shape likelySizes;
  /// Products of the static sizes in types that also have a dynamic size. A reshape may need a
  /// dynamic size to equal one of them.
  Shape products;
  Shape likelyRanks;
  int64_t roomySize = 0;
  /// The last search's result.
  std::optional<std::pair<Layout, Probed>> farthest;
};

} // namespace plumb
