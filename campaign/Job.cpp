#include "campaign/Job.h"

#include "campaign/CampaignFolder.h"
#include "triage/FindingFolder.h"
#include "triage/Panel.h"

#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Signals.h"

#include <csignal>
#include <malloc.h>

namespace plumb {
namespace {

using Clock = std::chrono::steady_clock;

/// Often enough for a progress line, and seldom enough to cost nothing.
constexpr std::chrono::milliseconds kReportPeriod{500};
/// Of the time, for the backlog. The rest finds the small cases that make it quick to reduce.
constexpr double kReducingShare = 0.5;

class Job {
public:
  Job(const KnownList &known, const CampaignOptions &options, JobControl &control,
      const Channel &parent)
      : options(options), control(control), parent(parent),
        panel(options.setups, known, Triage::Mode::Streaming) {}

  llvm::Error run() {
    size_t size = panel.seats.front().judge.batchSize();
    for (uint64_t end = options.programs.value_or(UINT64_MAX); !control.stop;) {
      uint64_t first = control.nextProgram.fetch_add(size);
      if (first >= end)
        break;
      if (llvm::Error error = judgeBatch(panel.seats[first / size % panel.seats.size()], first,
                                         std::min<uint64_t>(size, end - first)))
        return error;
    }
    for (Panel::Seat &seat : panel.seats)
      while ((!seat.triage.deferred.empty() || !seat.triage.backlog.empty()) && !control.stop)
        if (llvm::Error error = judgeBatch(seat, 0, 0))
          return error;
    for (const Panel::Seat &seat : panel.seats)
      pending.unreduced += seat.triage.backlog.left();
    return llvm::Error::success();
  }

  void report(std::string error) {
    Clock::time_point now = Clock::now();
    pending.jobSeconds =
        std::chrono::duration<double>(now - std::exchange(lastReport, now)).count();
    // Each worker would inherit what the largest program so far has left.
    malloc_trim(0);
    double repeatSeconds = 0;
    for (Panel::Seat &seat : panel.seats) {
      repeatSeconds += seat.triage.repeatSeconds;
      pending.unconfirmed += std::exchange(seat.triage.unconfirmed, 0);
    }
    pending.repeatSeconds = repeatSeconds - std::exchange(reportedRepeatSeconds, repeatSeconds);
    parent.send(Wire::write(JobReport{llvm::formatv("{0}", std::exchange(pending, {}).toJSON("")),
                                      std::move(error),
                                      panel.seats.front().triage.knownList().failingFiles()}));
  }

private:
  /// Printing and parsing back after every step doubles a program's time.
  static constexpr uint64_t kRoundTripPeriod = 61;

  llvm::Error judgeBatch(Panel::Seat &seat, uint64_t first, size_t count) {
    auto indexOf = [&](size_t i) { return (first + i) * options.shards + options.shard; };
    GeneratorOptions generator = options.generator;
    generator.restrictions.release = seat.judge.release();
    std::vector<Case> cases;
    while (cases.size() < count) {
      std::optional<Case> drawn = generateCase(options.seed, indexOf(cases.size()), generator);
      if (!drawn)
        return llvm::createStringError(
            "mlir-plumb: error: the options leave no program to generate");
      cases.push_back(std::move(*drawn));
    }
    // What the last batch left to judge comes along, and counts as no program.
    llvm::append_range(cases, std::exchange(seat.triage.deferred, {}));
    seat.triage.expect(cases);
    for (size_t i = 0; i < cases.size(); ++i) {
      // With a tool that takes two more processes.
      bool roundTrip =
          i < count && !control.stop && indexOf(i) % (kRoundTripPeriod * (count > 1 ? 5 : 1)) == 0;
      Judgement judgement = seat.triage.judgeQuickly(cases[i], {roundTrip});
      if (i < count)
        pending.count(judgement);
      if (!judgement.failures.empty())
        learnFromFolder();
      if (llvm::Error error = triage(seat, std::move(judgement), /*mayWait=*/true))
        return error;
    }
    // With no programs left to judge, the backlog gets all the time.
    while (!seat.triage.backlog.empty() && !control.stop &&
           (count == 0 || reducing < kReducingShare * (Clock::now() - start))) {
      Clock::time_point began = Clock::now();
      learnFromFolder();
      if (llvm::Error error = triage(seat, seat.triage.backlog.take(), /*mayWait=*/false))
        return error;
      reducing += Clock::now() - began;
    }

    return llvm::Error::success();
  }

  /// What another job, or an earlier run, has reduced need not be reduced again.
  void learnFromFolder() {
    if (Clock::now() - lastLook < kReportPeriod)
      return;
    lastLook = Clock::now();
    for (const std::string &name : findingNames(options.out)) {
      if (!seen.insert(name).second ||
          loadFindingDetails(options.out, name).getBoolean("known") != false)
        continue;
      std::string path = options.out + "/findings/" + name + "/case.mlir";
      for (Panel::Seat &seat : panel.seats)
        for (Case &reduced :
             llvm::expectedToOptional(loadCases(seat.judge, path)).value_or(std::vector<Case>()))
          seat.triage.addReduced(std::move(reduced));
    }
  }

  llvm::Error triage(Panel::Seat &seat, Judgement judgement, bool mayWait) {
    bool urgent = false;
    for (const Bug *bug : panel.process(seat, std::move(judgement), mayWait)) {
      const Finding &finding = bug->finding;
      if (llvm::Error error =
              bug->hits == 1 ? saveFinding(*bug, options.out) : llvm::Error::success())
        return error;
      FindingRecord record{folderNameOf(finding), nameOf(finding.verdict()).str(),
                           finding.blame.step, finding.ops, bug->known != nullptr};
      record.releases = bug->releases;
      ++pending.findings.try_emplace(finding.signature, record).first->second.hits;
      urgent |= bug->hits == 1;
      seen.insert(record.name);
    }
    if (urgent || Clock::now() - lastReport > kReportPeriod)
      report("");
    return llvm::Error::success();
  }

  const CampaignOptions &options;
  JobControl &control;
  const Channel &parent;
  Panel panel;
  Statistics pending;
  /// The findings in the output folder that this job has met.
  std::set<std::string> seen;
  Clock::time_point lastLook;
  Clock::time_point start = Clock::now();
  std::chrono::duration<double> reducing{};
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
  // A Vulkan driver has threads.
  Worker::sharesCpu = options.generator.target == Target::Cpu;
  Job job(known, options, control, parent);
  job.report(llvm::toString(job.run()));
}

} // namespace plumb
