// The runs that are drawn for a function that has none.
#include "harness/CaseFiles.h"
#include "oracles/Comparison.h"
#include "tests/support/Cases.h"

namespace plumb {
namespace {

bool isFinite(const Run &run) {
  return llvm::all_of(run, [](const Tensor &input) {
    return llvm::all_of(input.bits, [&](uint64_t bits) {
      return std::isfinite(Number{input.element, bits}.asFloat());
    });
  });
}

TEST(DrawnRuns, ALargeCaseGetsARunThatTellsAndThenOneWithSpecials) {
  // One run is past the budget, and values of both signs would cancel in a sum this long.
  Case testCase = parseCase(R"(
    func.func @f(%w: tensor<128x16384xf32>, %x: tensor<16384xf32>, %o: tensor<128xf32>)
        -> tensor<128xf32> {
      %r = linalg.matvec ins(%w, %x : tensor<128x16384xf32>, tensor<16384xf32>)
          outs(%o : tensor<128xf32>) -> tensor<128xf32>
      return %r : tensor<128xf32>
    })");
  ASSERT_EQ(testCase.runs.size(), 2U);
  EXPECT_TRUE(isFinite(testCase.runs[0]));
  EXPECT_FALSE(isFinite(testCase.runs[1]));
  Tightness tightness;
  tightness.count(evaluate(testCase, testCase.runs[0]).result(0));
  EXPECT_EQ(tightness.tight, 128U);
  EXPECT_EQ(tightness.nan, 0U);
}

TEST(DrawnRuns, ADynamicConvolutionGetsSizesThatFit) {
  Case testCase = parseCase(R"(
    func.func @f(%x: memref<?x?x?x?xf32>, %w: memref<?x?x?x?xf32>, %o: memref<?x?x?x?xf32>) {
      linalg.conv_2d_nchw_fchw {strides = dense<2> : tensor<2xi64>}
          ins(%x, %w : memref<?x?x?x?xf32>, memref<?x?x?x?xf32>) outs(%o : memref<?x?x?x?xf32>)
      return
    })");
  EXPECT_EQ(testJudge().judge(testCase).runsCompared, 16U);
}

TEST(DrawnRuns, SizesThatMustAgreeAreMadeTo) {
  Case testCase = parseCase(R"(
    func.func @f(%x: tensor<?x?xf32>, %o: tensor<?x?x?x7xf32>, %t: index, %p: f32) -> tensor<?x?x?x7xf32> {
      %r = linalg.pack %x padding_value(%p : f32) inner_dims_pos = [0, 1] inner_tiles = [%t, 7]
          into %o : tensor<?x?xf32> -> tensor<?x?x?x7xf32>
      return %r : tensor<?x?x?x7xf32>
    })");
  EXPECT_FALSE(evaluate(testCase, testCase.runs.front()).refusal);
}

TEST(DrawnRuns, ALoopOverWholeVectorsGetsATurn) {
  Case testCase = parseCase(R"(func.func @f(%x: memref<?x?xf32>, %y: memref<?x?xf32>) {
    %c0 = arith.constant 0 : index
    %n = memref.dim %x, %c0 : memref<?x?xf32>
    affine.for %i = 0 to affine_map<()[n] -> (n floordiv 16)>()[%n] {
      %v = affine.load %x[%i * 16 + 15, 0] : memref<?x?xf32>
      %w = vector.broadcast %v : f32 to vector<16xf32>
      affine.store %v, %y[%i * 16, 0] : memref<?x?xf32>
    }
    return
  })");
  EXPECT_TRUE(evaluate(testCase, testCase.runs.front()).showsAnything);
}

TEST(DrawnRuns, NoOpIsAddedThatACompletePipelineWouldLeave) {
  const char *text = R"(func.func @f(%n: index) {
    %c1 = arith.constant 1 : index
    scf.for %i = %c1 to %n step %c1 { %x = arith.muli %i, %n : index }
    return
  })";
  auto verdictUnder = [&](const char *pipeline) {
    Case testCase = readFile(testJudge(), {"test.mlir", text, pipeline}).cases.at(0);
    return testJudge().judge(withRuns(testCase, 0, &testJudge())).verdict;
  };
  EXPECT_EQ(verdictUnder("cse"), Verdict::Pass);
  EXPECT_EQ(verdictUnder("convert-scf-to-cf,convert-cf-to-llvm,convert-arith-to-llvm,"
                         "convert-func-to-llvm,reconcile-unrealized-casts"),
            Verdict::Inconclusive);
}

TEST(DrawnRuns, AFreedBufferIsObservedIfNothingElseIs) {
  Case testCase = withRuns(parseCase(R"(func.func @f(%x: f32) {
    %a = memref.alloc() : memref<4xf32>
    %view = memref.cast %a : memref<4xf32> to memref<?xf32>
    linalg.fill ins(%x : f32) outs(%view : memref<?xf32>)
    memref.dealloc %view : memref<?xf32>
    return
  })"));
  EXPECT_EQ(testJudge().judge(testCase).verdict, Verdict::Pass);
}

TEST(DrawnRuns, ArgumentsHaveTheAlignmentThatOpsAskFor) {
  auto verdictAt = [](const std::string &index) {
    return testJudge()
        .judge(parseCase(R"(
      func.func @f(%x: memref<27xf32, strided<[1], offset: ?>>) -> vector<16xf32> {
        %i = arith.constant )" +
                         index + R"( : index
        %v = vector.load %x[%i] {alignment = 32} : memref<27xf32, strided<[1], offset: ?>>, vector<16xf32>
        return %v : vector<16xf32>
      })"))
        .verdict;
  };
  EXPECT_EQ(verdictAt("8"), Verdict::Pass);
  EXPECT_EQ(verdictAt("4"), Verdict::Undefined);
}

TEST(DrawnRuns, TheFirstRunDoesNotOverflow) {
  Case testCase = parseCase(R"(func.func @f(%x: tensor<64xf16>) -> tensor<64xf16> {
    %a = arith.mulf %x, %x : tensor<64xf16>
    %b = arith.addf %a, %a : tensor<64xf16>
    %c = math.exp %b : tensor<64xf16>
    %d = math.exp %c : tensor<64xf16>
    return %d : tensor<64xf16>
  })");
  EXPECT_EQ(testCase.runs.size(), 16U);
  EXPECT_TRUE(isFinite({evaluate(testCase, testCase.runs[0]).result(0).representative()}));
}

std::string loopTo(const std::string &bound) {
  return R"(func.func @f(%n: index) -> index {
    %zero = arith.constant 0 : index
    %one = arith.constant 1 : index
    %long = arith.constant 150000 : index
    %endless = arith.constant 1000000000000 : index
    scf.for %i = %zero to )" +
         bound + " step %one {}\n return %n : index }";
}

TEST(DrawnRuns, ALoopGetsBoundsThatEnd) {
  Case testCase = parseCase(loopTo("%n"));
  EXPECT_EQ(testCase.runs.size(), 16U);
  for (const auto &run : testCase.runs)
    EXPECT_FALSE(evaluate(testCase, run).refusal);
}

TEST(DrawnRuns, ALongLoopStillGetsItsRuns) {
  Case testCase = parseCase(loopTo("%long"));
  EXPECT_GE(testCase.runs.size(), 8U);
  EXPECT_TRUE(
      llvm::any_of(testCase.runs, [](const auto &run) { return run[0].at(0).asInt() > 3; }));
}

TEST(DrawnRuns, IndicesAreFoundForWhichALoopTurnsAndAWindowFits) {
  Case testCase =
      parseCase(R"(func.func @f(%from: index, %to: index, %step: index, %m: memref<?xf32>) {
      %far = memref.subview %m[20] [12] [1] : memref<?xf32> to memref<12xf32, strided<[1], offset: 20>>
      %one = arith.constant 1.0 : f32
      scf.for %i = %from to %to step %step {
        memref.store %one, %far[%i] : memref<12xf32, strided<[1], offset: 20>>
      }
      return
    })");
  EXPECT_GE(llvm::count_if(testCase.runs,
                           [&](const auto &run) { return evaluate(testCase, run).showsAnything; }),
            8);
}

TEST(DrawnRuns, AnEndlessLoopGetsOneRunToSaySo) {
  EXPECT_EQ(parseCase(loopTo("%endless")).runs.size(), 1U);
}

TEST(DrawnRuns, HaveAWholeRowOfInfinitiesAtAnySeed) {
  Case largest = parseCase(R"(func.func @f(%x: tensor<?x3xf32>) -> tensor<?x1xf32> {
    %r = tosa.reduce_max %x {axis = 1 : i32} : (tensor<?x3xf32>) -> tensor<?x1xf32>
    return %r : tensor<?x1xf32>
  })");
  largest.runs.clear();
  for (uint64_t seed : {0, 1, 2}) {
    std::string inputs;
    for (const plumb::Run &run : withRuns(largest, seed).runs)
      inputs += run.front().readable();
    EXPECT_THAT(inputs, HasSubstr("[-inf, -inf, -inf]")) << seed;
  }
}

TEST(DrawnRuns, EachInputGetsANaNThatMeetsANumber) {
  Case testCase = parseCase(R"(func.func @f(%x: f32, %y: f32) -> f32 {
    %r = arith.maximumf %x, %y : f32
    return %r : f32
  })");
  auto isNaN = [&](size_t run, size_t input) {
    return std::isnan(testCase.runs.at(run).at(input).at(0).asFloat());
  };
  EXPECT_TRUE(isNaN(1, 0) && !isNaN(1, 1));
  EXPECT_TRUE(!isNaN(2, 0) && isNaN(2, 1));
}

} // namespace
} // namespace plumb
