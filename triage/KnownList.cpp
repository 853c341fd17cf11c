#include "triage/KnownList.h"

#include "compiler/linked/LinkedCompiler.h"
#include "harness/CaseFiles.h"
#include "program/Releases.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

namespace plumb {
namespace {

namespace fs = llvm::sys::fs;

/// A reduced case that takes longer than this has not passed.
constexpr Limits kReplayLimits{0.5};

std::string shippedKnownFolder() {
  std::string folder = llvm::sys::path::parent_path(fs::getMainExecutable("", nullptr)).str();
  // A program that is not installed has the list in its own folder.
  return fs::exists(folder + "/mlir-plumb-known")
             ? folder + "/mlir-plumb-known"
             : llvm::sys::path::parent_path(folder).str() + "/share/mlir-plumb/known";
}

llvm::Error readRows(KnownEntry &entry) {
  std::vector<Row> rows;
  for (const Case &testCase : entry.cases)
    for (const Attributes &fields : testCase.note.rows) {
      if (llvm::Error error = Row::parse(fields).moveInto(rows.emplace_back()))
        return llvm::createStringError(entry.path + ": error: the row " + dictionaryText(fields) +
                                       " of plumb.match " + llvm::toString(std::move(error)));
      rows.back().isChance = testCase.note.isChance;
    }
  if (!rows.empty())
    entry.rows = std::move(rows);
  return llvm::Error::success();
}

} // namespace

std::string KnownEntry::name() const { return llvm::sys::path::stem(path).str(); }

bool KnownEntry::isFixed(Judge &judge) const {
  return llvm::all_of(cases, [&](const Case &testCase) {
    return !testCase.note.isChance &&
           judge.judge(withRuns(testCase), {.roundTrip = true, .checksSteps = true}, kReplayLimits)
                   .verdict == Verdict::Pass;
  });
}

llvm::Expected<KnownList> KnownList::load(Judge &judge, ArrayRef<std::string> folders) {
  KnownList list;
  for (const std::string &folder : folders) {
    bool isShipped = folder == "shipped";
    llvm::Expected<std::vector<std::string>> files =
        listCaseFiles(isShipped ? shippedKnownFolder() : folder);
    if (!files)
      return files.takeError();
    for (const std::string &path : *files) {
      llvm::Expected<std::vector<Case>> cases = loadCases(judge, path, {.isForeign = true});
      // Another release may not read what this one wrote.
      if (!cases && isShipped && linkedRelease() != kCaseRelease) {
        llvm::consumeError(cases.takeError());
        continue;
      }
      if (!cases)
        return cases.takeError();
      if (llvm::Error error =
              readRows(list.entries.emplace_back(KnownEntry{path, isShipped, std::move(*cases)})))
        return error;
    }
  }
  return list;
}

} // namespace plumb
