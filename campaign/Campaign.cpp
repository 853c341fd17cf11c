#include "campaign/Campaign.h"

#include "campaign/CampaignFolder.h"
#include "campaign/Console.h"
#include "campaign/Job.h"
#include "program/Releases.h"

#include "llvm/ADT/StringExtras.h"

#include <chrono>
#include <csignal>
#include <list>
#include <poll.h>

namespace plumb {
namespace {

/// At most this much of the statistics is lost to a kill. No finding is.
constexpr double kSavePeriodSeconds = 10;
/// How long a job may take to finish its program after an interrupt.
constexpr double kGraceSeconds = 3;
/// How long a job may go on reducing after the time is up.
constexpr double kOverdueSeconds = 45;
constexpr int kPollMilliseconds = 200;

volatile sig_atomic_t interrupted = 0;

class Supervisor {
public:
  Supervisor(const KnownList &known, const CampaignOptions &options, Statistics earlier)
      : known(known), options(options), earlier(std::move(earlier)), console(options.out),
        control(*new (allocateShared(sizeof(JobControl))) JobControl) {
    while (jobs.size() < options.jobs)
      jobs.emplace_back([&](const Channel &parent) { runJob(known, options, control, parent); });
  }

  llvm::Expected<CampaignResult> finish() {
    run.mlir = versionsOf(options.setups);
    double lastSaved = 0;
    double giveUp = HUGE_VAL;
    double overdue = options.seconds.value_or(HUGE_VAL) + kOverdueSeconds;
    while (!jobs.empty() && run.seconds < std::min(giveUp, overdue)) {
      receiveReports();
      if (interrupted != 0 || !error.empty())
        giveUp = std::min(giveUp, run.seconds + kGraceSeconds);
      control.stop = giveUp != HUGE_VAL || run.seconds >= options.seconds.value_or(HUGE_VAL);
      console.showProgress(run);
      if (run.seconds - lastSaved > kSavePeriodSeconds && error.empty()) {
        error = llvm::toString(saveSummary(total(), options.out));
        lastSaved = run.seconds;
      }
    }
    jobs.clear();
    run.fixed = fixedFiles();
    console.showSummary(run);
    if (std::string failed = llvm::toString(saveReports(total(), options.out));
        !error.empty() || !failed.empty())
      return llvm::createStringError(error.empty() ? failed : error);
    return CampaignResult{run, total()};
  }

private:
  std::vector<std::string> fixedFiles() const {
    // The entries' own pipelines are not what a campaign with `--pipeline` tests, and an older MLIR
    // has not fixed what it never had. A tool would take a process for each.
    Judge judge(options.setups.front());
    if (options.generator.pipeline || judge.setup.tool || judge.release() < kCaseRelease)
      return {};
    return known.fixedFiles(judge, options.generator.target, stillFailing);
  }

  Statistics total() const {
    Statistics sum = earlier;
    sum.fixed.clear();
    sum.append(run);
    return sum;
  }

  void receiveReports() {
    std::vector<pollfd> channels;
    for (const ChildProcess &job : jobs)
      channels.push_back({job.channel().descriptor(), POLLIN, 0});
    poll(channels.data(), channels.size(), kPollMilliseconds);
    run.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    jobs.remove_if(
        [&](ChildProcess &job) { return job.channel().waitFor(0) && !receiveReport(job); });
  }

  /// False once the job has ended.
  bool receiveReport(ChildProcess &job) {
    std::optional<std::string> message = job.channel().receive();
    if (!message) {
      if (job.wait() != 0 && error.empty() && interrupted == 0)
        error =
            "mlir-plumb: error: a job died; this is a fault in mlir-plumb, or the system killed it";
      return false;
    }
    JobReport report;
    Wire::read(*message, report);
    Statistics news = llvm::cantFail(llvm::json::parse<Statistics>(report.statistics));
    for (const auto &[signature, record] : news.findings)
      if (!run.findings.contains(signature))
        console.showFinding(signature, record);
    run.append(news);
    stillFailing.insert(report.stillFailing.begin(), report.stillFailing.end());
    error = error.empty() ? report.error : error;
    return true;
  }

  const KnownList &known;
  Words stillFailing;
  const CampaignOptions &options;
  Statistics earlier;
  Statistics run;
  Console console;
  JobControl &control;
  std::list<ChildProcess> jobs;
  std::string error;
  std::chrono::steady_clock::time_point start = std::chrono::steady_clock::now();
};

} // namespace

std::string versionsOf(ArrayRef<Setup> setups) {
  return llvm::join(llvm::map_range(setups,
                                    [](const Setup &setup) {
                                      return setup.tool ? setup.tool->version : mlirVersion().str();
                                    }),
                    ", ");
}

llvm::Expected<CampaignResult> runCampaign(const KnownList &known, const CampaignOptions &options) {
  llvm::Expected<Statistics> earlier = loadCampaign(options.out);
  if (!earlier)
    return earlier.takeError();
  // A folder that cannot be written is better found now than at the end.
  if (llvm::Error error = saveSummary(*earlier, options.out))
    return error;
  Supervisor supervisor(known, options, std::move(*earlier));
  interrupted = 0;
  for (int signal : {SIGINT, SIGTERM})
    std::signal(signal, [](int) { interrupted = 1; });
  return supervisor.finish();
}

} // namespace plumb
