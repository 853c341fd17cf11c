// A finding as a lit test for the stock tools.
#pragma once

#include "triage/Finding.h"

namespace plumb {

struct LitTest {
  /// `repro.mlir`: it fails while the bug lives, and passes once it is fixed.
  std::string text;
  /// Whether it quotes the guilty step's output, since running that may hide the fault.
  bool quotesOutput = false;
};

LitTest writeLitTest(Judge &judge, const Finding &finding);
/// For a case whose steps must succeed.
std::string writeRefusalTest(Judge &judge, const Case &testCase);

/// What a lit test is put together from.
struct LitParts {
  std::vector<Step> steps;
  std::string module;
  /// The command between the tool and FileCheck; if it is empty, FileCheck reads the tool's output.
  std::string then;
  std::string checks;
  /// Whether that command is the tool again, which must be able to read its own output.
  bool readsBack = false;
};

/// For a case on Vulkan; nothing if it fails before it takes any of the harness's own passes.
std::optional<LitParts> spirvLitParts(Judge &judge, const Finding &finding);

/// The module after so many of the finding's steps; empty if they leave none.
std::string textAfter(Judge &judge, const Finding &finding, size_t steps);

/// One word for a POSIX shell, on one line.
std::string shellWord(StringRef text);

} // namespace plumb
