#include "oracles/Rules.h"

namespace plumb {

RuleTable &allRules() {
  static RuleTable table = [] {
    RuleTable filled;
    for (auto add :
         {addArithRules, addMathRules, addQuantRules, addTensorRules, addLinalgRules,
          addVectorRules, addControlFlowRules, addParallelLoopRules, addAffineRules, addCallRules,
          addMemRefRules, addMemRefViewRules, addTosaElementwiseRules, addTosaReductionRules,
          addTosaLayoutRules, addTosaScalingRules, addTosaWindowRules})
      add(filled);
    return filled;
  }();
  return table;
}

const OpInfo *findRule(StringRef op) {
  const auto &rules = allRules().rules;
  auto found = rules.find(op);
  return found == rules.end() ? nullptr : &found->second;
}

bool hasEffects(const Function &function, const Node &node) {
  bool found = false;
  auto visit = [&](const Node &each) {
    const OpInfo *info = findRule(each.name);
    bool hasMemRef = llvm::any_of(each.operands,
                                  [&](ValueId value) { return function.types[value].isMemRef(); });
    // An op that the oracle does not know is taken to be pure if it has results and no memref
    // operand.
    found |= !info ? hasMemRef || each.results.empty()
                   : info->effect != Effect::None && (info->effect != Effect::Writes || hasMemRef);
  };
  visit(node);
  for (const Block &region : node.regions)
    walk(region, visit);
  return found;
}

} // namespace plumb
