// What the reducer takes out of loops, branches and calls.
#include "edits/Edits.h"
#include "edits/Shrinks.h"
#include "tests/support/Cases.h"
#include "tests/support/Shell.h"

namespace plumb {
namespace {

class Shrinking : public ShellTest {
protected:
  std::string reduced(const std::string &functions, const std::string &fault) {
    write("case.mlir", withPipeline(functions, "plant{" + fault + "}"));
    EXPECT_EQ(run("mlir-plumb reduce case.mlir --out=out" + kWithFaults).status, 1);
    return run("cat out/case.mlir").out;
  }
};

TEST_F(Shrinking, ALoopKeepsOnlyTheValueThatGoesWrong) {
  std::string text = reduced(R"(
    func.func @f(%a: i32, %x: f32) -> (i32, f32) {
      %c0 = arith.constant 0 : index
      %c1 = arith.constant 1 : index
      %c3 = arith.constant 3 : index
      %r:2 = scf.for %i = %c0 to %c3 step %c1 iter_args(%s = %a, %t = %x) -> (i32, f32) {
        %u = arith.addi %s, %a : i32
        %v = arith.negf %t : f32
        scf.yield %u, %v : i32, f32
      }
      return %r#0, %r#1 : i32, f32
    })",
                             "fault=overrun op=scf.for");
  EXPECT_THAT(text, HasSubstr("scf.for"));
  EXPECT_NE(StringRef(text).contains("arith.addi"), StringRef(text).contains("arith.negf")) << text;
}

TEST_F(Shrinking, ACalleeIsInlinedAndAnUnusedOneGoes) {
  std::string text = reduced(R"(
    func.func @f(%a: i32, %b: i32) -> i32 {
      %r = call @g(%a, %b) : (i32, i32) -> i32
      return %r : i32
    }
    func.func private @g(%a: i32, %b: i32) -> i32 {
      %r = arith.xori %a, %b : i32
      return %r : i32
    }
    func.func private @unused() { return })",
                             "fault=swap op=arith.xori to=arith.ori");
  EXPECT_THAT(text, AllOf(HasSubstr("arith.xori"), Not(HasSubstr("private"))));
}

TEST_F(Shrinking, ACaseThatMlirPrintsWronglyIsSavedSoThatItOpens) {
  reduced(R"(
    "func.func"() <{sym_name = "f", function_type = (i8) -> i8}> ({
    ^bb0(%a: i8):
      "cf.switch"(%a)[^bb1, ^bb2] <{case_values = dense<-3> : vector<1xi8>,
          case_operand_segments = array<i32: 0>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i8) -> ()
    ^bb1:
      %r = arith.addi %a, %a : i8
      func.return %r : i8
    ^bb2:
      func.return %a : i8
    }) : () -> ())",
          "fault=swap op=arith.addi to=arith.muli");
  EXPECT_EQ(run("mlir-plumb check out/case.mlir" + kWithFaults).status, 1);
}

TEST(Retyping, AnIntegerMayKeepItsDistanceFromALimit) {
  Case testCase = parseCase(
      withInputs("dense<[120, -127, 5]> : tensor<3xi8>",
                 "func.func @f(%a: tensor<3xi8>) -> tensor<3xi8> { return %a : tensor<3xi8> }"));
  Case plain = testCase;
  changeElement(plain, Element::I8, Element::I32);
  EXPECT_THAT(plain.runs[0][0].asInts(), ElementsAre(120, -127, 5));
  changeElement(testCase, Element::I8, Element::I32, /*keepsMargins=*/true);
  EXPECT_THAT(testCase.runs[0][0].asInts(), ElementsAre(INT32_MAX - 7, INT32_MIN + 1, 5));
}

TEST(Scripts, AreSplitOnlyWhereNoHandleIsCarriedOver) {
  ScriptWriter writer;
  Values generalized = writer.add("structured.generalize", {writer.match({"linalg.add"})}, 1);
  writer.add("structured.specialize", generalized, 1);
  writer.applyPatterns({{"canonicalization"}});
  Case testCase = parseCase(unaryFunction("floor"));
  testCase.steps = {std::move(writer).finish()};
  std::vector<std::string> firsts;
  shrinkSteps(testCase, [&](Edit edit) {
    if (std::optional<Case> edited = applyEdit(testCase, edit); edited && edited->steps.size() == 2)
      firsts.push_back(edited->steps.front().name());
  });
  EXPECT_THAT(firsts, ElementsAre("transform.structured.specialize"));
}

} // namespace
} // namespace plumb
