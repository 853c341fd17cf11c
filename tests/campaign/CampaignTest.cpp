#include "tests/support/Shell.h"

namespace plumb {
namespace {

/// Programs in which the finite seed of `tosa.reduce_max` soon shows.
const std::string kFuzzMaxima = "mlir-plumb fuzz --no-known --family=tosa --ops=tosa.reduce_max "
                                "--static-shapes --pipeline=cse ";
/// Fails unless every saved finding has all its files.
const std::string kCheckWhole = "for f in out/findings/*; do for n in case.mlir repro.mlir "
                                "report.md finding.json; do test -s $f/$n || exit 9; done; done";

class Campaign : public ShellTest {
protected:
  /// Starts a long campaign, and runs `then` with its process in `$pid` once it
  /// has saved a finding. A job in a script ignores SIGINT until it says otherwise.
  Finished whileRunning(const std::string &then) {
    return run(kFuzzMaxima +
               "--time=100 --jobs=2 --seed=1 --out=$PWD/out & pid=$!\nuntil ls "
               "out/findings/*/case.mlir >/dev/null 2>&1; do sleep 0.05; done\n" +
               then);
  }
};

TEST_F(Campaign, FindsAndReportsTheFiniteSeedOfReduceMax) {
  Finished fuzzed =
      run("mlir-plumb fuzz --no-known --ops='tosa.reduce_*' --static-shapes --runs=200 "
          "--seed=1 --jobs=1 --json --out=out");
  EXPECT_EQ(fuzzed.status, 1);
  EXPECT_THAT(fuzzed.err,
              testing::AllOf(HasSubstr("tosa.reduce_max"), HasSubstr("acceptable  -inf"),
                             HasSubstr("actual      -3.4028235e+38")));
  llvm::json::Object summary = fuzzed.json();
  EXPECT_EQ(llvm::json::Value(llvm::json::Object(summary)),
            llvm::cantFail(llvm::json::parse(read("out/summary.json"))));
  for (const char *field :
       {"programs", "executed", "runs", "ops_per_program", "tight_share", "nan_share"})
    EXPECT_GT(summary.getNumber(field), 0) << field;
  for (const llvm::json::Value &finding : *summary.getArray("findings")) {
    const llvm::json::Object &fields = *finding.getAsObject();
    EXPECT_EQ(run("mlir-plumb check --no-known --json " + fields.getString("case")->str())
                  .json()
                  .getString("signature"),
              fields.getString("signature"));
  }
  EXPECT_THAT(read("out/junit.xml"), HasSubstr("<failure type=\"wrong-result\""));
  EXPECT_THAT(read("out/index.html"),
              HasSubstr("<td class=wrong>-3.4028235e+38<small>should be -inf"));
}

TEST_F(Campaign, TheShippedListKnowsWhatItFinds) {
  Finished fuzzed = run("mlir-plumb fuzz --runs=400 --seed=1 --jobs=1");
  EXPECT_EQ(fuzzed.status, 0) << fuzzed.err;
  EXPECT_THAT(fuzzed.err, testing::AllOf(HasSubstr("known: "), Not(HasSubstr("fixed: "))));
}

TEST_F(Campaign, ASeedGivesTheSameProgramsAtAnyJobsOrShards) {
  // What MLIR does with an unranked type is chance, and this leaves those out.
  std::string fuzz = "mlir-plumb fuzz --seed=3 --static-shapes --json ";
  llvm::json::Object one = run(fuzz + "--runs=60 --jobs=1 --out=one").json();
  llvm::json::Object two = run(fuzz + "--runs=60 --jobs=2 --out=two").json();
  run(fuzz + "--runs=30 --shard=0/2 --out=a; " + fuzz + "--runs=30 --shard=1/2 --out=b");
  llvm::json::Object merged = run("mlir-plumb report a b --out=merged --json").json();
  for (const char *field : {"programs", "runs", "verdicts", "usage"}) {
    EXPECT_EQ(one[field], two[field]) << field;
    EXPECT_EQ(one[field], merged[field]) << field;
  }
  EXPECT_EQ(run("ls merged/findings").out, run("{ ls a/findings; ls b/findings; } | sort -u").out);
}

TEST_F(Campaign, GenWritesCasesThatMlirOptReplays) {
  EXPECT_EQ(run("mlir-plumb gen --runs=5 --family=softmax --static-shapes --out=cases").status, 0);
  Finished replayed =
      run("for f in cases/*.mlir; do mlir-opt --run-reproducer $f >/dev/null && echo ok; done");
  EXPECT_EQ(replayed.out, "ok\nok\nok\nok\nok\n") << replayed.err;
}

TEST_F(Campaign, AnInterruptEndsWithASummary) {
  Finished fuzzed = whileRunning("kill -INT $pid; wait $pid");
  EXPECT_EQ(fuzzed.status, 1);
  EXPECT_THAT(fuzzed.err, HasSubstr("known findings: "));
  EXPECT_NE(read("out/index.html"), "");
}

TEST_F(Campaign, AKillLosesNoFindingAndLeavesNoWorker) {
  Finished killed =
      whileRunning("kill -KILL $pid; wait $pid\nfor i in $(seq 200); do grep -qs "
                   "\"out=$PWD/ou[t]\" /proc/[0-9]*/cmdline || exit 0; sleep 0.05; done; exit 7");
  EXPECT_EQ(killed.status, 0);
  EXPECT_EQ(run(kCheckWhole).status, 0);
  std::string again =
      "mlir-plumb fuzz --family=tosa --ops=tosa.abs --static-shapes --runs=5 --out=out --json";
  llvm::json::Object second = run(again).json();
  EXPECT_FALSE(second.getArray("findings")->empty());
  EXPECT_EQ(run(again).json().getInteger("programs"), *second.getInteger("programs") + 5);
}

TEST_F(Campaign, AFullDiskIsReportedAndLeavesNothingHalfWritten) {
  // A limit on a file's size stands in for the disk: a summary with no findings fits, a report does
  // not.
  Finished fuzzed =
      run("(ulimit -f 1; " + kFuzzMaxima + "--runs=300 --seed=1 --jobs=1 --out=out) 2>&1 | cat");
  EXPECT_EQ(fuzzed.status, 2);
  EXPECT_THAT(fuzzed.out, HasSubstr("cannot write: File too large"));
  EXPECT_EQ(run("find out -type f").out, "out/summary.json\n");
  EXPECT_EQ(run(kFuzzMaxima + "--runs=100 --seed=1 --out=out").status, 1);
}

TEST_F(Campaign, EveryProgramDeclinedIsNoSuccess) {
  Finished fuzzed = run("mlir-plumb fuzz --runs=10 --family=tosa --pipeline=transform-interpreter");
  EXPECT_EQ(fuzzed.status, 2);
  EXPECT_THAT(fuzzed.err,
              testing::AllOf(HasSubstr("no program could be judged"), HasSubstr("could not find")));
}

TEST_F(Campaign, UsersTextStaysText) {
  write("odd.mlir", R"(module attributes {plumb.inputs = [[dense<0xFF800000> : tensor<2xf32>]]} {
    func.func @"<script>```&\0A// RUN: touch pwned"(%x: tensor<2xf32>) -> tensor<1xf32> {
      %r = tosa.reduce_max %x {axis = 0 : i32} : (tensor<2xf32>) -> tensor<1xf32>
      return %r : tensor<1xf32>
    }})");
  run("mlir-plumb check odd.mlir --no-known --out=out; mlir-plumb report out --out=merged");
  EXPECT_THAT(read("merged/index.html"),
              testing::AllOf(HasSubstr("&lt;script&gt;```&amp;"), Not(HasSubstr("<script>"))));
  EXPECT_THAT(run("cat merged/findings/*/report.md").out, HasSubstr("\n````mlir\n"));
  EXPECT_THAT(run("sed '/END\\./q' merged/findings/*/repro.mlir").out,
              testing::AllOf(HasSubstr("END."), Not(HasSubstr("pwned"))));
}

} // namespace
} // namespace plumb
