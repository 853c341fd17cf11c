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
  std::vector<bool> used = usedValues(testCase.function);
  Values &arguments = testCase.function.body.arguments;
  for (Run &run : testCase.runs) {
    Run kept;
    for (auto [argument, input] : llvm::zip(arguments, run))
      if (used[argument])
        kept.push_back(std::move(input));
    run = std::move(kept);
  }
  llvm::erase_if(arguments, [&](ValueId argument) { return !used[argument]; });
}

} // namespace plumb
