#include "Npu.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Pass/Pass.h"

namespace downstream {
namespace {

using namespace mlir;

/// `%y = "npu.leaky_relu"(%x) {slope = 0.1 : f32} : (tensor<4xf32>) -> tensor<4xf32>`.
struct LeakyReluOp : Op<LeakyReluOp, OpTrait::OneOperand, OpTrait::OneResult> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(LeakyReluOp)
  using Op::Op;

  static StringRef getOperationName() { return "npu.leaky_relu"; }
  static ArrayRef<StringRef> getAttributeNames() { return {}; }

  FloatAttr slope() { return (*this)->getAttrOfType<FloatAttr>("slope"); }
  // NOLINTNEXTLINE(bugprone-derived-method-shadowing-base-method): that is how MLIR finds it.
  LogicalResult verify() {
    auto type = dyn_cast<RankedTensorType>(getOperand().getType());
    if (!type || !type.hasStaticShape() || type != getOperation()->getResult(0).getType() ||
        !slope() || slope().getType() != type.getElementType())
      return emitOpError("needs one static tensor type, and a slope of its element type");
    return success();
  }
};

struct NpuDialect : Dialect {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(NpuDialect)

  explicit NpuDialect(MLIRContext *context)
      : Dialect(getDialectNamespace(), context, TypeID::get<NpuDialect>()) {
    addOperations<LeakyReluOp>();
  }
  static StringRef getDialectNamespace() { return "npu"; }
};

struct Lower : PassWrapper<Lower, OperationPass<>> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(Lower)

  Lower() = default;
  Lower(const Lower &other) : PassWrapper(other) {}

  StringRef getArgument() const override { return "npu-lower"; }
  void getDependentDialects(DialectRegistry &registry) const override {
    registry.insert<arith::ArithDialect>();
  }
  void runOnOperation() override {
    getOperation()->walk([&](LeakyReluOp op) {
      ImplicitLocOpBuilder builder(op.getLoc(), op);
      Value x = op.getOperand();
      auto type = cast<ShapedType>(x.getType());
      auto splat = [&](double value) {
        return arith::ConstantOp::create(
            builder,
            DenseElementsAttr::get(type, builder.getFloatAttr(type.getElementType(), value)));
      };
      Value isNegative = arith::CmpFOp::create(builder, arith::CmpFPredicate::OLT, x, splat(0));
      Value scaled = arith::MulFOp::create(
          builder, x, splat(ignoresSlope ? 0.01 : op.slope().getValueAsDouble()));
      op->replaceAllUsesWith(arith::SelectOp::create(builder, isNegative, scaled, x));
      op.erase();
    });
  }

  Option<bool> ignoresSlope{*this, "ignore-slope", llvm::cl::desc("Use 0.01 for any slope")};
};

} // namespace

void registerNpu(mlir::DialectRegistry &registry) {
  registry.insert<NpuDialect>();
  PassRegistration<Lower>();
}

} // namespace downstream
