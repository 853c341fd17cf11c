#include "compiler/Census.h"

#include "compiler/Import.h"
#include "program/Finishing.h"

#include "mlir/IR/BuiltinTypes.h"
#include "llvm/ADT/SmallPtrSet.h"

namespace plumb {

Census::Census(mlir::ModuleOp module) {
  llvm::SmallPtrSet<const void *, 32> seen;
  auto mix = [&](const void *pointer) {
    hash = (hash ^ reinterpret_cast<uintptr_t>(pointer)) * 0x9E3779B97F4A7C15;
  };
  module.walk<mlir::WalkOrder::PreOrder>([&](mlir::Operation *op) {
    if (seen.insert(op->getName().getAsOpaquePointer()).second)
      firstOps.push_back(op);
    mix(op);
    mix(op->getName().getAsOpaquePointer());
    for (mlir::Value operand : op->getOperands())
      mix(operand.getAsOpaquePointer());
    for (mlir::Region &region : op->getRegions())
      hasTensors |= llvm::any_of(region.getArgumentTypes(), llvm::IsaPred<mlir::TensorType>);
    for (mlir::Type type : op->getResultTypes()) {
      mix(type.getAsOpaquePointer());
      auto tensor = dyn_cast<mlir::TensorType>(type);
      if (!tensor)
        continue;
      hasTensors = true;
      hasElementwiseOnTensors |= mlir::OpTrait::hasElementwiseMappableTraits(op);
      hasSuspectConstant |=
          op->hasTrait<mlir::OpTrait::ConstantLike>() &&
          (!tensor.hasStaticShape() ||
           llvm::any_of(tensor.getShape(), [](int64_t size) { return size < 0; }));
    }
  });
}

bool Census::has(StringRef trigger) const {
  if (trigger == kTensorValue)
    return hasTensors;
  if (trigger == kElementwiseOnTensors)
    return hasElementwiseOnTensors;
  return llvm::any_of(firstOps, [&](mlir::Operation *op) {
    return op->getName().getStringRef().starts_with(trigger);
  });
}

OpSummary summarize(mlir::Operation *op) {
  OpSummary summary{op->getName().getStringRef().str(), {}, {}};
  for (mlir::Type type : op->getOperandTypes())
    summary.operands.push_back(importType(type));
  for (mlir::Type type : op->getResultTypes())
    summary.results.push_back(importType(type));
  return summary;
}

} // namespace plumb
