// Recipes for TOSA's elementwise ops, casts, and control flow around them.
#include "generators/TosaRecipes.h"
#include "oracles/Legality.h"
#include "oracles/Rules.h"

#include "llvm/ADT/STLExtras.h"

namespace plumb {
namespace {

/// Extents that broadcast against `extents`. Some are 1, and some are 1 only at
/// run time.
Extents broadcastable(ProgramBuilder &builder, Extents extents) {
  Random &random = builder.random;
  // A constant needs fixed sizes.
  bool fixed = random.chance(builder.features.constantShare);
  if (!fixed && random.chance(0.5))
    return extents;
  for (Extent &extent : extents) {
    if (fixed && extent != Extent(1))
      extent = llvm::all_of(extent.sizes,
                            [&](int64_t size) { return size == 1 || size == extent.most(); }) &&
                       random.chance(0.8)
                   ? extent.most()
                   : 1;
    else if (extent == Extent(1))
      extent = fixed ? Extent(random.between(1, 3)) : builder.drawExtent(4);
    else if (random.chance(0.3))
      extent = 1;
    else if (!extent.isFixed() && random.chance(0.3))
      extent = extent.map([most = random.between(2, 4)](int64_t size) {
        return size == 1 ? most : size % 2 == 0 ? size : 1;
      });
    else if (random.chance(builder.features.dynamicShare / 2))
      extent = extent.map([&](int64_t size) { return random.chance(0.5) ? size : 1; });
  }
  return extents;
}

ValueId partnerOf(ProgramBuilder &builder, ValueId x, Domain domain = {}) {
  // Most fold hooks act only on an op whose operands are all constants.
  const Node *source = definitionOf(builder.function().body, x);
  if (source && source->isConstant() && builder.random.chance(0.5))
    return builder.constant(
        drawConstant(builder.random, builder.elementOf(x), builder.typeOf(x).shape, domain));
  return builder.operandWith(builder.elementOf(x), broadcastable(builder, builder.extentsOf(x)),
                             domain);
}

/// Two operands, either of which may be the newer.
Values operandPair(ProgramBuilder &builder, StringRef op) {
  ValueId x = builder.operand(inputTypes(builder, op));
  Values operands = {x, partnerOf(builder, x)};
  builder.random.shuffle(operands);
  return operands;
}

Values unary(ProgramBuilder &builder, StringRef op) {
  ValueId x = builder.operand(inputTypes(builder, op));
  return {builder.add(op, {x}, builder.elementOf(x))};
}

Values binary(ProgramBuilder &builder, StringRef op) {
  Values operands = operandPair(builder, op);
  return {builder.add(op, operands, builder.elementOf(operands[0]))};
}

Values extremum(ProgramBuilder &builder, StringRef op) {
  Values operands = operandPair(builder, op);
  return {builder.add(op, operands, builder.elementOf(operands[0]),
                      {{"nan_mode", drawNanMode(builder)}})};
}

Values comparison(ProgramBuilder &builder, StringRef op) {
  return {builder.addSelector(op, operandPair(builder, op), Element::I1)};
}

Values shift(ProgramBuilder &builder, StringRef op) {
  ValueId x = builder.operand(inputTypes(builder, op));
  Element element = builder.elementOf(x);
  Attributes attributes;
  if (op == "tosa.arithmetic_right_shift")
    attributes["round"] = Number::ofBool(builder.random.chance(0.5));
  return {
      builder.add(op, {x, partnerOf(builder, x, {0, bitWidth(element) - 1})}, element, attributes)};
}

Values mul(ProgramBuilder &builder, StringRef op) {
  Values operands = operandPair(builder, op);
  Element element = builder.elementOf(operands[0]);
  Random &random = builder.random;
  if (element == Element::I32 && random.chance(0.1))
    operands.push_back(builder.argument(Type::tensor(Element::I8, {1}), {1}, {0, 63}));
  else
    operands.push_back(
        tosaScalar(builder, Number::ofInt(element == Element::I32 && random.chance(0.4)
                                              ? random.between(1, random.pick({4, 63}))
                                              : 0,
                                          Element::I8)));
  return {builder.add(op, operands, isFloat(element) ? element : std::max(element, Element::I32))};
}

Values negate(ProgramBuilder &builder, StringRef op) {
  ValueId x = builder.operand(inputTypes(builder, op));
  Element element = builder.elementOf(x);
  return {builder.add(op,
                      {x, drawZeroPoint(builder, element, /*mayVary=*/true),
                       drawZeroPoint(builder, element, /*mayVary=*/true)},
                      element)};
}

Values clamp(ProgramBuilder &builder, StringRef op) {
  ValueId x = builder.operand(inputTypes(builder, op));
  Element element = builder.elementOf(x);
  Random &random = builder.random;
  double specialShare = random.pick({0.0, 0.5, 1.0});
  auto bound = [&] {
    return random.chance(specialShare) ? drawSpecial(random, element)
                                       : drawNumber(random, element, Palette::Ordinary);
  };
  Number min = bound();
  Number max = bound();
  rejectUnless(!isFloat(element) || !std::isunordered(min.asFloat(), max.asFloat()));
  if (isFloat(element) ? max.asFloat() < min.asFloat() : max.asInt() < min.asInt())
    std::swap(min, max);
  return {builder.add(op, {x}, element,
                      {{"min_val", min}, {"max_val", max}, {"nan_mode", drawNanMode(builder)}})};
}

Values select(ProgramBuilder &builder, StringRef op) {
  std::optional<ValueId> condition = builder.focus;
  bool hasCondition = condition && builder.elementOf(*condition) == Element::I1;
  ValueId x = hasCondition ? builder.operandWith(builder.drawElement(inputTypes(builder, op)),
                                                 builder.extentsOf(*condition))
                           : builder.operand(inputTypes(builder, op));
  ValueId chooser =
      hasCondition ? *condition
                   : builder.operandWith(Element::I1, broadcastable(builder, builder.extentsOf(x)));
  Values sides = {x, partnerOf(builder, x)};
  builder.random.shuffle(sides);
  return {builder.add(op, {chooser, sides[0], sides[1]}, builder.elementOf(x))};
}

Values cast(ProgramBuilder &builder, StringRef op) {
  ElementSet types = inputTypes(builder, op);
  // Any type may be the source, not only those that the program prefers.
  ValueId x = builder.operand(builder.focus || builder.random.chance(0.5)
                                  ? types
                                  : ElementSet{builder.random.pick(types.members())});
  Element to = builder.random.pick(types.members());
  rejectUnless(builder.features.outsideSpecification ||
               isWithinSpecification(
                   {op.str(), {Type::tensor(builder.elementOf(x), {})}, {Type::tensor(to, {})}}));
  return {builder.add(op, {x}, to)};
}

Values table(ProgramBuilder &builder, StringRef op) {
  ValueId x = builder.operand(findRule(op)->support.types);
  Element element = builder.elementOf(x);
  bool direct = element == Element::I8;
  // Neighbours in an i16 table must differ by what an i16 holds.
  Tensor entries = drawTensor(builder.random, element, {direct ? 256 : 513}, Palette::Wide,
                              direct ? Domain() : Domain{-16384, 16383});
  ValueId y =
      builder.add(op, {x, builder.constant(std::move(entries))}, direct ? element : Element::I32);
  // The verifier takes no static size that the input lacks.
  for (auto [size, inputSize] :
       llvm::zip(builder.function().types[y].shape, builder.typeOf(x).shape))
    size = inputSize == kDynamic ? kDynamic : size;
  return {y};
}

Values rescale(ProgramBuilder &builder, StringRef op) {
  Random &random = builder.random;
  ValueId x = builder.operand(kTosaIntegers);
  Element from = builder.elementOf(x);
  Element to =
      random.pick((builder.features.outsideSpecification ? kIntegers : kTosaIntegers).members());
  bool mayBeUnsigned = bitWidth(from) < 32 && bitWidth(to) < 32;
  bool inputUnsigned = mayBeUnsigned && random.chance(0.2);
  bool outputUnsigned = mayBeUnsigned && !inputUnsigned && random.chance(0.2);
  bool scale32 = random.chance(0.7);
  Extents extents = builder.extentsOf(x);
  bool perChannel = !builder.typeOf(x).shape.empty() &&
                    builder.typeOf(x).shape.back() != kDynamic && random.chance(0.4);
  Extents channels = {perChannel ? extents.back() : 1};
  auto parameter = [&](Element element, Domain domain) {
    if (random.chance(0.1))
      return builder.argument(Type::tensor(element, {channels[0].least()}), channels, domain);
    return builder.constant(drawConstant(random, element, {channels[0].least()}, domain));
  };
  auto zeroPoint = [&](Element element, bool isUnsigned) {
    return element == Element::I16 && isUnsigned
               ? tosaScalar(builder, Number::ofInt(random.pick({0, 32768}), element))
               : drawZeroPoint(builder, element, /*mayVary=*/true);
  };
  // Shifts that leave most results between the clipping limits.
  Element multiplier = scale32 ? Element::I32 : Element::I16;
  int64_t width = bitWidth(multiplier);
  Values operands = {x, parameter(multiplier, {0, maxSigned(multiplier)}),
                     parameter(Element::I8, {width - 4, width + 8}), zeroPoint(from, inputUnsigned),
                     zeroPoint(to, outputUnsigned)};
  return {builder.add(
      op, operands, to,
      {{"scale32", Number::ofBool(scale32)},
       {"rounding_mode",
        Attribute::enumerator("tosa.rounding_mode",
                              scale32 && random.chance(0.5) ? "DOUBLE_ROUND" : "SINGLE_ROUND")},
       {"per_channel", Number::ofBool(perChannel)},
       {"input_unsigned", Number::ofBool(inputUnsigned)},
       {"output_unsigned", Number::ofBool(outputUnsigned)}})};
}

/// A region that takes values like `outer`.
struct RegionWriter {
  Function &function;
  Block block;

  RegionWriter(Function &function, ArrayRef<ValueId> outer) : function(function) {
    for (ValueId value : outer)
      block.arguments.push_back(function.addValue(function.types[value]));
  }
  ValueId add(StringRef op, Values operands, Type type, Attributes attributes = {}) {
    return block.nodes
        .emplace_back(Node{op.str(),
                           std::move(operands),
                           {function.addValue(std::move(type))},
                           std::move(attributes)})
        .results.front();
  }
  /// An op that keeps the type of `a`; or `a` itself, if the restrictions allow no such op.
  ValueId mix(ProgramBuilder &builder, ValueId a, ValueId b) {
    std::vector<StringRef> ops = {"tosa.add", "tosa.sub", "tosa.maximum", "tosa.minimum",
                                  "tosa.abs"};
    llvm::erase_if(ops, [&](StringRef op) { return !builder.restrictions.allows(op); });
    if (ops.empty())
      return a;
    StringRef op = builder.random.pick(ops);
    return add(op, op == "tosa.abs" ? Values{a} : Values{a, b}, function.types[a]);
  }
  Block yield(Values values) {
    block.nodes.push_back({"tosa.yield", std::move(values)});
    return std::move(block);
  }
};

Values condIf(ProgramBuilder &builder, StringRef op) {
  ValueId x = builder.operand(kTosaWide);
  Values inputs = {x, builder.argument(builder.typeOf(x), builder.extentsOf(x))};
  Node node{
      op.str(),
      {builder.operandWith(Element::I1, Extents(builder.random.below(3))), inputs[0], inputs[1]}};
  for (size_t side = 0; side < 2; ++side) {
    RegionWriter region(builder.function(), inputs);
    Values values = region.block.arguments;
    node.regions.push_back(region.yield(
        {builder.random.chance(0.2) ? values[side]
                                    : region.mix(builder, values[side], values[1 - side])}));
  }
  node.results = {builder.function().addValue(builder.typeOf(x))};
  builder.addTyped(node);
  return node.results;
}

/// Updates a tensor in each of up to 3 turns. If the ops that count the turns are not allowed, a
/// flag gives one turn or none.
Values whileLoop(ProgramBuilder &builder, StringRef op) {
  bool counts =
      builder.restrictions.allows("tosa.greater") && builder.restrictions.allows("tosa.sub");
  Type counter = Type::tensor(counts ? Element::I32 : Element::I1, {});
  ValueId x = builder.operand(kTosaWide);
  Node node{op.str(),
            {builder.argument(counter, {}, {0, counts ? 3 : 1}), x,
             builder.argument(builder.typeOf(x), builder.extentsOf(x))}};
  auto whole = [&](RegionWriter &region, int64_t value) {
    return region.add(
        "tosa.const", {}, counter,
        {{"values", Dense{Tensor::splat(Number::ofInt(value, counter.element), {})}}});
  };
  RegionWriter test(builder.function(), node.operands);
  ValueId left = test.block.arguments[0];
  node.regions.push_back(test.yield(
      {counts ? test.add("tosa.greater", {left, whole(test, 0)}, Type::tensor(Element::I1, {}))
              : left}));
  RegionWriter body(builder.function(), node.operands);
  Values state = body.block.arguments;
  Values next = {counts ? body.add("tosa.sub", {state[0], whole(body, 1)}, counter)
                        : whole(body, 0),
                 body.mix(builder, state[1], state[2]), state[builder.random.between(1, 2)]};
  node.regions.push_back(body.yield(next));
  for (ValueId operand : node.operands)
    node.results.push_back(builder.function().addValue(builder.typeOf(operand)));
  builder.addTyped(node);
  return {node.results[1]};
}

} // namespace

void addElementwiseRecipes(TosaRecipes &recipes) {
  recipes.insert(
      recipes.end(),
      {
          {"tosa.abs", unary},
          {"tosa.floor", unary, 0.6, {"tosa.ceil", "tosa.cast"}},
          {"tosa.ceil", unary, 0.6, {"tosa.floor"}},
          {"tosa.exp", unary, 1, {"tosa.log"}},
          {"tosa.log", unary, 0.7, {"tosa.exp"}},
          {"tosa.reciprocal", unary, 1, {"tosa.mul"}},
          {"tosa.rsqrt", unary, 0.6},
          {"tosa.tanh", unary, 0.5},
          {"tosa.sigmoid", unary, 0.5},
          {"tosa.erf", unary, 0.5},
          {"tosa.sin", unary, 0.3},
          {"tosa.cos", unary, 0.3},
          {"tosa.bitwise_not", unary, 0.5},
          {"tosa.logical_not", unary, 0.6, {"tosa.select"}},
          {"tosa.clz", unary, 0.4},
          {"tosa.identity", unary, 0.3},
          {"tosa.add", binary, 3, {"tosa.sub"}},
          {"tosa.sub", binary, 2, {"tosa.add"}},
          {"tosa.intdiv", binary, 0.8, {"tosa.mul"}},
          {"tosa.pow", binary, 0.5},
          {"tosa.bitwise_and", binary, 0.4},
          {"tosa.bitwise_or", binary, 0.4},
          {"tosa.bitwise_xor", binary, 0.4},
          {"tosa.logical_and", binary, 0.4, {"tosa.select"}},
          {"tosa.logical_or", binary, 0.4, {"tosa.select"}},
          {"tosa.logical_xor", binary, 0.4, {"tosa.select"}},
          {"tosa.maximum", extremum, 1, {"tosa.minimum", "tosa.clamp"}},
          {"tosa.minimum", extremum, 1, {"tosa.maximum", "tosa.clamp"}},
          {"tosa.equal", comparison, 0.8, {"tosa.select", "tosa.logical_not", "tosa.cast"}},
          {"tosa.greater", comparison, 0.8, {"tosa.select", "tosa.logical_not", "tosa.reduce_any"}},
          {"tosa.greater_equal",
           comparison,
           0.8,
           {"tosa.select", "tosa.logical_not", "tosa.reduce_all"}},
          {"tosa.logical_left_shift", shift, 0.4, {"tosa.logical_right_shift"}},
          {"tosa.logical_right_shift", shift, 0.4, {"tosa.logical_left_shift"}},
          {"tosa.arithmetic_right_shift", shift, 0.6},
          {"tosa.mul", mul, 3, {"tosa.add", "tosa.intdiv"}},
          {"tosa.negate", negate, 1.2, {"tosa.abs"}},
          {"tosa.clamp", clamp, 2, {"tosa.cast"}},
          {"tosa.select", select, 1.5},
          {"tosa.cast", cast, 3.5, {"tosa.clamp"}},
          {"tosa.table", table, 0.4},
          {"tosa.rescale", rescale, 1},
          {"tosa.cond_if", condIf, 0.3},
          {"tosa.while_loop", whileLoop, 0.25},
      });
}

} // namespace plumb
