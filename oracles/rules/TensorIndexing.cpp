// The ops of `tensor` that compute where each element lies, or compute it from where it lies.
#include "oracles/Layout.h"
#include "oracles/rules/TensorRules.h"

namespace plumb {
namespace {

/// TensorOps.td: "There is no defined ordering to the invocations of the body."
AcceptableSet yieldedAt(const OpCall &op, ArrayRef<int64_t> index, Memory::ParallelLoop &turns) {
  Results arguments;
  for (int64_t coordinate : index)
    arguments.push_back(SetTensor::index(coordinate));
  turns.nextTurn();
  return op.frame.run(op.node.regions.front(), std::move(arguments)).front().sets.front();
}

SetTensor generate(const OpCall &op) {
  Memory::ParallelLoop turns(op.memory());
  return tabulate(op.element(), op.declaredShape(0),
                  [&](const Shape &index) { return yieldedAt(op, index, turns); });
}

/// The region gives "the value of the view at the given position", so its arguments count from the
/// start of the result.
SetTensor pad(const OpCall &op) {
  const Block &body = op.node.regions.front();
  if (hasEffects(op.frame.code(), op.node))
    unsupported("padding with an effect, which may happen any number of times");
  size_t next = 1;
  Shape before = op.mixedIntegers("static_low", next);
  Shape after = op.mixedIntegers("static_high", next);
  if (llvm::none_of(body.arguments, [&](ValueId index) { return countUses(body, index) > 0; })) {
    AcceptableSet fill = op.frame.run(body, {}).front().sets.front();
    return padded(op[0], before, after, fill);
  }
  SetTensor result = padded(op[0], before, after, {});
  Memory::ParallelLoop turns(op.memory());
  Shape index(result.shape.size(), 0);
  for (AcceptableSet &set : result.sets) {
    bool isInside = true;
    for (auto [i, low, size] : llvm::zip(index, before, op[0].shape))
      isInside &= i >= low && i - low < size;
    if (!isInside)
      set = yieldedAt(op, index, turns);
    advance(index, result.shape);
  }
  return result;
}

/// The slices of `whole` that the rows of a tensor of indices select.
class Slices {
public:
  Slices(const OpCall &op, const SetTensor &whole, const SetTensor &indices, StringRef attribute)
      : whole(whole), dimensions(op.node.integers(attribute)), coordinates(indices.exactInts()),
        leading(indices.shape), sizes(whole.shape) {
    require(!dimensions.empty() && !leading.empty() &&
                leading.pop_back_val() == std::ssize(dimensions),
            "another number of coordinates than of dimensions");
    op.frame.fuel().spendElements(std::ssize(coordinates));
    for (auto [i, dimension] : llvm::enumerate(dimensions)) {
      require(dimension >= 0 && dimension < whole.rank(), "a dimension out of range");
      for (size_t at = i; at < coordinates.size(); at += dimensions.size())
        require(coordinates[at] >= 0 && coordinates[at] < whole.shape[dimension],
                "an index out of bounds");
      sizes[dimension] = 1;
    }
    if (op.node.attribute("unique"))
      requireUnique();
  }

  /// The shape of all the slices together. The selected dimensions are dropped, unless keeping them
  /// gives the rank `rank`.
  Shape shapeOfRank(size_t rank) const {
    Shape shape = leading;
    for (auto [dimension, size] : llvm::enumerate(sizes))
      if (rank == leading.size() + sizes.size() ||
          !llvm::is_contained(dimensions, static_cast<int64_t>(dimension)))
        shape.push_back(size);
    return shape;
  }

  /// Where in `whole` the element lies that comes at `offset` in all the slices together.
  size_t sourceOf(int64_t offset) const {
    int64_t length = elementCount(sizes);
    Shape index = indexAt(offset % length, sizes);
    for (auto [dimension, coordinate] : llvm::zip(dimensions, row(offset / length)))
      index[dimension] = coordinate;
    return whole.offsetOf(index);
  }

private:
  ArrayRef<int64_t> row(size_t number) const {
    return ArrayRef(coordinates).slice(number * dimensions.size(), dimensions.size());
  }

  void requireUnique() const {
    llvm::DenseSet<ArrayRef<int64_t>> seen;
    for (size_t i = 0; i < coordinates.size() / dimensions.size(); ++i)
      require(seen.insert(row(i)).second, "coordinates that are not unique");
  }

  const SetTensor &whole;
  Shape dimensions, coordinates;
  /// The shape of the indices without their coordinates, and that of one slice.
  Shape leading, sizes;
};

SetTensor gather(const OpCall &op) {
  Slices slices(op, op[0], op[1], "gather_dims");
  int64_t next = 0;
  return tabulate(op.element(), slices.shapeOfRank(op.resultType().shape.size()),
                  [&](const Shape &) { return op[0].sets[slices.sourceOf(next++)]; });
}

SetTensor scatter(const OpCall &op) {
  Slices slices(op, op[1], op[2], "scatter_dims");
  require(slices.shapeOfRank(op[0].shape.size()) == op[0].shape,
          "a source of another shape than the slices");
  SetTensor result = op[1];
  int64_t next = 0;
  for (const AcceptableSet &set : op[0].sets)
    result.sets[slices.sourceOf(next++)] = set;
  return result;
}

} // namespace

void addTensorIndexingRules(RuleTable &table) {
  table.add("tensor.generate", generate);
  // `nofold` only asks for a new tensor.
  table.add("tensor.pad", Knows{"static_low", "static_high", "operandSegmentSizes", "nofold"}, pad);
  table.addTerminator("tensor.yield");
  table.add("tensor.gather", Knows{"gather_dims", "unique"}, gather);
  table.add("tensor.scatter", Knows{"scatter_dims", "unique"}, scatter);
}

} // namespace plumb
