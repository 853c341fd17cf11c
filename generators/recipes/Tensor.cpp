// The `tensor` dialect, `linalg.pack` and `linalg.unpack`.
#include "generators/recipes/Subscripts.h"
#include "generators/recipes/Windows.h"

#include "llvm/ADT/Sequence.h"
#include "llvm/Support/MathExtras.h"

namespace plumb {
namespace {

constexpr Type::Kind kTensor = Type::Kind::Tensor;

Sized drawTensorType(Writer &writer, Element element) {
  return writer.drawSized(kTensor, element, writer.drawSizes(kTensor));
}

Values placeIn(Writer &writer, ValueId tensor) {
  return joined({tensor, drawIndices(writer, lastIndices(writer.sizesOf(tensor)))});
}

void extract(Writer &writer, const Recipe &recipe) {
  ValueId x = writer.operand(kTensor);
  writer.add(recipe.op, placeIn(writer, x), Type::scalar(writer.elementOf(x)));
}

void insert(Writer &writer, const Recipe &recipe) {
  ValueId x = writer.operand(kTensor);
  ValueId value = writer.computed(Type::scalar(writer.elementOf(x)));
  writer.add(recipe.op, joined({value, placeIn(writer, x)}), writer.sizedOf(x));
}

Sized sliceOf(Writer &writer, Element element, const Window &window) {
  Shape kept = window.drawKept(writer.random);
  return {Type::tensor(element, selected(window.sizes.shape(), kept)),
          selected(window.actualSizes, kept)};
}

void extractSlice(Writer &writer, const Recipe &recipe) {
  ValueId x = writer.operand(kTensor);
  Window window = drawWindow(writer, writer.sizesOf(x));
  Sized slice = sliceOf(writer, writer.elementOf(x), window);
  ValueId part = writer.add(recipe.op, joined({x, window.operands()}), slice, window.attributes(1));
  // The slice is changed and put back, as tiling leaves it.
  if (writer.random.chance(0.25)) {
    Values operands = {writer.computed(slice), writer.random.chance(0.8) ? x : writer.beside(x)};
    if (writer.random.chance(0.1))
      operands.front() = part;
    writer.add("tensor.insert_slice", joined({operands, window.operands()}), writer.sizedOf(x),
               window.attributes(2));
  }
}

void insertSlice(Writer &writer, const Recipe &recipe) {
  Random &random = writer.random;
  ValueId x = writer.operand(kTensor);
  Element element = writer.elementOf(x);
  Shape sizes = writer.sizesOf(x);
  if (random.chance(0.5)) {
    Window window = drawWindow(writer, sizes);
    ValueId part = writer.operandOf(sliceOf(writer, element, window));
    writer.add(recipe.op, joined({part, x, window.operands()}), writer.sizedOf(x),
               window.attributes(2));
    return;
  }
  // Or `x` is the slice.
  Sized part = writer.sizedOf(x);
  if (sizes.size() < 3 && random.chance(0.3)) {
    int64_t position = random.between(0, std::ssize(sizes));
    sizes.insert(sizes.begin() + position, 1);
    part.type.shape.insert(part.type.shape.begin() + position, 1);
  }
  Shape whole = part.sizes = sizes;
  for (int64_t &size : whole)
    size = random.pick({size, size + 1, size + 2, 2 * size});
  Window window = drawWindow(writer, whole, sizes);
  window.sizes = {part.type.shape, dynamicSizes(writer, part)};
  llvm::replace(window.sizes.entries, kDynamic, kDynamicValue);
  ValueId target = writer.operandOf(writer.drawSized(kTensor, element, whole));
  writer.add(recipe.op, joined({x, target, window.operands()}), writer.sizedOf(target),
             window.attributes(2));
}

Block yielding(Writer &writer, size_t rank, Element element, bool usesIndices) {
  ValueId value =
      writer.random.chance(0.6)
          ? writer.constant(drawConstant(writer.random, element, {}), Type::Kind::Scalar)
          : writer.operandOf(Type::scalar(element));
  return writer.block(std::vector<Sized>(rank, indexType()), [&](const Values &) {
    return Node{"tensor.yield", {usesIndices ? writer.computed(Type::scalar(element)) : value}};
  });
}

void pad(Writer &writer, const Recipe &recipe) {
  Random &random = writer.random;
  ValueId x = writer.operand(kTensor);
  Sized result = writer.sizedOf(x);
  rejectUnless(!result.sizes.empty());
  Mixed low;
  Mixed high;
  for (auto [size, declared] : llvm::zip(result.sizes, result.type.shape)) {
    for (Mixed *side : {&low, &high}) {
      int64_t amount = random.pick({0, 0, side == &low ? 0 : 1, 1, 2});
      side->add(writer, amount);
      size += amount;
    }
    bool isOpen = declared == kDynamic || low.entries.back() < 0 || high.entries.back() < 0;
    declared = isOpen && random.chance(0.7) ? kDynamic : size;
  }
  Attributes attributes = {
      {"static_low", IntArray{low.entries}},
      {"static_high", IntArray{high.entries}},
      {"operandSegmentSizes", segments({1, std::ssize(low.operands), std::ssize(high.operands)})}};
  if (random.chance(0.15))
    attributes["nofold"] = Attribute::unit();
  Block body = yielding(writer, result.sizes.size(), result.type.element, random.chance(0.15));
  writer.add({recipe.op.str(), joined({x, low.operands, high.operands}), {}, attributes, {body}},
             result);
}

void generate(Writer &writer, const Recipe &recipe) {
  Sized sized = drawTensorType(writer, writer.builder.drawElement(kAllElements));
  Values sizes = dynamicSizes(writer, sized);
  writer.add({recipe.op.str(),
              sizes,
              {},
              {},
              {yielding(writer, sized.sizes.size(), sized.type.element, true)}},
             sized);
}

void splat(Writer &writer, const Recipe &recipe) {
  ValueId x = writer.operand(Type::Kind::Scalar);
  Sized sized = drawTensorType(writer, writer.elementOf(x));
  writer.add(recipe.op, joined({x, dynamicSizes(writer, sized)}), sized);
}

void fromElements(Writer &writer, const Recipe &recipe) {
  Values elements = {writer.operand(Type::Kind::Scalar)};
  Shape sizes = writer.random.pick<Shape>({{}, {1}, {3}, {2, 2}, {2, 3}});
  while (std::ssize(elements) < elementCount(sizes))
    elements.push_back(writer.beside(elements.back()));
  writer.add(recipe.op, elements, Type::tensor(writer.elementOf(elements.front()), sizes));
}

void concat(Writer &writer, const Recipe &recipe) {
  Values parts = {writer.operand(kTensor)};
  Sized result = writer.sizedOf(parts.front());
  rejectUnless(!result.sizes.empty());
  int64_t axis = writer.random.below(result.sizes.size());
  for (int64_t more = writer.random.pick({0, 1, 1, 1, 2}); more > 0; --more) {
    Shape sizes = writer.sizesOf(parts.front());
    sizes[axis] = writer.random.pick({sizes[axis], writer.random.between(1, 3)});
    parts.push_back(writer.operandOf(writer.drawSized(kTensor, result.type.element, sizes)));
    result.sizes[axis] += sizes[axis];
  }
  writer.random.shuffle(parts);
  writer.add(recipe.op, parts, writer.drawSized(kTensor, result.type.element, result.sizes),
             {{"dim", Number::ofInt(axis)}});
}

void cast(Writer &writer, const Recipe &recipe) {
  ValueId x = writer.operand(kTensor);
  Sized sized = writer.sizedOf(x);
  rejectUnless(!writer.builder.restrictions.staticShapes);
  for (auto [declared, size] : llvm::zip(sized.type.shape, sized.sizes))
    declared = writer.random.chance(0.5) ? kDynamic : size;
  writer.add(recipe.op, {x}, sized);
}

void collapse(Writer &writer, const Recipe &recipe) {
  ValueId x = writer.operand(kTensor);
  Grouping grouping = drawCollapse(writer, writer.sizedOf(x));
  writer.add(recipe.op, {x}, grouping.narrow, {{"reassociation", grouping.reassociation}});
}

void expand(Writer &writer, const Recipe &recipe) {
  ValueId x = writer.operand(kTensor);
  Mixed sizes;
  Grouping grouping = drawExpansion(writer, writer.sizedOf(x), sizes);
  writer.add(recipe.op, joined({x, sizes.operands}), grouping.wide,
             {{"reassociation", grouping.reassociation},
              {"static_output_shape", IntArray{sizes.entries}}});
}

void reshape(Writer &writer, const Recipe &recipe) {
  ValueId x = writer.operand(kTensor);
  Shape sizes =
      drawFactors(writer.random, elementCount(writer.sizesOf(x)), writer.random.between(1, 3));
  ValueId shape = writer.constant(Tensor::ofInts(sizes, Element::Index), kTensor);
  writer.add(recipe.op, {x, shape}, writer.drawSized(kTensor, writer.elementOf(x), sizes));
}

void size(Writer &writer, const Recipe &recipe) {
  Values operands = {writer.operand(kTensor)};
  if (int64_t rank = std::ssize(writer.sizesOf(operands.front())); recipe.op == "tensor.dim") {
    rejectUnless(rank > 0);
    operands.push_back(writer.constant(writer.random.below(rank)));
  }
  writer.add(recipe.op, operands, indexType());
}

void copyToNew(Writer &writer, const Recipe &recipe) {
  ValueId x = writer.operand(kTensor);
  writer.add(recipe.op, {x}, writer.sizedOf(x), {{"operandSegmentSizes", segments({0, 1, 0})}});
}

void materialize(Writer &writer, const Recipe &recipe) {
  ValueId x = writer.operand(kTensor);
  writer.add(recipe.op, {x, writer.beside(x)}, writer.sizedOf(x));
}

/// How a tensor of `plain` sizes is cut into tiles.
struct Packing {
  Packing(Writer &writer, const Shape &plain) {
    Random &random = writer.random;
    rejectUnless(!plain.empty() && plain.size() < 4);
    Shape tiled = random.permutation(std::ssize(plain));
    tiled.resize(random.between(1, std::min<int64_t>(std::ssize(plain), 2)));
    Shape order = random.chance(0.4) ? random.permutation(std::ssize(plain)) : Shape();
    Shape tiles;
    packed = plain;
    for (int64_t dimension : tiled) {
      int64_t tile = tiles.emplace_back(
          random.pick({random.between(1, 4), drawFactors(random, plain[dimension], 2).front()}));
      packed[dimension] = llvm::divideCeilSigned(plain[dimension], tile);
      isPerfect &= plain[dimension] % tile == 0;
    }
    packed = order.empty() ? packed : selected(packed, order);
    packed.append(tiles);
    attributes = {{"inner_dims_pos", IntArray{tiled}},
                  {"outer_dims_perm", IntArray{order}},
                  {"static_inner_tiles", IntArray{tiles}}};
  }

  Shape packed;
  Attributes attributes;
  bool isPerfect = true;
};

ValueId destination(Writer &writer, const Sized &sized) {
  return writer.random.chance(0.6)
             ? writer.addHidden("tensor.empty", dynamicSizes(writer, sized), sized)
             : writer.operandOf(sized);
}

void unpackInto(Writer &writer, ValueId packed, const Sized &plain, Packing packing) {
  packing.attributes.erase("operandSegmentSizes");
  writer.add("linalg.unpack", {packed, destination(writer, plain)}, plain, packing.attributes);
}

void pack(Writer &writer, const Recipe &recipe) {
  ValueId x = writer.operand(kTensor);
  Element element = writer.elementOf(x);
  Packing packing(writer, writer.sizesOf(x));
  Sized packed = Type::tensor(element, packing.packed);
  Values operands = {x, destination(writer, packed)};
  if (!packing.isPerfect || writer.random.chance(0.2))
    operands.push_back(
        writer.constant(drawConstant(writer.random, element, {}), Type::Kind::Scalar));
  packing.attributes["operandSegmentSizes"] = segments({1, 1, std::ssize(operands) - 2, 0});
  ValueId result = writer.add(recipe.op, operands, packed, packing.attributes);
  if (writer.random.chance(0.25))
    unpackInto(writer, result, writer.sizedOf(x), packing);
}

void unpack(Writer &writer, const Recipe &) {
  Sized plain = Type::tensor(writer.builder.drawElement(kAllElements), writer.drawSizes(kTensor));
  Packing packing(writer, plain.sizes);
  unpackInto(writer, writer.operandOf(Type::tensor(plain.type.element, packing.packed)), plain,
             packing);
}

} // namespace

void addTensorRecipes(Recipes &table) {
  auto add = [&](StringRef op, auto draw, double weight, StringRef partner = "") {
    table.push_back({op, Group::Tensor, draw, weight, kAllElements, partner});
  };
  add("tensor.extract_slice", extractSlice, 4, "tensor.insert_slice");
  add("tensor.insert_slice", insertSlice, 3, "tensor.extract_slice");
  add("tensor.extract", extract, 1.5, "tensor.insert");
  add("tensor.insert", insert, 2, "tensor.extract");
  add("tensor.pad", pad, 3, "tensor.extract_slice");
  add("tensor.concat", concat, 1.5, "tensor.extract_slice");
  add("tensor.cast", cast, 1.5, "tensor.extract_slice");
  add("tensor.collapse_shape", collapse, 2, "tensor.expand_shape");
  add("tensor.expand_shape", expand, 2, "tensor.collapse_shape");
  add("tensor.reshape", reshape, 0.5);
  add("tensor.generate", generate, 0.7, "tensor.extract");
  add("tensor.splat", splat, 0.5, "tensor.extract_slice");
  add("tensor.from_elements", fromElements, 0.5, "tensor.extract");
  add("tensor.dim", size, 1);
  add("tensor.rank", size, 0.1);
  add("bufferization.alloc_tensor", copyToNew, 0.3, "tensor.insert");
  add("bufferization.materialize_in_destination", materialize, 0.4, "tensor.insert");
  add("linalg.pack", pack, 2, "tensor.extract_slice");
  add("linalg.unpack", unpack, 2, "tensor.extract_slice");
}

} // namespace plumb
