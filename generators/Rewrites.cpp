#include "generators/Rewrites.h"

#include "edits/Traits.h"
#include "program/LoopNest.h"

#include "llvm/ADT/STLExtras.h"

#include <set>

namespace plumb {
namespace {

/// Scales the weight of a row whose ops the program lacks.
constexpr double kIdleWeight = 0.01;
/// LLVM's optimizer is what turns poison into a wrong value, but it doubles a program's time.
constexpr double kOptimizedShare = 0.1;
constexpr double kOptimizedShareWithFlags = 0.6;
/// Extra results of `split_handle`, for the ops that earlier steps add.
constexpr int64_t kSpareHandles = 2;
/// The vector size for a dynamic dimension. It covers most sizes; a schedule that it does not fit
/// is drawn again.
constexpr int64_t kLanesOfDynamicSize = 8;
constexpr int64_t kMostMaskedDimensions = 2;

Attributes attributesOf(const Step &drawn) {
  Attributes attributes;
  for (const std::string &option : drawn.options()) {
    auto [name, value] = StringRef(option).split('=');
    attributes[name.str()] = value.empty() ? Attribute::unit() : Spelled{value.str()};
  }
  return attributes;
}

/// Sizes of vectors that cover the op's, and overrun some.
Attributes drawVectorSizes(Random &random, const Function &function, const Node &op) {
  bool isBySource = op.name == "tensor.insert_slice" || op.name == "linalg.unpack";
  if (op.results.empty() ||
      (op.dialect() == "linalg" &&
       llvm::is_contained(loopNestOf(function, op).value_or(LoopNest()).isReduction, true)))
    return {};
  Shape sizes = function.types[isBySource ? op.operands.front() : op.results.front()].shape;
  if (op.name == "linalg.pack")
    sizes.truncate(function.types[op.operands.front()].shape.size());
  if (sizes.empty() || std::cmp_greater(llvm::count(sizes, kDynamic), kMostMaskedDimensions))
    return {};
  for (int64_t &size : sizes)
    size = size == kDynamic ? kLanesOfDynamicSize : size + random.pick({0, 0, 1, 2, 3});
  return {{"static_vector_sizes", IntArray{sizes}},
          {"scalable_sizes", IntArray{Shape(sizes.size(), 0), Element::I1}}};
}

/// `isFirst` if no step comes before it, so that it meets the ops of `function`.
Step scriptFor(Random &random, const Rewrite &row, const Step &drawn, const Function &function,
               bool isFirst) {
  std::string full = drawn.passName();
  StringRef name = StringRef(full).split('.').second;
  ScriptWriter writer;
  if (name.consume_front("apply_patterns.")) {
    writer.applyPatterns({{name.str(), {}, {}, attributesOf(drawn)}});
    return std::move(writer).finish();
  }
  StringRef target = row.ops.split('|').first;
  Values handles = {target.ends_with(".") || target.empty() ? writer.match({"func.func"})
                                                            : writer.match({target})};
  // One op at a time, as another's handle would go stale.
  std::vector<const Node *> targets;
  walk(function.body, [&](const Node &node) {
    if (node.name == target)
      targets.push_back(&node);
  });
  int64_t count = std::ssize(targets);
  Attributes attributes = attributesOf(drawn);
  if (name == "structured.vectorize" && isFirst && count == 1 && random.chance(0.6))
    attributes.merge(drawVectorSizes(random, function, *targets.front()));
  handles.append(writer.add("split_handle", handles, static_cast<unsigned>(count + kSpareHandles),
                            {{"fail_on_payload_too_small", Number::ofBool(false)}}));
  writer.add(name, {handles[random.between(1, std::max<int64_t>(count, 1))]}, row.results,
             attributes);
  Step step = std::move(writer).finish();
  for (ValueId handle : target.ends_with(".") || target.empty() ? Values() : handles)
    step.script->types[handle] = Type::opaque(("!transform.op<\"" + target + "\">").str());
  return step;
}

} // namespace

Step drawOptions(Random &random, const Step &step) {
  std::vector<std::string> drawn;
  for (const std::string &option : step.options()) {
    size_t start = option.find('=') + 1;
    SmallVector<StringRef> values;
    StringRef(option).drop_front(start).split(values, '|');
    if (StringRef value = random.pick(values); !value.empty())
      drawn.push_back(option.substr(0, start) + value.str());
  }
  return step.withOptions(drawn);
}

std::vector<Step> drawRow(Random &random, const Rewrite &row, const Function &function,
                          bool isFirst) {
  std::vector<Step> steps = llvm::cantFail(splitPipeline(row.step));
  for (Step &step : steps) {
    step = drawOptions(random, step);
    if (row.step.starts_with("transform."))
      step = scriptFor(random, row, step, function, isFirst);
  }
  return steps;
}

void drawRewrites(Random &random, Case &testCase, const Rewrite *first) {
  std::set<StringRef> ops;
  bool hasTensors = false;
  for (const Function &function :
       llvm::concat<const Function>(ArrayRef(testCase.function), testCase.callees))
    walk(function.body, [&](const Node &node) {
      ops.insert(node.name);
      for (ValueId value : llvm::concat<const ValueId>(node.operands, node.results))
        hasTensors |= function.types[value].isTensor();
    });
  if (!testCase.callees.empty())
    ops.insert("func.call");
  auto weightOf = [&](const Rewrite &row) {
    if (row.needs == (hasTensors ? Needs::Buffers : Needs::Tensors))
      return 0.0;
    bool fits = llvm::any_of(row.prefixes(), [&](StringRef prefix) {
      auto op = ops.lower_bound(prefix);
      return op != ops.end() && op->starts_with(prefix);
    });
    return row.weight * (fits ? 1 : kIdleWeight);
  };
  testCase.steps.clear();
  testCase.optimize =
      random.chance(hasPoisonFlags(testCase) ? kOptimizedShareWithFlags : kOptimizedShare);
  for (int64_t left = random.pick({1, 2, 3, 3, 4, 5}); left > 0; --left) {
    const Rewrite &row =
        first && testCase.steps.empty() && weightOf(*first) > 0
            ? *first
            : rewriteTable()[random.weighted(rewriteTable(), weightOf).value_or(0)];
    llvm::append_range(testCase.steps,
                       drawRow(random, row, testCase.function, testCase.steps.empty()));
    for (StringRef made : llvm::split(row.makes, '|'))
      ops.insert(made);
    hasTensors &= !row.makes.contains("memref.");
    // A lowering is drawn for the sake of the steps after it.
    left += !row.makes.empty() && random.chance(0.6) ? 1 : 0;
  }
}

void offerPasses(Random &random, ArrayRef<Step> passes, Case &testCase) {
  std::vector<Step> &steps = testCase.steps;
  for (const Step &pass : passes) {
    // A script was drawn for the ops as they are, so no other pass may come before it.
    int64_t earliest = llvm::find_if(llvm::reverse(steps),
                                     [](const Step &step) { return step.script.has_value(); })
                           .base() -
                       steps.begin();
    int64_t position = random.between(earliest, std::ssize(steps));
    if (random.chance(0.5))
      steps.insert(steps.begin() + position, drawOptions(random, pass));
  }
}

} // namespace plumb
