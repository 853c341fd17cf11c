// What a campaign has done and found. It is saved as `summary.json`.
#pragma once

#include "triage/Triage.h"

#include "llvm/Support/JSON.h"

#include <map>

namespace plumb {

/// How many programs had an op, a type or a step, and what became of them.
struct Usage {
  uint64_t generated = 0;
  uint64_t executed = 0;
  /// For a step: it changed the IR. For an op or a type this stays 0.
  uint64_t changed = 0;
  /// The step refused, or some step refused a program with the op or type.
  uint64_t declined = 0;
};

struct FindingRecord {
  /// Its folder under `findings/`.
  std::string name;
  std::string verdict;
  std::string step;
  std::vector<std::string> ops;
  bool known = false;
  uint64_t hits = 0;
  /// When it was first seen, in the campaign's running time.
  double seconds = 0;
  std::vector<ReleaseVerdict> releases;
};

struct Statistics {
  /// The version under test.
  std::string mlir;
  uint64_t programs = 0;
  /// Compiled, run and compared.
  uint64_t executed = 0;
  uint64_t runs = 0;
  uint64_t ops = 0;
  Tightness tightness;
  uint64_t unconfirmed = 0;
  /// Failures with an external tool that the time did not suffice for.
  uint64_t unreduced = 0;
  /// Wall time; the time of all jobs together; and the part of that spent on
  /// repeats and known bugs.
  double seconds = 0;
  double jobSeconds = 0;
  double repeatSeconds = 0;
  std::map<std::string, uint64_t> verdicts;
  /// Why programs were declined, undefined or unsupported, without numbers.
  std::map<std::string, uint64_t> reasons;
  std::map<std::string, Usage> opUsage, typeUsage, stepUsage;
  /// By signature.
  std::map<std::string, FindingRecord> findings;
  /// The known files that no longer fail.
  std::vector<std::string> fixed;

  void count(const Judgement &judgement);
  /// Adds what came after this in time.
  void append(const Statistics &later);
  size_t countNew() const;
  /// Whether any program got a verdict other than a refusal.
  bool judgedAnything() const;

  /// `out` is the campaign's folder, for the path of each case.
  llvm::json::Value toJSON(StringRef out) const;
};

bool fromJSON(const llvm::json::Value &value, FindingRecord &record, llvm::json::Path path);
bool fromJSON(const llvm::json::Value &value, Statistics &statistics, llvm::json::Path path);

} // namespace plumb
