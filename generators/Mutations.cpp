#include "generators/Mutations.h"

#include "edits/Edits.h"
#include "generators/Inputs.h"
#include "generators/Neighbours.h"
#include "generators/ScalarExpressions.h"
#include "generators/Schedules.h"
#include "generators/StructuredPrograms.h"
#include "generators/TosaRecipes.h"
#include "oracles/Rules.h"
#include "oracles/SchedulePreconditions.h"
#include "program/Combiner.h"

#include "llvm/ADT/STLExtras.h"

namespace plumb {
namespace {

/// A larger mutant reaches no more new code than a small one, and takes longer.
constexpr size_t kMostOps = 5;
/// As in a drawn program.
constexpr int64_t kMostElements = 400;
constexpr int kMostTries = 6;

size_t countOps(const Case &testCase) {
  return llvm::count_if(opNames(testCase.function),
                        [](StringRef op) { return !op.starts_with("tensor."); });
}

/// A case that is being changed. Each method returns false if it finds nothing to change.
struct Mutant {
  Random &random;
  const Restrictions &restrictions;
  Case testCase;

  Node *pickNode(llvm::function_ref<bool(const Node &)> fits) {
    std::vector<Node *> nodes;
    walk(testCase.function.body, [&](Node &node) {
      if (fits(node))
        nodes.push_back(&node);
    });
    return nodes.empty() ? nullptr : random.pick(nodes);
  }

  bool changeValues() {
    for (Run &run : testCase.runs) {
      Palette palette = drawPalette(random);
      for (Tensor &input : run)
        if (random.chance(0.5))
          input = drawTensor(random, input.element, input.shape, palette);
    }
    return true;
  }

  bool changeConstant() {
    Node *node = pickNode([](const Node &each) { return each.isConstant(); });
    if (Dense *dense = node ? denseOf(*node) : nullptr;
        dense && holdsShape(testCase.function, *node))
      for (uint64_t &size : dense->tensor.bits)
        size = random.chance(0.3) ? random.between(0, 3) : size;
    else if (dense)
      dense->tensor = drawConstant(random, dense->tensor.element, dense->tensor.shape);
    else if (Attribute *value = node ? attributeWith(*node, Role::Constant) : nullptr;
             Number *number = value ? value->as<Number>() : nullptr)
      *number = drawConstant(random, number->element, {}).at(0);
    return node != nullptr;
  }

  /// The ops that have the same operands, attributes and types.
  static std::vector<StringRef> kinOf(const Node &node, const Function &function) {
    for (const std::vector<StringRef> &group : scalarOpGroups())
      if (llvm::is_contained(group, node.name))
        return group;
    std::vector<StringRef> kin;
    auto own =
        llvm::find_if(tosaRecipes(), [&](const TosaRecipe &each) { return each.op == node.name; });
    for (const TosaRecipe &other : tosaRecipes())
      if (own != tosaRecipes().end() && other.draw == own->draw && node.operands.size() <= 2 &&
          findRule(other.op)->support.types.contains(function.types[node.operands[0]].element) &&
          node.results.size() == 1 && !attributeWith(node, Role::Factors) &&
          findRule(other.op)->form == formOf(node))
        kin.push_back(other.op);
    return kin;
  }

  bool changeOp() {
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

  bool changeAttribute() {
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

  bool changeType() {
    Element from = random.pick(testCase.function.types).element;
    auto others = ((isFloat(from) ? kFloats : kIntegers) & restrictions.elements).members();
    return !others.empty() && (kFloats | kIntegers).contains(from) &&
           changeElement(testCase, from, random.pick(others)) && firstUnsupported(testCase).empty();
  }

  /// Gives every dimension of one size another, by cutting the data short or repeating it.
  bool changeSize() {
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

  /// Makes a size dynamic in one TOSA value, or in every tensor that has it at that position.
  bool loosenSize() {
    Function &function = testCase.function;
    auto chosen = static_cast<ValueId>(random.below(function.types.size()));
    Type type = function.types[chosen];
    if (restrictions.staticShapes || type.kind != Type::Kind::Tensor || type.shape.empty())
      return false;
    size_t position = random.below(type.shape.size());
    bool alone = random.chance(0.3);
    for (auto [value, other] : llvm::enumerate(function.types))
      if (const Node *source = definitionOf(function.body, value);
          (alone ? value == chosen : other.shape == type.shape) &&
          other.kind == Type::Kind::Tensor &&
          (!source || (!source->isConstant() && formOf(*source) != Form::Empty)))
        other.shape[position] = kDynamic;
    return true;
  }

  bool dropOps() {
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

  bool addOps() {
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

  bool addNeighbour() { return insertNeighbour(random, restrictions, testCase); }

  bool makeTwin() {
    testCase = twinOf(random, std::move(testCase));
    return true;
  }

  /// They are drawn anew when the mutant is completed.
  bool changeSchedule() {
    testCase.steps = {foldOnlyStep()};
    return true;
  }

  /// Keeps the steps on tensors, and draws those on buffers anew; or the reverse.
  bool spliceSchedule() {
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

  /// Leaves a few ops that belong together.
  void cutDown(size_t most) {
    for (int tries = 0; tries < 4 * kMostTries && countOps(testCase) > most; ++tries)
      if (dropOps())
        eraseUnused(testCase);
  }
};

struct Mutation {
  bool (Mutant::*change)();
  double weight;
  /// The chance that the steps stay. They are often what made the case worth keeping, but a new op
  /// may need others.
  double keepsSteps = 0.8;
  /// Whether it leaves sizes and types alone, which the attributes of most recipes' ops repeat.
  bool suitsRecipes = false;
};

/// A new value reaches no new code in the compiler, and a new op or step most.
constexpr std::array<Mutation, 12> kMutations = {{{&Mutant::changeValues, 0.3, 1},
                                                  {&Mutant::changeConstant, 1.5, 0.8, true},
                                                  {&Mutant::changeOp, 2, 0.8, true},
                                                  {&Mutant::changeAttribute, 2, 0.8, true},
                                                  {&Mutant::changeType, 3},
                                                  {&Mutant::changeSize, 1, 0.3},
                                                  {&Mutant::loosenSize, 1.5},
                                                  {&Mutant::dropOps, 0.5},
                                                  {&Mutant::addOps, 2, 0.3},
                                                  {&Mutant::makeTwin, 3},
                                                  {&Mutant::changeSchedule, 2, 0, true},
                                                  {&Mutant::spliceSchedule, 2, 1}}};
/// For a case that is worth keeping as it nearly is. New values may show what its steps get wrong.
constexpr std::array<Mutation, 10> kVariations = {{{&Mutant::changeValues, 1},
                                                   {&Mutant::changeConstant, 2},
                                                   {&Mutant::changeOp, 1},
                                                   {&Mutant::changeAttribute, 2},
                                                   {&Mutant::changeType, 2},
                                                   {&Mutant::changeSize, 1.5},
                                                   {&Mutant::loosenSize, 1},
                                                   {&Mutant::addNeighbour, 2},
                                                   {&Mutant::addOps, 0.5},
                                                   {&Mutant::makeTwin, 1}}};
/// A user's test may have more turns than a drawn program.
constexpr double kFuelShareOfVariants = 2e-3;
/// Of all mutants. The generator's own variety is what a corpus starts from.
constexpr double kFreshShare = 0.5;
/// A changed bound, or a new input for one, makes most loops endless.
constexpr double kFuelShareOfLoops = 2e-4;

/// A corpus does not say which family a case is of, but the recipes have ops of their own.
bool isOfRecipes(const Case &testCase, const GeneratorOptions &options) {
  static const std::vector<std::string> others =
      generatedOps({Family::Softmax, Family::Tosa, Family::Reduction});
  return llvm::any_of(options.families, usesRecipes) &&
         (llvm::all_of(options.families, usesRecipes) ||
          !llvm::all_of(opNames(testCase.function),
                        [](const std::string &op) { return llvm::binary_search(others, op); }));
}

/// Replaces the runs that a change left undefined, and the steps unless they may stay.
bool complete(Random &random, Case &testCase, bool keepsSteps, const GeneratorOptions &options) {
  eraseUnused(testCase);
  if (testCase.function.body.terminator().operands.empty() || !retype(testCase))
    return false;
  llvm::erase_if(testCase.runs, [&](const Run &run) {
    Evaluation reference = evaluate(testCase, run);
    keepsSteps &= !reference.refusal && brokenPrecondition(testCase, reference.frame).empty();
    return reference.refusal.has_value();
  });
  size_t kept = testCase.runs.size();
  drawRuns(random, testCase);
  // New runs may have sizes that the old steps do not cover.
  if (options.pipeline || !keepsSteps || kept < kRuns)
    drawSteps(random, testCase, options, isOfRecipes(testCase, options));
  return testCase.runs.size() >= kRuns;
}

/// Whether the model has all of it.
bool isMutable(const Case &testCase, const GeneratorOptions &options) {
  return testCase.target == options.target && testCase.callees.empty() &&
         !testCase.function.types.empty() && firstUnsupported(testCase).empty();
}

void renumber(Block &block, ValueId by) {
  auto shift = [&](Values &values) {
    llvm::for_each(values, [&](ValueId &value) { value += by; });
  };
  shift(block.arguments);
  for (Node &node : block.nodes) {
    shift(node.operands);
    shift(node.results);
    for (Block &region : node.regions)
      renumber(region, by);
  }
  for (Block &later : block.laterBlocks)
    renumber(later, by);
}

} // namespace

Case twinOf(Random &random, Case twin) {
  Function &function = twin.function;
  Values constants;
  for (Node &node : function.body.nodes)
    if (Dense *dense = denseOf(node);
        dense && dense->tensor.size() > 1 && !holdsShape(function, node)) {
      constants.push_back(node.results.front());
      if (dense->tensor.isSplat() && random.chance(0.3))
        dense->tensor.bits.back() = drawNumber(random, dense->tensor.element, Palette::Tame).bits;
    }
  if (!constants.empty() && random.chance(0.6)) {
    replaceByArgument(twin, random.pick(constants));
  } else if (!llvm::all_of(function.types, std::mem_fn(&Type::isStatic)) && random.chance(0.7)) {
    makeStatic(twin);
  } else {
    for (size_t i = function.body.arguments.size(); i-- > 0;)
      if (function.types[function.body.arguments[i]].isStatic() && random.chance(0.7))
        replaceByConstant(twin, i);
  }
  eraseUnused(twin);
  if (retype(twin))
    drawRuns(random, twin);
  return twin;
}

std::optional<Case> mutateCase(Random &random, const Case &testCase,
                               const GeneratorOptions &options) {
  bool needsCare = isOfRecipes(testCase, options);
  auto weightOf = [&](const Mutation &each) {
    return needsCare && !each.suitsRecipes ? 0 : each.weight;
  };
  bool startsAnew = random.chance(kFreshShare) || !isMutable(testCase, options);
  for (int tries = 0; tries < kMostTries && !startsAnew; ++tries) {
    const Mutation &mutation = kMutations[random.weighted(kMutations, weightOf).value_or(0)];
    auto fuel = Fuel::limitShare(needsCare ? kFuelShareOfLoops : 1);
    Mutant mutant{random, options.restrictions, testCase};
    mutant.cutDown(needsCare ? SIZE_MAX : kMostOps);
    if ((mutant.*mutation.change)() && mutant.testCase != testCase &&
        complete(random, mutant.testCase, random.chance(mutation.keepsSteps), options))
      return std::move(mutant.testCase);
  }
  return generateCase(random.bits(), 0, options);
}

std::optional<Case> varyCase(Random &random, const Case &testCase,
                             const GeneratorOptions &options) {
  auto fuel = Fuel::limitShare(kFuelShareOfVariants);
  auto isDefined = [](const Case &variant, const Run &run) {
    Evaluation reference = evaluate(variant, run);
    return !reference.refusal && brokenPrecondition(variant, reference.frame).empty();
  };
  for (int tries = 0; tries < kMostTries && !testCase.function.types.empty(); ++tries) {
    const Mutation &variation =
        kVariations[random.weighted(kVariations, std::mem_fn(&Mutation::weight)).value_or(0)];
    Mutant mutant{random, options.restrictions, testCase};
    Case &variant = mutant.testCase;
    if (!(mutant.*variation.change)() || variant == testCase ||
        !firstUnsupported(variant).empty() || !retype(variant))
      continue;
    drawRuns(random, variant);
    llvm::erase_if(variant.runs, [&](const Run &run) { return !isDefined(variant, run); });
    if (!variant.runs.empty())
      return std::move(variant);
  }
  return std::nullopt;
}

std::optional<Case> crossCases(Random &random, const Case &head, const Case &tail,
                               const GeneratorOptions &options) {
  if (!isMutable(head, options) || !isMutable(tail, options) || tail.runs.empty() ||
      !tail.globals.empty())
    return std::nullopt;
  auto fuel = Fuel::limitShare(
      isOfRecipes(head, options) || isOfRecipes(tail, options) ? kFuelShareOfLoops : 1);
  auto half = [&](const Case &parent) {
    Mutant mutant{random, options.restrictions, parent};
    mutant.cutDown((kMostOps + 1) / 2);
    return std::move(mutant.testCase);
  };
  Case child = half(head);
  Case second = half(tail);
  Function &function = child.function;
  Block added = second.function.body;
  renumber(added, function.types.size());
  llvm::append_range(function.types, second.function.types);
  for (auto [i, run] : llvm::enumerate(child.runs))
    llvm::append_range(run, second.runs[i % second.runs.size()]);
  Values returned = function.body.terminator().operands;
  function.body.nodes.pop_back();
  llvm::append_range(function.body.arguments, added.arguments);
  llvm::append_range(function.body.nodes, added.nodes);
  llvm::append_range(function.body.terminator().operands, returned);

  random.shuffle(added.arguments);
  for (ValueId argument : added.arguments)
    for (ValueId result : returned) {
      const Type &wanted = function.types[argument];
      const Type &given = function.types[result];
      if (wanted.kind != given.kind || wanted.element != given.element ||
          wanted.shape.size() != given.shape.size())
        continue;
      Case joined = child;
      replaceUses(joined.function.body, argument, result);
      if (complete(random, joined, /*keepsSteps=*/false, options))
        return joined;
    }
  return complete(random, child, /*keepsSteps=*/false, options) ? std::optional(child)
                                                                : std::nullopt;
}

} // namespace plumb
