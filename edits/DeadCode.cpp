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

} // namespace plumb
