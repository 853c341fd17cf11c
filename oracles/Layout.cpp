#include "oracles/Layout.h"

#include "oracles/Refusal.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"

#include <unsupported/Eigen/CXX11/Tensor>

namespace plumb {
namespace {

// Eigen fixes a tensor's rank at compile time, so every value is given the
// greatest rank, with trailing dimensions of size 1.
using Dimensions = Eigen::DSizes<Eigen::Index, kMaxRank>;
using Grid = Eigen::Tensor<AcceptableSet, kMaxRank, Eigen::RowMajor>;
using Column = Eigen::Array<AcceptableSet, Eigen::Dynamic, 1>;

Dimensions extended(ArrayRef<int64_t> values, int64_t fill) {
  if (values.size() > kMaxRank)
    unsupported("a rank above " + std::to_string(kMaxRank));
  Dimensions dimensions;
  for (size_t i = 0; i < kMaxRank; ++i)
    dimensions[i] = i < values.size() ? values[i] : fill;
  return dimensions;
}

Eigen::TensorMap<const Grid> gridOf(const SetTensor &x) {
  return {x.sets.data(), extended(x.shape, 1)};
}
Eigen::Map<const Column> columnOf(const SetTensor &x) {
  return {x.sets.data(), std::ssize(x.sets)};
}

/// Element by element: Eigen's block evaluation would cost more to set up than
/// these small tensors take to copy.
template <typename Expression>
SetTensor evaluated(Element element, ArrayRef<int64_t> shape, const Expression &expression) {
  SetTensor result = SetTensor::filled(element, shape, {});
  if (result.sets.empty())
    return result;
  Eigen::DefaultDevice device;
  Eigen::TensorEvaluator<const Expression, Eigen::DefaultDevice> evaluator(expression, device);
  for (Eigen::Index i = 0; i < std::ssize(result.sets); ++i)
    result.sets[i] = evaluator.coeff(i);
  return result;
}

template <typename Expression>
SetTensor fromColumn(Element element, ArrayRef<int64_t> shape, const Expression &expression) {
  SetTensor result = SetTensor::filled(element, shape, {});
  Eigen::Map<Column>(result.sets.data(), std::ssize(result.sets)) = expression;
  return result;
}

void requireAxis(const SetTensor &x, int64_t axis) {
  require(axis >= 0 && axis < x.rank(), "an axis out of range");
}

Shape commonShape(ArrayRef<int64_t> a, ArrayRef<int64_t> b) {
  if (a.empty() || b.empty())
    return Shape(a.empty() ? b : a);
  require(a.size() == b.size(), "operands of different ranks");
  Shape shape;
  for (auto [x, y] : llvm::zip(a, b))
    shape.push_back(x == 1 ? y : x);
  return shape;
}

} // namespace

SetTensor tiled(const SetTensor &x, ArrayRef<int64_t> multiples) {
  require(multiples.size() == x.shape.size(), "multiples of the wrong rank");
  Shape shape;
  for (auto [size, multiple] : llvm::zip(x.shape, multiples))
    shape.push_back(elementCount({size, multiple}));
  return evaluated(x.element, shape, gridOf(x).broadcast(extended(multiples, 1)));
}

SetTensor broadcast(SetTensor x, ArrayRef<int64_t> shape) {
  require(x.shape.size() <= shape.size(), "shapes that do not broadcast");
  x.shape.insert(x.shape.begin(), shape.size() - x.shape.size(), 1);
  if (x.shape == shape)
    return x;
  if (x.sets.size() == 1)
    return SetTensor::filled(x.element, shape, x.sets.front());
  Shape multiples;
  for (auto [from, to] : llvm::zip(x.shape, shape)) {
    require(from == to || from == 1, "shapes that do not broadcast");
    multiples.push_back(from == to ? 1 : to);
  }
  return tiled(x, multiples);
}

SetTensor transposed(const SetTensor &x, ArrayRef<int64_t> permutation) {
  require(permutation.size() == x.shape.size(), "a permutation of the wrong rank");
  Shape shape;
  for (int64_t from : permutation) {
    requireAxis(x, from);
    shape.push_back(x.shape[from]);
  }
  Shape order(permutation);
  while (order.size() < kMaxRank)
    order.push_back(std::ssize(order));
  return evaluated(x.element, shape, gridOf(x).shuffle(extended(order, 0)));
}

SetTensor reversed(const SetTensor &x, int64_t axis) {
  requireAxis(x, axis);
  Eigen::TensorMap<const Grid> grid = gridOf(x);
  Eigen::array<bool, kMaxRank> flipped{};
  flipped[axis] = true;
  return evaluated(x.element, x.shape, grid.reverse(flipped));
}

SetTensor reshaped(SetTensor x, ArrayRef<int64_t> shape) {
  require(llvm::all_of(shape, [](int64_t size) { return size >= 0; }), "a negative size");
  requireEqual(elementCount(shape), std::ssize(x.sets), "a reshape to another number of elements");
  x.shape = Shape(shape);
  return x;
}

SetTensor sliced(const SetTensor &x, ArrayRef<int64_t> start, ArrayRef<int64_t> sizes) {
  require(start.size() == x.shape.size() && sizes.size() == x.shape.size(),
          "a slice of the wrong rank");
  for (auto [from, size, limit] : llvm::zip(start, sizes, x.shape))
    require(from >= 0 && size <= limit - from, "a slice out of bounds");
  return evaluated(x.element, sizes, gridOf(x).slice(extended(start, 0), extended(sizes, 1)));
}

SetTensor padded(const SetTensor &x, ArrayRef<int64_t> before, ArrayRef<int64_t> after,
                 const AcceptableSet &fill) {
  require(before.size() == x.shape.size() && after.size() == x.shape.size(),
          "padding of the wrong rank");
  Eigen::TensorMap<const Grid> grid = gridOf(x);
  Eigen::array<std::pair<Eigen::Index, Eigen::Index>, kMaxRank> padding{};
  Shape shape = x.shape;
  for (size_t i = 0; i < shape.size(); ++i) {
    require(before[i] >= 0 && after[i] >= 0, "negative padding");
    padding[i] = {before[i], after[i]};
    shape[i] += std::min(before[i], kMaxElements) + std::min(after[i], kMaxElements);
  }
  return evaluated(x.element, shape, grid.pad(padding, fill));
}

SetTensor concatenated(ArrayRef<SetTensor> parts, int64_t axis) {
  SetTensor whole = parts.front();
  requireAxis(whole, axis);
  for (const SetTensor &part : parts.drop_front()) {
    require(part.rank() == whole.rank(), "operands of different ranks");
    Shape shape = whole.shape;
    shape[axis] = part.shape[axis];
    requireEqual(shape, part.shape, "parts whose other sizes differ");
    shape[axis] += whole.shape[axis];
    whole = evaluated(whole.element, shape, gridOf(whole).concatenate(gridOf(part), axis));
  }
  return whole;
}

SetTensor mapSets(const SetTensor &x, Element result, UnaryFunction function) {
  return fromColumn(result, x.shape, columnOf(x).unaryExpr([&](const AcceptableSet &set) {
    return (set.mayBePoison() ? AcceptableSet::poisoned(result, set.poison()) : function(set))
        .from(set);
  }));
}

SetTensor mapSets(const SetTensor &a, const SetTensor &b, Element result, BinaryFunction function) {
  if (a.shape != b.shape) {
    Shape shape = commonShape(a.shape, b.shape);
    return mapSets(broadcast(a, shape), broadcast(b, shape), result, function);
  }
  return fromColumn(
      result, a.shape,
      columnOf(a).binaryExpr(columnOf(b), [&](const AcceptableSet &x, const AcceptableSet &y) {
        return (x.mayBePoison() || y.mayBePoison() ? AcceptableSet::poisoned(result, poisonOf(x, y))
                                                   : function(x, y))
            .from(x)
            .from(y);
      }));
}

SetTensor selected(const SetTensor &condition, const SetTensor &onTrue, const SetTensor &onFalse) {
  Shape shape = commonShape(condition.shape, commonShape(onTrue.shape, onFalse.shape));
  SetTensor result = broadcast(onTrue, shape);
  SetTensor conditions = broadcast(condition, shape);
  SetTensor others = broadcast(onFalse, shape);
  for (auto [set, truth, other] : llvm::zip(result.sets, conditions.sets, others.sets))
    if (truth.mayBePoison())
      set = AcceptableSet::poisoned(result.element, truth.poison());
    else if (truth.ints().mayBeFalse())
      set = truth.ints().mayBeTrue() ? set.joined(other) : other;
  return result;
}

SetTensor reduceRows(const SetTensor &x, int64_t axis, Element result, RowFunction reduce) {
  requireAxis(x, axis);
  Shape order = llvm::to_vector<6>(llvm::seq(x.rank()));
  std::rotate(order.begin() + axis, order.begin() + axis + 1, order.end());
  SetTensor moved = axis + 1 == x.rank() ? SetTensor() : transposed(x, order);
  ArrayRef<AcceptableSet> rows = axis + 1 == x.rank() ? x.sets : moved.sets;

  Shape shape = x.shape;
  size_t length = std::exchange(shape[axis], 1);
  SetTensor reduced = SetTensor::filled(result, shape, {});
  for (size_t i = 0; i < reduced.sets.size(); ++i)
    reduced.sets[i] = reduce(rows.slice(i * length, length));
  return reduced;
}

} // namespace plumb
