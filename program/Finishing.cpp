#include "program/Finishing.h"

#include "llvm/ADT/STLExtras.h"

namespace plumb {
namespace {

using Steps = std::vector<FinishingStep>;

constexpr auto pass = Step::ofPass;

Steps joined(std::initializer_list<Steps> parts) {
  Steps all;
  for (const Steps &part : parts)
    all.insert(all.end(), part.begin(), part.end());
  return all;
}

/// A script that applies `transform` to every `op`. It is for ops that no stock pass lowers, only a
/// transform op that takes and gives typed handles.
Step lowerEvery(StringRef op, StringRef transform, ArrayRef<StringRef> resultOps) {
  ScriptWriter writer;
  Values handles = {writer.match({op})};
  handles.append(writer.add(transform, handles, resultOps.size()));
  Step step = std::move(writer).finish();
  for (auto [handle, name] :
       llvm::zip(handles, llvm::concat<const StringRef>(ArrayRef(op), resultOps)))
    step.script->types[handle] = Type::opaque(("!transform.op<\"" + name + "\">").str());
  return step;
}

Step applyPattern(const char *name) {
  ScriptWriter writer;
  writer.applyPatterns({{name}});
  return std::move(writer).finish();
}

/// Tiles each matmul so that the reduction is not the innermost loop. There, each turn would wait
/// for the one before, and read another cache line.
Step sumRowsOfMatmuls() {
  ScriptWriter writer;
  writer.add("structured.tile_using_for", {writer.match({"linalg.matmul"})}, 3,
             {{"static_sizes", IntArray{{1, 0, 1}}},
              {"scalable_sizes", IntArray{{0, 0, 0}, Element::I1}}});
  return std::move(writer).finish();
}

/// For the ops that neither bufferize nor convert to LLVM.
Steps toPlainOps() {
  return {
      {lowerEvery("linalg.pack", "structured.lower_pack",
                  {"tensor.pad", "tensor.expand_shape", "linalg.transpose"}),
       {"linalg.pack"}},
      {lowerEvery(
           "linalg.unpack", "structured.lower_unpack",
           {"tensor.empty", "linalg.transpose", "tensor.collapse_shape", "tensor.extract_slice"}),
       {"linalg.unpack"}},
      {applyPattern("vector.lower_scan"), {"vector.scan"}},
      {pass("math-expand-ops{ops=clampf}"), {"math.clampf"}},
  };
}

Steps toLinalg() {
  return {
      {pass("func.func(lower-quant-ops)"), {"quant.qcast", "quant.dcast"}},
      {pass("strip-func-quant-types"), {"quant."}},
      {foldOnlyStep(), {"quant."}},
      {pass("func.func(tosa-optional-decompositions)"), {"tosa.transpose_conv2d"}},
      {pass("func.func(tosa-to-scf)"), {"tosa.cond_if", "tosa.while_loop", "tosa.scatter"}},
      {pass("func.func(tosa-to-linalg-named)"),
       {"tosa.conv", "tosa.depthwise", "tosa.matmul", "tosa.max_pool", "tosa.avg_pool",
        "tosa.transpose"}},
      {pass("func.func(tosa-to-linalg)"), {"tosa."}},
      {pass("func.func(tosa-to-tensor)"),
       {"tosa.concat", "tosa.reshape", "tosa.slice", "tosa.pad"}},
      {pass("func.func(tosa-to-arith{include-apply-rescale=true})"), {"tosa."}},
      {decomposeSoftmaxStep(), {kSoftmaxOnTensors}},
      {pass("convert-elementwise-to-linalg"), {kElementwiseOnTensors}},
  };
}

Steps toBuffers() {
  return {
      {pass("func.func(lower-vector-mask)"), {"vector.mask"}},
      // With no alignment, a buffer ends at its guard page.
      {pass("one-shot-bufferize{bufferize-function-boundaries "
            "function-boundary-type-conversion=identity-layout-map "
            "allow-return-allocs-from-loops buffer-alignment=0}"),
       {kTensorValue}},
      {pass("bufferization-lower-deallocations"), {"bufferization.dealloc"}},
      {pass("convert-bufferization-to-memref"), {"bufferization."}},
  };
}

Steps toLLVM() {
  return {
      {sumRowsOfMatmuls(), {kLongMatmul}},
      {pass("convert-linalg-to-loops"), {"linalg."}},
      {pass("convert-vector-to-scf"), {"vector.transfer", "vector.print"}},
      {pass("memref-expand"), {"memref.atomic_rmw", "memref.reshape"}},
      {pass("expand-realloc"), {"memref.realloc"}},
      {pass("convert-complex-to-standard"), {"complex."}},
      {pass("convert-math-to-funcs"), {"math.ipowi"}},
      {pass("expand-strided-metadata"),
       {"memref.subview", "memref.expand_shape", "memref.collapse_shape"}},
      {pass("lower-affine"), {"affine."}},
      {pass("convert-scf-to-cf"), {"scf."}},
      // What `scf.forall` and `affine.linearize_index` leave.
      {pass("affine-expand-index-ops"), {"affine."}},
      {pass("lower-affine"), {"affine."}},
      {pass("convert-vector-to-llvm"), {"vector."}, 2},
      {pass("convert-to-llvm"), {"func."}, 1},
      // For the functions that LLVM has no op for, such as erf.
      {pass("convert-math-to-libm"), {"math."}},
      {pass("convert-vector-to-llvm"), {"vector."}},
      // Also for the constants that a folder made during the first conversion.
      {pass("convert-to-llvm"), {"func.", "arith."}},
      {pass("reconcile-unrealized-casts"), {"builtin.unrealized_conversion_cast"}},
  };
}

/// No dynamic memref converts to SPIR-V, so each run's shapes are filled in: late, after the
/// lowerings that treat a dynamic shape differently.
Steps toStaticShapes() {
  return {
      {pass("inline"), {"func.call"}},
      {pass("plumb-specialize"), {kDynamicShape}},
      {pass("canonicalize"), {kDynamicShape}},
      {pass("resolve-shaped-type-result-dims"), {"tensor.dim"}},
      {pass("canonicalize"), {"tensor.dim"}},
  };
}

Steps toSpirv() {
  return {
      // A loop on tensors leaves one that carries its buffers, which no kernel can.
      {pass("canonicalize"), {"scf.for", "scf.if", "scf.while"}},
      {pass("plumb-buffer-interface"), {"func."}},
      {pass("convert-linalg-to-loops"), {"linalg."}},
      {pass("scf-forall-to-for"), {"scf.forall"}},
      {pass("convert-vector-to-scf{full-unroll target-rank=0}"), {"vector.transfer"}},
      {pass("plumb-split-vectors"), {kVectorValue}},
      {pass("plumb-kernelize"), {"func."}},
      {pass("fold-memref-alias-ops"),
       {"memref.subview", "memref.expand_shape", "memref.collapse_shape"}},
      {pass("affine-expand-index-ops"), {"affine."}},
      {pass("lower-affine"), {"affine."}},
      {pass("arith-expand"), {"arith.ceildiv", "arith.floordiv"}},
      {pass("plumb-subgroups"), {"vector.reduction"}},
      {pass("gpu-launch-sink-index-computations"), {"gpu.launch"}},
      {pass("gpu-kernel-outlining"), {"gpu.launch"}},
      {pass("plumb-entry-points"), {"gpu.func"}},
      {pass("gpu.module(convert-math-to-spirv)"), {"math."}, 2},
      {pass("gpu.module(convert-ub-to-spirv)"), {"ub."}},
      {pass("convert-gpu-to-spirv"), {"gpu.func"}, 1},
      {pass("spirv.module(spirv-lower-abi-attrs)"), {kShader}},
      {pass("spirv.module(spirv-update-vce)"), {kShader}},
      {pass("gpu.module(spirv.module(spirv-lower-abi-attrs))"), {kOpenCLKernel}},
      {pass("gpu.module(spirv.module(spirv-update-vce))"), {kOpenCLKernel}},
  };
}

} // namespace

bool FinishingStep::isTriggeredBy(ArrayRef<StringRef> names) const {
  return llvm::any_of(names, [&](StringRef name) {
    // `tosa.const_shape` triggers no step, since no pass lowers it apart from its users.
    return llvm::any_of(triggers, [&](StringRef trigger) { return name.starts_with(trigger); }) &&
           name != "tosa.const_shape";
  });
}

ArrayRef<FinishingStep> finishingSteps(Target target) {
  static const Steps cpu =
      joined({toLinalg(),
              toPlainOps(),
              {{pass("func.func(lower-vector-multi-reduction)"), {"vector.multi_reduction"}}},
              toBuffers(),
              toLLVM()});
  // This strategy is the one that reaches `vector.reduction`.
  static const Steps vulkan =
      joined({toLinalg(),
              toStaticShapes(),
              {{pass("func.func(lower-vector-multi-reduction{lowering-strategy=inner-reduction})"),
                {"vector.multi_reduction"}}},
              toBuffers(),
              toSpirv()});
  return target == Target::Cpu ? cpu : vulkan;
}

} // namespace plumb
