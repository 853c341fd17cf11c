// libFuzzer's entry points. An input is a case file.
#include "api/Rig.h"
#include "fuzz/Feedback.h"
#include "generators/Mutations.h"
#include "harness/CaseFiles.h"
#include "program/Printer.h"
#include "reports/Explanation.h"
#include "reports/FindingFolder.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

namespace plumb {
namespace {

/// A mutant that does not verify, or is too long, is drawn again this often.
constexpr int kMostTries = 8;

/// Of the crossovers that libFuzzer asks for. Each parses two cases, and reaches little that is
/// new.
constexpr double kCrossOverShare = 0.15;
/// Among fewer cases than this, chance may put the compared share under any floor.
constexpr uint64_t kFewCases = 20;

class Fuzzer {
public:
  /// Returns whether the bytes were a case.
  bool test(StringRef bytes) {
    std::vector<Case> cases = bytes == lastText ? lastCases : read(bytes);
    // libFuzzer stops if its first inputs reach nothing.
    if (bytes.empty())
      Feedback::reportStart();
    for (const Case &testCase : cases) {
      Judgement judgement = rig.triage->judge(testCase);
      feedback.publish(judgement);
      if (bytes == lastText) {
        ++mutants;
        validMutants += judgement.hasDefinedRun() && !judgement.isMalformed() ? 1 : 0;
      }
      for (const std::shared_ptr<Bug> &bug : rig.sort(std::move(judgement)).bugs)
        note(*bug);
      feedback.discard();
    }
    return !cases.empty();
  }

  /// Writes what `draw` makes of the cases, and returns its size; 0 if nothing fits.
  size_t write(uint8_t *out, size_t most, llvm::function_ref<std::optional<Case>()> draw) {
    for (int tries = 0; tries < kMostTries; ++tries) {
      std::optional<Case> drawn = draw();
      if (!drawn)
        break;
      // libFuzzer's minimizer allows less than the input has.
      while ((lastText = printCase(*drawn)).size() > most && drawn->runs.size() > 1)
        drawn->runs.resize(drawn->runs.size() / 2);
      ++attempts;
      lastCases = lastText.size() <= most ? read(lastText) : std::vector<Case>();
      if (!lastCases.empty())
        return llvm::copy(lastText, out) - out;
    }
    return 0;
  }

  /// Bytes that are no case give none, most of them without a parse.
  std::vector<Case> read(StringRef bytes) {
    return bytes.contains("func.func") ? rig.read("input", bytes).cases : std::vector<Case>();
  }

  /// A file that is named for replay must be a case, or its bug would seem fixed.
  void checkReplayed(ArrayRef<char *> arguments) {
    for (StringRef argument : arguments) {
      if (argument.starts_with("-") || !llvm::sys::fs::is_regular_file(argument))
        continue;
      isReplay = true;
      llvm::ExitOnError("", 2)(
          loadCases(rig.judges.subject, argument, {.pipeline = rig.pipeline}).takeError());
    }
  }

  /// Fails the run if it compared next to nothing.
  void finish() {
    Statistics tally = rig.tally;
    llvm::errs() << "mlir-plumb: totals: mutants=" << mutants << " valid=" << validMutants
                 << " drawn=" << attempts << " blocks=" << feedback.blocksReached()
                 << " bugs=" << tally.findings.size() << " cases=" << tally.programs
                 << " compared=" << tally.judged << " blocked=" << tally.blocked << "\n";
    // A few cases, or an artifact, may well have nothing but a known bug.
    bool isFew = tally.programs < kFewCases;
    tally.judged += isFew || isReplay ? tally.blocked : 0;
    std::vector<std::string> gaps = tally.gaps(isFew && !isReplay ? 0 : rig.minJudged);
    if (tally.programs == 0 || gaps.empty())
      return;
    for (const std::string &gap : gaps)
      llvm::errs() << "mlir-plumb: error: " << gap << "\n";
    std::_Exit(2);
  }

  Rig &rig = Rig::fromEnvironment(subjectUnderTest);
  Feedback feedback{rig.judges.subject};

private:
  void note(const Bug &bug) {
    // Its hits do not tell whether it is seen for the first time: a case and its rests each add
    // one.
    if (!bug.isNew() || !reported.insert(&bug).second)
      return;
    // The token keeps libFuzzer's minimizer on this bug.
    llvm::errs() << "mlir-plumb: " << titleOf(bug.finding) << " (" << recordOf(bug).label() << ")\n"
                 << explain(*bug.judge, bug.finding) << bug.judge->format(bug.finding.testCase())
                 << "DEDUP_TOKEN: " << bug.finding.signature << "\n";
    if (!isMeasuring())
      std::abort();
  }

  /// The last mutant, which is most likely the next input.
  std::string lastText;
  std::vector<Case> lastCases;
  std::set<const Bug *> reported;
  size_t mutants = 0;
  size_t validMutants = 0;
  size_t attempts = 0;
  bool isReplay = false;
};

Fuzzer *instance = nullptr;

Fuzzer &fuzzer() {
  if (!instance) {
    // A target that has been moved to another machine brings its own driver.
    std::string driver =
        (llvm::sys::path::parent_path(llvm::sys::fs::getMainExecutable("", nullptr)) +
         "/lib/vulkan-driver.json")
            .str();
    if (llvm::sys::fs::exists(driver))
      setenv("VK_ICD_FILENAMES", driver.c_str(), /*replace=*/0);
    instance = new Fuzzer;
    std::atexit([] { instance->finish(); });
  }
  return *instance;
}

StringRef textOf(const uint8_t *data, size_t size) {
  return {reinterpret_cast<const char *>(data), size};
}

} // namespace
} // namespace plumb

using namespace plumb;

extern "C" int LLVMFuzzerInitialize(int *argc, char ***argv) {
  // From an empty corpus libFuzzer allows 4 kB, which no case with 16 runs fits. Reducing a new
  // finding may take a minute. A mutant that reached nothing new is not worth mutating again. A
  // later flag of the user's overrides these.
  static std::vector<char *> arguments(*argv, *argv + *argc + 1);
  static std::array<std::string, 4> defaults = {"-max_len=1048576", "-len_control=0",
                                                "-mutate_depth=1", "-report_slow_units=120"};
  for (std::string &flag : defaults)
    arguments.insert(arguments.begin() + 1, flag.data());
  *argc = static_cast<int>(arguments.size()) - 1;
  *argv = arguments.data();
  // An instrumented plugin must be loaded before libFuzzer counts its counters.
  fuzzer().checkReplayed(ArrayRef(*argv + 1, *argc - 1));
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  // The empty input is the one that libFuzzer starts from when it has no other.
  return fuzzer().test(textOf(data, size)) || size == 0 ? 0 : -1;
}

extern "C" size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t maxSize,
                                          unsigned seed) {
  Random random(seed);
  const GeneratorOptions &options = fuzzer().rig.options;
  std::vector<Case> cases =
      fuzzer().feedback.guides() ? fuzzer().read(textOf(data, size)) : std::vector<Case>();
  return fuzzer().write(data, maxSize, [&] {
    return cases.empty() ? generateCase(random.bits(), 0, options)
                         : mutateCase(random, cases.front(), options);
  });
}

extern "C" size_t LLVMFuzzerCustomCrossOver(const uint8_t *first, size_t firstSize,
                                            const uint8_t *second, size_t secondSize, uint8_t *out,
                                            size_t maxSize, unsigned seed) {
  Random random(seed);
  if (!fuzzer().feedback.guides() || !random.chance(kCrossOverShare))
    return 0;
  std::vector<Case> heads = fuzzer().read(textOf(first, firstSize));
  std::vector<Case> tails = fuzzer().read(textOf(second, secondSize));
  if (heads.empty() || tails.empty())
    return 0;
  return fuzzer().write(out, maxSize, [&] {
    return crossCases(random, heads.front(), tails.front(), fuzzer().rig.options);
  });
}
