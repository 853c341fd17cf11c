// A plugin with a dialect of one op, and a pass that has a faulty rewrite.
//
//   mlir-plumb fuzz --load-pass-plugin=example-plugin.so --pipeline=example-simplify
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/IR/OpImplementation.h"
#include "mlir/Pass/Pass.h"
#include "mlir/Tools/Plugins/DialectPlugin.h"
#include "mlir/Tools/Plugins/PassPlugin.h"
#include "mlir/Transforms/WalkPatternRewriteDriver.h"

namespace {

using namespace mlir;

/// `%y = example.copy %x : f32`.
struct CopyOp : Op<CopyOp, OpTrait::OneOperand, OpTrait::OneResult> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(CopyOp)
  using Op::Op;

  static StringRef getOperationName() { return "example.copy"; }
  static ArrayRef<StringRef> getAttributeNames() { return {}; }
  static ParseResult parse(OpAsmParser &parser, OperationState &state) {
    OpAsmParser::UnresolvedOperand operand;
    return failure(parser.parseOperand(operand) || parser.parseColonTypeList(state.types) ||
                   parser.resolveOperand(operand, state.types.front(), state.operands));
  }
  void print(OpAsmPrinter &printer) {
    printer << " " << getOperand() << " : " << getOperand().getType();
  }
};

struct ExampleDialect : Dialect {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(ExampleDialect)

  explicit ExampleDialect(MLIRContext *context)
      : Dialect(getDialectNamespace(), context, TypeID::get<ExampleDialect>()) {
    addOperations<CopyOp>();
  }
  static StringRef getDialectNamespace() { return "example"; }
};

/// The fault: a comparison with NaN is false, so a NaN on the left is lost.
struct MaximumToSelect : OpRewritePattern<arith::MaximumFOp> {
  using OpRewritePattern::OpRewritePattern;

  LogicalResult matchAndRewrite(arith::MaximumFOp op, PatternRewriter &rewriter) const override {
    Value greater = arith::CmpFOp::create(rewriter, op.getLoc(), arith::CmpFPredicate::OGT,
                                          op.getLhs(), op.getRhs());
    rewriter.replaceOpWithNewOp<arith::SelectOp>(op, greater, op.getLhs(), op.getRhs());
    return success();
  }
};

struct Simplify : PassWrapper<Simplify, OperationPass<>> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(Simplify)

  StringRef getArgument() const override { return "example-simplify"; }
  void runOnOperation() override {
    RewritePatternSet patterns(&getContext());
    patterns.add<MaximumToSelect>(&getContext());
    walkAndApplyPatterns(getOperation(), std::move(patterns));
  }
};

} // namespace

extern "C" PassPluginLibraryInfo mlirGetPassPluginInfo() {
  return {MLIR_PLUGIN_API_VERSION, "example", "1", [] { PassRegistration<Simplify>(); }};
}

extern "C" DialectPluginLibraryInfo mlirGetDialectPluginInfo() {
  return {MLIR_PLUGIN_API_VERSION, "example", "1",
          [](DialectRegistry *registry) { registry->insert<ExampleDialect>(); }};
}
