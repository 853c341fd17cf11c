// The shipped corpus against the linked MLIR and the stock tools.
#include "harness/CaseFiles.h"
#include "reports/Explanation.h"
#include "reports/LitTest.h"
#include "reports/Ranking.h"
#include "tests/support/Cases.h"
#include "tests/support/Shell.h"
#include "triage/Triage.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

namespace plumb {
namespace {

class Corpus : public ShellTest {
protected:
  /// Runs the test's RUN lines as lit would. `tool` replaces `mlir-opt`.
  Finished runLitTest(const std::string &test, const std::string &tool = "mlir-opt") {
    write("repro.mlir", test);
    std::string command = "true";
    for (StringRef line : llvm::split(StringRef(test).split("\n// END.").first, '\n'))
      command += (" && " + tool + line.split("RUN: mlir-opt").second).str();
    for (const auto &[name, value] : {std::pair<std::string, std::string>{"%s", "repro.mlir"},
                                      {"%mlir_c_runner_utils", PLUMB_RUNNER_UTILS}})
      for (size_t at = command.find(name); at != std::string::npos; at = command.find(name))
        command.replace(at, name.size(), value);
    // Fresh memory is filled, so that what reads it is never right by chance.
    return run("ulimit -c 0 -v 4000000 -t 10; export LLVM_DISABLE_SYMBOLIZATION=1 "
               "GLIBC_TUNABLES=glibc.malloc.tcache_count=0:glibc.malloc.perturb=165; " +
               command);
  }
};

class KnownFile : public Corpus, public testing::WithParamInterface<std::string> {};

const auto kWrongValue = testing::ContainsRegex("[0-9]: acceptable: ");

/// What the stock tools say of a failure of this kind.
testing::Matcher<std::string> statedReason(const Judgement &judgement) {
  const Failure &failure = judgement.failures.front();
  if (judgement.testCase->target == Target::Vulkan && judgement.reachedBackend())
    return HasSubstr("CHECK-NOT: excluded string found");
  if (failure.isWrongValue())
    return testing::AnyOf(kWrongValue, HasSubstr("CHECK-NOT: excluded string found"));
  if (failure.verdict == Verdict::MemoryError || failure.cause.starts_with("a failed assertion"))
    // Run-time verification aborts before its message is flushed.
    return testing::AnyOf(testing::AllOf(HasSubstr("arguments: mlir-runner"), HasSubstr("abort")),
                          kWrongValue);
  if (failure.cause.starts_with("exit status"))
    return HasSubstr("error: ");
  if (failure.verdict == Verdict::Crash && failure.run)
    return testing::AnyOf(HasSubstr("arguments: mlir-runner"), kWrongValue);
  if (failure.verdict == Verdict::Crash)
    return HasSubstr("PLEASE submit a bug report");
  if (failure.verdict == Verdict::ResidualOp)
    return testing::AnyOf(HasSubstr("failed to legalize"), HasSubstr("can only contain spirv.*"));
  StringRef diagnostic = failure.cause;
  diagnostic.consume_front("the output does not parse: ");
  // A number may come from invalid memory.
  return HasSubstr(diagnostic.take_until(llvm::isDigit).str());
}

/// The stock tools run out of time with these: a constant of millions of bits takes hours to print.
bool isEndless(const Finding &finding) {
  return finding.verdict() == Verdict::Hang ||
         StringRef(finding.signature).contains("another bit width");
}

TEST_P(KnownFile, IsMatchedByItsOwnRowsAndFailsInTheStockToolsForTheStatedReason) {
  ASSERT_EQ(run("mkdir known && cp '" + GetParam() + "' known").status, 0);
  KnownList alone = llvm::cantFail(KnownList::load(testJudge(), {(folder + "/known").str()}));
  const KnownEntry &entry = alone.entries.front();
  EXPECT_NE(entry.note().cause, "");
  EXPECT_TRUE(llvm::is_contained(kInputKinds, entry.note().listed("input")));
  EXPECT_THAT(entry.note().listed("releases"), testing::EndsWith("22"));
  ASSERT_TRUE(entry.rows) << "a shipped entry states its rows";

  Judges judges({testJudge().setup});
  for (const Case &testCase : entry.cases) {
    EXPECT_NE(testCase.note.step, "");
    // Where a hang is stopped is chance. One that misses its row gets the full limit, and may end.
    Sorted sorted;
    for (int tries = testCase.note.verdict == "hang" ? 4 : 1;
         tries > 0 && llvm::all_of(sorted.bugs, std::mem_fn(&Bug::isNew)); --tries) {
      Triage triage(judges, alone, Triage::Mode::Streaming);
      sorted = triage.sort(triage.judge({withRuns(testCase)}, {.roundTrip = true}).front());
    }
    // A campaign runs the code, and a race shows only in the IR.
    if (Triage triage(judges, alone, Triage::Mode::Thorough); sorted.bugs.empty())
      sorted = triage.sort(triage.judge(withRuns(testCase)));
    // A case that gets through its step by luck may then meet the bug of another entry.
    if (testCase.note.isChance && llvm::none_of(sorted.bugs, [&](const std::shared_ptr<Bug> &bug) {
          return !bug->isNew() || bug->finding.blame.id.step == testCase.note.step;
        }))
      continue;
    ASSERT_FALSE(sorted.bugs.empty()) << "this case no longer fails";
    EXPECT_FALSE(llvm::all_of(sorted.bugs, std::mem_fn(&Bug::isNew)))
        << "no row fits " << sorted.bugs.front()->finding.signature;

    // The stock tools have other memory.
    if (testCase.note.isChance)
      continue;
    Finding finding = describe(testJudge(), withRuns(testCase), {1}).value();
    if (&testCase == &entry.cases.front()) {
      // What runs out of memory may run out of this short time first.
      EXPECT_TRUE(isEndless(finding) || nameOf(finding.verdict()) == testCase.note.verdict);
      EXPECT_EQ(expectedAndActual(finding).first, testCase.note.listed("expected"));
    } else if (isEndless(finding)) {
      continue;
    }
    LitTest litTest = writeLitTest(testJudge(), finding);
    Finished stock = runLitTest(litTest.text);
    EXPECT_NE(stock.status, 0) << finding.signature;
    if (isEndless(finding))
      continue;
    // The check of a step's output fails without a word.
    if (litTest.quotesOutput && stock.err.empty())
      continue;
    EXPECT_THAT(stock.err, statedReason(finding.judgement())) << finding.signature;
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
  std::string test = writeLitTest(testJudge(), describe(testJudge(), testCase).value()).text;
  // A compiler whose lowering starts from -inf.
  write("fixed-opt", "mlir-opt \"$1\" --pass-pipeline='builtin.module(func.func(tosa-to-linalg))' "
                     "| sed 's/-3.40282347E+38/0xFF800000/' | mlir-opt \"$2\"\n");
  EXPECT_NE(runLitTest(test).status, 0);
  Finished fixed = runLitTest(test, "bash fixed-opt");
  EXPECT_EQ(fixed.status, 0) << fixed.err;
}

TEST_F(Corpus, ALitTestOfPoisonFailsOnTheStepsOutputAndPassesOnceThatIsRight) {
  Case testCase = llvm::cantFail(loadCases(testJudge(), PLUMB_SOURCE_DIR
                                           "/corpus/known/trunci-fold-keeps-flag.mlir"))
                      .front();
  LitTest test = writeLitTest(testJudge(), describe(testJudge(), testCase).value());
  EXPECT_TRUE(test.quotesOutput);
  write("fixed-opt", "sed -E 's/ overflow<[a-z, ]*>//' \"$1\" | mlir-opt \"${@:2}\"\n");
  EXPECT_NE(runLitTest(test.text).status, 0);
  Finished fixed = runLitTest(test.text, "bash fixed-opt");
  EXPECT_EQ(fixed.status, 0) << fixed.err;
}

TEST_F(Corpus, ASpirvLitTestPassesOnceTheKernelIsAnother) {
  Case testCase = llvm::cantFail(loadCases(testJudge(), PLUMB_SOURCE_DIR
                                           "/corpus/known/spirv-reduction-loses-nan.mlir"))
                      .front();
  std::string test = writeLitTest(testJudge(), describe(testJudge(), testCase).value()).text;
  write("fixed-opt", "mlir-opt \"$@\" | sed '/spirv.GL.FM/a %nan = spirv.IsNan'\n");
  EXPECT_NE(runLitTest(test).status, 0);
  EXPECT_EQ(runLitTest(test, "bash fixed-opt").status, 0);
}

TEST_F(Corpus, BugsOfOlderReleasesStayFixed) {
  Finished checked = run("mlir-plumb check --no-known \"$CORPUS/fixed\"");
  EXPECT_EQ(checked.status, 0) << checked.out << checked.err;
}

TEST_F(Corpus, RegressionsRaiseNoAlarm) {
  // Some are there to show that their sets must be wide, which is `inconclusive`.
  Finished checked = run("mlir-plumb check --no-known --allow-unjudged \"$CORPUS/regressions\"");
  EXPECT_EQ(checked.status, 0) << checked.out << checked.err;
  EXPECT_THAT(checked.out, testing::AllOf(HasSubstr(": pass"), Not(HasSubstr("unsupported")),
                                          Not(HasSubstr("undefined")), Not(HasSubstr("declined"))));
}

} // namespace
} // namespace plumb
