// A finding as a lit test for the stock tools.
#pragma once

#include "triage/Finding.h"

namespace plumb {

/// `repro.mlir`: it fails while the bug lives, and passes once it is fixed.
std::string writeLitTest(Judge &judge, const Finding &finding);

/// What a lit test is put together from.
struct LitParts {
  std::vector<Step> steps;
  std::string module;
  /// The commands between the first `mlir-opt` and FileCheck.
  std::string then;
  std::string checks;
};

/// For a case on Vulkan; nothing if it fails before it takes any of the harness's own passes.
std::optional<LitParts> spirvLitParts(Judge &judge, const Finding &finding);

/// The module after so many of the finding's steps; empty if they leave none.
std::string textAfter(Judge &judge, const Finding &finding, size_t steps);

/// One word for a POSIX shell, on one line.
std::string shellWord(StringRef text);

} // namespace plumb
