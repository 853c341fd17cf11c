#include "harness/CaseFiles.h"

#include "edits/Edits.h"
#include "edits/Opaque.h"
#include "generators/Inputs.h"
#include "oracles/Definitions.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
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

/// Each variant is evaluated many times, so a seed may take about 20 ms a run.
constexpr double kFuelShareOfSeeds = 2e-3;

/// Prepares a case to be a seed of `--from`. Returns why it cannot be one; empty on success.
std::string makeSeed(Judge &judge, Case &seed) {
  for (const Step &step : seed.steps)
    if (std::string complaint = judge.complaintAbout(step); !complaint.empty())
      return complaint;
  replaceOpaqueOps(seed);
  if (std::string gaps = firstUnsupported(seed); !gaps.empty())
    return "the oracle has no rule for " + gaps;
  auto fuel = Fuel::limitShare(kFuelShareOfSeeds);
  seed = withRuns(std::move(seed));
  seed.note = {};
  seed.hasGivenRuns = false;
  std::optional<Refusal> refusal = Refusal{Verdict::Undefined, "no inputs"};
  if (!seed.runs.empty())
    refusal = evaluate(seed, seed.runs.front()).refusal;
  return refusal ? refusal->reason : "";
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

llvm::Expected<FileRead> loadFile(Judge &judge, StringRef path, CaseSource source) {
  auto buffer = llvm::MemoryBuffer::getFileOrSTDIN(path);
  if (!buffer)
    return llvm::createStringError(path + ": error: " + buffer.getError().message());
  source.name = path == "-" ? "<stdin>" : path;
  source.contents = (*buffer)->getBuffer();
  return readFile(judge, std::move(source));
}

llvm::Expected<std::vector<Case>> loadCases(Judge &judge, StringRef path, CaseSource source) {
  llvm::Expected<FileRead> file = loadFile(judge, path, std::move(source));
  if (!file)
    return file.takeError();
  if (!file->error.empty() || file->cases.empty())
    return llvm::createStringError(file->error.empty()
                                       ? path + ": error: every part expects an error"
                                       : llvm::Twine(StringRef(file->error).rtrim()));
  return std::move(file->cases);
}

llvm::Expected<std::vector<Case>> loadSeeds(Judge &judge, ArrayRef<std::string> paths,
                                            const std::optional<std::string> &pipeline,
                                            std::vector<std::string> &remarks) {
  std::vector<Case> seeds;
  for (const std::string &path : paths) {
    std::vector<std::string> files = {path};
    if (llvm::Error error =
            fs::is_directory(path) ? listCaseFiles(path).moveInto(files) : llvm::Error::success())
      return error;
    for (const std::string &name : files) {
      llvm::Expected<FileRead> file = loadFile(judge, name, {.pipeline = pipeline});
      if (!file)
        return file.takeError();
      for (StringRef line : llvm::split(file->error, '\n'))
        if (line.contains("error: "))
          remarks.push_back(line.str());
      for (auto [seed, origin] : llvm::zip(file->cases, file->origins))
        if (std::string why = origin.expectsError ? "it expects an error" : makeSeed(judge, seed);
            why.empty())
          seeds.push_back(std::move(seed));
        else
          remarks.push_back(llvm::formatv("{0}: @{1}: {2}", name, seed.function.name, why));
    }
  }
  return seeds;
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
