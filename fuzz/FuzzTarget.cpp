#include "fuzz/FuzzTarget.h"

#include "generators/Inputs.h"
#include "generators/Mutations.h"
#include "program/Printer.h"
#include "triage/Explanation.h"
#include "triage/Triage.h"

#include "llvm/Support/xxhash.h"

namespace plumb {
namespace {

/// MLIR is not instrumented, so these are all that libFuzzer learns of a case.
__attribute__((section("__libfuzzer_extra_counters"), used)) uint8_t featureCounters[1 << 16];

struct Fuzzer {
  Judge judge;
  Triage triage{judge,
                llvm::ExitOnError("", 2)(KnownList::load(judge, knownFoldersFromEnvironment())),
                Triage::Mode::Streaming};
  GeneratorOptions options = targetOptions();

  /// Bytes that are no case give none.
  std::vector<Case> read(const uint8_t *data, size_t size) {
    StringRef bytes(reinterpret_cast<const char *>(data), size);
    return bytes.contains("func") ? judge.read({"input", bytes.str(), std::nullopt}).cases
                                  : std::vector<Case>();
  }
};

Fuzzer &fuzzer() {
  static Fuzzer &instance = *new Fuzzer;
  return instance;
}

/// Each (op, type, step) for a step that changed the IR.
void countFeatures(const Judgement &judgement) {
  const Function &function = judgement.subject->function;
  for (auto [step, changed] : llvm::zip(judgement.steps, judgement.lowering.changed))
    walk(function.body, [&, name = step.name()](const Node &node) {
      if (changed == 0 || node.results.empty())
        return;
      const Type &type = function.types[node.results.front()];
      featureCounters[llvm::xxh3_64bits(name + node.name + nameOf(type.element).str() +
                                        (type.isStatic() ? "" : "?")) %
                      sizeof(featureCounters)] = 1;
    });
}

} // namespace
} // namespace plumb

using namespace plumb;

extern "C" int LLVMFuzzerInitialize(int *argc, char ***argv) {
  // From an empty corpus libFuzzer allows 4 kB, which no case with 16 runs fits.
  // A later flag of the user's overrides these.
  static std::vector<char *> arguments(*argv, *argv + *argc + 1);
  static std::array<std::string, 2> defaults = {"-max_len=1048576", "-len_control=0"};
  arguments.insert(arguments.begin() + 1, {defaults[0].data(), defaults[1].data()});
  *argc = static_cast<int>(arguments.size()) - 1;
  *argv = arguments.data();
  fuzzer();
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  // libFuzzer stops if its first inputs reach nothing.
  featureCounters[0] = 1;
  for (Case &testCase : fuzzer().read(data, size)) {
    if (Random random(0); testCase.runs.empty())
      drawRuns(random, testCase);
    Judgement judgement = fuzzer().triage.judgeQuickly(testCase);
    countFeatures(judgement);
    for (const Bug *bug : fuzzer().triage.process(std::move(judgement))) {
      if (bug->known)
        continue;
      // The token keeps libFuzzer's minimizer on this bug.
      llvm::errs() << "mlir-plumb: " << titleOf(bug->finding) << "\n"
                   << explain(bug->finding.judgement()) << "DEDUP_TOKEN: " << bug->finding.signature
                   << "\n";
      std::abort();
    }
  }
  return 0;
}

extern "C" size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t maxSize,
                                          unsigned seed) {
  Random random(seed);
  std::vector<Case> cases = fuzzer().read(data, size);
  std::optional<Case> mutant = cases.empty() ? generateCase(seed, 0, fuzzer().options)
                                             : mutateCase(random, cases.front(), fuzzer().options);
  std::string text = mutant ? printCase(*mutant) : "";
  if (text.empty() || text.size() > maxSize)
    return std::min(size, maxSize);
  llvm::copy(text, data);
  return text.size();
}
