// What an earlier release wrote must still open whole. The programs of commit 4f5a708 wrote
// format-1/, all but known/bare.mlir, so nothing there may be written again by a later one.
#include "tests/support/Shell.h"

namespace plumb {
namespace {

const std::string kCrash = "plant{fault=crash op=tosa.exp}";
const std::string kInvalid = "plant{fault=retype op=tosa.tanh}";
/// What the stored campaign was run with.
const std::string kFuzz =
    "mlir-plumb fuzz --json --jobs=1 --family=tosa --types=f32 --static-shapes "
    "--ops=tosa.floor,tosa.exp,tosa.tanh,tosa.abs,tosa.add,tosa.sub" +
    kWithFaults;
const std::string kAllFaults =
    "--pipeline='" + kCeilForFloor + "," + kCrash + "," + kInvalid + "' ";

class Format1 : public ShellTest {
protected:
  Format1() { run("cp -r '" PLUMB_SOURCE_DIR "/tests/stored/format-1/'* ."); }

  /// Each stored finding must be in `summary`, as it was.
  void expectFindingsKept(const llvm::json::Object &summary) {
    std::vector<llvm::json::Object> now = objectsIn(summary, "findings");
    ASSERT_EQ(now.size(), 3U);
    for (auto [before, after] : llvm::zip_equal(objectsIn(stored, "findings"), now)) {
      for (const char *field :
           {"name", "signature", "verdict", "step", "ops", "known", "hits", "first_seen_seconds"})
        EXPECT_EQ(before[field], after[field]) << field;
      EXPECT_THAT(read(after.getString("case")->str()), HasSubstr("func.func"));
    }
  }

  llvm::json::Object stored =
      run("cat '" PLUMB_SOURCE_DIR "/tests/stored/format-1/campaign/summary.json'").json();
};

TEST_F(Format1, KnownEntriesAreStillKnown) {
  Finished checked = run("mlir-plumb check known --known=known" + kWithFaults);
  EXPECT_EQ(checked.status, 0) << checked.err;
  EXPECT_THAT(checked.out, HasSubstr("total: 0 pass, 0 new, 4 known, 0 not judged"));

  Finished fuzzed = run(kFuzz + kAllFaults + "--seed=1 --runs=40 --known=known");
  EXPECT_EQ(fuzzed.status, 0) << fuzzed.err;
  EXPECT_EQ(objectsIn(fuzzed.json(), "findings").size(), 3U);
}

TEST_F(Format1, KnownEntriesHideNoOtherFaultInTheirStep) {
  write("case.mlir", kFloorAndTanh);
  for (const std::string &fault : {kExpForTanh, std::string("plant{fault=crash op=tosa.floor}"),
                                   std::string("plant{fault=retype op=tosa.floor}")})
    EXPECT_EQ(
        run("mlir-plumb check case.mlir --known=known --pipeline='" + fault + "'" + kWithFaults)
            .status,
        1)
        << fault;
}

TEST_F(Format1, ReportKeepsACampaignsCountsAndFindings) {
  Finished reported = run("mlir-plumb report campaign --out=merged --json");
  EXPECT_EQ(reported.status, 1) << reported.err;
  EXPECT_THAT(reported.err, Not(HasSubstr("error")));
  llvm::json::Object summary = reported.json();
  for (auto &[field, value] : stored)
    if (field != "findings" && field != "verdicts")
      EXPECT_EQ(summary[field], value) << field.str();
  for (const auto &[verdict, count] : *stored.getObject("verdicts"))
    EXPECT_EQ((*summary.getObject("verdicts"))[verdict], count) << verdict.str();
  expectFindingsKept(summary);
  EXPECT_EQ(run("diff -r campaign/findings merged/findings").status, 0);
  EXPECT_THAT(read("merged/junit.xml"), HasSubstr("failures=\"2\" errors=\"0\" skipped=\"1\""));
  EXPECT_THAT(read("merged/index.html"), HasSubstr("<td class=wrong>"));
}

TEST_F(Format1, AFurtherCampaignAddsToTheFolder) {
  for (int64_t added : {5, 10}) {
    Finished fuzzed = run(kFuzz + "--pipeline=cse --seed=2 --runs=5 --out=campaign");
    EXPECT_EQ(fuzzed.status, 0) << fuzzed.err;
    llvm::json::Object summary = fuzzed.json();
    EXPECT_EQ(summary.getInteger("programs"), *stored.getInteger("programs") + added);
    EXPECT_EQ(*summary.getInteger("judged") + *summary.getInteger("idle"),
              *stored.getInteger("executed") + added);
    expectFindingsKept(summary);
  }
}

TEST_F(Format1, ACampaignsFindingsStillFail) {
  EXPECT_THAT(run("mlir-plumb check campaign/findings --no-known" + kWithFaults).out,
              HasSubstr("total: 0 pass, 3 new, 0 known, 0 not judged\n"));
}

TEST_F(Format1, ACorpusReplaysAndChecks) {
  Finished replayed = run("fuzz-softmax corpus/*");
  EXPECT_EQ(replayed.status, 0) << replayed.err;
  EXPECT_THAT(replayed.err, HasSubstr("cases=3 compared=3"));
  Finished checked = run("mlir-plumb check corpus");
  EXPECT_EQ(checked.status, 0) << checked.err;
  EXPECT_THAT(checked.out, HasSubstr("total: 3 pass"));
}

} // namespace
} // namespace plumb
