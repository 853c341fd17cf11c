#include "harness/Blame.h"
#include "compiler/Frames.h"
#include "tests/support/Cases.h"

#include "llvm/ADT/StringExtras.h"

namespace plumb {
namespace {

std::vector<Blame> blamed(const std::string &text, const std::string &pipeline) {
  return blameSteps(testJudge(), testJudge().judge(parseCase(text, pipeline)));
}

TEST(Blame, NamesTheStepAfterWhichAValueIsWrong) {
  std::vector<Blame> blames =
      blamed(withInputs("dense<1.5> : tensor<2xf32>", unaryFunction("floor")),
             "canonicalize," + kCeilForFloor + ",cse");
  ASSERT_EQ(blames.size(), 1U);
  EXPECT_EQ(blames[0].id.kind, FailureKind::WrongCode);
  EXPECT_EQ(blames[0].id.step, "plant");
  EXPECT_EQ(blames[0].position, 1U);
  EXPECT_EQ(blames[0].evidence, Evidence::Oracle);
}

TEST(Blame, NamesAStepOnBuffersLoopsOrBranches) {
  const std::vector<std::string> steps = {"func.func(tosa-to-linalg)",
                                          "one-shot-bufferize{bufferize-function-boundaries}",
                                          "convert-linalg-to-affine-loops",
                                          "lower-affine",
                                          "convert-scf-to-cf",
                                          "cse"};
  for (size_t position = 2; position < steps.size(); ++position) {
    std::vector<std::string> planted = steps;
    planted.insert(planted.begin() + static_cast<ptrdiff_t>(position),
                   "plant{fault=swap op=math.floor to=math.ceil}");
    std::vector<Blame> blames = blamed(
        withInputs("dense<1.5> : tensor<2xf32>", unaryFunction("floor")), llvm::join(planted, ","));
    ASSERT_EQ(blames.size(), 1U);
    EXPECT_EQ(blames[0].position, position);
    EXPECT_FALSE(blames[0].firstSuspect);
  }
}

TEST(Blame, AStepThatOnlyNarrowsAWrongSetIsInnocent) {
  // TOSA's sum has a bound, so after the fault the comparison may go either way.
  std::string sumIsTwo = withInputs("dense<[-1.5, 2.5]> : tensor<2xf32>", R"(
    func.func @f(%x: tensor<2xf32>) -> tensor<1xi1> {
      %two = "tosa.const"() <{values = dense<2.0> : tensor<1xf32>}> : () -> tensor<1xf32>
      %whole = tosa.floor %x : (tensor<2xf32>) -> tensor<2xf32>
      %sum = tosa.reduce_sum %whole {axis = 0 : i32} : (tensor<2xf32>) -> tensor<1xf32>
      %r = tosa.equal %two, %sum : (tensor<1xf32>, tensor<1xf32>) -> tensor<1xi1>
      return %r : tensor<1xi1>
    })");
  std::vector<Blame> blames = blamed(sumIsTwo, kCeilForFloor);
  ASSERT_EQ(blames.size(), 1U);
  EXPECT_EQ(blames[0].id.step, "plant");
}

TEST(Blame, AStepThatMadeIRUndefinedComesBeforeACrashOnIt) {
  std::string sum = withInputs("1 : i32, 0 : i32", R"(func.func @f(%x: i32, %y: i32) -> i32 {
    %r = arith.addi %x, %y : i32
    return %r : i32
  })");
  auto guiltyPositions = [&](const std::string &op) {
    std::vector<size_t> positions;
    for (const Blame &blame : blamed(sum, "plant{fault=swap op=arith.addi to=" + op +
                                              "},cse,plant{fault=crash op=" + op + "}"))
      positions.push_back(blame.position);
    return positions;
  };
  EXPECT_THAT(guiltyPositions("arith.divsi"), ElementsAre(0, 2));
  EXPECT_THAT(guiltyPositions("arith.subi"), ElementsAre(2));
}

TEST(Site, IsTheTextOfAFailedAssertion) {
  FailureId id =
      blamed(unaryFunction("abs"), "plant{fault=assert op=tosa.abs to=isRanked}").at(0).id;
  EXPECT_EQ(id.kind, FailureKind::Crash);
  EXPECT_THAT(id.site, AllOf(HasSubstr("isRanked"), Not(HasSubstr("SIGABRT"))));
}

TEST(Site, NamesTheCallerOfAWalkUpFromAGarbageOp) {
  Death death{.symbols = {"mlir::Block::getParentOp()",
                          "mlir::Operation::isProperAncestor(mlir::Operation*)",
                          "mlir::transform::TransformState::recordOpHandleInvalidationOne()"}};
  EXPECT_THAT(ruleOnDeath(death).frames,
              ElementsAre("mlir::transform::TransformState::recordOpHandleInvalidationOne"));
}

TEST(Site, HoldsNoSizesOrTypes) {
  EXPECT_EQ(normalizeDiagnostic(
                "operand #2 ('tensor<1x?xf32>') has dimensions [2, 1], not 'i32' in function @g"),
            "operand #N (T) has dimensions N, not T");
}

} // namespace
} // namespace plumb
