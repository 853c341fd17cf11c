#include "harness/ToolDriver.h"

#include "harness/Forecast.h"
#include "harness/Trial.h"
#include "oracles/Legality.h"
#include "program/Finishing.h"
#include "program/Printer.h"
#include "program/Releases.h"

#include "llvm/ADT/StringExtras.h"

namespace plumb {
namespace {

/// A few batches' worth, with the steps of each.
constexpr size_t kMostRepliesKept = 2000;

/// The op that is the cause of the others that are not LLVM's; empty if there is none.
std::string residualIn(const OpCounts &ops) {
  std::string residual;
  for (const auto &[name, count] : ops)
    if (!isLegalInLLVM(name) && name != "tosa.const_shape" &&
        (residual.empty() || levelOf(name) > levelOf(residual)))
      residual = name;
  return residual;
}

} // namespace

/// Works out one case from the replies that there are. It is run again when one was missing.
class ToolLowerer {
public:
  /// Unless it `reads`, it only asks for what it will need.
  ToolLowerer(ToolDriver &driver, const Case &testCase, const LoweringOptions &options,
              double cpuSeconds, bool reads)
      : driver(driver), release(driver.tool.release), testCase(testCase), options(options),
        cpuSeconds(cpuSeconds), reads(reads) {}

  ToolLowering run() {
    if (llvm::Error error = respellOps(testCase, release).moveInto(spelled))
      return {{Verdict::Unsupported, llvm::toString(std::move(error))}};
    const ToolReply *reply = &runPipeline();
    if (reply->censuses.empty())
      return {{reply->death == Verdict::Pass ? Verdict::Unsupported : reply->death, reply->error}};
    size_t done = reply->censuses.size() - 1;
    askForEachStep(done);
    for (size_t i = 0; i <= done && i < steps.size(); ++i) {
      if (i == testCase.steps.size() && !accept(findForbidden(reply->censuses[i])))
        return result;
      begin(i, i == done || i >= watched || reply->censuses[i] != reply->censuses[i + 1]);
      if (!accept(i == done ? explainFailure(i, *reply) : checkAfter(i, reply->censuses[i + 1])))
        return result;
      if (i >= testCase.steps.size() && result.lowering.changed.back() == 0)
        retract(i);
    }
    if (reply->death != Verdict::Pass) {
      result.progress.inRoundTrip = true;
      accept(deathIn(*reply));
    } else if (accept(steps.size() == testCase.steps.size() ? findForbidden(reply->censuses.back())
                                                            : Ruling()) &&
               accept(lack) && options.finish && accept(findResidual(*reply))) {
      translate(*reply);
    }
    return result;
  }

private:
  const ToolReply &ask(const ToolJob &job) { return *driver.ask(job, cpuSeconds).front(); }
  ToolOutput outputOf(const ToolReply &reply) const { return {reply.output, release}; }

  bool accept(const Ruling &ruling) {
    result.lowering.verdict = ruling.verdict;
    result.lowering.diagnostic = ruling.diagnostic;
    return ruling.verdict == Verdict::Pass;
  }

  /// What the linked MLIR dies of is no fault of the tool.
  template <typename Result, typename... Arguments>
  Result read(Result (*function)(const Arguments &...),
              const std::type_identity_t<Arguments> &...arguments) {
    std::variant<Result, Death> reply =
        reads ? driver.worker.call(cpuSeconds, function, arguments...) : Result();
    return std::holds_alternative<Result>(reply) ? std::get<Result>(std::move(reply)) : Result();
  }

  /// The steps stop before the first that the release lacks.
  void plan(bool finishes, bool wide) {
    steps = testCase.steps;
    finishing = finishes ? forecastFinishing(testCase, release, wide) : std::vector<size_t>();
    for (size_t position : finishing)
      steps.push_back(finishingSteps()[position].step);
    spelled.steps.clear();
    lack = {};
    for (size_t i = 0; i < steps.size() && lack.verdict == Verdict::Pass; ++i)
      if (llvm::Expected<Step> step = respell(steps[i], release))
        spelled.steps.push_back(std::move(*step));
      else
        lack = {Verdict::Unsupported, llvm::toString(step.takeError())};
    steps.resize(spelled.steps.size());
  }

  ToolJob firstSteps(size_t count, bool verifies = true) const {
    ArrayRef<Step> first = ArrayRef(spelled.steps).take_front(count);
    return {printWithSchedule(spelled, first), passesOf(first), verifies};
  }

  /// Counting ops takes a tool a quarter of its time. So the steps that finish the lowering on
  /// buffers are watched one by one only if one of them fails, or the case is looked at closely.
  const ToolReply &askForAllSteps() {
    ToolJob job = firstSteps(steps.size());
    watched = std::min(firstBufferizing(), steps.size());
    if (!options.trace && !options.roundTrip && watched + 1 < steps.size()) {
      ToolJob brief = job;
      brief.passes.resize(watched);
      brief.passes.push_back(llvm::join(ArrayRef(job.passes).drop_front(watched), ","));
      const ToolReply &reply = ask(brief);
      if (reply.censuses.size() <= watched)
        return reply;
      if (!reply.output.empty()) {
        filledIn = reply;
        filledIn.censuses.resize(steps.size() + 1, reply.censuses.back());
        return filledIn;
      }
    }
    watched = steps.size();
    return ask(job);
  }

  /// The position of the finishing step that bufferizes, or the number of steps. It is that of the
  /// first finishing step if the case's own have bufferized.
  size_t firstBufferizing() const {
    auto found =
        llvm::find_if(steps, [](const Step &step) { return step.name() == "one-shot-bufferize"; });
    return std::max<size_t>(found - steps.begin(), testCase.steps.size());
  }

  /// A pipeline that has made an `llvm.func` is complete, and gets no finishing steps.
  const ToolReply &runPipeline() {
    std::string own = printPipeline(testCase.steps);
    for (bool wide = false;; wide = true) {
      plan(options.finish && !driver.complete.contains(own), wide);
      const ToolReply &reply = askForAllSteps();
      size_t count = testCase.steps.size();
      isComplete = count < reply.censuses.size() && reply.censuses[count].contains("llvm.return");
      if (isComplete && steps.size() > count) {
        driver.complete.insert(own);
        return runPipeline();
      }
      if (wide || !options.finish || isComplete || lack.verdict != Verdict::Pass ||
          reply.output.empty() || residualIn(reply.censuses.back()).empty())
        return reply;
    }
  }

  /// The IR after each step costs a run of all the steps before it. Past bufferization the oracle
  /// cannot read it, and no constant loses its type.
  void askForEachStep(size_t done) {
    if (!options.trace && !options.roundTrip)
      return;
    std::vector<ToolJob> jobs;
    while (jobs.size() < std::min(done, options.keepText ? steps.size() : firstBufferizing()))
      jobs.push_back(firstSteps(jobs.size() + 1));
    afterStep = driver.ask(jobs, cpuSeconds);
    for (auto [job, reply] : llvm::zip(jobs, afterStep))
      job = {reply->output, {}};
    if (options.roundTrip)
      parsedBack = driver.ask(jobs, cpuSeconds);
  }

  void begin(size_t step, bool changedCounts) {
    ++result.progress.steps;
    if (step >= testCase.steps.size())
      result.progress.finishing |= uint64_t{1} << finishing[step - testCase.steps.size()];
    bool seen = step < afterStep.size();
    result.lowering.changed.push_back(
        seen ? step == 0 || afterStep[step]->output != afterStep[step - 1]->output : changedCounts);
    if (!options.trace)
      return;
    Snapshot &snapshot = result.lowering.snapshots.emplace_back();
    if (seen && options.keepText)
      snapshot.text = afterStep[step]->output;
    if (seen)
      snapshot.function = read(readFunction, outputOf(*afterStep[step]), testCase.function.name);
  }

  /// A finishing step that had nothing to do is no part of the record.
  void retract(size_t step) {
    --result.progress.steps;
    result.progress.finishing ^= uint64_t{1} << finishing[step - testCase.steps.size()];
    result.lowering.changed.pop_back();
    if (options.trace)
      result.lowering.snapshots.pop_back();
  }

  Ruling deathIn(const ToolReply &reply) {
    result.lowering.frames = reply.frames;
    return {reply.death, reply.error};
  }

  Ruling checkAfter(size_t step, const OpCounts &ops) {
    if (step < parsedBack.size() &&
        (afterStep[step]->death != Verdict::Pass || parsedBack[step]->censuses.empty())) {
      result.progress.inRoundTrip = true;
      return afterStep[step]->death != Verdict::Pass
                 ? deathIn(*afterStep[step])
                 : Ruling{Verdict::InvalidIR,
                          "the output does not parse: " + parsedBack[step]->error};
    }
    if (release < kCaseRelease ||
        llvm::none_of(
            ops, [&](const auto &entry) { return isMeantToRemove(steps[step], entry.first); }))
      return {};
    return read(findSurvivorIn, outputOf(ask(firstSteps(step + 1))), steps[step]);
  }

  /// The tool fails alike for a refusal and for broken IR. Only the second goes away without the
  /// verifier.
  Ruling explainFailure(size_t step, const ToolReply &reply) {
    if (reply.death != Verdict::Pass)
      return deathIn(reply);
    if (showsWrongType(steps[step], reply.error))
      return {Verdict::InvalidIR, reply.error};
    Ruling declined{Verdict::Declined,
                    reply.error.empty() ? "the step failed without a diagnostic" : reply.error};
    if (StringRef(reply.error).starts_with("failed to legalize")) {
      StringRef op = StringRef(reply.error).split('\'').second.split('\'').first;
      if (release < kCaseRelease || !isMeantToRemove(steps[step], op))
        return declined;
      Ruling ruling =
          read(judgeRefusalIn, outputOf(ask(firstSteps(step))), steps[step], reply.error);
      return ruling.verdict == Verdict::Pass ? declined : ruling;
    }
    std::string key = steps[step].name() + reply.error;
    llvm::erase_if(key, [](char c) { return llvm::isDigit(c) || c == 'x' || c == '?'; });
    if (!driver.isVerifiers.contains(key)) {
      const ToolReply &unverified = ask(firstSteps(step + 1, /*verifies=*/false));
      driver.isVerifiers[key] =
          unverified.censuses.size() > step + 1 || unverified.error != reply.error;
    }
    return driver.isVerifiers[key] ? Ruling{Verdict::InvalidIR, reply.error} : declined;
  }

  Ruling findForbidden(const OpCounts &ops) const {
    for (const auto &[name, count] : ops)
      if (matchesAny(testCase.forbidden, name))
        return ruleOnForbidden(name);
    return {};
  }

  Ruling findResidual(const ToolReply &reply) {
    std::string residual = residualIn(reply.censuses.back());
    if (residual.empty())
      return {};
    return ruleOnResidual(residual, isComplete || (release >= kCaseRelease &&
                                                   read(findResidualIn, outputOf(reply)).verdict ==
                                                       Verdict::ResidualOp));
  }

  /// The LLVM dialect's syntax has hardly changed since release 19.
  void translate(const ToolReply &reply) {
    result.progress.translated = true;
    result.output = outputOf(reply);
    if (driver.tool.translator.empty() || (release >= 19 && release <= linkedRelease()))
      return;
    const ToolReply &translated = ask({reply.output, {}, true, /*translates=*/true});
    result.output = {translated.output, release, /*isLLVMIR=*/true};
    if (translated.output.empty()) {
      result.output.reset();
      accept(translated.death == Verdict::Pass ? Ruling{Verdict::Declined, translated.error}
                                               : deathIn(translated));
    }
  }

  ToolDriver &driver;
  int release;
  const Case &testCase;
  const LoweringOptions &options;
  double cpuSeconds;
  bool reads;

  /// The case's own steps and then finishing ones, whose positions in the table follow.
  std::vector<Step> steps;
  std::vector<size_t> finishing;
  /// The case and those steps, in the release's syntax.
  Case spelled;
  Ruling lack;
  bool isComplete = false;
  /// The steps with a census of their own; and a reply in which the others have the last one.
  size_t watched = 0;
  ToolReply filledIn;
  std::vector<const ToolReply *> afterStep;
  std::vector<const ToolReply *> parsedBack;
  ToolLowering result;
};

std::vector<const ToolReply *> ToolDriver::ask(ArrayRef<ToolJob> jobs, double cpuSeconds) {
  std::vector<const ToolReply *> found;
  for (const ToolJob &job : jobs)
    if (auto entry = replies.find(job);
        entry == replies.end() ||
        (entry->second.reply.death == Verdict::Hang && entry->second.cpuSeconds < cpuSeconds))
      missing.insert(job);
    else
      found.push_back(&entry->second.reply);
  if (found.size() < jobs.size())
    throw Unanswered();
  return found;
}

void ToolDriver::runMissing(double cpuSeconds) {
  std::array<std::vector<ToolJob>, 2> byProgram;
  for (const ToolJob &job : std::exchange(missing, {}))
    byProgram[job.translates ? 1 : 0].push_back(job);
  for (const std::vector<ToolJob> &jobs : byProgram)
    for (auto [job, reply] : llvm::zip(jobs, runBatch(tool, jobs, cpuSeconds)))
      replies[job] = {std::move(reply), cpuSeconds};
}

ToolLowering ToolDriver::lower(const Case &testCase, const LoweringOptions &options,
                               double cpuSeconds) {
  if (replies.size() > 2 * kMostRepliesKept)
    forget();
  for (;; runMissing(cpuSeconds)) {
    try {
      return ToolLowerer(*this, testCase, options, cpuSeconds, /*reads=*/true).run();
    } catch (const Unanswered &) {
      continue;
    }
  }
}

void ToolDriver::prefetch(ArrayRef<Case> cases, const LoweringOptions &options, double cpuSeconds) {
  if (replies.size() > kMostRepliesKept)
    forget();
  std::vector<const Case *> open;
  for (const Case &testCase : cases)
    if (testCase.target == Target::Cpu)
      open.push_back(&testCase);
  for (; !open.empty(); runMissing(cpuSeconds))
    llvm::erase_if(open, [&](const Case *testCase) {
      try {
        ToolLowerer(*this, *testCase, options, cpuSeconds, /*reads=*/false).run();
        return true;
      } catch (const Unanswered &) {
        return false;
      }
    });
}

} // namespace plumb
