// The memory of one run of generated code.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <vector>

namespace plumb {

/// Each buffer ends at a page that may not be touched, follows bytes that must
/// not change, and starts out poisoned.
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

  /// Null past `mostBytes`. `size` is rounded up to `alignment`.
  void *allocate(size_t size, size_t alignment = 1);
  /// Poisons the buffer again. False if it is not live.
  bool release(void *buffer);
  /// Whether `address` lies in the pages of a buffer or of its guard.
  bool isNear(const void *address) const;
  /// Whether the byte at `address` is in a buffer that was released.
  bool isReleased(const void *address) const;
  /// Ends a run. False if it wrote outside its live buffers.
  bool reset();

private:
  struct Slot {
    uint8_t *pages;
    /// Without the guard page that follows.
    size_t capacity;
    uint8_t *buffer = nullptr;
    bool live = false;

    uint8_t *end() const { return pages + capacity; }
    uint8_t *canary() const;
  };
  Slot *takeSlot(size_t size);

  std::vector<Slot> used;
  /// By capacity.
  std::map<size_t, std::vector<Slot>> spare;
  size_t liveBytes = 0;
};

} // namespace plumb
