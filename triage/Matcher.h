// Says which listed bug a failure is, by a row of data. docs/known-bugs.md describes the fields.
#pragma once

#include "harness/Blame.h"

#include "llvm/ADT/BitVector.h"

namespace plumb {

/// What a bug needs. An empty field asks for nothing. But for `sites`, a text may give alternatives
/// between `|`, and each may end in `*`.
struct Row {
  std::string kind;
  std::string step;
  /// One of these must be part of the failure's site, or of one of its frames.
  std::vector<std::string> sites;
  /// Each needs an op of its own, and those ops must have all the `types` between them.
  std::vector<std::string> ops;
  std::vector<std::string> types;
  /// Special values that those ops are given.
  std::vector<std::string> inputs;
  /// Of the step, the target or those ops.
  std::vector<std::string> flags;
  std::string expected;
  std::string got;
  /// What tells this bug from another: words that must be none of the failure's ops, types, inputs,
  /// flags or frames.
  std::vector<std::string> without;
  /// Whether the case that states the row has `plumb.chance`.
  bool isChance = false;

  /// Refuses a row that does not say what its bug needs.
  static llvm::Expected<Row> parse(const Attributes &fields);
  Attributes fields() const;
  bool operator==(const Row &) const = default;
};

/// What a failure has for rows to ask about.
struct Facts {
  struct Op {
    std::string name;
    Words types;
    Words inputs;
    Words flags;
    bool isFiller = false;
    bool isConstant = false;
    /// The position, in the function's own block, of this op or of the one around it.
    size_t outermost = 0;
  };

  FailureId id;
  /// A script has several names, and where the oracle cannot read the IR several steps may be at
  /// fault.
  Words steps;
  Words flags;
  /// "after-NAME" for each of the steps before. A row may ask for these among its flags.
  Words history;
  /// The ops of `latestStart`'s case, then those that the guilty step was given, if they differ.
  std::vector<std::vector<Op>> views;
};

/// `judge` made the blame's judgement.
Facts factsOf(Judge &judge, const Blame &blame);

bool matches(const Row &row, const Facts &facts, const Symptom &symptom);
/// Those ops of the function's own block that the row names.
llvm::BitVector opsNamedBy(const Row &row, const Case &testCase);

/// The row that asks for all that a failure has, but for what any program has.
Row rowOf(const Facts &facts, const Symptoms &symptoms);
/// `rowOf` without what varies by chance or is only context. It recognises repeats of a bug.
Row looseRowOf(const Facts &facts, const Symptoms &symptoms);
/// A finding's signature: "wrong code in STEP: OPS [TRAITS]".
std::string titleOf(const Facts &facts, const Symptoms &symptoms);

} // namespace plumb
