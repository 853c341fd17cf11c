// Measures how long an unaided campaign, with the shipped known list, takes to report each planted
// fault.
#include "api/Rig.h"
#include "bench/sensitivity/Faults.h"

#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Regex.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace plumb;

namespace {

constexpr double kMostSeconds = 60;

struct Hunt {
  uint64_t programs = 0;
  double seconds = 0;
  /// Empty if the fault survived.
  std::string signature;
};

/// A fault is caught by a new finding whose reduced case passes without it.
Hunt hunt(const PlantedFault *&planted, uint64_t seed) {
  auto start = std::chrono::steady_clock::now();
  std::unique_ptr<Rig> rig =
      llvm::ExitOnError("error: ", 2)(Rig::create({}, Triage::Mode::Streaming));
  Hunt result;
  while (result.signature.empty() && result.seconds < kMostSeconds) {
    Case testCase = generateCase(seed, result.programs++, rig->options).value_or(Case());
    for (const Bug *bug : rig->triage->process(rig->triage->judgeQuickly(testCase))) {
      llvm::SaveAndRestore<const PlantedFault *> without(planted, nullptr);
      if (!bug->known && bug->hits == 1 &&
          !bug->finding.judgement().failures.front().isInCompiler() &&
          rig->judge.judge(bug->finding.testCase()).verdict == Verdict::Pass)
        result.signature = bug->finding.signature;
    }
    result.seconds =
        std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  }
  return result;
}

} // namespace

int main(int argc, char **argv) {
  llvm::Regex chosen(argc > 1 ? argv[1] : ".");
  uint64_t seed = 1;
  if (argc > 3 || !chosen.isValid() || (argc > 2 && StringRef(argv[2]).getAsInteger(10, seed))) {
    llvm::errs() << "usage: mlir-plumb-sensitivity [REGEX OF FAULTS' NAMES [SEED]]\n";
    return 2;
  }
  const PlantedFault *&planted = wrapPasses();
  std::vector<double> seconds;
  size_t caught = 0;
  for (const PlantedFault &fault : plantedFaults()) {
    if (!chosen.match(fault.name))
      continue;
    planted = &fault;
    // Each fault meets programs of its own, so that no lucky start serves them all.
    Hunt result = hunt(planted, seed * plantedFaults().size() + (&fault - plantedFaults().data()));
    bool inTime = !result.signature.empty() && result.seconds <= kMostSeconds;
    caught += inTime ? 1 : 0;
    seconds.push_back(result.seconds);
    llvm::outs() << llvm::formatv("{0,-21} {1,-30} {2,5} programs {3,5:F1} s  {4}\n", fault.kind,
                                  fault.name, result.programs, result.seconds,
                                  inTime ? result.signature : "SURVIVED");
    llvm::outs().flush();
  }
  if (seconds.empty()) {
    llvm::errs() << "error: no fault has such a name\n";
    return 2;
  }
  llvm::sort(seconds);
  llvm::outs() << llvm::formatv("{0} of {1} caught within {2:F0} s; median {3:F1} s\n", caught,
                                seconds.size(), kMostSeconds, seconds[seconds.size() / 2]);
  return caught == seconds.size() ? 0 : 1;
}
