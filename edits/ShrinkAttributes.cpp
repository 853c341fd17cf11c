#include "edits/Shrinks.h"
#include "oracles/Roles.h"

#include "llvm/ADT/STLExtras.h"

#include <cmath>

namespace plumb {
namespace {

/// Replaces each NaN by the tensor's first value that is not NaN.
void overwriteNaNs(Tensor &tensor) {
  auto isNaN = [&](uint64_t bits) {
    return isFloat(tensor.element) && std::isnan(Number{tensor.element, bits}.asFloat());
  };
  if (auto other = llvm::find_if_not(tensor.bits, isNaN); other != tensor.bits.end())
    std::ranges::replace_if(tensor.bits, isNaN, uint64_t{*other});
}

/// Copies of `sizes`, each with one size lowered to `least` or to 1.
std::vector<Shape> smallerLists(const Shape &sizes, int64_t least) {
  std::vector<Shape> lists;
  for (auto [i, size] : llvm::enumerate(sizes))
    for (int64_t plain = least; plain < std::min<int64_t>(size, 2); ++plain)
      lists.emplace_back(sizes)[i] = plain;
  return lists;
}

AttributeList plainerValues(const Attribute &attribute, Role role, bool holdsShape) {
  AttributeList values;
  const auto *array = attribute.as<IntArray>();
  if (role == Role::Flag || role == Role::Option)
    values.emplace_back(Number::ofBool(false));
  if (role == Role::NaNMode)
    values.push_back(Attribute::enumerator("tosa.nan_mode", "PROPAGATE"));
  if (role == Role::Combiner)
    values.push_back(Attribute::enumerator("vector.kind", "add"));
  if (array && (role == Role::Factors || role == Role::Padding))
    for (Shape &sizes : smallerLists(array->values, role == Role::Factors ? 1 : 0))
      values.emplace_back(IntArray{std::move(sizes)});
  if (const auto *dense = attribute.as<Dense>(); dense && dense->isResource)
    values.emplace_back(Dense{dense->tensor, dense->kind});
  else if (dense && holdsShape)
    for (const Shape &sizes : smallerLists(dense->tensor.asInts(), 0))
      values.emplace_back(Dense{Tensor::ofInts(sizes, Element::Index)});
  llvm::erase(values, attribute);
  return values;
}

} // namespace

void shrinkAttributes(const Case &testCase, Offer offer) {
  forEachNode(testCase, [&](size_t position, const Node &node) {
    if (formOf(node) == Form::Wrapper)
      offer([&](Case &edited) {
        Node &wrapper = nodeAt(edited, position);
        Node inner = wrapper.regions.front().nodes.front();
        inner.results = wrapper.results;
        wrapper = inner;
        return true;
      });
    if (formOf(node) == Form::MayAccumulate && node.operands.size() > 1)
      offer([&](Case &edited) {
        nodeAt(edited, position).operands.pop_back();
        return true;
      });
    for (const auto &[name, attribute] : node.attributes) {
      Role role = roleOf(node, name);
      for (const Attribute &value :
           plainerValues(attribute, role, holdsShape(testCase.function, node)))
        // A NaN that the op ignores may not matter to the bug, but would change the result once
        // NaNs propagate. So the new mode is also tried with the NaNs overwritten.
        for (bool keepsNaN : {true, false})
          if (keepsNaN || role == Role::NaNMode)
            offer([&](Case &edited) {
              nodeAt(edited, position).attributes[name] = value;
              if (!keepsNaN)
                forEachTensor(edited, [](ValueId, Tensor &tensor) { overwriteNaNs(tensor); });
              return retype(edited);
            });
    }
  });
}

} // namespace plumb
