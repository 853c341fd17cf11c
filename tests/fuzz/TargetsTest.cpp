// The libFuzzer targets and the RapidCheck executable, from outside.
#include "tests/support/Shell.h"

namespace plumb {
namespace {

using Targets = ShellTest;

/// Starts a command line, and plants the fault in a fuzz target or a property.
std::string plantingInFront(const std::string &fault) {
  return planting(fault) + "export RC_PARAMS=seed=1 "
                           "MLIR_PLUMB_PASS_PLUGINS='" PLUMB_PLANTED_FAULTS "'; ";
}

/// No other bug comes first, since nothing but the usual lowering runs.
const std::string kWrongSoftmax =
    plantingInFront("transform-interpreter fault=swap op=arith.divf to=arith.mulf") +
    "export MLIR_PLUMB_PIPELINE=cse; ";
const std::string kNothingCompiles =
    plantingInFront("one-shot-bufferize fault=refuse op=func.return");

TEST_F(Targets, AFuzzTargetGrowsACorpusOfCasesFromNothing) {
  Finished fuzzed =
      run("mkdir corpus; echo 'func junk' >corpus/junk; fuzz-softmax corpus -seed=1 -runs=150");
  EXPECT_EQ(fuzzed.status, 0) << fuzzed.err;
  EXPECT_THAT(run("mlir-plumb check corpus").out, HasSubstr(": pass"));
}

TEST_F(Targets, ANewFindingAbortsWithAnArtifactThatCheckReads) {
  Finished fuzzed = run(kWrongSoftmax + "fuzz-softmax -seed=1 -runs=200");
  EXPECT_NE(fuzzed.status, 0);
  std::string signature = run(kWrongSoftmax + "mlir-plumb check --json crash-*" + kWithFaults)
                              .json()
                              .getString("signature")
                              ->str();
  EXPECT_THAT(signature, HasSubstr("linalg.softmax"));
  EXPECT_THAT(fuzzed.err, HasSubstr("DEDUP_TOKEN: " + signature));
}

TEST_F(Targets, ALongTitleFitsClusterFuzzsStateAndStillTellsTwoBugsApart) {
  std::set<std::string> states;
  for (std::string op : {"floor", "tanh"}) {
    write("case.mlir", withPipeline(unaryFunction(op), "func.func(tosa-layerwise-constant-fold)"));
    std::string log = run(planting("tosa-layerwise-constant-fold fault=crash op=tosa." + op) +
                          "MLIR_PLUMB_PASS_PLUGINS=" PLUMB_PLANTED_FAULTS " fuzz-tosa case.mlir")
                          .err;
    StringRef state = StringRef(log).split("ASSERTION FAILED: ").second.split('\n').first;
    EXPECT_LE(state.size(), 80U);
    states.insert(state.split('~').second.str());
  }
  EXPECT_THAT(states, AllOf(testing::SizeIs(2), Not(testing::Contains(""))));
}

const std::string kFaultyPlugin =
    "export MLIR_PLUMB_PIPELINE=example-simplify "
    "MLIR_PLUMB_PASS_PLUGINS=" PLUMB_BINARY_DIR "/bin/example-plugin-instrumented.so; ";

TEST_F(Targets, ATargetSaysWhetherItHasCoverage) {
  EXPECT_THAT(run("fuzz-tosa -runs=0").err, HasSubstr("no coverage"));
  EXPECT_THAT(run(kFaultyPlugin + "fuzz-tosa -runs=0").err, HasSubstr("coverage from"));
  EXPECT_THAT(run(kFaultyPlugin + "MLIR_PLUMB_FEEDBACK=none fuzz-tosa -runs=0").err,
              HasSubstr("no coverage"));
}

TEST_F(Targets, ASeedRepeatsARun) {
  Finished twice = run("for c in a b; do mkdir $c; fuzz-reduction $c -seed=7 -runs=60; done; diff "
                       "-r a b && ls a | wc -l");
  EXPECT_EQ(twice.status, 0) << twice.out;
  EXPECT_GT(std::stoi(twice.out), 10);
}

TEST_F(Targets, TheArtifactOfASeedHoldsItsPipelineAndThePrintedCommandReducesIt) {
  write("corpus/seed", withPipeline(unaryFunction("floor"), "cse"));
  Finished fuzzed = run("MLIR_PLUMB_PASS_PLUGINS='" PLUMB_PLANTED_FAULTS "' MLIR_PLUMB_PIPELINE='" +
                        kCeilForFloor + "' fuzz-tosa corpus -runs=0 -artifact_prefix=saved-");
  EXPECT_EQ(fuzzed.status, 77);
  EXPECT_THAT(fuzzed.err,
              HasSubstr("\n[ERROR: mlir-plumb] ASSERTION FAILED: wrong code in plant: tosa.floor"));
  EXPECT_EQ(run("mlir-plumb check saved-crash-*" + kWithFaults).status, 1);
  EXPECT_EQ(run(llvm::StringRef(fuzzed.err).split("run: ").second.split('\n').first.str()).status,
            1);
  EXPECT_THAT(read("finding/report.md"), HasSubstr("tosa.floor"));
}

TEST_F(Targets, ANightsRunSavesEachBugOnceAndGoesOn) {
  for (std::string mode : {"-runs=40", "-runs=40 -fork=1"}) {
    Finished fuzzed =
        run(kWrongSoftmax + "rm -rf out; MLIR_PLUMB_OUT=out fuzz-softmax -seed=1 " + mode);
    EXPECT_EQ(fuzzed.status, 1) << mode << fuzzed.err;
    EXPECT_EQ(llvm::StringRef(fuzzed.err).contains("totals:"), mode == "-runs=40");
    EXPECT_NE(run("ls crash-*").status, 0);
    llvm::json::Object summary = run("mlir-plumb report out --out=report --json").json();
    EXPECT_GE(summary.getInteger("programs"), 30);
    EXPECT_TRUE(llvm::any_of(objectsIn(summary, "findings"), [](const llvm::json::Object &finding) {
      return finding.getBoolean("known") == false && finding.getInteger("hits") > 5;
    })) << mode;
  }
}

TEST_F(Targets, TheCommandLineReadsTheTargetsVariablesAndAFlagComesFirst) {
  write("case.mlir", unaryFunction("floor"));
  std::string check = "export MLIR_PLUMB_PASS_PLUGINS='" PLUMB_PLANTED_FAULTS
                      "' MLIR_PLUMB_PIPELINE='" +
                      kCeilForFloor + "'; mlir-plumb ";
  EXPECT_EQ(run(check + "check case.mlir").status, 1);
  EXPECT_EQ(run(check + "check case.mlir --pipeline=cse").status, 0);
  ASSERT_EQ(run(check + "accept case.mlir --known=mine").status, 0);
  EXPECT_EQ(run("export MLIR_PLUMB_KNOWN=shipped:mine; " + check + "check case.mlir").status, 0);
}

TEST_F(Targets, AnInstrumentedPassGivesItsOwnCoverage) {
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

TEST_F(Targets, APlantedFaultsArtifactReproducesMinimizesAndReduces) {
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

TEST_F(Targets, ForkJobsAndMergeWork) {
  std::string fuzz = "fuzz-softmax -seed=1 ";
  for (std::string mode :
       {"-jobs=2 -runs=20 made", "-fork=1 -runs=20 made", "-merge=1 merged made"}) {
    Finished fuzzed = run("mkdir -p made merged; " + fuzz + mode);
    EXPECT_EQ(fuzzed.status, 0) << mode << fuzzed.err;
  }
  EXPECT_THAT(run("mlir-plumb check merged").out, HasSubstr(": pass"));
}

TEST_F(Targets, TheSeedsHaveNothingNew) {
  for (std::string name : {"softmax", "tosa", "reduction", "loops", "vector", "spirv"}) {
    Finished replayed = run("fuzz-" + name + " \"$CORPUS\"/seeds/" + name + "/*");
    EXPECT_EQ(replayed.status, 0) << replayed.err;
    EXPECT_THAT(replayed.err, HasSubstr("Executed"));
  }
}

TEST_F(Targets, APropertyShrinksItsFailureAndReplaysIt) {
  std::string properties = " mlir-plumb-properties --gtest_filter=Oracle.AgreesOnSoftmax";
  Finished failed = run(kWrongSoftmax + properties);
  EXPECT_EQ(failed.status, 1);
  EXPECT_THAT(failed.out,
              testing::AllOf(testing::ContainsRegex("and [0-9]+ shrink"),
                             HasSubstr("plumb.format = 1"), Not(HasSubstr("AgreesOnTosa"))));
  auto counterexample = [](llvm::StringRef out) {
    return out.split("plumb.format").second.split("#-}").first.str();
  };
  llvm::StringRef token = llvm::StringRef(failed.err).split("RC_PARAMS=\"").second.split('"').first;
  ASSERT_FALSE(token.empty()) << failed.err;
  Finished replayed = run(kWrongSoftmax + "RC_PARAMS='" + token.str() + "'" + properties);
  EXPECT_EQ(counterexample(replayed.out), counterexample(failed.out));
}

TEST_F(Targets, AFuzzTargetThatComparesNothingFails) {
  Finished fuzzed = run(kNothingCompiles + "fuzz-softmax -seed=1 -runs=40");
  EXPECT_EQ(fuzzed.status, 2);
  // A mutant may have no tensor left, and need no bufferization.
  EXPECT_THAT(fuzzed.err, AllOf(testing::ContainsRegex("error: only [0-3] of "),
                                HasSubstr("does not support 'func.return'")));
}

TEST_F(Targets, AFuzzTargetsFloorCanBeSet) {
  for (int i = 0; i < 24; ++i)
    write("corpus/" + std::to_string(i),
          unaryFunction(i < 3 ? "abs" : "tanh") + "// " + std::to_string(i));
  auto withFloor = [&](const std::string &variable) {
    return run(plantingInFront("tosa-to-linalg fault=refuse op=tosa.tanh") + variable +
               " fuzz-tosa corpus/*");
  };
  Finished usual = withFloor("");
  EXPECT_EQ(usual.status, 2);
  EXPECT_THAT(usual.err, HasSubstr("only 3 of 24 programs were compared, and at least 25%"));
  EXPECT_EQ(withFloor("MLIR_PLUMB_MIN_JUDGED=0.1").status, 0);
  for (std::string share : {"2", "most"}) {
    Finished refused = withFloor("MLIR_PLUMB_MIN_JUDGED=" + share);
    EXPECT_EQ(refused.status, 2);
    EXPECT_THAT(refused.err, HasSubstr("takes a share from 0 to 1"));
  }
}

TEST_F(Targets, APropertyThatComparesTooLittleFails) {
  std::string property = " mlir-plumb-properties --gtest_filter=Oracle.AgreesOnTosa";
  Finished empty = run(kNothingCompiles + "RC_PARAMS='seed=1 max_success=2'" + property);
  EXPECT_EQ(empty.status, 1);
  EXPECT_THAT(empty.out,
              AllOf(HasSubstr("only 0 of "), HasSubstr("does not support 'func.return'")));

  // RapidCheck by itself is content with this share.
  std::string some = plantingInFront("tosa-to-linalg fault=refuse op=tosa.const") +
                     "RC_PARAMS='seed=1 max_success=10' MLIR_PLUMB_MIN_JUDGED=";
  Finished strict = run(some + "0.95" + property);
  EXPECT_EQ(strict.status, 1);
  EXPECT_THAT(strict.out, HasSubstr("at least 95% must be"));
  EXPECT_EQ(run(some + "0.05" + property).status, 0);
}

TEST_F(Targets, ReplayingAnUnreadableArtifactIsAnError) {
  std::string function = unaryFunction("abs");
  for (const auto &[text, reason] :
       {std::pair<std::string, std::string>{function.substr(0, function.size() / 2), "artifact:2:"},
        {"module attributes {plumb.format = 2} {" + function + "}", "plumb.format is 2"},
        {withPipeline(function, kCeilForFloor), "'plant' does not refer to a registered pass"}}) {
    write("artifact", text);
    Finished replayed = run("fuzz-tosa artifact");
    EXPECT_EQ(replayed.status, 2) << text;
    EXPECT_THAT(replayed.err, HasSubstr(reason));
  }
}

TEST_F(Targets, TheDefaultLoweringMayNotStopShortOfLLVM) {
  Finished failed = run(plantingInFront("convert-to-llvm fault=refuse op=math.tanh") +
                        "RC_PARAMS='seed=1 max_success=500 noshrink=1' mlir-plumb-properties "
                        "--gtest_filter='Legality.Default*'");
  EXPECT_EQ(failed.status, 1);
  EXPECT_THAT(failed.out,
              AllOf(HasSubstr("Falsifiable"), HasSubstr("does not support 'math.tanh'")));
}

TEST_F(Targets, AFilterThatLeavesNoPropertyIsRefused) {
  Finished refused = run("mlir-plumb-properties --gtest_filter='Orcale.*'");
  EXPECT_EQ(refused.status, 2);
  EXPECT_THAT(refused.err, HasSubstr("leaves no property"));
}

TEST_F(Targets, WithNoDriverTheVulkanPropertiesAreSkipped) {
  Finished skipped =
      run("VK_ICD_FILENAMES=none.json mlir-plumb-properties --gtest_filter='Vulkan.*'");
  EXPECT_EQ(skipped.status, 0) << skipped.out;
  EXPECT_THAT(skipped.out, HasSubstr("[  SKIPPED ] 2 tests"));
}

} // namespace
} // namespace plumb
