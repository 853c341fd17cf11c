#include "compiler/linked/OpStats.h"

#include "compiler/linked/Import.h"
#include "program/Finishing.h"

#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/Matchers.h"
#include "llvm/ADT/SmallPtrSet.h"

namespace plumb {
namespace {

bool isSuspect(mlir::Operation *constant, mlir::TensorType type) {
  mlir::TypedAttr value;
  return !type.hasStaticShape() ||
         llvm::any_of(type.getShape(), [](int64_t size) { return size < 0; }) ||
         (mlir::matchPattern(constant, mlir::m_Constant(&value)) && value.getType() != type);
}

bool isMisfit(mlir::Attribute value) {
  auto integer = dyn_cast_or_null<mlir::IntegerAttr>(value);
  return integer && integer.getValue().getBitWidth() !=
                        (integer.getType().isIndex() ? mlir::IndexType::kInternalStorageBitWidth
                                                     : integer.getType().getIntOrFloatBitWidth());
}

} // namespace

OpStats::OpStats(mlir::ModuleOp module) {
  llvm::SmallPtrSet<const void *, 32> seen;
  bool hasTensors = false;
  bool hasVectors = false;
  bool hasDynamicShapes = false;
  bool hasElementwiseOnTensors = false;
  auto mix = [&](const void *pointer) {
    hash = (hash ^ reinterpret_cast<uintptr_t>(pointer)) * 0x9E3779B97F4A7C15;
  };
  // Returns whether it is a tensor.
  auto note = [&](mlir::Type type) {
    bool isTensor = isa<mlir::TensorType>(type);
    hasTensors |= isTensor;
    hasVectors |= isa<mlir::VectorType>(type);
    if (!hasDynamicShapes && (isTensor || isa<mlir::BaseMemRefType>(type)))
      hasDynamicShapes = !cast<mlir::ShapedType>(type).hasStaticShape();
    return isTensor;
  };
  module.walk<mlir::WalkOrder::PreOrder>([&](mlir::Operation *op) {
    if (seen.insert(op->getName().getAsOpaquePointer()).second)
      firstOps.push_back(op);
    mix(op);
    mix(op->getName().getAsOpaquePointer());
    for (mlir::Value operand : op->getOperands())
      mix(operand.getAsOpaquePointer());
    mix(op->getRawDictionaryAttrs().getAsOpaquePointer());
    hash ^= op->hashProperties();
    if (op->getNumRegions() == 0 && op->getNumOperands() == 0 && op->getNumResults() == 1 &&
        op->getResult(0).getType().isIntOrIndex())
      hasMisfitInteger |= isMisfit(op->getInherentAttr("value").value_or(nullptr));
    for (mlir::Region &region : op->getRegions())
      for (mlir::Block &block : region)
        for (mlir::BlockArgument argument : block.getArguments()) {
          mix(argument.getType().getAsOpaquePointer());
          note(argument.getType());
        }
    mix(op->getBlock());
    for (mlir::Block *successor : op->getSuccessors())
      mix(successor);
    for (mlir::Type type : op->getResultTypes()) {
      mix(type.getAsOpaquePointer());
      auto tensor = note(type) ? dyn_cast<mlir::TensorType>(type) : nullptr;
      if (!tensor)
        continue;
      hasElementwiseOnTensors |= mlir::OpTrait::hasElementwiseMappableTraits(op);
      hasSuspectConstant |= op->hasTrait<mlir::OpTrait::ConstantLike>() && isSuspect(op, tensor);
    }
  });

  for (mlir::Operation *op : firstOps) {
    StringRef name = op->getName().getStringRef();
    names.push_back(name);
    if (!op->isRegistered())
      names.push_back(kUnregisteredOp);
    if (name == "spirv.module")
      names.push_back(isa<mlir::ModuleOp>(op->getParentOp()) ? kShader : kOpenCLKernel);
    if (name == "linalg.softmax" && op->getNumResults() > 0)
      names.push_back(kSoftmaxOnTensors);
  }
  for (auto [isThere, name] : {std::pair{hasTensors, kTensorValue},
                               {hasVectors, kVectorValue},
                               {hasDynamicShapes, kDynamicShape},
                               {hasElementwiseOnTensors, kElementwiseOnTensors}})
    if (isThere)
      names.push_back(name);
}

OpSummary summarize(mlir::Operation *op) {
  OpSummary summary{op->getName().getStringRef().str(), {}, {}};
  for (mlir::Type type : op->getOperandTypes())
    summary.operands.push_back(importType(type));
  for (mlir::Type type : op->getResultTypes())
    summary.results.push_back(importType(type));
  for (mlir::Value operand : op->getOperands()) {
    mlir::Operation *source = operand.getDefiningOp();
    summary.trailingConstants = source && source->hasTrait<mlir::OpTrait::ConstantLike>()
                                    ? summary.trailingConstants + 1
                                    : 0;
  }
  return summary;
}

} // namespace plumb
