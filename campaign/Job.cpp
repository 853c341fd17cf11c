#include "campaign/Job.h"

#include "llvm/ADT/Sequence.h"
#include "llvm/Support/Signals.h"

#include <chrono>
#include <csignal>
#include <malloc.h>

namespace plumb {
namespace {

using Clock = std::chrono::steady_clock;

/// Printing and parsing back after every step doubles a program's time.
constexpr uint64_t kRoundTripPeriod = 61;
/// In programs. Each worker would inherit what the largest program so far has left.
constexpr uint64_t kTrimPeriod = 64;

double secondsSince(Clock::time_point start) {
  return std::chrono::duration<double>(Clock::now() - start).count();
}

/// What has become of one program and its rests.
struct Account {
  bool wasCompared = false;
  bool wasRun = false;
  bool hasFailed = false;
  bool broughtNewBug = false;
  size_t rests = 0;
  /// All its time; and that of its first judgement or, if that ran nothing, of the first that did.
  double seconds = 0;
  double dueSeconds = 0;
};

class Job {
public:
  Job(const KnownList &known, const CampaignOptions &options, JobControl &control,
      const Channel &parent)
      : options(options), control(control), parent(parent), judges(options.compilers),
        triage(judges, known, Triage::Mode::Streaming) {
    triage.isLate = [&control] { return control.isLate.load(); };
  }

  llvm::Error run(ArrayRef<uint64_t> leftOver) {
    for (uint64_t program : leftOver)
      if (llvm::Error error = judgePrograms({program}))
        return error;
    size_t size = judges.subject.batchSize();
    for (uint64_t end = options.programs.value_or(UINT64_MAX); !control.stop;) {
      uint64_t first = control.nextProgram.fetch_add(size);
      if (first >= end)
        break;
      std::vector<uint64_t> programs;
      for (uint64_t number : llvm::seq(first, std::min(end, first + size)))
        programs.push_back(number * options.shards + options.shard);
      if (llvm::Error error = judgePrograms(std::move(programs)))
        return error;
    }
    return llvm::Error::success();
  }

  void finish(std::string error) {
    pending.isLast = true;
    pending.error = std::move(error);
    report();
  }

private:
  void report() {
    pending.news.jobSeconds = secondsSince(std::exchange(lastReport, Clock::now()));
    parent.send(Wire::write(pending));
    pending = {{}, std::move(pending.programs), pending.counted};
  }

  llvm::Error judgePrograms(std::vector<uint64_t> programs) {
    pending.programs = programs;
    pending.counted = 0;
    report();
    GeneratorOptions generator = options.generator;
    generator.restrictions.release = judges.subject.release();
    std::vector<Case> cases;
    for (uint64_t program : programs) {
      std::optional<Case> drawn = generateCase(options.seed, program, generator);
      if (!drawn)
        return llvm::createStringError(
            "mlir-plumb: error: the options leave no program to generate");
      cases.push_back(std::move(*drawn));
    }

    std::vector<Account> accounts(programs.size());
    std::vector<Account *> owners;
    llvm::append_range(owners, llvm::make_pointer_range(accounts));
    for (bool isFirst = true; !cases.empty(); isFirst = false) {
      std::vector<Judgement> judgements = triage.judge(
          std::exchange(cases, {}), isFirst && programs.front() % kRoundTripPeriod == 0);
      announceFailures(judgements);
      std::vector<Account *> round = std::exchange(owners, {});
      for (auto [judgement, account] : llvm::zip(judgements, round)) {
        llvm::Expected<std::vector<Case>> rests = sort(std::move(judgement), *account, isFirst);
        if (!rests)
          return rests.takeError();
        for (Case &rest : *rests)
          if (++account->rests <= Triage::kMostRests && !control.isLate) {
            cases.push_back(std::move(rest));
            owners.push_back(account);
          }
      }
    }
    for (const Account &account : accounts) {
      pending.news.judged += account.wasCompared ? 1 : 0;
      pending.news.blocked += account.hasFailed && !account.wasCompared ? 1 : 0;
      if (account.hasFailed && !account.broughtNewBug)
        pending.news.repeatSeconds += account.seconds - account.dueSeconds;
    }
    if (programs.size() > 1 || programs.front() / options.shards % kTrimPeriod == 0)
      malloc_trim(0);
    return llvm::Error::success();
  }

  void announceFailures(ArrayRef<Judgement> judgements) {
    for (const Judgement &judgement : judgements)
      if (!judgement.failures.empty())
        pending.suspects.push_back({*judgement.subject, judgement.verdict,
                                    judgement.failsInCompiler() && !judgement.steps.empty()
                                        ? judgement.steps.back().name()
                                        : ""});
    if (!pending.suspects.empty())
      report();
  }

  /// Returns its rests.
  llvm::Expected<std::vector<Case>> sort(Judgement judgement, Account &account, bool isProgram) {
    Clock::time_point began = Clock::now();
    bool isSuspect = !judgement.failures.empty();
    account.seconds += judgement.seconds;
    Sorted sorted = triage.sort(std::move(judgement));
    const Judgement &judged = *sorted.judgement;
    if (isProgram) {
      pending.news.count(judged);
      ++pending.counted;
    }
    if ((isProgram && judged.verdict != Verdict::Hang) ||
        (judged.runsCompared > 0 && !account.wasRun))
      account.dueSeconds = judged.seconds;
    account.wasRun |= judged.runsCompared > 0;
    account.wasCompared |= sorted.wasCompared;
    account.hasFailed |= !sorted.bugs.empty();
    for (const std::shared_ptr<Bug> &bug : sorted.bugs) {
      bool isFirst = saved.insert(bug.get()).second;
      if (llvm::Error error = isFirst ? saveFinding(*bug, options.out) : llvm::Error::success())
        return error;
      account.broughtNewBug |= isFirst && bug->isNew();
      pending.news.countHit(recordOf(*bug));
    }
    account.seconds += secondsSince(began);
    if (isSuspect) {
      ++pending.settled;
      report();
    }
    return std::move(sorted.rests);
  }

  const CampaignOptions &options;
  JobControl &control;
  const Channel &parent;
  Judges judges;
  Triage triage;
  std::set<const Bug *> saved;
  JobReport pending;
  Clock::time_point lastReport = Clock::now();
};

} // namespace

void runJob(const KnownList &known, const CampaignOptions &options, ArrayRef<uint64_t> leftOver,
            JobControl &control, const Channel &parent) {
  llvm::sys::PrintStackTraceOnErrorSignal("");
  // That took these over. The first two are the parent's to act on.
  for (int signal : {SIGINT, SIGTERM, SIGXFSZ})
    std::signal(signal, SIG_IGN);
  // A Vulkan driver has threads, and a tool would be kept on the one CPU too.
  Worker::sharesCpu = options.generator.target == Target::Cpu && !options.compilers.base;
  Job job(known, options, control, parent);
  job.finish(llvm::toString(job.run(leftOver)));
}

} // namespace plumb
