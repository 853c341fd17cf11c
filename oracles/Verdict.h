// What a case can come to; docs/verdicts.md defines each.
#pragma once

#include "program/Type.h"

#include <array>

namespace plumb {

enum class Verdict : uint8_t {
  Pass,
  Declined,
  Undefined,
  Unsupported,
  // Findings, the mildest first.
  ZeroSign,
  WrongResult,
  MemoryError,
  ResidualOp,
  InvalidIR,
  Hang,
  Crash,
};

constexpr std::array kVerdictNames = {"pass",       "declined",     "undefined",    "unsupported",
                                      "zero-sign",  "wrong-result", "memory-error", "residual-op",
                                      "invalid-ir", "hang",         "crash"};

inline StringRef nameOf(Verdict verdict) { return kVerdictNames[static_cast<size_t>(verdict)]; }
inline bool isFinding(Verdict verdict) { return verdict >= Verdict::ZeroSign; }

/// A verdict on a module, and why.
struct Ruling {
  Verdict verdict = Verdict::Pass;
  std::string diagnostic;
};

} // namespace plumb
