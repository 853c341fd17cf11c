#include "edits/Edits.h"
#include "oracles/Rules.h"

namespace plumb {
namespace {

void eraseDeadNodes(const Function &function, Block &block, std::vector<bool> &used) {
  std::vector<Node> live;
  live.reserve(block.nodes.size());
  for (Node &node : llvm::reverse(block.nodes)) {
    if (!node.results.empty() && llvm::none_of(node.results, [&](ValueId v) { return used[v]; }) &&
        !hasEffects(function, node))
      continue;
    for (Block &region : node.regions)
      eraseDeadNodes(function, region, used);
    for (ValueId operand : node.operands)
      used[operand] = true;
    live.push_back(std::move(node));
  }
  block.nodes.assign(std::move_iterator(live.rbegin()), std::move_iterator(live.rend()));
  for (Block &later : block.laterBlocks)
    eraseDeadNodes(function, later, used);
}

/// The values that an op writes to, or gives another name.
llvm::DenseSet<ValueId> mayBeWritten(const Function &function) {
  llvm::DenseSet<ValueId> values;
  walk(function.body, [&](const Node &node) {
    const OpInfo &info = *findRule(node.name);
    if (info.effect != Effect::None || !info.evaluate ||
        llvm::any_of(function.typesOf(node.results), std::mem_fn(&Type::isMemRef)))
      values.insert_range(node.operands);
  });
  return values;
}

bool showsAnything(const Case &testCase) {
  llvm::DenseSet<ValueId> written = mayBeWritten(testCase.function);
  return llvm::any_of(observablesOf(testCase), [&](const Observable &each) {
    return each.kind != Observable::Kind::Argument ||
           written.contains(testCase.function.body.arguments[each.index]);
  });
}

} // namespace

void eraseDeadNodes(Function &function) {
  std::vector<bool> used(function.types.size());
  // Among several blocks, a use may stand before its definition.
  walkBlocks(function.body, [&](const Block &region) {
    if (!region.laterBlocks.empty())
      walk(region, [&](const Node &node) {
        for (ValueId operand : node.operands)
          used[operand] = true;
      });
  });
  eraseDeadNodes(function, function.body, used);
}

void eraseUnused(Case &testCase) {
  eraseDeadNodes(testCase.function);
  std::vector<bool> used = usedValues(testCase.function);
  Values &arguments = testCase.function.body.arguments;
  for (Run &run : testCase.runs) {
    Run kept;
    for (auto [argument, input] : llvm::zip(arguments, run))
      if (used[argument])
        kept.push_back(std::move(input));
    run = std::move(kept);
  }
  llvm::erase_if(arguments, [&](ValueId argument) { return !used[argument]; });
}

void observeUnusedValues(Case &testCase) {
  Function &function = testCase.function;
  if (!function.body.laterBlocks.empty() || !firstUnsupported(testCase).empty())
    return;
  if (showsAnything(testCase))
    return;
  llvm::DenseSet<ValueId> filled = mayBeWritten(function);
  // What `dealloc` or `realloc` is given cannot be returned.
  walk(function.body, [&](const Node &node) {
    for (ValueId operand : StringRef(node.name).ends_with("alloc") ? node.operands : Values())
      filled.erase(operand);
  });
  std::vector<bool> used = usedValues(function);
  for (const Node &node : function.body.ops())
    for (ValueId result : node.results)
      if (const Type &type = function.types[result];
          type.isMemRef() ? node.name == "memref.alloc" && filled.contains(result) && !type.lanes
                          : !used[result] && !type.isOpaque() && !node.isConstant())
        function.body.terminator().operands.push_back(result);
}

} // namespace plumb
