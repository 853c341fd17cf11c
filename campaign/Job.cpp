#include "campaign/Job.h"

#include "campaign/Search.h"
#include "harness/StepsAlone.h"
#include "program/Finishing.h"
#include "reports/Explanation.h"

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
/// With `--pipeline`, one program in so many is run whatever its steps, as a check of the oracle.
constexpr uint64_t kRunPeriod = 31;
/// Freed memory goes back to the system once in so many programs. Otherwise each forked worker
/// would inherit the heap of the largest program so far.
constexpr uint64_t kTrimPeriod = 64;

/// If each of the reducer's candidates hangs or fills the memory, one failure takes half a minute
/// or more. This share of a job's time may go to such failures; after that, each gets only
/// `kLeastSortingSeconds`.
constexpr double kSlowSortingShare = 0.1;
constexpr double kLeastSortingSeconds = 5;
/// A tool takes this long for an ordinary reduction.
constexpr double kLeastSortingSecondsOfTool = 30;
/// Sorting that takes less does not count against the share.
constexpr double kQuickSortingSeconds = 1;

double secondsSince(Clock::time_point start) {
  return std::chrono::duration<double>(Clock::now() - start).count();
}

/// What has become of one program and its remainders.
struct Account {
  /// With a base: whether the subject made other IR.
  bool differs = false;
  bool mustRun = true;
  std::shared_ptr<const Judgement> first;
  bool wasCompared = false;
  bool wasRun = false;
  bool hasFailed = false;
  bool broughtNewBug = false;
  size_t remainders = 0;
  /// `seconds` is all the time spent on the program. `dueSeconds` is what it would have cost
  /// without a bug: the time of its first judgement or, if that ran nothing, of the first that did.
  double seconds = 0;
  double dueSeconds = 0;
};

class Job {
public:
  Job(const KnownList &known, const CampaignOptions &options, JobControl &control,
      const Channel &parent)
      : options(options), control(control), parent(parent), judges(options.compilers),
        triage(judges, known, Triage::Mode::Streaming), generator(options.generator) {
    generator.restrictions.release = judges.subject.release();
    if (options.compilers.isBaseGiven) {
      generator.restrictions.release = std::min(judges.subject.release(), judges.base->release());
      search.emplace(judges, generator, Random(options.seed, ~control.jobsBegun++));
    }
    triage.isLate = [this] { return isLate(); };
  }

  llvm::Error run(ArrayRef<uint64_t> leftOver) {
    for (uint64_t program : leftOver)
      if (llvm::Error error = judgePrograms({program}))
        return error;
    size_t size =
        search && generator.seeds.empty() ? Search::kBatchSize : judges.subject.batchSize();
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
  /// Whether the reducer must stop. The clock starts at the first call for a failure, so the wait
  /// for the original hang does not count.
  bool isLate() {
    reducingBegan = reducingBegan.value_or(Clock::now());
    bool usesTool = judges.subject.setup.tool || options.compilers.isBaseGiven;
    return control.isLate ||
           secondsSince(*reducingBegan) >
               std::max(usesTool ? kLeastSortingSecondsOfTool : kLeastSortingSeconds,
                        kSlowSortingShare * secondsSince(start) - slowSortingSeconds);
  }

  void report() {
    pending.news.jobSeconds = secondsSince(std::exchange(lastReport, Clock::now()));
    parent.send(Wire::write(pending));
    pending = {{}, std::move(pending.programs), pending.counted};
  }

  llvm::Error judgePrograms(std::vector<uint64_t> programs) {
    pending.programs = programs;
    pending.counted = 0;
    report();
    std::vector<Case> cases;
    std::vector<Account> accounts;
    for (uint64_t program : programs) {
      std::optional<Case> drawn = generateCase(options.seed, program, generator);
      if (!drawn)
        return llvm::createStringError(
            "mlir-plumb: error: the options leave no program to generate");
      // A variant may have types that its ops do not take.
      if (!generator.seeds.empty() && !judges.subject.verifies(*drawn))
        continue;
      cases.push_back(std::move(*drawn));
      accounts.push_back(
          {.mustRun = !generator.pipeline || program / options.shards % kRunPeriod == 0});
    }

    if (search)
      accounts = keepDiffering(cases);
    std::vector<Account *> owners;
    llvm::append_range(owners, llvm::make_pointer_range(accounts));
    for (bool isFirst = true; !cases.empty(); isFirst = false) {
      std::vector<Judgement> judgements = judge(
          std::exchange(cases, {}), owners,
          {.roundTrip = isFirst && programs.front() / options.shards % kRoundTripPeriod == 0});
      announceFailures(judgements);
      if (llvm::Error error = search && isFirst ? saveRefusals(judgements) : llvm::Error::success())
        return error;
      std::vector<Account *> round = std::exchange(owners, {});
      for (auto [judgement, account] : llvm::zip(judgements, round)) {
        llvm::Expected<std::vector<Case>> remainders =
            sort(std::move(judgement), *account, isFirst);
        if (!remainders)
          return remainders.takeError();
        for (Case &rest : *remainders)
          if (++account->remainders <= Triage::kMostRemainders && !control.isLate) {
            cases.push_back(std::move(rest));
            owners.push_back(account);
          }
      }
    }
    for (const Account &account : accounts) {
      pending.news.countOutcome(*account.first, account.wasCompared, account.hasFailed,
                                search ? account.differs : account.first->wasChanged());
      if (account.hasFailed && !account.broughtNewBug)
        pending.news.repeatSeconds += account.seconds - account.dueSeconds;
    }
    if (programs.size() > 1 || programs.front() / options.shards % kTrimPeriod == 0)
      malloc_trim(0);
    return llvm::Error::success();
  }

  /// Judges each case by the oracle alone where that is enough, and otherwise compiles and runs it.
  std::vector<Judgement> judge(std::vector<Case> cases, ArrayRef<Account *> owners,
                               const LoweringOptions &asked) {
    std::vector<Judgement> judgements(cases.size());
    auto judgeThose = [&](const LoweringOptions &how, llvm::function_ref<bool(size_t)> isWanted) {
      auto positions = llvm::to_vector(llvm::make_filter_range(llvm::seq(cases.size()), isWanted));
      std::vector<Case> chosen;
      for (size_t i : positions)
        if (judgements[i].testCase)
          chosen.push_back(*judgements[i].testCase);
        else
          chosen.push_back(std::move(cases[i]));
      for (auto [i, judgement] : llvm::zip(positions, triage.judge(std::move(chosen), how)))
        judgements[i] = std::move(judgement);
    };
    judgeThose(withStepsAlone(asked), [&](size_t i) {
      return !owners[i]->mustRun && canJudgeStepsAlone(judges.subject.setup, cases[i]);
    });
    judgeThose(asked,
               [&](size_t i) { return !judgements[i].testCase || needsRuntime(judgements[i]); });
    return judgements;
  }

  std::vector<Account> keepDiffering(std::vector<Case> &cases) {
    Sifted sifted = search->sift(std::move(cases));
    cases = std::move(sifted.cases);
    pending.news.differed += cases.size();
    // Those that differ are counted once they are judged.
    pending.news.programs += sifted.programs - cases.size();
    pending.news.ops += sifted.ops;
    std::vector<Account> accounts;
    for (auto [testCase, difference] : llvm::zip(cases, sifted.differences)) {
      pending.news.ops -= opNames(testCase.function).size();
      accounts.push_back({.differs = difference == Difference::Output});
    }
    return accounts;
  }

  /// For the programs that the subject declines and the base compiles.
  llvm::Error saveRefusals(ArrayRef<Judgement> judgements) {
    std::vector<const Judgement *> declined;
    std::vector<Case> cases;
    for (const Judgement &judgement : judgements)
      if (judgement.verdict == Verdict::Declined) {
        declined.push_back(&judgement);
        cases.push_back(*judgement.testCase);
      }
    for (auto [own, bases] : llvm::zip(declined, judges.base->judgeAll(std::move(cases)))) {
      if (!bases.reachedBackend() || bases.lowering.ruling.verdict != Verdict::Pass)
        continue;
      auto [entry, isFirst] = refusals.try_emplace(titleOfRefusal(*own));
      if (isFirst) {
        reducingBegan.reset();
        Case whole = *own->testCase;
        if (llvm::none_of(own->steps, isHarnessStep))
          whole.steps = own->steps;
        Judgement reduced = judges.subject.judge(reduceRefusal(judges, whole, triage.isLate));
        bool isSame =
            reduced.verdict == Verdict::Declined && titleOfRefusal(reduced) == entry->first;
        if (llvm::Error error = saveRefusal(judges, isSame ? reduced : *own, isSame, options.out)
                                    .moveInto(entry->second))
          return error;
      }
      pending.news.countHit(entry->second);
    }
    return llvm::Error::success();
  }

  void announceFailures(ArrayRef<Judgement> judgements) {
    for (const Judgement &judgement : judgements)
      if (!judgement.failures.empty())
        pending.suspects.push_back({*judgement.testCase, judgement.verdict,
                                    judgement.failsInCompiler() && !judgement.steps.empty()
                                        ? judgement.steps.back().name()
                                        : ""});
    if (!pending.suspects.empty())
      report();
  }

  /// Sorts a judgement's failures into bugs, saves those not seen before, and returns the
  /// remainders.
  llvm::Expected<std::vector<Case>> sort(Judgement judgement, Account &account, bool isProgram) {
    Clock::time_point began = Clock::now();
    reducingBegan.reset();
    bool isSuspect = !judgement.failures.empty();
    account.seconds += judgement.seconds;
    Sorted sorted = triage.sort(std::move(judgement));
    const Judgement &judged = *sorted.judgement;
    if (isProgram) {
      pending.news.count(judged);
      account.first = sorted.judgement;
      pending.counted += search ? 0 : 1;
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
    double seconds = secondsSince(began);
    account.seconds += seconds;
    slowSortingSeconds += seconds > kQuickSortingSeconds ? seconds : 0;
    if (isSuspect) {
      ++pending.settled;
      report();
    }
    return std::move(sorted.remainders);
  }

  const CampaignOptions &options;
  JobControl &control;
  const Channel &parent;
  Judges judges;
  Triage triage;
  GeneratorOptions generator;
  std::optional<Search> search;
  std::set<const Bug *> saved;
  /// By title.
  std::map<std::string, FindingRecord> refusals;
  JobReport pending;
  Clock::time_point start = Clock::now();
  Clock::time_point lastReport = start;
  /// When the current failure's reduction began; and the total time that slow failures have taken.
  std::optional<Clock::time_point> reducingBegan;
  double slowSortingSeconds = 0;
};

} // namespace

void runJob(const KnownList &known, const CampaignOptions &options, ArrayRef<uint64_t> leftOver,
            JobControl &control, const Channel &parent) {
  llvm::sys::PrintStackTraceOnErrorSignal("");
  // LLVM has just installed handlers for these. SIGINT and SIGTERM are for the parent to act on.
  for (int signal : {SIGINT, SIGTERM, SIGXFSZ})
    std::signal(signal, SIG_IGN);
  // A Vulkan driver has threads, and a tool would be kept on the one CPU too.
  Worker::sharesCpu = options.generator.target == Target::Cpu && !options.compilers.base;
  Job job(known, options, control, parent);
  job.finish(llvm::toString(job.run(leftOver)));
}

} // namespace plumb
