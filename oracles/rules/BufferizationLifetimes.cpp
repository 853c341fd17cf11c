#include "oracles/rules/BufferizationLifetimes.h"

#include "program/LoopNest.h"

namespace plumb {
namespace {

using ValueSet = llvm::DenseSet<ValueId>;

/// Whether the node, or one in its regions, has the property.
bool anyUnder(const Node &node, llvm::function_ref<bool(const Node &)> property) {
  bool found = property(node);
  for (const Block &region : node.regions)
    walk(region, [&](const Node &inner) { found |= property(inner); });
  return found;
}

bool containsAny(const ValueSet &set, ArrayRef<ValueId> values) {
  return llvm::any_of(values, [&](ValueId value) { return set.contains(value); });
}

bool usesAny(const Node &node, const ValueSet &set) {
  return anyUnder(node, [&](const Node &each) { return containsAny(set, each.operands); });
}

/// Adds the tensors and memrefs that the node or its regions define.
void addDefined(const Function &function, const Node &node, ValueSet &set) {
  auto add = [&](ArrayRef<ValueId> values) {
    for (ValueId value : values)
      if (function.types[value].isInMemory())
        set.insert(value);
  };
  add(node.results);
  for (const Block &region : node.regions) {
    walkBlocks(region, [&](const Block &block) { add(block.arguments); });
    walk(region, [&](const Node &inner) { add(inner.results); });
  }
}

/// How long the result of `start` is in use. Whatever is computed from it may share its buffer.
struct Lifetime {
  Lifetime(const Frame &frame, const Node &start);

  ValueSet sharers;
  /// The nodes of its block that follow `start`, up to the last use.
  ArrayRef<Node> nodes;
  bool isReturned = false;
  /// Whether it leaves its block for code that is not in `nodes`.
  bool escapes = false;
};

Lifetime::Lifetime(const Frame &frame, const Node &start) {
  const Function &function = frame.code();
  frame.fuel().spendElements(std::ssize(function.types));
  ArrayRef<Node> later;
  walkBlocks(function.body, [&](const Block &block) {
    for (auto [i, node] : llvm::enumerate(block.nodes))
      if (&node == &start)
        later = ArrayRef(block.nodes).drop_front(i + 1);
  });
  addDefined(function, start, sharers);
  for (auto [i, node] : llvm::enumerate(later))
    if (usesAny(node, sharers)) {
      addDefined(function, node, sharers);
      nodes = later.take_front(i + 1);
    }
  const Symbols *symbols = frame.machine().symbols;
  bool isHandedOn = nodes.size() == later.size();
  isReturned = isHandedOn && !later.empty() && later.back().name == "func.return" &&
               (!symbols || &symbols->function == &function);
  escapes = (isHandedOn && !isReturned) || (!later.empty() && !later.back().successors.empty());
}

/// The operands that the op itself may write to or free, if they are memrefs.
ArrayRef<ValueId> writtenBy(const Function &function, const Node &node) {
  ArrayRef<ValueId> operands = node.operands;
  if (const OpInfo *rule = findRule(node.name); rule && rule->effect == Effect::None)
    return {};
  if (node.name == "bufferization.to_tensor" && !node.attribute("writable"))
    return {};
  if (node.name == "memref.copy")
    return operands.drop_front();
  std::optional<LoopNest> nest = loopNestOnAnyOperands(function, node);
  return nest ? operands.drop_front(nest->inputs) : operands;
}

/// The operand whose buffer the tensor takes over, if bufferization finds no conflict.
std::optional<ValueId> destinationOf(const Function &function, const Node &node, ValueId tensor) {
  if (std::optional<LoopNest> nest = loopNestOf(function, node))
    return node.operands[nest->inputs + (llvm::find(node.results, tensor) - node.results.begin())];
  if (node.name == "tensor.insert" || node.name == "tensor.insert_slice")
    return node.operands[1];
  return node.name == "tensor.cast" ? std::optional(node.operands[0]) : std::nullopt;
}

} // namespace

bool mayChangeBehindTensor(const OpCall &toTensor) {
  const Frame &frame = toTensor.frame;
  const Function &function = frame.code();
  const Buffer &buffer = *viewOf(toTensor[0]).buffer;
  bool isGlobal = buffer.origin == Buffer::Origin::Global;
  if (isGlobal && buffer.isConstant)
    return false;
  Lifetime lifetime(frame, toTensor.node);
  if (lifetime.escapes || (lifetime.isReturned && buffer.origin == Buffer::Origin::Stack))
    return true;
  ValueSet views;
  for (ValueId value = 0; value < function.types.size(); ++value)
    if (frame.has(value) && frame[value].view && frame[value].view->buffer.get() == &buffer)
      views.insert(value);
  auto findsGlobal = [&](const Node &node) {
    return isGlobal && (node.name == "memref.get_global" || node.name == "func.call");
  };
  auto writes = [&](const Node &node) {
    return (isGlobal && node.name == "func.call") ||
           llvm::any_of(writtenBy(function, node), [&](ValueId value) {
             return function.types[value].isMemRef() && views.contains(value);
           });
  };
  for (const Node &node : lifetime.nodes) {
    // A final `materialize_in_destination` is how the tensor's last value goes back to the buffer.
    // With `restrict`, though, it promises that there is no such `to_tensor`.
    if (&node == &lifetime.nodes.back() && !node.attribute("restrict") &&
        node.name == "bufferization.materialize_in_destination")
      break;
    if (usesAny(node, views) || anyUnder(node, findsGlobal))
      addDefined(function, node, views);
    if (anyUnder(node, writes))
      return true;
  }
  return false;
}

bool mayChangeBehindBuffer(const OpCall &toBuffer) {
  const Function &function = toBuffer.frame.code();
  auto isTensor = [&](ValueId value) { return function.types[value].isTensor(); };
  auto mayWriteInPlace = [&](const Node &node) {
    return llvm::any_of(node.operands, isTensor) &&
           (llvm::any_of(node.results, isTensor) || node.name == "func.call" ||
            node.name == "bufferization.dealloc_tensor");
  };
  // Bufferization never writes to a constant.
  if (const Node *source = definitionOf(function.body, toBuffer.node.operands.front());
      source && source->isConstant())
    return false;
  Lifetime lifetime(toBuffer.frame, toBuffer.node);
  return lifetime.escapes || llvm::any_of(lifetime.nodes, [&](const Node &node) {
           return anyUnder(node, mayWriteInPlace);
         });
}

bool endsAllocation(const OpCall &dealloc) {
  const Function &function = dealloc.frame.code();
  const Node *source = nullptr;
  for (std::optional tensor = dealloc.node.operands.front(); tensor;) {
    source = definitionOf(function.body, *tensor);
    tensor = source ? destinationOf(function, *source, *tensor) : std::nullopt;
  }
  if (!source || source->name != "bufferization.alloc_tensor")
    return false;
  Lifetime lifetime(dealloc.frame, *source);
  auto frees = [&](const Node &node) {
    return (node.name == dealloc.node.name || node.name == "func.call") &&
           containsAny(lifetime.sharers, node.operands);
  };
  return !lifetime.escapes && !lifetime.nodes.empty() && &lifetime.nodes.back() == &dealloc.node &&
         llvm::none_of(lifetime.nodes.drop_back(),
                       [&](const Node &node) { return anyUnder(node, frees); });
}

} // namespace plumb
