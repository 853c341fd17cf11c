// Lit tests as they are: under `check`, as the seeds of `fuzz`, and under `opt`.
#include "tests/support/Shell.h"

namespace plumb {
namespace {

const std::string kRunsCse = "// RUN: mlir-opt %s -split-input-file -cse | FileCheck %s\n"
                             "// CHECK: func\n";
const std::string kSplit = "// -----\n";
const std::string kFaultyCse = planting("cse fault=swap op=tosa.floor to=tosa.ceil");

class LitTests : public ShellTest {
protected:
  LitTests() { writeScript("patched-opt", "exec " + stock + kWithFaults + "\"$@\""); }

  std::string stock = llvm::StringRef(run("command -v mlir-opt").out).trim().str();
};

TEST_F(LitTests, TheRunLineGivesThePipeline) {
  write("test.mlir", kRunsCse + unaryFunction("floor"));
  llvm::json::Object right = run("mlir-plumb check test.mlir --json").json();
  EXPECT_EQ(right.getString("pipeline"), "builtin.module(cse)");
  EXPECT_EQ(right.getString("pipeline_from"), "RUN line 1");
  EXPECT_EQ(right.getBoolean("changed"), false);
  Finished wrong = run(kFaultyCse + "mlir-plumb check test.mlir --mlir-opt=./patched-opt");
  EXPECT_EQ(wrong.status, 1);
  EXPECT_THAT(wrong.out, HasSubstr("[RUN line 1: cse; changed]"));
  EXPECT_THAT(run("mlir-plumb check test.mlir --pipeline=").out, HasSubstr("the default lowering"));
}

TEST_F(LitTests, AFlagIsNestedAsMlirOptNestsIt) {
  write("test.mlir", unaryFunction("floor"));
  for (const char *tool : {"", " --mlir-opt=mlir-opt"})
    EXPECT_EQ(
        run(std::string("mlir-plumb check test.mlir --json --pipeline='-cse --tosa-infer-shapes'") +
            tool)
            .json()
            .getString("pipeline"),
        "builtin.module(cse,func.func(tosa-infer-shapes))");
}

TEST_F(LitTests, ARunLineWithAMissingPassCostsOnlyItself) {
  write("test.mlir", "// RUN: mlir-opt %s -no-such-pass\n" + kRunsCse + unaryFunction("floor"));
  Finished checked = run("mlir-plumb check test.mlir");
  EXPECT_EQ(checked.status, 2);
  EXPECT_THAT(checked.out,
              AllOf(HasSubstr("no-such-pass"), HasSubstr("1 pass, 0 new, 0 known, 1 not")));
}

TEST_F(LitTests, ABadPartCostsOnlyItself) {
  write("test.mlir", "junk\n" + kSplit + unaryFunction("floor") + kSplit +
                         "func.func @sink(%x: f32) {\n\"some.use\"(%x) : (f32) -> ()\nreturn\n}\n" +
                         kSplit + "module {}\nmodule {\n" + unaryFunction("abs") + "}\n");
  Finished checked = run("mlir-plumb check test.mlir");
  EXPECT_EQ(checked.status, 2);
  EXPECT_THAT(checked.out, AllOf(HasSubstr("@floor: pass"), HasSubstr("@sink: unsupported")));
  EXPECT_THAT(checked.err, AllOf(HasSubstr("test.mlir:1:"), HasSubstr("in a nested module")));
}

TEST_F(LitTests, APartThatExpectsAnErrorMayBeRefused) {
  std::string expects = "// expected-error @+1 {{no}}\n";
  write("test.mlir", unaryFunction("floor") + kSplit + expects + "junk\n" + kSplit + expects +
                         unaryFunction("abs"));
  Finished checked =
      run("mlir-plumb check test.mlir --pipeline='plant{fault=refuse op=tosa.abs}'" + kWithFaults);
  EXPECT_EQ(checked.status, 0) << checked.out << checked.err;
  EXPECT_THAT(checked.out, HasSubstr("1 pass, 0 new, 0 known, 0 not judged, 2 refused as"));
}

TEST_F(LitTests, FuzzingFromATestVariesItsTypesAndNeighbours) {
  // The fault is in an op that the test lacks, and only a variant's neighbour can be.
  write("test.mlir", kRunsCse + R"(func.func @f() {
    %x = "some.source"() : () -> tensor<2xf32>
    %r = tosa.abs %x : (tensor<2xf32>) -> tensor<2xf32>
    "some.use"(%r) : (tensor<2xf32>) -> ()
    return
  })");
  Finished fuzzed =
      run(kFaultyCse + "mlir-plumb fuzz --from=test.mlir --runs=150 --seed=1 --jobs=1 --json" +
          kWithFaults);
  EXPECT_EQ(fuzzed.status, 1);
  EXPECT_THAT(fuzzed.err, HasSubstr("new: wrong code in cse: tosa.floor"));
  EXPECT_THAT(fuzzed.out, AllOf(HasSubstr("\"f16\""), HasSubstr("\"dynamic\"")));
}

TEST_F(LitTests, FuzzingFromNothingThatCanBeJudgedIsRefused) {
  write("test.mlir", "func.func @f(%x: !some.type) -> !some.type {\nreturn %x : !some.type\n}");
  Finished fuzzed = run("mlir-plumb fuzz --from=test.mlir");
  EXPECT_EQ(fuzzed.status, 2);
  EXPECT_THAT(fuzzed.err, AllOf(HasSubstr("left out: test.mlir: @f"), HasSubstr("no function")));
}

TEST_F(LitTests, OptGivesTheToolsStreamsAndStatus) {
  write("good.mlir", unaryFunction("floor"));
  write("bad.mlir", "junk");
  for (const char *arguments :
       {" good.mlir -cse", " -cse <good.mlir", " bad.mlir -cse", " --version"}) {
    Finished direct = run(stock + arguments);
    Finished through = run("mlir-plumb opt --mlir-opt=" + stock + " --out=log" + arguments);
    EXPECT_EQ(std::tie(through.status, through.out, through.err),
              std::tie(direct.status, direct.out, direct.err));
  }
  EXPECT_EQ(run("mlir-plumb report log --out=report --json").json().getInteger("judged"), 2);
  writeScript("dies", "kill -SEGV $$");
  EXPECT_EQ(
      run("ulimit -c 0; mlir-plumb opt --mlir-opt=./dies --out=log good.mlir; exit $?").status,
      139);
}

TEST_F(LitTests, OptLogsACallInWhichTheToolCrashesOrFails) {
  write("test.mlir", unaryFunction("floor"));
  std::string opt = "ulimit -c 0; export LLVM_DISABLE_SYMBOLIZATION=1; mlir-plumb opt "
                    "--mlir-opt=./patched-opt ";
  std::string call = " test.mlir --pass-pipeline='builtin.module(cse)'";
  run(planting("cse fault=crash op=tosa.floor") + opt + "--out=crashed" + call);
  EXPECT_EQ(run("mlir-plumb report crashed --out=report").status, 1);
  run(planting("cse fault=refuse op=tosa.floor") + opt + "--out=refused" + call);
  EXPECT_THAT(run("mlir-plumb report refused --out=other --json").out,
              HasSubstr("own call failed"));
}

TEST_F(LitTests, ATreeWithAFailingTestFails) {
  write("tests/floor.mlir", kRunsCse + unaryFunction("floor") + "// CHECK: absent\n");
  Finished failed = run("PLUMB=" PLUMB_BINARY_DIR "/bin/mlir-plumb " PLUMB_SOURCE_DIR
                        "/ci/lit-tree.sh ./patched-opt tests out");
  EXPECT_EQ(failed.status, 1);
  EXPECT_THAT(failed.err, HasSubstr("lit did not pass"));
}

TEST_F(LitTests, ATreeThatPassesUnderLitShowsAFaultInItsReport) {
  write("tests/floor.mlir", kRunsCse + unaryFunction("floor"));
  write("tests/abs.mlir", kRunsCse + unaryFunction("abs"));
  std::string tree = "PLUMB=" PLUMB_BINARY_DIR "/bin/mlir-plumb " PLUMB_SOURCE_DIR
                     "/ci/lit-tree.sh ./patched-opt tests ";
  EXPECT_EQ(run(tree + "right").status, 0);
  Finished wrong = run(kFaultyCse + tree + "wrong");
  EXPECT_EQ(wrong.status, 1) << wrong.err;
  EXPECT_THAT(wrong.out, HasSubstr("Passed: 2"));
  EXPECT_THAT(run("cat wrong/findings/*/report.md").out,
              AllOf(HasSubstr("tests/floor.mlir"), HasSubstr("// RUN: patched-opt %s"),
                    Not(HasSubstr("fuzzer"))));
}

} // namespace
} // namespace plumb
