#include "harness/StepsAlone.h"
#include "tests/support/Cases.h"

namespace plumb {
namespace {

Judgement byOracle(const std::string &text, const std::string &pipeline) {
  return testJudge().judge(parseCase(text, pipeline), withStepsAlone({}));
}

TEST(StepsAlone, AStepThatChangesNothingCostsNoEvaluation) {
  Judgement judged = byOracle(kFloorAndTanh, "cse");
  EXPECT_TRUE(judged.isIdle());
  EXPECT_THAT(judged.expected, testing::IsEmpty());
  EXPECT_FALSE(needsRuntime(judged));
}

TEST(StepsAlone, AnOpThatIsLeftAloneHidesNoFaultBesideIt) {
  Judgement judged = byOracle(kFloorAndTanh, kExpForTanh);
  EXPECT_EQ(judged.verdict, Verdict::WrongResult);
  EXPECT_EQ(judged.failures.at(0).result, 1U);
  EXPECT_FALSE(judged.wasRun);
}

TEST(StepsAlone, AnOpThatIsLeftAloneGetsItsChangedOperand) {
  EXPECT_EQ(byOracle(R"(func.func @f(%x: f32) -> f32 {
    %a = math.floor %x : f32
    %b = arith.negf %a : f32
    return %b : f32
  })",
                     "plant{fault=swap op=math.floor to=math.ceil}")
                .verdict,
            Verdict::WrongResult);
}

TEST(StepsAlone, OutputThatTheOracleCannotReadIsLeftToTheRuntime) {
  const std::string negation = R"(func.func @f(%x: f32) -> f32 {
    %b = arith.negf %x : f32
    return %b : f32
  })";
  EXPECT_TRUE(needsRuntime(byOracle(negation, "convert-arith-to-llvm")));
}

TEST(StepsAlone, ASetThatOnlyOverlapsIsLeftToTheRuntime) {
  // With an infinite weight, a padding that may be skipped leaves the result open.
  Judgement judged = byOracle(
      withInputs(
          "dense<1.0> : tensor<1x1x1x1xf32>, dense<0x7F800000> : tensor<1x1x1x1xf32>",
          R"(func.func @f(%x: tensor<1x1x1x1xf32>, %w: tensor<1x1x1x1xf32>) -> tensor<1x2x1x1xf32> {
    %z = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
    %s = tosa.const_shape {values = dense<[0, 0, 0, 1, 0, 0, 0, 0]> : tensor<8xindex>} : () -> !tosa.shape<8>
    %p = tosa.pad %x, %s, %z : (tensor<1x1x1x1xf32>, !tosa.shape<8>, tensor<1xf32>) -> tensor<1x2x1x1xf32>
    %r = tosa.conv2d %p, %w, %z, %z, %z {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>}
      : (tensor<1x2x1x1xf32>, tensor<1x1x1x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x1x1xf32>
    return %r : tensor<1x2x1x1xf32>
  })"),
      "canonicalize");
  EXPECT_TRUE(needsRuntime(judged));
  // Where nothing can be run, no value is picked from such a set either.
  EXPECT_THAT(
      testJudge().judge(*judged.testCase, {.checksSteps = true, .runsNothing = true}).failures,
      testing::IsEmpty());
}

TEST(StepsAlone, StepsThatLowerOrDeallocateAreRun) {
  auto suits = [](const std::string &pipeline) {
    return canJudgeStepsAlone({}, parseCase(kFloorAndTanh, pipeline));
  };
  EXPECT_TRUE(suits("canonicalize,cse"));
  EXPECT_FALSE(suits("cse,func.func(tosa-to-linalg)"));
  EXPECT_FALSE(suits("buffer-deallocation-pipeline"));
  EXPECT_FALSE(suits(""));
}

} // namespace
} // namespace plumb
