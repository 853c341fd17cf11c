#include "program/Type.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/MathExtras.h"

#include <array>

namespace plumb {
namespace {

struct ElementFacts {
  const char *name;
  unsigned bits;
};

constexpr std::array<ElementFacts, 10> kElementFacts = {{{"i1", 1},
                                                         {"i8", 8},
                                                         {"i16", 16},
                                                         {"i32", 32},
                                                         {"i64", 64},
                                                         {"index", 64},
                                                         {"f16", 16},
                                                         {"bf16", 16},
                                                         {"f32", 32},
                                                         {"f64", 64}}};

} // namespace

unsigned bitWidth(Element element) { return kElementFacts[static_cast<size_t>(element)].bits; }

StringRef nameOf(Element element) { return kElementFacts[static_cast<size_t>(element)].name; }

SmallVector<Element, 10> ElementSet::members() const {
  SmallVector<Element, 10> result;
  for (size_t i = 0; i < kElementFacts.size(); ++i)
    if (contains(static_cast<Element>(i)))
      result.push_back(static_cast<Element>(i));
  return result;
}

int64_t elementCount(ArrayRef<int64_t> shape) {
  int64_t count = 1;
  for (int64_t size : shape)
    if (llvm::MulOverflow(count, size, count))
      count = INT64_MAX;
  return count;
}

Shape stridesOf(ArrayRef<int64_t> shape) {
  Shape strides(shape.size(), 1);
  for (size_t i = shape.size(); i-- > 1;)
    strides[i - 1] = strides[i] * shape[i];
  return strides;
}

Shape indexAt(int64_t offset, ArrayRef<int64_t> shape) {
  Shape index(shape.size(), 0);
  for (size_t i = shape.size(); i-- > 0;) {
    index[i] = offset % shape[i];
    offset /= shape[i];
  }
  return index;
}

bool advance(Shape &index, ArrayRef<int64_t> shape) {
  for (size_t i = shape.size(); i-- > 0;) {
    if (++index[i] < shape[i])
      return true;
    index[i] = 0;
  }
  return false;
}

std::string listText(ArrayRef<int64_t> values) {
  std::string text;
  for (int64_t value : values)
    text += (text.empty() ? "" : ", ") + std::to_string(value);
  return "[" + text + "]";
}

bool Type::isStatic() const {
  return kind != Kind::Unranked && !llvm::is_contained(shape, kDynamic);
}

bool Type::admits(ArrayRef<int64_t> sizes) const {
  if (kind == Kind::Unranked || kind == Kind::Opaque)
    return true;
  return llvm::equal(shape, sizes, [](int64_t declared, int64_t size) {
    return declared == kDynamic || declared == size;
  });
}

Type Type::withShape(ArrayRef<int64_t> sizes) const {
  return {kind == Kind::Unranked ? Kind::Tensor : kind, element, Shape(sizes), spelling};
}

std::string Type::text() const {
  if (kind == Kind::Opaque)
    return spelling;
  if (kind == Kind::Scalar)
    return nameOf(element).str();
  std::string result = kind == Kind::Vector ? "vector<" : "tensor<";
  if (kind == Kind::Unranked)
    result += "*x";
  for (int64_t size : shape) {
    result += size == kDynamic ? "?" : std::to_string(size);
    result += 'x';
  }
  result += nameOf(element);
  result += '>';
  return result;
}

} // namespace plumb
