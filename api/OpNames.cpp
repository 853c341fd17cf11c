#include "api/OpNames.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace plumb {
namespace {

constexpr size_t kNamesOffered = 3;

} // namespace

llvm::Error checkOpNames(ArrayRef<std::string> patterns, ArrayRef<std::string> ops, StringRef flag,
                         StringRef what) {
  for (const std::string &pattern : patterns) {
    if (llvm::any_of(ops, [&](StringRef op) { return matchesAny(pattern, op); }))
      continue;
    Words names(ops.begin(), ops.end());
    for (StringRef op : ops)
      names.insert(op.split('.').first.str() + ".*");
    std::vector<std::string> nearest(names.begin(), names.end());
    std::ranges::sort(nearest, {},
                      [&](StringRef name) { return std::pair(name.edit_distance(pattern), name); });
    return llvm::createStringError(flag + ": '" + pattern + "' names no " + what +
                                   "; the nearest are " +
                                   llvm::join(ArrayRef(nearest).take_front(kNamesOffered), ", "));
  }
  return llvm::Error::success();
}

} // namespace plumb
