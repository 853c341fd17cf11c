#include "generators/Mutant.h"

#include "edits/Edits.h"
#include "generators/Neighbours.h"
#include "generators/ScalarExpressions.h"
#include "generators/Schedules.h"
#include "generators/StructuredPrograms.h"
#include "generators/TosaRecipes.h"
#include "generators/Twin.h"
#include "oracles/Rules.h"
#include "program/Combiner.h"

#include "llvm/ADT/STLExtras.h"

namespace plumb {
namespace {

/// The same limit on a value's elements as in a generated program.
constexpr int64_t kMostElements = 400;
/// Most drawn ops are constants or needed by others, and so cannot be dropped.
constexpr int kMostDrops = 24;

size_t countOps(const Case &testCase) {
  return llvm::count_if(opNames(testCase.function),
                        [](StringRef op) { return !op.starts_with("tensor."); });
}

/// The ops that have the same operands, attributes and types.
std::vector<StringRef> kinOf(const Node &node, const Function &function) {
  for (const std::vector<StringRef> &group : scalarOpGroups())
    if (llvm::is_contained(group, node.name))
      return group;
  std::vector<StringRef> siblings;
  auto own =
      llvm::find_if(tosaRecipes(), [&](const TosaRecipe &each) { return each.op == node.name; });
  for (const TosaRecipe &other : tosaRecipes())
    if (own != tosaRecipes().end() && other.draw == own->draw && node.operands.size() <= 2 &&
        findRule(other.op)->support.types.contains(function.types[node.operands[0]].element) &&
        node.results.size() == 1 && !attributeWith(node, Role::Factors) &&
        findRule(other.op)->form == formOf(node))
      siblings.push_back(other.op);
  return siblings;
}

} // namespace

Node *Mutant::pickNode(llvm::function_ref<bool(const Node &)> fits) {
  std::vector<Node *> nodes;
  walk(testCase.function.body, [&](Node &node) {
    if (fits(node))
      nodes.push_back(&node);
  });
  return nodes.empty() ? nullptr : random.pick(nodes);
}

bool Mutant::changeValues() {
  for (Run &run : testCase.runs) {
    Palette palette = drawPalette(random);
    for (Tensor &input : run)
      if (random.chance(0.5))
        input = drawTensor(random, input.element, input.shape, palette);
  }
  return true;
}

bool Mutant::changeConstant() {
  Node *node = pickNode([](const Node &each) { return each.isConstant(); });
  if (Dense *dense = node ? denseOf(*node) : nullptr; dense && holdsShape(testCase.function, *node))
    for (uint64_t &size : dense->tensor.bits)
      size = random.chance(0.3) ? random.between(0, 3) : size;
  else if (dense)
    dense->tensor = drawConstant(random, dense->tensor.element, dense->tensor.shape);
  else if (Attribute *value = node ? attributeWith(*node, Role::Constant) : nullptr;
           Number *number = value ? value->as<Number>() : nullptr)
    *number = drawConstant(random, number->element, {}).at(0);
  return node != nullptr;
}

bool Mutant::changeOp() {
  llvm::DenseSet<const Node *> fixed;
  walk(std::as_const(testCase.function.body), [&](const Node &outer) {
    if (formOf(outer) == Form::FixedBody)
      walk(outer.regions.front(), [&](const Node &inner) { fixed.insert(&inner); });
  });
  Node *node = pickNode([&](const Node &each) {
    return !fixed.contains(&each) && kinOf(each, testCase.function).size() > 1;
  });
  if (!node)
    return false;
  node->name = random.pick(kinOf(*node, testCase.function));
  const OpInfo &info = *findRule(node->name);
  // What held of one op's result need not hold of another's.
  node->attributes.erase("overflowFlags");
  std::erase_if(node->attributes, [&](const auto &each) { return !info.find(each.first); });
  for (const AttributeInfo &attribute : info.attributes)
    if (attribute.role == Role::Flag)
      node->attributes[attribute.name.str()] = Number::ofBool(random.chance(0.5));
  return llvm::all_of(testCase.function.body.ops(), [&](const Node &outer) {
    bool holdsIt = &outer == node;
    for (const Block &region : outer.regions)
      walk(region, [&](const Node &inner) { holdsIt |= &inner == node; });
    return !holdsIt || restrictions.allowsWhole(outer);
  });
}

bool Mutant::changeAttribute() {
  Role role = random.pick({Role::NaNMode, Role::Axis, Role::Predicate, Role::Combiner,
                           Role::Permutation, Role::Flag, Role::Bound});
  Node *node = pickNode([&](const Node &each) { return attributeWith(each, role) != nullptr; });
  if (!node)
    return false;
  std::vector<Attribute *> values;
  for (auto &[name, attribute] : node->attributes)
    if (roleOf(*node, name) == role)
      values.push_back(&attribute);
  Attribute &value = *random.pick(values);
  const Type &type = testCase.function.types[node->operands.front()];
  auto *number = value.as<Number>();
  if (role == Role::NaNMode)
    value =
        Attribute::enumerator("tosa.nan_mode", value.word() == "IGNORE" ? "PROPAGATE" : "IGNORE");
  else if (role == Role::Combiner)
    value =
        Attribute::enumerator("vector.kind", vectorKind(random.pick(combinersFor(type.element))));
  else if (auto *array = value.as<IntArray>())
    random.shuffle(array->values);
  else if (number && role == Role::Bound)
    *number = drawConstant(random, number->element, {}).at(0);
  else if (number)
    number->bits = random.below(role == Role::Predicate ? 10
                                : role == Role::Flag    ? 2
                                                        : std::max<size_t>(type.shape.size(), 1));
  return true;
}

bool Mutant::changeType() {
  Element from = random.pick(testCase.function.types).element;
  auto others = ((isFloat(from) ? kFloats : kIntegers) & restrictions.elements).members();
  return !others.empty() && (kFloats | kIntegers).contains(from) &&
         changeElement(testCase, from, random.pick(others)) && firstUnsupported(testCase).empty();
}

bool Mutant::changeSize() {
  Shape sizes = random.pick(testCase.function.types).shape;
  int64_t from = sizes.empty() ? 0 : random.pick(sizes);
  int64_t to = random.between(1, 9);
  bool small = from > 1 && from != to;
  forEachTensor(testCase, [&](ValueId value, Tensor &tensor) {
    Shape resized = tensor.shape;
    llvm::replace(resized, from, to);
    small &= elementCount(resized) <= kMostElements;
    if (testCase.function.types[value].isOpaque()) {
      llvm::replace(tensor.bits, static_cast<uint64_t>(from), static_cast<uint64_t>(to));
    } else if (small && !tensor.bits.empty()) {
      std::vector<uint64_t> bits(elementCount(resized));
      for (auto [i, each] : llvm::enumerate(bits))
        each = tensor.bits[i % tensor.size()];
      tensor = {tensor.element, resized, std::move(bits)};
    }
  });
  return small;
}

bool Mutant::loosenSize() {
  Function &function = testCase.function;
  auto chosen = static_cast<ValueId>(random.below(function.types.size()));
  Type type = function.types[chosen];
  if (restrictions.staticShapes || type.kind != Type::Kind::Tensor || type.shape.empty())
    return false;
  size_t position = random.below(type.shape.size());
  bool alone = random.chance(0.3);
  for (auto [value, other] : llvm::enumerate(function.types))
    if (const Node *source = definitionOf(function.body, value);
        (alone ? value == chosen : other.shape == type.shape) && other.kind == Type::Kind::Tensor &&
        (!source || (!source->isConstant() && formOf(*source) != Form::Empty)))
      other.shape[position] = kDynamic;
  return true;
}

bool Mutant::dropOps() {
  ArrayRef<Node> ops = testCase.function.body.ops();
  if (ops.size() < 2)
    return false;
  const Node &node = ops[random.below(ops.size())];
  if (node.isConstant() || node.results.empty() || formOf(node) == Form::Empty)
    return false;
  if (random.chance(0.5))
    return replaceByArgument(testCase, node.results.front());
  testCase.function.body.terminator().operands = node.results;
  return true;
}

bool Mutant::addOps() {
  if (testCase.runs.size() != kRuns)
    return false;
  ProgramBuilder builder(random, restrictions, testCase.target);
  bool isTosa = llvm::any_of(testCase.function.body.nodes,
                             [](const Node &node) { return node.dialect() == "tosa"; });
  size_t had = testCase.function.body.terminator().operands.size();
  bool added = builder.attempt([&] {
    builder.resume(testCase);
    if (isTosa)
      growTosaGraph(builder, random.pick({1, 1, 2}));
    else
      drawStructuredProgram(builder);
  });
  if (added && builder.publishedCount() > had)
    testCase = std::move(builder).finish();
  return added && firstUnsupported(testCase).empty();
}

bool Mutant::addNeighbour() { return insertNeighbour(random, restrictions, testCase); }

bool Mutant::makeTwin() {
  testCase = twinOf(random, std::move(testCase));
  return true;
}

bool Mutant::changeSchedule() {
  testCase.steps = {foldOnlyStep()};
  return true;
}

bool Mutant::spliceSchedule() {
  auto bufferizing = [](std::vector<Step> &steps) {
    return llvm::find_if(steps,
                         [](const Step &step) { return step.name() == "one-shot-bufferize"; });
  };
  std::vector<Step> head = testCase.steps;
  drawSchedule(random, testCase);
  std::vector<Step> &tail = testCase.steps;
  if (random.chance(0.5))
    std::swap(head, tail);
  // Only a schedule that bufferizes has lowered all that comes before.
  if (bufferizing(head) != head.end() && bufferizing(tail) != tail.end())
    tail.insert(tail.erase(tail.begin(), bufferizing(tail)), head.begin(), bufferizing(head));
  return true;
}

void Mutant::cutDown(size_t most) {
  for (int tries = 0; tries < kMostDrops && countOps(testCase) > most; ++tries)
    if (dropOps())
      eraseUnused(testCase);
}

} // namespace plumb
