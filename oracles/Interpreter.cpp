#include "oracles/Interpreter.h"

#include "oracles/Rules.h"
#include "oracles/VulkanLatitude.h"

#include "llvm/ADT/STLExtras.h"

namespace plumb {
namespace {

/// Ends a recursion before the stack does.
constexpr unsigned kDeepestCall = 64;

/// An op that computes with poison gives poison, even where any number would give one result.
void spreadPoison(const OpCall &op, SetTensor &result) {
  StringRef name = op.node.name;
  bool isElementwise = (op.node.dialect() == "arith" || op.node.dialect() == "math");
  if (name == "arith.select" || (!isElementwise && op.node.dialect() != "tosa" &&
                                 !name.ends_with("reduction") && name != "vector.contract"))
    return;
  AcceptableSet anything = AcceptableSet::anything(result.element);
  for (ValueId value : op.node.operands) {
    const SetTensor &operand = op.frame[value];
    AcceptableSet poison = AcceptableSet::anything(operand.element);
    if (isElementwise && operand.sets.size() == result.sets.size()) {
      for (auto [from, to] : llvm::zip(operand.sets, result.sets))
        to = from == poison ? anything : to;
    } else if (llvm::is_contained(operand.sets, poison)) {
      llvm::fill(result.sets, anything);
    }
  }
}

} // namespace

void Frame::bind(ValueId value, SetTensor tensor) {
  if (value >= values.size())
    values.resize(function->types.size());
  if (target == Target::Vulkan)
    allowForVulkan(tensor);
  tank->spendElements(std::ssize(tensor.sets));
  elementsBound += tensor.sets.size();
  values[value] = std::move(tensor);
}

void Frame::forget(const Block &block) {
  auto unbind = [&](ArrayRef<ValueId> defined) {
    for (ValueId value : defined)
      if (has(value))
        values[value] = {};
  };
  unbind(block.arguments);
  for (const Node &node : block.nodes) {
    unbind(node.results);
    for (const Block &region : node.regions)
      forget(region);
  }
}

void Frame::execute(const Node &node) {
  const OpRule *rule = findRule(node.name);
  if (!rule)
    unsupported(node.name);
  tank->spendStep();
  Results results = rule->evaluate({node, *this});
  for (auto [value, result] : llvm::zip(node.results, results)) {
    require(!checksTypes || loopIndex || function->types[value].admits(result.shape),
            "a result whose shape contradicts its type");
    if (target == Target::Vulkan)
      allowForVulkan({node, *this}, result);
    if (hasPoison && !allowsPoison)
      spreadPoison({node, *this}, result);
    bind(value, std::move(result));
  }
}

Results Frame::run(const Block &block, Results arguments) {
  auto entry = tank->enter(block);
  for (auto [value, argument] : llvm::zip(block.arguments, arguments))
    bind(value, std::move(argument));
  for (const Node &node : block.ops())
    execute(node);
  return OpCall{block.terminator(), *this}.operands();
}

Results Frame::call(StringRef callee, Results arguments) {
  const Function *found = nullptr;
  unsigned depth = 0;
  for (const Frame *frame = this; frame; frame = frame->caller, ++depth)
    found = frame->function->name == callee ? frame->function : found;
  if (depth > kDeepestCall)
    unsupported((found ? "a recursion of @" + callee.str() : "a chain of calls") + " more than " +
                std::to_string(kDeepestCall) + " deep");
  for (size_t i = 0; !found && i < callees.size(); ++i)
    found = callees[i].name == callee ? &callees[i] : nullptr;
  if (!found)
    unsupported("@" + callee.str() + " has no body");
  if (loopIndex)
    unsupported("a call in a structured op");
  Frame inner(*found, callees, tank);
  inner.caller = this;
  inner.target = target;
  inner.hasPoison = hasPoison;
  Results results = inner.run(found->body, std::move(arguments));
  hasPoison = inner.hasPoison;
  elementsBound += inner.elementsBound;
  return results;
}

Results OpCall::operands(size_t first) const {
  Results results;
  for (size_t i = first; i < node.operands.size(); ++i)
    results.push_back((*this)[i]);
  return results;
}

int64_t OpCall::integer(size_t operand) const {
  Shape values = (*this)[operand].exactInts();
  if (values.size() != 1)
    unsupported("a size or condition that is not one number");
  return values.front();
}

Shape OpCall::mixedIntegers(StringRef attribute, size_t &next) const {
  Shape values = node.integers(attribute);
  for (int64_t &value : values)
    if (value == INT64_MIN)
      value = integer(next++);
  return values;
}

Evaluation evaluate(const Case &testCase, const Run &run, bool checksTypes, double fuelShare,
                    bool allowsPoison) {
  const Block &body = testCase.function.body;
  Evaluation evaluation{
      Frame(testCase.function, testCase.callees, std::make_shared<Fuel>(fuelShare)), std::nullopt};
  evaluation.frame.checksTypes = checksTypes;
  evaluation.frame.allowsPoison = allowsPoison;
  evaluation.frame.target = testCase.target;
  StringRef place = "an input";
  try {
    for (auto [value, input] : llvm::zip(body.arguments, run))
      evaluation.frame.bind(value, SetTensor::of(input));
    for (const Node &node : body.ops()) {
      place = node.name;
      evaluation.frame.execute(node);
    }
  } catch (Refusal &refusal) {
    evaluation.refusal = {refusal.verdict, place.str() + ": " + refusal.reason};
  } catch (const std::bad_variant_access &) {
    evaluation.refusal = {Verdict::Unsupported,
                          place.str() + ": floats in place of integers, or the reverse"};
  }
  return evaluation;
}

} // namespace plumb
