// The ops of `memref` that make, read and write buffers.
#include "generators/recipes/Bodies.h"
#include "generators/recipes/Buffers.h"
#include "generators/recipes/Subscripts.h"
#include "generators/recipes/Windows.h"

namespace plumb {
namespace {

constexpr size_t kMostGlobals = 2;
/// The most elements of a buffer that is filled with no loop, and so can be split into scalars.
constexpr int64_t kMostUnrolled = 4;

/// Gives every element a value: by a copy, or by the theme's own loops and stores.
void initialise(Writer &writer, ValueId buffer, Values indices = {}) {
  Sized sized = writer.sizedOf(buffer);
  bool isAffine = writer.theme.has(Group::AffineStore);
  if (indices.size() == sized.sizes.size()) {
    ValueId value = writer.computed(Type::scalar(sized.type.element));
    return writer.addEffect(
        isAffine ? "affine.store" : "memref.store", joined({value, buffer, indices}),
        isAffine ? Attributes{{"map", IndexMap::identity(std::ssize(indices))}} : Attributes());
  }
  if (indices.empty() && !writer.isInCallee() && writer.random.chance(isAffine ? 0.1 : 0.5))
    return writer.addEffect("memref.copy", {writer.operandOf(sized), buffer});
  int64_t size = sized.sizes[indices.size()];
  if (!isAffine && elementCount(sized.sizes) <= kMostUnrolled && writer.random.chance(0.7)) {
    for (int64_t index = 0; index < size; ++index)
      initialise(writer, buffer, joined({indices, writer.constant(index)}));
    return;
  }
  Node loop{"scf.for"};
  if (isAffine)
    loop = {"affine.for",
            {},
            {},
            {{"lowerBoundMap", IndexMap{0, 0, {IndexExpr::constant(0)}}},
             {"upperBoundMap", IndexMap{0, 0, {IndexExpr::constant(size)}}},
             {"step", Number::ofInt(1, Element::Index)},
             {"operandSegmentSizes", segments({0, 0, 0})}}};
  else
    loop.operands = {writer.constant(0), writer.constant(size), writer.constant(1)};
  loop.regions.push_back(writer.block({indexType()}, [&](const Values &index) {
    writer.known(index.front()).span = {0, size - 1};
    writer.known(index.front()).affineUse = isAffine ? AffineUse::Dimension : AffineUse::None;
    initialise(writer, buffer, joined({indices, index}));
    return Node{isAffine ? "affine.yield" : "scf.yield"};
  }));
  writer.add(std::move(loop), {});
}

void allocate(Writer &writer, const Recipe &recipe) {
  Element element = writer.builder.drawElement(kAllElements);
  bool isSlot = recipe.op == "memref.alloca" && writer.random.chance(0.5);
  Sized sized = writer.drawSized(Type::Kind::MemRef, element,
                                 isSlot ? Shape() : writer.drawSizes(Type::Kind::MemRef));
  Values sizes = dynamicSizes(writer, sized);
  ValueId buffer = writer.addHidden(recipe.op, sizes, sized,
                                    {{"operandSegmentSizes", segments({std::ssize(sizes), 0})}});
  initialise(writer, buffer);
  writer.show(buffer);
}

ValueId allocateHidden(Writer &writer, StringRef op, Element element, int64_t size) {
  return writer.addHidden(op, {}, Type{Type::Kind::MemRef, element, {size}, {}},
                          {{"operandSegmentSizes", segments({0, 0})}});
}

/// A few scalars on the stack, which are only accessed at constant indices.
void useAsRecord(Writer &writer, const Recipe &recipe) {
  Type type = Type::scalar(writer.builder.drawElement(kAllElements));
  int64_t size = writer.random.between(2, kMostUnrolled);
  ValueId buffer = allocateHidden(writer, recipe.op, type.element, size);
  for (int64_t index : writer.random.permutation(size))
    writer.addEffect("memref.store", {writer.computed(type), buffer, writer.constant(index)});
  writer.add("memref.load", {buffer, writer.constant(writer.random.between(0, size - 1))}, type);
}

/// If the buffer grows, its new elements are written before later ops may use it.
void reallocate(Writer &writer, const Recipe &recipe) {
  Element element = writer.builder.drawElement(kAllElements);
  int64_t size = writer.theme.size;
  ValueId old = allocateHidden(writer, "memref.alloc", element, size);
  initialise(writer, old);
  Sized sized =
      writer.drawSized(Type::Kind::MemRef, element, {size + writer.random.between(-2, 2)});
  ValueId buffer = writer.addHidden(recipe.op, joined({old, dynamicSizes(writer, sized)}), sized);
  for (int64_t index = size; index < sized.sizes.front(); ++index)
    writer.addEffect("memref.store",
                     {writer.computed(Type::scalar(element)), buffer, writer.constant(index)});
  writer.show(buffer);
}

void viewBytes(Writer &writer, const Recipe &recipe) {
  Element element = writer.builder.drawElement(kIntegers | kFloats);
  Sized sized = writer.drawSized(Type::Kind::MemRef, element, writer.drawSizes(Type::Kind::MemRef));
  int64_t skipped = writer.random.below(3);
  ValueId bytes = allocateHidden(writer, "memref.alloc", Element::I8,
                                 (skipped + elementCount(sized.sizes)) * byteWidth(element));
  ValueId shift = writer.constant(skipped * byteWidth(element));
  ValueId buffer =
      writer.addHidden(recipe.op, joined({bytes, shift, dynamicSizes(writer, sized)}), sized);
  initialise(writer, buffer);
  writer.show(buffer);
}

void reshape(Writer &writer, const Recipe &recipe) {
  ValueId buffer = drawBuffer(writer, /*isWritten=*/false);
  rejectUnless(writer.typeOf(buffer).layout.empty());
  Shape sizes =
      drawFactors(writer.random, elementCount(writer.sizesOf(buffer)), writer.random.between(1, 3));
  ValueId shape = allocateHidden(writer, "memref.alloca", Element::Index, std::ssize(sizes));
  for (auto [index, size] : llvm::enumerate(sizes))
    writer.addEffect("memref.store", {writer.constant(size), shape, writer.constant(index)});
  writer.add(recipe.op, {buffer, shape},
             writer.drawSized(Type::Kind::MemRef, writer.elementOf(buffer), sizes));
}

void global(Writer &writer, const Recipe &recipe) {
  std::vector<Global> &globals = writer.builder.symbols().globals;
  if (globals.empty() || (globals.size() < kMostGlobals && writer.random.chance(0.2))) {
    Element element = writer.builder.drawElement(kIntegers | kFloats);
    Shape sizes = writer.drawSizes(Type::Kind::MemRef);
    globals.push_back(
        {{Type::Kind::MemRef, element, sizes, {}},
         {{"sym_name", Attribute::string("m" + std::to_string(globals.size()))},
          {"sym_visibility", Attribute::string("private")},
          {"initial_value", Dense{drawTensor(writer.random, element, sizes, Palette::Ordinary)}}}});
  }
  Global chosen = writer.random.pick(globals);
  // A second handle is the same buffer under another name.
  for (int64_t handles = writer.random.pick({1, 2}); handles > 0; --handles)
    writer.add(recipe.op, {}, chosen.type, {{"name", Spelled{"@" + chosen.name()}}});
}

Values placeIn(Writer &writer, ValueId buffer, bool isOwn) {
  return joined({buffer, drawIndices(writer, lastIndices(writer.sizesOf(buffer)), isOwn)});
}

void load(Writer &writer, const Recipe &recipe) {
  ValueId buffer = drawBuffer(writer, /*isWritten=*/false);
  writer.add(recipe.op, placeIn(writer, buffer, false), Type::scalar(writer.elementOf(buffer)));
}

void store(Writer &writer, const Recipe &recipe) {
  ValueId buffer = drawBuffer(writer, /*isWritten=*/true);
  ValueId value = writer.computed(Type::scalar(writer.elementOf(buffer)));
  writer.addEffect(recipe.op, joined({value, placeIn(writer, buffer, true)}));
}

void copy(Writer &writer, const Recipe &recipe) {
  ValueId target = drawBuffer(writer, /*isWritten=*/true);
  Sized sized = writer.sizedOf(target);
  std::optional<ValueId> source = writer.find([&](ValueId value) {
    return writer.is(value, Type::Kind::MemRef) && value != target &&
           writer.elementOf(value) == sized.type.element && writer.sizesOf(value) == sized.sizes;
  });
  writer.addEffect(
      recipe.op,
      {source ? *source
              : writer.fresh(writer.drawSized(Type::Kind::MemRef, sized.type.element, sized.sizes)),
       target});
}

void clone(Writer &writer, const Recipe &recipe) {
  ValueId buffer = drawBuffer(writer, /*isWritten=*/false);
  rejectUnless(writer.typeOf(buffer).layout.empty());
  writer.add(recipe.op, {buffer}, writer.sizedOf(buffer));
}

/// LLVM has atomic ops only on whole bytes.
ValueId atomicBuffer(Writer &writer, ElementSet elements) {
  ValueId buffer = drawBuffer(writer, /*isWritten=*/true);
  rejectUnless(elements.contains(writer.elementOf(buffer)));
  return buffer;
}

void atomic(Writer &writer, const Recipe &recipe) {
  ValueId buffer = atomicBuffer(writer, kIntegers | ElementSet{Element::F32, Element::F64});
  Type type = Type::scalar(writer.elementOf(buffer));
  ValueId value = writer.computed(type);
  Values operands = joined({value, placeIn(writer, buffer, false)});
  writer.add(recipe.op, operands, type,
             {{"kind", Number::ofInt(atomicKindOf(drawCombiner(writer, type.element)))}});
}

void genericAtomic(Writer &writer, const Recipe &recipe) {
  ValueId buffer = atomicBuffer(writer, kIntegers | ElementSet{Element::F32, Element::F64});
  Sized sized = Type::scalar(writer.elementOf(buffer));
  Values place = placeIn(writer, buffer, true);
  Block body = writer.block({sized}, [&](const Values &) {
    writer.draw({Group::Plain});
    return Node{"memref.atomic_yield", {writer.operandOf(sized)}};
  });
  writer.add({recipe.op.str(), place, {}, {}, {std::move(body)}}, sized);
}

} // namespace

void addMemRefRecipes(Recipes &table) {
  using enum Group;
  table.insert(table.end(), {{"memref.alloc", Buffer, allocate, 4},
                             {"memref.alloca", Buffer, allocate, 2},
                             {"memref.alloca", Buffer, useAsRecord, 0.7},
                             {"memref.realloc", Buffer, reallocate, 0.3},
                             {"memref.view", Buffer, viewBytes, 0.4},
                             {"memref.reshape", Buffer, reshape, 0.4},
                             {"memref.get_global", Buffer, global, 2},
                             {"bufferization.clone", Buffer, clone, 0.4},
                             {"memref.load", Load, load, 4},
                             {"memref.store", Store, store, 14},
                             {"memref.copy", Store, copy, 1.5},
                             {"memref.atomic_rmw", Store, atomic, 0.6},
                             {"memref.generic_atomic_rmw", Store, genericAtomic, 0.2}});
}

} // namespace plumb
