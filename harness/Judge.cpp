#include "harness/Judge.h"

#include "compiler/Frames.h"
#include "compiler/external/ExternalCompiler.h"
#include "compiler/linked/LinkedCompiler.h"
#include "compiler/linked/Reader.h"
#include "harness/OwnSteps.h"
#include "harness/Requests.h"
#include "oracles/Cuts.h"
#include "oracles/SchedulePreconditions.h"
#include "oracles/TimeLimit.h"
#include "program/Finishing.h"
#include "program/Printer.h"
#include "program/Releases.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

#include <chrono>
#include <csignal>

namespace plumb {

namespace {

/// Lowering unrolls a vector. With more lanes, running out of time or memory is no sign of a bug.
constexpr int64_t kMostUnrolledLanes = 4096;

constexpr const char *kDoesNotVerify = "the case does not verify: ";

/// Fills in the references, and says why if no run has one.
void evaluateRuns(Judgement &judgement) {
  const Case &testCase = *judgement.testCase;
  if (std::string op = firstUnsupported(testCase); !op.empty()) {
    judgement.verdict = Verdict::Unsupported;
    judgement.reason = "the oracle has no rule for " + op;
    return;
  }
  for (const Run &run : testCase.runs) {
    Evaluation &reference = judgement.expected.emplace_back(
        judgement.options.cutsAtResults ? evaluateCutAtResults(testCase, run)
                                        : evaluate(testCase, run, {.keepsValues = false}));
    if (std::string broken = reference.refusal ? "" : brokenPrecondition(testCase, reference.frame);
        !broken.empty())
      reference.refusal = {Verdict::Undefined, broken};
  }
  judgement.actual.resize(judgement.expected.size());
  std::optional<Refusal> refusal;
  if (!judgement.hasDefinedRun())
    refusal = judgement.expected.empty() ? Refusal{Verdict::Undefined, "no inputs"}
                                         : judgement.expected.front().refusal;
  // A run that the author asked for, and that has a meaning, cannot be left out in silence.
  for (const Evaluation &reference : judgement.expected)
    if ((testCase.hasGivenRuns || TimeLimit::isOver()) && reference.refusal &&
        reference.refusal->verdict == Verdict::Unsupported)
      refusal = reference.refusal;
  if (refusal)
    std::tie(judgement.verdict, judgement.reason) = std::tie(refusal->verdict, refusal->reason);
}

/// The death of a driver, or of the harness's own work, is not the pipeline's fault.
Ruling ruleOnWorker(const Death &death, const Judgement &judgement) {
  if (!isDeath(death.verdict))
    return {death.verdict, death.cause};
  if (judgement.stage() == Stage::OnDevice)
    return {Verdict::Unsupported, "the Vulkan driver died (" + death.cause + ")"};
  if (judgement.stage() == Stage::InHarness ||
      (judgement.stage() == Stage::InStep && isHarnessStep(judgement.steps.back())))
    return {Verdict::Unsupported, "mlir-plumb's own rewriting died (" + death.cause + ")"};
  if ((death.verdict == Verdict::Hang || death.cause == kOutOfMemory) &&
      judgement.lowering.progress.finishing != 0 &&
      llvm::any_of(judgement.testCase->function.types, [](const Type &type) {
        return type.kind == Type::Kind::Vector && elementCount(type.shape) > kMostUnrolledLanes;
      }))
    return {Verdict::Unsupported, "vectors too large for the finishing steps to unroll"};
  return ruleOnDeath(death);
}

/// The inputs are laid out by the source's types. LLVM's pointers would not show a change.
Ruling ruleOnInterface(const Judgement &judgement) {
  const Function &function = judgement.testCase->function;
  std::vector<std::string> source;
  for (ValueId value :
       llvm::concat<const ValueId>(function.body.arguments, function.exit().operands))
    source.push_back(nameOf(function.types[value].element).str());
  llvm::sort(source);
  if (judgement.lowering.interface.value_or(source) == source)
    return {};
  return {Verdict::Unsupported, "the pipeline changed the element types that @" + function.name +
                                    " takes and returns, from (" + llvm::join(source, ", ") +
                                    ") to (" + llvm::join(*judgement.lowering.interface, ", ") +
                                    "), so it cannot be called"};
}

void recordRuling(Judgement &judgement) {
  const Ruling &ruling = judgement.lowering.ruling;
  if (judgement.isMalformed()) {
    judgement.verdict = Verdict::Unsupported;
    judgement.reason = kDoesNotVerify + ruling.diagnostic;
  } else if (isFinding(ruling.verdict)) {
    judgement.failures.push_back(
        {ruling.verdict, std::nullopt, 0, std::nullopt, ruling.diagnostic});
  } else if (ruling.verdict != Verdict::Pass && judgement.verdict != Verdict::Unsupported) {
    judgement.verdict = ruling.verdict;
    judgement.reason =
        (judgement.stage() == Stage::InStep ? judgement.steps.back().name() + ": " : "") +
        ruling.diagnostic;
  }
}

std::string openRuntime(const Target &target, const std::string &device) {
  return runtimeFor(target).open(device);
}

} // namespace

std::string Setup::version() const { return tool ? tool->version : mlirVersion().str(); }

Judge::Judge(Setup chosen)
    : setup(std::move(chosen)), worker(setup.origin),
      external(setup.tool ? externalCompiler(*setup.tool, worker) : nullptr),
      compiler(external ? external.get() : &linkedCompiler()) {
  warmUp();
}

Judge::~Judge() = default;

void Judge::tryCase(Judgement &judgement, TrialRequest &request, LoweringJob *lowered) {
  const Case &testCase = *judgement.testCase;
  bool isForRunner = request.options.isForRunner;
  Runtime &runtime = isForRunner ? runnerRuntime() : runtimeFor(testCase.target);
  runtime.preload();
  // A runner may sleep, and its own limit must come first.
  double cpuSeconds =
      isForRunner ? 2 * std::max(request.limits.cpuSeconds, runtime.leastCpuSeconds())
      : runtime.needsStaticShapes() ? std::max(request.limits.cpuSeconds, runtime.leastCpuSeconds())
                                    : request.limits.cpuSeconds;
  std::variant<Trial, Death> reply;
  if (lowered && lowered->executable)
    request.lowered = std::get<ModuleText>(std::move(*lowered->executable));
  if (!lowered || request.lowered)
    reply = worker.call(cpuSeconds, runTrial, testCase, request);
  // Invalid IR may point into freed memory, and then damages the heap as it is erased. That has
  // been the earlier case's verdict, and this one is innocent unless it dies again.
  if (const auto *death = std::get_if<Death>(&reply);
      death && std::exchange(hasHeldInvalidIR, false) && death->verdict == Verdict::Crash &&
      (death->cause == signalName(SIGABRT) ||
       static_cast<const Progress *>(worker.note())->stage == Stage::Parsing))
    reply = worker.call(cpuSeconds, runTrial, testCase, request);

  Trial *trial = std::get_if<Trial>(&reply);
  Lowering &lowering = judgement.lowering;
  lowering = lowered ? std::move(lowered->lowering)
             : trial ? std::move(trial->lowering)
                     : Lowering();
  const auto &inWorker = *static_cast<const Progress *>(worker.note());
  if (!lowered)
    lowering.progress = inWorker;
  else if (request.lowered && inWorker.stage != Stage::Parsing)
    lowering.progress.stage = inWorker.stage;
  judgement.steps = stepsBegun(testCase, lowering.progress);
  judgement.loweredRun = request.runs.empty() ? 0 : request.runs.front();

  // A step that gives up half way need not leave valid IR either.
  hasHeldInvalidIR |= !lowered && lowering.ruling.verdict != Verdict::Pass;
  if (trial && trial->execution.spoilsProcess)
    worker.renew();
  if (lowering.ruling.verdict == Verdict::Pass)
    lowering.ruling =
        trial ? trial->execution.ruling : ruleOnWorker(std::get<Death>(reply), judgement);
  std::vector<Attempt> attempts;
  if (trial)
    attempts = std::move(trial->execution.attempts);
  if (Ruling misfit = attempts.empty() || isForRunner ? Ruling() : ruleOnInterface(judgement);
      misfit.verdict != Verdict::Pass) {
    lowering.ruling = std::move(misfit);
    attempts.clear();
    worker.renew();
  }
  recordRuling(judgement);
  judgement.wasRun |= !attempts.empty();
  for (Attempt &attempt : attempts) {
    size_t run = request.runs[attempt.run];
    judgement.compare(run, std::move(attempt));
  }
}

void Judge::holdToNewestVerifier(Judgement &judgement) {
  if (judgement.failures.empty() || release() >= kCaseRelease || linkedRelease() < kCaseRelease)
    return;
  if (std::string complaint = worker.callOr("", kFileCpuSeconds, verifyCase, *judgement.testCase);
      !complaint.empty()) {
    judgement.failures.clear();
    judgement.verdict = Verdict::Unsupported;
    judgement.reason = kDoesNotVerify + complaint;
  }
}

std::vector<Judgement> Judge::judgeAll(std::vector<Case> cases, const LoweringOptions &asked,
                                       const Limits &limits) {
  LoweringOptions options = asked;
  options.isForRunner = !setup.runner.empty();
  auto began = std::chrono::steady_clock::now();
  std::vector<Judgement> judgements;
  std::vector<std::vector<TrialRequest>> requests;
  std::vector<LoweringJob> jobs;
  Limits widest = limits;
  for (Case &testCase : cases) {
    Judgement &judgement = judgements.emplace_back(
        Judgement{std::make_shared<const Case>(std::move(testCase)), options, limits});
    if (!options.skipsIdle)
      evaluateRuns(judgement);
    for (const TrialRequest &request : requests.emplace_back(
             requestsFor(judgement, options.isForRunner ? setup.runner : setup.device))) {
      jobs.push_back({judgement.testCase.get(), request.shapes});
      widest.cpuSeconds = std::max(widest.cpuSeconds, request.limits.cpuSeconds);
    }
  }
  if (!compiler->isInProcess()) {
    // A tool prints the IR after each step anyway, and would take long to do so again.
    LoweringOptions withText = options;
    withText.keepText = true;
    lower(*compiler, jobs, withText, widest);
  }

  LoweringJob *job = jobs.data();
  for (auto [judgement, own] : llvm::zip(judgements, requests)) {
    for (auto [request, lowered] : llvm::zip(own, llvm::MutableArrayRef(job, own.size())))
      if (judgement.lowering.ruling.verdict == Verdict::Pass &&
          llvm::none_of(judgement.failures, [](const Failure &f) { return isDeath(f.verdict); }))
        tryCase(judgement, request, compiler->isInProcess() ? nullptr : &lowered);
    job += own.size();
    if (options.skipsIdle && !judgement.isIdle() && judgement.verdict == Verdict::Pass)
      evaluateRuns(judgement);
    holdToNewestVerifier(judgement);
    judgement.conclude();
    if (options.checksSteps)
      checkOwnSteps(*this, judgement);
  }
  std::chrono::duration<double> taken = std::chrono::steady_clock::now() - began;
  for (Judgement &judgement : judgements)
    judgement.seconds = taken.count() / static_cast<double>(judgements.size());
  return judgements;
}

Judgement Judge::judge(Case testCase, const LoweringOptions &options, const Limits &limits) {
  std::vector<Case> one;
  one.push_back(std::move(testCase));
  return std::move(judgeAll(std::move(one), options, limits).front());
}

void Judge::trace(Judgement &judgement, size_t count, size_t run, bool keepsText) {
  const Case &testCase = *judgement.testCase;
  std::vector<Snapshot> &snapshots = judgement.lowering.snapshots;
  bool isForRun = !runtimeFor(testCase.target).needsStaticShapes() || run == judgement.loweredRun;
  bool hasText = judgement.options.keepText || !compiler->isInProcess();
  if (count == 0)
    return;
  if (!isForRun || snapshots.size() < count ||
      (!hasText && (keepsText || !judgement.options.trace))) {
    Case single = testCase;
    single.runs = ArrayRef(testCase.runs).slice(std::min(run, testCase.runs.size())).take_front();
    snapshots = judge(std::move(single), {.trace = true, .keepText = keepsText, .mostSteps = count},
                      judgement.limits)
                    .lowering.snapshots;
    judgement.loweredRun = run;
    judgement.options.keepText = keepsText;
  } else if (!judgement.options.trace) {
    for (Snapshot &snapshot : llvm::MutableArrayRef(snapshots).take_front(count))
      if (StringRef(snapshot.text).contains("func.func"))
        snapshot.symbols = worker.callOr({}, kFileCpuSeconds, readSymbols,
                                         {snapshot.text, testCase.function.name});
  }
  for (const Snapshot &snapshot : ArrayRef(snapshots).take_front(setup.tool ? count : 0))
    if (!snapshot.symbols && judgement.unread.empty() &&
        StringRef(snapshot.text).contains("func.func"))
      judgement.unread = worker.callOr("", kFileCpuSeconds, complaintOnReading, {snapshot.text});
  judgement.options.trace = true;
}

std::string Judge::complaintAbout(Target target) {
  return worker.callOr("the Vulkan driver died", kFileCpuSeconds, openRuntime, target,
                       setup.device);
}

std::string Judge::complaintAbout(const Step &step) {
  if (setup.origin == Worker::Origin::Caller)
    return compiler->complaintAbout(step);
  auto [entry, isNew] = complaints.try_emplace(step.pass);
  if (isNew)
    entry->second = worker.callOr("MLIR died", kFileCpuSeconds, checkPass, step.pass);
  return entry->second;
}

bool Judge::verifies(const Case &testCase) {
  return worker.callOr("it died", kFileCpuSeconds, verifyCase, testCase).empty();
}

std::string Judge::format(const Case &testCase) {
  return worker.callOr(printCase(testCase), kFileCpuSeconds, formatCase, testCase);
}

std::string Judge::formatModule(const std::string &text) {
  // Printing a broken constant may never end.
  return worker.callOr(text, 1, plumb::formatModule, text);
}

} // namespace plumb
