// The loads, stores, gathers and scatters of `vector`, and `vector.type_cast`.
#include "oracles/rules/Vector.h"

#include <set>

namespace plumb {
namespace {

/// Whether a lane that is masked off leaves a gap in memory.
enum class Packing : uint8_t { Spread, Compressed };

/// Any buffer is aligned for its scalars, and some promise more. A pass may know still more.
VectorBase alignedBase(const OpCall &op, size_t operand, Element element) {
  VectorBase base(op, operand, element);
  int64_t alignment = op.node.integer("alignment");
  if (alignment <= byteWidth(element) || op.frame.machine().isLowered)
    return base;
  const View *view = op[operand].view.get();
  // Each lane of a gather or a scatter has an address of its own.
  if (!view || view->buffer->alignment < alignment || view->base != 0 ||
      op.node.name == "vector.gather" || op.node.name == "vector.scatter")
    unsupported("an alignment that its buffer does not promise");
  require(positionOf(op[operand], base.start()) * byteWidth(element) % alignment == 0,
          "an address that lacks its alignment");
  return base;
}

/// The operand at `position` among those after the indices of the base, which is operand 0.
const SetTensor &afterIndices(const OpCall &op, size_t position) {
  size_t operand = 1 + op[0].shape.size() + position;
  require(operand < op.node.operands.size(), "an index of the wrong rank");
  return op[operand];
}

/// Visits each enabled lane with its index in the base, and its place in that element. A vector's
/// dimensions are the last of its base, unless it is one element.
void forEachAccess(const VectorBase &base, ArrayRef<int64_t> shape, const SetTensor *mask,
                   Packing packing,
                   llvm::function_ref<void(const Shape &, const Shape &, int64_t)> visit) {
  bool isOneElement = !base.lanes().empty();
  if (isOneElement ? shape != base.lanes()
                   : elementCount(shape.take_back(base.shape().size())) != elementCount(shape))
    unsupported("a vector that does not fit the rank or the elements of its base");
  int64_t enabledInRow = 0;
  int64_t next = 0;
  forEachLane(shape, [&](const Shape &lane) {
    if (!lane.empty() && lane.back() == 0)
      enabledInRow = 0;
    int64_t offset = next++;
    if (!isEnabled(mask, lane))
      return;
    Shape distances = isOneElement ? Shape() : lane;
    if (packing == Packing::Compressed && !distances.empty())
      distances.back() = enabledInRow++;
    Shape index = base.start();
    for (auto [i, distance] : llvm::zip(llvm::reverse(index), llvm::reverse(distances)))
      VectorBase::step(i, distance);
    visit(lane, index, isOneElement ? offset : 0);
  });
}

/// Replaces the enabled lanes of `result`.
SetTensor load(const OpCall &op, SetTensor result, const SetTensor *mask, Packing packing) {
  VectorBase base = alignedBase(op, 0, result.element);
  forEachAccess(base, result.shape, mask, packing,
                [&](const Shape &lane, const Shape &index, int64_t inElement) {
                  result.at(lane) = base.load(index, inElement);
                });
  return result;
}

void store(const OpCall &op, size_t baseOperand, const SetTensor &value, const SetTensor *mask,
           Packing packing) {
  VectorBase base = alignedBase(op, baseOperand, value.element);
  op.frame.fuel().spendElements(std::ssize(value.sets));
  forEachAccess(base, value.shape, mask, packing,
                [&](const Shape &lane, const Shape &index, int64_t inElement) {
                  base.store(index, value.at(lane), inElement);
                });
}

/// For a gather or a scatter: only the last index varies.
Shape indexOfLane(const OpCall &op, const VectorBase &base, ArrayRef<int64_t> lane) {
  const SetTensor &indices = afterIndices(op, 0);
  int64_t distance = SetTensor::scalar(indices.element, indices.at(lane)).exactInts().front();
  if (distance < 0 && indices.element.kind == Element::Kind::Unsigned)
    unsupported("an unsigned index whose highest bit is set");
  if (!base.lanes().empty() || (base.shape().empty() && distance != 0))
    unsupported("a vector of indices into " + op.operandType(0).text());
  Shape index = base.start();
  if (!index.empty())
    VectorBase::step(index.back(), distance);
  return index;
}

Results scatter(const OpCall &op) {
  const SetTensor &value = afterIndices(op, 2);
  VectorBase base = alignedBase(op, 0, value.element);
  op.frame.fuel().spendElements(std::ssize(value.sets));
  std::set<Shape> written;
  forEachLane(value.shape, [&](const Shape &lane) {
    if (!isEnabled(&afterIndices(op, 1), lane))
      return;
    Shape index = indexOfLane(op, base, lane);
    require(written.insert(index).second, "two lanes with the same index");
    base.store(index, value.at(lane));
  });
  return std::move(base).written();
}

/// The same scalars in the same order, with another split into elements and lanes.
SetTensor typeCast(const OpCall &op) {
  const Type &type = op.resultType();
  View view = viewOf(op[0]);
  Shape lanes(ArrayRef<int64_t>(type.lanes.value_or(std::vector<int64_t>())));
  // A memref gives each scalar whole bytes, and a vector does not.
  bool repacks = lanes.empty() != view.lanes.empty() && !fillsItsBytes(type.element);
  if (repacks || view.offset != 0 || type.element != op[0].element || !type.isStatic())
    unsupported("a cast of " + op.operandType(0).text() + " to " + type.text());
  view.lanes = std::move(lanes);
  view.strides = stridesOf(type.shape);
  return memRefOf(type.element, type.shape, std::move(view));
}

} // namespace

Results vectorGather(const OpCall &op, Masking masking) {
  VectorBase base = alignedBase(op, 0, op.element());
  return {tabulate(op.element(), op.resultType().shape, [&](const Shape &lane) {
    // Without a passthru, the op's documentation gives a masked-off lane no value. The stock
    // lowering gives zero.
    if (!isEnabled(masking.mask, lane))
      return masking.passthru ? masking.passthru->at(lane) : AcceptableSet::anything(op.element());
    return isEnabled(&afterIndices(op, 1), lane) ? base.load(indexOfLane(op, base, lane))
                                                 : afterIndices(op, 2).at(lane);
  })};
}

void addVectorAccessRules(RuleTable &table) {
  const Knows plain{"alignment", "nontemporal"};
  table.add("vector.load", plain, [](const OpCall &op) {
    return load(op, SetTensor::filled(op.element(), op.resultType().shape, {}), nullptr,
                Packing::Spread);
  });
  table
      .add("vector.store", plain,
           [](const OpCall &op) { store(op, 1, op[0], nullptr, Packing::Spread); })
      .with(Effect::Writes);

  const Knows aligned{"alignment"};
  auto addMasked = [&](StringRef loadName, StringRef storeName, Packing packing) {
    table.add(loadName, aligned, [packing](const OpCall &op) {
      return load(op, afterIndices(op, 1), &afterIndices(op, 0), packing);
    });
    table
        .add(storeName, aligned,
             [packing](const OpCall &op) {
               store(op, 0, afterIndices(op, 1), &afterIndices(op, 0), packing);
             })
        .with(Effect::Writes);
  };
  addMasked("vector.maskedload", "vector.maskedstore", Packing::Spread);
  addMasked("vector.expandload", "vector.compressstore", Packing::Compressed);
  table.add("vector.gather", aligned, unmasked(vectorGather));
  table.add("vector.scatter", aligned, scatter).with(Effect::Writes);
  table.add("vector.type_cast", typeCast);
}

} // namespace plumb
