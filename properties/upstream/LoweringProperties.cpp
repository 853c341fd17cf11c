// Every family agrees with the oracle, and every step removes what it must.
#include "edits/Edits.h"
#include "oracles/Legality.h"
#include "properties/Generators.h"

#include "llvm/ADT/STLExtras.h"

namespace plumb {
namespace {

void agreesWithOracle(Family family) { assertAgreesWithOracle(*generatedCases({{family}})); }

RC_GTEST_PROP(Oracle, AgreesOnSoftmax, ()) { agreesWithOracle(Family::Softmax); }
RC_GTEST_PROP(Oracle, AgreesOnTosa, ()) { agreesWithOracle(Family::Tosa); }
RC_GTEST_PROP(Oracle, AgreesOnReductions, ()) { agreesWithOracle(Family::Reduction); }
RC_GTEST_PROP(Oracle, AgreesOnScalarCode, ()) { agreesWithOracle(Family::Scalar); }
RC_GTEST_PROP(Oracle, AgreesOnLoops, ()) { agreesWithOracle(Family::Loops); }
RC_GTEST_PROP(Oracle, AgreesOnVectors, ()) { agreesWithOracle(Family::Vector); }
RC_GTEST_PROP(Oracle, AgreesOnTensors, ()) { agreesWithOracle(Family::Tensor); }

/// The ops that remain after `steps`, in a program of the given family and ops.
Words opsAfter(std::vector<Step> steps, Family family, std::vector<std::string> ops) {
  Case testCase = *generatedCases({{family}, {std::move(ops)}});
  RC_PRE(isWithinSpecification(testCase.function));
  testCase.steps = std::move(steps);
  Judgement judgement =
      sharedJudge().judge(testCase, {.trace = true, .mostSteps = testCase.steps.size()});
  if (isFinding(judgement.verdict)) {
    assertNothingNew(testCase);
    RC_DISCARD("a known bug");
  }
  // A shrunk case may not verify.
  RC_PRE(!judgement.isMalformed());
  RC_ASSERT(judgement.lowering.ruling.verdict == Verdict::Pass);
  ++sharedTester().tally.programs;
  ++sharedTester().tally.judged;
  Function after = judgement.lowering.snapshots.back().symbols.value().function;
  eraseDeadNodes(after);
  std::vector<std::string> names = opNames(after);
  return {names.begin(), names.end()};
}

std::vector<Step> stepsOf(StringRef pipeline) { return llvm::cantFail(splitPipeline(pipeline)); }

const std::vector<std::string> kTensorOps = {"tosa.concat", "tosa.reshape", "tosa.slice",
                                             "tosa.pad"};
const std::vector<std::string> kGraphOps = {"tosa.concat", "tosa.reshape",  "tosa.slice",
                                            "tosa.pad",    "tosa.add",      "tosa.clamp",
                                            "tosa.select", "tosa.reduce_*", "tosa.argmax"};

RC_GTEST_PROP(Legality, NoSoftmaxAfterDecomposition, ()) {
  RC_ASSERT(!opsAfter({decomposeSoftmaxStep()}, Family::Softmax, {"linalg.softmax", "tensor.*"})
                 .contains("linalg.softmax"));
}

RC_GTEST_PROP(Legality, TosaToLinalgLeavesOnlyTensorOps, ()) {
  for (const std::string &op :
       opsAfter(stepsOf("func.func(tosa-to-linalg)"), Family::Tosa, kGraphOps))
    RC_ASSERT(!op.starts_with("tosa.") || op == "tosa.apply_scale" ||
              llvm::is_contained(kTensorOps, op));
}

RC_GTEST_PROP(Legality, TosaToTensorLeavesNoTensorOp, ()) {
  for (const std::string &op :
       opsAfter(stepsOf("func.func(tosa-to-linalg,tosa-to-tensor)"), Family::Tosa, kGraphOps))
    RC_ASSERT(!llvm::is_contained(kTensorOps, op));
}

// The lowerings of the ops over an image may decline dynamic sizes.
RC_GTEST_PROP(Legality, DefaultLoweringEndsInLLVM, ()) {
  Case testCase = *generatedCases(
      {.restrictions = {.excludedOps = {"tosa.conv*", "tosa.depthwise*", "tosa.transpose_conv2d",
                                        "tosa.resize", "tosa.avg_pool2d", "tosa.max_pool2d"}},
       .pipeline = std::vector<Step>()});
  RC_PRE(isWithinSpecification(testCase.function));
  Sorted sorted = assertNothingNew(testCase);
  const Judgement &judgement = *sorted.judgement;
  RC_PRE(sorted.bugs.empty() && !judgement.isMalformed());
  // A pass may refuse what it does not claim, such as a zero point that is no constant.
  RC_PRE(judgement.verdict != Verdict::Declined ||
         !StringRef(judgement.steps.back().name()).starts_with("tosa-"));
  RC_LOG() << judgement.reason << "\n";
  RC_ASSERT(judgement.reachedBackend());
}

} // namespace
} // namespace plumb
