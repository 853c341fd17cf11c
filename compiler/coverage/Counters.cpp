#include "compiler/coverage/Counters.h"

#include "compiler/coverage/LoadedSections.h"

namespace plumb {
namespace {

const std::vector<LoadedSection> &sections() {
  static const std::vector<LoadedSection> found = loadedSections("__sancov_cntrs");
  return found;
}

/// It may be instrumented itself, and ASan would check each byte.
__attribute__((no_sanitize("coverage", "address"))) void transfer(std::span<uint8_t> shared,
                                                                  bool toShared) {
  uint8_t *other = shared.data();
  for (const LoadedSection &section : sections())
    for (uint8_t *own = section.bytes.data(), *end = own + section.bytes.size(); own != end;
         ++own, ++other) {
      *(toShared ? other : own) = *own | *other;
      *(toShared ? own : other) = 0;
    }
}

} // namespace

size_t countCounters() {
  size_t count = 0;
  for (const LoadedSection &section : sections())
    count += section.bytes.size();
  return count;
}

void moveCountersTo(std::span<uint8_t> shared) { transfer(shared, /*toShared=*/true); }

void addCountersFrom(std::span<uint8_t> shared) {
  if (!shared.empty())
    transfer(shared, /*toShared=*/false);
}

} // namespace plumb
