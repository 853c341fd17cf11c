#include "edits/Shrinks.h"
#include "oracles/Rules.h"

namespace plumb {
namespace {

/// Puts `nodes` in the place of the one at `position`.
void replaceNode(Case &testCase, size_t position, std::vector<Node> nodes) {
  const Node *old = &nodeAt(testCase, position);
  Block *parent = nullptr;
  walkBlocks(testCase.function.body, [&](const Block &block) {
    if (llvm::is_contained(llvm::make_pointer_range(block.nodes), old))
      parent = const_cast<Block *>(&block);
  });
  auto place = parent->nodes.erase(parent->nodes.begin() + (old - parent->nodes.data()));
  parent->nodes.insert(place, std::move_iterator(nodes.begin()), std::move_iterator(nodes.end()));
}

/// One turn of a loop, or one side of a branch. The region's last arguments are the op's last
/// operands, as far as their types agree, and any before them are indices of 0.
bool inlineRegion(Case &testCase, size_t position, size_t which) {
  Function &function = testCase.function;
  Node node = nodeAt(testCase, position);
  const Block &region = node.regions[which];
  if (function.typesOf(region.terminator().operands) != function.typesOf(node.results))
    return false;
  llvm::DenseMap<ValueId, ValueId> replacements;
  ArrayRef<ValueId> arguments = region.arguments;
  for (ArrayRef<ValueId> operands = node.operands;
       replacements.size() < node.results.size() && !arguments.empty() && !operands.empty() &&
       function.types[arguments.back()] == function.types[operands.back()];)
    replacements[arguments.consume_back()] = operands.consume_back();
  std::vector<Node> nodes;
  for (ValueId index : arguments) {
    if (function.types[index] != Type::scalar(Element::Index))
      return false;
    nodes.push_back(constantNode(index, Number::ofInt(0, Element::Index)));
  }
  llvm::append_range(nodes, region.ops());
  for (auto [result, yielded] : llvm::zip(node.results, region.terminator().operands))
    replacements[result] = replacements.lookup_or(yielded, yielded);
  replaceNode(testCase, position, std::move(nodes));
  replaceUses(function.body, replacements);
  return true;
}

void renumber(Block &block, ValueId first) {
  for (ValueId &value : block.arguments)
    value += first;
  for (Node &node : block.nodes) {
    for (ValueId &value : llvm::concat<ValueId>(node.operands, node.results))
      value += first;
    for (Block &region : node.regions)
      renumber(region, first);
  }
  for (Block &later : block.laterBlocks)
    renumber(later, first);
}

bool inlineCall(Case &testCase, size_t position, const Function &callee) {
  Function &function = testCase.function;
  Node &call = nodeAt(testCase, position);
  if (!callee.body.laterBlocks.empty() || callee.argumentTypes() != function.typesOf(call.operands))
    return false;
  Block body = callee.body;
  renumber(body, static_cast<ValueId>(function.types.size()));
  llvm::append_range(function.types, callee.types);
  for (auto [argument, operand] : llvm::zip(std::exchange(body.arguments, {}), call.operands))
    replaceUses(body, argument, operand);
  call.regions = {std::move(body)};
  return inlineRegion(testCase, position, 0);
}

} // namespace

void shrinkEffects(const Case &testCase, Offer offer) {
  const Function &function = testCase.function;
  std::vector<bool> used = usedValues(function);
  forEachNode(testCase, [&](size_t position, const Node &node) {
    const OpInfo *info = findRule(node.name);
    if (!info || !info->evaluate || !node.successors.empty())
      return;
    // An op without effects goes once nothing uses it.
    if (llvm::none_of(node.results, [&](ValueId result) { return used[result]; }))
      offer([&](Case &edited) {
        replaceNode(edited, position, {});
        return true;
      });
    for (auto [which, region] : llvm::enumerate(node.regions))
      if (!region.nodes.empty() && region.laterBlocks.empty())
        offer([&](Case &edited) { return inlineRegion(edited, position, which); });
    for (const Function &callee : testCase.callees)
      if (node.symbol("callee") == callee.name)
        offer([&](Case &edited) { return inlineCall(edited, position, callee); });
  });
}

void shrinkSymbols(const Case &testCase, Offer offer) {
  for (ptrdiff_t i = 0; i < std::ssize(testCase.callees); ++i)
    offer([&](Case &edited) {
      edited.callees.erase(edited.callees.begin() + i);
      edited.calleesBefore -= std::cmp_less(i, edited.calleesBefore) ? 1 : 0;
      return true;
    });
  for (ptrdiff_t i = 0; i < std::ssize(testCase.globals); ++i)
    offer([&](Case &edited) {
      edited.globals.erase(edited.globals.begin() + i);
      return true;
    });
  for (size_t i = 0; i < testCase.callees.size(); ++i) {
    Case inside;
    inside.function = testCase.callees[i];
    for (Shrinker shrinker : {shrinkEffects, shrinkControlFlow})
      shrinker(inside, [&](Edit edit) {
        offer([&](Case &edited) {
          Case changed = inside;
          if (!edit(changed))
            return false;
          eraseDeadNodes(changed.function);
          edited.callees[i] = std::move(changed.function);
          return true;
        });
      });
  }
}

} // namespace plumb
