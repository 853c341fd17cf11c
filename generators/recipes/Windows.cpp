#include "generators/recipes/Windows.h"

#include "generators/recipes/Subscripts.h"

#include "llvm/ADT/Sequence.h"

namespace plumb {
namespace {

/// A constant operand is what canonicalization folds into the op.
ValueId exactly(Writer &writer, int64_t value) {
  return writer.random.chance(0.5) ? writer.constant(value) : writer.variable({value, value});
}

} // namespace

void Mixed::add(Writer &writer, int64_t value) {
  if (writer.random.chance(writer.builder.features.dynamicShare / 2))
    addOperand(exactly(writer, value));
  else
    entries.push_back(value);
}

void Mixed::addOperand(ValueId value) {
  entries.push_back(kDynamicValue);
  operands.push_back(value);
}

Shape Mixed::shape() const {
  Shape shape = entries;
  llvm::replace(shape, kDynamicValue, kDynamic);
  return shape;
}

Attributes Window::attributes(size_t leading) const {
  Shape counts(leading, 1);
  counts.append(
      {std::ssize(offsets.operands), std::ssize(sizes.operands), std::ssize(strides.operands)});
  return {{"static_offsets", IntArray{offsets.entries}},
          {"static_sizes", IntArray{sizes.entries}},
          {"static_strides", IntArray{strides.entries}},
          {"operandSegmentSizes", segments(counts)}};
}

Shape Window::drawKept(Random &random) const {
  Shape kept;
  for (auto [i, size] : llvm::enumerate(sizes.entries))
    if (size != 1 || random.chance(0.5))
      kept.push_back(static_cast<int64_t>(i));
  return kept;
}

Window wholeWindow(const Shape &sizes) {
  return {{Shape(sizes.size(), 0)}, {sizes}, {Shape(sizes.size(), 1)}, sizes};
}

Window drawWindow(Writer &writer, const Shape &whole, const std::optional<Shape> &sizes) {
  Random &random = writer.random;
  Window window;
  // Most patterns on slices ask for one that starts at the origin and skips nothing.
  bool isCorner = writer.depth() == 0 && random.chance(0.25);
  for (auto [i, limit] : llvm::enumerate(whole)) {
    rejectUnless(limit > 0);
    int64_t size = sizes ? (*sizes)[i]
                         : random.pick({limit, int64_t{1}, random.between(1, limit),
                                        random.between(1, limit), (limit + 1) / 2});
    rejectUnless(size > 0 && size <= limit);
    int64_t longest = size == 1 ? 2 : (limit - 1) / (size - 1);
    int64_t stride = !isCorner && random.chance(0.35) ? random.between(1, longest) : 1;
    int64_t room = isCorner ? 0 : limit - 1 - (size - 1) * stride;
    if (room > 0 && random.chance(writer.depth() > 0 ? 0.6 : 0.25))
      window.offsets.addOperand(drawIndices(writer, room).front());
    else
      window.offsets.add(writer, random.chance(0.4) ? 0 : random.between(0, room));
    window.sizes.add(writer, window.actualSizes.emplace_back(size));
    if (writer.isOdd())
      window.strides.add(writer, stride);
    else
      window.strides.entries.push_back(stride);
  }
  return window;
}

Shape selected(const Shape &values, ArrayRef<int64_t> positions) {
  Shape chosen;
  for (int64_t position : positions)
    chosen.push_back(values[position]);
  return chosen;
}

Grouping drawCollapse(Writer &writer, const Sized &wide) {
  rejectUnless(wide.sizes.size() > 1);
  Grouping grouping{wide, Type{wide.type.kind, wide.type.element, {}, {}}, {}};
  int64_t joint = writer.random.between(1, std::ssize(wide.sizes) - 1);
  for (int64_t first = 0, end = 1; first < std::ssize(wide.sizes); first = end++) {
    while (end < std::ssize(wide.sizes) && (end == joint || writer.random.chance(0.3)))
      ++end;
    Shape group = llvm::to_vector<6>(llvm::seq(first, end));
    grouping.reassociation.emplace_back(numberList(group));
    int64_t size = grouping.narrow.sizes.emplace_back(elementCount(selected(wide.sizes, group)));
    grouping.narrow.type.shape.push_back(
        llvm::is_contained(selected(wide.type.shape, group), kDynamic) ? kDynamic : size);
  }
  return grouping;
}

Grouping drawExpansion(Writer &writer, const Sized &narrow, Mixed &sizes) {
  rejectUnless(!narrow.sizes.empty() && narrow.sizes.size() < 4);
  Grouping grouping{Type{narrow.type.kind, narrow.type.element, {}, {}}, narrow, {}};
  auto split = static_cast<size_t>(writer.random.below(narrow.sizes.size()));
  for (auto [i, size, declared] : llvm::enumerate(narrow.sizes, narrow.type.shape)) {
    Shape factors =
        drawFactors(writer.random, size, i == split ? 2 : writer.random.pick({1, 1, 2}));
    int64_t first = std::ssize(sizes.entries);
    int64_t open = declared == kDynamic ? writer.random.below(factors.size()) : -1;
    for (auto [j, factor] : llvm::enumerate(factors))
      if (std::cmp_equal(j, open))
        sizes.addOperand(exactly(writer, factor));
      else
        sizes.entries.push_back(factor);
    grouping.wide.sizes.append(factors);
    grouping.reassociation.emplace_back(
        numberList(llvm::to_vector(llvm::seq(first, std::ssize(sizes.entries)))));
  }
  grouping.wide.type.shape = sizes.shape();
  return grouping;
}

Shape drawFactors(Random &random, int64_t total, int64_t count) {
  Shape factors(count, 1);
  for (int64_t prime = 2; total > 1; ++prime)
    for (; total % prime == 0; total /= prime)
      factors[random.below(count)] *= prime;
  return factors;
}

Values dynamicSizes(Writer &writer, const Sized &sized) {
  Values operands;
  for (auto [size, declared] : llvm::zip(sized.sizes, sized.type.shape))
    if (declared == kDynamic)
      operands.push_back(exactly(writer, size));
  return operands;
}

} // namespace plumb
