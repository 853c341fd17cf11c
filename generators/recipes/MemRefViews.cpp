// The ops of `memref` that make another view of a buffer, or ask about one.
#include "generators/recipes/Buffers.h"
#include "generators/recipes/Windows.h"

namespace plumb {
namespace {

ValueId source(Writer &writer) { return drawBuffer(writer, /*isWritten=*/false); }

ValueId plainSource(Writer &writer) {
  ValueId buffer = source(writer);
  rejectUnless(writer.typeOf(buffer).layout.empty());
  return buffer;
}

/// As MLIR infers a layout: zero times anything is zero.
int64_t times(int64_t a, int64_t b) {
  return a == 0 || b == 0 ? 0 : a == kDynamicValue || b == kDynamicValue ? kDynamicValue : a * b;
}

void subview(Writer &writer, const Recipe &recipe) {
  ValueId buffer = source(writer);
  Window window = drawWindow(writer, writer.sizesOf(buffer));
  Shape strides = layoutOf(writer.typeOf(buffer));
  int64_t offset = strides.pop_back_val();
  for (auto [stride, first, step] :
       llvm::zip(strides, window.offsets.entries, window.strides.entries)) {
    int64_t distance = times(stride, first);
    offset =
        offset == kDynamicValue || distance == kDynamicValue ? kDynamicValue : offset + distance;
    stride = times(stride, step);
  }
  Shape kept = window.drawKept(writer.random);
  Shape layout = selected(strides, kept);
  layout.push_back(offset);
  Type type{Type::Kind::MemRef, writer.elementOf(buffer), selected(window.sizes.shape(), kept), {}};
  writer.add(recipe.op, joined({buffer, window.operands()}),
             {withLayout(type, layout), selected(window.actualSizes, kept)}, window.attributes(1));
}

void cast(Writer &writer, const Recipe &recipe) {
  ValueId buffer = source(writer);
  Sized sized = writer.sizedOf(buffer);
  rejectUnless(!writer.builder.restrictions.staticShapes);
  for (auto [declared, size] : llvm::zip(sized.type.shape, sized.sizes))
    declared = writer.random.chance(0.5) ? kDynamic : size;
  if (Shape layout = layoutOf(writer.typeOf(buffer));
      !sized.type.layout.empty() || writer.random.chance(0.3)) {
    for (int64_t &entry : layout)
      entry = writer.random.chance(0.5) ? kDynamicValue : entry;
    sized.type = withLayout(sized.type, layout);
  }
  writer.add(recipe.op, {buffer}, sized);
}

void collapse(Writer &writer, const Recipe &recipe) {
  ValueId buffer = plainSource(writer);
  Grouping grouping = drawCollapse(writer, writer.sizedOf(buffer));
  writer.add(recipe.op, {buffer}, grouping.narrow, {{"reassociation", grouping.reassociation}});
}

void expand(Writer &writer, const Recipe &recipe) {
  ValueId buffer = source(writer);
  Mixed sizes;
  Grouping grouping = drawExpansion(writer, writer.sizedOf(buffer), sizes);
  if (Shape narrow = layoutOf(grouping.narrow.type); !grouping.narrow.type.layout.empty()) {
    Shape layout = {narrow.pop_back_val()};
    for (auto [group, stride] : llvm::reverse(llvm::zip(grouping.reassociation, narrow)))
      for (const Attribute &member : llvm::reverse(*group.as<AttributeList>())) {
        layout.insert(layout.begin(), stride);
        stride = times(stride, sizes.entries[member.as<Number>()->asInt()]);
      }
    grouping.wide.type = withLayout(grouping.wide.type, layout);
  }
  writer.add(recipe.op, joined({buffer, sizes.operands}), grouping.wide,
             {{"reassociation", grouping.reassociation},
              {"static_output_shape", IntArray{sizes.entries}}});
}

void transpose(Writer &writer, const Recipe &recipe) {
  ValueId buffer = source(writer);
  Sized sized = writer.sizedOf(buffer);
  rejectUnless(sized.sizes.size() > 1);
  Shape order = writer.random.permutation(std::ssize(sized.sizes));
  Shape layout = selected(layoutOf(sized.type), order);
  layout.push_back(layoutOf(sized.type).back());
  sized.type.shape = selected(sized.type.shape, order);
  writer.add(recipe.op, {buffer}, {withLayout(sized.type, layout), selected(sized.sizes, order)},
             {{"permutation", IndexMap::selecting(std::ssize(order), order)}});
}

/// The offset of `memref.reinterpret_cast` counts from the start of the buffer, so the source must
/// have no layout: the cast of a view would reach the gaps around the view.
void reinterpret(Writer &writer, const Recipe &recipe) {
  ValueId buffer = plainSource(writer);
  int64_t total = elementCount(writer.sizesOf(buffer));
  rejectUnless(total > 0);
  int64_t offset = writer.random.chance(0.5) ? 0 : writer.random.below(total);
  Shape sizes = drawFactors(writer.random, total - offset, writer.random.between(1, 2));
  Window window;
  window.offsets.add(writer, offset);
  for (auto [size, stride] : llvm::zip(sizes, stridesOf(sizes))) {
    window.sizes.add(writer, size);
    window.strides.add(writer, stride);
  }
  Shape layout = window.strides.entries;
  layout.push_back(window.offsets.entries.front());
  Type type{Type::Kind::MemRef, writer.elementOf(buffer), window.sizes.shape(), {}};
  writer.add(recipe.op, joined({buffer, window.operands()}), {withLayout(type, layout), sizes},
             window.attributes(1));
}

void chooseBuffer(Writer &writer, const Recipe &) {
  ValueId buffer = source(writer);
  rejectUnless(writer.typeOf(buffer).layout.empty());
  writer.add("arith.select",
             {writer.operandOf(Type::scalar(Element::I1)), buffer, writer.beside(buffer)},
             writer.sizedOf(buffer));
}

void metadata(Writer &writer, const Recipe &recipe) {
  ValueId buffer = source(writer);
  Shape sizes = writer.sizesOf(buffer);
  std::vector<Sized> results(2 + 2 * sizes.size(), indexType());
  results.front() = Type{Type::Kind::MemRef, writer.elementOf(buffer), {}, {}};
  Values values = writer.add({recipe.op.str(), {buffer}}, results);
  // The base may lie in a gap, and nothing fixes the stride of a dimension of one element.
  writer.hide(values.front());
  for (auto [size, stride] : llvm::zip(sizes, ArrayRef(values).take_back(sizes.size())))
    if (size == 1)
      writer.hide(stride);
}

void size(Writer &writer, const Recipe &recipe) {
  ValueId buffer = source(writer);
  int64_t rank = std::ssize(writer.sizesOf(buffer));
  Values operands = {buffer};
  if (recipe.op == "memref.dim") {
    rejectUnless(rank > 0);
    operands.push_back(writer.isOdd() ? writer.variable({0, rank - 1})
                                      : writer.constant(writer.random.below(rank)));
  }
  writer.add(recipe.op, operands, indexType());
}

void assumeAlignment(Writer &writer, const Recipe &recipe) {
  ValueId buffer = source(writer);
  writer.add(recipe.op, {buffer}, writer.sizedOf(buffer),
             {{"alignment", Number::ofInt(byteWidth(writer.elementOf(buffer)), Element::I32)}});
}

} // namespace

void addMemRefViewRecipes(Recipes &table) {
  auto add = [&](StringRef op, auto draw, double weight, StringRef partner = "") {
    table.push_back({op, Group::Buffer, draw, weight, kAllElements, partner});
  };
  add("memref.subview", subview, 4, "memref.dim");
  add("memref.cast", cast, 1.5, "memref.subview");
  add("memref.collapse_shape", collapse, 1.5, "memref.expand_shape");
  add("memref.expand_shape", expand, 1.5, "memref.collapse_shape");
  add("memref.transpose", transpose, 0.7);
  add("memref.reinterpret_cast", reinterpret, 1, "memref.extract_strided_metadata");
  add("arith.select", chooseBuffer, 0.7);
  add("memref.extract_strided_metadata", metadata, 0.4);
  add("memref.dim", size, 0.5);
  add("memref.rank", size, 0.1);
  add("memref.assume_alignment", assumeAlignment, 0.3);
}

} // namespace plumb
