// The table of releases. ci/release-matrix.sh holds it against the releases themselves.
#include "program/Releases.h"

#include "generators/Generator.h"
#include "program/Printer.h"
#include "tests/support/Cases.h"

namespace plumb {
namespace {

/// The function's text, or what the release lacks.
std::string spelled(const std::string &op, int release) {
  llvm::Expected<Case> older = respellOps(parseCase(R"(
    func.func @f(%x: tensor<2xf32>) -> tensor<2xf32> {
      %zero = "tosa.const"() {values = dense<0> : tensor<1xi8>} : () -> tensor<1xi8>
      %two = tosa.const_shape {values = dense<2> : tensor<1xindex>} : () -> !tosa.shape<1>
      %r = )" + op + R"( -> tensor<2xf32>
      return %r : tensor<2xf32>
    })"),
                                          release);
  return older ? printPayload(*older) : llvm::toString(older.takeError());
}

TEST(Releases, OperandsBecomeTheAttributesThatTheyWere) {
  std::string reshape = "tosa.reshape %x, %two : (tensor<2xf32>, !tosa.shape<1>)";
  EXPECT_THAT(spelled(reshape, 21), HasSubstr("const_shape"));
  EXPECT_THAT(spelled(reshape, 20), testing::AllOf(HasSubstr("new_shape = array<i64: 2>"),
                                                   Not(HasSubstr("const_shape"))));
  std::string mul = "tosa.mul %x, %x, %zero : (tensor<2xf32>, tensor<2xf32>, tensor<1xi8>)";
  EXPECT_THAT(spelled(mul, 19), HasSubstr("shift = 0 : i8"));
  EXPECT_THAT(spelled(mul, 17), HasSubstr("shift = 0 : i32"));
}

TEST(Releases, AnAttributeThatAReleaseWouldIgnoreIsRefused) {
  std::string maximum = "tosa.maximum %x, %x {nan_mode = IGNORE} : (tensor<2xf32>, tensor<2xf32>)";
  EXPECT_THAT(spelled(maximum, 20), HasSubstr("nan_mode = \"IGNORE\""));
  EXPECT_EQ(spelled(maximum, 19), "MLIR 19 has no tosa.maximum with nan_mode");
}

TEST(Releases, AScriptIsRunAsEachReleaseCan) {
  ScriptWriter script;
  script.match({"linalg.generic"});
  Step step = std::move(script).finish();
  EXPECT_EQ(llvm::cantFail(respell(step, 19)), step);
  EXPECT_THAT(llvm::toString(respell(step, 17).takeError()),
              HasSubstr("MLIR 17 has no transform."));
  EXPECT_THAT(printSchedule(llvm::cantFail(respell(step, 16)), ""),
              testing::AllOf(HasSubstr("\"transform.sequence\""), HasSubstr("!pdl.operation")));
}

TEST(Releases, ALaterReleaseGetsItsOwnSpellings) {
  ScriptWriter writer;
  writer.applyPatterns({{"vector.lower_multi_reduction"}});
  Step step = std::move(writer).finish();
  EXPECT_EQ(llvm::cantFail(respell(step, kCaseRelease)), step);
  EXPECT_THAT(llvm::cantFail(respell(step, 23)).names(),
              AllOf(testing::SizeIs(3), Not(testing::Contains(step.name()))));
  EXPECT_EQ(respellText("#index<cmp_predicate eq>", kCaseRelease, 24), "#index.cmp_predicate<eq>");
  EXPECT_EQ(respellText("#index.cmp_predicate<eq>", 24, kCaseRelease), "#index<cmp_predicate eq>");
}

TEST(Releases, AnOpInALaterBlockIsRespelledToo) {
  Case testCase = parseCase(R"(func.func @f(%x: f32) -> f32 {
    cf.br ^next
  ^next:
    %r = arith.maximumf %x, %x : f32
    return %r : f32
  })");
  EXPECT_THAT(opNames(llvm::cantFail(respellOps(testCase, 16)).function),
              testing::Contains("arith.maxf"));
}

TEST(Releases, MostProgramsHaveAFormInEveryRelease) {
  for (int release : {16, 17, 19, 20, 21}) {
    int spelledOut = 0;
    for (uint64_t index = 0; index < 300; ++index)
      spelledOut +=
          llvm::expectedToOptional(respellOps(generateCase(1, index, {}).value(), release)) ? 1 : 0;
    EXPECT_GT(spelledOut, 150) << release;
  }
}

} // namespace
} // namespace plumb
