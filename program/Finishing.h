// The steps that finish a lowering from wherever its pipeline stopped.
#pragma once

#include "program/Step.h"

namespace plumb {

/// Stands among the ops of a module in which a scalar op has a tensor operand.
constexpr StringRef kElementwiseOnTensors = "(elementwise on tensors)";
/// Stands among the ops of a module that has a value of a tensor type.
constexpr StringRef kTensorValue = "(tensor)";

struct FinishingStep {
  Step step;
  /// The step runs only if the name of an op in the module starts with one of
  /// these: the harness adds as few passes as it can.
  std::vector<StringRef> triggers;
};

/// In order; each runs at most once.
ArrayRef<FinishingStep> finishingSteps();

} // namespace plumb
