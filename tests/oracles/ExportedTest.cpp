// What exporters emit: quantized types and fast-math flags.
#include "harness/CaseFiles.h"
#include "tests/support/Cases.h"

namespace plumb {
namespace {

Judgement checked(const std::string &text, std::optional<std::string> pipeline = std::nullopt) {
  return testJudge().judge(
      withRuns(readFile(testJudge(), {"test.mlir", text, std::move(pipeline)}).cases.at(0), 0,
               &testJudge()),
      {.checksSteps = true});
}

std::vector<std::string> textsOf(const SetTensor &value) {
  std::vector<std::string> texts;
  for (const AcceptableSet &set : value.sets)
    texts.push_back(set.text(value.element));
  return texts;
}

const std::string kRequantize = withInputs("dense<[[-2, 100], [7, 3]]> : tensor<2x2xi8>", R"(
  func.func @f(%x: tensor<2x2x!quant.uniform<i8:f32:1, {0.5:2, 4.0:-1}>>) -> (tensor<2x2xf32>, tensor<2x2x!quant.uniform<i8<-8:7>:f32, 4.0:1>>) {
    %real = quant.dcast %x : tensor<2x2x!quant.uniform<i8:f32:1, {0.5:2, 4.0:-1}>> to tensor<2x2xf32>
    %again = quant.qcast %real : tensor<2x2xf32> to tensor<2x2x!quant.uniform<i8<-8:7>:f32, 4.0:1>>
    return %real, %again : tensor<2x2xf32>, tensor<2x2x!quant.uniform<i8<-8:7>:f32, 4.0:1>>
  })");

TEST(Quant, CastsGoByEachChannelsScaleAndZeroPoint) {
  Judgement judgement = checked(kRequantize);
  EXPECT_EQ(judgement.verdict, Verdict::Pass) << judgement.reason;
  EXPECT_THAT(textsOf(judgement.expected[0].result(0)),
              ElementsAre("-2.0", "404.0", "2.5", "16.0"));
  EXPECT_THAT(textsOf(judgement.expected[0].result(1)), ElementsAre("0 to 1", "7", "1 to 2", "5"));
  EXPECT_EQ(checked(kRequantize,
                    "func.func(lower-quant-ops),plant{fault=swap op=arith.subf to=arith.addf}")
                .verdict,
            Verdict::WrongResult);
}

TEST(Quant, TosaWorksOnTheStoredIntegers) {
  Judgement judgement = checked(R"(!q = tensor<4x!quant.uniform<i8:f32, 0.1:3>>
    func.func @f(%x: !q) -> !q {
      %r = tosa.reverse %x {axis = 0 : i32} : (!q) -> !q
      return %r : !q
    })");
  EXPECT_EQ(judgement.verdict, Verdict::Pass) << judgement.reason;
}

TEST(Quant, ThatAPipelineLeavesInTosaIsNoFindingOfTheFinishingSteps) {
  Judgement judgement = checked(R"(!q = tensor<!quant.uniform<i8:f32, 0.1:3>>
    func.func @f() -> !q {
      %r = "tosa.const"() {values = dense<5> : tensor<i8>} : () -> !q
      return %r : !q
    })",
                                "cse");
  EXPECT_THAT(judgement.reason, HasSubstr("checked step by step as far as cse"));
}

TEST(FastMath, AllowsAnotherOrderButNoOtherOp) {
  std::string sum =
      withInputs("1.0 : f32, 1.0e8 : f32, -1.0e8 : f32], [1.0 : f32, 2.0 : f32, 4.0 : f32", R"(
    func.func @f(%a: f32, %b: f32, %c: f32) -> f32 {
      %ab = arith.addf %a, %b fastmath<fast> : f32
      %r = arith.addf %ab, %c fastmath<fast> : f32
      return %r : f32
    })");
  Judgement judgement = checked(sum);
  EXPECT_EQ(judgement.verdict, Verdict::Pass);
  for (double eitherOrder : {0.0, 1.0})
    EXPECT_TRUE(judgement.expected[0].result(0).sets[0].floats().contains(eitherOrder));
  EXPECT_EQ(checked(sum, "plant{fault=scale op=arith.addf to=1.001}").verdict,
            Verdict::WrongResult);
}

TEST(FastMath, AMaximumFromMinusInfinityPassesButIsNeverAFinding) {
  std::string maximum = withInputs("dense<[2.0, 3.0]> : tensor<2xf32>", R"(
    func.func @f(%x: tensor<2xf32>) -> tensor<f32> {
      %start = arith.constant dense<0xFF800000> : tensor<f32>
      %r = linalg.reduce ins(%x : tensor<2xf32>) outs(%start : tensor<f32>) dimensions = [0] (%a: f32, %b: f32) {
        %m = arith.maximumf %a, %b fastmath<ninf> : f32
        linalg.yield %m : f32
      }
      return %r : tensor<f32>
    })");
  std::string loops = "one-shot-bufferize{bufferize-function-boundaries},convert-linalg-to-loops";
  EXPECT_EQ(checked(maximum, loops).verdict, Verdict::Pass);
  EXPECT_EQ(
      checked(maximum, loops + ",plant{fault=swap op=arith.maximumf to=arith.minimumf}").verdict,
      Verdict::Undefined);
}

TEST(Observed, WhatNothingWroteIsNeitherWideNorChecked) {
  auto filling = [](const std::string &turns) {
    return R"(func.func @f(%x: f32) -> memref<10xf32> {
      %m = memref.alloc() : memref<10xf32>
      affine.for %i = 0 to )" +
           turns + R"( { affine.store %x, %m[%i] : memref<10xf32> }
      return %m : memref<10xf32>
    })";
  };
  EXPECT_EQ(checked(filling("2")).verdict, Verdict::Pass);
  EXPECT_EQ(checked(filling("0")).verdict, Verdict::Inconclusive);
}

TEST(Observed, ASizeAloneIsNoPass) {
  Judgement judgement = checked(R"(func.func @f(%n: index) -> tensor<?xf32> {
    %e = tensor.empty(%n) : tensor<?xf32>
    %r = math.floor %e : tensor<?xf32>
    return %r : tensor<?xf32>
  })");
  EXPECT_EQ(judgement.verdict, Verdict::Inconclusive);
}

TEST(Observed, TheLastUnusedValueOfALoop) {
  std::string unused = R"(func.func @f(%m: memref<4xf32>) {
    affine.for %i = 0 to 4 {
      %x = affine.load %m[%i] : memref<4xf32>
      %y = math.floor %x : f32
    }
    return
  })";
  EXPECT_EQ(checked(unused).verdict, Verdict::Pass);
  EXPECT_EQ(checked(unused, "plant{fault=swap op=math.floor to=math.ceil}").verdict,
            Verdict::WrongResult);
}

TEST(Exported, NoPassMustLowerAQuantizedType) {
  Case testCase = parseCase(R"(
    func.func @f(%x: tensor<3xi32>) -> tensor<3x!quant.uniform<i16:f32, 0.5:8>> {
      %r = tosa.cast %x : (tensor<3xi32>) -> tensor<3x!quant.uniform<i16:f32, 0.5:8>>
      return %r : tensor<3x!quant.uniform<i16:f32, 0.5:8>>
    })",
                            "canonicalize");
  EXPECT_EQ(testJudge().judge(testCase).verdict, Verdict::Declined);
}

} // namespace
} // namespace plumb
