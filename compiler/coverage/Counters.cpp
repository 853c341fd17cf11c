#include "compiler/coverage/Counters.h"

#include "llvm/Object/ObjectFile.h"

#include <bit>
#include <link.h>

namespace plumb {
namespace {

using llvm::StringRef;

/// The sections of that name in the executable and its libraries, as they lie in memory.
std::vector<std::span<uint8_t>> loadedSections(StringRef name) {
  using Loaded = std::vector<std::pair<std::string, uintptr_t>>;
  Loaded loaded;
  dl_iterate_phdr(
      [](dl_phdr_info *info, size_t, void *list) {
        static_cast<Loaded *>(list)->emplace_back(info->dlpi_name, info->dlpi_addr);
        return 0;
      },
      &loaded);
  std::vector<std::span<uint8_t>> sections;
  for (const auto &[path, base] : loaded)
    if (auto file = llvm::expectedToOptional(
            llvm::object::ObjectFile::createObjectFile(path.empty() ? "/proc/self/exe" : path)))
      for (const llvm::object::SectionRef &section : file->getBinary()->sections())
        if (llvm::expectedToOptional(section.getName()) == name)
          sections.emplace_back(std::bit_cast<uint8_t *>(base + section.getAddress()),
                                section.getSize());
  return sections;
}

const std::vector<std::span<uint8_t>> &sections() {
  static const std::vector<std::span<uint8_t>> found = loadedSections("__sancov_cntrs");
  return found;
}

/// This file may itself be built with sanitizers. The loop must not change the counters that it
/// moves, and ASan would check each byte.
__attribute__((no_sanitize("coverage", "address"))) void transfer(std::span<uint8_t> shared,
                                                                  bool toShared) {
  uint8_t *other = shared.data();
  for (std::span<uint8_t> section : sections())
    for (uint8_t *own = section.data(), *end = own + section.size(); own != end; ++own, ++other) {
      *(toShared ? other : own) = *own | *other;
      *(toShared ? own : other) = 0;
    }
}

} // namespace

size_t countCounters() {
  size_t count = 0;
  for (std::span<uint8_t> section : sections())
    count += section.size();
  return count;
}

void moveCountersTo(std::span<uint8_t> shared) { transfer(shared, /*toShared=*/true); }

void addCountersFrom(std::span<uint8_t> shared) {
  if (!shared.empty())
    transfer(shared, /*toShared=*/false);
}

} // namespace plumb
