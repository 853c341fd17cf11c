#include "edits/Edits.h"
#include "edits/Shrinks.h"
#include "program/Combiner.h"
#include "program/LoopNest.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"

namespace plumb {
namespace {

using NestEdit = llvm::function_ref<bool(Case &, Node &, LoopNest &)>;

template <typename Range>
void eraseAt(Range &range, size_t position) {
  range.erase(range.begin() + static_cast<ptrdiff_t>(position));
}

void eraseOperand(Node &node, LoopNest &nest, size_t operand) {
  Block &body = node.regions.front();
  eraseAt(node.operands, operand);
  eraseAt(nest.maps, operand);
  eraseAt(body.arguments, operand);
  if (operand < nest.inputs) {
    --nest.inputs;
    return;
  }
  eraseAt(node.results, operand - nest.inputs);
  eraseAt(body.terminator().operands, operand - nest.inputs);
}

/// Gives the operand a new argument that `map` indexes, with the values 1, 2, 3...
bool replaceOperand(Case &testCase, Node &node, LoopNest &nest, size_t operand, const IndexMap &map,
                    Element element) {
  Function &function = testCase.function;
  std::vector<Shape> declared;
  std::vector<Shape> actual;
  for (ValueId value : node.operands) {
    const auto *argument = llvm::find(function.body.arguments, value);
    declared.push_back(function.types[value].shape);
    actual.push_back(argument == function.body.arguments.end()
                         ? declared.back()
                         : testCase.runs.front()[argument - function.body.arguments.begin()].shape);
  }
  Type type = Type::tensor(element, {});
  Shape shape;
  for (const IndexExpr &result : map.results) {
    type.shape.push_back(nest.extents(declared)[result.value]);
    shape.push_back(nest.extents(actual)[result.value]);
  }
  if (llvm::is_contained(shape, kDynamic))
    return false;
  Tensor input = Tensor::splat({element, 0}, shape);
  for (auto [i, bits] : llvm::enumerate(input.bits))
    bits = Number::ofWhole(static_cast<int64_t>(i) + 1, element).bits;
  node.operands[operand] = function.body.arguments.emplace_back(function.addValue(type));
  testCase.runs.front().push_back(std::move(input));
  nest.maps[operand] = map;
  if (operand >= nest.inputs)
    function.types[node.results[operand - nest.inputs]] = type;
  return true;
}

void shrinkOperands(const Case &testCase, const Node &node, const LoopNest &nest,
                    llvm::function_ref<void(NestEdit)> offer) {
  const Block &body = node.regions.front();
  for (size_t i = 0; i < node.operands.size(); ++i) {
    bool isInput = i < nest.inputs;
    if (isInput ? countUses(body, body.arguments[i]) == 0
                : node.results.size() > 1 &&
                      countUses(testCase.function.body, node.results[i - nest.inputs]) == 0)
      offer([&](Case &, Node &edited, LoopNest &loops) {
        eraseOperand(edited, loops, i);
        return true;
      });
    // The plainest map: every loop that the operand may use, in order.
    IndexMap plain = IndexMap::identity(nest.maps[i].dims);
    if (!isInput)
      llvm::erase_if(plain.results,
                     [&](const IndexExpr &loop) { return nest.isReduction[loop.value]; });
    if (nest.maps[i] != plain && testCase.runs.size() == 1)
      offer([&](Case &edited, Node &op, LoopNest &loops) {
        return replaceOperand(edited, op, loops, i, plain,
                              testCase.function.types[node.operands[i]].element);
      });
  }
}

void shrinkBody(const Case &testCase, const Node &node, const LoopNest &nest,
                llvm::function_ref<void(NestEdit)> offer) {
  const Function &function = testCase.function;
  const Block &body = node.regions.front();
  for (size_t i = 0; i < node.results.size(); ++i)
    if (const Node *combiner = combinerOf(node, i))
      offer([&](Case &, Node &edited, LoopNest &) {
        Node &sum = edited.regions.front().nodes[combiner - body.nodes.data()];
        bool isReal = isFloat(function.types[sum.results.front()].element);
        sum = {arithName(isReal ? Combiner::AddF : Combiner::AddI).str(), sum.operands,
               sum.results};
        return sum.name != combiner->name;
      });
  for (const Node &inner : llvm::reverse(body.ops())) {
    if (inner.results.size() != 1 || llvm::any_of(llvm::seq(node.results.size()), [&](size_t i) {
          return combinerOf(node, i) == &inner;
        }))
      continue;
    ValueId result = inner.results.front();
    Type type = function.types[result];
    for (ValueId input : ArrayRef(body.arguments).take_front(nest.inputs))
      if (function.types[input] == type)
        offer([&](Case &, Node &edited, LoopNest &) {
          replaceUses(edited.regions.front(), result, input);
          return true;
        });
    // Remove a cast of an input by giving that input the cast's result type.
    const auto *input = inner.operands.size() == 1
                            ? llvm::find(body.arguments, inner.operands.front())
                            : body.arguments.end();
    auto position = static_cast<size_t>(input - body.arguments.begin());
    if (position < nest.inputs && function.types[*input] != type && countUses(body, *input) == 1 &&
        testCase.runs.size() == 1 &&
        llvm::all_of(nest.maps[position].results, std::mem_fn(&IndexExpr::isDim)))
      offer([&](Case &edited, Node &op, LoopNest &loops) {
        edited.function.types[*input] = type;
        replaceUses(op.regions.front(), result, *input);
        return replaceOperand(edited, op, loops, position, nest.maps[position], type.element);
      });
  }
}

} // namespace

void shrinkStructuredOps(const Case &testCase, Offer offer) {
  for (auto [position, node] : llvm::enumerate(testCase.function.body.nodes)) {
    std::optional<LoopNest> nest = loopNestOf(testCase.function, node);
    if (!nest || node.regions.front().arguments.size() != node.operands.size())
      continue;
    auto offerGeneric = [&](NestEdit edit) {
      offer([&](Case &edited) {
        Node &generic = edited.function.body.nodes[position];
        LoopNest loops = *nest;
        if (!edit(edited, generic, loops))
          return false;
        generic.name = kGenericOp;
        generic.attributes = loops.attributes();
        return true;
      });
    };
    if (node.name == kGenericOp) {
      shrinkOperands(testCase, node, *nest, offerGeneric);
      shrinkBody(testCase, node, *nest, offerGeneric);
      continue;
    }
    offerGeneric([&](Case &edited, Node &, LoopNest &) {
      for (Step &step : edited.steps)
        if (step.script)
          walk(step.script->body, [&](Node &op) {
            if (auto *names = op.get<AttributeList>("ops"))
              llvm::replace(*names, Attribute::string(node.name), Attribute::string(kGenericOp));
          });
      return true;
    });
  }
}

} // namespace plumb
