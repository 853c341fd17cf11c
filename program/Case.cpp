#include "program/Case.h"

#include "llvm/ADT/STLExtras.h"

namespace plumb {

std::string KnownNote::listed(StringRef field) const {
  auto found = catalogue.find(field);
  return found == catalogue.end() ? "" : found->second.unquoted().value_or("");
}

bool matchesAny(ArrayRef<std::string> patterns, StringRef op) {
  return llvm::any_of(patterns, [&](StringRef pattern) {
    return pattern.consume_back("*") ? op.starts_with(pattern) : op == pattern;
  });
}

} // namespace plumb
