#include "oracles/Interpreter.h"

#include "oracles/Rules.h"
#include "oracles/VulkanLatitude.h"

#include "llvm/ADT/STLExtras.h"

namespace plumb {
namespace {

/// Ends a loop that would not end, within seconds.
constexpr int64_t kMostOpsExecuted = 20'000'000;
/// Ends a recursion before the stack does.
constexpr unsigned kDeepestCall = 64;

} // namespace

void Frame::bind(ValueId value, SetTensor tensor) {
  if (value >= values.size())
    values.resize(function->types.size());
  if (target == Target::Vulkan)
    allowForVulkan(tensor);
  elementsBound += tensor.sets.size();
  values[value] = std::move(tensor);
}

void Frame::execute(const Node &node) {
  const OpRule *rule = findRule(node.name);
  if (!rule)
    unsupported(node.name);
  if (++executed > kMostOpsExecuted)
    unsupported("a run of more than " + std::to_string(kMostOpsExecuted) + " ops");
  Results results = rule->evaluate({node, *this});
  for (auto [value, result] : llvm::zip(node.results, results)) {
    require(!checksTypes || loopIndex || function->types[value].admits(result.shape),
            "a result whose shape contradicts its type");
    if (target == Target::Vulkan)
      allowForVulkan({node, *this}, result);
    bind(value, std::move(result));
  }
}

Results Frame::run(const Block &block, Results arguments) {
  for (auto [value, argument] : llvm::zip(block.arguments, arguments))
    bind(value, std::move(argument));
  for (const Node &node : block.ops())
    execute(node);
  return OpCall{block.terminator(), *this}.operands();
}

Results Frame::call(StringRef callee, Results arguments) const {
  const auto *found = llvm::find_if(callees, [&](const Function &f) { return f.name == callee; });
  if (found == callees.end())
    unsupported("@" + callee.str() + " has no body");
  if (depth >= kDeepestCall || loopIndex)
    unsupported("a call nested too deeply, or in a structured op");
  Frame inner(*found, callees);
  inner.depth = depth + 1;
  inner.target = target;
  return inner.run(found->body, std::move(arguments));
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

Evaluation evaluate(const Case &testCase, const Run &run, bool checksTypes) {
  const Block &body = testCase.function.body;
  Evaluation evaluation{Frame(testCase.function, testCase.callees), std::nullopt};
  evaluation.frame.checksTypes = checksTypes;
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

std::string firstUnsupported(const Case &testCase) {
  std::string found;
  auto checkBlock = [&](auto &self, const Function &function, const Block &block) -> void {
    auto checkTypes = [&](ArrayRef<ValueId> values) {
      for (ValueId value : values)
        if (const Type &type = function.types[value];
            found.empty() && type.isOpaque() &&
            !StringRef(type.spelling).starts_with("!tosa.shape"))
          found = "the type " + type.spelling;
        else if (found.empty() && type.element == Element::BF16 &&
                 testCase.target == Target::Vulkan)
          found = "bf16 on Vulkan";
    };
    for (const Node &node : block.ops()) {
      if (found.empty() && !findRule(node.name))
        found = node.name;
      checkTypes(node.results);
      for (const Block &region : node.regions)
        self(self, function, region);
    }
    checkTypes(block.arguments);
  };
  checkBlock(checkBlock, testCase.function, testCase.function.body);
  for (const Function &callee : testCase.callees)
    checkBlock(checkBlock, callee, callee.body);
  if (found.empty() && testCase.function.body.terminator().name != "func.return")
    found = testCase.function.body.terminator().name;
  return found;
}

} // namespace plumb
