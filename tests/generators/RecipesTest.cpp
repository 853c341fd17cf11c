// The scalar, loops, vector and tensor families, and their steps.
#include "generators/Mutations.h"
#include "generators/Rewrites.h"
#include "oracles/Rules.h"
#include "program/LoopNest.h"
#include "program/Printer.h"
#include "tests/support/Cases.h"
#include "tests/support/Generated.h"
#include "tests/support/Shell.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

namespace plumb {
namespace {

const std::vector<Family> kFamilies = {Family::Scalar, Family::Loops, Family::Vector,
                                       Family::Tensor};

TEST(RecipeFamilies, EachProgramIsWellFormedAndMostResultsAreTight) {
  for (Family family : kFamilies) {
    Tightness tightness;
    for (uint64_t index = 0; index < 400 && !HasFailure(); ++index) {
      Case testCase = generateCase(1, index, {{family}}).value();
      expectWellFormed(testCase);
      Evaluation reference = evaluate(testCase, testCase.runs[index % testCase.runs.size()]);
      for (size_t i = 0; i < reference.observed.size(); ++i)
        tightness.count(reference.result(i));
    }
    EXPECT_GE(10 * tightness.tight, 9 * tightness.compared);
  }
}

TEST(RecipeFamilies, MostMutantsVerify) {
  Random random(5);
  int verified = 0;
  for (uint64_t index = 0; index < 200; ++index) {
    Case parent = parseCase(printCase(generateCase(2, index, {kFamilies}).value()));
    Case mutant = mutateCase(random, parent, {kFamilies}).value();
    verified += testJudge().read({"", printCase(mutant), std::nullopt}).error.empty() ? 1 : 0;
  }
  EXPECT_GT(verified, 180);
}

/// Each with the reason why no program has it.
const std::map<std::string, StringRef> kNotGenerated = {};

TEST(RecipeFamilies, EveryOpWithARuleIsGeneratedOrHasAReason) {
  std::vector<Family> all = kFamilies;
  all.insert(all.end(), {Family::Softmax, Family::Tosa, Family::Reduction});
  std::vector<std::string> generated = generatedOps(all);
  std::set<std::string> left;
  for (const auto &[op, info] : allRules().rules)
    if (info.evaluate && !llvm::binary_search(generated, op))
      left.insert(op.str());
  EXPECT_THAT(left, testing::ElementsAreArray(
                        llvm::to_vector_of<std::string>(llvm::make_first_range(kNotGenerated))))
      << llvm::join(left, " ");
  for (const std::string &op : generated)
    EXPECT_NE(findRule(op), nullptr) << op;
}

TEST(RecipeFamilies, EveryListedOpIsDrawn) {
  std::set<std::string> drawn = opsDrawn({kFamilies}, 12000);
  std::vector<std::string> idle = generatedOps(kFamilies);
  std::erase_if(idle, [&](const std::string &op) { return drawn.contains(op); });
  EXPECT_THAT(idle, testing::IsEmpty()) << llvm::join(idle, " ");
}

TEST(RecipeFamilies, AnExcludedOpIsInNoRegionAndNoCallee) {
  std::vector<std::string> excluded = {"arith.addi", "affine.load", "scf.if", "memref.store"};
  std::set<std::string> ops = opsDrawn({kFamilies, {{}, excluded}}, 600);
  EXPECT_THAT(ops, testing::IsSupersetOf({"func.call", "scf.for", "affine.for", "arith.muli"}));
  for (const std::string &op : excluded)
    EXPECT_FALSE(ops.contains(op)) << op;
}

TEST(RecipeFamilies, ScaleGivesSizesPastATile) {
  auto countLarge = [](int64_t scale) {
    int large = 0;
    for (uint64_t index = 0; index < 100; ++index)
      large += llvm::any_of(
          generateCase(3, index, {{Family::Loops}, {.scale = scale}}).value().runs.front(),
          [](const Tensor &input) { return input.shape.size() == 2 && input.shape.back() > 16; });
    return large;
  };
  EXPECT_GT(countLarge(6), 5 * countLarge(1) + 10);
}

/// Tile and vector sizes are given by loop, so the order matters too.
TEST(RecipeFamilies, ANamedOpHasTheLoopsOfItsGenericForm) {
  auto mapsOf = [](const Function &function) {
    std::vector<std::string> maps;
    for (const Node &node : function.body.ops())
      if (std::optional<LoopNest> nest = loopNestOf(function, node))
        maps.push_back(dictionaryText(nest->attributes()));
    return maps;
  };
  std::vector<Step> steps = llvm::cantFail(splitPipeline("linalg-generalize-named-ops"));
  for (const std::string &op : structuredOpNames())
    for (uint64_t index = 0; index < 2 && !kNotGenerated.contains(op); ++index) {
      Case testCase =
          generateCase(
              4, index,
              {{Family::Tensor, Family::Reduction}, {{op, "tensor.empty"}}, Target::Cpu, steps})
              .value();
      Judgement judged =
          testJudge().judge(testCase, {.trace = true, .onlyAsFarAs = steps.front().name()});
      EXPECT_EQ(mapsOf(testCase.function),
                mapsOf(judged.lowering.snapshots.front().symbols.value().function))
          << op;
    }
}

TEST(Rewrites, EveryRowIsAStepThatMlirTakes) {
  Random random(1);
  Case testCase = generateCase(1, 0, {{Family::Scalar}}).value();
  for (const Rewrite &row : rewriteTable())
    for (int tries = 0; tries < 3; ++tries) {
      testCase.steps = drawRow(random, row, testCase.function);
      EXPECT_EQ(testJudge().read({"", printCase(testCase), std::nullopt}).error, "")
          << row.step.str();
    }
}

using RecipeCampaign = ShellTest;

TEST_F(RecipeCampaign, AnOfferedPassIsCaughtInEachFamily) {
  for (auto [family, fault] : {std::pair{"scalar", "fault=swap op=arith.shrsi to=arith.shrui"},
                               {"loops", "fault=erase op=affine.store"},
                               {"vector", "fault=bypass op=vector.insert"},
                               {"tensor", "fault=bypass op=tensor.insert_slice"}}) {
    Finished campaign =
        run(llvm::formatv("mlir-plumb fuzz --family={0} --offer='plant{{{1}}' --out={0} --seed=1 "
                          "--runs=120 --jobs=1{2}",
                          family, fault, kWithFaults));
    EXPECT_EQ(campaign.status, 1) << family;
    EXPECT_THAT(campaign.out + campaign.err, HasSubstr("new: wrong code in plant")) << family;
  }
}

} // namespace
} // namespace plumb
