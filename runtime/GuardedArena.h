// The memory of one run of generated code.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <vector>

namespace plumb {

/// Each buffer ends as near to a page that may not be touched as its alignment
/// allows, lies between bytes that must not change, and starts out poisoned.
class GuardedArena {
public:
  /// As a float this is a large negative number, not NaN, which a wrong result
  /// could hide behind; as an index it is far out of bounds.
  static constexpr uint8_t kPoison = 0xFB;

  /// What one run may allocate in all.
  size_t mostBytes = SIZE_MAX / 2;

  GuardedArena() = default;
  GuardedArena(const GuardedArena &) = delete;
  GuardedArena &operator=(const GuardedArena &) = delete;
  ~GuardedArena();

  /// Null past `mostBytes`.
  void *allocate(size_t size, size_t alignment = 1);
  /// For a caller that aligns the pointer itself: rounded up to `alignment`, the
  /// result is the start of a buffer of `size` bytes.
  void *allocateUnaligned(size_t size, size_t alignment);
  /// Of the live buffer that was allocated as `pointer`.
  std::optional<size_t> sizeOf(const void *pointer) const;
  /// Poisons the buffer again. False if it is not live.
  bool release(void *pointer);
  /// Exempts the buffer that holds `address`, if there is one, from the leak check: generated code
  /// need not free it.
  void excuse(const void *address);
  /// Whether `address` lies in the pages of a buffer or of its guard.
  bool isNear(const void *address) const;
  /// Whether the byte at `address` is in a buffer that was released.
  bool isReleased(const void *address) const;

  /// Where a run wrote outside its live buffers, and whether it left one behind.
  struct Damage {
    bool pastEnd = false;
    bool beforeOrFreed = false;
    bool leaks = false;
  };
  /// Ends a run.
  Damage reset();

private:
  struct Slot {
    uint8_t *pages;
    /// Without the guard page that follows.
    size_t capacity;
    uint8_t *buffer = nullptr;
    size_t size = 0;
    /// What the caller was given, and must free.
    uint8_t *pointer = nullptr;
    bool live = false;
    bool isExcused = false;

    uint8_t *end() const { return pages + capacity; }
    uint8_t *canary() const;
    /// From here to `end`.
    uint8_t *padding() const { return buffer + size; }
  };
  Slot *takeSlot(size_t size);

  std::vector<Slot> used;
  /// By capacity.
  std::map<size_t, std::vector<Slot>> spare;
  size_t bytesOfRun = 0;
};

} // namespace plumb
