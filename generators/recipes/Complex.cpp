// The `complex` dialect, on f32 and f64 parts.
#include "generators/recipes/Elementwise.h"

namespace plumb {
namespace {

constexpr ElementSet kParts{Element::F32, Element::F64};

ValueId complexOperand(Writer &writer) {
  std::optional<ValueId> found =
      writer.find([&](ValueId value) { return isComplex(writer.elementOf(value)); });
  return found ? *found : writer.fresh(Type::scalar(complexOf(writer.builder.drawElement(kParts))));
}

enum class Gives : uint8_t { Complex, Part, Truth };

template <size_t Arity, Gives Result = Gives::Complex>
void onComplex(Writer &writer, const Recipe &recipe) {
  Values operands = {complexOperand(writer)};
  Element element = writer.elementOf(operands.front());
  if (Arity == 2)
    operands.push_back(writer.beside(operands.front()));
  writer.add(recipe.op, operands,
             Type::scalar(Result == Gives::Complex ? element
                          : Result == Gives::Part  ? partOf(element)
                                                   : Element::I1),
             Result == Gives::Truth ? Attributes() : drawFlags(writer, recipe.op));
}

void create(Writer &writer, const Recipe &recipe) {
  ValueId x = writer.operand(Type::Kind::Scalar, kParts);
  Values parts = {x, writer.beside(x)};
  writer.random.shuffle(parts);
  writer.add(recipe.op, parts, Type::scalar(complexOf(writer.elementOf(x))));
}

void integerPower(Writer &writer, const Recipe &recipe) {
  ValueId x = complexOperand(writer);
  writer.add(recipe.op, {x, writer.variable({-2, 4}, Element::I32)}, writer.sizedOf(x));
}

} // namespace

void addComplexRecipes(Recipes &table) {
  auto add = [&](StringRef op, auto draw, double weight, StringRef partner = "") {
    table.push_back({op, Group::Complex, draw, weight, kParts, partner});
  };
  add("complex.add", onComplex<2>, 3, "complex.sub");
  add("complex.sub", onComplex<2>, 3, "complex.add");
  add("complex.mul", onComplex<2>, 3, "complex.div");
  add("complex.div", onComplex<2>, 2, "complex.mul");
  add("complex.neg", onComplex<1>, 2, "complex.re");
  add("complex.conj", onComplex<1>, 2, "complex.im");
  add("complex.exp", onComplex<1>, 1, "complex.log");
  add("complex.log", onComplex<1>, 1, "complex.exp");
  add("complex.create", create, 2, "complex.re");
  add("complex.re", onComplex<1, Gives::Part>, 1, "complex.create");
  add("complex.im", onComplex<1, Gives::Part>, 1, "complex.create");
  add("complex.powi", integerPower, 0.3);
  for (StringRef op : {"complex.abs", "complex.angle"})
    add(op, onComplex<1, Gives::Part>, 1);
  for (StringRef op : {"complex.eq", "complex.neq"})
    add(op, onComplex<2, Gives::Truth>, 0.5);
  for (StringRef op : {"complex.pow", "complex.atan2"})
    add(op, onComplex<2>, 0.3);
  for (StringRef op : {"complex.cos", "complex.sin", "complex.tan", "complex.tanh", "complex.expm1",
                       "complex.log1p", "complex.sqrt", "complex.rsqrt", "complex.sign"})
    add(op, onComplex<1>, 0.4);
}

} // namespace plumb
