#include "harness/Blame.h"
#include "tests/support/Cases.h"

namespace plumb {
namespace {

Judgement checked(const std::string &text, const std::string &pipeline) {
  return testJudge().judge(parseCase(text, pipeline), {.checksSteps = true});
}

/// No finishing step lowers arithmetic on 8-bit floats.
const std::string kUnfinishable = withInputs("1.5 : f8E5M2", R"(func.func @f(%x: f8E5M2) -> f8E5M2 {
    %r = math.floor %x : f8E5M2
    return %r : f8E5M2
  })");

TEST(OwnSteps, StandInForARuntimeThatCannotBeReached) {
  ASSERT_EQ(testJudge().judge(parseCase(kUnfinishable, "cse")).verdict, Verdict::Declined);
  Judgement right = checked(kUnfinishable, "cse");
  EXPECT_EQ(right.verdict, Verdict::Pass);
  EXPECT_EQ(right.runsCompared, 1U);
  EXPECT_THAT(right.reason, HasSubstr("checked step by step as far as cse, and not run"));

  std::vector<Blame> blames = blameSteps(
      testJudge(), checked(kUnfinishable, "plant{fault=swap op=math.floor to=math.ceil},cse"));
  ASSERT_EQ(blames.size(), 1U);
  EXPECT_EQ(blames[0].id.step, "plant");
}

TEST(OwnSteps, ThatDidNotAllEndAreNoPass) {
  Judgement refused = checked(kUnfinishable, "cse,plant{fault=refuse op=math.floor}");
  EXPECT_EQ(refused.verdict, Verdict::Declined);
  EXPECT_THAT(refused.reason, HasSubstr("as far as cse"));
  EXPECT_EQ(checked(kUnfinishable, "").verdict, Verdict::Declined);
}

TEST(OwnSteps, PoisonIsWrongThoughTheCodeComesOutRight) {
  // A processor takes a shift's amount modulo the width.
  std::string zeroed = withInputs("0 : i32, 40 : i32", R"(func.func @f(%x: i32, %y: i32) -> i32 {
    %r = arith.muli %x, %y : i32
    return %r : i32
  })");
  std::string shifts = "plant{fault=swap op=arith.muli to=arith.shli}";
  ASSERT_EQ(testJudge().judge(parseCase(zeroed, shifts)).verdict, Verdict::Pass);
  Judgement judgement = checked(zeroed, shifts);
  ASSERT_EQ(judgement.verdict, Verdict::WrongResult);
  EXPECT_THAT(judgement.failures.front().cause, HasSubstr("result 0 is poison: arith.shli"));
}

TEST(OwnSteps, AnEmptySlicePastTheEndMayBecomeAView) {
  std::string idle = withInputs("dense<1> : tensor<3xi32>, 4 : index, 0 : index", R"(
    func.func @f(%x: tensor<3xi32>, %at: index, %size: index) -> (tensor<?xi32>, tensor<3xi32>) {
      %r = tensor.extract_slice %x[%at] [%size] [1] : tensor<3xi32> to tensor<?xi32>
      return %r, %x : tensor<?xi32>, tensor<3xi32>
    })");
  EXPECT_EQ(checked(idle, "one-shot-bufferize{bufferize-function-boundaries}").verdict,
            Verdict::Pass);
}

TEST(Finishing, LowersOpsThatHaveNoPassOfTheirOwn) {
  for (const char *function : {
           R"(func.func @f(%x: tensor<4x6xi32>) -> tensor<4x6xi32> {
        %tiles = tensor.empty() : tensor<4x2x3xi32>
        %p = linalg.pack %x inner_dims_pos = [1] inner_tiles = [3] into %tiles : tensor<4x6xi32> -> tensor<4x2x3xi32>
        %r = linalg.unpack %p inner_dims_pos = [1] inner_tiles = [3] into %x : tensor<4x2x3xi32> -> tensor<4x6xi32>
        return %r : tensor<4x6xi32> })",
           R"(func.func @f(%x: vector<2x3xi32>, %s: vector<2xi32>) -> vector<2x3xi32> {
        %r:2 = vector.scan <add>, %x, %s {inclusive = false, reduction_dim = 1} : vector<2x3xi32>, vector<2xi32>
        return %r#0 : vector<2x3xi32> })"})
    EXPECT_EQ(checked(function, "").verdict, Verdict::Pass) << function;
}

const std::string kWithTemporary = withInputs("2.0 : f32", R"(func.func @f(%x: f32) -> memref<f32> {
    %temporary = memref.alloc() : memref<f32>
    %result = memref.alloc() : memref<f32>
    memref.store %x, %temporary[] : memref<f32>
    memref.copy %temporary, %result : memref<f32> to memref<f32>
    return %result : memref<f32>
  })");

TEST(Leak, CountsOnlyAfterADeallocationPipelineAndIsBlamedOnItsStep) {
  EXPECT_EQ(checked(kWithTemporary, "cse").verdict, Verdict::Pass);
  EXPECT_EQ(checked(kWithTemporary, "buffer-deallocation-pipeline").verdict, Verdict::Pass);
  Judgement leaky = checked(
      kWithTemporary, "buffer-deallocation-pipeline,plant{fault=erase op=memref.dealloc},cse");
  ASSERT_EQ(leaky.verdict, Verdict::MemoryError);
  std::vector<Blame> blames = blameSteps(testJudge(), std::move(leaky));
  ASSERT_EQ(blames.size(), 1U);
  EXPECT_EQ(blames[0].id.step, "plant");
  EXPECT_THAT(blames[0].runs.at(0), ElementsAre(leak()));
}

} // namespace
} // namespace plumb
