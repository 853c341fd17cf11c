#include "edits/Segment.h"
#include "harness/CaseFiles.h"
#include "oracles/Cuts.h"
#include "tests/support/Cases.h"
#include "tests/support/Models.h"
#include "tests/support/Shell.h"

namespace plumb {
namespace {

class Segments : public ShellTest {
protected:
  llvm::json::Object check(const std::string &pipeline, const std::string &flags = "") {
    return run("mlir-plumb check --json model.mlir --pipeline='" + pipeline + "'" + kWithFaults +
               flags)
        .json();
  }
};

constexpr int kLayers = 16;

Case withFiniteRun(const std::string &text) {
  Case testCase = withRuns(readFile(testJudge(), {"model.mlir", text}).cases.at(0));
  testCase.runs.resize(1);
  return testCase;
}

TEST_F(Segments, MakeADeepModelTightThatIsNotAsAWhole) {
  write("model.mlir", denseLayers(kLayers, "math.tanh"));
  Case finite = withFiniteRun(read("model.mlir"));
  ASSERT_EQ(testJudge().judge(finite).verdict, Verdict::Inconclusive);
  llvm::json::Object result = check("cse");
  EXPECT_EQ(result.getString("verdict"), "pass");
  EXPECT_GT(result.getInteger("cuts"), 1);
  EXPECT_GT(result.getNumber("tight_share"), 0.9);
}

TEST_F(Segments, FindAndLocateOnePercentInOneLayer) {
  for (int layer : {1, 9, kLayers}) {
    write("model.mlir", denseLayers(kLayers, "math.tanh", layer, "math.atan"));
    llvm::json::Object result = check("plant{fault=scale op=math.atan to=1.01}");
    EXPECT_EQ(result.getString("verdict"), "wrong-result");
    EXPECT_EQ(result.getString("step"), "plant");
    ASSERT_EQ(result.getArray("locations")->size(), 1U);
    EXPECT_THAT(result.getArray("locations")->front().getAsString()->str(),
                HasSubstr("math.atan at model.mlir:" + std::to_string(3 * layer + 3) + ":"));
  }
}

TEST_F(Segments, AreJudgedAloneIfThePipelineRefusesFurtherResults) {
  write("model.mlir", denseLayers(kLayers, "math.tanh", 12, "math.atan"));
  // A tool that takes only functions of one result.
  writeScript("one-result",
              "if [[ $1 == --version ]]; then exec mlir-opt --version; fi\n"
              "sed -E '/func.func .* -> \\([^)]*,/s/func.func/func.nonsense/' | mlir-opt \"$@\"");
  EXPECT_EQ(check("plant{fault=scale op=math.atan to=1.01}", "--mlir-opt=./one-result")
                .getString("verdict"),
            "wrong-result");
}

TEST_F(Segments, ALongSumGetsARunOnWhichItIsNarrow) {
  write("model.mlir", R"(!x = tensor<1x4x2048xf16>
    func.func @f(%x: !x, %w: tensor<1x2048x4xf16>, %init: tensor<1x4x4xf16>) -> tensor<1x4x4xf16> {
      %r = linalg.batch_matmul ins(%x, %w : !x, tensor<1x2048x4xf16>) outs(%init : tensor<1x4x4xf16>) -> tensor<1x4x4xf16>
      return %r : tensor<1x4x4xf16>
    })");
  std::string loops = "one-shot-bufferize{bufferize-function-boundaries},convert-linalg-to-loops";
  EXPECT_EQ(check(loops).getString("verdict"), "pass");
  EXPECT_EQ(check(loops + ",plant{fault=scale op=arith.mulf to=1.01}").getString("verdict"),
            "wrong-result");
}

TEST_F(Segments, WhatTimeCutsShortIsNotJudged) {
  write("model.mlir", unaryFunction("floor") + unaryFunction("ceil"));
  Finished cut = run("timeout 9 mlir-plumb check --time=2 model.mlir --pipeline='plant{fault=hang "
                     "op=tosa.floor}'" +
                     kWithFaults);
  EXPECT_EQ(cut.status, 2);
  EXPECT_THAT(cut.out, AllOf(HasSubstr("@floor: unsupported: plant: cut short by --time"),
                             HasSubstr("@ceil: unsupported: cut short by --time")));
}

TEST(Cuts, EachPairOfNeighboursIsTogetherOnce) {
  Case model = withFiniteRun(denseLayers(kLayers, "math.tanh"));
  // The second parts every op from the next.
  std::array<Values, 2> firsts;
  ASSERT_FALSE(evaluateAndCut(model, model.runs.front(), firsts[0]).refusal);
  for (const Node &node : model.function.body.ops().drop_back())
    firsts[1].push_back(node.results.front());
  for (const Values &cuts : firsts) {
    ASSERT_FALSE(cuts.empty());
    std::vector<Values> others = staggered(model.function, cuts);
    for (ValueId cut : cuts)
      EXPECT_TRUE(
          llvm::any_of(others, [&](const Values &each) { return !llvm::is_contained(each, cut); }));
  }
}

} // namespace
} // namespace plumb
