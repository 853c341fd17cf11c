// Where the sections of this process's executable and libraries lie in memory.
#pragma once

#include "program/Type.h"

#include <span>

namespace plumb {

struct LoadedSection {
  /// Empty for the executable.
  std::string library;
  std::span<uint8_t> bytes;
};

std::vector<LoadedSection> loadedSections(StringRef name);

} // namespace plumb
