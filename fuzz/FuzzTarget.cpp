// libFuzzer's entry points. An input is a case file.
#include "api/Tester.h"
#include "fuzz/Alarm.h"
#include "fuzz/Feedback.h"
#include "fuzz/Totals.h"
#include "generators/Mutations.h"
#include "harness/CaseFiles.h"
#include "program/Printer.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

namespace plumb {
namespace {

/// A mutant that does not verify, or is too long, is drawn again this often.
constexpr int kMostTries = 8;

/// The share of libFuzzer's requests for a crossover that are met. Each parses two cases, and
/// reaches little that is new.
constexpr double kCrossOverShare = 0.15;
/// The time for reducing a failure, if a new bug is to abort the process. ClusterFuzzLite drops a
/// crash that takes 30 s to reproduce.
constexpr std::chrono::seconds kSortingTime{3};

class Fuzzer {
public:
  explicit Fuzzer(ArrayRef<char *> arguments) : commandLine(arguments) {
    // A file that is named for replay must be a case, or its bug would seem fixed.
    for (const std::string &file : commandLine.replayed)
      llvm::ExitOnError("", 2)(
          loadCases(tester.judges.subject, file, {.pipeline = tester.pipeline}).takeError());
    if (!totals.keepsGoing())
      tester.triage->isLate = [this] {
        auto now = std::chrono::steady_clock::now();
        sortingBegan = sortingBegan.value_or(now);
        return now - *sortingBegan > kSortingTime;
      };
  }

  /// Returns whether the bytes were a case.
  bool test(StringRef bytes) {
    std::vector<Case> cases = bytes == lastText ? lastCases : read(bytes);
    if (bytes.empty())
      Feedback::reportStart();
    for (const Case &testCase : cases) {
      Judgement judgement = tester.triage->judge(testCase);
      feedback.publish(judgement);
      sortingBegan.reset();
      for (const std::shared_ptr<Bug> &bug : tester.sort(std::move(judgement)).bugs)
        // `bug->hits` does not tell whether the bug is seen for the first time: a case and its
        // remainders each add a hit.
        if (bug->isNew() && reported.insert(bug.get()).second) {
          announce(*bug);
          if (totals.keepsGoing())
            totals.save(*bug);
          else if (!isMeasuring())
            abortOn(*bug, tester, commandLine, bytes, testCase);
        }
      feedback.discard();
    }
    totals.tick();
    return !cases.empty();
  }

  /// Writes what `draw` makes of the cases, and returns its size; 0 if nothing fits.
  size_t write(uint8_t *out, size_t most, llvm::function_ref<std::optional<Case>()> draw) {
    for (int tries = 0; tries < kMostTries; ++tries) {
      std::optional<Case> drawn = draw();
      if (!drawn)
        break;
      // libFuzzer's minimizer asks for fewer bytes than the input has, so runs are dropped to fit.
      while ((lastText = printCase(*drawn)).size() > most && drawn->runs.size() > 1)
        drawn->runs.resize(drawn->runs.size() / 2);
      lastCases = lastText.size() <= most ? read(lastText) : std::vector<Case>();
      if (!lastCases.empty())
        return llvm::copy(lastText, out) - out;
    }
    return 0;
  }

  /// Bytes that are no case give none, most of them without a parse.
  std::vector<Case> read(StringRef bytes) {
    return bytes.contains("func.func") ? tester.read("input", bytes).cases : std::vector<Case>();
  }

  Tester &tester = Tester::fromEnvironment(subjectUnderTest);
  Feedback feedback{tester.judges.subject};
  CommandLine commandLine;
  Totals totals{tester, commandLine};

private:
  static bool isMeasuring() {
    StringRef value = std::getenv("MLIR_PLUMB_MEASURE");
    return !value.empty() && value != "0";
  }

  /// The last mutant, which is most likely the next input.
  std::string lastText;
  std::vector<Case> lastCases;
  std::set<const Bug *> reported;
  std::optional<std::chrono::steady_clock::time_point> sortingBegan;
};

Fuzzer *fuzzer = nullptr;

/// A target that has been moved to another machine brings its own driver.
void useOwnVulkanDriver() {
  std::string driver =
      (llvm::sys::path::parent_path(llvm::sys::fs::getMainExecutable("", nullptr)) +
       "/lib/vulkan-driver.json")
          .str();
  if (llvm::sys::fs::exists(driver))
    setenv("VK_ICD_FILENAMES", driver.c_str(), /*replace=*/0);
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
  useOwnVulkanDriver();
  // An instrumented plugin must be loaded before libFuzzer counts its counters.
  fuzzer = new Fuzzer(ArrayRef(*argv + 1, *argc - 1));
  std::atexit([] {
    if (int status = fuzzer->totals.finish())
      std::_Exit(status);
  });
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  // The empty input is the one that libFuzzer starts from when it has no other.
  return fuzzer->test(textOf(data, size)) || size == 0 ? 0 : -1;
}

extern "C" size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t maxSize,
                                          unsigned seed) {
  Random random(seed);
  const GeneratorOptions &options = fuzzer->tester.options;
  // A seed that a user wrote is worth mutating even without coverage. Generated cases are told from
  // those by their `plumb.inputs`.
  bool mutates = fuzzer->feedback.guides() || !textOf(data, size).contains("plumb.inputs");
  std::vector<Case> cases = mutates ? fuzzer->read(textOf(data, size)) : std::vector<Case>();
  return fuzzer->write(data, maxSize, [&] {
    return cases.empty() ? generateCase(random.bits(), 0, options)
                         : mutateCase(random, cases.front(), options);
  });
}

extern "C" size_t LLVMFuzzerCustomCrossOver(const uint8_t *first, size_t firstSize,
                                            const uint8_t *second, size_t secondSize, uint8_t *out,
                                            size_t maxSize, unsigned seed) {
  Random random(seed);
  if (!fuzzer->feedback.guides() || !random.chance(kCrossOverShare))
    return 0;
  std::vector<Case> heads = fuzzer->read(textOf(first, firstSize));
  std::vector<Case> tails = fuzzer->read(textOf(second, secondSize));
  if (heads.empty() || tails.empty())
    return 0;
  return fuzzer->write(out, maxSize, [&] {
    return crossCases(random, heads.front(), tails.front(), fuzzer->tester.options);
  });
}
