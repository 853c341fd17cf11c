// The features of a case that a bug may depend on. Reduction takes away those
// that it does not, so a reduced case's traits describe its bug.
#pragma once

#include "oracles/Interpreter.h"

#include <set>

namespace plumb {

using Words = std::set<std::string>;

struct Traits {
  /// Those that tell two bugs in one op apart, for the signature.
  Words telling;
  /// Those that only make a repeat more likely.
  Words incidental;

  bool includes(const Traits &other) const;
  bool operator==(const Traits &) const = default;
};

/// Of the nodes that have one of the names in `ops`, and of the values that they
/// meet in a run, if one is given.
Traits traitsOf(const Function &function, const Words &ops, const Frame *run);

/// The options that the step has beyond those of the default lowering.
Words flagsOf(const Step &step);

/// How the case's SPIR-V environment differs from the default one.
Words flagsOf(const Case &testCase);

/// A diagnostic without its numbers and types.
std::string normalizeDiagnostic(StringRef diagnostic);

} // namespace plumb
