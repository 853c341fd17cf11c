#include "runtime/GuardedArena.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/MathExtras.h"
#include "llvm/Support/Process.h"

#include <cstring>
#include <sys/mman.h>

namespace plumb {
namespace {

/// Catches an index of -1 in a row of sixty f32.
constexpr size_t kCanaryBytes = 256;
/// Each guard splits a mapping, and Linux allows a process 65,530 of them. A
/// run with more buffers than this gets the rest without guards.
constexpr size_t kMostGuards = 16'384;
/// Larger slots are unmapped after their run.
constexpr size_t kLargestKept = size_t{1} << 16;
constexpr size_t kLeastInHugePages = size_t{1} << 22;

size_t pageSize() {
  static const size_t size = llvm::sys::Process::getPageSizeEstimate();
  return size;
}

bool isPoisoned(const uint8_t *from, const uint8_t *to) {
  return from == to ||
         (*from == GuardedArena::kPoison && std::memcmp(from, from + 1, to - from - 1) == 0);
}

} // namespace

uint8_t *GuardedArena::Slot::canary() const { return buffer - kCanaryBytes; }

GuardedArena::~GuardedArena() {
  reset();
  for (auto &[capacity, slots] : spare)
    for (const Slot &slot : slots)
      munmap(slot.pages, capacity + pageSize());
}

GuardedArena::Slot *GuardedArena::takeSlot(size_t size) {
  size_t capacity = llvm::alignTo(size + kCanaryBytes, pageSize());
  if (std::vector<Slot> &slots = spare[capacity]; !slots.empty()) {
    used.push_back(slots.back());
    slots.pop_back();
    return &used.back();
  }
  void *pages = mmap(nullptr, capacity + pageSize(), PROT_READ | PROT_WRITE,
                     MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (pages == MAP_FAILED)
    return nullptr;
  // Plain loops stride through a large matrix, and would miss the TLB at each step.
  if (capacity >= kLeastInHugePages)
    madvise(pages, capacity, MADV_HUGEPAGE);
  used.push_back({static_cast<uint8_t *>(pages), capacity});
  if (used.size() <= kMostGuards)
    mprotect(used.back().end(), pageSize(), PROT_NONE);
  return &used.back();
}

void *GuardedArena::allocate(size_t size, size_t alignment) {
  if (size > mostBytes || alignment > mostBytes || bytesOfRun + size > mostBytes)
    return nullptr;
  Slot *slot = takeSlot(size + alignment - 1);
  if (!slot)
    return nullptr;
  bytesOfRun += slot->capacity;
  slot->buffer = slot->end() - size;
  slot->buffer -= reinterpret_cast<uintptr_t>(slot->buffer) % alignment;
  slot->size = size;
  slot->pointer = slot->buffer;
  slot->live = true;
  slot->isExcused = false;
  std::memset(slot->canary(), kPoison, slot->end() - slot->canary());
  return slot->buffer;
}

void *GuardedArena::allocateUnaligned(size_t size, size_t alignment) {
  if (!allocate(size, alignment))
    return nullptr;
  // The two pointers differ, so that code which takes one for the other is caught.
  used.back().pointer -= std::min(alignment / 2, kCanaryBytes / 2);
  return used.back().pointer;
}

std::optional<size_t> GuardedArena::sizeOf(const void *pointer) const {
  for (const Slot &slot : llvm::reverse(used))
    if (slot.pointer == pointer && slot.live)
      return slot.padding() - slot.pointer;
  return std::nullopt;
}

bool GuardedArena::release(void *pointer) {
  for (Slot &slot : llvm::reverse(used))
    if (slot.pointer == pointer && slot.live) {
      slot.live = false;
      // The padding keeps what was written to it.
      std::memset(slot.buffer, kPoison, slot.size);
      return true;
    }
  return false;
}

void GuardedArena::excuse(const void *address) {
  auto holds = [&](const Slot &slot) { return address >= slot.pages && address <= slot.end(); };
  if (auto slot = std::find_if(used.rbegin(), used.rend(), holds); slot != used.rend())
    slot->isExcused = true;
}

bool GuardedArena::isNear(const void *address) const {
  return llvm::any_of(used, [&](const Slot &slot) {
    return address >= slot.pages - pageSize() && address < slot.end() + pageSize();
  });
}

bool GuardedArena::isReleased(const void *address) const {
  return llvm::any_of(used, [&](const Slot &slot) {
    return !slot.live && address >= slot.buffer && address < slot.end();
  });
}

GuardedArena::Damage GuardedArena::reset() {
  Damage damage;
  for (auto [i, slot] : llvm::enumerate(used)) {
    damage.pastEnd |= !isPoisoned(slot.padding(), slot.end());
    damage.beforeOrFreed |= !isPoisoned(slot.canary(), slot.live ? slot.buffer : slot.padding());
    damage.leaks |= slot.live && !slot.isExcused;
    if (slot.capacity <= kLargestKept && i < kMostGuards)
      spare[slot.capacity].push_back(slot);
    else
      munmap(slot.pages, slot.capacity + pageSize());
  }
  used.clear();
  bytesOfRun = 0;
  return damage;
}

} // namespace plumb
