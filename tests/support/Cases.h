// Cases from text, for tests.
#pragma once

#include "harness/Reading.h"
#include "tests/support/Faults.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace plumb {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

// NOLINTNEXTLINE(readability-identifier-naming): GoogleTest looks for this name.
inline void PrintTo(Verdict verdict, std::ostream *out) { *out << nameOf(verdict).str(); }

/// Knows the passes of the plugin in tests/planted/.
Judge &testJudge();

/// The first case in `text`, with drawn runs if it has none. Throws if the text
/// does not read.
Case parseCase(const std::string &text, std::optional<std::string> pipeline = std::nullopt);

/// `function` in a module with one run.
std::string withInputs(const std::string &inputs, const std::string &function);

} // namespace plumb
