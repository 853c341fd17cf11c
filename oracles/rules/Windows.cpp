#include "oracles/rules/Windows.h"

namespace plumb {

StridedWindow::StridedWindow(const OpCall &op, size_t next)
    : offsets(op.mixedIntegers("static_offsets", next)),
      sizes(op.mixedIntegers("static_sizes", next)),
      strides(op.mixedIntegers("static_strides", next)) {
  require(llvm::all_of(sizes, [](int64_t size) { return size >= 0; }), "a negative size");
}

Shape StridedWindow::position(Shape index) const {
  for (auto [i, offset, stride] : llvm::zip(index, offsets, strides))
    i = static_cast<int64_t>(std::clamp<Wide>(offset + Wide{i} * stride, INT64_MIN, INT64_MAX));
  return index;
}

SmallVector<size_t> StridedWindow::keptDimensions(const OpCall &op) const {
  Shape staticSizes = op.node.integers("static_sizes");
  ArrayRef<int64_t> wanted = op.resultType().shape;
  SmallVector<size_t> kept;
  for (size_t i = 0; i < sizes.size(); ++i)
    if (staticSizes[i] != 1 || (kept.size() < wanted.size() && wanted[kept.size()] == 1))
      kept.push_back(i);
  return kept;
}

Shape groupSizes(const OpCall &op) {
  Shape counts;
  for (const Attribute &group : *op.node.get<AttributeList>("reassociation"))
    counts.push_back(std::ssize(*group.as<AttributeList>()));
  return counts;
}

Shape grouped(const OpCall &op, ArrayRef<int64_t> sizes) {
  Shape products;
  for (size_t count : groupSizes(op)) {
    require(count <= sizes.size(), "groups of another rank than the value");
    products.push_back(elementCount(sizes.take_front(count)));
    sizes = sizes.drop_front(count);
  }
  return products;
}

} // namespace plumb
