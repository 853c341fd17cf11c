#include "tests/support/Cases.h"

#include "compiler/linked/Plugins.h"
#include "generators/Inputs.h"

namespace plumb {

Judge &testJudge() {
  static Judge judge;
  [[maybe_unused]] static const bool loaded = [] {
    if (llvm::Error error = loadPassPlugin(PLUMB_PLANTED_FAULTS))
      throw std::runtime_error(llvm::toString(std::move(error)));
    return true;
  }();
  return judge;
}

Case parseCase(const std::string &text, std::optional<std::string> pipeline) {
  FileRead read = readFile(testJudge(), {"test.mlir", text, std::move(pipeline)});
  if (!read.error.empty())
    throw std::invalid_argument(read.error);
  if (Random random(0); read.cases.front().runs.empty())
    drawRuns(random, read.cases.front());
  return read.cases.front();
}

std::string withInputs(const std::string &inputs, const std::string &function) {
  return "module attributes {plumb.inputs = [[" + inputs + "]]} {\n" + function + "\n}";
}

} // namespace plumb
