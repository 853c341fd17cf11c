// The table of linalg's ops, and `linalg.softmax`.
#include "oracles/FloatFunctions.h"
#include "oracles/Layout.h"
#include "oracles/Reductions.h"
#include "oracles/rules/LinalgOperand.h"
#include "oracles/rules/LinalgRules.h"
#include "program/LoopNest.h"

namespace plumb {
namespace {

using Set = const AcceptableSet &;

/// LinalgOps.td: m = max(x), z = exp(x - m), and the result is z / sum(z).
SetTensor softmaxOf(const OpCall &op, const SetTensor &x) {
  if (x.sets.empty())
    return x;
  // Two reductions and the exponentials, besides the result.
  op.frame.fuel().spendElements(3 * std::ssize(x.sets));
  Precision precision{x.element};
  auto reduce = [&](const SetTensor &values, Combiner combiner) {
    return reduceRows(values, op.node.integer("dimension"), x.element,
                      [&](ArrayRef<AcceptableSet> row) {
                        return reduceInAnyOrder(combiner, x.element, row, op.frame.target);
                      });
  };
  SetTensor z = mapSets(x, reduce(x, Combiner::MaximumF), x.element, [&](Set value, Set max) {
    FloatSet power = kExp(subtract(value.floats(), max.floats(), precision), precision);
    return op.frame.target == Target::Vulkan ? power.flushed(x.element) : power;
  });
  return mapSets(z, reduce(z, Combiner::AddF), x.element, [&](Set value, Set sum) {
    return divide(value.floats(), sum.floats(), precision);
  });
}

Results softmax(const OpCall &op) {
  require(op[0].shape == op[1].shape, "an init of another shape than the input");
  if (op[1].element != op[0].element || !isFloat(op[0].element) || op.operandType(0).lanes ||
      op.operandType(1).lanes)
    unsupported("softmax on integers, on vectors or between types");
  if (overlapsItself(op[1]) || (mayOverlap(op[0], op[1]) && !isSameView(op[0], op[1])))
    unsupported("softmax on buffers that may overlap");
  SetTensor result = op[0].view ? softmaxOf(op, op.memory().read(op[0])) : softmaxOf(op, op[0]);
  if (!op.node.results.empty())
    return {std::move(result)};
  op.memory().write(op[1], result);
  return {};
}

} // namespace

void addLinalgRules(RuleTable &table) {
  // The memo is MLIR's cache of the maps that the op has anyway.
  for (const std::string &name : structuredOpNames())
    table.add(name, Knows{"operandSegmentSizes", "linalg.memoized_indexing_maps"}, runStructuredOp)
        .with(Effect::Writes)
        .form = Form::FixedBody;
  table.mark(Form::Other, {"linalg.generic", "linalg.map", "linalg.reduce"});
  // The body is the definition, whatever describes it or may be called in its place.
  table.amend("linalg.generic", Knows{"indexing_maps", "iterator_types", "doc", "library_call"});
  // `cast` and `kind` choose the ops in the body, and the rule evaluates the body.
  for (StringRef name :
       {"linalg.matmul", "linalg.batch_matmul", "linalg.batch_reduce_matmul", "linalg.contract"})
    table.amend(name, Knows{"indexing_maps", "cast"});
  // These shape the maps, and the rule goes by the maps.
  for (const std::string &name : structuredOpNames())
    if (StringRef(name).contains("conv_") || StringRef(name).contains("pooling_"))
      table.amend(name, Knows{"strides", "dilations"});
  table.amend("linalg.copy", Knows{"cast"});
  table.amend("linalg.elementwise", Knows{"indexing_maps", {"kind", Role::Mode}});
  table.amend("linalg.broadcast", Knows{"dimensions"});
  table.amend("linalg.reduce", Knows{"dimensions"});
  table.amend("linalg.transpose", Knows{"permutation"});
  table.add("linalg.index", Knows{{"dim", Role::Loop}}, [](const OpCall &op) {
    if (!op.frame.loopIndex)
      unsupported("an index outside a structured op");
    return op.frame.loopIndex(op.node.integer("dim"));
  });
  table.addTerminator("linalg.yield");
  table.add("linalg.softmax", Knows{{"dimension", Role::Axis}}, softmax).with(Effect::Writes);
  addLinalgPackingRules(table);
}

} // namespace plumb
