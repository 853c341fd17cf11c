// The rules for tensors that have files of their own.
#pragma once

#include "oracles/Rules.h"

namespace plumb {

void addTensorIndexingRules(RuleTable &table);
void addBufferizationRules(RuleTable &table);

} // namespace plumb
