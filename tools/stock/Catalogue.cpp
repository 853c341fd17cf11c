// Prints a known folder as one page.
#include "harness/CaseFiles.h"
#include "triage/KnownList.h"

#include "llvm/ADT/StringExtras.h"

using namespace plumb;

namespace {

constexpr StringRef kIntroduction = R"(# Live bugs in MLIR 22

`ci/release-matrix.sh` generates this page from `corpus/known/`. The grouping into root causes, the
causes and the links are model-labelled. The tests replay every case with the stock tools.

A release is affected if the case below fails on it, in the compiler or in the generated code as on
22. One that is not named lacks an op or a pass of the case, or refuses it. "No report found" means
that a search of llvm-project's issues and pull requests found none.
)";

/// A case takes milliseconds, unless it hangs.
constexpr Limits kLimits{1};

struct Listed {
  const KnownEntry *entry = nullptr;
  Judgement linked;
  std::vector<std::string> affected;
  std::vector<std::string> unaffected;
};

void addRelease(Judge &judge, std::vector<Listed> &rows) {
  for (Listed &row : rows) {
    Judgement judgement = judge.judge(*row.linked.subject, {.roundTrip = true}, kLimits);
    if (judgement.verdict == Verdict::Pass)
      row.unaffected.push_back(std::to_string(judge.release()));
    else if (!judgement.failures.empty() &&
             judgement.failsInCompiler() == row.linked.failsInCompiler())
      row.affected.push_back(std::to_string(judge.release()));
  }
}

void print(Judge &judge, const Listed &row) {
  Case shown = row.entry->cases.front();
  llvm::outs() << "\n## " << row.entry->name() << "\n\n"
               << shown.note.cause << "\n\n- `" << nameOf(row.linked.verdict) << "` in `"
               << shown.note.step << "`\n- Affects " << llvm::join(row.affected, ", ")
               << (row.unaffected.empty() ? "" : "; not ") << llvm::join(row.unaffected, ", ")
               << "\n- "
               << (shown.note.upstream.empty() ? "No report found"
                                               : "<" + shown.note.upstream + ">");
  shown.note = {};
  llvm::outs() << "\n\n<details><summary>Case</summary>\n\n```mlir\n"
               << judge.format(shown) << "```\n\n</details>\n";
}

} // namespace

int main(int argc, char **argv) {
  if (argc < 2) {
    llvm::errs() << "usage: mlir-plumb-catalogue KNOWN-FOLDER [OLDER-MLIR-OPT...]\n";
    return 2;
  }
  llvm::ExitOnError orExit("", 2);
  Judge linked;
  KnownList known = orExit(KnownList::load(linked, {argv[1]}));
  std::vector<Listed> rows;
  for (const KnownEntry &entry : known.entries)
    rows.push_back(
        {&entry, linked.judge(withRuns(entry.cases.front()), {.roundTrip = true}, kLimits)});
  for (const char *path : ArrayRef(argv + 2, argv + argc)) {
    Judge judge({orExit(findTool(path, {}))});
    addRelease(judge, rows);
  }
  addRelease(linked, rows);
  llvm::outs() << kIntroduction << "\nThere are " << rows.size() << " root causes.\n";
  for (const Listed &row : rows)
    print(linked, row);
}
