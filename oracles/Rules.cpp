#include "oracles/Rules.h"

namespace plumb {

const RuleTable &allRules() {
  static const RuleTable table = [] {
    RuleTable filled;
    for (auto add : {addArithRules, addMathRules, addTensorRules, addLinalgRules, addVectorRules,
                     addControlFlowRules, addTosaElementwiseRules, addTosaReductionRules,
                     addTosaLayoutRules, addTosaScalingRules, addTosaWindowRules})
      add(filled);
    return filled;
  }();
  return table;
}

const OpRule *findRule(StringRef op) {
  const auto &rules = allRules().rules;
  auto found = rules.find(op);
  return found == rules.end() ? nullptr : &found->second;
}

} // namespace plumb
