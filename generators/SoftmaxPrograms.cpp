#include "generators/SoftmaxPrograms.h"

#include "generators/TosaRecipes.h"
#include "oracles/Rules.h"

namespace plumb {
namespace {

/// Writes float TOSA ops of one element type.
struct TosaWriter {
  ProgramBuilder &builder;
  Element element;

  ValueId operator()(StringRef op, Values operands) const {
    return builder.add(op, std::move(operands), element);
  }
  ValueId reduce(StringRef op, ValueId x, int64_t axis) const {
    return builder.add(op, {x}, element, {{"axis", axisAttribute(axis)}});
  }
  ValueId mul(ValueId a, ValueId b) const {
    return (*this)("tosa.mul", {a, b, tosaScalar(builder, Number::ofInt(0, Element::I8))});
  }
  ValueId splat(double value, int64_t rank) const {
    return builder.constant(Tensor::splat(Number::ofFloat(value, element), Shape(rank, 1)));
  }
  ValueId matmul(ValueId a, ValueId b) const {
    ValueId zero = splat(0, 1);
    return (*this)("tosa.matmul", {a, b, zero, zero});
  }

  ValueId shifted(ValueId x, int64_t axis) const {
    ValueId max = builder.add("tosa.reduce_max", {x}, element,
                              {{"axis", axisAttribute(axis)}, {"nan_mode", drawNanMode(builder)}});
    return (*this)("tosa.sub", {x, max});
  }
  ValueId softmax(ValueId x, int64_t axis) const {
    ValueId exponentials = (*this)("tosa.exp", {shifted(x, axis)});
    return mul(exponentials,
               (*this)("tosa.reciprocal", {reduce("tosa.reduce_sum", exponentials, axis)}));
  }
  ValueId logSoftmax(ValueId x, int64_t axis) const {
    ValueId centred = shifted(x, axis);
    return (*this)("tosa.sub",
                   {centred, (*this)("tosa.log", {reduce("tosa.reduce_sum",
                                                         (*this)("tosa.exp", {centred}), axis)})});
  }
  ValueId layerNorm(ValueId x, int64_t axis) const {
    int64_t rank = builder.rankOf(x);
    ValueId share = splat(1 / static_cast<double>(builder.extentsOf(x)[axis].most()), rank);
    ValueId centred = (*this)("tosa.sub", {x, mul(reduce("tosa.reduce_sum", x, axis), share)});
    ValueId variance = mul(reduce("tosa.reduce_sum", mul(centred, centred), axis), share);
    return mul(centred,
               (*this)("tosa.rsqrt", {(*this)("tosa.add", {variance, splat(1e-3, rank)})}));
  }
};

ValueId linalgSoftmax(ProgramBuilder &builder, ValueId x, int64_t dimension) {
  Extents extents = builder.extentsOf(x);
  rejectUnless(builder.typeOf(x).kind == Type::Kind::Tensor);
  Type type = builder.drawType(builder.elementOf(x), extents);
  std::vector<std::pair<ValueId, int64_t>> dimensions;
  while (dimensions.size() < extents.size())
    dimensions.emplace_back(x, dimensions.size());
  // The init may be the input itself, which bufferization must not overwrite.
  int64_t choice = builder.random.below(8);
  ValueId init = choice == 0  ? x
                 : choice < 4 ? builder.argument(type, extents)
                              : builder.emptyTensor(type, dimensions);
  return builder.addTyped("linalg.softmax", {x, init}, builder.typeOf(init),
                          {{"dimension", Number::ofInt(dimension)}});
}

/// softmax(mask(q k)) v, with either spelling of softmax.
ValueId maskedAttention(const TosaWriter &tosa) {
  ProgramBuilder &builder = tosa.builder;
  Extent heads = builder.drawExtent(2);
  Extent queries = builder.drawExtent(3);
  Extent keys = builder.drawExtent(5);
  Extent depth = builder.drawExtent(3);
  ValueId query = builder.fresh(tosa.element, {heads, queries, depth});
  ValueId scores = tosa.matmul(query, builder.fresh(tosa.element, {heads, depth, keys}));
  double hidden = builder.random.pick({-HUGE_VAL, -formatOf(tosa.element).max, -1e4});
  ValueId masked = tosa("tosa.select", {builder.fresh(Element::I1, {1, queries, keys}), scores,
                                        tosa.splat(hidden, 3)});
  ValueId weights =
      builder.random.chance(0.5) ? tosa.softmax(masked, 2) : linalgSoftmax(builder, masked, 2);
  return tosa.matmul(weights, builder.fresh(tosa.element, {heads, keys, depth}));
}

} // namespace

void drawSoftmaxProgram(ProgramBuilder &builder) {
  Random &random = builder.random;
  int64_t rank = random.pick({1, 2, 2, 2, 3, 4});
  int64_t axis = random.below(rank);
  if (random.chance(0.6)) {
    builder.features.unrankedShare = 0;
    Element element = builder.drawElement(kFloats);
    ValueId x = builder.fresh(element, builder.drawExtents(rank));
    ValueId y = linalgSoftmax(builder, x, axis);
    bool asksSize = random.chance(0.4);
    if (asksSize)
      builder.publish(builder.sizeOf(y, random.below(rank)));
    if (!asksSize || random.chance(0.7))
      builder.publish(random.chance(0.15) ? linalgSoftmax(builder, y, random.below(rank)) : y);
    return;
  }
  builder.constantOp = "tosa.const";
  TosaWriter tosa{builder, builder.drawElement(kTosaFloats)};
  int64_t choice = random.below(10);
  if (choice < 2) {
    tosa.element = builder.drawElement({Element::F32});
    builder.publish(maskedAttention(tosa));
    return;
  }
  ValueId x = builder.fresh(tosa.element, builder.drawExtents(rank));
  builder.publish(choice < 6   ? tosa.softmax(x, axis)
                  : choice < 8 ? tosa.logSoftmax(x, axis)
                               : tosa.layerNorm(x, axis));
  if (random.chance(0.25))
    growTosaGraph(builder, random.between(1, 3));
}

} // namespace plumb
