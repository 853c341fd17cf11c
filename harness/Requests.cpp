#include "harness/Requests.h"

#include "llvm/ADT/STLExtras.h"

namespace plumb {
namespace {

/// Each adds one `cpuSeconds` to a case's time limit. Both are far below what
/// unoptimized code and MLIR get through in that time.
constexpr double kElementsPerLimit = 1e5;
constexpr double kOpsPerLimit = 50;

/// Unoptimized code takes about a third of a second for so many.
constexpr double kElementsOfLongRun = 1e6;
/// Plain loops take some seconds for so many.
constexpr int64_t kProductsOfLongRun = 1'000'000'000;

/// Generated code that allocates more than this has run away. It frees nothing
/// by default, and each small buffer takes a page.
constexpr double kLeastRunBytes = 0x1p27;
constexpr double kBytesPerElement = 4096;
/// Some stock passes take memory in the square of a function's loops: 1.3 GB for 4,000.
constexpr double kBytesPerOp = 0x1p19;
constexpr double kMostRunBytes = 0x1p31;

/// Of the largest run.
double elementsOf(const Judgement &judgement) {
  double elements = 0;
  for (const Evaluation &reference : judgement.expected)
    if (!reference.refusal)
      elements = std::max(elements, static_cast<double>(reference.frame.machine().elementsBound));
  return elements;
}

Limits limitsFor(const Judgement &judgement) {
  double ops = 0;
  walk(judgement.testCase->function.body, [&](const Node &) { ++ops; });
  double elements = elementsOf(judgement);
  Limits limits = judgement.limits;
  limits.cpuSeconds *= 1 + std::floor(ops / kOpsPerLimit) + elements / kElementsPerLimit;
  // Without a reference, nothing says how large the case is.
  if (judgement.hasDefinedRun())
    limits.bytes = static_cast<size_t>(
        std::min(kLeastRunBytes + elements * kBytesPerElement + ops * kBytesPerOp, kMostRunBytes));
  return limits;
}

} // namespace

std::vector<TrialRequest> requestsFor(const Judgement &judgement, const std::string &device) {
  const Case &testCase = *judgement.testCase;
  auto shapesOf = [&](size_t run) {
    std::vector<Shape> shapes;
    if (runtimeFor(testCase.target).needsStaticShapes() && run < testCase.runs.size())
      for (const Tensor &input : testCase.runs[run])
        shapes.push_back(input.shape);
    return shapes;
  };
  std::map<std::vector<Shape>, TrialRequest> byShapes;
  for (auto [run, reference] : llvm::enumerate(judgement.expected)) {
    if (reference.refusal)
      continue;
    TrialRequest &request = byShapes[shapesOf(run)];
    request.runs.push_back(run);
    std::vector<Shape> &results = request.resultShapes.emplace_back();
    for (size_t i = 0; i < testCase.function.exit().operands.size(); ++i)
      results.emplace_back(ArrayRef(reference.result(i).shape)
                               .drop_back(isComplex(reference.observables[i].element) ? 1 : 0));
  }
  if (byShapes.empty())
    byShapes[shapesOf(0)];
  std::vector<TrialRequest> requests;
  Limits limits = limitsFor(judgement);
  LoweringOptions options = judgement.options;
  options.runsLong = elementsOf(judgement) > kElementsOfLongRun;
  options.multipliesLong |= llvm::any_of(judgement.expected, [](const Evaluation &reference) {
    return reference.frame.fuel().productsSpent() > kProductsOfLongRun;
  });
  for (auto &[shapes, request] : byShapes)
    requests.push_back({options, limits, device, shapes, std::move(request.runs),
                        std::move(request.resultShapes)});
  return requests;
}

} // namespace plumb
