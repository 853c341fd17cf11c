// The `MLIR_PLUMB_*` variables, which the command line, the fuzz targets and the properties share.
#pragma once

#include "llvm/Support/Error.h"

#include <optional>
#include <string>
#include <vector>

namespace plumb {

/// Each field stands for a command-line flag, and is absent or empty if its variable is not set.
struct Environment {
  std::optional<std::string> pipeline;
  std::optional<std::vector<std::string>> known;
  std::optional<std::string> base;
  std::optional<std::string> device;
  std::vector<std::string> passPlugins;
  std::optional<double> minJudged;

  static llvm::Expected<Environment> read();
};

} // namespace plumb
