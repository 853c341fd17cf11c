#include "campaign/Campaign.h"

#include "campaign/CampaignFolder.h"
#include "campaign/Console.h"
#include "campaign/Job.h"
#include "program/Releases.h"

#include "llvm/Support/FormatVariadic.h"

#include <chrono>
#include <csignal>
#include <list>
#include <poll.h>
#include <sys/wait.h>

namespace plumb {
namespace {

/// At most this much of the statistics is lost to a kill. No finding is.
constexpr double kSavePeriodSeconds = 10;
/// How long a job may take to finish its programs after an interrupt.
constexpr double kGraceSeconds = 3;
/// How long after `--time` is up a job may go on reducing, and how long until it is killed.
constexpr double kReducingSeconds = 25;
constexpr double kOverdueSeconds = 45;
constexpr int kPollMilliseconds = 200;
/// A job reports twice for each program. Waking for each would take the cores from the jobs.
constexpr int kRestMilliseconds = 10;

volatile sig_atomic_t interrupted = 0;

/// A job, and what it was last known to be in the middle of.
struct RunningJob {
  explicit RunningJob(llvm::function_ref<void(const Channel &)> body) : process(body) {}

  ChildProcess process;
  std::vector<uint64_t> programs;
  size_t counted = 0;
  std::deque<Suspect> suspects;
  /// The programs that this job has yet to take over from a job that died.
  std::set<uint64_t> leftOver;
};

class Supervisor {
public:
  Supervisor(const KnownList &known, const CampaignOptions &options, Statistics earlier)
      : known(known), options(options), total(std::move(earlier)), console(options.out),
        control(*new (allocateShared(sizeof(JobControl))) JobControl) {
    total.fixed.clear();
    if (options.compilers.isBaseGiven)
      add({.base = options.compilers.base->tool->name});
    while (jobs.size() < options.jobs)
      startJob({});
  }

  llvm::Expected<CampaignResult> finish() {
    double end = options.seconds.value_or(HUGE_VAL);
    double giveUp = end + kOverdueSeconds;
    while (!jobs.empty() && run.seconds < giveUp) {
      receiveReports();
      bool isCutShort = interrupted != 0 || !error.empty();
      if (isCutShort)
        giveUp = std::min(giveUp, run.seconds + kGraceSeconds);
      control.stop = isCutShort || run.seconds >= end;
      control.isLate = isCutShort || run.seconds >= end + kReducingSeconds;
      if (std::exchange(shownSeconds, run.seconds) < std::floor(run.seconds * 5) / 5)
        console.showProgress(run);
      if (unlogged.seconds > kSavePeriodSeconds || isUrgent)
        log();
    }
    for (RunningJob &job : jobs)
      saveSuspects(job);
    jobs.clear();
    if (interrupted == 0 && error.empty())
      add({.fixed = fixedFiles()});
    log();
    console.showSummary(run, options.minJudged);
    // Another campaign may have written to the folder too.
    llvm::Expected<Statistics> whole = loadCampaign(options.out);
    note(whole ? saveReports(*whole, options.out, options.minJudged) : whole.takeError());
    if (!error.empty())
      return llvm::createStringError(error);
    return CampaignResult{run, std::move(*whole)};
  }

private:
  void note(llvm::Error failure) {
    std::string message = llvm::toString(std::move(failure));
    error = error.empty() ? message : error;
  }

  void startJob(ArrayRef<uint64_t> leftOver) {
    jobs.emplace_back(
            [&](const Channel &parent) { runJob(known, options, leftOver, control, parent); })
        .leftOver = {leftOver.begin(), leftOver.end()};
  }

  void add(const Statistics &news) {
    for (const auto &[name, record] : news.findings)
      if (!run.findings.contains(name)) {
        // A failure that the base has too says nothing about the patch under test, so is not shown.
        if (!record.known || !options.compilers.isBaseGiven)
          console.showFinding(record);
        isUrgent |= record.isNew();
      }
    run.append(news);
    unlogged.append(news);
  }

  void log() {
    unlogged.mlir = options.compilers.subject.version();
    total.append(unlogged);
    note(logProgress(std::exchange(unlogged, {}), options.out));
    note(saveSummary(total, options.out));
    isUrgent = false;
  }

  std::vector<std::string> fixedFiles() const {
    // Entries are not replayed with `--pipeline`, which tests other passes than theirs; nor on an
    // older MLIR, where an entry may pass because its bug came later; nor on a tool, which would
    // take seconds for each.
    const Compilers &compilers = options.compilers;
    Judge judge(compilers.subject);
    std::vector<std::string> fixed;
    if (options.generator.pipeline || !options.generator.seeds.empty() || compilers.isBaseGiven ||
        judge.setup.tool || judge.release() < kCaseRelease)
      return fixed;
    // A shipped entry cannot be fixed in the very build that the shipped list describes.
    bool isAsListed = !compilers.base && compilers.isListTrusted;
    for (const KnownEntry &entry : known.entries)
      if (!(entry.isShipped && isAsListed) && !run.findings.contains(entry.name()) &&
          entry.cases.front().target == options.generator.target && entry.isFixed(judge))
        fixed.push_back(entry.path);
    return fixed;
  }

  void receiveReports() {
    poll(nullptr, 0, kRestMilliseconds);
    std::vector<pollfd> channels;
    for (const RunningJob &job : jobs)
      channels.push_back({job.process.channel().descriptor(), POLLIN, 0});
    poll(channels.data(), channels.size(), kPollMilliseconds);
    double now = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    unlogged.seconds += now - std::exchange(run.seconds, now);
    jobs.remove_if([&](RunningJob &job) {
      while (job.process.channel().waitFor(0))
        if (!receiveReport(job))
          return true;
      return false;
    });
    for (const std::vector<uint64_t> &leftOver : std::exchange(restarts, {}))
      startJob(leftOver);
  }

  /// False once the job has ended.
  bool receiveReport(RunningJob &job) {
    std::optional<std::string> message = job.process.channel().receive();
    if (!message) {
      replace(job);
      return false;
    }
    JobReport report;
    Wire::read(*message, report);
    add(report.news);
    for (uint64_t program : report.programs)
      job.leftOver.erase(program);
    std::tie(job.programs, job.counted) = std::tie(report.programs, report.counted);
    job.suspects.erase(job.suspects.begin(), job.suspects.begin() + report.settled);
    llvm::append_range(job.suspects, report.suspects);
    error = error.empty() ? report.error : error;
    return !report.isLast;
  }

  /// For a job that died. Its programs are tried again one by one, to tell which it died of.
  void replace(RunningJob &job) {
    int status = job.process.stop().value_or(0);
    bool wasKilled = WIFSIGNALED(status) && isFromOutside(WTERMSIG(status));
    std::vector<uint64_t> leftOver(job.leftOver.begin(), job.leftOver.end());
    if (job.programs.empty() && !wasKilled)
      return note(llvm::createStringError("mlir-plumb: error: a job died as it started"));
    if (job.programs.size() == 1 &&
        (!wasKilled || ++kills[job.programs.front()] >= kTriesWhenKilled)) {
      uint64_t program = job.programs.front();
      add({.slips = {llvm::formatv(
               "mlir-plumb itself died ({0}) on program {1}, which is not judged. `mlir-plumb gen "
               "--seed={2} --shard={1}/{3} --runs=1 --out=DIR`, with this campaign's other flags, "
               "writes it",
               WIFSIGNALED(status) ? signalName(WTERMSIG(status)) : "it exited", program,
               options.seed, program + 1)}});
      saveSuspects(job);
    } else {
      llvm::append_range(leftOver,
                         ArrayRef(job.programs).drop_front(job.suspects.empty() ? job.counted : 0));
    }
    restarts.push_back(std::move(leftOver));
  }

  void saveSuspects(const RunningJob &job) {
    for (const Suspect &suspect : job.suspects) {
      llvm::Expected<FindingRecord> record = saveSuspect(suspect, options.out);
      Statistics news;
      if (record)
        news.countHit(*record);
      note(record.takeError());
      add(news);
    }
  }

  const KnownList &known;
  const CampaignOptions &options;
  /// What the log holds; what this run has done; and the part of that which is not in the log yet.
  Statistics total;
  Statistics run;
  Statistics unlogged;
  bool isUrgent = false;
  double shownSeconds = 0;
  Console console;
  JobControl &control;
  std::list<RunningJob> jobs;
  std::vector<std::vector<uint64_t>> restarts;
  /// How often a job was killed from outside with this program in hand.
  std::map<uint64_t, int> kills;
  std::string error;
  std::chrono::steady_clock::time_point start = std::chrono::steady_clock::now();
};

} // namespace

llvm::Expected<CampaignResult> runCampaign(const KnownList &known, const CampaignOptions &options) {
  llvm::Expected<Statistics> earlier = loadCampaign(options.out);
  if (!earlier)
    return earlier.takeError();
  for (const std::string &damage : earlier->damaged)
    llvm::errs() << "warning: " << forTerminal(damage) << "\n";
  // A folder that cannot be written is better found now than at the end.
  if (llvm::Error error = logStart(options.out))
    return error;
  interrupted = 0;
  for (int signal : {SIGINT, SIGTERM})
    std::signal(signal, [](int) { interrupted = 1; });
  return Supervisor(known, options, std::move(*earlier)).finish();
}

} // namespace plumb
