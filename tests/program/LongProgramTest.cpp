// Work on a program takes time in proportion to its length.
#include "edits/Edits.h"
#include "generators/Inputs.h"
#include "program/Printer.h"
#include "tests/support/Cases.h"

#include <ctime>

namespace plumb {
namespace {

/// Counts up from its argument, with a branch on the way to each number.
Case chainOf(size_t links) {
  Case testCase;
  Function &function = testCase.function;
  auto number = [&] { return function.addValue(Type::tensor(Element::I32, {1})); };
  ValueId last = number();
  ValueId one = number();
  ValueId yes = function.addValue(Type::tensor(Element::I1, {}));
  function.body.arguments = {last, one, yes};
  for (size_t i = 0; i < links; ++i) {
    Block passesOn{{}, {{"tosa.yield", {last}}}};
    ValueId chosen = number();
    function.body.nodes.push_back({"tosa.cond_if", {yes}, {chosen}, {}, {passesOn, passesOn}});
    function.body.nodes.push_back({"arith.addi", {chosen, one}, {last = number()}});
  }
  function.body.nodes.push_back({"func.return", {last}});
  return testCase;
}

void addRun(Case &testCase, int64_t start) {
  testCase.runs.push_back({Tensor::ofInts(start, Element::I32), Tensor::ofInts(1, Element::I32),
                           Tensor::splat(Number::ofBool(true), {})});
}

TEST(ReplaceByArguments, GivesEachValueItsInputInEachRun) {
  Case testCase = chainOf(3);
  addRun(testCase, 10);
  addRun(testCase, 20);
  const std::vector<Node> &nodes = testCase.function.body.nodes;
  ASSERT_TRUE(replaceByArguments(testCase, {nodes[3].results[0], nodes[1].results[0]}));
  EXPECT_EQ(testCase.runs[0][3].readable(), "[12]");
  EXPECT_EQ(testCase.runs[1][4].readable(), "[21]");
  eraseUnused(testCase);
  EXPECT_THAT(opNames(testCase.function), ElementsAre("tosa.cond_if", "arith.addi"));
  EXPECT_EQ(evaluate(testCase, testCase.runs[1]).result(0).representative().readable(), "[23]");
}

TEST(ReplaceByArguments, ChangesNothingIfARunLacksAValue) {
  Case testCase = chainOf(2);
  addRun(testCase, 0);
  addRun(testCase, INT32_MAX - 1);
  std::vector<Node> &nodes = testCase.function.body.nodes;
  nodes[3].name = "tosa.add";
  Case before = testCase;
  EXPECT_FALSE(replaceByArguments(testCase, {nodes[1].results[0], nodes[3].results[0]}));
  EXPECT_TRUE(testCase == before);
}

double secondsFor(size_t links) {
  Case testCase = chainOf(links);
  std::clock_t start = std::clock();
  Random random(0);
  drawRuns(random, testCase);
  EXPECT_EQ(testCase.runs.size(), 16U);
  EXPECT_FALSE(printCase(testCase).empty());
  Values sums;
  for (const Node &node : testCase.function.body.ops())
    if (node.name == "arith.addi")
      sums.push_back(node.results.front());
  EXPECT_TRUE(replaceByArguments(testCase, sums));
  eraseUnused(testCase);
  EXPECT_EQ(testCase.function.body.arguments.size(), 1U);
  return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

TEST(LongProgram, SixteenTimesTheOpsTakeFarLessThanTheSquare) {
  // 256 if anything were quadratic; caches account for some of the room above 16.
  EXPECT_LT(secondsFor(8000) / secondsFor(500), 80);
}

} // namespace
} // namespace plumb
