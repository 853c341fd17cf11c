// The compiler under test, and the base that it is compared with.
#pragma once

#include "harness/Judge.h"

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

} // namespace plumb
