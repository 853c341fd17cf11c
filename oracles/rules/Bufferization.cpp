// The `bufferization` dialect, by BufferizationOps.td.
#include "oracles/rules/BufferizationLifetimes.h"
#include "oracles/rules/TensorRules.h"
#include "program/Placement.h"

namespace plumb {
namespace {

SetTensor allocateTensor(const OpCall &op) {
  // Its operands are sizes, a tensor to copy, and a hint.
  Shape counts = op.node.integers("operandSegmentSizes");
  counts.resize(3);
  SetTensor tensor = counts[1] > 0 ? op[counts[0]]
                                   : SetTensor::filled(op.element(), op.declaredShape(0),
                                                       op.frame.uninitialised(op.element()));
  if (counts[2] > 0) {
    int64_t hint = op.integer(counts[0] + counts[1]);
    require(hint >= 1 && hint <= std::ssize(tensor.sets), "a size hint out of range");
  }
  return tensor;
}

bool readsLayouts(const OpCall &op) {
  const Symbols *symbols = op.frame.machine().symbols;
  bool found = false;
  auto search = [&](const Function &function) {
    op.frame.fuel().spendElements(std::ssize(function.types));
    walk(function.body, [&](const Node &node) {
      found |=
          node.name == "memref.extract_strided_metadata" || node.name == "memref.reinterpret_cast";
    });
  };
  search(symbols ? symbols->function : op.frame.code());
  if (symbols)
    llvm::for_each(symbols->callees, search);
  return found;
}

/// A memref of the result's type in a new buffer, with the contents of the first operand.
SetTensor copyInBuffer(const OpCall &op, Buffer::Origin origin) {
  const Type &type = op.resultType();
  const SetTensor &source = op[0];
  bool isOpen = llvm::is_contained(type.layout, kDynamicValue);
  if ((isOpen || !type.isRanked()) && !op.frame.machine().isLowered && readsLayouts(op))
    unsupported("a layout that is left open, and that the program may ask for");
  // A later cast to the plain layout is more likely than one to any other.
  Type placed = type;
  if (isOpen && llvm::all_of(type.layout, [](int64_t each) { return each == kDynamicValue; }))
    placed.layout.clear();
  std::optional<Placement> placement = placeArgument(placed, source.shape);
  if (!placement)
    unsupported("the layout of " + type.text());
  View view = op.memory().allocate(origin, type.element, placement->extent,
                                   AcceptableSet::poisoned(type.element, Poison::Maybe),
                                   type.lanes.value_or(std::vector<int64_t>()));
  std::tie(view.offset, view.strides) = std::tie(placement->offset, placement->strides);
  SetTensor memRef = memRefOf(type.element, source.shape, std::move(view));
  op.memory().write(memRef, op.memory().read(source));
  return memRef;
}

/// The tensor still owns "its future buffer", so the buffer is treated like a constant, which may
/// be neither written nor freed.
SetTensor toBuffer(const OpCall &op) {
  if (!op.frame.machine().isLowered && mayChangeBehindBuffer(op))
    unsupported("a tensor's buffer that may be reused while it is read as a memref");
  SetTensor memRef = copyInBuffer(op, Buffer::Origin::Global);
  memRef.view->buffer->isConstant = true;
  return memRef;
}

SetTensor toTensor(const OpCall &op) {
  if (mayChangeBehindTensor(op))
    unsupported("a buffer that may be written or freed while it is used as a tensor");
  SetTensor tensor = op.memory().read(op[0]);
  // Any op on the tensor may then work in place.
  if (op.node.attribute("writable"))
    op.memory().write(op[0],
                      SetTensor::filled(tensor.element, tensor.shape,
                                        AcceptableSet::poisoned(tensor.element, Poison::Maybe)));
  return tensor;
}

Results materialize(const OpCall &op) {
  require(op[0].shape == op[1].shape, "a source and a destination of different shapes");
  if (!op.node.results.empty())
    return {op[0]};
  op.memory().write(op[1], op[0]);
  return {};
}

/// "Mutating the source or result of the clone operation after the clone operation thus leads to
/// undefined behavior."
SetTensor clone(const OpCall &op) {
  Buffer &source = *viewOf(op[0]).buffer;
  SetTensor memRef = copyInBuffer(op, Buffer::Origin::Heap);
  // The deallocation passes insert clones as copies, whatever is stored later.
  if (!op.frame.machine().isLowered)
    source.isConstant = memRef.view->buffer->isConstant = true;
  return memRef;
}

Results deallocate(const OpCall &op) {
  // Its operands are memrefs, a condition for each, and the memrefs to retain.
  size_t count = (op.node.operands.size() - op.node.results.size()) / 2;
  auto bufferOf = [&](size_t operand) { return viewOf(op[operand]).buffer.get(); };
  llvm::SmallDenseSet<const Buffer *> owned;
  for (size_t i = 0; i < count; ++i)
    if (op.integer(count + i) != 0)
      owned.insert(bufferOf(i));
  Results ownership;
  for (size_t i = 2 * count; i < op.node.operands.size(); ++i) {
    bool isOwned = owned.contains(bufferOf(i));
    ownership.push_back(SetTensor::scalar(Element::I1, IntRange::truth(isOwned, !isOwned)));
  }
  for (size_t i = 2 * count; i < op.node.operands.size(); ++i)
    owned.erase(bufferOf(i));
  for (size_t i = 0; i < count; ++i)
    if (owned.erase(bufferOf(i)))
      op.memory().release(op[i]);
  return ownership;
}

} // namespace

void addBufferizationRules(RuleTable &table) {
  // Where a buffer lies does not change what it holds.
  table.add("bufferization.alloc_tensor", Knows{"operandSegmentSizes", "memory_space"},
            allocateTensor);
  table.add("bufferization.dealloc_tensor", [](const OpCall &op) {
    if (!endsAllocation(op))
      unsupported("a tensor that may be used again, or may have no buffer of its own");
  });
  table.add("bufferization.to_buffer", Knows{"read_only"}, toBuffer);
  const Knows access{"restrict", "writable"};
  table.add("bufferization.to_tensor", access, toTensor).with(Effect::Writes);
  table.add("bufferization.materialize_in_destination", access, materialize).with(Effect::Writes);
  table.add("bufferization.clone", clone);
  table.add("bufferization.dealloc", Knows{"operandSegmentSizes"}, deallocate).with(Effect::Writes);
}

} // namespace plumb
