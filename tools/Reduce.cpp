// The commands that work on one failing case: reduce and accept.
#include "campaign/Console.h"
#include "reports/Explanation.h"
#include "reports/Files.h"
#include "reports/FindingFolder.h"
#include "tools/Checker.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"

namespace plumb {

llvm::Expected<ExitStatus> reduceCommand(const Options &options) {
  if (options.out.empty())
    return usageError("reduce needs --out");
  llvm::Expected<std::unique_ptr<Checker>> checker =
      Checker::create(options, /*hasKnownList=*/true);
  llvm::Expected<Checked> checked = checker ? (*checker)->firstFailing() : checker.takeError();
  if (!checked)
    return checked.takeError();
  (*checker)->print(*checked);
  if (checked->sorted.bugs.empty())
    llvm::errs() << "nothing to reduce: the case does not fail\n";
  else if (llvm::Error error = writeFindingFiles(*checked->sorted.bugs.front(), options.out))
    return error;
  else
    llvm::errs() << "report: " << forTerminal(options.out) << "/report.md\n";
  return checked->status();
}

llvm::Expected<ExitStatus> acceptCommand(const Options &options) {
  if (options.known.size() != 1 || options.known.front() == "shipped")
    return usageError("accept needs one --known=DIR, the folder to add to");
  const std::string &folder = options.known.front();
  llvm::Expected<std::unique_ptr<Checker>> checker =
      Checker::create(options, llvm::sys::fs::exists(folder));
  llvm::Expected<Checked> checked = checker ? (*checker)->firstFailing() : checker.takeError();
  if (!checked)
    return checked.takeError();
  if (checked->sorted.bugs.empty())
    return llvm::createStringError(checked->file + ": error: nothing to accept: the verdict is " +
                                   nameOf(checked->sorted.judgement->verdict));
  const Bug &bug = *checked->sorted.bugs.front();
  if (bug.entry) {
    llvm::outs() << "already known: " << forTerminal(bug.entry->path) << "\n";
    return ExitStatus::NothingNew;
  }
  Case entry = bug.finding.testCase();
  entry.note = {options.cause.empty() ? titleOf(bug.finding) : options.cause.getValue(),
                options.upstream, nameOf(bug.finding.verdict()).str(), bug.finding.blame.id.step};
  // One bug may show in several ways in one function. A bug of another step needs its own entry.
  for (const std::shared_ptr<Bug> &each : checked->sorted.bugs)
    for (const Row &row : each->rows)
      if (each->isNew() && each->finding.blame.id.step == entry.note.step &&
          !llvm::is_contained(entry.note.rows, row.fields()))
        entry.note.rows.push_back(row.fields());
  // Two bugs may have one title, if their rows differ in what a title leaves out.
  std::string stem = folder + "/" + recordOf(bug).name;
  std::string path = stem + ".mlir";
  for (int number = 2; llvm::sys::fs::exists(path); ++number)
    path = llvm::formatv("{0}-{1}.mlir", stem, number);
  if (llvm::Error error = writeFile(path, bug.judge->format(entry)))
    return error;
  llvm::outs() << "accepted: " << forTerminal(path) << "\n";
  for (const Attributes &row : entry.note.rows)
    llvm::outs() << "  " << forTerminal(dictionaryText(row)) << "\n";
  return ExitStatus::NothingNew;
}

} // namespace plumb
