#include "generators/ScalarExpressions.h"
#include "generators/TosaRecipes.h"
#include "triage/Shrinks.h"

#include "llvm/ADT/STLExtras.h"

namespace plumb {
namespace {

void negateData(Case &testCase) {
  forEachTensor(testCase, [&](ValueId value, Tensor &tensor) {
    if (tensor.element == Element::I1 || testCase.function.types[value].isOpaque())
      return;
    for (uint64_t &bits : tensor.bits)
      bits = isFloat(tensor.element)
                 ? bits ^ uint64_t{1} << (bitWidth(tensor.element) - 1)
                 : Number::ofInt(static_cast<int64_t>(-bits), tensor.element).bits;
  });
}

/// Turns a minimum into the maximum of the negated data. SPIR-V's lowering has a pattern for each.
bool mirror(Case &testCase, Node &node) {
  bool hasKind = node.dialect() == "vector";
  std::string word = hasKind ? node.word("kind").str() : node.name;
  size_t at = word.find("min");
  if (at == std::string::npos || testCase.target != Target::Cpu)
    return false;
  word.replace(at, 3, "max");
  if (hasKind)
    node.attributes["kind"] = Attribute::enumerator("vector.kind", word);
  else
    node.name = word;
  negateData(testCase);
  return true;
}

} // namespace

std::vector<StringRef> plainerOps(StringRef op) {
  for (const std::vector<StringRef> &group : scalarOpGroups())
    if (auto found = llvm::find(group, op); found != group.end())
      return {group.begin(), found};
  if (op.starts_with("tosa.reduce_") && op != "tosa.reduce_sum")
    return {"tosa.reduce_sum"};
  std::vector<StringRef> plainer;
  auto own =
      llvm::find_if(tosaRecipes(), [&](const TosaRecipe &recipe) { return recipe.op == op; });
  for (auto other = tosaRecipes().begin(); own != tosaRecipes().end() && other != own; ++other)
    if (other->draw == own->draw && !op.contains("conv") && !op.contains("pool") &&
        !op.contains("fft") && op != "tosa.argmax")
      plainer.push_back(other->op);
  return plainer;
}

void substituteOps(const Case &testCase, Offer offer) {
  forEachNode(testCase, [&](size_t position, const Node &node) {
    offer([&](Case &edited) { return mirror(edited, nodeAt(edited, position)); });
    std::vector<StringRef> plainer = plainerOps(node.name);
    for (StringRef op : plainer)
      // A bug may show only in some values of one op, and in any of the plainest.
      for (bool newValues : {false, true})
        if (!newValues || op == plainer.front())
          offer([&](Case &edited) {
            Node &changed = nodeAt(edited, position);
            changed.name = op;
            for (const char *flags :
                 {"overflowFlags", "round", op == "tosa.reduce_sum" ? "nan_mode" : ""})
              changed.attributes.erase(flags);
            if (newValues && node.dialect() == "tosa" &&
                edited.function.types[node.operands.front()].element == Element::I1)
              changeElement(edited, Element::I1, Element::I32);
            if (newValues)
              countUpInputs(edited);
            if (newValues && op == "math.absi")
              negateData(edited);
            return true;
          });
  });
}

} // namespace plumb
