#include "program/Type.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/MathExtras.h"

namespace plumb {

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
    // An empty shape may have other sizes that are huge.
    if (llvm::MulOverflow(strides[i], shape[i], strides[i - 1]))
      strides[i - 1] = INT64_MAX;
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

bool Type::isStatic() const { return isRanked() && !llvm::is_contained(shape, kDynamic); }

bool Type::admits(ArrayRef<int64_t> sizes) const {
  if (!isRanked() || isOpaque())
    return true;
  return llvm::equal(shape, sizes, [](int64_t declared, int64_t size) {
    return declared == kDynamic || declared == size;
  });
}

Type Type::withShape(ArrayRef<int64_t> sizes) const {
  Type shaped = *this;
  shaped.kind = isTensor() ? Kind::Tensor : isMemRef() ? Kind::MemRef : kind;
  shaped.shape = Shape(sizes);
  return shaped;
}

Type Type::contents() const {
  if (isMemRef())
    return isRanked() ? tensor(element, shape) : unranked(element);
  Type stored = *this;
  stored.quantization.reset();
  return stored;
}

std::string Type::text() const {
  if (kind == Kind::Opaque)
    return spelling;
  StringRef scalarText = quantization ? quantization->spelling : nameOf(element);
  if (kind == Kind::Scalar)
    return scalarText.str();
  std::string result = kind == Kind::Vector ? "vector<" : isMemRef() ? "memref<" : "tensor<";
  if (!isRanked())
    result += "*x";
  for (int64_t size : shape) {
    result += size == kDynamic ? "?" : std::to_string(size);
    result += 'x';
  }
  result += lanes ? vector(element, *lanes).text() : scalarText;
  return result + spelling + '>';
}

} // namespace plumb
