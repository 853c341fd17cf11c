// The part of a lit test that runs the case's function.
#pragma once

#include "harness/Judgement.h"

namespace plumb {

struct LitDriver {
  /// A function that calls the case's, and prints whether the failing element is acceptable.
  std::string name;
  std::string text;
  /// If the case's own output is what is wrong, a directive for FileCheck.
  std::string outputCheck;
};

/// With `hasLabels` it prints the element too, and a word before each line.
LitDriver writeDriver(const Judgement &judgement, bool hasLabels);

} // namespace plumb
