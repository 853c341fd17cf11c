#include "program/Finishing.h"

namespace plumb {

ArrayRef<FinishingStep> finishingSteps() {
  auto pass = Step::ofPass;
  static const std::vector<FinishingStep> steps = {
      {pass("func.func(tosa-optional-decompositions)"), {"tosa.transpose_conv2d"}},
      {pass("func.func(tosa-to-scf)"), {"tosa.cond_if", "tosa.while_loop", "tosa.scatter"}},
      {pass("func.func(tosa-to-linalg-named)"),
       {"tosa.conv", "tosa.depthwise", "tosa.matmul", "tosa.max_pool", "tosa.avg_pool",
        "tosa.transpose"}},
      {pass("func.func(tosa-to-linalg)"), {"tosa."}},
      {pass("func.func(tosa-to-tensor)"),
       {"tosa.concat", "tosa.reshape", "tosa.slice", "tosa.pad"}},
      {pass("func.func(tosa-to-arith{include-apply-rescale=true})"), {"tosa."}},
      {decomposeSoftmaxStep(), {"linalg.softmax"}},
      {pass("convert-elementwise-to-linalg"), {kElementwiseOnTensors}},
      {pass("func.func(lower-vector-multi-reduction)"), {"vector.multi_reduction"}},
      {pass("func.func(lower-vector-mask)"), {"vector.mask"}},
      // With no alignment, a buffer ends at its guard page.
      {pass("one-shot-bufferize{bufferize-function-boundaries "
            "function-boundary-type-conversion=identity-layout-map "
            "allow-return-allocs-from-loops buffer-alignment=0}"),
       {kTensorValue}},
      {pass("bufferization-lower-deallocations"), {"bufferization.dealloc"}},
      {pass("convert-bufferization-to-memref"), {"bufferization."}},
      {pass("convert-linalg-to-loops"), {"linalg."}},
      {pass("convert-vector-to-scf"), {"vector.transfer", "vector.print"}},
      {pass("expand-strided-metadata"),
       {"memref.subview", "memref.expand_shape", "memref.collapse_shape"}},
      {pass("lower-affine"), {"affine."}},
      {pass("convert-scf-to-cf"), {"scf."}},
      // What `scf.forall` and `affine.linearize_index` leave.
      {pass("affine-expand-index-ops"), {"affine."}},
      {pass("lower-affine"), {"affine."}},
      {pass("convert-vector-to-llvm"), {"vector."}},
      {pass("convert-to-llvm"), {"func."}},
      // For the functions that LLVM has no op for, such as erf.
      {pass("convert-math-to-libm"), {"math."}},
      {pass("convert-vector-to-llvm"), {"vector."}},
      // Also for the constants that a folder made during the first conversion.
      {pass("convert-to-llvm"), {"func.", "arith."}},
      {pass("reconcile-unrealized-casts"), {"builtin.unrealized_conversion_cast"}},
  };
  return steps;
}

} // namespace plumb
