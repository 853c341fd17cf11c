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

/// Setting a breakpoint on every block takes seconds, which these tests do without.
const std::string kFaultyPlugin =
    "export MLIR_PLUMB_FEEDBACK=patterns,counters MLIR_PLUMB_PIPELINE=example-simplify "
    "MLIR_PLUMB_PASS_PLUGINS=" PLUMB_BINARY_DIR "/bin/example-plugin-instrumented.so; ";

TEST_F(Fronts, EachSourceOfFeedbackSaysWhetherItIsAlive) {
  std::string said = run("fuzz-tosa -runs=0").err;
  for (const char *source : {"patterns", "blocks"})
    EXPECT_THAT(said, HasSubstr("mlir-plumb: feedback from " + std::string(source)));
  EXPECT_THAT(said, HasSubstr("no feedback from counters"));
  EXPECT_EQ(run("MLIR_PLUMB_FEEDBACK=luck fuzz-tosa -runs=0").status, 2);
}

TEST_F(Fronts, AnInstrumentedPassGivesItsOwnCoverage) {
  auto coverageOf = [&](const std::string &op) {
    std::string err =
        run(kFaultyPlugin + "mkdir " + op +
            "; echo 'module attributes {plumb.inputs = [[1.0 : f32]]} "
            "{func.func @f(%x: f32) -> f32 {%r = arith." +
            op + " %x, %x : f32 return %r : f32}}' >" + op + "/case; fuzz-reduction -runs=0 " + op)
            .err;
    return std::stoi(llvm::StringRef(err).split("INITED cov: ").second.str());
  };
  // Only this op enters the pass's pattern.
  EXPECT_GT(coverageOf("maximumf"), coverageOf("addf"));
}

TEST_F(Fronts, APlantedFaultsArtifactReproducesMinimizesAndReduces) {
  EXPECT_NE(run(kFaultyPlugin + "fuzz-reduction -seed=1 -runs=3000").status, 0);
  std::string token = "DEDUP_TOKEN: wrong code in example-simplify: arith.maximumf";
  EXPECT_THAT(run(kFaultyPlugin + "fuzz-reduction crash-*").err, HasSubstr(token));
  run(kFaultyPlugin +
      "fuzz-reduction -minimize_crash=1 -seed=1 -runs=15 -exact_artifact_path=small crash-*");
  EXPECT_THAT(run(kFaultyPlugin + "fuzz-reduction small").err, HasSubstr(token));
  Finished reduced =
      run("mlir-plumb reduce crash-* --out=finding --load-pass-plugin=" PLUMB_BINARY_DIR
          "/bin/example-plugin.so");
  EXPECT_EQ(reduced.status, 1) << reduced.err;
  EXPECT_THAT(read("finding/report.md"), HasSubstr("MaximumToSelect"));
}

TEST_F(Fronts, ForkJobsAndMergeWork) {
  std::string fuzz = "MLIR_PLUMB_FEEDBACK=patterns fuzz-softmax -seed=1 ";
  for (std::string mode :
       {"-jobs=2 -runs=20 made", "-fork=1 -runs=20 made", "-merge=1 merged made"}) {
    Finished fuzzed = run("mkdir -p made merged; " + fuzz + mode);
    EXPECT_EQ(fuzzed.status, 0) << mode << fuzzed.err;
  }
  EXPECT_THAT(run("mlir-plumb check merged").out, HasSubstr(": pass"));
}

TEST_F(Fronts, TheSeedsHaveNothingNew) {
  for (std::string name : {"softmax", "tosa", "reduction", "spirv"}) {
    Finished replayed =
        run("MLIR_PLUMB_FEEDBACK=patterns fuzz-" + name + " \"$CORPUS\"/seeds/" + name + "/*");
    EXPECT_EQ(replayed.status, 0) << replayed.err;
    EXPECT_THAT(replayed.err, HasSubstr("Executed"));
  }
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
