#include "compiler/spirv/DriverGuards.h"

#include "mlir/Dialect/SPIRV/IR/SPIRVOps.h"
#include "mlir/IR/TypeUtilities.h"

#include <set>

namespace plumb {
namespace {

using namespace mlir;

Value constant(ImplicitLocOpBuilder &builder, Type type, int64_t value) {
  Type element = getElementTypeOrSelf(type);
  Attribute scalar = element.isInteger()
                         ? Attribute(builder.getIntegerAttr(element, value))
                         : builder.getFloatAttr(element, static_cast<double>(value));
  auto vector = dyn_cast<VectorType>(type);
  return spirv::ConstantOp::create(builder, type,
                                   vector ? DenseElementsAttr::get(vector, scalar) : scalar);
}

/// Lavapipe 22 rounds an f64 tie towards zero. A sum with 2^52 has no fraction, and rounds rightly.
void roundByAdding(spirv::GLRoundEvenOp op) {
  Value x = op.getOperand();
  if (!getElementTypeOrSelf(x).isF64())
    return;
  ImplicitLocOpBuilder builder(op.getLoc(), op);
  Value zero = constant(builder, x.getType(), 0);
  Value large = constant(builder, x.getType(), int64_t{1} << 52);
  Value size = spirv::GLFAbsOp::create(builder, x);
  Value whole = spirv::FSubOp::create(builder, spirv::FAddOp::create(builder, size, large), large);
  whole = spirv::SelectOp::create(builder, spirv::FOrdLessThanOp::create(builder, x, zero),
                                  spirv::FNegateOp::create(builder, whole), whole);
  Value changes =
      spirv::LogicalAndOp::create(builder, spirv::FOrdLessThanOp::create(builder, size, large),
                                  spirv::FOrdLessThanOp::create(builder, zero, size));
  op.replaceAllUsesWith(spirv::SelectOp::create(builder, changes, whole, x).getResult());
  op.erase();
}

/// Lavapipe folds `x * 0` and `x - x` whatever it is told, and any optimizer has faults of its own.
/// So each operand of an op on floats, or on integers not of 32 bits, is chosen by a condition that
/// is true, but only at run time: the host pushes a constant that is not 0.
void hideOperands(spirv::ModuleOp module, spirv::EntryPointOp entry) {
  auto kernel = module.lookupSymbol<spirv::FuncOp>(entry.getFn());
  SmallVector<Operation *> ops;
  kernel.walk([&](Operation *op) {
    auto isWide = [](Type type) {
      Type element = getElementTypeOrSelf(type);
      return element.isIntOrFloat() && !element.isInteger(1) && !element.isInteger(32);
    };
    if (llvm::any_of(op->getOperandTypes(), isWide) && isPure(op) &&
        !isa<spirv::SelectOp, spirv::CompositeConstructOp, spirv::CompositeExtractOp,
             spirv::CompositeInsertOp, spirv::AccessChainOp>(op) &&
        !op->hasTrait<OpTrait::IsTerminator>())
      ops.push_back(op);
  });
  ImplicitLocOpBuilder builder(kernel.getLoc(), kernel);
  Type word = builder.getI32Type();
  auto pushed = spirv::GlobalVariableOp::create(
      builder,
      spirv::PointerType::get(spirv::StructType::get(word, {0}), spirv::StorageClass::PushConstant),
      (kernel.getName() + "_pushed").str());
  // From version 1.4 an entry point lists every variable.
  if (module.getVceTriple()->getVersion() >= spirv::Version::V_1_4) {
    SmallVector<Attribute> variables(entry.getInterface().getValue());
    variables.push_back(SymbolRefAttr::get(pushed));
    entry.setInterfaceAttr(builder.getArrayAttr(variables));
  }
  builder.setInsertionPointToStart(&kernel.front());
  Value zero = spirv::ConstantOp::getZero(word, kernel.getLoc(), builder);
  Value place =
      spirv::AccessChainOp::create(builder, spirv::AddressOfOp::create(builder, pushed), zero);
  Value always = spirv::INotEqualOp::create(builder, spirv::LoadOp::create(builder, place), zero);
  for (Operation *op : ops)
    for (OpOperand &operand : op->getOpOperands()) {
      builder.setInsertionPoint(op);
      Type type = operand.get().getType();
      Value test = always;
      if (auto vector = dyn_cast<VectorType>(type))
        test = spirv::CompositeConstructOp::create(
            builder, vector.clone(always.getType()),
            SmallVector<Value>(vector.getNumElements(), always));
      // The constant that is never chosen is neither 0 nor 1, and differs from operand to operand,
      // so that the driver cannot simplify the op.
      operand.set(spirv::SelectOp::create(builder, test, operand.get(),
                                          constant(builder, type, 3 + operand.getOperandNumber())));
    }
}

/// By default a driver may rearrange float ops, assume that there is no NaN, and round in any way.
void forbidFastMath(spirv::ModuleOp module) {
  std::set<int32_t> widths;
  module.walk([&](Operation *op) {
    for (Type type : op->getResultTypes())
      if (auto real = dyn_cast<FloatType>(getElementTypeOrSelf(type)))
        widths.insert(real.getWidth());
    if (isa<spirv::FAddOp, spirv::FSubOp, spirv::FMulOp, spirv::FDivOp, spirv::FNegateOp,
            spirv::DotOp>(op))
      op->setAttr("no_contraction", UnitAttr::get(op->getContext()));
  });
  auto builder = ImplicitLocOpBuilder::atBlockEnd(module.getLoc(), module.getBody());
  for (auto entry : llvm::to_vector(module.getOps<spirv::EntryPointOp>()))
    for (int32_t width : widths)
      for (auto mode :
           {spirv::ExecutionMode::SignedZeroInfNanPreserve, spirv::ExecutionMode::RoundingModeRTE})
        spirv::ExecutionModeOp::create(builder, module.lookupSymbol<spirv::FuncOp>(entry.getFn()),
                                       mode, width);
  spirv::VerCapExtAttr needs = *module.getVceTriple();
  SmallVector<spirv::Capability> capabilities(needs.getCapabilities());
  SmallVector<spirv::Extension> extensions(needs.getExtensions());
  capabilities.append(
      {spirv::Capability::SignedZeroInfNanPreserve, spirv::Capability::RoundingModeRTE});
  extensions.push_back(spirv::Extension::SPV_KHR_float_controls);
  module.setVceTripleAttr(
      spirv::VerCapExtAttr::get(needs.getVersion(), capabilities, extensions, module.getContext()));
}

} // namespace

void guardAgainstDriver(Operation *shader) {
  auto module = cast<spirv::ModuleOp>(shader);
  module.walk(roundByAdding);
  for (auto entry : llvm::to_vector(module.getOps<spirv::EntryPointOp>()))
    hideOperands(module, entry);
  forbidFastMath(module);
}

} // namespace plumb
