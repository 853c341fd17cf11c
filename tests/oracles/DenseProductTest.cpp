// Large contractions against the JIT, with a planted error, and against the rule for small ones.
#include "generators/Values.h"
#include "oracles/Comparison.h"
#include "tests/support/Cases.h"

namespace plumb {
namespace {

struct LargeOp {
  const char *name;
  /// The arguments' types, which the body calls !a, !b and !c. The result has the last.
  std::vector<std::string> types;
  const char *body;
};

const std::vector<LargeOp> kOps = {
    {"Matmul",
     {"24x40xf32", "40x24xf32", "24x24xf32"},
     "%r = linalg.matmul ins(%a, %b : !a, !b) outs(%c : !c) -> !c"},
    {"MatmulF64",
     {"24x40xf64", "40x24xf64", "24x24xf64"},
     "%r = linalg.matmul ins(%a, %b : !a, !b) outs(%c : !c) -> !c"},
    {"MatmulF16",
     {"40x8xf16", "8x40xf16", "40x40xf16"},
     "%r = linalg.matmul ins(%a, %b : !a, !b) outs(%c : !c) -> !c"},
    {"MatmulWraps",
     {"24x40xi64", "40x24xi64", "24x24xi64"},
     "%r = linalg.matmul ins(%a, %b : !a, !b) outs(%c : !c) -> !c"},
    {"MatmulOfWideSets",
     {"24x40xf32", "40x24xf32", "24x24xf32"},
     "%x = math.tanh %a : !a\n%y = math.atan %b : !b\n%r = linalg.matmul ins(%x, %y : !a, !b) "
     "outs(%c : !c) -> !c"},
    {"Mmt4d",
     {"3x5x4x8xf16", "6x5x4x8xf16", "3x6x4x4xf32"},
     "%r = linalg.mmt4d ins(%a, %b : !a, !b) outs(%c : !c) -> !c"},
    {"Quantized",
     {"24x40xi8", "40x24xi8", "24x24xi32"},
     "%z = arith.constant -7 : i32\n%r = linalg.quantized_matmul ins(%a, %b, %z, %z : !a, !b, i32, "
     "i32) outs(%c : !c) -> !c"},
    {"Convolution",
     {"2x5x13x12xf32", "6x5x3x2xf32", "2x6x6x9xf32"},
     "%r = linalg.conv_2d_nchw_fchw {strides = dense<[2, 1]> : vector<2xi64>, dilations = "
     "dense<[1, 3]> : vector<2xi64>} ins(%a, %b : !a, !b) outs(%c : !c) -> !c"},
    {"SumPool",
     {"1x16x16x8xf32", "3x3xf32", "1x14x14x8xf32"},
     "%r = linalg.pooling_nhwc_sum ins(%a, %b : !a, !b) outs(%c : !c) -> !c"},
    {"TosaMatmul",
     {"2x12x40xf32", "2x40x12xf32", "2x12x12xf32"},
     "%z = arith.constant dense<0.0> : tensor<1xf32>\n%r = tosa.matmul %a, %b, %z, %z : (!a, !b, "
     "tensor<1xf32>, tensor<1xf32>) -> !c"},
    {"TosaSum",
     {"20x30x20xf32", "1xf32", "20x1x20xf32"},
     "%r = tosa.reduce_sum %a {axis = 1 : i32} : (!a) -> !c"},
    {"TosaConvolution",
     {"1x9x8x6xi8", "8x3x2x6xi8", "1x5x8x8xi32"},
     "%z = arith.constant dense<-3> : tensor<1xi8>\n%bias = arith.constant dense<[1, 2, 3, 4, 5, "
     "6, 7, 8]> : tensor<8xi32>\n"
     "%r = tosa.conv2d %a, %b, %bias, %z, %z {acc_type = i32, pad = array<i64: 2, 0, 1, 1>, stride "
     "= array<i64: 2, 1>, dilation = array<i64: 1, 2>} : (!a, !b, tensor<8xi32>, tensor<1xi8>, "
     "tensor<1xi8>) -> !c"},
    {"TosaDepthwise",
     {"1x12x12x4xf32", "3x3x4x2xf32", "1x12x12x8xf32"},
     "%z = arith.constant dense<0.0> : tensor<1xf32>\n"
     "%r = tosa.depthwise_conv2d %a, %b, %z, %z, %z {acc_type = f32, pad = array<i64: 1, 1, 1, 1>, "
     "stride = array<i64: 1, 1>, dilation = array<i64: 1, 1>} : (!a, !b, tensor<1xf32>, "
     "tensor<1xf32>, tensor<1xf32>) -> !c"},
    {"TosaTransposed",
     {"1x5x6x6xi8", "4x3x2x6xi8", "1x12x7x4xi32"},
     "%z = arith.constant dense<0> : tensor<1xi8>\n%bias = arith.constant dense<5> : "
     "tensor<4xi32>\n"
     "%r = tosa.transpose_conv2d %a, %b, %bias, %z, %z {acc_type = i32, out_pad = array<i64: 1, 0, "
     "0, 0>, stride = array<i64: 2, 1>} : (!a, !b, tensor<4xi32>, tensor<1xi8>, tensor<1xi8>) -> "
     "!c"},
};

Case caseOf(const LargeOp &op) {
  Case testCase =
      parseCase("!a = tensor<" + op.types[0] + ">\n!b = tensor<" + op.types[1] + ">\n!c = tensor<" +
                op.types[2] + ">\nfunc.func @f(%a: !a, %b: !b, %c: !c) -> !c {\n" + op.body +
                "\nreturn %r : !c\n}");
  Random random(1);
  for (int i = 0; i < 24; ++i) {
    plumb::Run &run = testCase.runs.emplace_back();
    for (const Type &type : testCase.function.argumentTypes())
      run.push_back(drawTensor(random, type.element, type.shape, drawPalette(random)));
  }
  return testCase;
}

class DenseProducts : public testing::TestWithParam<LargeOp> {};

TEST_P(DenseProducts, HoldWhatTheCodeGives) {
  Judgement judgement = testJudge().judge(caseOf(GetParam()));
  EXPECT_EQ(judgement.verdict, Verdict::Pass) << judgement.reason;
  EXPECT_GE(judgement.runsCompared, 24U);
}

// On Vulkan the oracle takes each term by itself, and allows at least what it does on the CPU.
TEST_P(DenseProducts, AreAboutAsTightAsTheRuleForEachTerm) {
  Case dense = caseOf(GetParam());
  Case termwise = dense;
  termwise.target = Target::Vulkan;
  Evaluation quick = evaluate(dense, dense.runs.front());
  Evaluation slow = evaluate(termwise, dense.runs.front());
  ASSERT_FALSE(quick.refusal || slow.refusal);
  for (auto [set, other] : llvm::zip(quick.result(0).sets, slow.result(0).sets))
    if (set.holdsFloats())
      EXPECT_LE(set.floats().finiteHi() - set.floats().finiteLo(),
                3 * (other.floats().finiteHi() - other.floats().finiteLo()));
    else
      EXPECT_EQ(set, other);
}

INSTANTIATE_TEST_SUITE_P(, DenseProducts, testing::ValuesIn(kOps),
                         [](const auto &info) { return info.param.name; });

TEST(DenseProduct, KeepsNaNAndInfinitiesToTheirRows) {
  Case testCase = caseOf(kOps.front());
  auto ones = [](const Tensor &like) {
    return Tensor::splat(Number::ofFloat(1, Element::F32), like.shape);
  };
  plumb::Run run = {ones(testCase.runs[0][0]), ones(testCase.runs[0][1]),
                    ones(testCase.runs[0][2])};
  auto set = [&](size_t row, size_t term, double value) {
    run[0].bits[row * 40 + term] = Number::ofFloat(value, Element::F32).bits;
  };
  set(0, 3, NAN);
  set(1, 3, HUGE_VAL);
  set(2, 3, HUGE_VAL);
  set(2, 9, -HUGE_VAL);
  Evaluation evaluation = evaluate(testCase, run);
  std::vector<std::string> rows;
  for (int64_t row = 0; row < 4; ++row)
    rows.push_back(evaluation.result(0).at({row, 5}).text(Element::F32));
  EXPECT_THAT(rows, ElementsAre("nan", "inf", "nan", "41.0"));
}

} // namespace
} // namespace plumb
