#include "Pipelines.h"

#include "mlir/Dialect/Linalg/IR/LinalgInterfaces.h"
#include "mlir/IR/PatternMatch.h"
#include "mlir/Pass/Pass.h"
#include "mlir/Pass/PassManager.h"
#include "mlir/Pass/PassRegistry.h"

namespace downstream {
namespace {

using namespace mlir;

/// No upstream pass lowers `linalg.softmax`, and none complains that it is still there.
struct DecomposeAggregates : PassWrapper<DecomposeAggregates, OperationPass<>> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(DecomposeAggregates)

  void runOnOperation() override {
    IRRewriter rewriter(&getContext());
    getOperation()->walk([&](linalg::AggregatedOpInterface op) {
      rewriter.setInsertionPoint(op);
      if (std::optional<SmallVector<Value>> parts = op.decomposeOperation(rewriter))
        rewriter.replaceOp(op, *parts);
    });
  }
};

void addLowering(OpPassManager &passes) {
  std::ignore = parsePassPipeline(
      "one-shot-bufferize{bufferize-function-boundaries},convert-linalg-to-loops,"
      "expand-strided-metadata,convert-scf-to-cf,convert-to-llvm,reconcile-unrealized-casts",
      passes);
}

} // namespace

void registerPipelines() {
  PassPipelineRegistration<>("downstream-cpu", "Lowers linalg to LLVM", addLowering);
  PassPipelineRegistration<>("downstream-cpu-fixed", "Lowers linalg to LLVM, softmax too",
                             [](OpPassManager &passes) {
                               passes.addPass(std::make_unique<DecomposeAggregates>());
                               addLowering(passes);
                             });
  PassPipelineRegistration<>(
      "downstream-emitc", "Lowers linalg to EmitC", [](OpPassManager &passes) {
        std::ignore = parsePassPipeline(
            "convert-elementwise-to-linalg,"
            "one-shot-bufferize{bufferize-function-boundaries buffer-alignment=0 "
            "function-boundary-type-conversion=identity-layout-map},"
            "buffer-results-to-out-params{modify-public-functions},"
            "func.func(promote-buffers-to-stack{max-alloc-size-in-bytes=1000000}),"
            "convert-linalg-to-loops,convert-math-to-emitc,convert-to-emitc,reconcile-unrealized-"
            "casts",
            passes);
      });
}

} // namespace downstream
