// The `vector` dialect, on vectors of a fixed width. Its ops are in the files beside this one.
#include "oracles/rules/Vector.h"

namespace plumb {

void requirePlainValues(const OpCall &op) {
  for (ValueId value : llvm::concat<const ValueId>(op.node.operands, op.node.results))
    if (const Type &type = op.frame.code().types[value]; type.isOpaque())
      unsupported("the type " + type.spelling);
  // In a structured op's body a scalar is a row with an element for each iteration, which a rule
  // would mistake for lanes.
  for (size_t i = 0; i < op.node.operands.size(); ++i)
    if (op.operandType(i).kind == Type::Kind::Scalar && op[i].rank() != 0)
      unsupported("a vector op on the scalars of a structured op's body");
}

void forEachLane(ArrayRef<int64_t> shape, llvm::function_ref<void(const Shape &)> visit) {
  Shape lane(shape.size(), 0);
  for (int64_t left = elementCount(shape); left > 0; --left, advance(lane, shape))
    visit(lane);
}

void addVectorRules(RuleTable &table) {
  RuleTable own;
  for (auto add : {addVectorAccessRules, addVectorLayoutRules, addVectorMaskRules,
                   addVectorProductRules, addVectorReductionRules, addVectorTransferRules})
    add(own);
  for (auto &[name, info] : own.rules) {
    info.evaluate = [rule = std::move(info.evaluate)](const OpCall &op) {
      requirePlainValues(op);
      return rule(op);
    };
    table.rules[name] = std::move(info);
  }
  // `value` says which part is poison, and the rule lets every part be anything.
  table.add("ub.poison", Knows{"value"}, [](const OpCall &op) {
    if (!op.resultType().isStatic() || op.resultType().isMemRef())
      unsupported("poison of type " + op.resultType().text());
    return SetTensor::filled(op.element(), op.resultType().shape,
                             op.poison(op.element(), "poison"));
  });
  table.addTerminator("vector.yield");
}

} // namespace plumb
