// Branches of `scf` and `cf`, and calls.
#include "edits/Edits.h"
#include "generators/recipes/Bodies.h"
#include "generators/recipes/Buffers.h"

namespace plumb {
namespace {

/// A module with more callees is slow to reduce.
constexpr size_t kMostCallees = 3;

ValueId drawCondition(Writer &writer) {
  std::optional<ValueId> x = writer.find([&](ValueId value) {
    return writer.is(value, Type::Kind::Scalar) && isInteger(writer.elementOf(value));
  });
  if (!x || writer.elementOf(*x) == Element::I1 || writer.random.chance(0.3))
    return writer.operandOf(Type::scalar(Element::I1));
  Values operands = {*x, writer.known(*x).span ? writer.constant(1, writer.elementOf(*x))
                                               : writer.beside(*x)};
  return writer.add("arith.cmpi", operands, Type::scalar(Element::I1),
                    {{"predicate", Number::ofInt(writer.random.below(10))}});
}

Block arm(Writer &writer, const Values &like) {
  return writer.block({}, [&](const Values &) { return Node{"scf.yield", drawArm(writer, like)}; });
}

void ifElse(Writer &writer, const Recipe &recipe) {
  Values like = drawCarried(writer);
  ValueId condition = drawCondition(writer);
  Block first = arm(writer, like);
  Block second = like.empty() && writer.random.chance(0.6) ? Block() : arm(writer, like);
  writer.add({recipe.op.str(), {condition}, {}, {}, {first, second}}, writer.sizedOf(like));
}

ValueId drawSelector(Writer &writer, Element element) {
  return writer.random.chance(0.4) ? writer.variable({-1, 3}, element)
                                   : writer.operandOf(Type::scalar(element));
}

Shape drawCases(Writer &writer, Element element) {
  Shape cases = writer.random.permutation(4);
  cases.resize(writer.random.between(1, 3));
  // The verifier mistakes a case of `INT64_MAX` or `INT64_MAX - 1` for a duplicate.
  if (int64_t edge = drawEdgeConstant(writer.random, element, {}).at(0).asInt();
      writer.isOdd() && edge < INT64_MAX - 1 && !llvm::is_contained(cases, edge))
    cases.back() = edge;
  return cases;
}

void indexSwitch(Writer &writer, const Recipe &recipe) {
  Values like = drawCarried(writer);
  Shape cases = drawCases(writer, Element::Index);
  Node node{
      recipe.op.str(), {drawSelector(writer, Element::Index)}, {}, {{"cases", IntArray{cases}}}};
  while (node.regions.size() <= cases.size())
    node.regions.push_back(arm(writer, like));
  writer.add(std::move(node), writer.sizedOf(like));
}

void executeRegion(Writer &writer, const Recipe &recipe) {
  Values like = drawCarried(writer);
  writer.add({recipe.op.str(), {}, {}, {}, {arm(writer, like)}}, writer.sizedOf(like));
}

Node jump(StringRef op, Values operands, std::vector<unsigned> successors,
          Attributes attributes = {}) {
  return {op.str(), std::move(operands), {}, std::move(attributes), {}, std::move(successors)};
}

Node branchOn(ValueId condition, unsigned first, const Values &toFirst, unsigned second,
              const Values &toSecond) {
  return jump("cf.cond_br", joined({condition, toFirst, toSecond}), {first, second},
              {{"operandSegmentSizes", segments({1, std::ssize(toFirst), std::ssize(toSecond)})}});
}

Node switchOn(Writer &writer, const Values &values, llvm::function_ref<unsigned()> drawTarget) {
  Element element = writer.random.pick(kIntegers.members());
  Shape cases = drawCases(writer, element);
  Node node = jump("cf.switch", {drawSelector(writer, element)}, {});
  while (node.successors.size() <= cases.size()) {
    node.successors.push_back(drawTarget());
    for (ValueId value : values)
      node.operands.push_back(writer.random.chance(0.6) ? value : writer.beside(value));
  }
  int64_t count = std::ssize(values);
  node.attributes = {{"case_values", Dense{Tensor::ofInts(cases, element), Type::Kind::Vector}},
                     {"case_operand_segments", segments(Shape(cases.size(), count))},
                     {"operandSegmentSizes", segments({1, count, count * std::ssize(cases)})}};
  return node;
}

/// Blocks that all take a counter and the same types. A jump goes forward, or back while the
/// counter is small, so some blocks form loops, some are never reached, and every run ends.
void graph(Writer &writer, const Recipe &recipe) {
  Random &random = writer.random;
  Values like = drawCarried(writer);
  // Bufferization does not take a graph inside a region.
  rejectUnless(writer.theme.storage == Type::Kind::MemRef &&
               writer.builder.restrictions.allows(recipe.op));
  auto exit = static_cast<unsigned>(random.between(2, 4));
  Values first = joined({writer.constant(0), like});
  auto leave = [&](unsigned number, Values values) {
    auto forward = [&] { return static_cast<unsigned>(random.between(number + 1, exit)); };
    if (random.chance(0.7))
      llvm::copy(drawArm(writer, Values(llvm::drop_begin(values))), values.begin() + 1);
    if (recipe.op == "cf.br" ||
        (number > 0 && random.chance(0.3) && writer.builder.restrictions.allows("cf.br")))
      return jump("cf.br", values, {forward()});
    if (recipe.op == "cf.switch") {
      Node node = switchOn(writer, values, forward);
      for (size_t i = 1; i < node.operands.size(); i += values.size())
        node.operands[i] = values.front();
      return node;
    }
    if (number == 0 || random.chance(0.5)) {
      ValueId condition = drawCondition(writer);
      Values others = joined({values.front(), like});
      unsigned target = forward();
      return branchOn(condition, target, values, forward(), others);
    }
    values.front() = writer.add("arith.addi", {values.front(), writer.constant(1)}, indexType());
    // `slt`.
    ValueId isEarly = writer.add("arith.cmpi", {values.front(), writer.constant(3)},
                                 Type::scalar(Element::I1), {{"predicate", Number::ofInt(2)}});
    auto back = static_cast<unsigned>(random.between(1, number));
    return branchOn(isEarly, back, values, forward(), values);
  };
  Block region = writer.block({}, [&](const Values &) { return leave(0, first); });
  for (unsigned number = 1; number <= exit; ++number)
    region.laterBlocks.push_back(writer.block(writer.sizedOf(first), [&](const Values &values) {
      return number < exit ? leave(number, values)
                           : Node{"scf.yield", Values(llvm::drop_begin(values))};
    }));
  writer.add({"scf.execute_region", {}, {}, {}, {std::move(region)}}, writer.sizedOf(like));
}

void allocaScope(Writer &writer, const Recipe &recipe) {
  Block body = writer.block({}, [&](const Values &) {
    drawStatements(writer);
    return Node{"memref.alloca_scope.return"};
  });
  rejectUnless(body.nodes.size() > 1);
  writer.add({recipe.op.str(), {}, {}, {}, {std::move(body)}}, {});
}

/// Some arguments and results are not used, and now and then the function is not called at all.
void call(Writer &writer, const Recipe &recipe) {
  Random &random = writer.random;
  std::vector<Function> &callees = writer.builder.symbols().callees;
  rejectUnless(!writer.isInCallee() && callees.size() < kMostCallees);
  Values like = drawCarried(writer);
  Values operands = like;
  if (writer.theme.has(Group::Buffer))
    operands.push_back(drawBuffer(writer, /*isWritten=*/true));
  if (random.chance(0.5))
    operands.push_back(writer.operand(Type::Kind::Scalar));
  Function callee{"g" + std::to_string(callees.size())};
  if (random.chance(0.8))
    callee.attributes["sym_visibility"] = Attribute::string("private");
  Writer inner(writer, callee);
  Block body = inner.block(writer.sizedOf(operands), [&](const Values &values) {
    if (random.chance(0.4))
      inner.draw();
    return Node{"func.return", drawArm(inner, Values(ArrayRef(values).take_front(like.size())))};
  });
  callee.body = std::move(body);
  eraseDeadNodes(callee);
  Attribute name = Spelled{"@" + callees.emplace_back(std::move(callee)).name};
  for (int64_t calls = random.pick({0, 1, 1, 1, 1, 1, 1, 2}); calls > 0; --calls)
    llvm::copy(
        writer.add({recipe.op.str(), operands, {}, {{"callee", name}}}, writer.sizedOf(like)),
        operands.begin());
  // A clone, for the passes that merge functions.
  if (random.chance(0.1)) {
    Function &clone = callees.emplace_back(Function(callees.back()));
    clone.name += "_twin";
    writer.add({recipe.op.str(), operands, {}, {{"callee", Spelled{"@" + clone.name}}}},
               writer.sizedOf(like));
  }
}

/// A run in which the assertion fails is drawn again.
void assertion(Writer &writer, const Recipe &recipe) {
  writer.addEffect(recipe.op, {drawCondition(writer)}, {{"msg", Attribute::string("false")}});
}

void print(Writer &writer, const Recipe &recipe) {
  writer.addEffect(recipe.op, {writer.operand(Type::Kind::Scalar, {Element::I32, Element::I64,
                                                                   Element::F32, Element::F64})});
}

} // namespace

void addBranchRecipes(Recipes &table) {
  using enum Group;
  table.insert(table.end(), {{"scf.if", Branch, ifElse, 5},
                             {"scf.index_switch", Branch, indexSwitch, 1.5},
                             {"scf.execute_region", Branch, executeRegion, 0.5},
                             {"cf.br", Branch, graph, 0.3},
                             {"cf.cond_br", Branch, graph, 2},
                             {"cf.switch", Branch, graph, 1},
                             {"memref.alloca_scope", Branch, allocaScope, 0.3},
                             {"cf.assert", Branch, assertion, 0.3},
                             {"func.call", Call, call, 6},
                             {"vector.print", Call, print, 0.5}});
}

} // namespace plumb
