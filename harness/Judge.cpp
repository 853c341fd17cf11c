#include "harness/Judge.h"

#include "oracles/SchedulePreconditions.h"
#include "program/Finishing.h"
#include "program/Printer.h"

#include "llvm/ADT/STLExtras.h"

namespace plumb {

PLUMB_WIRE_FIELDS(CaseSource, name, contents, pipeline)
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
/// For reading or printing a file of any size that the limits allow.
constexpr double kFileCpuSeconds = 120;

/// Fills in the references, and asks for the runs that have one.
TrialRequest prepare(Judgement &judgement, double cpuSeconds) {
  const Case &testCase = *judgement.subject;
  TrialRequest request;
  double ops = 0;
  walk(testCase.function.body, [&](const Node &) { ++ops; });
  double elements = 0;
  if (testCase.target != Target::Cpu) {
    judgement.verdict = Verdict::Unsupported;
    judgement.reason =
        "this release has no runtime for the target " + nameOf(testCase.target).str();
  } else if (std::string op = firstUnsupported(testCase); !op.empty()) {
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
  for (auto [i, finishing] : llvm::enumerate(finishingSteps()))
    if ((progress.finishing >> i & 1) != 0)
      judgement.steps.push_back(finishing.step);
  judgement.reachedLLVM = progress.translated;
  judgement.inRoundTrip = progress.inRoundTrip;
  judgement.pattern = progress.pattern.data();
}

void compareRun(Judgement &judgement, size_t run, Outcome outcome) {
  ++judgement.runsCompared;
  if (outcome.verdict != Verdict::Pass)
    judgement.failures.push_back({outcome.verdict, run, 0, std::nullopt, outcome.cause});
  for (auto [i, actual] : llvm::enumerate(outcome.results)) {
    const SetTensor &expected = judgement.expected[run].result(i);
    judgement.tightness.count(expected);
    if (Mismatch mismatch = compareResult(expected, actual); mismatch.verdict != Verdict::Pass)
      judgement.failures.push_back({mismatch.verdict, run, i, mismatch.element});
  }
  judgement.actual[run] = std::move(outcome.results);
}

void recordTrial(Judgement &judgement, const TrialRequest &request, Trial trial) {
  judgement.lowering = std::move(trial.lowering);
  const Lowering &lowering = judgement.lowering;
  if (judgement.isMalformed()) {
    judgement.verdict = Verdict::Unsupported;
    judgement.reason = "the case does not verify: " + lowering.diagnostic;
  } else if (isFinding(lowering.verdict)) {
    judgement.failures.push_back(
        {lowering.verdict, std::nullopt, 0, std::nullopt, lowering.diagnostic});
  } else if (lowering.verdict != Verdict::Pass && judgement.verdict != Verdict::Unsupported) {
    judgement.verdict = lowering.verdict;
    judgement.reason =
        (judgement.steps.empty() || judgement.reachedLLVM ? ""
                                                          : judgement.steps.back().name() + ": ") +
        lowering.diagnostic;
  }
  judgement.actual.resize(judgement.expected.size());
  for (auto [run, outcome] : llvm::zip(request.runs, trial.outcomes))
    compareRun(judgement, run, std::move(outcome));
}

} // namespace

bool Judgement::hasDefinedRun() const {
  return llvm::any_of(expected, [](const Evaluation &reference) { return !reference.refusal; });
}

Judge::Judge() { warmUp(); }

Judgement Judge::judge(Case testCase, const LoweringOptions &options) {
  Judgement judgement;
  judgement.subject = std::make_shared<const Case>(std::move(testCase));
  TrialRequest request = prepare(judgement, cpuSeconds);
  request.options = options;
  std::variant<Trial, Death> reply =
      worker.call(request.cpuSeconds, runTrial, *judgement.subject, request);
  recordProgress(judgement, worker.progress());
  if (auto *death = std::get_if<Death>(&reply))
    judgement.failures.push_back(
        {death->verdict, std::nullopt, 0, std::nullopt, death->cause, death->frames});
  else
    recordTrial(judgement, request, std::get<Trial>(std::move(reply)));

  llvm::sort(judgement.failures, [](const Failure &a, const Failure &b) {
    return std::tie(b.verdict, a.run, a.result) < std::tie(a.verdict, b.run, b.result);
  });
  if (!judgement.failures.empty()) {
    judgement.verdict = judgement.failures.front().verdict;
    judgement.reason.clear();
  }
  // Code that strayed out of its buffers may have damaged the worker.
  if (llvm::any_of(judgement.failures,
                   [](const Failure &failure) { return failure.cause == "SIGSEGV"; }))
    worker.renew();
  return judgement;
}

Judgement Judge::judgeAlone(Case testCase, const LoweringOptions &options) {
  worker.renew();
  return judge(std::move(testCase), options);
}

CasesRead Judge::read(const CaseSource &source) {
  std::variant<CasesRead, Death> reply = worker.call(kFileCpuSeconds, readCases, source);
  if (auto *death = std::get_if<Death>(&reply))
    return {{},
            source.name + ": error: MLIR's parser or verifier died on this file (" + death->cause +
                ")\n"};
  return std::get<CasesRead>(std::move(reply));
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
