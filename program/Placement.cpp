#include "program/Placement.h"

#include "program/Tensor.h"

#include "llvm/ADT/STLExtras.h"

namespace plumb {
namespace {

constexpr int64_t kOpenOffset = 3;
/// A page.
constexpr int64_t kMostAlignment = 4096;

/// Gives each dynamic ("open") stride a value that steps over all the dimensions placed so far, and
/// over `gap` elements more.
std::optional<Placement> placeWithGap(const Type &type, ArrayRef<int64_t> shape, int64_t gap,
                                      int64_t openOffset) {
  Placement placement{type.layout.back(), Shape(ArrayRef(type.layout).drop_back())};
  // How far the elements reach on either side of the first.
  int64_t below = 0;
  int64_t above = 0;
  for (bool isOpen : {false, true})
    for (size_t i = shape.size(); i-- > 0;) {
      if ((type.layout[i] == kDynamicValue) != isOpen)
        continue;
      int64_t &stride = placement.strides[i];
      stride = isOpen ? below + above + 1 + gap : stride;
      if (std::abs(stride) > kMaxElements)
        return std::nullopt;
      (stride < 0 ? below : above) += std::abs(stride) * std::max<int64_t>(shape[i] - 1, 0);
    }
  if (placement.offset == kDynamicValue)
    placement.offset = below + openOffset;
  if (placement.offset < below || placement.offset > kMaxElements - above - 1)
    return std::nullopt;
  placement.extent = placement.offset + above + 1;
  return placement;
}

} // namespace

int64_t Placement::positionOf(ArrayRef<int64_t> index) const {
  int64_t position = offset;
  for (auto [i, stride] : llvm::zip(index, strides))
    position += i * stride;
  return position;
}

std::optional<Placement> placeArgument(const Type &type, ArrayRef<int64_t> shape,
                                       int64_t alignment) {
  if (type.layout.empty())
    return Placement{0, stridesOf(shape), elementCount(shape)};
  if (alignment > 1)
    return placeWithGap(type, shape, 0, alignment);
  std::optional<Placement> spread = placeWithGap(type, shape, 1, kOpenOffset);
  return spread ? spread : placeWithGap(type, shape, 0, kOpenOffset);
}

int64_t assumedAlignment(const Symbols &symbols) {
  int64_t most = 1;
  for (const Function &function :
       llvm::concat<const Function>(ArrayRef(symbols.function), symbols.callees))
    walk(function.body, [&](const Node &node) {
      if (!node.attributes.empty() && node.integer("alignment") > most &&
          llvm::any_of(function.typesOf(node.operands), std::mem_fn(&Type::isMemRef)))
        most = std::min(node.integer("alignment"), kMostAlignment);
    });
  return most;
}

} // namespace plumb
