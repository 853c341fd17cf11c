#include "generators/Random.h"
#include "program/Printer.h"
#include "tests/support/Cases.h"

#include "llvm/ADT/APFloat.h"

namespace plumb {
namespace {

TEST(Number, RoundsOnceAsAPFloatDoes) {
  Random random(1);
  for (auto [element, semantics] : {std::pair{Element::F16, &llvm::APFloat::IEEEhalf()},
                                    {Element::BF16, &llvm::APFloat::BFloat()}})
    for (int i = 0; i < 20000; ++i) {
      // Few bits, so that many are ties; some a hair off one.
      double value =
          std::ldexp(static_cast<double>(random.between(-4096, 4096)) + random.pick({0.0, 1e-9}),
                     static_cast<int>(random.between(-150, 120)));
      llvm::APFloat expected(value);
      bool inexact = false;
      expected.convert(*semantics, llvm::APFloat::rmNearestTiesToEven, &inexact);
      ASSERT_EQ(Number::ofFloat(value, element).bits, expected.bitcastToAPInt().getZExtValue())
          << value;
    }
}

TEST(Printer, ValuesRoundTripBitForBit) {
  Random random(2);
  for (Element element : kAllElements.members()) {
    Tensor tensor{element, {40, 25}, {}};
    while (tensor.size() < 1000)
      tensor.bits.push_back(Number::ofInt(static_cast<int64_t>(random.bits()), element).bits);
    Case testCase;
    ValueId x = testCase.function.addValue(Type::tensor(element, {kDynamic, 25}));
    testCase.function.body = {{x}, {{"func.return", {x}}}};
    testCase.runs = {{tensor}};
    EXPECT_TRUE(parseCase(printCase(testCase)).runs == testCase.runs) << nameOf(element).str();
  }
}

TEST(Pipeline, SplitsIntoOnePassAStep) {
  std::vector<Step> steps = llvm::cantFail(splitPipeline(
      " builtin.module(cse, func.func(a{x=1,2 y={p(q)}},\n gpu.module(b)), c{s=\"),\"})"));
  ASSERT_EQ(steps.size(), 4U);
  EXPECT_EQ(steps[1].pass, "func.func(a{x=1,2 y={p(q)}})");
  EXPECT_EQ(steps[1].name(), "a");
  EXPECT_THAT(steps[1].options(), ElementsAre("x=1,2", "y={p(q)}"));
  EXPECT_EQ(steps[1].withOptions({}).pass, "func.func(a)");
  EXPECT_EQ(steps[2].pass, "func.func(gpu.module(b))");
  EXPECT_EQ(steps[3].name(), "c");
  EXPECT_THAT(llvm::toString(splitPipeline("builtin.module(cse").takeError()),
              HasSubstr("unbalanced"));
}

TEST(Pipeline, GivesEachScriptItsOwnEntryPoint) {
  EXPECT_EQ(printPipeline({decomposeSoftmaxStep()}),
            "builtin.module(transform-interpreter,symbol-dce)");
  EXPECT_EQ(printPipeline({decomposeSoftmaxStep(), Step::ofPass("cse"), decomposeSoftmaxStep()}),
            "builtin.module(transform-interpreter{entry-point=step_1},cse,transform-interpreter,"
            "symbol-dce)");
}

} // namespace
} // namespace plumb
