// Recipes for the TOSA ops that move elements.
#include "generators/TosaRecipes.h"

#include "llvm/ADT/STLExtras.h"

namespace plumb {
namespace {

Values concat(ProgramBuilder &builder, StringRef op) {
  ValueId x = builder.operand(inputTypes(builder, op), 1);
  Extents extents = builder.extentsOf(x);
  int64_t axis = builder.random.below(extents.size());
  Values parts = {x};
  for (int64_t more = builder.random.pick({0, 1, 1, 1, 2}); more > 0; --more) {
    if (builder.random.chance(0.6))
      extents[axis] = builder.drawExtent(4);
    parts.push_back(builder.operandWith(builder.elementOf(x), extents));
  }
  builder.random.shuffle(parts);
  return {builder.add(op, parts, builder.elementOf(x), {{"axis", axisAttribute(axis)}})};
}

/// Deals the prime factors of the fixed sizes out to new dimensions. One of
/// those takes what varies, as -1.
Values reshape(ProgramBuilder &builder, StringRef op) {
  Random &random = builder.random;
  ValueId x = builder.operand(inputTypes(builder, op));
  Shape shape(random.between(0, 4), 1);
  bool inferred = random.chance(0.25);
  for (const Extent &extent : builder.extentsOf(x)) {
    inferred |= !extent.isFixed();
    for (int64_t rest = extent.isFixed() ? extent.least() : 1, factor = 2; rest > 1; ++factor)
      for (; rest % factor == 0; rest /= factor) {
        shape.resize(std::max<size_t>(shape.size(), 1), 1);
        shape[random.below(shape.size())] *= factor;
      }
  }
  if (inferred) {
    shape.resize(std::max<size_t>(shape.size(), 1), 1);
    shape[random.below(shape.size())] = -1;
  }
  return {builder.add(op, {x, tosaShape(builder, shape)}, builder.elementOf(x))};
}

Values slice(ProgramBuilder &builder, StringRef op) {
  Random &random = builder.random;
  ValueId x = builder.operand(inputTypes(builder, op), 1);
  Shape start;
  Shape sizes;
  for (const Extent &extent : builder.extentsOf(x)) {
    bool whole = random.chance(0.45);
    start.push_back(whole ? 0 : random.below(extent.least()));
    int64_t rest = extent.least() - start.back();
    sizes.push_back(random.chance(extent.isFixed() ? 0.04 : 0.5) ? -1
                    : whole                                      ? rest
                                                                 : random.between(1, rest));
  }
  return {builder.add(op, {x, tosaShape(builder, start), tosaShape(builder, sizes)},
                      builder.elementOf(x))};
}

Values pad(ProgramBuilder &builder, StringRef op) {
  Random &random = builder.random;
  ValueId x = builder.operand(inputTypes(builder, op), 1);
  Element element = builder.elementOf(x);
  // An image is often padded in height and width alone, which a convolution or
  // a pool can absorb.
  bool spatial = builder.rankOf(x) == 4 && random.chance(0.6);
  Shape padding;
  for (int64_t i = 0; i < 2 * builder.rankOf(x); ++i)
    padding.push_back(spatial && (i < 2 || i > 5) ? 0 : random.pick({0, 0, 1, 1, 2}));
  ValueId value = random.chance(0.15) ? builder.argument(Type::tensor(element, {1}), {1})
                                      : builder.constant(drawConstant(random, element, {1}));
  return {builder.add(op, {x, tosaShape(builder, padding), value}, element)};
}

Values transpose(ProgramBuilder &builder, StringRef op) {
  ValueId x = builder.operand(inputTypes(builder, op), 1);
  Shape order = builder.random.permutation(builder.rankOf(x));
  // Undo an earlier transpose, which the ops in between may have let through.
  for (const Node &earlier : builder.function().body.nodes)
    if (Shape done = earlier.integers("perms");
        done.size() == order.size() && builder.random.chance(0.6))
      for (auto [to, from] : llvm::enumerate(done))
        order[from] = static_cast<int64_t>(to);
  return {builder.add(op, {x}, builder.elementOf(x), {{"perms", IntArray{order, Element::I32}}})};
}

Values reverse(ProgramBuilder &builder, StringRef op) {
  ValueId x = builder.operand(inputTypes(builder, op), 1);
  return {builder.add(op, {x}, builder.elementOf(x),
                      {{"axis", axisAttribute(builder.random.below(builder.rankOf(x)))}})};
}

Values tile(ProgramBuilder &builder, StringRef op) {
  ValueId x = builder.operand(inputTypes(builder, op), 1, 3);
  Shape multiples;
  while (std::ssize(multiples) < builder.rankOf(x))
    multiples.push_back(builder.random.pick({1, 1, 2, 3}));
  return {builder.add(op, {x, tosaShape(builder, multiples)}, builder.elementOf(x))};
}

Values gather(ProgramBuilder &builder, StringRef op) {
  ValueId x = builder.operand(inputTypes(builder, op), 3, 3);
  Extents extents = builder.extentsOf(x);
  ValueId indices =
      builder.fresh(Element::I32, {extents[0], builder.drawExtent(4)}, {0, extents[1].least() - 1});
  return {builder.add(op, {x, indices}, builder.elementOf(x))};
}

Values scatter(ProgramBuilder &builder, StringRef op) {
  ValueId x = builder.operand(inputTypes(builder, op), 3, 3);
  Extents extents = builder.extentsOf(x);
  int64_t rows = extents[1].least();
  extents[1] = builder.drawExtent(rows);
  ValueId indices =
      builder.fresh(Element::I32, {extents[0], extents[1]}, {0, rows - 1, /*distinct=*/true});
  return {builder.add(op, {x, indices, builder.operandWith(builder.elementOf(x), extents)},
                      builder.elementOf(x))};
}

} // namespace

void addLayoutRecipes(TosaRecipes &recipes) {
  recipes.insert(recipes.end(),
                 {
                     {"tosa.concat", concat, 1.6, {"tosa.slice"}},
                     {"tosa.reshape", reshape, 2, {"tosa.transpose"}},
                     {"tosa.slice", slice, 1.6, {"tosa.concat", "tosa.pad"}},
                     {"tosa.pad",
                      pad,
                      1.4,
                      {"tosa.slice", "tosa.conv2d", "tosa.depthwise_conv2d", "tosa.max_pool2d",
                       "tosa.avg_pool2d"}},
                     {"tosa.transpose", transpose, 2, {"tosa.reshape", "tosa.add", "tosa.clamp"}},
                     {"tosa.reverse", reverse, 0.8},
                     {"tosa.tile", tile, 0.7, {"tosa.slice"}},
                     {"tosa.gather", gather, 0.5},
                     {"tosa.scatter", scatter, 0.3, {"tosa.gather"}},
                 });
}

} // namespace plumb
