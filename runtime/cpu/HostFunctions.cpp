#include "runtime/cpu/HostFunctions.h"

#include "oracles/Assertions.h"
#include "program/Number.h"
#include "runtime/cpu/Allocations.h"
#include "runtime/cpu/Descriptors.h"
#include "runtime/cpu/Trap.h"

#include "llvm/Support/MathExtras.h"

#include <bit>
#include <cstring>

namespace plumb {
namespace {

void *orOutOfMemory(void *buffer) {
  if (!buffer)
    Trap::raise({Verdict::Crash, "out of memory"});
  return buffer;
}

void *allocateAligned(size_t alignment, size_t size) {
  return orOutOfMemory(hostArena().allocate(size, std::max<size_t>(alignment, 1)));
}

/// A size is a whole number of elements, so a buffer that ends at a page is
/// aligned for them.
void *allocate(size_t size) { return allocateAligned(1, size); }

void release(void *buffer) {
  if (buffer && !hostArena().release(buffer))
    Trap::raise({Verdict::MemoryError, "a free of memory that is not allocated"});
}

void *allocatePadded(size_t alignment, size_t paddedSize) {
  if (paddedSize < alignment)
    return allocate(paddedSize);
  return orOutOfMemory(hostArena().allocateUnaligned(paddedSize - alignment, alignment));
}

/// `calloc`, which O2 makes of a `malloc` followed by a fill with zeros.
void *allocateZeroed(size_t count, size_t elementSize) {
  size_t size = llvm::SaturatingMultiply(count, elementSize);
  return std::memset(allocate(size), 0, size);
}

void *reallocate(void *old, size_t size) {
  void *buffer = allocate(size);
  if (std::optional<size_t> oldSize = hostArena().sizeOf(old))
    std::memcpy(buffer, old, std::min(size, *oldSize));
  release(old);
  return buffer;
}

/// `cf.assert` prints its message, then aborts.
std::string lastMessage = "a failed assertion";
[[noreturn]] void failAssertion() { Trap::raise({Verdict::Crash, lastMessage.c_str()}); }

int noteMessage(const char *message) {
  lastMessage = failedAssertion(message);
  return 0;
}

void copyMemRef(int64_t elementSize, UnrankedMemRef *from, UnrankedMemRef *to) {
  Shape index(from->rank, 0);
  for (int64_t left = elementCount(from->sizes()); left > 0; --left, advance(index, from->sizes()))
    std::memmove(to->at(index, elementSize), from->at(index, elementSize), elementSize);
}

// The compiler's conversions to and from 16-bit floats, which GCC 12's runtime
// lacks in part. They travel in the low bits of a float register.
template <Element To, typename From>
float narrow(From value) {
  return std::bit_cast<float>(
      static_cast<uint32_t>(Number::ofFloat(static_cast<Real>(value), To).bits));
}
float widenHalf(float half) {
  return static_cast<float>(Number{Element::F16, std::bit_cast<uint32_t>(half) & 0xFFFF}.asFloat());
}

template <typename Signature>
HostFunction bind(const char *name, Signature *function) {
  return {name, reinterpret_cast<void *>(function)};
}

} // namespace

GuardedArena &hostArena() {
  static GuardedArena arena;
  return arena;
}

ArrayRef<HostFunction> hostFunctions() {
  static const std::array functions = {
      bind("malloc", allocate),
      bind("calloc", allocateZeroed),
      bind("realloc", reallocate),
      bind("aligned_alloc", allocateAligned),
      bind(kAllocatePadded, allocatePadded),
      bind(kAllocateAligned, allocateAligned),
      bind("free", release),
      bind("_mlir_memref_to_llvm_alloc", allocate),
      bind("_mlir_memref_to_llvm_aligned_alloc", allocateAligned),
      bind("_mlir_memref_to_llvm_free", release),
      bind("abort", failAssertion),
      bind("puts", noteMessage),
      bind("memrefCopy", copyMemRef),
      bind("__truncsfbf2", narrow<Element::BF16, float>),
      bind("__truncdfbf2", narrow<Element::BF16, double>),
      bind("__truncsfhf2", narrow<Element::F16, float>),
      bind("__truncdfhf2", narrow<Element::F16, double>),
      bind("__extendhfsf2", widenHalf),
  };
  return functions;
}

} // namespace plumb
