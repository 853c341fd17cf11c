#include "edits/Opaque.h"

#include "edits/Edits.h"
#include "oracles/Observables.h"
#include "oracles/Rules.h"

#include "llvm/ADT/STLExtras.h"

namespace plumb {
namespace {

bool isOpaque(const Case &testCase, const Node &node) {
  std::string callee = node.symbol("callee");
  return !findRule(node.name) ||
         (!callee.empty() && !functionNamed(testCase, callee) && !runnerFunctionNamed(callee));
}

/// Adds the results of the ops that it erases to `made`, and their operands to `taken`.
void eraseOpaqueOps(const Case &testCase, Block &block, Values &made, Values &taken) {
  std::vector<Node> kept;
  for (Node &node : block.nodes) {
    if (&node != &block.nodes.back() && isOpaque(testCase, node)) {
      made.append(node.results);
      taken.append(node.operands);
      continue;
    }
    for (Block &region : node.regions)
      eraseOpaqueOps(testCase, region, made, taken);
    kept.push_back(std::move(node));
  }
  block.nodes = std::move(kept);
  for (Block &later : block.laterBlocks)
    eraseOpaqueOps(testCase, later, made, taken);
}

} // namespace

void replaceOpaqueOps(Case &testCase) {
  Function &function = testCase.function;
  Values made;
  Values taken;
  eraseOpaqueOps(testCase, function.body, made, taken);
  if (made.empty() && taken.empty())
    return;
  testCase.runs.clear();
  testCase.hasGivenRuns = false;
  function.body.arguments.append(made);
  for (const Node &node :
       function.body.laterBlocks.empty() ? function.body.ops() : ArrayRef<Node>())
    for (ValueId result : node.results)
      if (const Type &type = function.types[result];
          llvm::is_contained(taken, result) && !type.isOpaque() && !type.isMemRef())
        function.body.terminator().operands.push_back(result);
  std::vector<bool> used = usedValues(function);
  llvm::erase_if(function.body.arguments, [&](ValueId argument) { return !used[argument]; });
}

} // namespace plumb
