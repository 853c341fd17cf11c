// The shipped corpus against the linked MLIR and the stock tools.
#include "harness/CaseFiles.h"
#include "reports/LitTest.h"
#include "tests/support/Cases.h"
#include "tests/support/Shell.h"
#include "triage/Finding.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

namespace plumb {
namespace {

class Corpus : public ShellTest {
protected:
  /// Runs the test's RUN line as lit would. `tool` replaces `mlir-opt`.
  Finished runLitTest(const std::string &test, const std::string &tool = "mlir-opt") {
    write("repro.mlir", test);
    std::string command = StringRef(test).split('\n').first.split("RUN: mlir-opt").second.str();
    for (const auto &[name, value] : {std::pair<std::string, std::string>{"%s", "repro.mlir"},
                                      {"%mlir_c_runner_utils", PLUMB_RUNNER_UTILS}})
      for (size_t at = command.find(name); at != std::string::npos; at = command.find(name))
        command.replace(at, name.size(), value);
    return run("ulimit -c 0; export LLVM_DISABLE_SYMBOLIZATION=1; timeout --verbose 3 " + tool +
               command);
  }
};

constexpr int kMostTries = 20;

class KnownFile : public Corpus, public testing::WithParamInterface<std::string> {};

/// A wild size is refused, or else fills memory until the time is up.
testing::Matcher<std::string> diesOrIsStopped() {
  return testing::AnyOf(HasSubstr("PLEASE submit a bug report"), HasSubstr("sending signal"));
}

/// What the stock tools say of a failure of this kind.
testing::Matcher<std::string> statedReason(const Judgement &judgement) {
  const Failure &failure = judgement.failures.front();
  if (judgement.subject->target == Target::Vulkan && judgement.reachedBackend())
    return HasSubstr("CHECK-NOT: excluded string found");
  if (failure.isWrongValue())
    return HasSubstr("1: acceptable: ");
  if (failure.verdict == Verdict::MemoryError || failure.cause.starts_with("a failed assertion"))
    // Run-time verification aborts before its message is flushed.
    return testing::AllOf(HasSubstr("arguments: mlir-runner"), HasSubstr("abort"));
  if (failure.cause == "out of memory" || failure.cause.starts_with("SmallVector unable to grow"))
    return diesOrIsStopped();
  if (failure.verdict == Verdict::Crash)
    return HasSubstr("PLEASE submit a bug report");
  if (failure.verdict == Verdict::ResidualOp)
    return testing::AnyOf(HasSubstr("failed to legalize"), HasSubstr("can only contain spirv.*"));
  StringRef diagnostic = failure.cause;
  diagnostic.consume_front("the output does not parse: ");
  // A number may come from wild memory.
  return HasSubstr(diagnostic.take_until(llvm::isDigit).str());
}

TEST_P(KnownFile, FailsInTheStockToolsForTheStatedReason) {
  std::vector<Case> cases = llvm::cantFail(loadCases(testJudge(), GetParam()));
  EXPECT_NE(cases.front().note.cause, "");
  for (const Case &testCase : cases) {
    std::optional<Finding> finding = describe(testJudge(), withRuns(testCase), {1});
    ASSERT_TRUE(finding) << "this case no longer fails as it records";
    EXPECT_NE(testCase.note.step, "");
    std::string test = writeLitTest(testJudge(), *finding);
    Finished stock = runLitTest(test);
    // Uninitialised memory holds addresses, which differ in each process and may be right by
    // chance.
    for (int tries = 1; stock.status == 0 && tries < kMostTries; ++tries)
      stock = runLitTest(test);
    EXPECT_NE(stock.status, 0) << finding->signature;
    // The stock tools never finish printing a constant of millions of bits.
    if (finding->verdict() == Verdict::Hang ||
        StringRef(finding->signature).contains("another bit width"))
      EXPECT_EQ(run("timeout 1 mlir-opt --run-reproducer <<'END'\n" + testJudge().format(testCase) +
                    "END")
                    .status,
                124);
    else
      EXPECT_THAT(stock.err, statedReason(finding->judgement())) << finding->signature;
  }
}

INSTANTIATE_TEST_SUITE_P(Shipped, KnownFile,
                         testing::ValuesIn(llvm::cantFail(listCaseFiles(PLUMB_SOURCE_DIR
                                                                        "/corpus/known"))),
                         [](const auto &info) {
                           std::string name = llvm::sys::path::stem(info.param).str();
                           llvm::replace(name, '-', '_');
                           return name;
                         });

TEST_F(Corpus, ALitTestPassesOnceTheBugIsFixed) {
  Case testCase = llvm::cantFail(loadCases(testJudge(), PLUMB_SOURCE_DIR
                                           "/corpus/known/tosa-min-max-finite-seed.mlir"))
                      .front();
  std::string test = writeLitTest(testJudge(), describe(testJudge(), testCase).value());
  // A compiler whose lowering starts from -inf.
  write("fixed-opt", "mlir-opt \"$1\" --pass-pipeline='builtin.module(func.func(tosa-to-linalg))' "
                     "| sed 's/-3.40282347E+38/0xFF800000/' | mlir-opt \"$2\"\n");
  EXPECT_NE(runLitTest(test).status, 0);
  Finished fixed = runLitTest(test, "bash fixed-opt");
  EXPECT_EQ(fixed.status, 0) << fixed.err;
}

TEST_F(Corpus, ASpirvLitTestPassesOnceTheKernelIsAnother) {
  Case testCase = llvm::cantFail(loadCases(testJudge(), PLUMB_SOURCE_DIR
                                           "/corpus/known/spirv-reduction-loses-nan.mlir"))
                      .front();
  std::string test = writeLitTest(testJudge(), describe(testJudge(), testCase).value());
  write("fixed-opt", "mlir-opt \"$@\" | sed '/spirv.GL.FM/a %nan = spirv.IsNan'\n");
  EXPECT_NE(runLitTest(test).status, 0);
  EXPECT_EQ(runLitTest(test, "bash fixed-opt").status, 0);
}

TEST_F(Corpus, TheCatalogueHasEveryKnownBug) {
  // The releases need the older tools, and a wild read's verdict is chance.
  std::string lines = " | grep -Ev '^- (Affects|`)'";
  EXPECT_EQ(run("mlir-plumb-catalogue \"$CORPUS/known\"" + lines).out,
            run("cat \"$CORPUS/../docs/findings.md\"" + lines).out)
      << "run ci/release-matrix.sh";
}

TEST_F(Corpus, BugsOfOlderReleasesStayFixed) {
  Finished checked = run("mlir-plumb check --no-known \"$CORPUS/fixed\"");
  EXPECT_EQ(checked.status, 0) << checked.out << checked.err;
}

TEST_F(Corpus, RegressionsRaiseNoAlarm) {
  Finished checked = run("mlir-plumb check --no-known \"$CORPUS/regressions\"");
  EXPECT_EQ(checked.status, 0) << checked.out << checked.err;
  EXPECT_THAT(checked.out, testing::AllOf(HasSubstr(": pass"), Not(HasSubstr("unsupported")),
                                          Not(HasSubstr("undefined")), Not(HasSubstr("declined"))));
}

} // namespace
} // namespace plumb
