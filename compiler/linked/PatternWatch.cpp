#include "compiler/linked/PatternWatch.h"

#include "compiler/linked/OpStats.h"

#include "mlir/Rewrite/PatternApplicator.h"

namespace plumb {
namespace {

std::string patternName(const mlir::tracing::Action &action) {
  std::string text;
  llvm::raw_string_ostream out(text);
  action.print(out);
  return shortPatternName(StringRef(text).split("pattern: ").second);
}

} // namespace

std::string shortPatternName(StringRef debugName) {
  std::string name = debugName.str();
  for (StringRef noise : {"(anonymous namespace)::", "{anonymous}::", "mlir::"})
    for (size_t at = name.find(noise); at != std::string::npos; at = name.find(noise))
      name.erase(at, noise.size());
  return name;
}

PatternWatch::PatternWatch(mlir::ModuleOp module, const LoweringOptions &options,
                           Progress &progress) {
  if (!options.namesPatterns && options.skippedPattern.empty())
    return;
  context().registerActionHandler(
      [=, this, &options, &progress](llvm::function_ref<void()> run,
                                     const mlir::tracing::Action &action) {
        if (!llvm::isa<mlir::ApplyPatternAction>(action))
          return run();
        std::string name = patternName(action);
        if (!name.empty() && name == options.skippedPattern)
          return;
        auto outer = std::exchange(progress.pattern, {});
        name.copy(progress.pattern.data(), progress.pattern.size() - 1);
        uint64_t before = OpStats(module).hash;
        run();
        if (OpStats(module).hash != before && !name.empty() && !llvm::is_contained(applied, name))
          applied.push_back(name);
        progress.pattern = outer;
      });
}

PatternWatch::~PatternWatch() { context().registerActionHandler(nullptr); }

} // namespace plumb
