#include "generators/TosaRecipes.h"

#include "oracles/Rules.h"

#include "llvm/ADT/STLExtras.h"

namespace plumb {

const TosaRecipes &tosaRecipes() {
  static const TosaRecipes recipes = [] {
    TosaRecipes all;
    addElementwiseRecipes(all);
    addLayoutRecipes(all);
    addContractionRecipes(all);
    return all;
  }();
  return recipes;
}

void growTosaGraph(ProgramBuilder &builder, int64_t count) {
  Random &random = builder.random;
  builder.constantOp = "tosa.const";
  // Each program draws from a part of the ops, so that those meet each other.
  double kept = random.pick({0.12, 0.35, 1.0});
  std::vector<const TosaRecipe *> enabled;
  for (const TosaRecipe &recipe : tosaRecipes())
    if (builder.restrictions.allows(recipe.op) &&
        (!builder.restrictions.ops.empty() || random.chance(kept)))
      enabled.push_back(&recipe);

  const TosaRecipe *last = nullptr;
  ValueId lastResult = 0;
  // The limit on tries ends the loop if every enabled recipe is always rejected.
  for (int64_t tries = 4 * count; count > 0 && tries > 0 && !enabled.empty(); --tries) {
    const TosaRecipe *recipe =
        enabled[random.weighted(enabled, [](const TosaRecipe *each) { return each->weight; })
                    .value_or(0)];
    builder.focus.reset();
    if (last && random.chance(builder.features.pairShare)) {
      StringRef op =
          last->related.empty() || random.chance(0.4) ? last->op : random.pick(last->related);
      recipe =
          &*llvm::find_if(tosaRecipes(), [&](const TosaRecipe &each) { return each.op == op; });
      builder.focus = lastResult;
    }
    Values results;
    bool added = builder.attempt([&] {
      results = recipe->draw(builder, recipe->op);
      for (ValueId result : results)
        builder.publish(result);
    });
    if (added) {
      last = recipe;
      lastResult = results.back();
      --count;
    }
  }
}

void growTosaChain(ProgramBuilder &builder, int64_t count) {
  builder.constantOp = "tosa.const";
  // Many ops need a high rank, and few a large size.
  Extents extents(builder.random.pick({1, 2, 2, 3, 3, 4, 4}));
  for (Extent &extent : extents)
    extent = builder.drawExtent(extents.size() > 2 ? 3 : 4);
  ValueId last = builder.fresh(builder.drawElement(kFloats | kIntegers), extents);
  for (int64_t tries = 4 * count; count > 0 && tries > 0; --tries) {
    std::optional<size_t> drawn =
        builder.random.weighted(tosaRecipes(), [&](const TosaRecipe &each) {
          return builder.restrictions.allows(each.op) &&
                         inputTypes(builder, each.op).contains(builder.elementOf(last))
                     ? 1
                     : 0;
        });
    if (!drawn)
      break;
    const TosaRecipe &recipe = tosaRecipes()[*drawn];
    builder.focus = last;
    builder.attempt([&] {
      ValueId result = recipe.draw(builder, recipe.op).back();
      rejectUnless(!builder.focus);
      last = result;
      --count;
    });
  }
  builder.publish(last);
}

ElementSet inputTypes(const ProgramBuilder &builder, StringRef op) {
  ElementSet listed = findRule(op)->support.types;
  if (!builder.features.outsideSpecification)
    return listed;
  // The verifier takes no narrower type.
  if (op == "tosa.intdiv")
    return {Element::I32, Element::I64};
  auto widened = [&](ElementSet sort) { return (listed & sort).empty() ? ElementSet() : sort; };
  return listed | widened(kFloats) | widened(kIntegers);
}

ValueId tosaShape(ProgramBuilder &builder, ArrayRef<int64_t> values) {
  return builder.addTyped("tosa.const_shape", {}, Type::tosaShape(values.size()),
                          {{"values", Dense{Tensor::ofInts(values, Element::Index)}}});
}

ValueId tosaScalar(ProgramBuilder &builder, Number value) {
  return builder.constant(Tensor::splat(value, {1}));
}

ValueId drawZeroPoint(ProgramBuilder &builder, Element element, bool mayVary) {
  Random &random = builder.random;
  bool offset = element == Element::I8 && random.chance(0.6);
  if (offset && mayVary && random.chance(0.15))
    return builder.argument(Type::tensor(element, {1}), {1});
  return tosaScalar(builder, offset ? drawNumber(random, element,
                                                 random.pick({Palette::Scattered, Palette::Wide}))
                                    : Number::ofWhole(0, element));
}

Attribute drawNanMode(ProgramBuilder &builder) {
  // The attribute came with release 20.
  bool ignores = builder.random.below(2) == 1 && builder.restrictions.release >= 20;
  return Attribute::enumerator("tosa.nan_mode", ignores ? "IGNORE" : "PROPAGATE");
}

} // namespace plumb
