#include "compiler/linked/Probes.h"

#include "compiler/linked/Import.h"
#include "compiler/linked/PatternWatch.h"
#include "program/Printer.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/IR/PatternMatch.h"
#include "mlir/Interfaces/InferTypeOpInterface.h"

#include <set>

namespace plumb {
namespace {

mlir::Operation *terminatorOf(mlir::ModuleOp module) {
  return module.getBody()->front().getRegion(0).front().getTerminator();
}

} // namespace

std::optional<Number> probeNeutralElement(const Combiner &combiner, const Element &element) {
  Case testCase;
  Function &function = testCase.function;
  ValueId x = function.addValue(Type::scalar(element));
  ValueId result = function.addValue(Type::scalar(element));
  function.body = {{x}, {{arithName(combiner).str(), {x, x}, {result}}, {"func.return", {result}}}};
  OwnedModule module = parseModule(printPayload(testCase));
  std::optional<mlir::TypedAttr> neutral =
      mlir::arith::getNeutralElement(terminatorOf(*module)->getPrevNode());
  Attribute imported = neutral && *neutral ? importAttribute(*neutral) : Attribute();
  return imported.as<Number>() ? std::optional(*imported.as<Number>()) : std::nullopt;
}

ReifiedShape probeResultShape(const Case &testCase) {
  OwnedModule module = parseModule(printPayload(testCase));
  mlir::Operation *terminator = terminatorOf(*module);
  auto result = cast<mlir::OpResult>(terminator->getOperand(0));
  mlir::OpBuilder builder(terminator);
  mlir::ReifiedRankedShapedTypeDims shapes;
  if (mlir::failed(mlir::reifyResultShapes(builder, result.getOwner(), shapes)))
    return {};
  ReifiedShape reified;
  SmallVector<mlir::Value> sizes;
  for (mlir::OpFoldResult size : shapes[result.getResultNumber()]) {
    reified.isAttribute.push_back(isa<mlir::Attribute>(size) ? 1 : 0);
    sizes.push_back(mlir::getValueOrCreateConstantIndexOp(builder, terminator->getLoc(), size));
  }
  terminator->setOperands(sizes);
  reified.returningSizes = testCase;
  reified.returningSizes->function = importFunction(terminator->getParentOp());
  return reified;
}

std::vector<std::string> probeRegisteredOps(const std::string &dialect) {
  std::vector<std::string> names;
  if (dialect.empty())
    context().loadAllAvailableDialects();
  for (mlir::RegisteredOperationName op : context().getRegisteredOperations())
    if (dialect.empty() || op.getDialectNamespace() == dialect)
      names.push_back(op.getStringRef().str());
  return names;
}

std::vector<std::string> probeCanonicalizations(const std::string &dialect) {
  mlir::RewritePatternSet patterns(&context());
  context().getOrLoadDialect(dialect)->getCanonicalizationPatterns(patterns);
  for (mlir::RegisteredOperationName op : context().getRegisteredOperations())
    if (op.getDialectNamespace() == dialect)
      op.getCanonicalizationPatterns(patterns, &context());
  std::set<std::string> names;
  for (const std::unique_ptr<mlir::RewritePattern> &pattern : patterns.getNativePatterns())
    names.insert(shortPatternName(pattern->getDebugName()));
  names.erase("");
  return {names.begin(), names.end()};
}

} // namespace plumb
