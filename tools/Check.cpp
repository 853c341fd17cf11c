#include "campaign/Console.h"
#include "harness/CaseFiles.h"
#include "reports/FindingFolder.h"
#include "tools/Checker.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"

namespace plumb {
namespace {

namespace fs = llvm::sys::fs;

/// A finding's folder stands for its case.
llvm::Expected<std::vector<std::string>> filesAt(const std::string &path) {
  if (!fs::is_directory(path))
    return std::vector{path};
  llvm::Expected<std::vector<std::string>> files = listCaseFiles(path, /*bareNamesToo=*/true);
  if (!files)
    return files;
  llvm::erase_if(*files, [](StringRef file) {
    return file.consume_back("/repro.mlir") && fs::exists(file + "/finding.json");
  });
  if (files->empty())
    return llvm::createStringError(path + ": error: no case files in this folder");
  return files;
}

/// These count functions, except `errors`. `expected` also counts parts of files that did not
/// parse.
struct Total {
  size_t passed = 0;
  size_t fresh = 0;
  size_t known = 0;
  size_t resembling = 0;
  size_t unjudged = 0;
  size_t expected = 0;
  size_t errors = 0;

  void count(const Checked &checked) {
    const std::vector<std::shared_ptr<Bug>> &bugs = checked.sorted.bugs;
    if (!bugs.empty() && bugs.front()->standing != Standing::Known)
      ++(bugs.front()->isNew() ? fresh : resembling);
    else if (checked.isRefusedAsExpected())
      ++expected;
    else if (!checked.isJudged())
      ++unjudged;
    else
      ++(bugs.empty() ? passed : known);
  }

  /// One unreadable file does not keep the others from being judged.
  void note(llvm::Error error) {
    if (!error)
      return;
    llvm::errs() << forTerminal(llvm::toString(std::move(error))) << "\n";
    ++errors;
  }

  std::string text() const {
    std::string line = llvm::formatv("total: {0} pass, {1} new, {2} known, {3} not judged", passed,
                                     fresh, known, unjudged);
    if (resembling > 0)
      line += llvm::formatv(", {0} like a known bug", resembling);
    if (expected > 0)
      line += llvm::formatv(", {0} refused as their tests expect", expected);
    return errors > 0 ? line + llvm::formatv("; {0} errors", errors).str() : line;
  }

  ExitStatus status(bool allowsUnjudged) const {
    if (fresh > 0)
      return ExitStatus::NewFinding;
    return errors > 0 || resembling > 0 || passed + known == 0 || (unjudged > 0 && !allowsUnjudged)
               ? ExitStatus::CannotJudge
               : ExitStatus::NothingNew;
  }
};

} // namespace

llvm::Expected<ExitStatus> checkCommand(const Options &options) {
  if (options.paths.empty())
    return usageError("check needs a file, a folder, or - for standard input");
  llvm::Expected<std::unique_ptr<Checker>> created =
      Checker::create(options, /*hasKnownList=*/true);
  if (!created)
    return created.takeError();
  Checker &checker = **created;
  Total total;
  for (const std::string &path : options.paths) {
    std::vector<std::string> files;
    total.note(filesAt(path).moveInto(files));
    for (const std::string &file : files) {
      FileRead read;
      total.note(checker.casesIn(file).moveInto(read));
      if (!read.error.empty())
        total.note(llvm::createStringError(read.error));
      total.expected += read.refusedAsExpected;
      for (auto [testCase, origin] : llvm::zip(read.cases, read.origins)) {
        Checked checked = checker.check(file, std::move(testCase), origin);
        checker.print(checked);
        total.count(checked);
        for (const std::shared_ptr<Bug> &bug : checked.sorted.bugs)
          if (!options.out.empty())
            total.note(saveFinding(*bug, options.out));
      }
    }
  }
  if (total.resembling > 0)
    llvm::errs() << "error: " << kResemblanceAdvice << "\n";
  (options.json ? llvm::errs() : llvm::outs()) << total.text() << "\n";
  return total.status(options.allowUnjudged);
}

} // namespace plumb
