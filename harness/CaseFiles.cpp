#include "harness/CaseFiles.h"

#include "edits/Edits.h"
#include "generators/Inputs.h"
#include "oracles/Definitions.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"

namespace plumb {
namespace {

namespace fs = llvm::sys::fs;

/// libFuzzer names a file after the SHA-1 of its contents.
bool endsInDigest(StringRef path) {
  constexpr size_t kDigits = 40;
  return path.size() >= kDigits && llvm::all_of(path.take_back(kDigits), llvm::isHexDigit);
}

} // namespace

llvm::Expected<std::vector<std::string>> listCaseFiles(StringRef folder, bool bareNamesToo) {
  std::vector<std::string> files;
  std::set<fs::UniqueID> folders;
  auto isNewFolder = [&](const llvm::Twine &path) {
    fs::UniqueID id;
    return !fs::getUniqueID(path, id) && folders.insert(id).second;
  };
  isNewFolder(folder);
  std::error_code error;
  for (fs::recursive_directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error)) {
    const std::string &path = entry->path();
    bool isFolder = fs::is_directory(path);
    if (llvm::sys::path::filename(path).starts_with(".") || (isFolder && !isNewFolder(path)))
      entry.no_push();
    else if (!isFolder &&
             (llvm::is_contained({".mlir", ".mlirbc"}, llvm::sys::path::extension(path)) ||
              (bareNamesToo && endsInDigest(path))))
      files.push_back(path);
  }
  if (error)
    return llvm::createStringError(folder + ": error: " + error.message());
  llvm::sort(files);
  return files;
}

llvm::Expected<std::vector<Case>> loadCases(Judge &judge, StringRef path, CaseSource source) {
  auto buffer = llvm::MemoryBuffer::getFileOrSTDIN(path);
  if (!buffer)
    return llvm::createStringError(path + ": error: " + buffer.getError().message());
  source.name = path == "-" ? "<stdin>" : path;
  source.contents = (*buffer)->getBuffer();
  CasesRead read = judge.read(std::move(source));
  if (!read.error.empty())
    return llvm::createStringError(StringRef(read.error).rtrim());
  return std::move(read.cases);
}

llvm::Error loadDefinitions(Judge &judge, ArrayRef<std::string> paths) {
  std::vector<Case> functions;
  for (const std::string &path : paths) {
    llvm::Expected<std::vector<Case>> cases = loadCases(judge, path);
    if (!cases)
      return cases.takeError();
    llvm::append_range(functions, std::move(*cases));
  }
  if (llvm::Error error = defineOps(std::move(functions)))
    return llvm::createStringError(llvm::join(paths, ", ") +
                                   ": error: " + llvm::toString(std::move(error)));
  // Its worker was forked without the rules.
  judge.renew();
  return llvm::Error::success();
}

Case withRuns(Case testCase, uint64_t seed, Judge *judge) {
  // No stock pass lowers an op on quantized types.
  if (testCase.steps.empty())
    dropQuantization(testCase);
  // A pipeline that claims to be complete need not lower an op that the user did not write.
  observeUnusedValues(testCase, [&] {
    return judge ? judge->judge(testCase).lowering.progress.finishing != 0 : testCase.steps.empty();
  });
  if (Random random(seed); testCase.runs.empty())
    drawRuns(random, testCase, /*mayCut=*/true);
  return testCase;
}

} // namespace plumb
