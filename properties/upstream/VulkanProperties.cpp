// What holds of SPIR-V on any driver.
#include "generators/Values.h"
#include "program/Combiner.h"
#include "properties/Generators.h"

namespace plumb {
namespace {

/// A property made by `RC_GTEST_FIXTURE_PROP` would run although `SetUp` skips it.
struct Vulkan : testing::Test {
  void SetUp() override {
    if (std::string missing = sharedJudge().complaintAbout(Target::Vulkan); !missing.empty())
      GTEST_SKIP() << missing;
  }
};

TEST_F(Vulkan, AgreesWithOracle) {
  EXPECT_TRUE(rc::check("Vulkan.AgreesWithOracle", [] {
    assertAgreesWithOracle(*generatedCases({.target = Target::Vulkan}));
  }));
}

// The lowering of these four ops tests for NaN around `FMax` and `FMin`, so the result must not
// depend on what a driver does with NaN.
Case drawExtremumOfNaN() {
  Combiner kind = *rc::gen::element(Combiner::MaximumF, Combiner::MinimumF, Combiner::MaxNumF,
                                    Combiner::MinNumF);
  Element element = *rc::gen::element(Element::F16, Element::F32, Element::F64);
  Random random(*rc::gen::arbitrary<uint64_t>());
  Number number = drawNumber(random, element, Palette::Tame);
  Case testCase{.target = Target::Vulkan, .hasGivenRuns = true};
  Function &function = testCase.function;
  Values values;
  while (values.size() < 3)
    values.push_back(function.addValue(Type::scalar(element)));
  function.body = {
      {values[0], values[1]},
      {{arithName(kind).str(), {values[0], values[1]}, {values[2]}}, {"func.return", {values[2]}}}};
  plumb::Run &run = testCase.runs.emplace_back(2, Tensor::splat(number, {}));
  run[*rc::gen::element(0, 1)] = Tensor::splat(Number::ofFloat(NAN, element), {});
  return testCase;
}

void treatsNaNAsDefined() {
  Case testCase = *rc::gen::exec(drawExtremumOfNaN);
  Number result = resultsOf(testCase).front().front().at(0);
  const plumb::Run &inputs = testCase.runs.front();
  Number number = inputs[std::isnan(inputs[0].at(0).asFloat()) ? 1 : 0].at(0);
  bool keepsNaN = !StringRef(testCase.function.body.nodes.front().name).ends_with("numf");
  bool isRight = keepsNaN ? std::isnan(result.asFloat()) : result == number;
  RC_ASSERT(isRight);
}

TEST_F(Vulkan, ScalarMinAndMaxTreatNaNAsDefined) {
  EXPECT_TRUE(rc::check("Vulkan.ScalarMinAndMaxTreatNaNAsDefined", &treatsNaNAsDefined));
}

} // namespace
} // namespace plumb
