// Builds a program by evaluating it: each op is tried on every run as it is
// added, so the program is well defined, and no shape rule is written here.
#pragma once

#include "generators/Features.h"
#include "generators/Values.h"
#include "oracles/Evaluation.h"

namespace plumb {

/// The runs of each program. Runs are cheap: a compile costs about as much as a thousand small
/// ones.
constexpr size_t kRuns = 16;

/// A dimension's size in each run.
struct Extent {
  std::array<int64_t, kRuns> sizes;

  Extent(int64_t size = 1) { sizes.fill(size); }
  int64_t least() const { return *std::ranges::min_element(sizes); }
  int64_t most() const { return *std::ranges::max_element(sizes); }
  bool isFixed() const { return least() == most(); }
  /// The extent with `function` applied to each size.
  template <typename Function>
  Extent map(Function function) const {
    Extent result;
    for (size_t run = 0; run < kRuns; ++run)
      result.sizes[run] = function(sizes[run]);
    return result;
  }
  bool operator==(const Extent &) const = default;
};
using Extents = std::vector<Extent>;

/// Thrown by a recipe that cannot go on. What it added is dead code.
struct Rejected {};

inline void rejectUnless(bool holds) {
  if (!holds)
    throw Rejected();
}

class ProgramBuilder {
public:
  /// A program `forRecipes` has loops, so its fuel is limited, and it gets more inputs from
  /// `Palette::Edges`. If `runs` is less than `kRuns`, an `Extent` repeats the sizes of those runs.
  ProgramBuilder(Random &random, const Restrictions &restrictions, Target target = Target::Cpu,
                 bool forRecipes = false, size_t runs = kRuns);
  ProgramBuilder(const ProgramBuilder &) = delete;
  ProgramBuilder &operator=(const ProgramBuilder &) = delete;

  Random &random;
  const Restrictions &restrictions;
  Features features;
  /// The op that `constant` makes.
  StringRef constantOp = "arith.constant";
  /// If set, the value that `operand` takes where it fits.
  std::optional<ValueId> focus;

  Target target() const { return built.target; }
  Function &function() { return built.function; }
  Symbols &symbols() { return built; }
  Type typeOf(ValueId value) const { return built.function.types[value]; }
  Element elementOf(ValueId value) const { return built.function.types[value].element; }
  int64_t rankOf(ValueId value) const { return frames.front()[value].rank(); }
  Extents extentsOf(ValueId value) const;

  /// One of `elements`, by the program's preferences.
  Element drawElement(ElementSet elements);
  Extent drawExtent(int64_t most);
  /// Smaller sizes for a greater rank.
  Extents drawExtents(int64_t rank);
  /// Static where the sizes are fixed, unless the program's types are loose.
  Type drawType(Element element, const Extents &extents);

  ValueId argument(Type type, Extents extents, Domain domain = {});
  ValueId constant(Tensor tensor, Type::Kind kind = Type::Kind::Tensor);
  /// A new tensor: an argument or, if its sizes are fixed, maybe a constant.
  ValueId fresh(Element element, const Extents &extents, Domain domain = {});
  /// An earlier result if one fits, mostly; otherwise a new tensor.
  ValueId operand(ElementSet elements, int64_t leastRank = 0, int64_t mostRank = 4);
  /// An earlier or a new tensor with exactly these extents.
  ValueId operandWith(Element element, const Extents &extents, Domain domain = {});

  /// Adds an op whose result types follow from the shapes that it computes.
  Values add(Node node, ArrayRef<Element> results);
  ValueId add(StringRef op, Values operands, Element result, Attributes attributes = {});
  /// The same for an op whose result is no data, but indices or truth values. It may have a type
  /// that the restrictions leave out; no later op then takes it as data.
  ValueId addSelector(StringRef op, Values operands, Element result, Attributes attributes = {});
  /// Adds an op whose results exist already.
  void addTyped(Node node);
  ValueId addTyped(StringRef op, Values operands, Type result, Attributes attributes = {});
  /// `tensor.dim`.
  ValueId sizeOf(ValueId tensor, int64_t dimension);
  /// `tensor.empty` with the sizes of dimensions of other tensors.
  ValueId emptyTensor(Type type, ArrayRef<std::pair<ValueId, int64_t>> dimensions);

  /// Starts from a case of `kRuns` runs, whose results are then published.
  void resume(const Case &testCase);

  /// Offers a value to later ops. If no op uses the value, the function returns it.
  void publish(ValueId value) { published.push_back(value); }
  size_t publishedCount() const { return published.size(); }
  /// Runs a recipe; false, with nothing published, if it is rejected.
  bool attempt(llvm::function_ref<void()> recipe);

  Case finish() &&;

  /// From now on a result may be poison in some runs. Otherwise a program would be kept only if its
  /// overflow flags hold for ordinary inputs, but flags that hold for few inputs are the ones to
  /// test.
  void allowPoison();
  bool mayBePoison() const { return allowsPoison; }

private:
  struct Argument {
    Extents extents;
    Domain domain;
  };
  Frame newFrame() const;
  Tensor drawInput(size_t argument, size_t run, Palette palette);
  Values addInferred(Node node, ArrayRef<Element> results);
  void evaluateOnAllRuns(const Node &node);
  std::optional<Frame> replay(const Run &inputs) const;
  bool redrawRun(size_t run, Palette palette, const Node &node);
  int64_t mostElements() const;

  double fuelShare;
  /// How many ops have been tried that may have changed memory, or used up the fuel. If a rejected
  /// recipe has raised this count, `attempt` replays the runs to undo those effects.
  size_t lasting = 0;
  Case built;
  std::vector<Argument> arguments;
  std::vector<Palette> palettes;
  std::vector<Frame> frames;
  Values published;
  bool allowsPoison = false;
};

} // namespace plumb
