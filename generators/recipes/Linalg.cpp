// The elementwise ops of `linalg`, and those that only move elements.
#include "generators/ScalarExpressions.h"
#include "generators/recipes/Structured.h"
#include "generators/recipes/Subscripts.h"
#include "generators/recipes/Windows.h"

#include "llvm/ADT/Sequence.h"

namespace plumb {

FixedBody::FixedBody(Writer &writer, const Values &operands) : writer(writer) {
  for (ValueId operand : operands)
    block.arguments.push_back(writer.newValue(Type::scalar(writer.elementOf(operand))));
}

ValueId FixedBody::add(StringRef op, Values operands) {
  ValueId result = writer.newValue(writer.typeOf(operands.back()));
  block.nodes.push_back({op.str(), std::move(operands), {result}});
  return result;
}

ValueId FixedBody::constant(Number number) {
  ValueId result = writer.newValue(Type::scalar(number.element));
  block.nodes.push_back({"arith.constant", {}, {result}, {{"value", number}}});
  return result;
}

ValueId FixedBody::convert(ValueId x, Element to, bool isSigned) {
  for (auto [op, element] : castsBetween(writer.elementOf(x), to, isSigned)) {
    block.nodes.push_back({op.str(), {x}, {writer.newValue(Type::scalar(element))}});
    x = block.nodes.back().results.front();
  }
  return x;
}

Block FixedBody::yield(ValueId value) && {
  block.nodes.push_back({"linalg.yield", {value}});
  return std::move(block);
}

void addStructured(Writer &writer, StringRef op, const Values &operands, Block body,
                   Attributes attributes, bool hasSegments) {
  if (hasSegments)
    attributes["operandSegmentSizes"] = segments({std::ssize(operands) - 1, 1});
  writer.add({op.str(), operands, {}, std::move(attributes), {std::move(body)}},
             writer.sizedOf(operands.back()));
}

namespace {

constexpr Type::Kind kTensor = Type::Kind::Tensor;

ValueId drawOutput(Writer &writer, const Sized &sized) {
  return writer.random.chance(0.6)
             ? writer.addHidden("tensor.empty", dynamicSizes(writer, sized), sized)
             : writer.operandOf(sized);
}

void passOn(Writer &writer, StringRef op, ValueId input, const Sized &output,
            Attributes attributes = {}) {
  Values operands = {input, drawOutput(writer, output)};
  FixedBody body(writer, operands);
  bool hasSegments = attributes.empty();
  ValueId element = body.argument(0);
  addStructured(writer, op, operands, std::move(body).yield(element), std::move(attributes),
                hasSegments);
}

void fill(Writer &writer, const Recipe &recipe) {
  ValueId value = writer.operand(Type::Kind::Scalar);
  passOn(writer, recipe.op, value,
         writer.drawSized(kTensor, writer.elementOf(value), writer.drawSizes(kTensor)));
}

void copy(Writer &writer, const Recipe &recipe) {
  ValueId x = writer.operand(kTensor);
  passOn(writer, recipe.op, x, writer.sizedOf(x));
}

void transpose(Writer &writer, const Recipe &recipe) {
  ValueId x = writer.operand(kTensor);
  Sized sized = writer.sizedOf(x);
  // The verifier does not survive a transpose of rank 0.
  rejectUnless(!sized.sizes.empty());
  Shape order = writer.random.permutation(std::ssize(sized.sizes));
  passOn(writer, recipe.op, x,
         {Type::tensor(sized.type.element, selected(sized.type.shape, order)),
          selected(sized.sizes, order)},
         {{"permutation", IntArray{order}}});
}

void broadcast(Writer &writer, const Recipe &recipe) {
  ValueId x = writer.operand(kTensor);
  Sized sized = writer.sizedOf(x);
  int64_t position = writer.random.between(0, std::ssize(sized.sizes));
  int64_t size = writer.random.between(1, 3);
  sized.sizes.insert(sized.sizes.begin() + position, size);
  sized.type.shape.insert(sized.type.shape.begin() + position, size);
  passOn(writer, recipe.op, x, sized, {{"dimensions", IntArray{{position}}}});
}

struct Elementwise {
  StringRef op;
  /// The op of its body; empty for a sort of element that it does not take.
  StringRef onFloats, onIntegers;
  size_t inputs = 1;
};

// clang-format off
constexpr std::array<Elementwise, 19> kElementwise = {{
    {"linalg.add", "arith.addf", "arith.addi", 2}, {"linalg.sub", "arith.subf", "arith.subi", 2},
    {"linalg.mul", "arith.mulf", "arith.muli", 2}, {"linalg.div", "arith.divf", "arith.divsi", 2},
    {"linalg.div_unsigned", "", "arith.divui", 2}, {"linalg.powf", "math.powf", "", 2},
    {"linalg.max", "arith.maximumf", "arith.maxsi", 2}, {"linalg.min", "arith.minimumf", "arith.minsi", 2},
    {"linalg.abs", "math.absf"}, {"linalg.ceil", "math.ceil"}, {"linalg.erf", "math.erf"},
    {"linalg.exp", "math.exp"}, {"linalg.floor", "math.floor"}, {"linalg.log", "math.log"},
    {"linalg.negf", "arith.negf"}, {"linalg.round", "math.round"}, {"linalg.rsqrt", "math.rsqrt"},
    {"linalg.sqrt", "math.sqrt"}, {"linalg.tanh", "math.tanh"}}};
// clang-format on

ElementSet elementsOf(const Elementwise &row) {
  return (row.onFloats.empty() ? ElementSet() : kFloats) |
         (row.onIntegers.empty() ? ElementSet() : kIntegers);
}

/// `linalg.elementwise` and `linalg.map` have no row of their own, and take one of the first eight
/// rows of `kElementwise`.
void elementwise(Writer &writer, const Recipe &recipe) {
  const auto *own = std::ranges::find(kElementwise, recipe.op, &Elementwise::op);
  Elementwise row = own != kElementwise.end() ? *own : kElementwise[writer.random.below(8)];
  ValueId x = writer.operand(kTensor, elementsOf(row));
  Values operands = {x};
  if (row.inputs == 2)
    operands.push_back(writer.beside(x));
  operands.push_back(drawOutput(writer, writer.sizedOf(x)));
  FixedBody body(writer, operands);
  Values inputs = {body.argument(0), body.argument(1)};
  inputs.resize(row.inputs);
  ValueId result = body.add(isFloat(writer.elementOf(x)) ? row.onFloats : row.onIntegers, inputs);
  Attributes attributes;
  if (recipe.op == "linalg.elementwise") {
    std::string kind = row.op.split('.').second.str();
    kind += kind == "max" || kind == "min" ? "_signed" : "";
    attributes = {
        {"kind", Attribute::enumerator("linalg.elementwise_kind", kind)},
        {"indexing_maps",
         AttributeList(operands.size(), IndexMap::identity(std::ssize(writer.sizesOf(x))))}};
  }
  addStructured(writer, recipe.op, operands, std::move(body).yield(result), attributes,
                /*hasSegments=*/recipe.op != "linalg.map");
}

void squareOrReciprocal(Writer &writer, const Recipe &recipe) {
  ValueId x = writer.operand(kTensor, kFloats);
  Values operands = {x, drawOutput(writer, writer.sizedOf(x))};
  FixedBody body(writer, operands);
  ValueId result =
      recipe.op == "linalg.square"
          ? body.add("arith.mulf", {body.argument(0), body.argument(0)})
          : body.add("arith.divf",
                     {body.constant(Number::ofFloat(1, writer.elementOf(x))), body.argument(0)});
  addStructured(writer, recipe.op, operands, std::move(body).yield(result));
}

void select(Writer &writer, const Recipe &recipe) {
  ValueId x = writer.operand(kTensor, kIntegers | kFloats);
  Sized condition = writer.sizedOf(x);
  condition.type.element = Element::I1;
  Values operands = {writer.operandOf(condition), x, writer.beside(x),
                     drawOutput(writer, writer.sizedOf(x))};
  FixedBody body(writer, operands);
  ValueId result = body.add("arith.select", {body.argument(0), body.argument(1), body.argument(2)});
  addStructured(writer, recipe.op, operands, std::move(body).yield(result));
}

/// It may read its input backwards or with a stride, and gather from another tensor.
void generic(Writer &writer, const Recipe &recipe) {
  using enum IndexExpr::Kind;
  Random &random = writer.random;
  ValueId x = writer.operand(kTensor);
  Shape sizes = writer.sizesOf(x);
  int64_t rank = std::ssize(sizes);
  Shape order = random.permutation(rank);
  if (random.chance(0.7))
    llvm::sort(order);
  LoopNest nest{{IndexMap::selecting(rank, order), IndexMap::identity(rank)},
                1,
                SmallVector<bool, 6>(rank, false)};
  Shape loops(rank);
  for (auto [result, loop, size] : llvm::zip(nest.maps.front().results, order, sizes)) {
    int64_t step = writer.isOdd() ? random.pick({-1, 2}) : 1;
    loops[loop] = step == 2 ? (size + 1) / 2 : size;
    if (step != 1)
      result = IndexExpr::binary(Add, IndexExpr::binary(Mul, result, IndexExpr::constant(step)),
                                 IndexExpr::constant(step < 0 ? size - 1 : 0));
  }
  Sized scalar = Type::scalar(writer.elementOf(x));
  ValueId init = drawOutput(writer, Type::tensor(scalar.type.element, loops));
  Block body = writer.block({scalar, scalar}, [&](const Values &values) {
    writer.hide(values.back());
    if (random.chance(0.4)) {
      for (int64_t loop : llvm::seq(rank))
        writer.known(writer.add("linalg.index", {}, indexType(), {{"dim", Number::ofInt(loop)}}))
            .span = {0, loops[loop] - 1};
      Sized table = Type::tensor(scalar.type.element,
                                 writer.drawSizes(kTensor, random.pick<int64_t>({1, 1, 2, rank})));
      ValueId source = writer.operandOf(table);
      writer.add("tensor.extract", joined({source, drawIndices(writer, lastIndices(table.sizes))}),
                 scalar);
    }
    writer.draw({Group::Plain});
    return Node{"linalg.yield", {writer.operandOf(scalar)}};
  });
  addStructured(writer, recipe.op, {x, init}, std::move(body), nest.attributes());
}

} // namespace

ValueId drawInit(Writer &writer, Element element, const Shape &sizes) {
  Sized sized = writer.drawSized(kTensor, element, sizes);
  if (writer.random.chance(0.6))
    return writer.operandOf(sized);
  Tensor zero = Tensor::splat(Number::ofWhole(0, element), {});
  passOn(writer, "linalg.fill", writer.constant(zero, Type::Kind::Scalar), sized);
  return writer.visible([](ValueId) { return true; }).front();
}

void addLinalgRecipes(Recipes &table) {
  auto add = [&](StringRef op, auto draw, double weight, StringRef partner = "") {
    table.push_back({op, Group::Linalg, draw, weight, kAllElements, partner});
  };
  add("linalg.generic", generic, 6);
  add("linalg.fill", fill, 2, "linalg.transpose");
  add("linalg.copy", copy, 1);
  add("linalg.transpose", transpose, 3, "linalg.elementwise");
  add("linalg.broadcast", broadcast, 3, "linalg.transpose");
  add("linalg.elementwise", elementwise, 2);
  add("linalg.map", elementwise, 1);
  add("linalg.select", select, 0.5);
  add("linalg.square", squareOrReciprocal, 0.3);
  add("linalg.reciprocal", squareOrReciprocal, 0.3);
  for (const Elementwise &row : kElementwise)
    table.push_back(
        {row.op, Group::Linalg, elementwise, row.inputs == 2 ? 1 : 0.3, elementsOf(row)});
}

} // namespace plumb
