#include "oracles/rules/Vector.h"

namespace plumb {

VectorBase::VectorBase(const OpCall &op, size_t operand, Element element)
    : op(op), base(op[operand]), first(op.integers(operand + 1, base.shape.size())) {
  if (base.element != element || op.operandType(operand).isOpaque())
    unsupported("lanes of " + nameOf(element).str() + " in " + op.operandType(operand).text());
  require(first.size() == base.shape.size(), "an index of the wrong rank");
}

ArrayRef<int64_t> VectorBase::lanes() const {
  return base.view ? ArrayRef(viewOf(base).lanes) : ArrayRef<int64_t>();
}

void VectorBase::step(int64_t &index, int64_t distance) {
  index = static_cast<int64_t>(std::clamp<Wide>(Wide{index} + distance, INT64_MIN, INT64_MAX));
}

int64_t VectorBase::positionAt(ArrayRef<int64_t> index) const {
  if (!op.frame.machine().isLowered || index.empty())
    return base.view ? positionOf(base, index) : static_cast<int64_t>(base.offsetOf(index));
  // Passes treat the last index as an address: they run on into the next row when they vectorize
  // `tensor.extract`, or fold a view into an access.
  Shape row(index);
  Wide distance = std::exchange(row.back(), 0);
  Wide position =
      base.view ? positionOf(base, row) + std::clamp<Wide>(distance * viewOf(base).strides.back(),
                                                           INT32_MIN, INT32_MAX) *
                                              elementCount(lanes())
                : base.offsetOf(row) + distance;
  require(base.view || (position >= 0 && position < std::ssize(base.sets)),
          "an index out of bounds");
  return static_cast<int64_t>(position);
}

AcceptableSet VectorBase::load(ArrayRef<int64_t> index, int64_t lane) const {
  int64_t position = positionAt(index) + lane;
  return base.view ? op.memory().load(base, position) : base.sets[position];
}

void VectorBase::store(ArrayRef<int64_t> index, const AcceptableSet &set, int64_t lane) {
  int64_t position = positionAt(index) + lane;
  if (base.view) {
    op.memory().store(base, position, set);
    return;
  }
  if (!updated)
    updated = base;
  updated->sets[position] = set;
}

Results VectorBase::written() && {
  if (base.view)
    return {};
  return {updated ? std::move(*updated) : SetTensor(base)};
}

} // namespace plumb
