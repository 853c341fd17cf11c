#include "tests/support/PlantedFaults.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/IR/Builders.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/Pass/Pass.h"
#include "mlir/Pass/PassManager.h"
#include "mlir/Pass/PassRegistry.h"

#include <csignal>

namespace plumb {
namespace {

using namespace mlir;

Value create(OpBuilder &builder, StringRef name, ValueRange operands, Type type,
             ArrayRef<NamedAttribute> attributes = {}) {
  return builder
      .create(builder.getUnknownLoc(), builder.getStringAttr(name), operands, type, attributes)
      ->getResult(0);
}

void addNaNGuards(vector::ReductionOp op) {
  using enum vector::CombiningKind;
  bool keepsNaN = op.getKind() == MAXIMUMF || op.getKind() == MINIMUMF;
  if (!keepsNaN && op.getKind() != MAXNUMF && op.getKind() != MINNUMF)
    return;
  ImplicitLocOpBuilder builder(op.getLoc(), op);
  auto constant = [&](double value) -> Value {
    return arith::ConstantOp::create(builder, builder.getFloatAttr(op.getType(), value));
  };
  SmallVector<Value> terms;
  for (int64_t i = 0; i < op.getSourceVectorType().getNumElements(); ++i)
    terms.push_back(vector::ExtractOp::create(builder, op.getVector(), i));
  if (op.getAcc())
    terms.push_back(op.getAcc());
  // Whether any term is NaN, or all are. None is left for the reduction to see.
  Value isNaN;
  for (Value &term : terms) {
    Value test = arith::CmpFOp::create(builder, arith::CmpFPredicate::UNO, term, term);
    isNaN = !isNaN ? test
                   : create(builder, keepsNaN ? "arith.ori" : "arith.andi", {isNaN, test},
                            test.getType());
    term = arith::SelectOp::create(builder, test,
                                   constant(op.getKind() == MAXNUMF ? -HUGE_VAL : HUGE_VAL), term);
  }
  Value acc = op.getAcc() ? terms.pop_back_val() : nullptr;
  Value reduced = vector::ReductionOp::create(
      builder, op.getKind(),
      vector::FromElementsOp::create(builder, op.getSourceVectorType(), terms), acc);
  op.replaceAllUsesWith(
      arith::SelectOp::create(builder, isNaN, constant(NAN), reduced).getResult());
  op.erase();
}

struct PlantPass : PassWrapper<PlantPass, OperationPass<>> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(PlantPass)
  PlantPass() = default;
  PlantPass(const PlantPass &other) : PassWrapper(other) {}

  Option<std::string> fault{*this, "fault"};
  Option<std::string> target{*this, "op"};
  Option<std::string> to{*this, "to"};

  StringRef getArgument() const override { return "plant"; }

  void runOnOperation() override {
    getOperation()->walk([&](Operation *op) {
      if (op->getName().getStringRef() == target)
        plant(op);
    });
  }

  void plant(Operation *op) {
    OpBuilder builder(op);
    if (fault == "swap" || fault == "bypass") {
      op->getResult(0).replaceAllUsesWith(
          fault == "swap" ? create(builder, to, op->getOperands(), op->getResult(0).getType())
                          : op->getOperands().back());
      op->erase();
    } else if (fault == "overrun" || fault == "underrun") {
      OpOperand &bound = op->getOpOperand(fault == "overrun" ? 1 : 0);
      Value step =
          create(builder, "arith.constant", {}, builder.getIndexType(),
                 builder.getNamedAttr("value", builder.getIndexAttr(fault == "overrun" ? 1 : -1)));
      bound.set(create(builder, "arith.addi", {bound.get(), step}, builder.getIndexType()));
    } else if (fault == "guard") {
      addNaNGuards(cast<vector::ReductionOp>(op));
    } else if (fault == "retype") {
      op->getResult(0).setType(builder.getIntegerType(7));
    } else if (fault == "reject") {
      op->emitError() << "failed to legalize operation '" << op->getName()
                      << "' that was explicitly marked illegal";
      signalPassFailure();
    } else if (fault == "crash") {
      std::raise(SIGSEGV);
    }
    std::vector<std::vector<char>> hoard;
    for (volatile bool forever = fault == "hang" || fault == "hog"; forever;)
      if (fault == "hog")
        hoard.emplace_back(1 << 24, 1);
  }
};

} // namespace

void registerPlantedFaults() {
  PassRegistration<PlantPass>();
  // A pipeline's name is looked up before a pass's.
  registerPassPipeline(
      "tosa-to-tensor", "",
      [](OpPassManager &manager, StringRef options,
         function_ref<LogicalResult(const Twine &)> fail) {
        return PassInfo::lookup(options.empty() ? "tosa-to-tensor" : "plant")
            ->addToPipeline(manager, options, fail);
      },
      [](function_ref<void(const detail::PassOptions &)>) {});
}

} // namespace plumb
