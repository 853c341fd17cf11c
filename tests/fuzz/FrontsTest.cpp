// The libFuzzer targets and the RapidCheck executable, from outside.
#include "tests/support/Shell.h"

namespace plumb {
namespace {

using Fronts = ShellTest;

TEST_F(Fronts, AFuzzTargetGrowsACorpusOfCasesFromNothing) {
  Finished fuzzed =
      run("mkdir corpus; echo 'func junk' >corpus/junk; fuzz-softmax corpus -seed=1 -runs=150");
  EXPECT_EQ(fuzzed.status, 0) << fuzzed.err;
  EXPECT_THAT(run("mlir-plumb check corpus").out, HasSubstr(": pass"));
}

TEST_F(Fronts, ANewFindingAbortsWithAnArtifactThatCheckReads) {
  Finished fuzzed = run("MLIR_PLUMB_KNOWN= fuzz-softmax -seed=1 -runs=5000");
  EXPECT_NE(fuzzed.status, 0);
  std::string signature =
      run("mlir-plumb check --no-known --json crash-*").json().getString("signature")->str();
  EXPECT_THAT(fuzzed.err, HasSubstr("DEDUP_TOKEN: " + signature));
}

TEST_F(Fronts, APropertyShrinksItsFailureAndReplaysIt) {
  std::string properties =
      " MLIR_PLUMB_KNOWN= mlir-plumb-properties --gtest_filter=Oracle.AgreesOnSoftmax";
  Finished failed = run("RC_PARAMS=seed=1" + properties);
  EXPECT_EQ(failed.status, 1);
  EXPECT_THAT(failed.out,
              testing::AllOf(testing::ContainsRegex("and [0-9]+ shrink"),
                             HasSubstr("plumb.format = 1"), Not(HasSubstr("AgreesOnTosa"))));
  auto counterexample = [](llvm::StringRef out) {
    return out.split("plumb.format").second.split("#-}").first.str();
  };
  llvm::StringRef token = llvm::StringRef(failed.err).split("RC_PARAMS=\"").second.split('"').first;
  ASSERT_FALSE(token.empty()) << failed.err;
  Finished replayed = run("RC_PARAMS='" + token.str() + "'" + properties);
  EXPECT_EQ(counterexample(replayed.out), counterexample(failed.out));
}

} // namespace
} // namespace plumb
