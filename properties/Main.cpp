// The property that every subject gets, and the check that each property compared enough programs.
// They are in the file of `main`, so that a linker keeps them.
#include "properties/Generators.h"

namespace plumb {
namespace {

RC_GTEST_PROP(Subject, AgreesWithOracle, ()) {
  assertAgreesWithOracle(*generatedCases(sharedTester().options));
}

/// Fails a property that compared next to nothing, and says why. RapidCheck by itself gives up only
/// below one case in eleven, and names no reason.
class Floor : public testing::EmptyTestEventListener {
  void OnTestStart(const testing::TestInfo & /*test*/) override {
    sharedTester().tally = {};
    forgetFailure();
  }

  void OnTestEnd(const testing::TestInfo &test) override {
    const Tester &tester = sharedTester();
    if (tester.tally.programs > 0 && !test.result()->Skipped())
      for (const std::string &gap : tester.tally.gaps(tester.minJudged))
        ADD_FAILURE() << gap;
  }
};

} // namespace
} // namespace plumb

int main(int argc, char **argv) {
  testing::InitGoogleTest(&argc, argv);
  testing::UnitTest::GetInstance()->listeners().Append(new plumb::Floor);
  int status = RUN_ALL_TESTS();
  // `--help` selects no test either, but leaves the filter alone.
  if (GTEST_FLAG_GET(filter) == "*" || testing::UnitTest::GetInstance()->test_to_run_count() > 0)
    return status;
  llvm::errs() << "mlir-plumb: error: the filter leaves no property; see --gtest_list_tests\n";
  return 2;
}
