// The ops of `memref` that make, free, read and write buffers.
#include "oracles/Reductions.h"
#include "oracles/rules/Regions.h"
#include "program/Placement.h"

namespace plumb {
namespace {

SetTensor allocate(const OpCall &op, const Type &type, ArrayRef<int64_t> shape,
                   Buffer::Origin origin) {
  require(llvm::all_of(shape, [](int64_t size) { return size >= 0; }), "a negative size");
  std::optional<Placement> placement = placeArgument(type, shape);
  if (!placement || llvm::is_contained(type.layout, kDynamicValue))
    unsupported("an allocation of " + type.text());
  View view = op.memory().allocate(origin, type.element, placement->extent,
                                   op.frame.uninitialised(type.element),
                                   type.lanes.value_or(std::vector<int64_t>()));
  view.buffer->alignment = std::max<int64_t>(op.node.integer("alignment"), 1);
  std::tie(view.offset, view.strides) = std::tie(placement->offset, placement->strides);
  return memRefOf(type.element, shape, std::move(view));
}

SetTensor allocateOnStack(const OpCall &op) {
  SetTensor memRef = allocate(op, op.resultType(), op.declaredShape(0), Buffer::Origin::Stack);
  if (!op.frame.allocationScope)
    op.frame.allocationScope = std::make_shared<bool>();
  memRef.view->buffer->scope = op.frame.allocationScope;
  return memRef;
}

SetTensor reallocate(const OpCall &op) {
  SetTensor memRef = allocate(op, op.resultType(), op.declaredShape(1), Buffer::Origin::Heap);
  for (int64_t i = 0; i < std::min(memRef.shape.front(), op[0].shape.front()); ++i)
    op.memory().storeElement(memRef, i, op.memory().loadElement(op[0], i));
  op.memory().release(op[0]);
  return memRef;
}

SetTensor global(const OpCall &op) {
  Machine &machine = op.frame.machine();
  std::string name = op.node.symbol("name");
  if (auto found = machine.globals.find(name); found != machine.globals.end())
    return found->second;
  ArrayRef<Global> globals =
      machine.symbols ? ArrayRef(machine.symbols->globals) : ArrayRef<Global>();
  const Global *defined =
      llvm::find_if(globals, [&](const Global &each) { return each.name() == name; });
  Node fields{.attributes = defined == globals.end() ? Attributes() : defined->attributes};
  const Attribute *initial = fields.attribute("initial_value");
  if (!initial || (!initial->as<Dense>() && *initial != Attribute::unit()))
    unsupported("@" + name + ", whose value is outside the module, elided or too large");
  SetTensor memRef = allocate(op, defined->type, defined->type.shape, Buffer::Origin::Global);
  Buffer &buffer = *memRef.view->buffer;
  if (const auto *dense = initial->as<Dense>()) {
    SetTensor contents = SetTensor::of(dense->tensor);
    if (contents.sets.size() != buffer.cells.size())
      unsupported("a global of type " + defined->type.text());
    llvm::copy(contents.sets, buffer.cells.begin());
  }
  buffer.alignment = std::max<int64_t>(fields.integer("alignment"), 1);
  buffer.isConstant = fields.attribute("constant") != nullptr;
  return machine.globals[name] = memRef;
}

void copy(const OpCall &op) {
  SetTensor contents = op.memory().read(op[0]);
  op.memory().write(op[1], contents);
  // A lowering may go element by element, or call `memcpy`.
  require(viewOf(op[0]).buffer != viewOf(op[1]).buffer || peek(op[0]).sets == contents.sets,
          "a source and a target that overlap");
}

/// Gives the old value.
SetTensor update(const OpCall &op, const SetTensor &memRef, ArrayRef<int64_t> index, bool commutes,
                 llvm::function_ref<SetTensor(const SetTensor &)> newValue) {
  if (op.memory().isInParallelLoop() &&
      (!commutes || countUses(op.frame.code().body, op.node.results.front()) > 0))
    unsupported("an atomic update in a parallel loop, whose outcome depends on the order");
  llvm::SaveAndRestore atomic(op.memory().atomicKind,
                              std::optional(commutes ? op.node.integer("kind") : 0));
  SetTensor old = op.memory().loadElement(memRef, index);
  op.memory().storeElement(memRef, index, newValue(old));
  return old;
}

SetTensor atomicUpdate(const OpCall &op) {
  std::optional<Combiner> combiner = atomicCombiner(op.node.integer("kind"));
  bool commutes = combiner && combiner != Combiner::AddF && combiner != Combiner::MulF;
  return update(op, op[1], op.integers(2), commutes, [&](const SetTensor &old) {
    return combiner ? reduceValues(op, *combiner, {old, op[0]}) : op[0];
  });
}

} // namespace

void addMemRefRules(RuleTable &table) {
  const Knows allocation{"alignment", "operandSegmentSizes"};
  table.add("memref.alloc", allocation, [](const OpCall &op) {
    return allocate(op, op.resultType(), op.declaredShape(0), Buffer::Origin::Heap);
  });
  table.add("memref.alloca", allocation, allocateOnStack);
  table.add("memref.alloca_scope", [](const OpCall &op) {
    llvm::SaveAndRestore scope(op.frame.allocationScope, std::shared_ptr<const bool>());
    return op.frame.run(op.node.regions.front(), {});
  });
  table.add("memref.realloc", Knows{"alignment"}, reallocate).with(Effect::Writes);
  table.add("memref.dealloc", [](const OpCall &op) { op.memory().release(op[0]); })
      .with(Effect::Writes);
  table.add("memref.get_global", Knows{"name"}, global);

  table.add("memref.load", Knows{"nontemporal"},
            [](const OpCall &op) { return op.memory().loadElement(op[0], op.integers(1)); });
  table
      .add("memref.store", Knows{"nontemporal"},
           [](const OpCall &op) { op.memory().storeElement(op[1], op.integers(2), op[0]); })
      .with(Effect::Writes);
  table.add("memref.copy", copy).with(Effect::Writes);
  table.add("memref.atomic_rmw", Knows{{"kind", Role::Mode}}, atomicUpdate).with(Effect::Writes);
  table
      .add("memref.generic_atomic_rmw",
           [](const OpCall &op) {
             return update(op, op[0], op.integers(1), /*commutes=*/false,
                           [&](const SetTensor &old) {
                             return op.frame.run(op.node.regions.front(), {old}).front();
                           });
           })
      .with(Effect::Writes);
  table.add("memref.prefetch", Knows{"isWrite", "localityHint", "isDataCache"},
            [](const OpCall &) {});
  table.addTerminator("memref.alloca_scope.return");
  table.addTerminator("memref.atomic_yield");
}

} // namespace plumb
