#include "generators/VectorPrograms.h"

#include "generators/ScalarExpressions.h"
#include "program/Combiner.h"

#include "llvm/ADT/STLExtras.h"

namespace plumb {
namespace {

ValueId freshValue(ProgramBuilder &builder, const Type &type) {
  if (builder.random.chance(builder.features.constantShare / 2))
    return builder.constant(drawConstant(builder.random, type.element, type.shape), type.kind);
  return builder.argument(type, Extents(type.shape.begin(), type.shape.end()));
}

/// `x`, after up to two random ops.
ValueId decorated(ProgramBuilder &builder, ValueId x) {
  ExpressionWriter writer(builder, builder.typeOf(x));
  for (int64_t more = builder.random.pick({0, 0, 1, 2}); more > 0; --more) {
    writer.pool = {x, freshValue(builder, builder.typeOf(x))};
    x = writer.grow(x);
  }
  for (Node &node : writer.block.nodes)
    builder.addTyped(std::move(node));
  return x;
}

ValueId drawMask(ProgramBuilder &builder, const Shape &shape) {
  Random &random = builder.random;
  Type type = Type::vector(Element::I1, shape);
  int64_t choice = random.below(3);
  if (choice == 0)
    return freshValue(builder, type);
  Shape sizes;
  Values limits;
  for (int64_t size : shape) {
    sizes.push_back(random.between(1, size));
    limits.push_back(builder.argument(Type::scalar(Element::Index), {}, {0, size}));
  }
  if (choice == 1)
    return builder.addTyped("vector.constant_mask", {}, type,
                            {{"mask_dim_sizes", IntArray{sizes}}});
  return builder.addTyped("vector.create_mask", limits, type);
}

} // namespace

void drawVectorProgram(ProgramBuilder &builder) {
  Random &random = builder.random;
  Element element = builder.drawElement(kAllElements);
  // SPIR-V has a lowering for `vector.reduction` itself, and for no mask on one.
  bool onCpu = builder.target() == Target::Cpu;
  bool multi = random.chance(onCpu ? 0.5 : 0.2);
  Shape shape;
  for (int64_t rank = multi ? random.between(1, 3) : 1; std::ssize(shape) < rank;)
    shape.push_back(rank == 1 ? random.pick({1, 2, 3, 4, 4, 5, 8, 16})
                              : random.between(1, 6 - rank));
  Shape reduced = random.permutation(std::ssize(shape));
  reduced.resize(random.between(1, std::ssize(shape)));
  llvm::sort(reduced);
  Type result = Type::vector(element, {});
  for (auto [i, size] : llvm::enumerate(shape))
    if (!llvm::is_contained(reduced, static_cast<int64_t>(i)))
      result.shape.push_back(size);
  if (result.shape.empty())
    result = Type::scalar(element);

  Node node{multi ? "vector.multi_reduction" : "vector.reduction",
            {decorated(builder, freshValue(builder, Type::vector(element, shape)))},
            {builder.function().addValue(result)}};
  node.attributes["kind"] =
      Attribute::enumerator("vector.kind", vectorKind(random.pick(combinersFor(element))));
  if (multi)
    node.attributes["reduction_dims"] = IntArray{reduced};
  if (multi || random.chance(0.5))
    node.operands.push_back(freshValue(builder, result));
  if (onCpu && random.chance(0.35)) {
    Block inner{{}, {node, {"vector.yield", node.results}}};
    node = {"vector.mask",
            {drawMask(builder, shape)},
            {builder.function().addValue(result)},
            {},
            {inner}};
  }
  builder.addTyped(node);
  builder.publish(decorated(builder, node.results.front()));
}

} // namespace plumb
