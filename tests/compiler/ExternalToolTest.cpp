// `--mlir-opt`, with the stock tool and scripts around it.
#include "compiler/external/Batch.h"
#include "generators/Generator.h"
#include "program/Releases.h"
#include "tests/support/Cases.h"
#include "tests/support/Shell.h"
#include "triage/KnownList.h"
#include "triage/Reducer.h"

namespace plumb {
namespace {

const std::string kMaximum = R"(
module attributes {plumb.inputs = [[0x7FC00000 : f32, 1.0 : f32]]} {
  func.func @f(%x: f32, %y: f32) -> f32 {
    %r = arith.maximumf %x, %y : f32
    return %r : f32
  }
})";

class ExternalTool : public ShellTest {
protected:
  /// The script answers `--version` as the stock tool does, unless `version` is given.
  std::string script(const std::string &name, const std::string &body,
                     const std::string &version = "") {
    write(name, "#!/bin/bash\n[[ $1 == --version ]] && exec " +
                    (version.empty() ? stock + " --version" : "echo LLVM version " + version) +
                    "\n" + body + "\n");
    run("chmod +x '" + name + "'");
    return (folder + "/" + name).str();
  }

  std::string stock = StringRef(run("command -v mlir-opt").out).trim().str();
};

TEST_F(ExternalTool, GivesTheVerdictsOfTheLinkedMlir) {
  Judge judge({llvm::cantFail(findTool(stock, {}))});
  std::vector<Case> cases;
  for (const char *known : {"tosa-min-max-finite-seed", "tosa-binary-fold-dynamic-result",
                            "tosa-transpose-fold-changes-type", "split-reduction-dynamic-parallel",
                            "empty-dimension-tiling-crash", "masked-vectorize-division-traps",
                            "spirv-reduction-loses-nan"})
    cases.push_back(llvm::cantFail(loadCases(judge, PLUMB_SOURCE_DIR "/corpus/known/" +
                                                        std::string(known) + ".mlir"))
                        .front());
  // An unranked type has MLIR read wild memory, with any outcome.
  for (uint64_t index = 0; index < 60; ++index)
    cases.push_back(generateCase(1, index, {.restrictions = {.staticShapes = true}}).value());
  judge.expect(cases, {/*roundTrip=*/true});
  std::set<Verdict> seen;
  for (const Case &testCase : cases) {
    Judgement linked = testJudge().judge(testCase, {/*roundTrip=*/true});
    Judgement external = judge.judge(testCase, {/*roundTrip=*/true});
    EXPECT_EQ(external.verdict, linked.verdict) << external.reason << judge.format(testCase);
    EXPECT_EQ(failedStep(external), failedStep(linked));
    seen.insert(external.verdict);
  }
  EXPECT_GE(seen.size(), 4);
}

TEST_F(ExternalTool, ADeathCostsTheOtherJobsOfABatchNothing) {
  Case crashing = llvm::cantFail(loadCases(testJudge(), PLUMB_SOURCE_DIR
                                           "/corpus/known/tosa-concat-unranked.mlir"))
                      .front();
  ToolJob fine{"module attributes {a.b = \"// -----\"} {}", {"cse"}};
  std::vector<ToolReply> replies = runBatch(
      llvm::cantFail(findTool(stock, {})),
      {fine, {crashing.original, {"cse", "func.func(tosa-to-tensor)"}}, {"junk", {}}, fine}, 10);
  EXPECT_THAT(replies[0].output, HasSubstr("a.b"));
  EXPECT_EQ(replies[1].death, Verdict::Crash);
  EXPECT_EQ(replies[1].censuses.size(), 2);
  EXPECT_THAT(replies[1].frames, testing::Contains(HasSubstr("mlir::")));
  EXPECT_THAT(replies[2].error, HasSubstr("junk"));
  EXPECT_EQ(replies[3].output, replies[0].output);
}

TEST_F(ExternalTool, OneThatSpinsIsAHang) {
  Tool tool = llvm::cantFail(findTool(stock, {}));
  tool.path = script("spins", "echo error: plumb_next_job >&2; while :; do :; done");
  EXPECT_EQ(runBatch(tool, ToolJob{"module {}", {}}, 0.1).front().death, Verdict::Hang);
}

TEST_F(ExternalTool, AMissingOrBrokenOneIsNamed) {
  write("text", "no program");
  for (const auto &[tool, message] :
       {std::pair<std::string, std::string>{"no-such-opt", "no such program"},
        {"./text", "not an executable file"},
        {"false", "--version fails"},
        {"bash", "names no LLVM version"},
        {script("old", "", "15.0.7"), "it is MLIR 15.0.7"},
        {script("mute", "exit 0"), "it prints nothing"},
        {script("dies", "kill -SEGV $$"), "SIGSEGV"}}) {
    Finished refused = run("mlir-plumb fuzz --mlir-opt=" + tool);
    EXPECT_EQ(refused.status, 2);
    EXPECT_THAT(refused.err, testing::AllOf(HasSubstr("--mlir-opt=" + tool), HasSubstr(message)));
  }
  EXPECT_THAT(run("mlir-plumb fuzz --mlir-opt=mlir-opt --pipeline=no-such-pass").err,
              HasSubstr("bad pipeline step 'no-such-pass'"));
}

TEST_F(ExternalTool, ItsNameGoesThroughNoShell) {
  script("opt; touch made", "exec mlir-opt \"$@\"");
  write("case.mlir", kMaximum);
  EXPECT_EQ(
      run("mlir-plumb check case.mlir '--mlir-opt=./opt; touch made' && ! test -e made").status, 0);
}

TEST_F(ExternalTool, SeveralShowWhereABugBegan) {
  std::string load =
      "mlir-opt --load-pass-plugin=" PLUMB_BINARY_DIR "/bin/example-plugin.so \"$@\"";
  script("base", "sed s/example-simplify/cse/ | " + load, "22.1.0");
  script("patched", load, "23.0.0git");
  write("case.mlir", kMaximum);
  Finished checked =
      run("mlir-plumb check case.mlir --pipeline=example-simplify --mlir-opt=./patched "
          "--mlir-opt=./base --out=out");
  EXPECT_EQ(checked.status, 1) << checked.err;
  std::string releases = "fails on 23.0.0git (./patched); passes on 22.1.0 (./base); it began "
                         "after 22.1.0";
  EXPECT_THAT(checked.out,
              testing::AllOf(HasSubstr("wrong code in example-simplify"), HasSubstr(releases)));
  EXPECT_THAT(run("cat out/findings/*/report.md").out, HasSubstr(releases));
}

TEST_F(ExternalTool, ACampaignReducesWhatOnlyTheToolGetsWrong) {
  Finished fuzzed = run(
      "mlir-plumb fuzz --mlir-opt=mlir-opt --load-pass-plugin=" PLUMB_BINARY_DIR
      "/bin/example-plugin.so --pipeline='func.func(tosa-to-linalg),example-simplify' "
      "--family=tosa --ops=tosa.maximum --types=f32 --static-shapes --runs=8 --seed=1 --jobs=1");
  EXPECT_EQ(fuzzed.status, 1) << fuzzed.err;
  EXPECT_THAT(fuzzed.err, HasSubstr("new: wrong code in example-simplify: arith.maximumf"));
}

TEST_F(ExternalTool, WhatOnlyAnOlderVerifierAcceptsIsNoFinding) {
  Tool tool = llvm::cantFail(findTool(stock, {}));
  tool.release = kCaseRelease - 1;
  tool.path = script("dies", "printf 'error: plumb_next_job\\nOperations encountered:\\n' >&2; "
                             "kill -SEGV $$");
  Judge judge({tool});
  Case testCase = parseCase(kMaximum, "cse");
  testCase.original.clear();
  EXPECT_EQ(judge.judge(testCase).verdict, Verdict::Crash);
  testCase.function.body.nodes.front().name = "arith.maxsi";
  EXPECT_THAT(judge.judge(testCase).reason, HasSubstr("does not verify"));
}

TEST_F(ExternalTool, ItReadsItsOwnDialectsForUs) {
  script("foo-opt",
         "exec mlir-opt --load-dialect-plugin=" PLUMB_BINARY_DIR "/bin/example-plugin.so \"$@\"");
  write("own.mlir",
        "func.func @f(%x: f32) -> f32 {\n%y = example.copy %x : f32\nreturn %y : f32\n}");
  std::string check = "mlir-plumb check own.mlir --mlir-opt=./foo-opt ";
  EXPECT_THAT(run(check).out, HasSubstr("unsupported: the oracle has no rule for example.copy"));
  EXPECT_THAT(run(check + "--pipeline=convert-to-llvm").out, HasSubstr("residual-op"));
}

} // namespace
} // namespace plumb
