#include "program/Tensor.h"

#include "llvm/ADT/STLExtras.h"

#include <cstring>

namespace plumb {
namespace {

std::string elementText(const Tensor &tensor, size_t offset, std::string (Number::*spell)() const) {
  std::string text = (tensor.at(offset).*spell)();
  return isComplex(tensor.element)
             ? "(" + text + ", " +
                   (Number{partOf(tensor.element), tensor.imaginary[offset]}.*spell)() + ")"
             : text;
}

} // namespace

Tensor Tensor::splat(Number value, ArrayRef<int64_t> shape) {
  int64_t count = elementCount(shape);
  return {value.element, Shape(shape), std::vector<uint64_t>(count, value.bits),
          std::vector<uint64_t>(isComplex(value.element) ? count : 0)};
}

Tensor Tensor::ofParts(const Tensor &parts) {
  Tensor tensor{complexOf(parts.element), Shape(ArrayRef(parts.shape).drop_back())};
  for (auto [i, part] : llvm::enumerate(parts.bits))
    (i % 2 == 0 ? tensor.bits : tensor.imaginary).push_back(part);
  return tensor;
}

Tensor Tensor::asParts() const {
  Tensor parts{partOf(element), shape};
  parts.shape.push_back(2);
  for (auto [real, other] : llvm::zip(bits, imaginary))
    parts.bits.insert(parts.bits.end(), {real, other});
  return parts;
}

void Tensor::load(size_t offset, const char *bytes) {
  unsigned width = byteWidth(partOf(element));
  // The bits past the element's width may be anything.
  auto read = [&](const char *from) {
    int64_t value = 0;
    std::memcpy(&value, from, width);
    return Number::ofInt(value, element).bits;
  };
  bits[offset] = read(bytes);
  if (isComplex(element))
    imaginary[offset] = read(bytes + width);
}

void Tensor::store(size_t offset, char *bytes) const {
  unsigned width = byteWidth(partOf(element));
  std::memcpy(bytes, &bits[offset], width);
  if (isComplex(element))
    std::memcpy(bytes + width, &imaginary[offset], width);
}

Tensor Tensor::ofInts(ArrayRef<int64_t> values, Element element) {
  Tensor tensor{element, {std::ssize(values)}, {}};
  for (int64_t value : values)
    tensor.bits.push_back(Number::ofInt(value, element).bits);
  return tensor;
}

bool Tensor::isSplat() const {
  return !bits.empty() && llvm::all_equal(bits) && llvm::all_equal(imaginary);
}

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
  for (auto [at, value] : llvm::enumerate(part.bits)) {
    int64_t offset = 0;
    for (size_t i = 0; i < sizes.size(); ++i)
      offset += (start[i] + index[i]) * strides[i];
    value = bits[offset];
    if (isComplex(element))
      part.imaginary[at] = imaginary[offset];
    advance(index, sizes);
  }
  return part;
}

std::string Tensor::literal(const Type &type) const {
  bool isScalar = type.kind == Type::Kind::Scalar;
  if (isScalar && !isComplex(element))
    return element == Element::I1 ? at(0).literal()
                                  : at(0).literal() + " : " + type.contents().text();
  auto textAt = [&](size_t i) { return elementText(*this, i, &Number::literal); };
  std::string values;
  if (isSplat())
    values = textAt(0);
  else if (!bits.empty())
    values = nestedText(shape, textAt);
  // A complex number alone has no attribute that is built in.
  return "dense<" + values +
         "> : " + (isScalar ? Type::tensor(element, {}) : type.contents().withShape(shape)).text();
}

std::string Tensor::readable() const {
  return nestedText(shape, [&](size_t i) { return elementText(*this, i, &Number::readable); });
}

std::string nestedText(ArrayRef<int64_t> shape, llvm::function_ref<std::string(size_t)> textAt) {
  std::string text;
  size_t offset = 0;
  auto print = [&](auto &self, ArrayRef<int64_t> rest) -> void {
    if (rest.empty()) {
      text += textAt(offset++);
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
