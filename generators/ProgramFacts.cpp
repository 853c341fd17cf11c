#include "generators/ProgramFacts.h"

#include "program/LoopNest.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"

namespace plumb {
namespace {

bool startsWithAny(const Node &node, std::initializer_list<StringRef> prefixes) {
  return llvm::any_of(prefixes,
                      [&](StringRef prefix) { return StringRef(node.name).starts_with(prefix); });
}

} // namespace

ProgramFacts::ProgramFacts(const Function &function) : function(function) {
  walk(function.body, [&](const Node &node) {
    nodes.push_back(&node);
    for (ValueId value : node.operands) {
      const Type &type = function.types[value];
      hasUnitDimension |= llvm::is_contained(type.shape, 1);
      hasDynamicSize |= !type.isStatic();
      hasTensors |= type.isTensor();
      largestRank = std::max(largestRank, type.shape.size());
      elements = elements | ElementSet{type.element};
    }
  });
}

bool ProgramFacts::any(llvm::function_ref<bool(const Node &)> test) const {
  return llvm::any_of(nodes, [&](const Node *node) { return test(*node); });
}

bool ProgramFacts::has(StringRef prefix) const { return hasAny({prefix}); }

bool ProgramFacts::hasAny(std::initializer_list<StringRef> prefixes) const {
  return any([&](const Node &node) { return startsWithAny(node, prefixes); });
}

bool ProgramFacts::hasOnConstant(std::initializer_list<StringRef> prefixes) const {
  return any([&](const Node &node) {
    const Node *source = startsWithAny(node, prefixes) ? sourceOf(node.operands.front()) : nullptr;
    return source && source->isConstant();
  });
}

size_t ProgramFacts::count(StringRef name) const {
  return llvm::count_if(nodes, [&](const Node *node) { return node->name == name; });
}

bool ProgramFacts::hasEqualConstants() const {
  return any([&](const Node &a) {
    return a.isConstant() &&
           any([&](const Node &b) { return &a != &b && a.attributes == b.attributes; });
  });
}

bool ProgramFacts::hasCancellingTransposes() const {
  return any([&](const Node &node) {
    Shape outer = node.integers("perms");
    const Node *source = outer.empty() ? nullptr : sourceOf(node.operands.front());
    while (source && source->operands.size() == 1 &&
           countUses(function.body, source->results.front()) == 1 && !source->attribute("perms") &&
           !source->attribute("axis"))
      source = sourceOf(source->operands.front());
    Shape inner = source ? source->integers("perms") : Shape();
    return !llvm::is_sorted(inner) && countUses(function.body, source->results.front()) == 1 &&
           inner.size() == outer.size() &&
           llvm::all_of(llvm::seq(std::ssize(inner)),
                        [&](int64_t i) { return inner[outer[i]] == i; });
  });
}

bool ProgramFacts::hasLooseResult() const {
  auto isStatic = [&](ValueId value) { return function.types[value].isStatic(); };
  return any([&](const Node &node) {
    return llvm::all_of(node.operands, isStatic) && !llvm::all_of(node.results, isStatic);
  });
}

bool ProgramFacts::asksResultSize() const {
  return any([&](const Node &node) {
    return node.name == "tensor.dim" && sourceOf(node.operands.front());
  });
}

bool ProgramFacts::hasContraction() const {
  return any([](const Node &node) {
           return node.name == "linalg.generic" && node.operands.size() == 3 &&
                  node.regions.front().nodes.size() > 2;
         }) &&
         hasAny({"arith.mulf", "arith.muli"}) && hasAny({"arith.addf", "arith.addi"}) &&
         largestRank > 1;
}

bool ProgramFacts::isElementwise(const Node *node) const {
  if (!node || node->dialect() != "tosa" || node->operands.empty() || !node->regions.empty() ||
      node->attribute("axis") || node->attribute("perms") || node->name == "tosa.identity")
    return false;
  const Type &type = function.types[node->results.front()];
  const Node *source = sourceOf(node->operands.front());
  return type.isStatic() && elementCount(type.shape) > 1 && (!source || !source->isConstant()) &&
         function.types[node->operands.front()].shape == type.shape &&
         llvm::none_of(node->operands, [&](ValueId v) { return function.types[v].isOpaque(); });
}

bool ProgramFacts::concatenatesResult() const {
  return any([&](const Node &node) {
    return node.name == "tosa.concat" && node.operands.size() > 1 &&
           function.types[node.results.front()].isStatic() &&
           llvm::any_of(node.operands, [&](ValueId part) { return isElementwise(sourceOf(part)); });
  });
}

bool ProgramFacts::hasElementwiseChain() const {
  ArrayRef<Node> ops = function.body.ops();
  return ops.size() > 1 && llvm::any_of(llvm::zip(ops, ops.drop_front()), [&](auto pair) {
           const auto &[first, second] = pair;
           return isElementwise(&first) && isElementwise(&second) &&
                  llvm::is_contained(second.operands, first.results.front()) &&
                  countUses(function.body, first.results.front()) == 1 &&
                  function.types[first.results.front()] == function.types[second.results.front()];
         });
}

bool ProgramFacts::isOneLoopNest() const {
  ArrayRef<Node> ops = function.body.ops();
  std::optional<LoopNest> nest = ops.size() == 1 ? loopNestOf(function, ops[0]) : std::nullopt;
  std::vector<Shape> shapes;
  for (ValueId operand : nest ? ops[0].operands : Values())
    shapes.push_back(function.types[operand].shape);
  return nest && nest->loops() > 1 && !hasDynamicSize && !has("arith.constant") &&
         ops[0].operands.size() == function.body.arguments.size() && nest->extents(shapes)[0] > 1;
}

bool ProgramFacts::skipsInnerLoop(const Node &node, bool inInput) const {
  if (hasDynamicSize || node.operands.empty())
    return false;
  const Shape &shape = function.types[node.operands.front()].shape;
  auto last = std::ssize(shape) - 1;
  if (last < 0 || shape.back() < 3)
    return false;
  if (node.name == "linalg.softmax")
    return node.integer("dimension") == last;
  if (std::optional<LoopNest> nest = loopNestOf(function, node); nest && nest->loops() > 0)
    return llvm::any_of(inInput ? ArrayRef(nest->maps).take_front(nest->inputs)
                                : ArrayRef(nest->maps).drop_front(nest->inputs),
                        [](const IndexMap &map) { return !map.uses(map.dims - 1); });
  return !inInput && startsWithAny(node, {"tosa.reduce_"}) && node.integer("axis") == last;
}

bool ProgramFacts::accumulatesInInnerLoop() const {
  return any([&](const Node &node) { return skipsInnerLoop(node, /*inInput=*/false); });
}

bool ProgramFacts::rereadsInInnerLoop() const {
  return any([&](const Node &node) { return skipsInnerLoop(node, /*inInput=*/true); });
}

} // namespace plumb
