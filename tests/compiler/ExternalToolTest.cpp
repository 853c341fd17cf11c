// `--mlir-opt`, with the stock tool and scripts around it.
#include "compiler/external/Batch.h"
#include "generators/Generator.h"
#include "program/Releases.h"
#include "tests/support/Cases.h"
#include "tests/support/Shell.h"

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
    writeScript(name,
                "[[ $1 == --version ]] && exec " +
                    (version.empty() ? stock + " --version" : "echo LLVM version " + version) +
                    "\n" + body);
    return (folder + "/" + name).str();
  }

  Tool withFaults() const {
    return llvm::cantFail(findTool(stock, {"--load-pass-plugin=" PLUMB_PLANTED_FAULTS}));
  }

  std::string stock = StringRef(run("command -v mlir-opt").out).trim().str();
};

TEST_F(ExternalTool, GivesTheVerdictsOfTheLinkedMlir) {
  std::vector<Case> cases;
  for (std::string fault :
       {"swap to=tosa.ceil", "crash", "assert to=unreachable", "retype", "refuse"})
    cases.push_back(
        parseCase(unaryFunction("floor"), "cse,plant{op=tosa.floor fault=" + fault + "}"));
  cases.push_back(parseCase(unaryFunction("floor"), "cse"));
  cases.back().forbidden = {"tosa.*"};
  cases.push_back(parseCase(kMaximum, "plant{fault=swap op=arith.maximumf to=arith.maxnumf}"));
  cases.back().target = Target::Vulkan;
  // An unranked type has MLIR read invalid memory, with any outcome.
  for (uint64_t index = 0; index < 60; ++index)
    cases.push_back(generateCase(1, index, {.restrictions = {.staticShapes = true}}).value());
  Judge judge({withFaults()});
  std::set<Verdict> seen;
  for (const Judgement &external : judge.judgeAll(cases, {.roundTrip = true})) {
    Judgement linked = testJudge().judge(*external.testCase, {.roundTrip = true});
    EXPECT_EQ(external.verdict, linked.verdict)
        << external.reason << judge.format(*external.testCase);
    if (linked.failsInCompiler())
      EXPECT_TRUE(external.steps == linked.steps) << judge.format(*external.testCase);
    seen.insert(external.verdict);
  }
  EXPECT_THAT(seen,
              testing::IsSupersetOf({Verdict::Pass, Verdict::Declined, Verdict::WrongResult,
                                     Verdict::ResidualOp, Verdict::InvalidIR, Verdict::Crash}));
}

TEST_F(ExternalTool, ADeathCostsTheOtherJobsOfABatchNothing) {
  ToolJob fine{"module attributes {a.b = \"// -----\"} {}", "cse"};
  ToolJob crashing{unaryFunction("abs"), "plant{fault=crash op=tosa.abs}"};
  std::vector<ToolReply> replies = runBatch(withFaults(), {fine, crashing, {"junk"}, fine}, {});
  EXPECT_THAT(replies[0].output, HasSubstr("a.b"));
  EXPECT_EQ(replies[1].death.value().verdict, Verdict::Crash);
  EXPECT_EQ(replies[1].opStats.size(), 1);
  EXPECT_THAT(replies[1].death.value().symbols, testing::Contains(HasSubstr("mlir::")));
  EXPECT_THAT(replies[2].error, HasSubstr("junk"));
  EXPECT_EQ(replies[3].output, replies[0].output);
}

TEST_F(ExternalTool, OneThatSpinsIsAHang) {
  Tool tool = llvm::cantFail(findTool(stock, {}));
  tool.path = script("spins", "echo error: plumb_next_job >&2; while :; do :; done");
  EXPECT_EQ(runBatch(tool, ToolJob{"module {}"}, {0.1}).front().death.value().verdict,
            Verdict::Hang);
}

TEST_F(ExternalTool, OneThatBlocksIsAHang) {
  ToolJob job{unaryFunction("abs"), "plant{fault=block op=tosa.abs}"};
  EXPECT_EQ(runBatch(withFaults(), job, {0.1}).front().death.value().verdict, Verdict::Hang);
}

TEST_F(ExternalTool, ABannerIsNotTakenForIR) {
  script("banner-opt", "echo 'Acme compiler, all rights reserved'; mlir-opt \"$@\"; echo Goodbye");
  write("case.mlir", unaryFunction("floor"));
  std::string check = "mlir-plumb check case.mlir --json --mlir-opt=./banner-opt" + kWithFaults;
  EXPECT_EQ(run(check).json().getString("verdict"), "pass");
  EXPECT_EQ(run(check + "--pipeline='" + kCeilForFloor + "'").json().getString("verdict"),
            "wrong-result");
}

TEST_F(ExternalTool, OneWithoutReproducersOrFinishingStepsIsJudgedToo) {
  script("no-reproducer-opt", R"([[ $* == *--run-reproducer* ]] && exit 1; exec mlir-opt "$@")");
  script("front-end-opt", R"(sed s/one-shot-bufferize/no-such-pass/ | mlir-opt "$@")");
  write("case.mlir", unaryFunction("floor"));
  for (const char *tool : {"no-reproducer-opt", "front-end-opt"}) {
    std::string check = "mlir-plumb check case.mlir --json" + kWithFaults + "--mlir-opt=./" + tool;
    llvm::json::Object right = run(check).json();
    EXPECT_EQ(right.getString("verdict"), "pass");
    EXPECT_EQ(right.getString("reason"), "");
    check.append(" --pipeline='").append(kCeilForFloor).append("'");
    EXPECT_EQ(run(check).json().getString("verdict"), "wrong-result");
  }
}

TEST_F(ExternalTool, OutputThatCannotBeReadIsNotPassedOverInSilence) {
  // The tool reads its own spelling of an attribute, and the linked MLIR does not.
  script("newer-opt", R"(sed s/arith.newmath/arith.fastmath/ | mlir-opt "$@" |
                         sed '/"arith\./s/arith.fastmath/arith.newmath/')");
  write("case.mlir", kMaximum);
  Finished checked =
      run("mlir-plumb check case.mlir --mlir-opt=./newer-opt --pipeline=arith-expand");
  EXPECT_THAT(checked.out, AllOf(HasSubstr("judged by running alone"), HasSubstr("newmath")));
}

TEST_F(ExternalTool, ASecondOneIsRefused) {
  write("case.mlir", kMaximum);
  Finished refused = run("mlir-plumb check case.mlir --mlir-opt=mlir-opt --mlir-opt=mlir-opt");
  EXPECT_EQ(refused.status, 2);
  EXPECT_THAT(refused.err, HasSubstr("give the older one as --base"));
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

TEST_F(ExternalTool, AFindingSaysWhatTheBaseDoes) {
  std::string load =
      "mlir-opt --load-pass-plugin=" PLUMB_BINARY_DIR "/bin/example-plugin.so \"$@\"";
  script("base", "sed s/example-simplify/cse/ | " + load, "22.1.0");
  script("patched", load, "23.0.0git");
  write("case.mlir", kMaximum);
  Finished checked =
      run("mlir-plumb check case.mlir --pipeline=example-simplify --mlir-opt=./patched "
          "--base=./base --out=out");
  EXPECT_EQ(checked.status, 1) << checked.err;
  std::string releases =
      "passes on the base, 22.1.0 (./base); fails on the subject, 23.0.0git (./patched)";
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
