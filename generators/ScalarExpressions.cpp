#include "generators/ScalarExpressions.h"

#include "llvm/ADT/STLExtras.h"

namespace plumb {
namespace {

enum Group : uint8_t { FloatUnary, FloatBinary, IntUnary, IntBinary };

} // namespace

ArrayRef<std::vector<StringRef>> scalarOpGroups() {
  static const std::vector<std::vector<StringRef>> groups = {
      {"arith.negf",     "math.absf",  "math.floor", "math.ceil",  "math.trunc", "math.round",
       "math.roundeven", "math.exp",   "math.exp2",  "math.expm1", "math.log",   "math.log2",
       "math.log10",     "math.log1p", "math.sqrt",  "math.rsqrt", "math.cbrt",  "math.tanh",
       "math.erf",       "math.atan",  "math.sin",   "math.cos"},
      {"arith.addf", "arith.mulf", "arith.subf", "arith.maximumf", "arith.minimumf",
       "arith.maxnumf", "arith.minnumf", "arith.divf", "math.copysign", "math.powf"},
      {"math.absi", "math.ctpop", "math.ctlz", "math.cttz"},
      {"arith.addi",      "arith.muli",       "arith.subi",  "arith.andi",  "arith.ori",
       "arith.xori",      "arith.maxsi",      "arith.minsi", "arith.maxui", "arith.minui",
       "arith.divsi",     "arith.divui",      "arith.remsi", "arith.remui", "arith.ceildivsi",
       "arith.ceildivui", "arith.floordivsi", "arith.shli",  "arith.shrsi", "arith.shrui"},
  };
  return groups;
}

std::vector<StringRef> scalarOps() {
  std::vector<StringRef> ops = {
      "arith.cmpf",   "arith.cmpi",       "arith.select",       "math.fma",     "arith.extf",
      "arith.truncf", "arith.index_cast", "arith.index_castui", "arith.sitofp", "arith.uitofp",
      "arith.fptosi", "arith.fptoui",     "arith.trunci",       "arith.extsi",  "arith.extui"};
  for (const std::vector<StringRef> &group : scalarOpGroups())
    llvm::append_range(ops, group);
  return ops;
}

SmallVector<std::pair<StringRef, Element>, 2> castsBetween(Element from, Element to,
                                                           bool isSigned) {
  auto through = [&](Element middle) {
    auto casts = castsBetween(from, middle, isSigned);
    casts.append(castsBetween(middle, to, isSigned));
    return casts;
  };
  if (from == to)
    return {};
  if (isFloat(from) && isFloat(to)) {
    if (bitWidth(from) == bitWidth(to))
      return through(Element::F32);
    return {{bitWidth(from) < bitWidth(to) ? "arith.extf" : "arith.truncf", to}};
  }
  if (from == Element::Index || to == Element::Index) {
    if (isFloat(from) || isFloat(to))
      return through(Element::I64);
    return {{isSigned ? "arith.index_cast" : "arith.index_castui", to}};
  }
  if (isFloat(to))
    return {{isSigned ? "arith.sitofp" : "arith.uitofp", to}};
  if (isFloat(from))
    return {{isSigned ? "arith.fptosi" : "arith.fptoui", to}};
  return {{bitWidth(from) > bitWidth(to) ? "arith.trunci"
           : isSigned                    ? "arith.extsi"
                                         : "arith.extui",
           to}};
}

ValueId ExpressionWriter::addArgument(Element element) {
  return block.arguments.emplace_back(builder.function().addValue(typeFor(element)));
}

ValueId ExpressionWriter::add(StringRef op, Values operands, Element result,
                              Attributes attributes) {
  ValueId value = builder.function().addValue(typeFor(result));
  block.nodes.push_back({op.str(), std::move(operands), {value}, std::move(attributes)});
  return value;
}

ValueId ExpressionWriter::constant(Number number) {
  Attribute value = like.kind == Type::Kind::Scalar
                        ? Attribute(number)
                        : Dense{Tensor::splat(number, like.shape), like.kind};
  return add("arith.constant", {}, number.element, {{"value", value}});
}

ValueId ExpressionWriter::convert(ValueId x, Element to) {
  Element from = builder.elementOf(x);
  for (auto [op, element] :
       castsBetween(from, to, from != Element::I1 && builder.random.chance(0.7)))
    x = add(op, {x}, element);
  return x;
}

ValueId ExpressionWriter::another(Element element) {
  if (pool.empty() || builder.random.chance(0.4))
    return constant(drawConstant(builder.random, element, {}).at(0));
  return convert(builder.random.pick(pool), element);
}

ValueId ExpressionWriter::merge(ValueId x, ValueId y) {
  Element element = builder.elementOf(x);
  Values operands = {x, convert(y, element)};
  builder.random.shuffle(operands);
  return add(builder.random.pick(scalarOpGroups()[isFloat(element) ? FloatBinary : IntBinary]),
             operands, element);
}

ValueId ExpressionWriter::grow(ValueId x) {
  Random &random = builder.random;
  Element element = builder.elementOf(x);
  bool real = isFloat(element);
  int64_t choice = random.below(20);
  if (choice < (real ? 9 : 3) && element != Element::Index) {
    // The exact functions come first, and keep the results checkable.
    ArrayRef<StringRef> ops = scalarOpGroups()[real ? FloatUnary : IntUnary];
    return add(random.pick(random.chance(0.3) ? ops.take_front(2) : ops), {x}, element);
  }
  if (choice < 16)
    return merge(x, another(element));
  if (choice < 18) {
    ValueId y = another(element);
    ValueId test = add(real ? "arith.cmpf" : "arith.cmpi", {x, y}, Element::I1,
                       {{"predicate", Number::ofInt(random.below(real ? 16 : 10))}});
    return add("arith.select", {test, x, random.chance(0.6) ? y : another(element)}, element);
  }
  if (choice == 18 && real)
    return add("math.fma", {x, another(element), another(element)}, element);
  return convert(convert(x, random.pick(builder.restrictions.elements.members())), element);
}

} // namespace plumb
