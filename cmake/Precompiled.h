// What nearly every source file reads and instantiates, so that a build does it once.
#pragma once

#include "program/Case.h"

#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/JSON.h"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <deque>
#include <functional>

namespace plumb::precompiled {

inline bool instantiate(Case &testCase) {
  Case copy = testCase;
  testCase = copy;
  Case moved = std::move(copy);
  testCase = std::move(moved);
  return testCase == Case();
}

} // namespace plumb::precompiled
