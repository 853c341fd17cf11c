#include "compiler/coverage/LoadedSections.h"

#include "llvm/Object/ObjectFile.h"

#include <bit>
#include <link.h>

namespace plumb {

std::vector<LoadedSection> loadedSections(StringRef name) {
  using Loaded = std::vector<std::pair<std::string, uintptr_t>>;
  Loaded loaded;
  dl_iterate_phdr(
      [](dl_phdr_info *info, size_t, void *list) {
        static_cast<Loaded *>(list)->emplace_back(info->dlpi_name, info->dlpi_addr);
        return 0;
      },
      &loaded);
  std::vector<LoadedSection> sections;
  for (const auto &[path, base] : loaded)
    if (auto file = llvm::expectedToOptional(
            llvm::object::ObjectFile::createObjectFile(path.empty() ? "/proc/self/exe" : path)))
      for (const llvm::object::SectionRef &section : file->getBinary()->sections())
        if (llvm::expectedToOptional(section.getName()) == name)
          sections.push_back(
              {path, {std::bit_cast<uint8_t *>(base + section.getAddress()), section.getSize()}});
  return sections;
}

} // namespace plumb
