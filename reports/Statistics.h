// What a campaign has done and found. It is saved as `summary.json`.
#pragma once

#include "triage/Finding.h"

#include "llvm/Support/JSON.h"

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
  std::string signature;
  std::string verdict;
  std::string step;
  std::vector<std::string> ops;
  bool known = false;
  /// The shipped entry that describes it, on an MLIR that the list may not be about.
  std::string resembles;
  bool isConfirmed = true;
  bool isReduced = true;
  std::vector<ReleaseVerdict> releases;
  uint64_t hits = 0;
  /// When it was first seen, in the campaign's running time.
  double seconds = 0;

  bool isNew() const { return !known && resembles.empty(); }
  /// "new", "known" or "resembles X", and what it is marked as.
  std::string label() const;
  /// The fields that do not depend on a campaign.
  llvm::json::Object description() const;
};

/// The least part of the programs that must be compared, unless the user says otherwise. A default
/// campaign compares over three quarters.
constexpr double kMinJudged = 0.25;

constexpr const char *kResemblanceAdvice =
    "some failures resemble known bugs, but the linked MLIR is not the package that the list is "
    "about; add --base=PROGRAM with an mlir-opt from before your change, or --base=self to trust "
    "the list";

struct Statistics {
  /// The version under test.
  std::string mlir;
  uint64_t programs = 0;
  /// Compiled, run and compared.
  uint64_t executed = 0;
  /// `judged` counts the programs whose results were compared tightly enough to show a fault, even
  /// if only in a remainder. `blocked` counts those that a bug kept from any comparison.
  uint64_t judged = 0;
  uint64_t blocked = 0;
  /// Those that the steps under test left as they were, and that were not evaluated.
  uint64_t idle = 0;
  /// Those of `judged` that the steps under test changed or, with a base, on which the two
  /// compilers differ; and for each op, how many of these have it.
  uint64_t exercised = 0;
  std::map<std::string, uint64_t> exercisedOps;
  /// The base compiler, if the user named one; and the number of programs on which the subject and
  /// the base differ. Only those programs are judged.
  std::string base;
  uint64_t differed = 0;
  uint64_t runs = 0;
  uint64_t ops = 0;
  Tightness tightness;
  /// The hits of new findings that are unconfirmed, and of those that are unreduced.
  uint64_t unconfirmed = 0;
  uint64_t unreduced = 0;
  /// Wall time; the time of all jobs together; and the part of that spent on
  /// repeats and known bugs.
  double seconds = 0;
  double jobSeconds = 0;
  double repeatSeconds = 0;
  std::map<std::string, uint64_t> verdicts;
  /// Why programs were neither a pass nor a finding, without numbers.
  std::map<std::string, uint64_t> reasons;
  std::map<std::string, Usage> opUsage, typeUsage, stepUsage;
  /// By name.
  std::map<std::string, FindingRecord> findings;
  /// The known files that no longer fail.
  std::vector<std::string> fixed;
  /// The programs that mlir-plumb itself died of; and the records that could not be read.
  std::vector<std::string> slips;
  std::vector<std::string> damaged;

  void count(const Judgement &judgement);
  /// Once the program's remainders have been judged too.
  void countOutcome(const Judgement &first, bool wasCompared, bool hasFailed, bool wasChanged);
  void countHit(const FindingRecord &record);
  /// Adds what came after this in time.
  void append(const Statistics &later);
  size_t countNew() const;
  /// "12 programs exercised ...", with their commonest ops.
  std::string describeExercised() const;
  /// The reasons why a campaign without a new finding may still have missed one, such as too few
  /// compared programs. Empty if there are none.
  std::vector<std::string> gaps(double minJudged) const;

  /// `out` is the campaign's folder, for the path of each case.
  llvm::json::Value toJSON(StringRef out) const;
};

PLUMB_WIRE_FIELDS(ReleaseVerdict, tool, version, verdict)
PLUMB_WIRE_FIELDS(FindingRecord, name, signature, verdict, step, ops, known, resembles, isConfirmed,
                  isReduced, releases, hits, seconds)
PLUMB_WIRE_FIELDS(Statistics, mlir, programs, executed, judged, blocked, idle, exercised,
                  exercisedOps, base, differed, runs, ops, tightness, unconfirmed, unreduced,
                  seconds, jobSeconds, repeatSeconds, verdicts, reasons, opUsage, typeUsage,
                  stepUsage, findings, fixed, slips, damaged)

bool fromJSON(const llvm::json::Value &value, FindingRecord &record, llvm::json::Path path);
bool fromJSON(const llvm::json::Value &value, Statistics &statistics, llvm::json::Path path);

} // namespace plumb
