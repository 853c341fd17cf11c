#include "harness/Judge.h"

#include "oracles/SchedulePreconditions.h"
#include "program/Finishing.h"
#include "program/Printer.h"
#include "program/Releases.h"

#include "llvm/ADT/STLExtras.h"

#include <chrono>

namespace plumb {

PLUMB_WIRE_FIELDS(CaseSource, name, contents, pipeline, isForeign)
PLUMB_WIRE_FIELDS(CasesRead, cases, error)

namespace {

/// Each adds one `cpuSeconds` to a case's time limit. Both are far below what
/// unoptimized code and MLIR get through in that time.
constexpr double kElementsPerLimit = 1e5;
constexpr double kOpsPerLimit = 50;
/// Generated code that allocates more than this has run away. It frees nothing
/// by default, and each small buffer takes a page.
constexpr double kLeastRunBytes = 0x1p27;
constexpr double kBytesPerElement = 4096;
constexpr double kMostRunBytes = 0x1p31;
/// A tool takes ten cases' time to start.
constexpr size_t kCasesPerProcess = 128;
/// For reading or printing a file of any size that the limits allow.
constexpr double kFileCpuSeconds = 120;

constexpr const char *kDoesNotVerify = "the case does not verify: ";

/// Fills in the references, and asks for the runs that have one.
TrialRequest prepare(Judgement &judgement, double cpuSeconds) {
  const Case &testCase = *judgement.subject;
  TrialRequest request;
  double ops = 0;
  walk(testCase.function.body, [&](const Node &) { ++ops; });
  double elements = 0;
  if (std::string op = firstUnsupported(testCase); !op.empty()) {
    judgement.verdict = Verdict::Unsupported;
    judgement.reason = "the oracle has no rule for " + op;
  } else {
    for (const Run &run : testCase.runs) {
      Evaluation &reference = judgement.expected.emplace_back(evaluate(testCase, run));
      if (std::string broken =
              reference.refusal ? "" : brokenPrecondition(testCase, reference.frame);
          !broken.empty())
        reference.refusal = {Verdict::Undefined, broken};
      if (reference.refusal)
        continue;
      request.runs.push_back(judgement.expected.size() - 1);
      std::vector<Shape> &shapes = request.resultShapes.emplace_back();
      for (size_t i = 0; i < testCase.function.body.terminator().operands.size(); ++i)
        shapes.push_back(reference.result(i).shape);
      elements = std::max(elements, static_cast<double>(reference.frame.elementsBound));
    }
  }
  if (request.runs.empty() && judgement.reason.empty()) {
    Refusal refusal = judgement.expected.empty() ? Refusal{Verdict::Undefined, "no inputs"}
                                                 : *judgement.expected.front().refusal;
    judgement.verdict = refusal.verdict;
    judgement.reason = refusal.reason;
  }
  request.mostBytes =
      static_cast<size_t>(std::min(kLeastRunBytes + elements * kBytesPerElement, kMostRunBytes));
  request.cpuSeconds =
      cpuSeconds * (1 + std::floor(ops / kOpsPerLimit) + elements / kElementsPerLimit);
  return request;
}

void recordProgress(Judgement &judgement, const Progress &progress) {
  ArrayRef<Step> own = judgement.subject->steps;
  judgement.steps = own.take_front(progress.steps).vec();
  for (auto [i, finishing] : llvm::enumerate(finishingSteps(judgement.subject->target)))
    if ((progress.finishing >> i & 1) != 0)
      judgement.steps.push_back(finishing.step);
  judgement.reachedLLVM = progress.translated;
  judgement.inRoundTrip = progress.inRoundTrip;
  judgement.pattern = progress.pattern.data();
}

/// A run that is made under several behaviours keeps the first that fails.
void compareRun(Judgement &judgement, Attempt attempt) {
  auto &[run, outcome, behaviour] = attempt;
  if (llvm::any_of(judgement.failures, [&](const Failure &each) { return each.run == run; }))
    return;
  bool isFirst = judgement.actual[run].empty();
  judgement.runsCompared += isFirst ? 1 : 0;
  if (outcome.verdict != Verdict::Pass)
    judgement.failures.push_back({outcome.verdict, run, 0, std::nullopt, outcome.cause});
  for (auto [i, actual] : llvm::enumerate(outcome.results)) {
    const SetTensor &expected = judgement.expected[run].result(i);
    if (isFirst)
      judgement.tightness.count(expected);
    if (Mismatch mismatch = compareResult(expected, actual); mismatch.verdict != Verdict::Pass)
      judgement.failures.push_back({mismatch.verdict, run, i, mismatch.element, behaviour});
  }
  judgement.actual[run] = std::move(outcome.results);
}

void recordTrial(Judgement &judgement, Trial trial) {
  judgement.lowering = std::move(trial.lowering);
  const Lowering &lowering = judgement.lowering;
  if (judgement.isMalformed()) {
    judgement.verdict = Verdict::Unsupported;
    judgement.reason = kDoesNotVerify + lowering.diagnostic;
  } else if (isFinding(lowering.verdict)) {
    judgement.failures.push_back(
        {lowering.verdict, std::nullopt, 0, std::nullopt, lowering.diagnostic, lowering.frames});
  } else if (lowering.verdict != Verdict::Pass && judgement.verdict != Verdict::Unsupported) {
    judgement.verdict = lowering.verdict;
    judgement.reason =
        (judgement.steps.empty() || judgement.reachedLLVM ? ""
                                                          : judgement.steps.back().name() + ": ") +
        lowering.diagnostic;
  }
  judgement.actual.resize(judgement.expected.size());
  for (Attempt &attempt : trial.attempts)
    compareRun(judgement, std::move(attempt));
}

/// The death of a driver, or of one of the harness's own passes, is not the pipeline's fault.
Lowering loweringOf(Death death, const Judgement &judgement, const Progress &progress) {
  if (progress.onDevice)
    return {Verdict::Unsupported, "the Vulkan driver died (" + death.cause + ")"};
  if (!progress.translated && !judgement.steps.empty() && isHarnessStep(judgement.steps.back()))
    return {Verdict::Unsupported, death.cause};
  return {death.verdict, death.cause, {}, {}, std::move(death.frames)};
}

} // namespace

bool Judgement::hasDefinedRun() const {
  return llvm::any_of(expected, [](const Evaluation &reference) { return !reference.refusal; });
}

Judge::Judge(Setup chosen) : setup(std::move(chosen)) {
  warmUp();
  if (setup.tool)
    driver.emplace(*setup.tool, worker);
}

void Judge::tryCase(Judgement &judgement, TrialRequest request) {
  const Case &testCase = *judgement.subject;
  if (testCase.target == Target::Vulkan)
    loadDrivers();
  std::optional<ToolLowering> external;
  if (driver && testCase.target == Target::Cpu) {
    external = driver->lower(testCase, request.options, request.cpuSeconds);
    request.lowered = std::move(external->output);
  }
  std::variant<Trial, Death> reply;
  if (!external || request.lowered)
    reply = worker.call(testCase.target == Target::Cpu
                            ? request.cpuSeconds
                            : std::max(request.cpuSeconds, kDefaultCpuSeconds),
                        runTrial, testCase, request);
  const Progress &progress = external ? external->progress : worker.progress();
  recordProgress(judgement, progress);
  Trial trial = std::holds_alternative<Trial>(reply)
                    ? std::get<Trial>(std::move(reply))
                    : Trial{loweringOf(std::get<Death>(reply), judgement, progress)};
  if (external && trial.lowering.verdict == Verdict::Pass)
    trial.lowering = std::move(external->lowering);
  recordTrial(judgement, std::move(trial));
}

void Judge::holdToNewestVerifier(Judgement &judgement) {
  if (judgement.failures.empty() || release() >= kCaseRelease || linkedRelease() < kCaseRelease ||
      !judgement.subject->original.empty())
    return;
  std::variant<std::string, Death> reply = worker.call(cpuSeconds, verifyCase, *judgement.subject);
  if (const auto *complaint = std::get_if<std::string>(&reply); complaint && !complaint->empty()) {
    judgement.failures.clear();
    judgement.verdict = Verdict::Unsupported;
    judgement.reason = kDoesNotVerify + *complaint;
  }
}

Judgement Judge::judge(Case testCase, const LoweringOptions &options) {
  auto began = std::chrono::steady_clock::now();
  Judgement judgement;
  judgement.subject = std::make_shared<const Case>(std::move(testCase));
  TrialRequest request = prepare(judgement, cpuSeconds);
  request.options = options;
  request.setup = setup;
  tryCase(judgement, std::move(request));
  holdToNewestVerifier(judgement);

  llvm::sort(judgement.failures, [](const Failure &a, const Failure &b) {
    return std::tie(b.verdict, a.run, a.result) < std::tie(a.verdict, b.run, b.result);
  });
  if (!judgement.failures.empty()) {
    judgement.verdict = judgement.failures.front().verdict;
    judgement.reason.clear();
  }
  // Code that strayed out of its buffers may have damaged the worker, and a device that is lost or
  // busy stays so.
  if (llvm::any_of(judgement.failures, [&](const Failure &failure) {
        return failure.run && (failure.cause == "SIGSEGV" ||
                               (worker.progress().onDevice && failure.verdict >= Verdict::Hang));
      }))
    worker.renew();
  judgement.seconds =
      std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
  return judgement;
}

size_t Judge::batchSize() const { return driver ? kCasesPerProcess : 1; }

void Judge::expect(ArrayRef<Case> cases, const LoweringOptions &options) {
  if (driver)
    driver->prefetch(cases, options, cpuSeconds);
}

void Judge::renew() {
  worker.renew();
  if (driver)
    driver->forget();
}

std::string Judge::checkTarget(Target target) {
  if (target == Target::Cpu)
    return "";
  std::variant<std::string, Death> reply = worker.call(kFileCpuSeconds, openDevice, setup.device);
  auto *death = std::get_if<Death>(&reply);
  return death ? "the Vulkan driver died (" + death->cause + ")" : std::get<std::string>(reply);
}

std::string Judge::checkStep(const Step &step) const {
  if (!setup.tool || isHarnessStep(step))
    return checkPass(step.pass);
  llvm::Expected<Step> spelled = respell(step, release());
  return spelled ? checkPass(*setup.tool, spelled->pass) : llvm::toString(spelled.takeError());
}

CasesRead Judge::read(CaseSource source) {
  source.isForeign |= setup.tool.has_value();
  auto readLinked = [&]() -> CasesRead {
    std::variant<CasesRead, Death> reply = worker.call(kFileCpuSeconds, readCases, source);
    if (auto *death = std::get_if<Death>(&reply))
      return {{},
              source.name + ": error: MLIR's parser or verifier died on this file (" +
                  death->cause + ")\n"};
    return std::get<CasesRead>(std::move(reply));
  };
  CasesRead read = readLinked();
  // Only the tool knows the custom syntax of its own dialects.
  if (std::optional<std::string> generic = setup.tool && !read.error.empty()
                                               ? printGeneric(*setup.tool, source.contents)
                                               : std::nullopt) {
    source.contents = respellText(*generic, release(), kCaseRelease);
    if (CasesRead again = readLinked(); again.error.empty())
      return again;
  }
  return read;
}

std::string Judge::format(const Case &testCase) {
  std::variant<std::string, Death> reply = worker.call(kFileCpuSeconds, formatCase, testCase);
  return std::holds_alternative<Death>(reply) ? printCase(testCase) : std::get<std::string>(reply);
}

std::string Judge::formatModule(const std::string &text) {
  std::variant<std::string, Death> reply = worker.call(kFileCpuSeconds, plumb::formatModule, text);
  return std::holds_alternative<Death>(reply) ? text : std::get<std::string>(reply);
}

} // namespace plumb
