#include "generators/recipes/Buffers.h"

#include "llvm/ADT/StringExtras.h"

namespace plumb {
namespace {

/// With few buffers, statements depend on each other.
constexpr size_t kUsualBuffers = 3;

std::string entryText(int64_t value) {
  return value == kDynamicValue ? "?" : std::to_string(value);
}

} // namespace

Shape layoutOf(const Type &type) {
  if (!type.layout.empty())
    return Shape(ArrayRef(type.layout));
  Shape layout = {0};
  int64_t stride = 1;
  for (int64_t size : llvm::reverse(type.shape)) {
    layout.insert(layout.begin(), stride);
    stride = stride == kDynamicValue || size == kDynamic ? kDynamicValue : stride * size;
  }
  return layout;
}

Type withLayout(Type type, const Shape &layout) {
  type.layout.assign(layout.begin(), layout.end());
  type.spelling = ", strided<[" +
                  llvm::join(llvm::map_range(ArrayRef(layout).drop_back(), entryText), ", ") + "]" +
                  (layout.back() == 0 ? "" : ", offset: " + entryText(layout.back())) + ">";
  return type;
}

bool hasUnitStride(const Type &type) {
  return type.shape.empty() || layoutOf(type)[type.shape.size() - 1] == 1;
}

ValueId drawBuffer(Writer &writer, bool isWritten) {
  Random &random = writer.random;
  Values buffers =
      writer.visible([&](ValueId value) { return writer.is(value, Type::Kind::MemRef); });
  // What the turns of a parallel loop write, they must not read elsewhere.
  if (!writer.parallelIndices.empty() && buffers.size() > 1 && random.chance(0.8))
    return isWritten ? buffers.back() : buffers[random.below(buffers.size() - 1)];
  if (!buffers.empty() &&
      (writer.isInCallee() || random.chance(buffers.size() < kUsualBuffers ? 0.6 : 0.97)))
    return random.chance(0.3) ? buffers.front() : random.pick(buffers);
  Element element = writer.builder.drawElement(kAllElements);
  Sized sized = writer.drawSized(Type::Kind::MemRef, element, writer.drawSizes(Type::Kind::MemRef));
  if (writer.isOdd() && !writer.builder.restrictions.staticShapes && random.chance(0.4)) {
    Shape layout(sized.sizes.size() + 1, kDynamicValue);
    if (!sized.sizes.empty() && random.chance(0.6))
      layout[sized.sizes.size() - 1] = 1;
    sized.type = withLayout(sized.type, layout);
  }
  return writer.fresh(sized);
}

void closeBuffers(Writer &writer) {
  bool frees = writer.random.chance(0.3);
  Values own = writer.visible([&](ValueId value) {
    return llvm::is_contained({"memref.alloc", "memref.alloca", "memref.get_global"},
                              writer.known(value).op);
  });
  for (ValueId buffer : own) {
    Values indices;
    for (int64_t size : writer.sizesOf(buffer))
      indices.push_back(writer.variable({0, size - 1}));
    // An affine pass leaves a buffer alone once another op has used it.
    bool isAffine = writer.theme.has(Group::AffineLoad);
    IndexMap map = IndexMap::identity(std::ssize(indices));
    if (writer.random.chance(0.7))
      writer.builder.publish(writer.add(isAffine ? "affine.load" : "memref.load",
                                        joined({buffer, indices}),
                                        Type::scalar(writer.elementOf(buffer)),
                                        isAffine ? Attributes{{"map", map}} : Attributes()));
  }
  for (ValueId buffer : own)
    if (frees && writer.known(buffer).op == "memref.alloc")
      writer.addEffect("memref.dealloc", {buffer});
}

} // namespace plumb
