#include "campaign/Job.h"

#include "triage/FindingFolder.h"

#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Signals.h"

#include <csignal>

namespace plumb {
namespace {

using Clock = std::chrono::steady_clock;

/// Often enough for a progress line, and seldom enough to cost nothing.
constexpr std::chrono::milliseconds kReportPeriod{500};

class Job {
public:
  Job(const KnownList &known, const CampaignOptions &options, const Channel &parent)
      : options(options), parent(parent), triage(judge, known, Triage::Mode::Streaming) {}

  llvm::Error judgeProgram(uint64_t index) {
    std::optional<Case> testCase = generateCase(options.seed, index, options.generator);
    if (!testCase)
      return llvm::createStringError("mlir-plumb: error: the options leave no program to generate");
    Judgement judgement =
        triage.judgeQuickly(*testCase, {/*roundTrip=*/index % kRoundTripPeriod == 0});
    pending.count(judgement);
    bool urgent = false;
    for (const Bug *bug : triage.process(std::move(judgement))) {
      const Finding &finding = bug->finding;
      if (llvm::Error error =
              bug->hits == 1 ? saveFinding(judge, *bug, options.out) : llvm::Error::success())
        return error;
      FindingRecord record{folderNameOf(finding), nameOf(finding.verdict()).str(),
                           finding.blame.step, finding.ops, bug->known != nullptr};
      ++pending.findings.try_emplace(finding.signature, record).first->second.hits;
      urgent |= bug->hits == 1;
    }
    if (urgent || Clock::now() - lastReport > kReportPeriod)
      report("");
    return llvm::Error::success();
  }

  void report(std::string error) {
    Clock::time_point now = Clock::now();
    pending.jobSeconds =
        std::chrono::duration<double>(now - std::exchange(lastReport, now)).count();
    pending.repeatSeconds =
        triage.repeatSeconds - std::exchange(reportedRepeatSeconds, triage.repeatSeconds);
    pending.unconfirmed = std::exchange(triage.unconfirmed, 0);
    parent.send(Wire::write(
        JobReport{llvm::formatv("{0}", std::exchange(pending, {}).toJSON("")), std::move(error)}));
  }

private:
  /// Printing and parsing back after every step doubles a program's time.
  static constexpr uint64_t kRoundTripPeriod = 61;

  const CampaignOptions &options;
  const Channel &parent;
  Judge judge;
  Triage triage;
  Statistics pending;
  Clock::time_point lastReport = Clock::now();
  double reportedRepeatSeconds = 0;
};

} // namespace

void runJob(const KnownList &known, const CampaignOptions &options, JobControl &control,
            const Channel &parent) {
  llvm::sys::PrintStackTraceOnErrorSignal("");
  // That took SIGINT over, which is the parent's to act on.
  std::signal(SIGINT, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  Job job(known, options, parent);
  std::string error;
  while (!control.stop && error.empty()) {
    uint64_t number = control.nextProgram++;
    if (number >= options.programs.value_or(UINT64_MAX))
      break;
    error = llvm::toString(job.judgeProgram(number * options.shards + options.shard));
  }
  job.report(error);
}

} // namespace plumb
