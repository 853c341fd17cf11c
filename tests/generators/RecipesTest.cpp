// The scalar, loops, vector and tensor families, and their steps.
#include "generators/recipes/Recipes.h"
#include "generators/Mutations.h"
#include "generators/Rewrites.h"
#include "oracles/Rules.h"
#include "program/LoopNest.h"
#include "program/Printer.h"
#include "tests/support/Cases.h"
#include "tests/support/Generated.h"
#include "tests/support/Shell.h"

#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

#include <regex>

namespace plumb {
namespace {

const std::vector<Family> kFamilies = {Family::Scalar, Family::Loops, Family::Vector,
                                       Family::Tensor};

TEST(RecipeFamilies, EachProgramIsWellFormedAndMostResultsAreTight) {
  for (Family family : kFamilies) {
    Tightness tightness;
    for (uint64_t index = 0; index < 200 && !HasFailure(); ++index) {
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
  for (uint64_t index = 0; index < 100; ++index) {
    Case parent = parseCase(printCase(generateCase(2, index, {kFamilies}).value()));
    Case mutant = mutateCase(random, parent, {kFamilies}).value();
    verified += readFile(testJudge(), {"", printCase(mutant), std::nullopt}).error.empty() ? 1 : 0;
  }
  EXPECT_GT(verified, 90);
}

/// Each with the reason why no program has it.
const std::map<std::string, StringRef> kNotGenerated = {
    {"affine.prefetch", "It changes no value."},
    {"bufferization.dealloc", "The deallocation pipeline makes it."},
    {"bufferization.dealloc_tensor", "It changes no value."},
    {"bufferization.to_buffer", "Bufferization makes it."},
    {"bufferization.to_tensor", "Bufferization makes it."},
    {"builtin.unrealized_conversion_cast", "Conversions make it."},
    {"complex.bitcast", "No stock pass lowers it."},
    {"linalg.fill_rng_2d", "It is a fixed body of arith ops, which no pass looks for."},
    {"memref.distinct_objects", "It changes no value."},
    {"memref.extract_aligned_pointer_as_index", "An address is not the same in two runs."},
    {"memref.memory_space_cast", "The CPU has one memory space."},
    {"memref.prefetch", "It changes no value."},
    {"quant.dcast", "No family has quantized types."},
    {"quant.qcast", "No family has quantized types."},
    {"quant.scast", "No family has quantized types."},
    {"tensor.bitcast", "No stock pass lowers it."},
    {"tensor.gather", "No stock pass lowers it."},
    {"tensor.scatter", "No stock pass lowers it."},
    {"tosa.apply_scale", "The lowering of tosa.rescale makes it."},
    {"ub.poison", "Folders make it, and it hides whatever uses it."},
    {"vector.type_cast", "The lowering of transfers makes it."},
};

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

TEST(RecipeFamilies, EveryRecipeIsDrawnWhenItIsAskedFor) {
  std::set<std::string> drawn = opsDrawn({kFamilies}, 1500);
  for (const Recipe &recipe : recipes()) {
    std::string op = recipe.op.str();
    GeneratorOptions options{kFamilies, {{op}}};
    for (int round = 0; round < 2 && !drawn.contains(op); ++round) {
      drawn.merge(opsDrawn(options, round == 0 ? 20 : 400));
      llvm::append_range(options.restrictions.ops, helperOps());
      llvm::append_values(options.restrictions.ops, "arith.addi", "arith.cmpi", "memref.load",
                          "memref.store");
    }
    EXPECT_TRUE(drawn.contains(op)) << op;
  }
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
    for (uint64_t index = 0; index < 30; ++index)
      large += llvm::any_of(
          generateCase(3, index, {{Family::Loops}, {.scale = scale}}).value().runs.front(),
          [](const Tensor &input) { return input.shape.size() == 2 && input.shape.back() > 16; });
    return large;
  };
  EXPECT_GT(countLarge(6), 3 * countLarge(1) + 3);
}

/// Tile and vector sizes are given by loop, so the order matters too.
TEST(RecipeFamilies, ANamedOpHasTheLoopsOfItsGenericForm) {
  std::regex timesOne(R"(\((d\d+) \* 1\))");
  auto mapsOf = [&](const Function &function) {
    std::set<std::string> maps;
    for (const Node &node : function.body.ops())
      if (std::optional<LoopNest> nest = loopNestOf(function, node))
        maps.insert(std::regex_replace(dictionaryText(nest->attributes()), timesOne, "$1"));
    return maps;
  };
  std::vector<Step> steps = llvm::cantFail(splitPipeline("linalg-generalize-named-ops"));
  for (const Recipe &recipe : recipes()) {
    if (recipe.group != Group::Linalg)
      continue;
    GeneratorOptions options{
        {Family::Tensor}, {{recipe.op.str(), "tensor.empty"}}, Target::Cpu, steps};
    Case testCase = generateCase(4, 0, options).value();
    Judgement judged = testJudge().judge(testCase, {.trace = true, .mostSteps = 1});
    // The pass folds some ops away.
    EXPECT_THAT(mapsOf(judged.lowering.snapshots.front().symbols.value().function),
                testing::IsSubsetOf(mapsOf(testCase.function)))
        << recipe.op.str();
  }
}

TEST(Rewrites, EveryRowIsAStepThatMlirTakes) {
  Random random(1);
  Case testCase = generateCase(1, 0, {{Family::Scalar}}).value();
  for (const Rewrite &row : rewriteTable())
    for (int tries = 0; tries < 3; ++tries) {
      testCase.steps = drawRow(random, row, testCase.function, true);
      EXPECT_EQ(readFile(testJudge(), {"", printCase(testCase), std::nullopt}).error, "")
          << row.step.str();
    }
}

bool hasOp(const Case &testCase, StringRef prefix) {
  return llvm::any_of(opNames(testCase.function),
                      [&](StringRef op) { return op.starts_with(prefix); });
}

TEST(Aims, AStepForOneRareOpMeetsThatOp) {
  // Drawn after its program, the step would meet its op in about two of these programs.
  int met = 0;
  for (uint64_t index = 0; index < 1000; ++index) {
    Case testCase = generateCase(1, index, {{Family::Tensor}}).value();
    met += !testCase.steps.empty() && testCase.steps.front().name() == "simplify-depthwise-conv" &&
                   hasOp(testCase, "linalg.depthwise_conv_2d_nhwc_hwcm")
               ? 1
               : 0;
  }
  EXPECT_GE(met, 8);
}

TEST(Aims, APipelineGetsTheOpsThatItsPassesAskFor) {
  GeneratorOptions options{{Family::Loops}};
  options.pipeline = {Step::ofPass("expand-realloc")};
  auto countReallocations = [&] {
    return llvm::count_if(llvm::seq<uint64_t>(100), [&](uint64_t index) {
      Case testCase = generateCase(1, index, options).value();
      EXPECT_EQ(testCase.steps, options.pipeline);
      return hasOp(testCase, "memref.realloc");
    });
  };
  EXPECT_GT(countReallocations(), 40);
  options.restrictions.excludedOps = {"memref.realloc"};
  EXPECT_EQ(countReallocations(), 0);
}

TEST(RecipeFamilies, GiveWayToTheOnlyFamilyThatHasTheOps) {
  GeneratorOptions options{kFamilies, {{"linalg.softmax", "tensor.empty"}}};
  options.families.push_back(Family::Softmax);
  for (uint64_t index = 0; index < 40; ++index)
    EXPECT_TRUE(generateCase(1, index, options).has_value()) << index;
}

using RecipeCampaign = ShellTest;

TEST_F(RecipeCampaign, AnOfferedPassIsCaughtInEachFamily) {
  for (auto [family, fault] : {std::pair{"scalar", "fault=swap op=arith.addi to=arith.subi"},
                               {"loops", "fault=erase op=affine.store"},
                               {"vector", "fault=bypass op=vector.insert"},
                               {"tensor", "fault=bypass op=tensor.insert_slice"}}) {
    Finished campaign =
        run(llvm::formatv("mlir-plumb fuzz --family={0} --offer='plant{{{1}}' --out={0} --seed=1 "
                          "--runs=80 --no-known --jobs=1{2}",
                          family, fault, kWithFaults));
    EXPECT_EQ(campaign.status, 1) << family;
    EXPECT_THAT(campaign.out + campaign.err, HasSubstr("new: wrong code in plant")) << family;
  }
}

} // namespace
} // namespace plumb
