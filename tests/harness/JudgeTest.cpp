#include "tests/support/Cases.h"

namespace plumb {
namespace {

const std::string kAdd = R"(func.func @f(%a: tensor<?xf32>, %b: tensor<?xf32>) -> tensor<?xf32> {
  %r = tosa.add %a, %b : (tensor<?xf32>, tensor<?xf32>) -> tensor<?xf32>
  return %r : tensor<?xf32>
})";
const std::string kSum = R"(func.func @f(%a: tensor<3x4xf32>) -> tensor<3x1xf32> {
  %r = tosa.reduce_sum %a {axis = 1 : i32} : (tensor<3x4xf32>) -> tensor<3x1xf32>
  return %r : tensor<3x1xf32>
})";
const std::string kConcat = R"(func.func @f(%a: tensor<2xi32>, %b: tensor<3xi32>) -> tensor<5xi32> {
  %r = tosa.concat %a, %b {axis = 0 : i32} : (tensor<2xi32>, tensor<3xi32>) -> tensor<5xi32>
  return %r : tensor<5xi32>
})";
const std::string kSoftmax = R"(func.func @f(%a: tensor<3x5xf32>) -> tensor<3x5xf32> {
  %e = tensor.empty() : tensor<3x5xf32>
  %r = linalg.softmax dimension(1) ins(%a : tensor<3x5xf32>) outs(%e : tensor<3x5xf32>) -> tensor<3x5xf32>
  return %r : tensor<3x5xf32>
})";
const std::string kBufferize =
    "one-shot-bufferize{bufferize-function-boundaries "
    "function-boundary-type-conversion=identity-layout-map buffer-alignment=0}";
const std::string kToLoops =
    "func.func(tosa-to-linalg,tosa-to-tensor)," + kBufferize + ",convert-linalg-to-loops";
const std::string kToLLVM =
    "expand-strided-metadata,convert-scf-to-cf,convert-to-llvm,reconcile-unrealized-casts";

Judgement judged(const std::string &text, const std::string &pipeline, const Limits &limits = {}) {
  return testJudge().judge(parseCase(text, pipeline), {}, limits);
}

TEST(Judge, AMatmulMayCastItsFactorsToANarrowerResult) {
  auto matmulOf = [](const std::string &inputs) {
    return judged(withInputs(inputs, R"(
      func.func @f(%a: tensor<1x2x1xf32>, %b: tensor<1x1x1xf32>) -> tensor<1x2x1xf16> {
        %z = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
        %r = tosa.matmul %a, %b, %z, %z : (tensor<1x2x1xf32>, tensor<1x1x1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x1xf16>
        return %r : tensor<1x2x1xf16>
      })"),
                  "");
  };
  // The code gives NaN, as 1e8 is infinite in f16.
  EXPECT_THAT(matmulOf("dense<0.0> : tensor<1x2x1xf32>, dense<1.0e8> : tensor<1x1x1xf32>").failures,
              testing::IsEmpty());
  EXPECT_EQ(matmulOf("dense<1.1> : tensor<1x2x1xf32>, dense<3.3> : tensor<1x1x1xf32>").verdict,
            Verdict::Pass);
}

TEST(Judge, CastsThatMayCancelStillMayAroundAnExactPair) {
  EXPECT_EQ(judged(withInputs("2.2038574 : f32", R"(func.func @f(%x: f32) -> f32 {
    %a = arith.truncf %x fastmath<contract> : f32 to f16
    %b = arith.extf %a : f16 to f32
    %c = arith.truncf %b : f32 to f16
    %d = arith.extf %c fastmath<contract> : f16 to f32
    return %d : f32
  })"),
                   "canonicalize")
                .verdict,
            Verdict::Pass);
}

TEST(Judge, PassesARightLowering) {
  Judgement judgement = judged(kAdd, "");
  EXPECT_EQ(judgement.verdict, Verdict::Pass);
  EXPECT_EQ(judgement.runsCompared, 16U);
}

TEST(Judge, CatchesAWrongValue) {
  Judgement judgement = judged(
      withInputs("dense<[1.0, 5.0]> : tensor<2xf32>, dense<[0.0, 2.0]> : tensor<2xf32>", kAdd),
      "func.func(tosa-to-linalg),plant{fault=swap op=arith.addf to=arith.subf}");
  ASSERT_EQ(judgement.verdict, Verdict::WrongResult);
  EXPECT_EQ(judgement.failures.front().element, 1U);
  EXPECT_EQ(judgement.actual.front().front().readable(), "[1.0, 3.0]");
}

TEST(Judge, CatchesAWrongShape) {
  Judgement judgement =
      judged(withInputs("dense<0.0> : tensor<3xf32>, dense<1.0> : tensor<1xf32>", kAdd),
             "plant{fault=bypass op=tosa.add}");
  ASSERT_EQ(judgement.verdict, Verdict::WrongResult);
  EXPECT_FALSE(judgement.failures.front().element.has_value());
}

TEST(Judge, TellsAWrongZeroFromAWrongValue) {
  std::string negate = withInputs(
      "0.0 : f32", "func.func @f(%x: f32) -> f32 { %r = arith.negf %x : f32\n return %r : f32 }");
  EXPECT_EQ(judged(negate, "plant{fault=bypass op=arith.negf}").verdict, Verdict::ZeroSign);
}

TEST(Judge, CatchesAReadOfFreshMemory) {
  EXPECT_EQ(judged(kSum, "func.func(tosa-to-linalg),plant{fault=bypass op=linalg.fill}").verdict,
            Verdict::WrongResult);
}

TEST(Judge, CatchesABufferOverflowAtEitherEnd) {
  EXPECT_EQ(judged(kSum, kToLoops + ",plant{fault=overrun op=scf.for}").verdict,
            Verdict::MemoryError);
  EXPECT_EQ(judged(kSum, kToLoops + ",plant{fault=underrun op=scf.for}").verdict,
            Verdict::MemoryError);
}

TEST(Judge, CatchesInvalidIR) {
  Judgement judgement = judged(kAdd, "cse,plant{fault=retype op=tosa.add},canonicalize");
  EXPECT_EQ(judgement.verdict, Verdict::InvalidIR);
  EXPECT_EQ(judgement.steps.back().name(), "plant");
}

TEST(Judge, SurvivesACompilerThatCrashesHangsOrRunsAway) {
  Judgement crash = judged(kAdd, "cse,plant{fault=crash op=tosa.add}");
  EXPECT_EQ(crash.verdict, Verdict::Crash);
  EXPECT_EQ(crash.steps.back().name(), "plant");
  EXPECT_TRUE(crash.failures.front().isInCompiler());
  EXPECT_EQ(crash.failures.front().cause, "SIGSEGV");
  EXPECT_EQ(judged(kAdd, "plant{fault=hog op=tosa.add}", {60}).failures.at(0).cause, kOutOfMemory);
  EXPECT_EQ(judged(kAdd, "plant{fault=hang op=tosa.add}", {0.2}).verdict, Verdict::Hang);
  EXPECT_EQ(judged(kAdd, "").verdict, Verdict::Pass);
}

TEST(Judge, APassThatBlocksIsAHang) {
  Judgement judgement = judged(kAdd, "cse,plant{fault=block op=tosa.add}", {0.1});
  EXPECT_EQ(judgement.verdict, Verdict::Hang);
  EXPECT_EQ(judgement.steps.back().name(), "plant");
  EXPECT_EQ(judged(kAdd, "").verdict, Verdict::Pass);
}

TEST(Judge, StopsOnceTheStepOfInterestCannotFollow) {
  auto lastStep = [](const char *wanted) {
    Judgement judgement = testJudge().judge(parseCase(kAdd, "cse,sccp"), {.onlyAsFarAs = wanted});
    EXPECT_EQ(judgement.runsCompared, 0U);
    return judgement.steps.back().name();
  };
  EXPECT_EQ(lastStep("cse"), "cse");
  EXPECT_EQ(lastStep("one-shot-bufferize"), "one-shot-bufferize");
}

TEST(Judge, SurvivesCodeThatCrashesHangsOrRunsAway) {
  auto loop = [](const std::string &body) {
    return withInputs("0 : i32",
                      "func.func @f(%x: i32) -> i32 {\n %c0 = arith.constant 0 : index\n %c1 = "
                      "arith.constant 1 : index\n %c3 = arith.constant 3 : index\n"
                      " %r = scf.for %i = %c0 to %c3 step %c1 iter_args(%a = %x) -> i32 {\n" +
                          body + "\n scf.yield %b : i32 }\n return %r : i32 }");
  };
  std::string product = loop("%b = arith.muli %a, %x : i32");
  std::string neverCounts = "convert-scf-to-cf,plant{fault=swap op=arith.addi to=arith.minsi}";
  Judgement crash = judged(product, "plant{fault=swap op=arith.muli to=arith.divsi}");
  EXPECT_EQ(crash.verdict, Verdict::Crash);
  EXPECT_FALSE(crash.failures.at(0).isInCompiler());
  Judgement hang = judged(product, neverCounts, {1});
  EXPECT_EQ(hang.verdict, Verdict::Hang);
  EXPECT_FALSE(hang.failures.at(0).isInCompiler());
  std::string allocating = loop(
      "%t = tensor.splat %a : tensor<8192xi32>\n %b = tensor.extract %t[%i] : tensor<8192xi32>");
  EXPECT_EQ(judged(allocating, kBufferize + "," + neverCounts, {20}).failures.at(0).cause,
            kOutOfMemory);
  EXPECT_EQ(judged(product, "").verdict, Verdict::Pass);
}

TEST(Legality, ATosaToTensorThatLeavesOrRejectsConcatIsAResidualOp) {
  EXPECT_EQ(judged(kConcat, "func.func(tosa-to-linalg)").verdict, Verdict::Pass);
  for (std::string fault : {"leave", "reject"}) {
    Judgement judgement = judged(kConcat, "func.func(tosa-to-linalg,tosa-to-tensor{fault=" + fault +
                                              " op=tosa.concat})");
    EXPECT_EQ(judgement.verdict, Verdict::ResidualOp) << fault;
    EXPECT_EQ(judgement.steps.back().name(), "tosa-to-tensor");
  }
}

TEST(Legality, AStepMayRefuseWhatItDoesNotClaim) {
  EXPECT_EQ(judged(kAdd, "tosa-to-tensor{fault=reject op=tosa.add}").verdict, Verdict::Declined);
  // A zero point that is no constant needs the EXT-DYNAMIC extension.
  EXPECT_EQ(judged(R"(func.func @f(%a: tensor<1x1x1xi8>, %z: tensor<1xi8>) -> tensor<1x1x1xi32> {
    %r = tosa.matmul %a, %a, %z, %z : (tensor<1x1x1xi8>, tensor<1x1x1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x1xi32>
    return %r : tensor<1x1x1xi32>
  })",
                   "")
                .verdict,
            Verdict::Declined);
}

TEST(Legality, ACompletePipelineIsNeverRepaired) {
  EXPECT_EQ(judged(kSoftmax, "canonicalize").verdict, Verdict::Pass);
  Judgement judgement = judged(kSoftmax, kToLoops + "," + kToLLVM);
  ASSERT_EQ(judgement.verdict, Verdict::ResidualOp);
  EXPECT_THAT(judgement.failures.front().cause, HasSubstr("linalg.softmax"));
}

TEST(Judge, CallsEveryUsualConvention) {
  std::string outParameters = ",buffer-results-to-out-params{modify-public-functions}";
  std::string barePointers = ",expand-strided-metadata,convert-scf-to-cf,convert-func-to-llvm{use-"
                             "bare-ptr-memref-call-conv}";
  for (const std::string &convention : {std::string(), outParameters, outParameters + barePointers,
                                        std::string(",func.func(llvm-request-c-wrappers)")}) {
    Judgement judgement =
        judged(kSum, kToLoops + convention +
                         ",expand-strided-metadata,convert-scf-to-cf,convert-to-llvm,finalize-"
                         "memref-to-llvm,reconcile-unrealized-casts");
    EXPECT_EQ(judgement.verdict, Verdict::Pass) << convention << judgement.reason;
  }
}

TEST(Judge, SaysWhyItCannotJudge) {
  Judgement opaque = judged(
      "func.func @f(%x: f32) -> f32 { %r = arith.extf %x : f32 to f80\n return %x : f32 }", "");
  EXPECT_EQ(opaque.verdict, Verdict::Unsupported);
  EXPECT_THAT(opaque.reason, HasSubstr("f80"));
  EXPECT_TRUE(opaque.reachedBackend());
  EXPECT_EQ(judged(withInputs("dense<1.0> : tensor<2xf32>, dense<1.0> : tensor<3xf32>", kAdd), "")
                .verdict,
            Verdict::Undefined);
}

TEST(Judge, AChangedInterfaceIsNotCalled) {
  Judgement judgement = judged(
      R"(func.func @f(%x: tensor<4xi64>) -> tensor<4xi64> {
    %r = tosa.reverse %x {axis = 0 : i32} : (tensor<4xi64>) -> tensor<4xi64>
    return %r : tensor<4xi64>
  })",
      "func.func(tosa-narrow-i64-to-i32{convert-function-boundaries aggressive-rewrite})");
  EXPECT_EQ(judgement.verdict, Verdict::Unsupported);
  EXPECT_THAT(judgement.reason, HasSubstr("from (i64, i64) to (i32, i32)"));
  EXPECT_EQ(judgement.runsCompared, 0U);
}

TEST(Inconclusive, SetsThatAreTooWideAreNoPass) {
  std::string sum = R"(func.func @f(%x: tensor<4xf32>) -> tensor<1xf32> {
    %r = tosa.reduce_sum %x {axis = 0 : i32} : (tensor<4xf32>) -> tensor<1xf32>
    return %r : tensor<1xf32>
  })";
  // The order of the terms decides whether the small ones are lost.
  Judgement wide = judged(withInputs("dense<[1.0e8, 1.0, -1.0e8, 1.0]> : tensor<4xf32>", sum), "");
  EXPECT_EQ(wide.verdict, Verdict::Inconclusive);
  EXPECT_THAT(wide.reason, HasSubstr("result 0 are too wide"));
  EXPECT_FALSE(wide.wasCompared());
  Judgement tight = judged(withInputs("dense<[1.0e8, 1.0, 1.0e8, 1.0]> : tensor<4xf32>", sum), "");
  EXPECT_EQ(tight.verdict, Verdict::Pass);
  EXPECT_TRUE(tight.wasCompared());
}

TEST(Inconclusive, NothingButNaNIsAPassOnlyIfTheAuthorGaveTheInputs) {
  std::string plusNaN = R"(func.func @f(%x: f32) -> f32 {
    %nan = arith.constant 0x7FC00000 : f32
    %r = arith.addf %x, %nan : f32
    return %r : f32
  })";
  Judgement drawn = judged(plusNaN, "");
  EXPECT_EQ(drawn.verdict, Verdict::Inconclusive);
  EXPECT_THAT(drawn.reason, HasSubstr("nothing but NaN"));
  EXPECT_EQ(judged(withInputs("1.0 : f32", plusNaN), "").verdict, Verdict::Pass);
  EXPECT_EQ(judged(plusNaN, "plant{fault=swap op=arith.addf to=arith.maxnumf}").verdict,
            Verdict::WrongResult);
}

TEST(Inconclusive, AFunctionWithNoResultIsNoPass) {
  Judgement judgement = judged("func.func @f(%x: f32) { return }", "");
  EXPECT_EQ(judgement.verdict, Verdict::Inconclusive);
  EXPECT_THAT(judgement.reason, HasSubstr("nothing could be observed"));
}

TEST(Judge, AScheduleThatBreaksAPreconditionIsUndefined) {
  auto tiled = [](const std::string &sizes) {
    return parseCase(kSoftmax + R"(module attributes {transform.with_named_sequence} {
      transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
        %op = transform.structured.match ops{["linalg.softmax"]} in %root : (!transform.any_op) -> !transform.any_op
        %t:2 = transform.structured.tile_using_for %op tile_sizes )" +
                     sizes + R"( : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
        transform.yield
      }})");
  };
  EXPECT_EQ(testJudge().judge(tiled("[2, 0]")).verdict, Verdict::Pass);
  EXPECT_EQ(testJudge().judge(tiled("[0, 2]")).verdict, Verdict::Undefined);
}

TEST(Judge, AFillFusedIntoAReductionLoopIsUndefined) {
  auto fused = [](const std::string &sizes) {
    return parseCase(R"(func.func @f(%x: tensor<4x4xi32>, %e: tensor<4xi32>) -> tensor<4xi32> {
      %one = arith.constant 1 : i32
      %init = linalg.fill ins(%one : i32) outs(%e : tensor<4xi32>) -> tensor<4xi32>
      %r = linalg.reduce { arith.addi } ins(%x : tensor<4x4xi32>) outs(%init : tensor<4xi32>) dimensions = [1]
      return %r : tensor<4xi32>
    }
    module attributes {transform.with_named_sequence} {
      transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
        %op = transform.structured.match ops{["linalg.reduce"]} in %root : (!transform.any_op) -> !transform.any_op
        %t:2 = transform.structured.fuse %op tile_sizes )" +
                     sizes + R"( : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
        transform.yield
      }})");
  };
  EXPECT_EQ(testJudge().judge(fused("[2, 0]")).verdict, Verdict::Pass);
  EXPECT_EQ(testJudge().judge(fused("[0, 2]")).verdict, Verdict::Undefined);
}

TEST(Finishing, AnOpOnATypeThatTheOracleLacksIsNoResidual) {
  Judgement judgement = testJudge().judge(parseCase(R"(func.func @f(%x: f32) -> f8E5M2 {
    %r = arith.truncf %x : f32 to f8E5M2
    return %r : f8E5M2
  })"));
  EXPECT_EQ(judgement.verdict, Verdict::Unsupported);
}

TEST(Reading, APrivateFunctionThatNothingCallsIsCompiledToo) {
  std::string helper = unaryFunction("tanh").insert(std::strlen("func.func "), "private ");
  Case testCase = parseCase(helper + unaryFunction("floor"), "plant{fault=crash op=tosa.tanh}");
  EXPECT_EQ(testJudge().judge(testCase).verdict, Verdict::Crash);
}

} // namespace
} // namespace plumb
