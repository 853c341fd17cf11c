// The elementwise ops of `arith`, `math` and `index`, on scalars and vectors.
#include "generators/recipes/Elementwise.h"

#include "oracles/Rules.h"

namespace plumb {
namespace {

Sized withElement(Sized sized, Element element) {
  sized.type.element = element;
  return sized;
}

ValueId firstOperand(Writer &writer, const Recipe &recipe) {
  bool isScalar = recipe.group == Group::Index || writer.random.chance(0.1);
  return writer.operand(isScalar ? Type::Kind::Scalar : writer.theme.operands, recipe.takes);
}

template <size_t Arity, size_t Results = 1>
void uniform(Writer &writer, const Recipe &recipe) {
  Values operands = {firstOperand(writer, recipe)};
  while (operands.size() < Arity)
    operands.push_back(writer.beside(operands.front()));
  // Patterns expect a constant on the right, where folding moves it if it can.
  if (writer.random.chance(0.25))
    writer.random.shuffle(operands);
  Sized sized = writer.sizedOf(operands.front());
  Node node{recipe.op.str(), operands, {}, drawFlags(writer, recipe.op)};
  Values results = writer.add(node, std::vector(Results, sized));
  // Two ops with a constant each are merged into one, which must still be right under their flags.
  if (Arity == 2 && writer.known(operands.back()).isConstant &&
      writer.random.chance(node.attributes.empty() ? 0.1 : 0.5)) {
    node.operands.front() = results.front();
    if (writer.random.chance(0.5))
      node.operands.back() = writer.constant(
          drawEdgeConstant(writer.random, sized.type.element, sized.sizes), sized.type.kind);
    writer.add(node, std::vector(Results, sized));
  }
}

/// Few values are valid shift amounts, so the amount is a constant, a new argument, or masked.
void shift(Writer &writer, const Recipe &recipe) {
  ValueId x = firstOperand(writer, recipe);
  Sized sized = writer.sizedOf(x);
  Element element = sized.type.element;
  int64_t most = bitWidth(element) - 1;
  auto splat = [&](int64_t value) {
    return writer.constant(Tensor::splat(Number::ofInt(value, element), sized.sizes),
                           sized.type.kind);
  };
  int64_t choice = writer.random.below(4);
  ValueId amount = 0;
  if (choice == 0 && sized.type.kind == Type::Kind::Scalar)
    amount = writer.variable({0, most}, element);
  else if (choice <= 1)
    amount = writer.addHidden("arith.andi", {writer.beside(x), splat(most)}, sized);
  else
    amount = splat(writer.random.pick(
        {writer.random.between(0, most), most, most / 2, std::min<int64_t>(1, most), int64_t{0}}));
  writer.add(recipe.op, {x, amount}, sized, drawFlags(writer, recipe.op));
}

void compare(Writer &writer, const Recipe &recipe) {
  ValueId x = firstOperand(writer, recipe);
  Values operands = {x, writer.beside(x)};
  Attributes attributes = drawFlags(writer, recipe.op);
  if (recipe.group == Group::Index)
    attributes["pred"] = Spelled{
        std::string("#index<cmp_predicate ") +
        writer.random.pick({"eq", "ne", "slt", "sle", "sgt", "sge", "ult", "ule", "ugt", "uge"}) +
        ">"};
  else
    attributes["predicate"] =
        Number::ofInt(writer.random.below(isFloat(writer.elementOf(x)) ? 16 : 10));
  ValueId truth =
      writer.add(recipe.op, operands, withElement(writer.sizedOf(x), Element::I1), attributes);
  writer.random.shuffle(operands);
  if (writer.random.chance(0.3))
    writer.add("arith.select", joined({truth, operands}), writer.sizedOf(x));
}

void select(Writer &writer, const Recipe &recipe) {
  ValueId x = firstOperand(writer, recipe);
  Values choices = {x, writer.beside(x)};
  writer.random.shuffle(choices);
  ValueId truth =
      writer.operandOf(writer.random.chance(0.2) ? Type::scalar(Element::I1)
                                                 : withElement(writer.sizedOf(x), Element::I1));
  writer.add(recipe.op, joined({truth, choices}), writer.sizedOf(x));
}

void classify(Writer &writer, const Recipe &recipe) {
  ValueId x = firstOperand(writer, recipe);
  writer.add(recipe.op, {x}, withElement(writer.sizedOf(x), Element::I1));
}

void addWithCarry(Writer &writer, const Recipe &recipe) {
  ValueId x = firstOperand(writer, recipe);
  writer.add({recipe.op.str(), {x, writer.beside(x)}},
             {writer.sizedOf(x), withElement(writer.sizedOf(x), Element::I1)});
}

void power(Writer &writer, const Recipe &recipe) {
  ValueId x = firstOperand(writer, recipe);
  Sized sized = writer.sizedOf(x);
  Element whole = isFloat(sized.type.element)
                      ? writer.random.pick({Element::I32, Element::I32, Element::I64})
                      : sized.type.element;
  ValueId exponent =
      sized.type.kind == Type::Kind::Scalar && writer.random.chance(0.5)
          ? writer.variable({-3, 6}, whole)
          : writer.constant(
                Tensor::splat(Number::ofInt(writer.random.between(-3, 6), whole), sized.sizes),
                sized.type.kind);
  writer.add(recipe.op, {x, exponent}, sized);
}

using Fits = bool (*)(Element from, Element to);
bool isFixedWidth(Element element) { return isInteger(element) && element != Element::Index; }
bool isAlike(Element from, Element to) { return isFloat(from) ? isFloat(to) : isFixedWidth(to); }
bool widens(Element from, Element to) { return isAlike(from, to) && from.bits < to.bits; }
bool narrows(Element from, Element to) { return isAlike(from, to) && from.bits > to.bits; }
bool crosses(Element from, Element to) { return isFloat(from) ? isFixedWidth(to) : isFloat(to); }
bool keepsBits(Element from, Element to) { return crosses(from, to) && from.bits == to.bits; }
bool indexes(Element from, Element to) {
  return from == Element::Index ? isFixedWidth(to) : to == Element::Index;
}

template <Fits fits>
void cast(Writer &writer, const Recipe &recipe) {
  ValueId x = firstOperand(writer, recipe);
  auto targets = writer.builder.restrictions.elements.members();
  llvm::erase_if(targets, [&](Element to) { return !fits(writer.elementOf(x), to); });
  rejectUnless(!targets.empty());
  Element to = writer.random.pick(targets);
  // Often cast back to the type that `x` was made from.
  for (ValueId source : writer.known(x).operands)
    if (llvm::is_contained(targets, writer.elementOf(source)) && writer.random.chance(0.5))
      to = writer.elementOf(source);
  Attributes attributes = drawFlags(writer, recipe.op);
  // To nearest, down, up or toward zero.
  if (findRule(recipe.op)->find("roundingmode") && writer.random.chance(0.15))
    attributes["roundingmode"] = Number::ofInt(writer.random.below(4), Element::I32);
  writer.add(recipe.op, {x}, withElement(writer.sizedOf(x), to), attributes);
}

void indexConstant(Writer &writer, const Recipe &recipe) {
  Element element = recipe.op.contains("bool") ? Element::I1 : Element::Index;
  Attributes attributes;
  if (recipe.op.ends_with("constant"))
    attributes["value"] = drawEdgeConstant(writer.random, element, {}).at(0);
  writer.add(recipe.op, {}, Type::scalar(element), attributes);
}

void addArithOps(Recipes &table) {
  using enum Group;
  constexpr ElementSet kFixed = kIntegers | kBool;
  constexpr auto kBinary = uniform<2>;
  table.insert(table.end(),
               {{"arith.addi", Plain, kBinary, 4, kWhole, "arith.subi"},
                {"arith.subi", Plain, kBinary, 2, kWhole, "arith.addi"},
                {"arith.muli", Plain, kBinary, 2, kWhole, "arith.divsi"},
                {"arith.xori", Plain, kBinary, 1, kWhole, "arith.andi"},
                {"arith.addf", Plain, kBinary, 4, kFloats, "arith.subf"},
                {"arith.subf", Plain, kBinary, 2, kFloats, "arith.addf"},
                {"arith.mulf", Plain, kBinary, 2, kFloats, "arith.addf"},
                {"arith.divf", Arith, kBinary, 1, kFloats, "arith.mulf"},
                {"arith.remf", Arith, kBinary, 0.3, kFloats},
                {"arith.negf", Arith, uniform<1>, 1, kFloats, "arith.mulf"},
                {"arith.cmpi", Arith, compare, 4, kWhole, "arith.extui"},
                {"arith.cmpf", Arith, compare, 2, kFloats, "arith.xori"},
                {"arith.select", Arith, select, 2},
                {"arith.addui_extended", Arith, addWithCarry, 0.5, kFixed},
                {"arith.mulsi_extended", Arith, uniform<2, 2>, 0.5, kFixed},
                {"arith.mului_extended", Arith, uniform<2, 2>, 0.5, kFixed},
                {"arith.extsi", Arith, cast<widens>, 2, kFixed, "arith.trunci"},
                {"arith.extui", Arith, cast<widens>, 2, kFixed, "arith.trunci"},
                {"arith.trunci", Arith, cast<narrows>, 2, kIntegers, "arith.extsi"},
                {"arith.extf", Arith, cast<widens>, 1, kFloats, "arith.truncf"},
                {"arith.truncf", Arith, cast<narrows>, 1, kFloats, "arith.extf"},
                {"arith.sitofp", Arith, cast<crosses>, 0.5, kFixed, "arith.cmpf"},
                {"arith.uitofp", Arith, cast<crosses>, 0.5, kFixed, "arith.cmpf"},
                {"arith.fptosi", Arith, cast<crosses>, 0.5, kFloats, "arith.sitofp"},
                {"arith.fptoui", Arith, cast<crosses>, 0.5, kFloats, "arith.uitofp"},
                {"arith.bitcast", Arith, cast<keepsBits>, 0.3, kIntegers | kFloats},
                {"arith.index_cast", Arith, cast<indexes>, 1, kWhole, "arith.index_castui"},
                {"arith.index_castui", Arith, cast<indexes>, 1, kWhole, "arith.index_cast"}});
  for (StringRef op : {"arith.andi", "arith.ori", "arith.maxsi", "arith.minsi", "arith.maxui",
                       "arith.minui", "arith.divsi", "arith.divui", "arith.remsi", "arith.remui",
                       "arith.ceildivsi", "arith.ceildivui", "arith.floordivsi"})
    table.push_back({op, Arith, kBinary, 1, kWhole, "arith.cmpi"});
  for (StringRef op : {"arith.maximumf", "arith.minimumf", "arith.maxnumf", "arith.minnumf"})
    table.push_back({op, Arith, kBinary, 1, kFloats});
  for (StringRef op : {"arith.shli", "arith.shrsi", "arith.shrui"})
    table.push_back({op, Arith, shift, 1, kWhole, "arith.trunci"});
}

void addMathOps(Recipes &table) {
  using enum Group;
  for (StringRef op :
       {"math.absf",  "math.acos",  "math.acosh", "math.asin",  "math.asinh",     "math.atan",
        "math.atanh", "math.cbrt",  "math.ceil",  "math.cos",   "math.cosh",      "math.erf",
        "math.erfc",  "math.exp",   "math.exp2",  "math.expm1", "math.floor",     "math.log",
        "math.log10", "math.log1p", "math.log2",  "math.round", "math.roundeven", "math.rsqrt",
        "math.sinh",  "math.sqrt",  "math.tan",   "math.tanh",  "math.trunc"})
    table.push_back({op, Math, uniform<1>, 1, kFloats});
  for (StringRef op : {"math.atan2", "math.copysign", "math.powf"})
    table.push_back({op, Math, uniform<2>, 1, kFloats});
  for (StringRef op : {"math.isfinite", "math.isinf", "math.isnan", "math.isnormal"})
    table.push_back({op, Math, classify, 0.5, kFloats});
  for (StringRef op : {"math.absi", "math.ctlz", "math.cttz", "math.ctpop"})
    table.push_back({op, Math, uniform<1>, 1, kIntegers | kBool});
  table.insert(table.end(), {{"math.sin", Math, uniform<1>, 1, kFloats, "math.cos"},
                             {"math.sincos", Math, uniform<1, 2>, 1, kFloats},
                             {"math.fma", Math, uniform<3>, 1, kFloats},
                             {"math.clampf", Math, uniform<3>, 1, kFloats},
                             {"math.fpowi", Math, power, 1, kFloats},
                             {"math.ipowi", Math, power, 1, kIntegers}});
}

void addIndexOps(Recipes &table) {
  using enum Group;
  constexpr ElementSet kIndex{Element::Index};
  for (StringRef op :
       {"index.add", "index.sub", "index.mul", "index.divs", "index.divu", "index.ceildivs",
        "index.ceildivu", "index.floordivs", "index.rems", "index.remu", "index.maxs", "index.maxu",
        "index.mins", "index.minu", "index.and", "index.or", "index.xor"})
    table.push_back({op, Index, uniform<2>, 1, kIndex, "index.cmp"});
  for (StringRef op : {"index.shl", "index.shrs", "index.shru"})
    table.push_back({op, Index, shift, 1, kIndex});
  for (StringRef op : {"index.constant", "index.bool.constant", "index.sizeof"})
    table.push_back({op, Index, indexConstant, op == "index.constant" ? 3 : 0.2});
  table.insert(table.end(), {{"index.cmp", Index, compare, 2, kIndex},
                             {"index.casts", Index, cast<indexes>, 1, kWhole, "index.castu"},
                             {"index.castu", Index, cast<indexes>, 1, kWhole, "index.casts"}});
}

} // namespace

// LLVM bounds neither `reassoc` nor `afn`, so a result under them would prove nothing.
Attributes drawFlags(Writer &writer, StringRef op) {
  Random &random = writer.random;
  if (!random.chance(writer.theme.flagShare))
    return {};
  const OpInfo &info = *findRule(op);
  if (op.starts_with("arith.") && info.find("overflowFlags"))
    return {
        {"overflowFlags",
         Attribute::enumerator("arith.overflow", random.pick({"nsw", "nsw", "nuw", "nsw, nuw"}))}};
  if (info.find("isExact") && random.chance(0.3))
    return {{"isExact", Attribute::unit()}};
  if (info.find("fastmath"))
    return {
        {"fastmath", Attribute::enumerator("arith.fastmath",
                                           random.pick({"nnan", "ninf", "nsz", "arcp", "contract",
                                                        "contract", "nnan,ninf", "nnan,nsz"}))}};
  return {};
}

void addArithRecipes(Recipes &table) {
  addArithOps(table);
  addMathOps(table);
  addIndexOps(table);
}

} // namespace plumb
