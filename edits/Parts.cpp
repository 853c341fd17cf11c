#include "edits/Parts.h"

#include "edits/Edits.h"
#include "oracles/Rules.h"

#include "llvm/ADT/STLExtras.h"

namespace plumb {

bool hasBuffers(const Function &function) {
  return llvm::any_of(function.types, std::mem_fn(&Type::isMemRef));
}

bool isLowLevel(const Function &function) {
  return !function.body.laterBlocks.empty() || hasBuffers(function) ||
         llvm::any_of(opNames(function), [](StringRef op) { return op.starts_with("scf.for"); });
}

Parts::Parts(Case whole) : testCase(std::move(whole)) {
  const Function &function = testCase.function;
  if (firstUnsupported(testCase).empty())
    references.resize(testCase.runs.size());
  for (const Node &node : function.body.ops())
    ops.push_back(function.body.laterBlocks.empty() && !node.isConstant());
}

std::optional<Tensor> Parts::valueIn(size_t run, ValueId value) const {
  if (run >= references.size())
    return std::nullopt;
  std::optional<Evaluation> &reference = references[run];
  if (!reference)
    reference = evaluate(testCase, testCase.runs[run]);
  return reference->frame.has(value) ? std::optional(reference->frame[value].representative())
                                     : std::nullopt;
}

std::optional<Case> Parts::keep(const llvm::BitVector &kept, size_t runs) const {
  const Function &function = testCase.function;
  if (!function.body.laterBlocks.empty())
    return std::nullopt;
  ArrayRef<Node> nodes = function.body.ops();
  // By value: whether an op that stays, or one that goes, uses it.
  llvm::BitVector usedByKept(function.types.size());
  llvm::BitVector usedByOthers(function.types.size());
  for (auto [i, node] : llvm::enumerate(function.body.nodes))
    forEachUse(node, [&, isKept = i < nodes.size() && kept[i]](ValueId value) {
      (isKept ? usedByKept : usedByOthers).set(value);
    });

  Case part = testCase;
  part.runs.resize(std::min(runs, part.runs.size()));
  Block &body = part.function.body;
  Node terminator{body.terminator().name};
  body.nodes.clear();
  std::vector<bool> lacksInput(part.runs.size());
  for (auto [i, node] : llvm::enumerate(nodes)) {
    if (kept[i] || !ops[i])
      body.nodes.push_back(node);
    for (ValueId result : ops[i] ? node.results : Values()) {
      if (kept[i] && (usedByOthers[result] || !usedByKept[result]) &&
          !function.types[result].isMemRef())
        terminator.operands.push_back(result);
      if (kept[i] || !usedByKept[result])
        continue;
      body.arguments.push_back(result);
      for (auto [run, inputs] : llvm::enumerate(part.runs)) {
        std::optional<Tensor> input = valueIn(run, result);
        lacksInput[run] = lacksInput[run] || !input;
        inputs.push_back(std::move(input).value_or(Tensor()));
      }
    }
  }
  for (ValueId result : function.exit().operands)
    if (function.types[result].isMemRef() && definitionOf(body, result))
      terminator.operands.push_back(result);
  if (terminator.operands.empty() &&
      llvm::none_of(body.nodes, [&](const Node &node) { return hasEffects(function, node); }))
    return std::nullopt;
  body.nodes.push_back(std::move(terminator));
  for (size_t run = part.runs.size(); run-- > 0;)
    if (lacksInput[run])
      part.runs.erase(part.runs.begin() + static_cast<ptrdiff_t>(run));
  eraseUnused(part);
  return part;
}

} // namespace plumb
