// A campaign of all families and schedules that judges each program once and drops every failure.
// No triage, however quick, can make `fuzz` faster than this.
#include "campaign/Statistics.h"
#include "generators/Generator.h"

#include "llvm/Support/CommandLine.h"

#include <chrono>

using namespace plumb;

int main(int argc, char **argv) {
  llvm::cl::opt<unsigned> seconds("time", llvm::cl::init(30), llvm::cl::desc("Seconds to run"));
  llvm::cl::opt<uint64_t> seed("seed", llvm::cl::init(1), llvm::cl::desc("Of the programs"));
  llvm::cl::ParseCommandLineOptions(argc, argv);

  Worker::sharesCpu = true;
  Judge judge;
  judge.cpuSeconds = Triage::kLeastQuickSeconds;
  Statistics statistics;
  auto end = std::chrono::steady_clock::now() + std::chrono::seconds(seconds);
  for (uint64_t index = 0; std::chrono::steady_clock::now() < end; ++index)
    if (std::optional<Case> drawn = generateCase(seed, index, {}))
      statistics.count(judge.judge(std::move(*drawn)));
  llvm::outs() << statistics.toJSON("") << "\n";
}
