// Faults for the properties that ask no pass: in two of MLIR's functions, whose calls the linker
// diverts here, and in the oracle's rules. PLUMB_PLANT_LINKED names one, or an op.
#include "oracles/Rules.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Interfaces/InferTypeOpInterface.h"

namespace {

llvm::StringRef chosenFault() { return std::getenv("PLUMB_PLANT_LINKED"); }

/// The rule of the chosen op gives its results negated.
[[maybe_unused]] const bool kHasPlantedRule = [] {
  if (!plumb::findRule(chosenFault()))
    return false;
  auto &evaluate = plumb::allRules().rules[chosenFault()].evaluate;
  evaluate = [right = evaluate](const plumb::OpCall &op) {
    plumb::Results results = right(op);
    for (plumb::AcceptableSet &set : results.front().sets)
      set = set.floats().negated();
    return results;
  };
  return true;
}();

} // namespace

using Neutral = std::optional<mlir::TypedAttr>;
using Shapes = mlir::ReifiedRankedShapedTypeDims;

Neutral realNeutral(mlir::Operation *op) asm("__real_" PLUMB_NEUTRAL_SYMBOL);
Neutral plantedNeutral(mlir::Operation *op) asm("__wrap_" PLUMB_NEUTRAL_SYMBOL);
mlir::LogicalResult realShapes(mlir::OpBuilder &builder, mlir::Operation *op,
                               Shapes &shapes) asm("__real_" PLUMB_SHAPES_SYMBOL);
mlir::LogicalResult plantedShapes(mlir::OpBuilder &builder, mlir::Operation *op,
                                  Shapes &shapes) asm("__wrap_" PLUMB_SHAPES_SYMBOL);

Neutral plantedNeutral(mlir::Operation *op) {
  if (chosenFault() == "maximum-from-zero" && llvm::isa<mlir::arith::MaxSIOp>(op))
    return mlir::IntegerAttr::get(op->getResult(0).getType(), 0);
  return realNeutral(op);
}

mlir::LogicalResult plantedShapes(mlir::OpBuilder &builder, mlir::Operation *op, Shapes &shapes) {
  mlir::LogicalResult result = realShapes(builder, op, shapes);
  if (chosenFault() == "sizes-reversed" && !shapes.empty())
    std::ranges::reverse(shapes.front());
  return result;
}
