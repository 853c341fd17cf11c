// Recipes for the TOSA ops that combine many elements into one.
#include "generators/TosaRecipes.h"
#include "oracles/Rules.h"

#include "llvm/ADT/STLExtras.h"

namespace plumb {
namespace {

/// i16 would accumulate in i48, which the harness does not model.
constexpr ElementSet kDotProductInputs = kTosaFloats | ElementSet{Element::I8};

Values reduce(ProgramBuilder &builder, StringRef op) {
  ValueId x = builder.operand(inputTypes(builder, op), 1);
  return {builder.add(op, {x}, builder.elementOf(x),
                      {{"axis", axisAttribute(builder.random.below(builder.rankOf(x)))}})};
}

Values reduceWithNanMode(ProgramBuilder &builder, StringRef op) {
  ValueId x = builder.operand(inputTypes(builder, op), 1);
  Attributes attributes = {{"axis", axisAttribute(builder.random.below(builder.rankOf(x)))},
                           {"nan_mode", drawNanMode(builder)}};
  return {op == "tosa.argmax" ? builder.addSelector(op, {x}, Element::I32, attributes)
                              : builder.add(op, {x}, builder.elementOf(x), attributes)};
}

Element drawAccumulator(ProgramBuilder &builder, Element input) {
  return !isFloat(input)         ? Element::I32
         : input == Element::F16 ? builder.random.pick({Element::F16, Element::F32})
                                 : Element::F32;
}

Values matmul(ProgramBuilder &builder, StringRef op) {
  ValueId a = builder.operand(kDotProductInputs, 3, 3);
  Element element = builder.elementOf(a);
  Extents extents = builder.extentsOf(a);
  ValueId b = builder.operandWith(element, {extents[0], extents[2], builder.drawExtent(4)});
  Values operands = {a, b, drawZeroPoint(builder, element), drawZeroPoint(builder, element)};
  // The verifier takes any float for the result of floats.
  bool isOdd = isFloat(element) && builder.features.outsideSpecification;
  return {builder.add(op, operands,
                      isOdd ? builder.random.pick({Element::F16, Element::BF16, Element::F32})
                            : drawAccumulator(builder, element))};
}

/// An N[D]HWC operand. Lowerings claim only its batch size to be dynamic, so a
/// new one mostly has the others fixed.
ValueId image(ProgramBuilder &builder, ElementSet elements, int64_t rank) {
  if (builder.focus || builder.random.chance(0.25))
    return builder.operand(elements, rank, rank);
  Extents extents = {builder.drawExtent(2)};
  while (std::ssize(extents) < rank - 1)
    extents.emplace_back(builder.random.between(1, rank == 4 ? 5 : 3));
  extents.emplace_back(builder.random.between(1, 3));
  return builder.fresh(builder.drawElement(elements), extents);
}

/// A kernel with strides that divide the image, as TOSA demands.
struct Sliding {
  Shape kernel, pad, stride, dilation;

  Sliding(ProgramBuilder &builder, ValueId x, bool dilates) {
    Random &random = builder.random;
    Extents extents = builder.extentsOf(x);
    // Some rewrites turn a 1x1 kernel into other ops.
    int64_t largest = random.pick({1, 3, 3});
    for (const Extent &extent : ArrayRef(extents).drop_front().drop_back()) {
      int64_t size = random.between(1, largest);
      int64_t before = random.below(dilates ? 3 : size);
      int64_t after = random.below(dilates ? 3 : size);
      int64_t spread = dilates ? random.pick({1, 1, 2}) : 1;
      int64_t span = extent.least() - 1 + before + after - (size - 1) * spread;
      if (span < 0)
        size = 1, before = after = 0, span = extent.least() - 1;
      int64_t step = random.between(1, 3);
      kernel.push_back(size);
      pad.append({before, after});
      dilation.push_back(spread);
      stride.push_back(extent.isFixed() && span % step == 0 ? step : 1);
    }
  }
};

Values convolution(ProgramBuilder &builder, StringRef op) {
  Random &random = builder.random;
  ValueId x = image(builder, kDotProductInputs, op == "tosa.conv3d" ? 5 : 4);
  Element element = builder.elementOf(x);
  Element result = isFloat(element) ? element : Element::I32;
  Extent channels = builder.extentsOf(x).back();
  Sliding sliding(builder, x, /*dilates=*/true);
  Extents weights(sliding.kernel.begin(), sliding.kernel.end());
  weights.push_back(channels);
  int64_t filters = random.between(1, 3);
  bool depthwise = op == "tosa.depthwise_conv2d";
  weights.insert(depthwise ? weights.end() : weights.begin(), filters);
  Extent biases = random.chance(0.25) ? 1
                  : depthwise         ? channels.map([&](int64_t size) { return size * filters; })
                                      : filters;

  Attributes attributes = {{"stride", IntArray{sliding.stride}},
                           {"acc_type", Spelled{nameOf(drawAccumulator(builder, element)).str()}},
                           {"local_bound", Number::ofBool(random.chance(0.75))}};
  if (op == "tosa.transpose_conv2d") {
    for (auto [i, padding] : llvm::enumerate(sliding.pad))
      padding = random.between(1 - sliding.kernel[i / 2], 1);
    attributes["out_pad"] = IntArray{sliding.pad};
    attributes["stride"] = IntArray{{random.between(1, 3), random.between(1, 2)}};
  } else {
    attributes["pad"] = IntArray{sliding.pad};
    attributes["dilation"] = IntArray{sliding.dilation};
  }
  // TRANSPOSE_CONV2D's verifier computes with the kernel's size even if it is dynamic.
  ValueId kernel = builder.fresh(element, weights);
  rejectUnless(op != "tosa.transpose_conv2d" || builder.typeOf(kernel).isStatic());
  ValueId y = builder.add(op,
                          {x, kernel, builder.fresh(result, {biases}),
                           drawZeroPoint(builder, element), drawZeroPoint(builder, element)},
                          result, attributes);
  rejectUnless(
      llvm::all_of(builder.extentsOf(y), [](const Extent &extent) { return extent.least() > 0; }));
  return {y};
}

Values pool(ProgramBuilder &builder, StringRef op) {
  ValueId x = image(builder, kTosaNarrow, 4);
  Element element = builder.elementOf(x);
  Sliding sliding(builder, x, /*dilates=*/false);
  Attributes attributes = {{"kernel", IntArray{sliding.kernel}},
                           {"pad", IntArray{sliding.pad}},
                           {"stride", IntArray{sliding.stride}}};
  if (op == "tosa.max_pool2d") {
    attributes["nan_mode"] = drawNanMode(builder);
    return {builder.add(op, {x}, element, attributes)};
  }
  attributes["acc_type"] = Spelled{nameOf(drawAccumulator(builder, element)).str()};
  return {builder.add(op, {x, drawZeroPoint(builder, element), drawZeroPoint(builder, element)},
                      element, attributes)};
}

Values resize(ProgramBuilder &builder, StringRef op) {
  Random &random = builder.random;
  ValueId x = image(builder, kTosaNarrow, 4);
  Element element = builder.elementOf(x);
  bool bilinear = element != Element::I16 && random.chance(0.5);
  bool keepsSize = random.chance(0.15);
  Shape scale;
  Shape offset;
  Shape border;
  for (size_t i = 1; i <= 2; ++i) {
    int64_t up = random.between(1, 4);
    int64_t down = keepsSize ? up : random.between(1, 4);
    scale.append({up, down});
    offset.push_back(keepsSize ? 0 : random.between(-up, up - 1));
    // The greatest border that makes the scale divide the image, or the next.
    int64_t span = (builder.extentsOf(x)[i].least() - 1) * up - offset.back() + up - 1;
    border.push_back(up - 1 - span % down - (span >= down && random.chance(0.3) ? down : 0));
  }
  return {builder.add(
      op, {x, tosaShape(builder, scale), tosaShape(builder, offset), tosaShape(builder, border)},
      bilinear && element == Element::I8 ? Element::I32 : element,
      {{"mode",
        Attribute::enumerator("tosa.resize_mode", bilinear ? "BILINEAR" : "NEAREST_NEIGHBOR")}})};
}

Values fourier(ProgramBuilder &builder, StringRef op) {
  Random &random = builder.random;
  auto powerOfTwo = [&] {
    return builder.drawExtent(3).map([](int64_t exponent) { return int64_t{1} << (exponent - 1); });
  };
  Extents extents = {builder.drawExtent(2), powerOfTwo(), powerOfTwo()};
  Node node{op.str(),
            {builder.operandWith(builder.drawElement({Element::F32}), extents)},
            {},
            {{"local_bound", Number::ofBool(random.chance(0.75))}}};
  if (op == "tosa.fft2d") {
    node.operands.push_back(builder.operandWith(Element::F32, extents));
    node.attributes["inverse"] = Number::ofBool(random.chance(0.5));
  }
  return builder.add(node, {Element::F32, Element::F32});
}

} // namespace

void addContractionRecipes(TosaRecipes &recipes) {
  recipes.insert(recipes.end(),
                 {
                     {"tosa.reduce_sum", reduce, 2, {"tosa.reshape"}},
                     {"tosa.reduce_product", reduce, 1},
                     {"tosa.reduce_all", reduce, 0.5},
                     {"tosa.reduce_any", reduce, 0.5},
                     {"tosa.reduce_max", reduceWithNanMode, 1.3, {"tosa.sub"}},
                     {"tosa.reduce_min", reduceWithNanMode, 1.3},
                     {"tosa.argmax", reduceWithNanMode, 1.3},
                     {"tosa.matmul", matmul, 0.6, {"tosa.add", "tosa.rescale"}},
                     {"tosa.conv2d", convolution, 0.4, {"tosa.rescale", "tosa.clamp"}},
                     {"tosa.conv3d", convolution, 0.12},
                     {"tosa.depthwise_conv2d", convolution, 0.35},
                     {"tosa.transpose_conv2d", convolution, 0.25},
                     {"tosa.max_pool2d", pool, 0.4},
                     {"tosa.avg_pool2d", pool, 0.4},
                     {"tosa.resize", resize, 0.4},
                     {"tosa.fft2d", fourier, 0.08},
                     {"tosa.rfft2d", fourier, 0.08},
                 });
}

} // namespace plumb
