// The steps that finish a lowering from wherever its pipeline stopped.
#pragma once

#include "program/Case.h"

namespace plumb {

// Markers for what a module contains besides ops. `Module::names` lists those that apply along with
// the op names, so that they can trigger a finishing step.
constexpr StringRef kElementwiseOnTensors = "(elementwise on tensors)";
constexpr StringRef kSoftmaxOnTensors = "(softmax on tensors)";
constexpr StringRef kTensorValue = "(tensor)";
constexpr StringRef kDynamicShape = "(dynamic shape)";
constexpr StringRef kVectorValue = "(vector)";
constexpr StringRef kUnregisteredOp = "(unregistered op)";
/// A `linalg.matmul`, in a case of over a billion multiplications.
constexpr StringRef kLongMatmul = "(long matmul)";
/// A shader's `spirv.module` lies beside its `gpu.module`, and an OpenCL kernel's inside it.
constexpr StringRef kShader = "(shader)";
constexpr StringRef kOpenCLKernel = "(OpenCL kernel)";

inline bool isOpName(StringRef name) { return !name.starts_with("("); }

struct FinishingStep {
  Step step;
  /// The step runs only if the name of an op in the module starts with one of
  /// these: the harness adds as few passes as it can.
  std::vector<StringRef> triggers;
  /// For blame: among the steps whose output the oracle cannot read, the one with the highest
  /// suspicion is taken to have caused a wrong value. A step with 0 computes no values.
  int suspicion = 0;

  bool isTriggeredBy(ArrayRef<StringRef> names) const;
};

/// In order; each runs at most once.
ArrayRef<FinishingStep> finishingSteps(Target target = Target::Cpu);

/// Whether the pass is one of the harness's own, which stock tools lack.
inline bool isHarnessStep(const Step &step) { return step.passName().starts_with("plumb-"); }

} // namespace plumb
