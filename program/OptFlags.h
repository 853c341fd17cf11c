// The command line of `mlir-opt`, as far as it says what is run.
#pragma once

#include "program/Type.h"

namespace plumb {

struct OptCommand {
  /// As in a textual pipeline: "cse" or "func.func(a{n=1},b)". They are not nested where `mlir-opt`
  /// would nest them.
  std::vector<std::string> passes;
  /// "-" is standard input.
  std::string input = "-";
  /// Those that load plugins, each as one word.
  std::vector<std::string> pluginFlags;
};

/// The arguments are those after the program's name. A flag that is not one of `mlir-opt`'s own is
/// taken for a pass.
OptCommand readOptFlags(ArrayRef<std::string> arguments);

/// A command's words, without their quotes.
std::vector<std::string> shellWords(StringRef command);

inline bool isFlags(StringRef pipeline) { return pipeline.ltrim().starts_with("-"); }

} // namespace plumb
