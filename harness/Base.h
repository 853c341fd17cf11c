// Another build, which says whether the one under test caused a failure.
#pragma once

#include "harness/Blame.h"

namespace plumb {

/// What is under test, and what it is compared with.
struct Compilers {
  Setup subject;
  /// Nothing if the subject is the linked MLIR without plugins and no base is named, or with
  /// `--base=self`.
  std::optional<Setup> base;
  /// Whether the user named the base. What it shares is then known, whether listed or not.
  bool isBaseGiven = false;
  /// Whether the shipped list is about the base or, if there is none, the subject.
  bool isListTrusted = false;
};

/// The judges of those two.
struct Judges {
  explicit Judges(const Compilers &compilers) : compilers(compilers), subject(compilers.subject) {
    if (compilers.base)
      base.emplace(*compilers.base);
  }

  const Compilers compilers;
  Judge subject;
  std::optional<Judge> base;
};

/// `base` is the value of `--base`: empty, "self" or a program.
llvm::Expected<Compilers> chooseBase(Setup subject, const std::string &base);
/// Keeps the linked MLIR as it is now, as the base of what is loaded into it next.
void beforeLoadingPlugins();

/// The part of a failure that the base does not have: the runs in which the base's step, given the
/// same IR, is right or is wrong in other bits. Nothing if all of it is inherited.
std::optional<Blame> notInherited(Judge &subject, Judge &base, const Blame &blame);

/// The case without the steps that the base lacks.
Case withStepsOf(Judge &base, Case testCase);

/// Whether the base's own passes fail on the case, by the time of the guilty step.
bool failsToCompile(Judge &base, const Blame &blame);

} // namespace plumb
