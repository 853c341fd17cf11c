#include "program/Tensor.h"

#include "llvm/ADT/STLExtras.h"

namespace plumb {

Tensor Tensor::splat(Number value, ArrayRef<int64_t> shape) {
  return {value.element, Shape(shape), std::vector<uint64_t>(elementCount(shape), value.bits)};
}

Tensor Tensor::ofInts(ArrayRef<int64_t> values, Element element) {
  Tensor tensor{element, {std::ssize(values)}, {}};
  for (int64_t value : values)
    tensor.bits.push_back(Number::ofInt(value, element).bits);
  return tensor;
}

bool Tensor::isSplat() const { return !bits.empty() && llvm::all_equal(bits); }

Shape Tensor::asInts() const {
  Shape values;
  for (size_t i = 0; i < size(); ++i)
    values.push_back(at(i).asInt());
  return values;
}

Tensor Tensor::window(ArrayRef<int64_t> start, ArrayRef<int64_t> sizes) const {
  Tensor part = splat({element, 0}, sizes);
  Shape strides = stridesOf(shape);
  Shape index(sizes.size(), 0);
  for (uint64_t &value : part.bits) {
    int64_t offset = 0;
    for (size_t i = 0; i < sizes.size(); ++i)
      offset += (start[i] + index[i]) * strides[i];
    value = bits[offset];
    advance(index, sizes);
  }
  return part;
}

std::string Tensor::literal(const Type &type) const {
  if (type.kind == Type::Kind::Scalar)
    return element == Element::I1 ? at(0).literal()
                                  : at(0).literal() + " : " + type.contents().text();
  std::string values;
  if (isSplat())
    values = at(0).literal();
  else if (!bits.empty())
    values = nestedText(shape, [&](size_t i) { return at(i).literal(); });
  return "dense<" + values + "> : " + type.contents().withShape(shape).text();
}

std::string Tensor::readable() const {
  return nestedText(shape, [&](size_t i) { return at(i).readable(); });
}

std::string nestedText(ArrayRef<int64_t> shape,
                       llvm::function_ref<std::string(size_t)> elementText) {
  std::string text;
  size_t offset = 0;
  auto print = [&](auto &self, ArrayRef<int64_t> rest) -> void {
    if (rest.empty()) {
      text += elementText(offset++);
      return;
    }
    text += '[';
    for (int64_t i = 0; i < rest.front(); ++i) {
      text += i > 0 ? ", " : "";
      self(self, rest.drop_front());
    }
    text += ']';
  };
  print(print, shape);
  return text;
}

} // namespace plumb
