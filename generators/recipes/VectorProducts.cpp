// The ops of `vector` that combine lanes.
#include "generators/recipes/Bodies.h"
#include "generators/recipes/Vectors.h"
#include "generators/recipes/Windows.h"

namespace plumb {
namespace {

constexpr Type::Kind kVector = Type::Kind::Vector;
constexpr double kMaskedShare = 0.25;

Attribute kindFor(Writer &writer, Element element) {
  return Attribute::enumerator("vector.kind", vectorKind(drawCombiner(writer, element)));
}

Type scalarOrVector(Element element, const Shape &shape) {
  return shape.empty() ? Type::scalar(element) : Type::vector(element, shape);
}

void reduction(Writer &writer, const Recipe &recipe) {
  ValueId x = writer.operand(kVector);
  Type result = Type::scalar(writer.elementOf(x));
  rejectUnless(writer.sizesOf(x).size() <= 1);
  Node node{recipe.op.str(), {x}, {}, {{"kind", kindFor(writer, result.element)}}};
  if (writer.random.chance(0.5))
    node.operands.push_back(writer.operandOf(result));
  addMaskable(writer, node, {result}, writer.sizesOf(x), kMaskedShare);
}

void multiReduction(Writer &writer, const Recipe &recipe) {
  ValueId x = writer.operand(kVector);
  // As vectorization leaves a contraction.
  if (writer.random.chance(0.3))
    x = writer.add(isFloat(writer.elementOf(x)) ? "arith.mulf" : "arith.muli",
                   {x, writer.beside(x)}, writer.sizedOf(x));
  Shape shape = writer.sizesOf(x);
  rejectUnless(!shape.empty());
  Shape reduced, kept;
  for (auto [i, size] : llvm::enumerate(shape))
    if (writer.random.chance(0.65))
      reduced.push_back(static_cast<int64_t>(i));
    else
      kept.push_back(size);
  Type result = scalarOrVector(writer.elementOf(x), kept);
  addMaskable(writer,
              {recipe.op.str(),
               {x, writer.operandOf(result)},
               {},
               {{"kind", kindFor(writer, result.element)}, {"reduction_dims", IntArray{reduced}}}},
              {result}, shape, kMaskedShare);
}

void scan(Writer &writer, const Recipe &recipe) {
  ValueId x = writer.operand(kVector, recipe.takes);
  Type rest = writer.typeOf(x);
  rejectUnless(!rest.shape.empty());
  int64_t axis = writer.random.below(rest.shape.size());
  rest.shape.erase(rest.shape.begin() + axis);
  writer.add({recipe.op.str(),
              {x, writer.operandOf(rest)},
              {},
              {{"kind", kindFor(writer, rest.element)},
               {"reduction_dim", Number::ofInt(axis)},
               {"inclusive", Number::ofBool(writer.random.chance(0.5))}}},
             {writer.sizedOf(x), rest});
}

void fma(Writer &writer, const Recipe &recipe) {
  ValueId x = writer.operand(kVector, kFloats);
  writer.add(recipe.op, {x, writer.beside(x), writer.beside(x)}, writer.sizedOf(x));
}

void outerProduct(Writer &writer, const Recipe &recipe) {
  ValueId x = writer.operand(kVector, recipe.takes);
  Type result = writer.typeOf(x);
  rejectUnless(result.shape.size() == 1);
  Shape columns = writer.random.chance(0.3) ? Shape() : Shape{writer.random.between(1, 4)};
  Node node{recipe.op.str(), {x, writer.operandOf(scalarOrVector(result.element, columns))}};
  result.shape.append(columns);
  if (writer.random.chance(0.7))
    node.operands.push_back(writer.operandOf(result));
  node.attributes["kind"] = kindFor(writer, result.element);
  addMaskable(writer, node, {result}, result.shape, node.operands.size() > 2 ? kMaskedShare : 0);
}

void contract(Writer &writer, const Recipe &recipe) {
  Random &random = writer.random;
  // Patterns merge these into the contraction's maps.
  if (random.chance(0.3))
    writer.draw(*recipeFor(random.pick({"vector.transpose", "vector.broadcast"})));
  ValueId x = writer.operand(kVector, recipe.takes);
  Shape sizes = writer.sizesOf(x);
  rejectUnless(!sizes.empty() && sizes.size() < 4);
  // The loops of the left operand, the right one and the result.
  std::array<Shape, 3> loops;
  int64_t summed = random.below(sizes.size());
  for (int64_t loop = 0; loop < std::ssize(sizes); ++loop) {
    bool isSummed = loop == summed || random.chance(0.15);
    loops[0].push_back(loop);
    if (isSummed || random.chance(0.25))
      loops[1].push_back(loop);
    if (!isSummed)
      loops[2].push_back(loop);
  }
  if (random.chance(0.6)) {
    loops[1].push_back(loops[2].emplace_back(std::ssize(sizes)));
    sizes.push_back(random.between(1, 3));
  }
  AttributeList maps, iterators;
  for (Shape &each : loops) {
    if (!maps.empty() && random.chance(0.4))
      random.shuffle(each);
    maps.emplace_back(IndexMap::selecting(std::ssize(sizes), each));
  }
  for (int64_t loop = 0; loop < std::ssize(sizes); ++loop)
    iterators.push_back(Attribute::enumerator(
        "vector.iterator_type", llvm::is_contained(loops[2], loop) ? "parallel" : "reduction"));
  Element element = writer.elementOf(x);
  Element wide = isFloat(element) ? Element::F32 : Element::I32;
  if (bitWidth(wide) <= bitWidth(element) || !writer.builder.restrictions.elements.contains(wide) ||
      random.chance(0.6))
    wide = element;
  Type result = scalarOrVector(wide, selected(sizes, loops[2]));
  Values operands = {x, writer.operandOf(Type::vector(element, selected(sizes, loops[1]))),
                     writer.operandOf(result)};
  Attribute kind =
      random.chance(0.8) ? Attribute::enumerator("vector.kind", "add") : kindFor(writer, element);
  addMaskable(writer,
              {recipe.op.str(),
               operands,
               {},
               {{"indexing_maps", maps}, {"iterator_types", iterators}, {"kind", kind}}},
              {result}, sizes, kMaskedShare / 2);
}

} // namespace

void addVectorProductRecipes(Recipes &table) {
  using enum Group;
  constexpr ElementSet kNumbers = kIntegers | kFloats;
  table.insert(table.end(), {{"vector.reduction", Vector, reduction, 1.5},
                             {"vector.multi_reduction", Vector, multiReduction, 2},
                             {"vector.scan", Vector, scan, 1, kNumbers},
                             {"vector.fma", Vector, fma, 0.5, kFloats},
                             {"vector.outerproduct", Vector, outerProduct, 1.5, kNumbers},
                             {"vector.contract", Vector, contract, 3, kNumbers, "arith.addi"}});
}

} // namespace plumb
