#include "oracles/rules/LinalgOperand.h"

#include "llvm/ADT/STLExtras.h"

namespace plumb {
namespace {

/// Far past any buffer, and small enough that no sum of positions overflows.
constexpr int64_t kFarthest = int64_t{1} << 40;

/// The least and the greatest position of a memref's elements.
WideRange spanOf(const SetTensor &memRef) {
  WideRange span{memRef.view->offset, memRef.view->offset};
  for (auto [size, stride] : llvm::zip(memRef.shape, memRef.view->strides))
    (stride < 0 ? span.lo : span.hi) +=
        std::clamp<Wide>(Wide{size - 1} * stride, INT64_MIN, INT64_MAX);
  return span;
}

bool countsAlike(const SetTensor &a, const SetTensor &b) {
  return a.element == b.element && a.view->base == b.view->base && a.view->lanes == b.view->lanes;
}

bool shareBuffer(const SetTensor &a, const SetTensor &b) {
  return a.view && b.view && a.view->buffer == b.view->buffer;
}

} // namespace

bool mayOverlap(const SetTensor &a, const SetTensor &b) {
  return shareBuffer(a, b) &&
         (!countsAlike(a, b) || (spanOf(a).lo <= spanOf(b).hi && spanOf(b).lo <= spanOf(a).hi));
}

bool overlapsItself(const SetTensor &value) {
  if (!value.view || elementCount(value.shape) == 0)
    return false;
  SmallVector<std::pair<Wide, int64_t>, 6> dimensions;
  for (auto [size, stride] : llvm::zip(value.shape, value.view->strides))
    if (size > 1)
      dimensions.emplace_back(stride < 0 ? -Wide{stride} : stride, size);
  llvm::sort(dimensions);
  Wide reach = 0;
  for (auto [stride, size] : dimensions) {
    if (stride <= reach)
      return true;
    reach += stride * (size - 1);
  }
  return false;
}

bool isSameView(const SetTensor &a, const SetTensor &b) {
  return shareBuffer(a, b) && countsAlike(a, b) && a.shape == b.shape &&
         a.view->offset == b.view->offset && a.view->strides == b.view->strides;
}

IndexedOperand::IndexedOperand(const OpCall &op, size_t number, const IndexMap &map,
                               ArrayRef<int64_t> extents)
    : op(op), number(number), steps(extents.size(), 0) {
  if (isInvariant())
    return;
  const SetTensor &operand = op[number];
  require(map.results.size() == operand.shape.size() && map.symbols == 0,
          "an operand of the wrong rank");
  for (auto [expression, size] : llvm::zip(map.results, operand.shape))
    require(!expression.isDim() || extents[expression.value] == size,
            "operands that disagree on a loop's size");
  bool isMemRef = op.operandType(number).isMemRef();
  Shape strides = isMemRef ? viewOf(operand).strides : stridesOf(operand.shape);
  if (elementCount(extents) == 0)
    return;
  require(elementCount(operand.shape) > 0, "an index out of bounds");
  int64_t width = elementCount(lanes());
  if (isMemRef) {
    WideRange span = spanOf(operand);
    if (width == 0 || span.lo < -kFarthest / width || span.hi > kFarthest / width)
      unsupported("a view that reaches far outside its buffer");
    origin = operand.view->offset * width;
  }
  for (auto [expression, size, stride] : llvm::zip(map.results, operand.shape, strides)) {
    int64_t step = size > 1 ? stride * width : 0;
    if (expression.isDim())
      steps[expression.value] += step;
    else
      subscripts.push_back({&expression, size, step});
  }
}

ArrayRef<int64_t> IndexedOperand::lanes() const {
  return value().view ? ArrayRef<int64_t>(value().view->lanes) : ArrayRef<int64_t>();
}

int64_t IndexedOperand::positionAt(ArrayRef<int64_t> point) const {
  int64_t position = origin;
  for (size_t loop = 0; loop < point.size(); ++loop)
    position += point[loop] * steps[loop];
  for (const Subscript &subscript : subscripts) {
    int64_t index = subscript.expression->evaluate(point).value_or(-1);
    require(index >= 0 && index < subscript.size, "an index out of bounds");
    position += index * subscript.stride;
  }
  return position;
}

} // namespace plumb
