// The shipped list as a whole: one entry for each defect, and the page that ranks them.
#include "harness/CaseFiles.h"
#include "tests/support/Cases.h"
#include "tests/support/Shell.h"
#include "triage/Triage.h"

namespace plumb {
namespace {

using Catalogue = ShellTest;

/// "A matches case 2 of B" for each row of one entry that describes a case of another.
std::vector<std::string> overlapsIn(const std::string &folder) {
  KnownList known = llvm::cantFail(KnownList::load(testJudge(), {folder}));
  std::vector<std::string> overlaps;
  for (const KnownEntry &entry : known.entries)
    for (auto [i, testCase] : llvm::enumerate(entry.cases)) {
      // Where a hang is stopped is chance too.
      if (testCase.note.isChance || testCase.note.verdict == "hang")
        continue;
      testJudge().renew();
      Judgement judgement =
          testJudge().judge(withRuns(testCase), {.roundTrip = true, .checksSteps = true}, {1});
      if (judgement.failures.empty())
        continue;
      // A later step may fail in any way on what the first has made wrong.
      Blame blame = blameSteps(testJudge(), std::move(judgement)).at(0);
      Facts facts = factsOf(testJudge(), blame);
      for (const KnownEntry &other : known.entries)
        if (&other != &entry && llvm::all_of(firstSymptoms(blame), [&](const Symptom &symptom) {
              return llvm::any_of(*other.rows,
                                  [&](const Row &row) { return matches(row, facts, symptom); });
            }))
          overlaps.push_back(other.name() + " matches case " + std::to_string(i + 1) + " of " +
                             entry.name() + ": " +
                             dictionaryText(rowOf(facts, firstSymptoms(blame)).fields()));
    }
  return overlaps;
}

TEST_F(Catalogue, NoEntryMatchesAnotherEntrysCase) {
  for (const std::string &overlap : overlapsIn(PLUMB_SOURCE_DIR "/corpus/known"))
    ADD_FAILURE() << overlap;
}

TEST_F(Catalogue, AnEntryThatIsListedTwiceIsNoticed) {
  ASSERT_EQ(run("mkdir known && for name in a b; do "
                "cp \"$CORPUS/known/tosa-mul-fold-zero-extends.mlir\" known/$name.mlir; done")
                .status,
            0);
  EXPECT_THAT(overlapsIn((folder + "/known").str()),
              testing::Contains(HasSubstr("a matches case 1 of b")));
}

TEST_F(Catalogue, ThePageIsNotStale) {
  Finished compared =
      run("mlir-plumb-catalogue page \"$CORPUS/known\" | diff - \"$CORPUS/../docs/findings.md\"");
  EXPECT_EQ(compared.status, 0) << "run `make findings`\n" << compared.out << compared.err;
}

TEST_F(Catalogue, TheReadmeCountsItsEntries) {
  EXPECT_EQ(
      run("grep -F \"[$(ls \"$CORPUS/known\" | wc -l) defects]\" \"$CORPUS/../README.md\"").status,
      0);
}

TEST_F(Catalogue, MeasuringFillsInAnEntryAndTheSilentOneRanksFirst) {
  Finished printed =
      run("mkdir known && cd known && cp \"$CORPUS\"/known/{affine-fusion-dominance,"
          "tosa-mul-zero-drops-nan}.mlir . && "
          "sed -i 's/plumb.catalogue = .*/plumb.catalogue = {input = \"ordinary\"},/' *.mlir && "
          "mlir-plumb-catalogue measure . && mlir-plumb-catalogue page .");
  EXPECT_EQ(printed.status, 0) << printed.err;
  EXPECT_THAT(printed.out, AllOf(HasSubstr("| 1 | [tosa-mul-zero-drops-nan]"),
                                 HasSubstr("| inside | nan | 0.0 | 22 | not searched |"),
                                 HasSubstr("| 2 | [affine-fusion-dominance]")));
}

} // namespace
} // namespace plumb
