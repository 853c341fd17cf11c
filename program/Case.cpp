#include "program/Case.h"

namespace plumb {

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
