// The ops of `vector` that move lanes, and those that make masks.
#include "generators/recipes/Vectors.h"
#include "generators/recipes/Windows.h"

namespace plumb {
namespace {

constexpr Type::Kind kVector = Type::Kind::Vector;
/// A longer vector is slow to compile.
constexpr int64_t kMostLanes = 48;

ValueId addVector(Writer &writer, StringRef op, Values operands, const Shape &shape,
                  Attributes attributes = {}) {
  rejectUnless(elementCount(shape) <= kMostLanes * writer.builder.restrictions.scale &&
               shape.size() <= 4);
  Element element = writer.elementOf(operands.front());
  return writer.add(op, std::move(operands), Type::vector(element, shape), std::move(attributes));
}

ValueId rankedOperand(Writer &writer) {
  ValueId x = writer.operand(kVector);
  rejectUnless(!writer.sizesOf(x).empty());
  return x;
}

void broadcast(Writer &writer, const Recipe &recipe) {
  Random &random = writer.random;
  ValueId x = writer.operand(random.chance(0.3) ? Type::Kind::Scalar : kVector);
  Shape shape = writer.sizesOf(x);
  for (int64_t &size : shape)
    size = size == 1 ? random.between(1, 3) : size;
  for (int64_t more = random.between(writer.is(x, kVector) ? 0 : 1, 2); more > 0; --more)
    shape.insert(shape.begin(), random.between(1, 3));
  addVector(writer, recipe.op, {x}, shape);
}

void shapeCast(Writer &writer, const Recipe &recipe) {
  Random &random = writer.random;
  ValueId x = writer.operand(kVector);
  Shape shape = writer.sizesOf(x);
  if (random.chance(0.5)) {
    shape = drawFactors(random, elementCount(shape), random.between(1, 3));
  } else {
    llvm::erase_if(shape, [&](int64_t size) { return size == 1 && random.chance(0.7); });
    if (random.chance(0.6))
      shape.insert(shape.begin() + random.between(0, std::ssize(shape)), 1);
  }
  addVector(writer, recipe.op, {x}, shape);
}

void transpose(Writer &writer, const Recipe &recipe) {
  ValueId x = writer.operand(kVector);
  Shape shape = writer.sizesOf(x);
  rejectUnless(shape.size() > 1);
  Shape order = writer.random.permutation(std::ssize(shape));
  addVector(writer, recipe.op, {x}, selected(shape, order), {{"permutation", IntArray{order}}});
}

/// Gives the type of the part at the position. LLVM can index only the last dimension at run time.
Type drawPosition(Writer &writer, ValueId whole, Mixed &position) {
  Random &random = writer.random;
  Shape shape = writer.sizesOf(whole);
  auto count = static_cast<size_t>(random.between(shape.empty() ? 0 : 1, std::ssize(shape)));
  for (auto [i, size] : llvm::enumerate(ArrayRef(shape).take_front(count)))
    if (random.chance(i + 1 == shape.size() ? 0.2 : 0.03))
      position.addOperand(random.chance(0.4) ? writer.constant(random.below(size))
                                             : writer.variable({0, size - 1}));
    else
      position.entries.push_back(random.chance(0.4) ? 0 : random.below(size));
  Element element = writer.elementOf(whole);
  return count == shape.size() ? Type::scalar(element)
                               : Type::vector(element, ArrayRef(shape).drop_front(count));
}

void extract(Writer &writer, const Recipe &recipe) {
  ValueId x = writer.operand(kVector);
  Mixed position;
  Type part = drawPosition(writer, x, position);
  writer.add(recipe.op, joined({x, position.operands}), part,
             {{"static_position", IntArray{position.entries}}});
}

void insert(Writer &writer, const Recipe &recipe) {
  ValueId x = writer.operand(kVector);
  Mixed position;
  ValueId part = writer.operandOf(drawPosition(writer, x, position));
  writer.add(recipe.op, joined({part, x, position.operands}), writer.sizedOf(x),
             {{"static_position", IntArray{position.entries}}});
}

void extractSlice(Writer &writer, const Recipe &recipe) {
  ValueId x = rankedOperand(writer);
  Shape shape = writer.sizesOf(x);
  Shape offsets(writer.random.between(1, std::ssize(shape)));
  for (auto [offset, size] : llvm::zip(offsets, shape)) {
    offset = writer.random.chance(0.4) ? 0 : writer.random.below(size);
    size = writer.random.chance(0.4) ? size - offset : writer.random.between(1, size - offset);
  }
  addVector(writer, recipe.op, {x}, shape,
            {{"offsets", numberList(offsets)},
             {"sizes", numberList(ArrayRef(shape).take_front(offsets.size()))},
             {"strides", numberList(Shape(offsets.size(), 1))}});
}

void insertSlice(Writer &writer, const Recipe &recipe) {
  Random &random = writer.random;
  ValueId x = rankedOperand(writer);
  bool isPart = random.chance(0.5);
  Shape whole = writer.sizesOf(x);
  Shape part = whole;
  for (auto [wide, narrow] : llvm::zip(whole, part))
    if (isPart)
      wide += random.between(0, 2);
    else
      narrow = random.between(1, narrow);
  if (isPart && random.chance(0.3))
    whole.insert(whole.begin(), random.between(1, 3));
  Shape offsets;
  for (auto [i, size] : llvm::enumerate(whole))
    offsets.push_back(random.between(
        0, size - (i + part.size() < whole.size() ? 1 : part[i + part.size() - whole.size()])));
  ValueId other = writer.operandOf(Type::vector(writer.elementOf(x), isPart ? whole : part));
  addVector(writer, recipe.op, isPart ? Values{x, other} : Values{other, x}, whole,
            {{"offsets", numberList(offsets)}, {"strides", numberList(Shape(part.size(), 1))}});
}

void shuffle(Writer &writer, const Recipe &recipe) {
  Random &random = writer.random;
  ValueId x = rankedOperand(writer);
  Shape shape = writer.sizesOf(x);
  int64_t rows = shape.front();
  if (random.chance(0.3))
    shape.front() = random.between(1, 4);
  ValueId y = shape.front() == rows ? writer.beside(x)
                                    : writer.operandOf(Type::vector(writer.elementOf(x), shape));
  rows += shape.front();
  Shape mask(random.pick({shape.front(), rows, random.between(1, rows)}));
  // Patterns look for a run of rows, and for the two operands in turn.
  int64_t order = random.below(4);
  int64_t first = random.pick({int64_t{0}, rows - shape.front()});
  for (auto [i, row] : llvm::enumerate(mask)) {
    auto at = static_cast<int64_t>(i);
    row = (order == 0   ? first + at
           : order == 1 ? at / 2 + at % 2 * (rows / 2)
                        : random.below(rows)) %
          rows;
  }
  shape.front() = std::ssize(mask);
  addVector(writer, recipe.op, {x, y}, shape, {{"mask", IntArray{mask}}});
}

void interleave(Writer &writer, const Recipe &recipe) {
  ValueId x = rankedOperand(writer);
  Shape shape = writer.sizesOf(x);
  shape.back() *= 2;
  addVector(writer, recipe.op, {x, writer.beside(x)}, shape);
}

void deinterleave(Writer &writer, const Recipe &recipe) {
  ValueId x = rankedOperand(writer);
  Type half = writer.typeOf(x);
  rejectUnless(half.shape.back() % 2 == 0);
  half.shape.back() /= 2;
  writer.add({recipe.op.str(), {x}}, {half, half});
}

void toElements(Writer &writer, const Recipe &recipe) {
  ValueId x = writer.operand(kVector);
  int64_t count = elementCount(writer.sizesOf(x));
  rejectUnless(count <= 8);
  writer.add({recipe.op.str(), {x}}, std::vector<Sized>(count, Type::scalar(writer.elementOf(x))));
}

void fromElements(Writer &writer, const Recipe &recipe) {
  Random &random = writer.random;
  ValueId x = writer.operand(Type::Kind::Scalar);
  Values pool =
      writer.visible([&](ValueId value) { return writer.typeOf(value) == writer.typeOf(x); });
  std::ranges::reverse(pool);
  if (pool.size() < 2 || random.chance(0.5)) {
    pool.append({x, writer.beside(x)});
    Values elements(random.between(1, 6));
    for (ValueId &element : elements)
      element = random.pick(pool);
    pool = elements;
  }
  addVector(writer, recipe.op, pool, drawFactors(random, std::ssize(pool), random.between(1, 2)));
}

void bitcast(Writer &writer, const Recipe &recipe) {
  ValueId x = writer.operand(kVector, recipe.takes);
  Type type = writer.typeOf(x);
  auto targets = (kIntegers & writer.builder.restrictions.elements).members();
  rejectUnless(!type.shape.empty() && !targets.empty());
  int64_t bits = type.shape.back() * bitWidth(type.element);
  type.element = writer.random.pick(targets);
  type.shape.back() = bits / bitWidth(type.element);
  rejectUnless(bits % bitWidth(type.element) == 0 && elementCount(type.shape) <= kMostLanes);
  writer.add(recipe.op, {x}, type);
}

void step(Writer &writer, const Recipe &recipe) {
  writer.add(recipe.op, {}, Type::vector(Element::Index, writer.drawSizes(kVector, 1)));
}

ValueId leadingMask(Writer &writer, StringRef op, const Shape &shape) {
  Random &random = writer.random;
  Type type = Type::vector(Element::I1, shape);
  Shape sizes = shape.empty() ? Shape{1} : shape;
  if (op == "vector.constant_mask") {
    bool isEmpty = random.chance(0.15);
    for (int64_t &size : sizes)
      size = isEmpty ? 0 : random.pick({size, random.between(1, size)});
    return writer.add(op, {}, type, {{"mask_dim_sizes", IntArray{sizes}}});
  }
  Values limits;
  for (int64_t size : sizes)
    limits.push_back(random.chance(0.4) ? writer.constant(random.between(-1, size + 1))
                                        : writer.variable({-1, size + 1}));
  return writer.add(op, limits, type);
}

void mask(Writer &writer, const Recipe &recipe) {
  leadingMask(writer, recipe.op, writer.drawSizes(kVector));
}

} // namespace

ValueId drawMask(Writer &writer, const Shape &shape) {
  if (writer.random.chance(0.4))
    return writer.operandOf(Type::vector(Element::I1, shape));
  ValueId made = leadingMask(
      writer, writer.random.pick({"vector.constant_mask", "vector.create_mask"}), shape);
  writer.hide(made);
  return made;
}

void addMaskable(Writer &writer, Node node, ArrayRef<Sized> results, const Shape &maskShape,
                 double share) {
  if (maskShape.empty() || !writer.random.chance(share)) {
    writer.add(std::move(node), results);
    return;
  }
  for (const Sized &result : results)
    node.results.push_back(writer.newValue(result));
  Block inner{{}, {node, {"vector.yield", node.results}}};
  Values operands = {drawMask(writer, maskShape)};
  // Only a read takes a passthru, and only if its lanes lie as those of its mask.
  if (node.name == "vector.transfer_read" && results.front().sizes == maskShape &&
      maskShape.size() == 1 && writer.random.chance(0.3))
    operands.push_back(writer.operandOf(results.front()));
  writer.add({"vector.mask", operands, {}, {}, {inner}}, results);
}

void addVectorRecipes(Recipes &table) {
  auto add = [&](StringRef op, auto draw, double weight, StringRef partner = "") {
    table.push_back({op, Group::Vector, draw, weight, kAllElements, partner});
  };
  add("vector.broadcast", broadcast, 3, "vector.extract");
  add("vector.shape_cast", shapeCast, 3, "vector.extract");
  add("vector.transpose", transpose, 3, "vector.shape_cast");
  add("vector.extract", extract, 3, "vector.insert");
  add("vector.insert", insert, 3, "vector.extract");
  add("vector.extract_strided_slice", extractSlice, 3, "vector.extract");
  add("vector.insert_strided_slice", insertSlice, 2, "vector.extract_strided_slice");
  add("vector.shuffle", shuffle, 2, "vector.extract");
  add("vector.interleave", interleave, 1, "vector.deinterleave");
  add("vector.deinterleave", deinterleave, 1, "vector.interleave");
  add("vector.to_elements", toElements, 1, "vector.from_elements");
  add("vector.from_elements", fromElements, 1, "vector.to_elements");
  add("vector.step", step, 0.7, "arith.cmpi");
  add("vector.constant_mask", mask, 0.7, "vector.extract_strided_slice");
  add("vector.create_mask", mask, 1, "vector.extract");
  table.push_back({"vector.bitcast", Group::Vector, bitcast, 1, kIntegers, "vector.extract"});
}

} // namespace plumb
