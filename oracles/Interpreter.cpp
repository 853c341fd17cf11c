#include "oracles/Interpreter.h"

#include "oracles/FloatFunctions.h"
#include "oracles/Rules.h"
#include "oracles/VulkanPrecision.h"

#include "llvm/ADT/STLExtras.h"

namespace plumb {
namespace {

/// Ends a recursion before the stack does.
constexpr unsigned kDeepestCall = 64;
/// The bytes of a new buffer in `GuardedArena`.
constexpr uint64_t kFreshBits = 0xFBFBFBFBFBFBFBFB;

/// Copying a value of fewer elements is quicker than looking up its last use.
constexpr size_t kLeastMoved = 1024;

void findLastUses(const Block &region, llvm::DenseSet<std::pair<const Node *, ValueId>> &found) {
  llvm::DenseSet<ValueId> unused(region.arguments.begin(), region.arguments.end());
  for (const Node &node : region.nodes)
    unused.insert_range(node.results);
  for (const Node &node : llvm::reverse(region.nodes)) {
    SmallVector<ValueId> uses;
    forEachUse(node, [&](ValueId value) { uses.push_back(value); });
    for (ValueId value : uses)
      if (unused.erase(value) && llvm::count(uses, value) == 1)
        found.insert({&node, value});
  }
}

bool hasPoisonOperand(const OpCall &op) {
  return llvm::any_of(op.node.operands,
                      [&](ValueId value) { return poisonOf(op.frame[value].sets) != Poison::No; });
}

/// An op whose integers are all known breaks its precondition for every member of its sets.
bool hasExactIntegers(const OpCall &op) {
  // An op with a region reads the integers that it depends on through `exactInts`, or hands them to
  // that region.
  return !op.node.regions.empty() || llvm::all_of(op.node.operands, [&](ValueId value) {
    return !op.frame.has(value) || !isInteger(op.frame[value].element) ||
           llvm::all_of(op.frame[value].sets, std::mem_fn(&AcceptableSet::isExact));
  });
}

void refuseShape(const Type &type, ArrayRef<int64_t> shape) {
  const char *breach = "a result whose shape contradicts its type";
  Shape wanted = type.shape;
  for (auto [size, actual] : llvm::zip(wanted, shape))
    size = size == kDynamic ? actual : size;
  requireEqual(wanted, shape, breach);
  require(false, breach);
}

bool fitsLayout(const Type &type, const SetTensor &memRef) {
  if (!memRef.view || !type.isRanked() || llvm::is_contained(memRef.shape, 0))
    return true;
  Shape wanted(ArrayRef(type.layout));
  if (wanted.empty()) {
    wanted = stridesOf(memRef.shape);
    wanted.push_back(0);
  }
  // The stride of a dimension of size 1 does not matter.
  for (auto [stride, size, declared] : llvm::zip(memRef.view->strides, memRef.shape, wanted))
    if (size > 1 && declared != kDynamicValue && declared != stride)
      return false;
  return wanted.back() == kDynamicValue || wanted.back() == memRef.view->offset;
}

} // namespace

AcceptableSet Frame::uninitialised(Element element) const {
  // Its bytes may hold no value of the type, and LLVM leaves such a load undefined.
  if (!fillsItsBytes(element)) {
    if (shared->firstPoison.empty())
      shared->firstPoison = "an uninitialised " + nameOf(element).str();
    return AcceptableSet::poisoned(element, shared->picksValues ? Poison::Yes : Poison::Maybe)
        .uninitialised();
  }
  return shared->picksValues
             ? AcceptableSet::of(Number::ofInt(static_cast<int64_t>(kFreshBits), element))
             : AcceptableSet::anything(element).uninitialised();
}

void Frame::bind(ValueId value, SetTensor tensor) {
  if (value >= values.size())
    values.resize(function->types.size());
  if (auto *paid = llvm::find(shared->moved, tensor.sets.data()); paid != shared->moved.end()) {
    shared->moved.erase(paid);
    values[value] = std::move(tensor);
    return;
  }
  if (target == Target::Vulkan)
    allowForVulkan(tensor);
  if (isFloat(tensor.element) && bitWidth(tensor.element) < 16)
    for (AcceptableSet &set : tensor.sets)
      set = allowForFormat(set, tensor.element);
  if (shared->picksValues)
    for (AcceptableSet &set : tensor.sets)
      if (!set.mayBePoison() && !set.isExact())
        set = set.narrowed(tensor.element);
  shared->fuel.spendElements(std::ssize(tensor.sets));
  shared->elementsBound += tensor.sets.size();
  values[value] = std::move(tensor);
}

SetTensor Frame::take(const Node &node, ValueId value) {
  SetTensor &held = values[value];
  if (held.sets.size() < kLeastMoved || sharedOutputs.contains(value))
    return held;
  auto [uses, isNew] = shared->lastUses.try_emplace(function);
  if (isNew)
    walk(function->body, [&](const Node &each) {
      for (const Block &region : each.regions)
        if (region.laterBlocks.empty())
          findLastUses(region, uses->second);
    });
  if (!uses->second.contains({&node, value}))
    return held;
  if (!llvm::is_contained(shared->moved, held.sets.data()))
    shared->moved.push_back(held.sets.data());
  return {held.element, held.shape, std::move(held.sets)};
}

void Frame::forget(const Block &block) {
  auto unbind = [&](ArrayRef<ValueId> defined) {
    for (ValueId value : defined)
      if (has(value))
        values[value] = {};
  };
  walkBlocks(block, [&](const Block &each) { unbind(each.arguments); });
  walk(block, [&](const Node &node) { unbind(node.results); });
}

Results Frame::apply(const Node &node) {
  const OpInfo *info = findRule(node.name);
  if (!info || !info->evaluate)
    unsupported(node.name);
  shared->fuel.spendStep();
  OpCall op{node, *this};
  try {
    Results results = info->evaluate(op);
    if (info->spreadsPoison && !shared->firstPoison.empty() && hasPoisonOperand(op))
      for (SetTensor &result : results)
        llvm::fill(result.sets, AcceptableSet::poisoned(result.element, Poison::Maybe));
    for (auto [value, result] : llvm::zip(node.results, results)) {
      const Type &type = function->types[value];
      if (checksTypes && !loopIndex && !type.admits(result.shape))
        refuseShape(type, result.shape);
      require(fitsLayout(type, result), "a memref whose layout contradicts its type");
    }
    return results;
  } catch (Refusal &refusal) {
    if (refusal.op.empty()) {
      refusal.op = node.name;
      refusal.isCertain &= !shared->memory.isInDoubt && hasExactIntegers(op);
    }
    throw;
  }
}

void Frame::execute(const Node &node) {
  // A generator's function grows, and a rule holds on to its operands while it runs a region.
  if (values.size() < function->types.size())
    values.resize(function->types.size());
  Results results = apply(node);
  for (auto [value, result] : llvm::zip(node.results, results)) {
    if (target == Target::Vulkan)
      allowForVulkan({node, *this}, result);
    bind(value, std::move(result));
  }
  shared->moved.clear();
}

const Node &Frame::runToExit(const Block &region, Results arguments) {
  for (const Block *block = &region;;) {
    auto entry = shared->fuel.enter(*block);
    for (auto [value, argument] : llvm::zip(block->arguments, arguments))
      bind(value, std::move(argument));
    for (const Node &node : block->ops())
      execute(node);
    const Node &terminator = block->terminator();
    if (terminator.successors.empty())
      return terminator;
    arguments = apply(terminator);
    block = &region.block(terminator.successors[takenSuccessor]);
  }
}

Results Frame::run(const Block &region, Results arguments) {
  return OpCall{runToExit(region, std::move(arguments)), *this}.take();
}

Results Frame::call(const Function &callee, Results arguments) {
  if (depth >= kDeepestCall)
    unsupported("calls of @" + callee.name + " more than " + std::to_string(kDeepestCall) +
                " deep");
  Frame inner(callee, shared);
  inner.depth = depth + 1;
  inner.target = target;
  // In a structured op's body the arguments are rows.
  inner.checksTypes = !loopIndex && checksTypes;
  return inner.run(callee.body, std::move(arguments));
}

Results OpCall::operands(size_t first, size_t count) const {
  Results results;
  for (size_t i = first; i < node.operands.size() && i - first < count; ++i)
    results.push_back((*this)[i]);
  return results;
}

Results OpCall::take(size_t first, size_t count) const {
  Results results;
  for (size_t i = first; i < node.operands.size() && i - first < count; ++i)
    results.push_back(frame.take(node, node.operands[i]));
  return results;
}

int64_t OpCall::integer(size_t operand) const {
  const SetTensor &value = (*this)[operand];
  if (value.sets.size() != 1)
    unsupported("a size or condition that is not one number");
  IntRange range = value.sets.front().ints();
  return range.isExact() ? range.lo : value.exactInts().front();
}

Shape OpCall::integers(size_t first, size_t count) const {
  Shape values;
  for (size_t i = first; i < node.operands.size() && i - first < count; ++i)
    values.push_back(integer(i));
  return values;
}

Shape OpCall::mixedIntegers(StringRef attribute, size_t &next) const {
  Shape values = node.integers(attribute);
  for (int64_t &value : values)
    if (value == kDynamicValue)
      value = integer(next++);
  return values;
}

Shape OpCall::declaredShape(size_t next) const {
  Shape shape = resultType().shape;
  for (int64_t &size : shape)
    if (size == kDynamic)
      size = integer(next++);
  return shape;
}

AcceptableSet OpCall::poison(Element element, StringRef why, Poison certainty) const {
  Machine &machine = frame.machine();
  if (machine.refusesPoison)
    throw Refusal{Verdict::Undefined, why.str()};
  if (machine.firstPoison.empty())
    machine.firstPoison = node.name + ": " + why.str();
  return AcceptableSet::poisoned(element, certainty);
}

} // namespace plumb
