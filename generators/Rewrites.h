// Schedules for the recipe families: a few steps from one table, in any order.
#pragma once

#include "generators/Random.h"
#include "program/Case.h"

#include "llvm/ADT/StringExtras.h"

namespace plumb {

/// Whether a step can run at all before bufferization, or after it.
enum class Needs : uint8_t { Nothing, Tensors, Buffers };

struct Rewrite {
  /// Prefixes of op names, between `|`. Without such an op the row is drawn seldom, but not never.
  /// A transform op is applied to an op with the first name.
  StringRef ops;
  double weight;
  /// A pass in its anchors, or a transform op. See `drawOptions`.
  StringRef step;
  Needs needs = Needs::Nothing;
  /// The ops that this step creates, which the rows of later steps may then count on.
  StringRef makes;
  /// The number of results, if the step is a transform op.
  unsigned results = 0;

  auto prefixes() const { return llvm::split(ops, '|'); }
};

ArrayRef<Rewrite> rewriteTable();

/// An option's value may be several between `|`, of which one is drawn. An empty one leaves the
/// option out: `tile{size=2|3 separate|}`.
Step drawOptions(Random &random, const Step &step);

std::vector<Step> drawRow(Random &random, const Rewrite &row, const Function &function,
                          bool isFirst);
/// Replaces the case's steps. They begin with `first`, if it is given.
void drawRewrites(Random &random, Case &testCase, const Rewrite *first);
/// Puts each of a user's passes among the steps, in half of the cases.
void offerPasses(Random &random, ArrayRef<Step> passes, Case &testCase);

} // namespace plumb
