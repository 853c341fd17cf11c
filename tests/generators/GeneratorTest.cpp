#include "generators/Generator.h"
#include "compiler/linked/Probes.h"
#include "generators/Mutations.h"
#include "generators/PassTable.h"
#include "generators/TosaRecipes.h"
#include "oracles/Rules.h"
#include "program/Printer.h"
#include "tests/support/Cases.h"
#include "tests/support/Generated.h"
#include "triage/Triage.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/MemoryBuffer.h"

#include <set>

namespace plumb {
namespace {

TEST(Generator, EveryProgramVerifiesAndIsDefinedInEveryRun) {
  int withFewerRuns = 0;
  for (uint64_t index = 0; index < 1500 && !HasFailure(); ++index) {
    Case testCase = generateCase(1, index, {}).value();
    expectWellFormed(testCase);
    withFewerRuns += testCase.runs.size() < 16 ? 1 : 0;
  }
  // Only overflow flags take runs away.
  EXPECT_LT(withFewerRuns, 50);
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
      if (!mutant || !readFile(testJudge(), {"", printCase(*mutant), std::nullopt}).error.empty())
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
    for (ValueId result : function.body.terminator().operands) {
      const Type &type = function.types[result];
      const Node *source = definitionOf(function.body, result);
      bool selects = source && llvm::is_contained({"tosa.argmax", "tosa.equal", "tosa.greater",
                                                   "tosa.greater_equal"},
                                                  source->name);
      ASSERT_TRUE((selects || type.element == Element::F32) && type.isStatic()) << type.text();
    }
  }
  EXPECT_FALSE(generateCase(6, 0, {.restrictions = {{"no.such_op"}}}).has_value());
}

TEST(Generator, ListsExactlyTheOpsThatItDraws) {
  // Some ops are too rare among all families.
  std::set<std::string> ops = opsDrawn({}, 300);
  for (Family family : {Family::Tosa, Family::Reduction})
    ops.merge(opsDrawn({{family}}, 2000));
  std::vector<std::string> listed =
      generatedOps({Family::Softmax, Family::Tosa, Family::Reduction});
  std::vector<std::string> differing;
  std::ranges::set_symmetric_difference(listed, ops, std::back_inserter(differing));
  EXPECT_THAT(differing, testing::IsEmpty());
}

TEST(Generator, AnExcludedOpIsInNoRegion) {
  GeneratorOptions options{
      .restrictions = {{"tosa.cond_if", "tosa.while_loop", "tosa.add", "tosa.m*", "linalg.*",
                        "tensor.*", "vector.*"},
                       {"tosa.maximum", "tosa.minimum", "vector.reduction", "arith.addf"}}};
  std::set<std::string> ops = opsDrawn(options, 1500);
  EXPECT_THAT(
      ops, testing::IsSupersetOf({"tosa.cond_if", "tosa.while_loop", "vector.mask", "arith.mulf"}));
  for (const char *op : {"tosa.maximum", "tosa.minimum", "vector.reduction", "arith.addf",
                         "tosa.sub", "tosa.greater", "tosa.abs"})
    EXPECT_FALSE(ops.contains(op)) << op;
}

TEST(Generator, TypesRestrictTheDataAndNotAnIndexOrATruthValue) {
  for (const char *op : {"tosa.argmax", "tosa.greater"})
    for (uint64_t index = 0; index < 20; ++index) {
      std::optional<Case> drawn =
          generateCase(9, index, {.restrictions = {{op}, {}, {Element::F32}}});
      ASSERT_TRUE(drawn) << op;
      for (const Node &node : drawn->function.body.ops())
        for (ValueId operand : node.operands)
          EXPECT_EQ(drawn->function.types[operand].element, Element::F32) << printCase(*drawn);
    }
}

TEST(Schedules, NoPassIsRuledOutByAProgramsOps) {
  for (const PassRow &row : passTable()) {
    EXPECT_GT(row.weight, 0) << row.pass.str();
    EXPECT_TRUE(row.favours.empty() || row.favouredWeight > row.weight) << row.pass.str();
  }
}

TEST(Schedules, EveryPassIsDrawnAndFusionMeetsDynamicSizes) {
  std::set<std::string> drawn;
  bool fusesDynamicSizes = false;
  for (uint64_t index = 0; index < 2000; ++index) {
    Case testCase = generateCase(10, index, {}).value();
    EXPECT_FALSE(testCase.optimize);
    for (const Step &step : testCase.steps) {
      drawn.insert(step.name());
      fusesDynamicSizes |=
          step.name() == "affine-loop-fusion" &&
          !llvm::all_of(testCase.function.argumentTypes(), std::mem_fn(&Type::isStatic));
    }
  }
  EXPECT_TRUE(fusesDynamicSizes);
  for (const PassRow &row : passTable())
    EXPECT_TRUE(drawn.contains(llvm::cantFail(splitPipeline(row.pass)).back().name()))
        << row.pass.str();
}

/// Picks up a new op by itself. The real lowering must agree with the op's rule in every program
/// that it runs, unless a listed bug explains why not, and it must run most of them.
TEST(Recipes, EveryTosaOpAgreesWithItsRule) {
  constexpr int kPrograms = 8;
  Judges judges({testJudge().setup});
  Triage triage(judges, llvm::cantFail(KnownList::load(testJudge(), {"shipped"})),
                Triage::Mode::Streaming);
  int allPassed = 0;
  for (const TosaRecipe &recipe : tosaRecipes()) {
    std::string op = recipe.op.str();
    GeneratorOptions options{{Family::Tosa},
                             {{op}, {}, kAllElements, /*staticShapes=*/true},
                             Target::Cpu,
                             std::vector<Step>()};
    int passed = 0;
    int declined = 0;
    // A listed bug stops most programs of a few ops, such as `tosa.cond_if`.
    for (int index = 0; index < (passed > 0 ? kPrograms : 100); ++index) {
      Sorted sorted = triage.sortWhole(triage.judge(generateCase(7, index, options).value()));
      for (const std::shared_ptr<Bug> &bug : sorted.bugs)
        EXPECT_FALSE(bug->isNew()) << bug->finding.signature;
      Verdict verdict = sorted.judgement->verdict;
      passed += verdict == Verdict::Pass ? 1 : 0;
      declined += verdict == Verdict::Declined && index < kPrograms ? 1 : 0;
      // The bounds of `sin` and the FFTs are absolute, so a result near 0 is never tight.
      if (sorted.bugs.empty())
        EXPECT_THAT(verdict,
                    testing::AnyOf(Verdict::Pass, Verdict::Inconclusive, Verdict::Declined))
            << op;
    }
    EXPECT_GT(passed, 0) << op;
    EXPECT_LE(declined, kPrograms / 2) << op;
    allPassed += passed;
  }
  EXPECT_GE(allPassed, std::ssize(tosaRecipes()) * kPrograms * 85 / 100);
}

TEST(Coverage, TheDocsListEachTosaOpThatIsNotGenerated) {
  auto file = llvm::MemoryBuffer::getFile(PLUMB_SOURCE_DIR "/docs/coverage.md");
  ASSERT_TRUE(file);
  StringRef uncovered = (*file)->getBuffer().split("### Not covered").second.split("\n## ").first;
  testJudge();
  for (const std::string &op : probeRegisteredOps("tosa")) {
    std::string quoted = "`" + op.substr(std::strlen("tosa.")) + "`";
    bool generated =
        llvm::any_of(tosaRecipes(), [&](const TosaRecipe &recipe) { return recipe.op == op; }) ||
        llvm::is_contained({"tosa.const", "tosa.const_shape", "tosa.yield"}, op);
    EXPECT_EQ(uncovered.contains(quoted), !generated) << op;
    EXPECT_TRUE(!generated || findRule(op) || op == "tosa.yield") << op;
  }
}

} // namespace
} // namespace plumb
