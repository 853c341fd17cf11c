#include "harness/CheckStep.h"
#include "tests/support/Cases.h"

#include "llvm/Support/FormatVariadic.h"

namespace plumb {
namespace {

using testing::IsEmpty;

std::string binary(StringRef op, StringRef type = "f32") {
  return llvm::formatv(
      "func.func @f(%x: {1}, %y: {1}) -> {1} {{\n%r = {0} %x, %y : {1}\nreturn %r : {1}\n}", op,
      type);
}

std::optional<Case> stepTo(const Case &before, const std::string &function) {
  return caseAfter(before, {.symbols = Symbols{parseCase(function).function}});
}

/// Each symptom of a step that turns one function into another, as "GOT for EXPECTED".
std::vector<std::string> symptomsOf(const std::string &inputs, const std::string &from,
                                    const std::string &to) {
  Case before = parseCase(withInputs(inputs, from));
  Case after = stepTo(before, to).value();
  StepCheck check = checkStep(evaluate(before, before.runs[0]), after, 0);
  EXPECT_TRUE(check.after.has_value());
  std::vector<std::string> texts;
  for (const Symptom &symptom : check.symptoms)
    texts.push_back(symptom.got + " for " + symptom.expected);
  return texts;
}

TEST(CheckStep, AcceptsOtherOpsThatGiveTheSameValue) {
  EXPECT_THAT(symptomsOf("2.0 : f32, 2.0 : f32", binary("arith.addf"), binary("arith.mulf")),
              IsEmpty());
}

TEST(CheckStep, SaysHowAValueIsWrong) {
  EXPECT_THAT(symptomsOf("2.0 : f32, 3.0 : f32", binary("arith.addf"), binary("arith.mulf")),
              ElementsAre("number for number"));
  EXPECT_THAT(
      symptomsOf("0x7FC00000 : f32, 3.0 : f32", binary("arith.maximumf"), binary("arith.maxnumf")),
      ElementsAre("number for nan"));
  EXPECT_THAT(symptomsOf("0x7F800000 : f32, 0xFF7FFFFF : f32", binary("arith.maximumf"),
                         binary("arith.minimumf")),
              ElementsAre("-max for +inf"));
  EXPECT_THAT(symptomsOf("0.0 : f32, -0.0 : f32", binary("arith.addf"), binary("arith.mulf")),
              ElementsAre("-0 for +0"));
}

TEST(CheckStep, AStepMayNotMakeARunUndefined) {
  EXPECT_THAT(
      symptomsOf("1 : i32, 0 : i32", binary("arith.addi", "i32"), binary("arith.divsi", "i32")),
      ElementsAre("undefined for number"));
}

TEST(CheckStep, APowerOfNanThatAStepMakesIsNoPoison) {
  EXPECT_THAT(symptomsOf("0x7FC00000 : f32, 2.0 : f32", binary("arith.mulf"), binary("math.powf")),
              IsEmpty());
  EXPECT_THAT(symptomsOf("3.0 : f32, 2.0 : f32", binary("arith.mulf"), binary("math.powf")),
              ElementsAre("number for number"));
}

TEST(CheckStep, SeesAWrongShape) {
  auto returning = [](const std::string &value) {
    return "func.func @f(%x: tensor<?xf32>, %y: tensor<?xf32>) -> tensor<?xf32> { return " + value +
           " : tensor<?xf32> }";
  };
  EXPECT_THAT(symptomsOf("dense<1.0> : tensor<2xf32>, dense<1.0> : tensor<3xf32>", returning("%x"),
                         returning("%y")),
              ElementsAre("shape for number"));
}

TEST(CheckStep, SaysNothingOfIRThatTheOracleCannotRead) {
  Case before = parseCase(binary("arith.addf"));
  EXPECT_TRUE(stepTo(before, binary("arith.subf")));
  EXPECT_FALSE(stepTo(before, binary("llvm.fadd")));
  EXPECT_FALSE(stepTo(before, binary("arith.addf", "f64")));
  EXPECT_FALSE(caseAfter(before, {}));
}

} // namespace
} // namespace plumb
