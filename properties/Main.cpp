// The property that every subject gets. It lies beside `main`, so that a linker keeps it.
#include "properties/Properties.h"

namespace plumb {
namespace {

RC_GTEST_PROP(Subject, AgreesWithOracle, ()) {
  Case testCase = *generatedCases(sharedRig().options);
  Judgement judgement = sharedRig().triage->judgeQuickly(testCase);
  // A pipeline that declines everything makes RapidCheck give up, which fails.
  RC_PRE(judgement.verdict == Verdict::Pass || isFinding(judgement.verdict));
  RC_ASSERT(newFailureIn(std::move(judgement)) == "");
}

} // namespace
} // namespace plumb

int main(int argc, char **argv) {
  testing::InitGoogleTest(&argc, argv);
  return RUN_ALL_TESTS();
}
