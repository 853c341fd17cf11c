#include "tests/support/Shell.h"

namespace plumb {
namespace {

const std::string kFuzzTosa =
    "mlir-plumb fuzz --no-known --family=tosa --types=f32 --static-shapes --seed=1" + kWithFaults;
/// Most of these programs come out wrong.
const std::string kFuzzFloors = kFuzzTosa + "--ops=tosa.floor --pipeline='" + kCeilForFloor + "' ";
/// The file `calls` grows with each `tosa.abs` that is compiled.
const std::string kCountCalls = "plant{fault=count op=tosa.abs to=calls}";
/// Defines `await COMMAND`, which repeats the command until it succeeds or the process `$pid` ends.
const std::string kAwait =
    R"sh(await() { until eval "$1" >/dev/null 2>&1; do kill -0 $pid || exit 8; sleep 0.05; done; }
)sh";
/// Fails unless every saved finding has all its files.
const std::string kCheckWhole = "for f in out/findings/*; do for n in case.mlir repro.mlir "
                                "report.md finding.json; do test -s $f/$n || exit 9; done; done";

class Campaign : public ShellTest {
protected:
  /// Starts a long campaign, and runs `then` with its process in `$pid` once it
  /// has saved a finding. A job in a script ignores SIGINT until it says otherwise.
  Finished whileRunning(const std::string &then) {
    return run(
        kAwait + kFuzzFloors +
        "--time=100 --jobs=2 --out=$PWD/out & pid=$!\nawait 'ls out/findings/*/case.mlir'\n" +
        then);
  }

  /// The campaign in `out` must have a new finding that is shown with `label` everywhere. Returns
  /// that finding's record.
  llvm::json::Object expectMarked(const Finished &fuzzed, const std::string &label) {
    EXPECT_EQ(fuzzed.status, 1) << fuzzed.err;
    EXPECT_EQ(run(kCheckWhole).status, 0);
    EXPECT_THAT(fuzzed.err, HasSubstr(label));
    EXPECT_THAT(read("out/junit.xml"), testing::ContainsRegex("<failure [^>]*" + label));
    EXPECT_THAT(read("out/index.html"), HasSubstr(label));
    llvm::json::Object summary = fuzzed.json();
    EXPECT_GT(summary.getInteger("unconfirmed"), 0);
    for (const llvm::json::Object &finding : objectsIn(summary, "findings"))
      if (finding.getBoolean("confirmed") == false)
        return finding;
    throw std::invalid_argument("no finding is unconfirmed:\n" + fuzzed.err);
  }
};

TEST_F(Campaign, FindsAndReportsAPlantedFault) {
  Finished fuzzed = run(kFuzzFloors + "--runs=30 --jobs=1 --json --out=out");
  EXPECT_EQ(fuzzed.status, 1);
  EXPECT_THAT(fuzzed.err, testing::AllOf(HasSubstr("new: wrong code in plant: tosa.floor"),
                                         HasSubstr("acceptable  "), HasSubstr("actual      ")));
  llvm::json::Object summary = fuzzed.json();
  EXPECT_EQ(llvm::json::Value(llvm::json::Object(summary)),
            llvm::cantFail(llvm::json::parse(read("out/summary.json"))));
  for (const char *field :
       {"programs", "executed", "runs", "ops_per_program", "tight_share", "nan_share"})
    EXPECT_GT(summary.getNumber(field), 0) << field;
  std::vector<llvm::json::Object> findings = objectsIn(summary, "findings");
  ASSERT_EQ(findings.size(), 1U) << fuzzed.err;
  EXPECT_EQ(
      run("mlir-plumb check --no-known --json" + kWithFaults + findings[0].getString("case")->str())
          .json()
          .getString("signature"),
      findings[0].getString("signature"));
  EXPECT_THAT(read("out/junit.xml"), HasSubstr("<failure type=\"wrong-result\""));
  EXPECT_THAT(read("out/index.html"),
              testing::ContainsRegex("<td class=wrong>[-0-9.]+<small>should be [-0-9.]+"));
}

TEST_F(Campaign, TheShippedListKnowsWhatItFinds) {
  Finished fuzzed = run("mlir-plumb fuzz --runs=400 --seed=1 --jobs=1");
  EXPECT_EQ(fuzzed.status, 0) << fuzzed.err;
  EXPECT_THAT(fuzzed.err, HasSubstr("\n400 programs in "));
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
  // A limit on a file's size stands in for the disk: a summary with no findings fits, and a report
  // does not. The memory that a base's worker shares counts as a file, so there is no base.
  Finished fuzzed =
      run("(ulimit -f 1; " + kFuzzFloors + "--base=self --runs=30 --jobs=1 --out=out) 2>&1 | cat");
  EXPECT_EQ(fuzzed.status, 2);
  EXPECT_THAT(fuzzed.out, HasSubstr("cannot write: File too large"));
  EXPECT_EQ(run("find out -type f | sort").out,
            "out/events.jsonl\nout/junit.xml\nout/summary.json\n");
  EXPECT_EQ(run(kFuzzFloors + "--runs=10 --out=out").status, 1);
}

TEST_F(Campaign, EveryProgramDeclinedIsNoSuccess) {
  Finished fuzzed = run("mlir-plumb fuzz --runs=10 --family=tosa --pipeline=transform-interpreter");
  EXPECT_EQ(fuzzed.status, 2);
  EXPECT_THAT(fuzzed.err, testing::AllOf(HasSubstr("only 0 of 10 programs were compared"),
                                         HasSubstr("could not find")));
}

TEST_F(Campaign, TooFewProgramsComparedIsNoSuccess) {
  std::string fuzz =
      kFuzzTosa +
      "--ops=tosa.abs,tosa.add,tosa.sub --runs=20 --pipeline='plant{fault=refuse op=tosa.abs}' ";
  Finished strict = run(fuzz + "--min-judged=0.9 --out=strict");
  EXPECT_EQ(strict.status, 2);
  for (const std::string &text : {strict.err, read("strict/junit.xml"), read("strict/index.html")})
    EXPECT_THAT(text, AllOf(HasSubstr("of 20 programs were compared, and at least 90% must be"),
                            HasSubstr("this pass does not support")));
  EXPECT_THAT(read("strict/junit.xml"), HasSubstr("errors=\"1\""));
  EXPECT_EQ(run(fuzz + "--min-judged=0.05 --out=lax").status, 0);
  EXPECT_THAT(read("lax/junit.xml"), HasSubstr("errors=\"0\""));
  EXPECT_EQ(run("mlir-plumb report lax --out=merged --min-judged=0.9").status, 2);
  EXPECT_EQ(run("mlir-plumb report lax --out=merged --min-judged=0.05").status, 0);
  EXPECT_THAT(run(fuzz + "--min-judged=25").err, HasSubstr("takes a share from 0 to 1"));
}

TEST_F(Campaign, AMistypedOpIsRefusedWithTheNearestNames) {
  for (std::string tool : {"", " --mlir-opt=mlir-opt"})
    for (std::string flag : {"--ops", "--exclude-ops", "--forbid-ops"}) {
      Finished refused =
          run("mlir-plumb fuzz --runs=1 " + flag + "=tosa.add,tosa.reduce_mxa" + tool);
      EXPECT_EQ(refused.status, 2) << flag << tool;
      EXPECT_THAT(refused.err, AllOf(HasSubstr(flag + ": 'tosa.reduce_mxa' names no op"),
                                     HasSubstr("tosa.reduce_max")));
    }
  EXPECT_THAT(
      run("mlir-plumb gen --runs=10 --ops='tosa.add, tosa.sub' --out=cases && cat cases/*").out,
      HasSubstr("tosa.sub"));
}

TEST_F(Campaign, AFailureUnderWayAtSigtermIsSaved) {
  // Triage compiles the program again only once the job has announced its failure. The pass then
  // blocks for far longer than an interrupted campaign waits.
  Finished fuzzed =
      run(kAwait + kFuzzTosa +
          "--ops=tosa.abs --time=100 --jobs=1 --json --out=out --pipeline='plant{fault=count "
          "op=func.func to=calls},plant{fault=block op=func.func}' & pid=$!\nawait 'grep .. "
          "calls'; kill -TERM $pid; wait $pid");
  llvm::json::Object finding = expectMarked(fuzzed, "new, unconfirmed, unreduced");
  EXPECT_EQ(finding.getString("verdict"), "hang");
  EXPECT_EQ(finding.getString("step"), "plant");
  EXPECT_EQ(finding.getBoolean("reduced"), false);
  EXPECT_EQ(run("mlir-plumb check --pipeline=cse out/findings").status, 0);
}

TEST_F(Campaign, AFailureThatNeedsAUsedWorkerIsSavedAsUnconfirmed) {
  Finished fuzzed = run(kFuzzTosa + "--ops=tosa.sub --runs=20 --jobs=1 --json --out=out "
                                    "--pipeline='plant{fault=stale op=tosa.sub to=tosa.add}'");
  llvm::json::Object finding = expectMarked(fuzzed, "new, unconfirmed");
  EXPECT_EQ(finding.getString("verdict"), "wrong-result");
  EXPECT_THAT(read(finding.getString("case")->str()), HasSubstr("tosa.sub"));
}

TEST_F(Campaign, StepsThatDoNotLowerAreJudgedByTheOracleAndAShareIsRun) {
  std::string fuzz = kFuzzTosa + "--ops=tosa.abs,tosa.ceil --runs=62 --jobs=2 --json --pipeline=";
  llvm::json::Object folded = run(fuzz + "canonicalize").json();
  EXPECT_EQ(folded.getInteger("executed"), 2);
  EXPECT_GT(folded.getInteger("exercised"), 2);
  EXPECT_GT(folded.getInteger("idle"), 0);
  EXPECT_EQ(*folded.getInteger("judged") + *folded.getInteger("idle"), 62);
  EXPECT_EQ(folded.getInteger("runs"), *folded.getInteger("judged") * 16);
  EXPECT_EQ(run(fuzz + "'func.func(tosa-to-linalg)' --out=lowered").json().getInteger("executed"),
            62);
}

TEST_F(Campaign, TheOracleAloneFindsAFaultInAProgramThatIsNotRun) {
  Finished fuzzed = run(kFuzzTosa + "--ops=tosa.floor --runs=8 --jobs=1 --json --pipeline='" +
                        kCeilForFloor + "'");
  EXPECT_EQ(fuzzed.status, 1);
  EXPECT_EQ(fuzzed.json().getInteger("executed"), 1);
  EXPECT_GT(objectsIn(fuzzed.json(), "findings").at(0).getInteger("hits"), 4);
}

TEST_F(Campaign, AWorkerThatIsKilledIsNoFinding) {
  llvm::json::Object summary =
      run(kFuzzTosa + "--ops=tosa.abs --runs=5 --jobs=1 --json --pipeline='plant{fault=killed "
                      "op=func.func to=calls}'")
          .json();
  EXPECT_EQ(read("calls"), "......");
  EXPECT_EQ(summary.getObject("verdicts")->getInteger("pass"), 5);
  EXPECT_EQ(objectsIn(summary, "findings").size(), 0U);
}

TEST_F(Campaign, AJobThatDiesNamesItsProgramAndIsReplaced) {
  // The job is the campaign's youngest child.
  Finished fuzzed = run(kAwait + "ulimit -c 0; export LLVM_DISABLE_SYMBOLIZATION=1; " + kFuzzTosa +
                        "--ops=tosa.abs --time=100 --jobs=1 --json --out=out --pipeline='" +
                        kCountCalls + R"sh(' & pid=$!
      await 'test -s calls'
      job=$(awk '{print $NF}' /proc/$pid/task/$pid/children)
      kill -SEGV $job
      await "! test -e /proc/$job"
      rm calls
      await 'grep -E ".{100}" calls'
      kill -TERM $pid; wait $pid)sh");
  EXPECT_EQ(fuzzed.status, 2) << fuzzed.err;
  for (const std::string &text :
       {fuzzed.err, fuzzed.out, read("out/junit.xml"), read("out/index.html")})
    EXPECT_THAT(text, testing::ContainsRegex("itself died \\(SIGSEGV\\) on program [0-9]+"));
  EXPECT_EQ(objectsIn(fuzzed.json(), "findings").size(), 0U);
}

class Report : public ShellTest {
protected:
  Report() { EXPECT_EQ(run(kFuzzFloors + "--runs=5 --jobs=1 --out=new").status, 1); }

  /// Campaigns in `known`, which has the same finding as known, and in `clean`, which has none.
  void addCampaigns() {
    std::string fuzz = "mlir-plumb fuzz --family=tosa --types=f32 --static-shapes --seed=1 "
                       "--runs=5 --jobs=1 --known=mine --ops=tosa.floor" +
                       kWithFaults;
    ASSERT_EQ(run("mlir-plumb accept new/findings/* --known=mine" + kWithFaults).status, 0);
    ASSERT_EQ(run(fuzz + "--out=known --pipeline='" + kCeilForFloor + "'").status, 0);
    ASSERT_EQ(run(fuzz + "--out=clean --pipeline=cse").status, 0);
    ASSERT_EQ(run("ls known/findings").out, run("ls new/findings").out);
  }
};

TEST_F(Report, GivesTheSameResultInAnyOrder) {
  ASSERT_NO_FATAL_FAILURE(addCampaigns());
  // The names decide the order in which folders are read.
  run("cp -r known other");
  for (std::string known : {"known", "other"}) {
    std::string report = "rm -rf merged; mlir-plumb report --json --out=merged ";
    Finished forward = run(report + "new clean " + known);
    Finished backward = run(report + known + " clean new");
    EXPECT_EQ(forward.status, 1);
    EXPECT_EQ(backward.status, 1);
    EXPECT_EQ(forward.out, backward.out);
    EXPECT_EQ(forward.json().getInteger("programs"), 15);
  }
  EXPECT_EQ(run("mlir-plumb report known clean --out=quiet").status, 0);
}

TEST_F(Report, NamesADamagedFindingAndASecondCampaignMendsIt) {
  Finished damaged =
      run("truncate -s 50 new/findings/*/finding.json; mlir-plumb report new --out=merged");
  EXPECT_EQ(damaged.status, 1);
  EXPECT_THAT(damaged.err, testing::ContainsRegex("new/findings/[^/]+/finding.json is damaged"));
  EXPECT_EQ(run(kFuzzFloors + "--runs=5 --jobs=1 --out=new").status, 1);
  Finished mended = run("mlir-plumb report new --out=again");
  EXPECT_EQ(mended.status, 1);
  EXPECT_THAT(mended.err, Not(HasSubstr("damaged")));
}

TEST_F(Report, NamesADamagedLineOfTheLog) {
  ASSERT_NO_FATAL_FAILURE(addCampaigns());
  Finished damaged = run("sed -i '1i {\"event\":\"prog' clean/events.jsonl; mlir-plumb report "
                         "clean --out=merged --json");
  EXPECT_EQ(damaged.status, 2);
  EXPECT_THAT(damaged.err, HasSubstr("clean/events.jsonl:1 is damaged"));
  EXPECT_EQ(damaged.json().getInteger("programs"), 5);
  // What was lost is still lost in the merged folder.
  Finished again = run("mlir-plumb report merged --out=again");
  EXPECT_EQ(again.status, 2);
  EXPECT_THAT(again.err, HasSubstr("clean/events.jsonl:1 is damaged"));
}

TEST_F(Report, KeepsAFindingWhoseLogIsLost) {
  EXPECT_EQ(run("truncate -s 50 new/events.jsonl; mlir-plumb report new --out=merged").status, 1);
}

} // namespace
} // namespace plumb
