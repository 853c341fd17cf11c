// The buffers of one run, and the memrefs that view them.
#pragma once

#include "oracles/AcceptableSet.h"
#include "oracles/Fuel.h"

#include <map>

namespace plumb {

struct Buffer {
  enum class Origin : uint8_t { Argument, Heap, Stack, Global };

  Origin origin = Origin::Heap;
  Element element;
  /// One for each scalar.
  std::vector<AcceptableSet> cells;
  /// The wider scalars that were stored through a `memref.view` of a buffer of bytes, keyed by
  /// their first byte. If such a scalar is one value, `cells` holds its bytes too.
  std::map<int64_t, std::pair<Element, AcceptableSet>> wider;
  /// Counts a run's buffers from 1.
  int64_t serial = 0;
  /// In bytes, as far as it is promised.
  int64_t alignment = 1;
  /// A buffer on the stack is dead once this expires. See `Frame::allocationScope`.
  std::weak_ptr<const bool> scope;
  bool isFreed = false;
  bool isConstant = false;
  bool wasWritten = false;

  bool isLive() const { return !isFreed && (origin != Origin::Stack || !scope.expired()); }
};

/// A memref's sizes and its scalar type are those of its `SetTensor`.
struct View {
  std::shared_ptr<Buffer> buffer;
  /// In the memref's elements, which may be vectors.
  int64_t offset = 0;
  Shape strides;
  /// The shape of one element; empty for a scalar.
  Shape lanes;
  /// The cell from which positions count.
  int64_t base = 0;
};

SetTensor memRefOf(Element element, ArrayRef<int64_t> shape, View view);
/// Refuses a value that is no memref.
const View &viewOf(const SetTensor &memRef);
/// The position of the element's first scalar, counted in scalars. An index out of bounds is
/// undefined.
int64_t positionOf(const SetTensor &memRef, ArrayRef<int64_t> index);
/// What a memref holds, with a vector's lanes as further dimensions. It is no access: it refuses
/// nothing, and what lies outside the buffer is anything.
SetTensor peek(const SetTensor &memRef);

class Memory {
public:
  explicit Memory(Fuel &fuel) : fuel(fuel) {}

  /// A new buffer of `extent` elements, all `fill`, and a plain view of it.
  View allocate(Buffer::Origin origin, Element element, int64_t extent, const AcceptableSet &fill,
                ArrayRef<int64_t> lanes = {});
  void release(const SetTensor &memRef);
  /// How many buffers the run has allocated on the heap, and not freed.
  size_t liveOnHeap() const { return onHeap; }

  // A position is in scalars, as `positionOf` gives it. It may lie anywhere in the buffer.
  AcceptableSet load(const SetTensor &memRef, int64_t position);
  void store(const SetTensor &memRef, int64_t position, const AcceptableSet &set);
  /// One element, which may be a vector.
  SetTensor loadElement(const SetTensor &memRef, ArrayRef<int64_t> index);
  void storeElement(const SetTensor &memRef, ArrayRef<int64_t> index, const SetTensor &value);
  /// All elements, shaped as by `peek`. A value that is no memref is read as itself.
  SetTensor read(const SetTensor &value);
  void write(const SetTensor &memRef, const SetTensor &contents);

  /// While it lives, turns of a loop may run in any order, and two that conflict are undefined.
  class ParallelLoop {
  public:
    explicit ParallelLoop(Memory &memory) : memory(memory) { memory.loops.push_back(this); }
    ParallelLoop(const ParallelLoop &) = delete;
    ParallelLoop &operator=(const ParallelLoop &) = delete;
    ~ParallelLoop() { memory.loops.pop_back(); }
    void nextTurn() { ++turn; }

  private:
    friend Memory;
    /// The first turn of each sort of access; 0 for none.
    struct Accesses {
      int64_t read = 0, written = 0, updated = 0;
      std::optional<int64_t> atomicKind;
      bool mixesKinds = false;
    };

    /// Neighbouring cells are mostly accessed together.
    static constexpr int64_t kStretch = 16;

    Memory &memory;
    int64_t turn = 1;
    /// By a buffer's serial, and the number of a stretch of its cells.
    llvm::DenseMap<std::pair<int64_t, int64_t>, std::unique_ptr<std::array<Accesses, kStretch>>>
        cells;
  };
  bool isInParallelLoop() const { return !loops.empty(); }

  /// Set while code runs that may or may not be reached. A store then leaves either value.
  bool isInDoubt = false;
  /// Set during an update that commutes with those of the same kind.
  std::optional<int64_t> atomicKind;
  /// Whether an iteration of a parallel loop has stored to a cell that another iteration accessed,
  /// but only the value that the cell held already.
  bool hasIdleRace = false;

private:
  void noteAccess(const Buffer &buffer, int64_t cell, const AcceptableSet *stored);

  Fuel &fuel;
  int64_t buffers = 0;
  size_t onHeap = 0;
  SmallVector<ParallelLoop *> loops;
};

} // namespace plumb
