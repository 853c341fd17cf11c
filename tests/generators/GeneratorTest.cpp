#include "generators/Generator.h"
#include "compiler/Probes.h"
#include "generators/Mutations.h"
#include "generators/TosaRecipes.h"
#include "oracles/Rules.h"
#include "oracles/SchedulePreconditions.h"
#include "program/Printer.h"
#include "tests/support/Cases.h"

#include "llvm/Support/MemoryBuffer.h"

namespace plumb {
namespace {

void expectWellFormed(const Case &testCase) {
  CasesRead read = testJudge().read({"generated", printCase(testCase), std::nullopt});
  ASSERT_EQ(read.error, "") << printCase(testCase);
  EXPECT_TRUE(read.cases.front().runs == testCase.runs);
  EXPECT_EQ(read.cases.front().steps.size(), testCase.steps.size());
  EXPECT_GE(testCase.runs.size(), 16U);
  for (const Run &run : testCase.runs) {
    Evaluation reference = evaluate(testCase, run);
    ASSERT_EQ(reference.refusal ? reference.refusal->reason
                                : brokenPrecondition(testCase, reference.frame),
              "")
        << printCase(testCase);
  }
}

TEST(Generator, EveryProgramVerifiesAndIsDefinedInEveryRun) {
  for (uint64_t index = 0; index < 3000 && !HasFailure(); ++index)
    expectWellFormed(generateCase(1, index, {}).value());
}

TEST(Generator, ProgramsForVulkanAreWellFormedToo) {
  for (uint64_t index = 0; index < 500 && !HasFailure(); ++index)
    expectWellFormed(generateCase(1, index, {.target = Target::Vulkan}).value());
}

TEST(Generator, MostMutantsVerifyAndThoseAreWellFormed) {
  Random random(5);
  int drawn = 0;
  int verified = 0;
  int crossed = 0;
  Case other = generateCase(3, 0, {}).value();
  for (uint64_t index = 0; index < 100 && !HasFailure(); ++index) {
    Case testCase = generateCase(2, index, {}).value();
    for (int generation = 0; generation < 6; ++generation) {
      Case parent = parseCase(printCase(testCase));
      std::optional<Case> mutant =
          generation == 3 ? crossCases(random, parent, other, {}) : mutateCase(random, parent, {});
      drawn += mutant ? 1 : 0;
      if (!mutant || !testJudge().read({"", printCase(*mutant), std::nullopt}).error.empty())
        continue;
      ++verified;
      crossed += generation == 3 ? 1 : 0;
      expectWellFormed(testCase = *mutant);
    }
    other = generateCase(3, index, {}).value();
  }
  EXPECT_GT(verified, drawn * 8 / 10);
  EXPECT_GT(crossed, 50);
}

TEST(Generator, ResultsAreTightAndSomeAreNan) {
  Tightness tightness;
  for (uint64_t index = 0; index < 3000; ++index) {
    Case testCase = generateCase(3, index, {}).value();
    for (const auto &run : testCase.runs) {
      Evaluation reference = evaluate(testCase, run);
      for (size_t i = 0; i < testCase.function.resultTypes().size(); ++i)
        tightness.count(reference.result(i));
    }
  }
  auto share = [&](uint64_t part) {
    return static_cast<double>(part) / static_cast<double>(tightness.compared);
  };
  EXPECT_GE(share(tightness.tight), 0.9);
  EXPECT_THAT(share(tightness.nan), testing::AllOf(testing::Ge(0.02), testing::Le(0.3)));
}

TEST(Generator, IsAPureFunctionOfSeedAndIndex) {
  EXPECT_TRUE(generateCase(4, 11, {}) == generateCase(4, 11, {}));
  EXPECT_FALSE(generateCase(4, 11, {}) == generateCase(5, 11, {}));
}

TEST(Generator, KeepsToItsRestrictions) {
  GeneratorOptions options{
      .restrictions = {{"tosa.*"}, {"tosa.reduce_*"}, {Element::F32}, /*staticShapes=*/true}};
  for (uint64_t index = 0; index < 200; ++index) {
    Function function = generateCase(6, index, options).value().function;
    for (const std::string &op : opNames(function))
      ASSERT_THAT(op, testing::AllOf(testing::StartsWith("tosa."), Not(HasSubstr("reduce_"))));
    for (const Type &type : function.resultTypes())
      ASSERT_TRUE(type.element == Element::F32 && type.isStatic()) << type.text();
  }
  EXPECT_FALSE(generateCase(6, 0, {.restrictions = {{"no.such_op"}}}).has_value());
}

/// Picks up a new op by itself: its recipe must give programs that the real
/// lowering runs, and that then agree with its rule.
TEST(Generator, EveryTosaRecipeRunsAndPasses) {
  for (const TosaRecipe &recipe : tosaRecipes()) {
    GeneratorOptions options{{Family::Tosa},
                             {{recipe.op.str(), "tosa.const"}, {}, kAllElements, true},
                             Target::Cpu,
                             std::vector<Step>()};
    bool passed = false;
    for (uint64_t index = 0; index < 10 && !passed; ++index)
      passed = testJudge().judge(generateCase(7, index, options).value()).verdict == Verdict::Pass;
    EXPECT_TRUE(passed) << recipe.op.str();
  }
}

TEST(Coverage, TheDocsListEveryRegisteredTosaOp) {
  auto file = llvm::MemoryBuffer::getFile(PLUMB_SOURCE_DIR "/docs/coverage.md");
  ASSERT_TRUE(file);
  auto [covered, rest] = (*file)->getBuffer().split("### Not covered");
  StringRef uncovered = rest.split("\n## ").first;
  testJudge();
  for (const std::string &op : probeRegisteredOps("tosa")) {
    std::string quoted = "`" + op.substr(std::strlen("tosa.")) + "`";
    bool generated =
        llvm::any_of(tosaRecipes(), [&](const TosaRecipe &recipe) { return recipe.op == op; }) ||
        llvm::is_contained({"tosa.const", "tosa.const_shape", "tosa.yield"}, op);
    EXPECT_EQ(covered.contains(quoted), generated) << op;
    EXPECT_EQ(uncovered.contains(quoted), !generated) << op;
    EXPECT_TRUE(!generated || findRule(op) || op == "tosa.yield") << op;
  }
}

} // namespace
} // namespace plumb
