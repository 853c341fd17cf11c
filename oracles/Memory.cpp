#include "oracles/Memory.h"

#include "oracles/Refusal.h"

#include "llvm/ADT/STLExtras.h"

namespace plumb {
namespace {

/// No scalar has more bytes.
constexpr int64_t kMostBytes = 8;

/// More than one only where `memref.view` has changed the type.
int64_t cellsPerScalar(const SetTensor &memRef) {
  return memRef.element == memRef.view->buffer->element ? 1 : byteWidth(memRef.element);
}

/// Nothing if the scalar does not lie inside the buffer.
std::optional<int64_t> cellAt(const SetTensor &memRef, Wide position) {
  int64_t width = cellsPerScalar(memRef);
  Wide cell = memRef.view->base + position * width;
  return cell >= 0 && cell + width <= std::ssize(memRef.view->buffer->cells)
             ? std::optional(static_cast<int64_t>(cell))
             : std::nullopt;
}

int64_t accessedCell(const SetTensor &memRef, int64_t position) {
  require(viewOf(memRef).buffer->isLive(), "an access to a buffer that was freed");
  std::optional<int64_t> cell = cellAt(memRef, position);
  require(cell.has_value(), "an access outside the buffer");
  return cell.value_or(0);
}

/// Past any buffer, if it does not fit.
int64_t positionAt(const View &view, ArrayRef<int64_t> index) {
  Wide position = view.offset;
  for (auto [i, stride] : llvm::zip(index, view.strides))
    position += Wide{i} * stride;
  return static_cast<int64_t>(std::clamp<Wide>(position, INT32_MIN, INT32_MAX)) *
         elementCount(view.lanes);
}

void forEachScalar(const SetTensor &memRef, llvm::function_ref<void(size_t, int64_t)> visit) {
  int64_t lanes = elementCount(memRef.view->lanes);
  Shape index(memRef.shape.size(), 0);
  size_t next = 0;
  for (int64_t left = elementCount(memRef.shape); left > 0; --left, advance(index, memRef.shape))
    for (int64_t first = positionAt(*memRef.view, index), lane = 0; lane < lanes; ++lane)
      visit(next++, first + lane);
}

Shape shapeWithLanes(const SetTensor &memRef) {
  Shape shape = memRef.shape;
  llvm::append_range(shape, memRef.view->lanes);
  return shape;
}

AcceptableSet valueAt(const SetTensor &memRef, int64_t cell) {
  const Buffer &buffer = *memRef.view->buffer;
  if (memRef.element == buffer.element)
    return buffer.cells[cell];
  if (auto found = buffer.wider.find(cell);
      found != buffer.wider.end() && found->second.first == memRef.element)
    return found->second.second;
  ArrayRef<AcceptableSet> bytes = ArrayRef(buffer.cells).slice(cell, cellsPerScalar(memRef));
  if (Poison poison = poisonOf(bytes); poison != Poison::No)
    return AcceptableSet::poisoned(memRef.element, poison);
  if (!llvm::all_of(bytes, std::mem_fn(&AcceptableSet::isExact)))
    return AcceptableSet::anything(memRef.element);
  uint64_t bits = 0;
  for (const AcceptableSet &byte : llvm::reverse(bytes))
    bits = bits << 8U | static_cast<uint8_t>(byte.ints().lo);
  return AcceptableSet::ofBits(bits, memRef.element);
}

void setValueAt(const SetTensor &memRef, int64_t cell, const AcceptableSet &set) {
  Buffer &buffer = *memRef.view->buffer;
  int64_t width = cellsPerScalar(memRef);
  for (auto other = buffer.wider.lower_bound(cell - kMostBytes);
       other != buffer.wider.end() && other->first < cell + width;) {
    Element element = other->second.first;
    bool overlaps = other->first + int64_t{byteWidth(element)} > cell;
    other = overlaps ? buffer.wider.erase(other) : std::next(other);
  }
  if (memRef.element == buffer.element) {
    buffer.cells[cell] = set;
    return;
  }
  buffer.wider[cell] = {memRef.element, set};
  // A NaN has many patterns of bits.
  bool hasBits = set.isExact() && !set.mayBePoison() &&
                 !(set.holdsFloats() && set.floats().has(FloatSet::NaN));
  uint64_t bits = hasBits ? set.representative(memRef.element).bits : 0;
  for (int64_t i = 0; i < width; ++i, bits >>= 8U)
    buffer.cells[cell + i] = hasBits ? IntRange::of(static_cast<int8_t>(bits))
                                     : AcceptableSet::poisoned(Element::I8, set.poison());
}

} // namespace

SetTensor memRefOf(Element element, ArrayRef<int64_t> shape, View view) {
  require(llvm::all_of(shape, [](int64_t size) { return size >= 0; }), "a negative size");
  require(shape.size() == view.strides.size(), "strides of another rank than the sizes");
  return {element, Shape(shape), {}, std::make_shared<const View>(std::move(view))};
}

const View &viewOf(const SetTensor &memRef) {
  require(memRef.view != nullptr, "a memref that is poison");
  return *memRef.view;
}

int64_t positionOf(const SetTensor &memRef, ArrayRef<int64_t> index) {
  require(index.size() == memRef.shape.size(), "an index of the wrong rank");
  for (auto [i, size] : llvm::zip(index, memRef.shape))
    requireInBounds(i, size);
  return positionAt(viewOf(memRef), index);
}

SetTensor peek(const SetTensor &memRef) {
  // A view may claim any size.
  if (elementCount(shapeWithLanes(memRef)) > kMaxElements)
    return {memRef.element, {0}};
  SetTensor contents = SetTensor::filled(memRef.element, shapeWithLanes(memRef),
                                         AcceptableSet::anything(memRef.element));
  forEachScalar(memRef, [&](size_t i, int64_t position) {
    if (std::optional<int64_t> cell = cellAt(memRef, position))
      contents.sets[i] = valueAt(memRef, *cell);
  });
  return contents;
}

View Memory::allocate(Buffer::Origin origin, Element element, int64_t extent,
                      const AcceptableSet &fill, ArrayRef<int64_t> lanes) {
  int64_t count = elementCount({extent, elementCount(lanes)});
  require(extent >= 0, "a negative size");
  if (count > kMaxElements)
    unsupported("a buffer of more than " + std::to_string(kMaxElements) + " elements");
  fuel.spendElements(count);
  onHeap += origin == Buffer::Origin::Heap ? 1 : 0;
  return {
      std::make_shared<Buffer>(Buffer{origin, element, std::vector(count, fill), {}, ++buffers}),
      0,
      {1},
      Shape(lanes)};
}

void Memory::release(const SetTensor &memRef) {
  Buffer &buffer = *viewOf(memRef).buffer;
  requireKnown(!isInDoubt, "a deallocation that depends on rounding");
  require(buffer.origin == Buffer::Origin::Heap || buffer.origin == Buffer::Origin::Argument,
          "a deallocation of a buffer that is global, or on the stack");
  require(!buffer.isFreed, "a second deallocation");
  buffer.isFreed = true;
  onHeap -= buffer.origin == Buffer::Origin::Heap ? 1 : 0;
}

void Memory::noteAccess(const Buffer &buffer, int64_t cell, const AcceptableSet *stored) {
  // Whichever turn stores last, the same value stays.
  bool changes = stored && !(stored->isExact() && *stored == buffer.cells[cell]);
  bool isAtomic = atomicKind.has_value();
  for (ParallelLoop *loop : loops) {
    auto &stretch = loop->cells[{buffer.serial, cell / ParallelLoop::kStretch}];
    if (!stretch)
      stretch = std::make_unique<std::array<ParallelLoop::Accesses, ParallelLoop::kStretch>>();
    ParallelLoop::Accesses &seen = (*stretch)[cell % ParallelLoop::kStretch];
    auto byOther = [&](int64_t turn) { return turn != 0 && turn != loop->turn; };
    bool conflicts = isAtomic ? byOther(seen.read) || byOther(seen.written)
                     : stored ? byOther(seen.updated) ||
                                    (changes && (byOther(seen.read) || byOther(seen.written)))
                              : byOther(seen.written) || byOther(seen.updated);
    require(!conflicts, "a race between turns of a parallel loop");
    if (isAtomic) {
      seen.mixesKinds |= seen.atomicKind && seen.atomicKind != atomicKind;
      seen.atomicKind = atomicKind;
      if (seen.mixesKinds && byOther(seen.updated))
        unsupported(
            "atomic updates of two kinds in a parallel loop, whose outcome depends on the order");
    }
    hasIdleRace |= stored && !isAtomic && (byOther(seen.read) || byOther(seen.written));
    int64_t &first = isAtomic ? seen.updated : stored ? seen.written : seen.read;
    first = first == 0 ? loop->turn : first;
  }
}

AcceptableSet Memory::load(const SetTensor &memRef, int64_t position) {
  int64_t cell = accessedCell(memRef, position);
  noteAccess(*memRef.view->buffer, cell, nullptr);
  return valueAt(memRef, cell);
}

void Memory::store(const SetTensor &memRef, int64_t position, const AcceptableSet &set) {
  int64_t cell = accessedCell(memRef, position);
  Buffer &buffer = *memRef.view->buffer;
  require(!buffer.isConstant, "a store to a constant, or to a clone");
  noteAccess(buffer, cell, &set);
  buffer.wasWritten = true;
  setValueAt(memRef, cell, isInDoubt ? set.joined(valueAt(memRef, cell)) : set);
}

SetTensor Memory::loadElement(const SetTensor &memRef, ArrayRef<int64_t> index) {
  int64_t position = positionOf(memRef, index);
  SetTensor value = SetTensor::filled(memRef.element, memRef.view->lanes, {});
  for (AcceptableSet &set : value.sets)
    set = load(memRef, position++);
  return value;
}

void Memory::storeElement(const SetTensor &memRef, ArrayRef<int64_t> index,
                          const SetTensor &value) {
  int64_t position = positionOf(memRef, index);
  require(std::ssize(value.sets) == elementCount(memRef.view->lanes),
          "a value of another size than the element");
  fuel.spendElements(std::ssize(value.sets));
  for (const AcceptableSet &set : value.sets)
    store(memRef, position++, set);
}

SetTensor Memory::read(const SetTensor &value) {
  if (!value.view)
    return value;
  SetTensor contents = SetTensor::filled(value.element, shapeWithLanes(value), {});
  fuel.spendElements(std::ssize(contents.sets));
  forEachScalar(value, [&](size_t i, int64_t at) { contents.sets[i] = load(value, at); });
  return contents;
}

void Memory::write(const SetTensor &memRef, const SetTensor &contents) {
  viewOf(memRef);
  requireEqual(contents.shape, shapeWithLanes(memRef), "a source and a target of different shapes");
  fuel.spendElements(std::ssize(contents.sets));
  forEachScalar(memRef, [&](size_t i, int64_t at) { store(memRef, at, contents.sets[i]); });
}

} // namespace plumb
