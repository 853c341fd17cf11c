// Sees the rewrite patterns that a step tries. Only files in this folder include this header.
#pragma once

#include "compiler/Compiler.h"
#include "compiler/linked/Context.h"

namespace plumb {

/// Without the namespaces that all share.
std::string shortPatternName(StringRef debugName);

/// While it lives, notes the patterns that change `module`, and holds back the skipped one.
class PatternWatch {
public:
  PatternWatch(mlir::ModuleOp module, const LoweringOptions &options, Progress &progress);
  ~PatternWatch();
  PatternWatch(const PatternWatch &) = delete;
  PatternWatch &operator=(const PatternWatch &) = delete;

  std::vector<std::string> applied;
};

} // namespace plumb
