#include "compiler/Frames.h"

#include "llvm/ADT/STLExtras.h"

namespace plumb {

namespace {

/// Enough to show where a death is, without the pass manager's frames.
constexpr size_t kFramesNamed = 6;

void addFrame(StringRef symbol, std::vector<std::string> &frames) {
  // Template arguments name the op or type at hand, not the faulty code.
  std::string plain;
  int depth = 0;
  for (char c : symbol) {
    depth += c == '<' ? 1 : 0;
    if (depth == 0)
      plain += c;
    depth -= c == '>' && depth > 0 ? 1 : 0;
  }
  // A template's symbol starts with its return type.
  StringRef name = StringRef(plain).split('(').first;
  name = name.drop_front(name.rfind(' ') + 1);
  // Frames that only report the error are skipped: it is chance whether a garbage size is refused
  // or runs out of memory.
  bool isLastWord = name.starts_with("llvm::sys::") || name.starts_with("llvm::report_") ||
                    name.starts_with("llvm::SmallVectorBase::");
  // Frames that walk up to an op's parents are skipped too: how far they get from a garbage op is
  // also chance.
  bool isWalk = name == "mlir::Block::getParentOp" || name == "mlir::Operation::isProperAncestor";
  if ((name.starts_with("mlir::") || name.starts_with("llvm::")) && !isLastWord && !isWalk &&
      frames.size() < kFramesNamed && !llvm::is_contained(frames, name))
    frames.push_back(name.str());
}

} // namespace

Ruling ruleOnDeath(const Death &death) {
  Ruling ruling{death.verdict, death.cause};
  for (const std::string &symbol : death.symbols)
    addFrame(symbol, ruling.frames);
  return ruling;
}

} // namespace plumb
