#include "program/Case.h"

#include "llvm/ADT/STLExtras.h"

namespace plumb {

bool matchesAny(ArrayRef<std::string> patterns, StringRef op) {
  return llvm::any_of(patterns, [&](StringRef pattern) {
    return pattern.consume_back("*") ? op.starts_with(pattern) : op == pattern;
  });
}

void eraseUnused(Case &testCase) {
  eraseDeadNodes(testCase.function);
  Block &body = testCase.function.body;
  for (auto i = std::ssize(body.arguments); i-- > 0;) {
    if (countUses(body, body.arguments[i]) > 0)
      continue;
    body.arguments.erase(body.arguments.begin() + i);
    for (Run &run : testCase.runs)
      run.erase(run.begin() + i);
  }
}

} // namespace plumb
