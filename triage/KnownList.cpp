#include "triage/KnownList.h"

#include "generators/Inputs.h"
#include "program/Releases.h"
#include "triage/Signature.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/SaveAndRestore.h"

namespace plumb {
namespace {

namespace fs = llvm::sys::fs;

/// libFuzzer names a file after the SHA-1 of its contents.
bool endsInDigest(StringRef path) {
  constexpr size_t kDigits = 40;
  return path.size() >= kDigits && llvm::all_of(path.take_back(kDigits), llvm::isHexDigit);
}

std::string shippedKnownFolder() {
  std::string folder = llvm::sys::path::parent_path(fs::getMainExecutable("", nullptr)).str();
  // A program that is not installed has it beside itself.
  return fs::exists(folder + "/mlir-plumb-known")
             ? folder + "/mlir-plumb-known"
             : llvm::sys::path::parent_path(folder).str() + "/share/mlir-plumb/known";
}

bool mayBlame(const Case &entry, StringRef step) {
  return entry.guiltyStep.empty() || entry.guiltyStep == step;
}

/// A new bug may make an old case fail in another way, and is not known for that.
bool failsAsRecorded(const Case &entry, const Finding &finding) {
  if (!mayBlame(entry, finding.blame.step))
    return false;
  auto isOneOf = [&](std::initializer_list<Verdict> verdicts) {
    return llvm::is_contained(verdicts, finding.verdict()) &&
           llvm::any_of(verdicts, [&](Verdict each) { return nameOf(each) == entry.verdict; });
  };
  // What comes of a wild read, or of a folder's broken constant, is chance.
  return entry.verdict.empty() || isOneOf({finding.verdict()}) ||
         isOneOf({Verdict::WrongResult, Verdict::MemoryError}) ||
         ((finding.triggers.back().readsWildMemory() || finding.blame.step == "fold" ||
           finding.judgement().failures.front().cause == kSanitizerCause) &&
          isOneOf({Verdict::InvalidIR, Verdict::Crash, Verdict::Hang}));
}

} // namespace

std::string KnownEntry::name() const { return llvm::sys::path::stem(path).str(); }

// Those that may hang are given enough time to see that they still do, and the others enough that a
// slow failure is not taken for a hang.
double KnownEntry::cpuSeconds() const {
  bool unranked = traitsOf(testCase.function, ops, nullptr).telling.contains("unranked");
  return unranked || needsManyOps(testCase) ? 0.15 : Judge::kDefaultCpuSeconds;
}

const Judgement &KnownEntry::glance(Judge &judge) {
  bool mayNotParse = testCase.verdict.empty() || testCase.verdict == nameOf(Verdict::InvalidIR);
  // A tool would take a process for each step.
  return glanced.emplace(judge.judge(testCase, judge.setup.tool
                                                   ? LoweringOptions()
                                                   : LoweringOptions{mayNotParse, /*trace=*/true}));
}

const Finding *KnownEntry::finding(Judge &judge) {
  llvm::SaveAndRestore limit(judge.cpuSeconds, std::min(judge.cpuSeconds, cpuSeconds()));
  if (!described && glanced && !judge.setup.tool && nameOf(glanced->verdict) == testCase.verdict &&
      glanced->verdict != Verdict::Hang)
    if (Blame blame = blameStep(judge, *glanced, {glanced->inRoundTrip}, testCase.guiltyStep);
        blame.step == testCase.guiltyStep)
      described = findingOf(std::move(blame));
  if (!described)
    described = describe(judge, testCase);
  if (glanced)
    glanced->lowering.snapshots.clear();
  return *described && failsAsRecorded(testCase, **described) ? &**described : nullptr;
}

bool KnownEntry::reducesTo(Judge &judge, StringRef signature) {
  if (const Finding *own = reducedSignature ? nullptr : finding(judge))
    reducedSignature = investigate(judge, own->judgement()).value_or(Finding()).signature;
  return reducedSignature == signature;
}

llvm::Expected<KnownList> KnownList::load(Judge &judge, ArrayRef<std::string> folders) {
  KnownList list;
  for (const std::string &folder : folders) {
    llvm::Expected<std::vector<std::string>> files =
        listCaseFiles(folder == "shipped" ? shippedKnownFolder() : folder);
    if (!files)
      return files.takeError();
    for (const std::string &path : *files) {
      llvm::Expected<std::vector<Case>> cases =
          loadCases(judge, path, std::nullopt, 0, /*isForeign=*/true);
      // An older MLIR may not read what the newest wrote.
      if (!cases && folder == "shipped" && linkedRelease() < kCaseRelease) {
        llvm::consumeError(cases.takeError());
        continue;
      }
      if (!cases)
        return cases.takeError();
      for (Case testCase : *cases) {
        testCase.cause = cases->front().cause;
        testCase.upstream = cases->front().upstream;
        list.entries.push_back({path, testCase, opSet(testCase.function)});
      }
    }
  }
  return list;
}

KnownEntry *KnownList::find(Judge &judge, const Finding &finding) {
  const Case &reduced = finding.testCase();
  Words ops = opSet(reduced.function);
  auto endsAlike = [&](const Case &own) {
    return own.steps.empty() || reduced.steps.empty() ||
           own.steps.back().name() == reduced.steps.back().name();
  };
  for (KnownEntry &entry : entries) {
    bool alike =
        entry.ops == ops || (finding.triggers.back().ops.empty() && endsAlike(entry.testCase));
    const std::string &step = entry.testCase.guiltyStep;
    alike &= step.empty() || mayShareSignature(step, finding.blame.step);
    if (const Finding *own = alike ? entry.finding(judge) : nullptr;
        own && own->signature == finding.signature)
      return &entry;
  }
  // An entry that a user wrote, or that another release reduced, may go further. With a
  // tool that takes seconds to see, so it is tried only on the first kind.
  for (KnownEntry &entry : entries) {
    bool mayShrinkToIt = entry.testCase.cause.empty() ||
                         (std::ranges::includes(entry.ops, ops) && !judge.setup.tool);
    const Finding *own = mayShrinkToIt && mayBlame(entry.testCase, finding.blame.step)
                             ? entry.finding(judge)
                             : nullptr;
    // If an accepted entry now does without a trait, such as an infinity, a wider bug has come.
    if (own && own->blame.step == finding.blame.step &&
        (entry.testCase.verdict.empty() ||
         finding.triggers.back().traits.includes({own->triggers.back().traits.telling})) &&
        entry.reducesTo(judge, finding.signature))
      return &entry;
  }
  return nullptr;
}

std::vector<std::string> KnownList::failingFiles() const {
  std::vector<std::string> paths;
  for (const KnownEntry &entry : entries)
    // A glance's limit is too short to tell a hang.
    if ((entry.described && *entry.described) ||
        (entry.glanced && isFinding(entry.glanced->verdict) &&
         (entry.glanced->verdict != Verdict::Hang ||
          entry.cpuSeconds() < Judge::kDefaultCpuSeconds)))
      paths.push_back(entry.path);
  return paths;
}

std::vector<std::string> KnownList::fixedFiles(Judge &judge, Target target,
                                               const Words &failing) const {
  std::map<std::string, bool> fails;
  for (const KnownEntry &entry : entries) {
    llvm::SaveAndRestore limit(judge.cpuSeconds, std::min(judge.cpuSeconds, entry.cpuSeconds()));
    if (entry.testCase.target != target || failing.contains(entry.path) || fails[entry.path])
      continue;
    // An entry whose pass is not loaded has not been fixed.
    Verdict verdict = judge.judge(entry.testCase, {/*roundTrip=*/true}).verdict;
    fails[entry.path] = isFinding(verdict) || verdict == Verdict::Unsupported;
  }
  std::vector<std::string> fixed;
  for (const auto &[path, failing] : fails)
    if (!failing)
      fixed.push_back(path);
  return fixed;
}

llvm::Expected<std::vector<std::string>> listCaseFiles(StringRef folder, bool bareNamesToo) {
  std::vector<std::string> files;
  std::error_code error;
  for (fs::recursive_directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error))
    if ((llvm::is_contained({".mlir", ".mlirbc"}, llvm::sys::path::extension(entry->path())) ||
         (bareNamesToo && endsInDigest(entry->path()))) &&
        !fs::is_directory(entry->path()))
      files.push_back(entry->path());
  if (error)
    return llvm::createStringError(folder + ": error: " + error.message());
  llvm::sort(files);
  return files;
}

llvm::Expected<std::vector<Case>> loadCases(Judge &judge, StringRef path,
                                            std::optional<std::string> pipeline, uint64_t seed,
                                            bool isForeign) {
  auto buffer = llvm::MemoryBuffer::getFileOrSTDIN(path);
  if (!buffer)
    return llvm::createStringError(path + ": error: " + buffer.getError().message());
  CasesRead read = judge.read({path == "-" ? "<stdin>" : path.str(), (*buffer)->getBuffer().str(),
                               std::move(pipeline), isForeign});
  if (!read.error.empty())
    return llvm::createStringError(StringRef(read.error).rtrim());
  for (Case &testCase : read.cases)
    if (Random random(seed); testCase.runs.empty())
      drawRuns(random, testCase);
  return std::move(read.cases);
}

} // namespace plumb
