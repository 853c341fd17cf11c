#include "program/Element.h"

#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/STLExtras.h"

#include <bit>
#include <map>

namespace plumb {
namespace {

using llvm::APFloat;

struct FloatFacts {
  FloatKind kind;
  StringRef name;
  APFloat::Semantics semantics;
};

constexpr std::array<FloatFacts, 11> kFloatFacts = {{
    {FloatKind::F32, "f32", APFloat::S_IEEEsingle},
    {FloatKind::F16, "f16", APFloat::S_IEEEhalf},
    {FloatKind::BF16, "bf16", APFloat::S_BFloat},
    {FloatKind::F64, "f64", APFloat::S_IEEEdouble},
    {FloatKind::F8E5M2, "f8E5M2", APFloat::S_Float8E5M2},
    {FloatKind::F8E4M3, "f8E4M3", APFloat::S_Float8E4M3},
    {FloatKind::F8E4M3FN, "f8E4M3FN", APFloat::S_Float8E4M3FN},
    {FloatKind::F8E5M2FNUZ, "f8E5M2FNUZ", APFloat::S_Float8E5M2FNUZ},
    {FloatKind::F8E4M3FNUZ, "f8E4M3FNUZ", APFloat::S_Float8E4M3FNUZ},
    {FloatKind::F8E4M3B11FNUZ, "f8E4M3B11FNUZ", APFloat::S_Float8E4M3B11FNUZ},
    {FloatKind::F8E3M4, "f8E3M4", APFloat::S_Float8E3M4},
}};

const FloatFacts &factsOf(Element element) {
  return *llvm::find_if(kFloatFacts,
                        [&](const FloatFacts &facts) { return facts.kind == element.format; });
}

std::string spell(Element element) {
  switch (element.kind) {
  case Element::Kind::Index:
    return "index";
  case Element::Kind::Float:
    return factsOf(element).name.str();
  case Element::Kind::Complex:
    return "complex<" + factsOf(element).name.str() + ">";
  case Element::Kind::Signed:
    return "si" + std::to_string(element.bits);
  case Element::Kind::Unsigned:
    return "ui" + std::to_string(element.bits);
  default:
    return "i" + std::to_string(element.bits);
  }
}

} // namespace

std::optional<Element> Element::ofSemantics(const llvm::fltSemantics &semantics) {
  for (const FloatFacts &facts : kFloatFacts)
    if (&APFloat::EnumToSemantics(facts.semantics) == &semantics)
      return Element{Kind::Float, static_cast<uint8_t>(APFloat::semanticsSizeInBits(semantics)),
                     facts.kind};
  return std::nullopt;
}

unsigned byteWidth(Element element) {
  return std::bit_ceil((bitWidth(element) + 7) / 8) * (isComplex(element) ? 2 : 1);
}

const llvm::fltSemantics &semanticsOf(Element element) {
  return APFloat::EnumToSemantics(factsOf(element).semantics);
}

StringRef nameOf(Element element) {
  thread_local std::map<Element, std::string> names;
  std::string &name = names[element];
  if (name.empty())
    name = spell(element);
  return name;
}

SmallVector<Element, 10> ElementSet::members() const {
  SmallVector<Element, 10> result;
  llvm::copy_if(kUsualElements, std::back_inserter(result),
                [&](Element element) { return contains(element); });
  return result;
}

} // namespace plumb
