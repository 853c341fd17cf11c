#include "program/Case.h"

#include "llvm/ADT/STLExtras.h"

namespace plumb {

bool matchesAny(ArrayRef<std::string> patterns, StringRef op) {
  return llvm::any_of(patterns, [&](StringRef pattern) {
    return pattern.consume_back("*") ? op.starts_with(pattern) : op == pattern;
  });
}

} // namespace plumb
