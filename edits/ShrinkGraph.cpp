#include "edits/Edits.h"
#include "edits/Shrinks.h"
#include "oracles/Rules.h"
#include "program/SpirvEnvironment.h"

#include "llvm/ADT/STLExtras.h"

namespace plumb {
namespace {

/// Whether the value is a shift, a zero point or the like, which is a constant
/// in any usual program.
bool isParameter(const Function &function, ValueId value) {
  return llvm::any_of(function.body.nodes, [&](const Node &node) {
    const OpInfo *rule = findRule(node.name);
    size_t data = formOf(node) == Form::Query ? 1
                  : rule                      ? rule->support.firstParameter
                                              : kNoParameters;
    return llvm::is_contained(
        ArrayRef(node.operands).drop_front(std::min(data, node.operands.size())), value);
  });
}

/// The first few different values of a type in a run.
std::vector<Number> numbersMet(const Frame &run, Element element) {
  constexpr size_t kMost = 10;
  std::vector<Number> numbers;
  for (ValueId value = 0; value < run.code().types.size(); ++value)
    if (run.has(value) && run[value].element == element)
      for (const AcceptableSet &set : ArrayRef(run[value].sets).take_front(kMost))
        if (Number number = set.representative(element);
            numbers.size() < kMost && !llvm::is_contained(numbers, number))
          numbers.push_back(number);
  return numbers;
}

/// Each named op of `linalg`, with the ops of its body. Its name fixes those, and passes go by the
/// name. Casts come and go with the types.
Words fixedBodiesOf(const Function &function) {
  Words bodies;
  walk(function.body, [&](const Node &node) {
    if (node.dialect() != "linalg" || node.regions.empty() ||
        llvm::is_contained({"linalg.generic", "linalg.map", "linalg.reduce"}, node.name))
      return;
    std::string text = node.name;
    for (const Node &inner : node.regions.front().ops())
      text += formOf(inner) == Form::Cast || inner.isConstant() ? "" : " " + inner.name;
    bodies.insert(std::move(text));
  });
  return bodies;
}

} // namespace

Node &nodeAt(Case &testCase, size_t position) {
  Node *found = nullptr;
  walk(testCase.function.body, [&](Node &node) { found = position-- == 0 ? &node : found; });
  return *found;
}

void forEachNode(const Case &testCase,
                 llvm::function_ref<void(size_t position, const Node &)> visit) {
  size_t position = 0;
  walk(testCase.function.body, [&](const Node &node) { visit(position++, node); });
}

std::optional<Case> applyEdit(const Case &testCase, Edit edit) {
  Case edited = testCase;
  if (!edit(edited) || edited == testCase)
    return std::nullopt;
  if (edited.function != testCase.function)
    eraseUnused(edited);
  if (!std::ranges::includes(fixedBodiesOf(testCase.function), fixedBodiesOf(edited.function)))
    return std::nullopt;
  return edited;
}

void shrinkRuns(const Case &testCase, Offer offer) {
  auto count = std::ssize(testCase.runs);
  for (ptrdiff_t kept = 0; count > 1 && kept < count; ++kept)
    offer([&](Case &edited) {
      edited.runs = {testCase.runs[kept]};
      return true;
    });
}

void shrinkGraph(const Case &testCase, Offer offer) {
  const Function &function = testCase.function;
  auto offerToReturn = [&](ValueId value) {
    offer([&](Case &edited) {
      edited.function.body.terminator().operands = {value};
      return true;
    });
  };
  // In order, so that the first op whose value goes wrong becomes the last.
  for (const Node &node : function.body.ops())
    for (ValueId result : node.results)
      if (!node.isConstant() && !function.types[result].isOpaque() &&
          function.body.laterBlocks.empty())
        offerToReturn(result);
  const Values &returned = function.body.terminator().operands;
  for (size_t i = 0;
       returned.size() > 2 && function.body.laterBlocks.empty() && i < returned.size(); ++i)
    offer([&](Case &edited) {
      Values &operands = edited.function.body.terminator().operands;
      operands.erase(operands.begin() + i);
      return true;
    });
  // An op may be there only to keep its operand alive.
  for (auto [i, result] : llvm::enumerate(returned))
    if (const Node *last = definitionOf(function.body, result);
        last && returned.size() > 1 && !last->operands.empty() &&
        function.body.laterBlocks.empty() && function.types[last->operands.front()].isTensor())
      offer([&](Case &edited) {
        edited.function.body.terminator().operands[i] = last->operands.front();
        return true;
      });

  for (const Node &node : llvm::reverse(function.body.ops()))
    for (ValueId result : node.results)
      if (countUses(function.body, result) > static_cast<unsigned>(llvm::count(returned, result)) &&
          !function.types[result].isOpaque() && !isParameter(function, result)) {
        offer([&](Case &edited) { return replaceByArgument(edited, result); });
        if (!node.isConstant() && function.types[result].isStatic())
          offer([&](Case &edited) {
            if (edited.runs.size() != 1 || !replaceByArgument(edited, result))
              return false;
            replaceByConstant(edited, edited.function.body.arguments.size() - 1);
            return true;
          });
      }
  for (auto [i, argument] : llvm::enumerate(function.body.arguments))
    if (testCase.runs.size() == 1 && isParameter(function, argument))
      offer([&](Case &edited) {
        replaceByConstant(edited, i);
        return true;
      });

  walk(function.body, [&](const Node &node) {
    for (ValueId result : node.results)
      for (ValueId operand : node.operands)
        if (function.types[operand] == function.types[result] &&
            countUses(function.body, result) > 0)
          offer([&](Case &edited) {
            replaceUses(edited.function.body, result, operand);
            return true;
          });
  });
  forEachNode(testCase, [&](size_t position, const Node &node) {
    // If the bug does not depend on which `math` function this is, `arith.negf` is the simplest
    // stand-in.
    if (node.dialect() == "math" && node.operands.size() == 1 &&
        isFloat(function.types[node.operands.front()].element) &&
        function.typesOf(node.results) == function.typesOf(node.operands))
      offer([&](Case &edited) {
        nodeAt(edited, position) = {"arith.negf", node.operands, node.results};
        return true;
      });
  });
  if (!testCase.callees.empty() || !testCase.globals.empty() || !testCase.declarations.empty() ||
      !testCase.moduleAttributes.empty() || !function.attributes.empty() ||
      !function.argumentAttributes.empty() || !function.resultAttributes.empty())
    offer([&](Case &edited) {
      edited.callees.clear();
      edited.globals.clear();
      edited.declarations.clear();
      edited.moduleAttributes.clear();
      setEnvironment(edited, environmentOf(testCase));
      edited.blobs.clear();
      edited.function.attributes.clear();
      edited.function.argumentAttributes.clear();
      edited.function.resultAttributes.clear();
      return true;
    });
}

void isolateScalarOp(const Case &testCase, Offer offer) {
  const Function &function = testCase.function;
  bool isolated = function.body.ops().size() == 1 &&
                  llvm::all_of(function.argumentTypes(),
                               [](const Type &type) { return type.kind == Type::Kind::Scalar; });
  if (isolated || testCase.runs.size() != 1)
    return;
  Evaluation reference = evaluate(testCase, testCase.runs.front());
  walk(function.body, [&](const Node &node) {
    if (node.isConstant() || (node.dialect() != "arith" && node.dialect() != "math") ||
        node.results.size() != 1)
      return;
    offer([&](Case &edited) {
      Node op = node;
      edited.function = {};
      edited.runs = {{}};
      for (ValueId &operand : op.operands) {
        // Every combination of the numbers that the run has met.
        Element element = function.types[operand].element;
        std::vector<Run> longer;
        for (Number number : numbersMet(reference.frame, element))
          for (const Run &run : edited.runs)
            longer.emplace_back(run).push_back(Tensor::splat(number, {}));
        edited.runs = std::move(longer);
        operand = edited.function.addValue(Type::scalar(element));
      }
      op.results = {
          edited.function.addValue(Type::scalar(function.types[node.results.front()].element))};
      edited.function.body = {op.operands, {op, {function.exit().name, op.results}}};
      return !edited.runs.empty();
    });
  });
}

} // namespace plumb
