// What the properties share: one judge, the known list, and generated cases.
#pragma once

#include "api/Tester.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

namespace plumb {

/// RapidCheck prints a counterexample as a case file, ready for `mlir-plumb check`.
void showValue(const Case &testCase, std::ostream &out);
void showValue(const Number &number, std::ostream &out);

inline Tester &sharedTester() { return Tester::fromEnvironment(subjectUnderTest); }
inline Judge &sharedJudge() { return sharedTester().judges.subject; }

/// The share of the oracle's fuel that a shrunk case gets. It is small, because an edit of a bound
/// makes most loops endless.
constexpr double kFuelShareOfShrinks = 2e-3;

/// Forgets the failure that was being shrunk. It is called before each property.
void forgetFailure();
/// Fails the property if the case has a bug that is not known. From then on RapidCheck is
/// shrinking, and a case that does not fail in the same way is discarded.
Sorted assertNothingNew(const Case &testCase);
/// The same, and discards a case of which nothing was compared.
void assertAgreesWithOracle(const Case &testCase);

/// What the compiled function returns in each run. A new bug fails the property;
/// a known one, or a run without a result, discards the case.
std::vector<Run> resultsOf(const Case &testCase);

/// Calls a probe in the worker. Its crash fails the property.
template <typename Result, typename... Arguments>
Result probe(Result (*function)(const Arguments &...),
             const std::type_identity_t<Arguments> &...arguments) {
  std::variant<Result, Death> reply =
      sharedJudge().worker.call(Limits().cpuSeconds, function, arguments...);
  if (const auto *death = std::get_if<Death>(&reply))
    RC_FAIL("MLIR died: " + death->cause);
  return std::get<Result>(std::move(reply));
}

} // namespace plumb
