// `vector.transfer_read` and `vector.transfer_write`, on tensors and memrefs.
#include "oracles/rules/Vector.h"

namespace plumb {
namespace {

/// Which element of its base each lane of a transfer op belongs to.
class Transfer {
public:
  /// The op's own mask is operand `maskOperand`, if it has that many.
  Transfer(const OpCall &op, const VectorBase &base, ArrayRef<int64_t> shape, size_t maskOperand)
      : base(base), ownMask(maskOperand < op.node.operands.size() ? &op[maskOperand] : nullptr),
        inBounds(op.node.integers("in_bounds")), vectorDimensions(base.shape().size()) {
    const auto *map = op.node.get<IndexMap>("permutation_map");
    if (shape.size() < base.lanes().size() || shape.take_back(base.lanes().size()) != base.lanes())
      unsupported("a vector that does not end in the shape of its base's elements");
    size_t rank = shape.size() - base.lanes().size();
    require(map && map->results.size() == rank && inBounds.size() == rank,
            "a map of another rank than the vector");
    for (auto [i, result] : llvm::enumerate(map->results))
      if (result.isDim() && result.value < std::ssize(vectorDimensions))
        vectorDimensions[result.value] = i;
    for (auto [dimension, start, size] : llvm::zip(vectorDimensions, base.start(), base.shape())) {
      // `force-32bit-vector-indices`, which is on by default, lets the lowering assume this.
      require(llvm::isInt<32>(start) || op.frame.machine().isLowered, "an index beyond 32 bits");
      // Unrolling a masked transfer leaves such an index, under a mask that is all false.
      if (!dimension && !op.frame.machine().isLowered)
        requireInBounds(start, size,
                        "an index out of bounds, in a dimension that the vector lacks");
    }
  }

  /// A mask has the base's order of dimensions, without the broadcast ones.
  bool isEnabledBy(const SetTensor *mask, ArrayRef<int64_t> lane) const {
    if (!mask)
      return true;
    Shape index;
    for (std::optional<size_t> dimension : vectorDimensions)
      if (dimension)
        index.push_back(lane[*dimension]);
    return isEnabled(mask, index.empty() ? Shape(mask->shape.size(), 0) : index);
  }

  /// Nothing for a lane that the op's own mask turns off, or that may lie past the end and does.
  std::optional<Shape> indexOf(ArrayRef<int64_t> lane) const {
    Shape index = base.start();
    for (auto [dimension, i, size] : llvm::zip(vectorDimensions, index, base.shape())) {
      if (!dimension)
        continue;
      VectorBase::step(i, lane[*dimension]);
      if (i >= size && inBounds[*dimension] == 0)
        return std::nullopt;
    }
    return isEnabledBy(ownMask, lane) ? std::optional(index) : std::nullopt;
  }

private:
  const VectorBase &base;
  const SetTensor *ownMask;
  Shape inBounds;
  /// For each dimension of the base, the vector's dimension that runs along it.
  SmallVector<std::optional<size_t>> vectorDimensions;
};

} // namespace

Results vectorTransferRead(const OpCall &op, Masking masking) {
  VectorBase base(op, 0, op.element());
  size_t paddingOperand = 1 + base.shape().size();
  Transfer transfer(op, base, op.resultType().shape, paddingOperand + 1);
  int64_t width = elementCount(base.lanes());
  require(paddingOperand < op.node.operands.size() && std::ssize(op[paddingOperand].sets) == width,
          "padding of another size than an element");
  int64_t next = 0;
  return {tabulate(op.element(), op.resultType().shape, [&](const Shape &lane) {
    int64_t inElement = next++ % width;
    const AcceptableSet &padding = op[paddingOperand].sets[inElement];
    if (!transfer.isEnabledBy(masking.mask, lane))
      return masking.passthru ? masking.passthru->at(lane) : padding;
    std::optional<Shape> index = transfer.indexOf(lane);
    return index ? base.load(*index, inElement) : padding;
  })};
}

Results vectorTransferWrite(const OpCall &op, Masking masking) {
  const SetTensor &value = op[0];
  VectorBase base(op, 1, value.element);
  Transfer transfer(op, base, value.shape, 2 + base.shape().size());
  op.frame.fuel().spendElements(std::ssize(value.sets));
  int64_t width = elementCount(base.lanes());
  int64_t next = 0;
  forEachLane(value.shape, [&](const Shape &lane) {
    int64_t offset = next++;
    if (!transfer.isEnabledBy(masking.mask, lane))
      return;
    if (std::optional<Shape> index = transfer.indexOf(lane))
      base.store(*index, value.sets[offset], offset % width);
  });
  return std::move(base).written();
}

void addVectorTransferRules(RuleTable &table) {
  const Knows transfer{"in_bounds", "permutation_map", "operandSegmentSizes"};
  table.add("vector.transfer_read", transfer, unmasked(vectorTransferRead));
  table.add("vector.transfer_write", transfer, unmasked(vectorTransferWrite)).with(Effect::Writes);
}

} // namespace plumb
