// What a case can come to; docs/verdicts.md defines each.
#pragma once

#include "program/Type.h"

#include <algorithm>
#include <array>
#include <vector>

namespace plumb {

enum class Verdict : uint8_t {
  Pass,
  Inconclusive,
  Declined,
  Undefined,
  Unsupported,
  ZeroSign,
  WrongResult,
  MemoryError,
  ResidualOp,
  InvalidIR,
  Hang,
  Crash,
};

struct VerdictInfo {
  Verdict verdict;
  StringRef name;
  /// Of a case's failures the gravest gives the verdict. It is 0 for what is no finding.
  int gravity = 0;
};

constexpr std::array<VerdictInfo, 12> kVerdicts = {{
    {Verdict::Pass, "pass"},
    {Verdict::Inconclusive, "inconclusive"},
    {Verdict::Declined, "declined"},
    {Verdict::Undefined, "undefined"},
    {Verdict::Unsupported, "unsupported"},
    {Verdict::ZeroSign, "zero-sign", 1},
    {Verdict::WrongResult, "wrong-result", 2},
    {Verdict::MemoryError, "memory-error", 3},
    {Verdict::ResidualOp, "residual-op", 4},
    {Verdict::InvalidIR, "invalid-ir", 5},
    {Verdict::Hang, "hang", 6},
    {Verdict::Crash, "crash", 7},
}};

inline const VerdictInfo &infoOf(Verdict verdict) {
  return *std::ranges::find(kVerdicts, verdict, &VerdictInfo::verdict);
}
inline StringRef nameOf(Verdict verdict) { return infoOf(verdict).name; }
inline bool isFinding(Verdict verdict) { return infoOf(verdict).gravity > 0; }
inline bool isDeath(Verdict verdict) {
  return verdict == Verdict::Hang || verdict == Verdict::Crash;
}

/// A verdict on a module, and why.
struct Ruling {
  Verdict verdict = Verdict::Pass;
  std::string diagnostic;
  /// For `ResidualOp`, the op that remained.
  std::string op;
  /// The stack frames of a compiler that died, innermost first.
  std::vector<std::string> frames;
};

} // namespace plumb
