#include "tests/support/Shell.h"

namespace plumb {
namespace {

/// `example.copy` is an op of the example plugin, which takes any attribute. `plant` lowers it.
class Definitions : public ShellTest {
protected:
  Finished check(const std::string &definitions, const std::string &to = "math.absf",
                 const std::string &attributes = "", const std::string &type = "tensor<3x?xf32>") {
    write("ops.mlir", definitions);
    write("own.mlir", "!t = " + type +
                          "\nfunc.func @f(%x: !t) -> !t {\n%y = \"example.copy\"(%x) {" +
                          attributes + "} : (!t) -> !t\nreturn %y : !t\n}");
    return run(
        "mlir-plumb check own.mlir --definitions=ops.mlir --load-dialect-plugin=" PLUMB_BINARY_DIR
        "/bin/example-plugin.so --pipeline='" +
        (to.empty() ? "" : "plant{fault=swap op=example.copy to=" + to + "}") + "'" + kWithFaults);
  }
};

const std::string kAbsolute = R"(func.func @example.copy(%x: f32) -> f32 {
  %r = math.absf %x : f32
  return %r : f32
})";

TEST_F(Definitions, OfOneElementServeATensorAndCatchAWrongLowering) {
  EXPECT_EQ(check(kAbsolute).status, 0);
  Finished wrong = check(kAbsolute, "arith.negf");
  EXPECT_EQ(wrong.status, 1);
  EXPECT_THAT(wrong.out, HasSubstr("found in    example.copy at own.mlir:3"));
}

TEST_F(Definitions, MayBranchAndCallHelpers) {
  std::string branching = R"(func.func private @negated(%x: f32) -> f32 {
    %r = arith.negf %x : f32
    return %r : f32
  }
  func.func @example.copy(%x: f32) -> f32 {
    %isNaN = math.isnan %x : f32
    %r = scf.if %isNaN -> f32 { scf.yield %x : f32 } else {
      %negated = func.call @negated(%x) : (f32) -> f32
      scf.yield %negated : f32
    }
    return %r : f32
  })";
  EXPECT_EQ(check(branching, "arith.negf").status, 0);
  EXPECT_EQ(check(branching, "math.absf").status, 1);
}

TEST_F(Definitions, AreChosenByTypesAndAttributes) {
  std::string forms = R"(!t = tensor<?x?xf32>
  func.func @example.copy$abs(%x: !t) -> !t attributes {plumb.when.own.kind = "abs", plumb.ignores = ["own.tile"]} {
    %r = math.absf %x : !t
    return %r : !t
  }
  func.func @example.copy$scaled(%x: f32, %by: f32 {plumb.attribute = "own.by"}) -> f32 {
    %r = arith.mulf %x, %by : f32
    return %r : f32
  })";
  EXPECT_EQ(check(forms, "math.absf", R"(own.kind = "abs", own.tile = 4)").status, 0);
  EXPECT_EQ(check(forms, "arith.negf", "own.by = -1.0 : f32").status, 0);
  EXPECT_EQ(check(forms, "arith.negf", "own.by = -2.0 : f32").status, 1);
  EXPECT_THAT(check(forms, "math.absf", R"(own.kind = "other")").out,
              HasSubstr("no definition fits"));
  EXPECT_THAT(check(forms, "math.absf", R"(own.kind = "abs")", "tensor<3xf32>").out,
              HasSubstr("no definition fits"));
  EXPECT_THAT(check(forms, "math.absf", "own.mode = 1").out, HasSubstr("the attribute own.mode"));
}

TEST_F(Definitions, DoNotMakeTheStockLoweringOweTheOp) {
  Finished left = check(kAbsolute, "", "", "f32");
  EXPECT_EQ(left.status, 2);
  EXPECT_THAT(left.out, HasSubstr("does not cover example.copy"));
}

TEST_F(Definitions, ThatCannotServeAreRefusedByName) {
  for (auto [text, complaint] :
       {std::pair{"func.func @helper() { return }", "@helper is not named after an op"},
        {"func.func @math.absf() { return }", "has a rule already"},
        {"func.func @example.copy(%x: i128) { return }",
         "in @example.copy, the oracle has no rule for"},
        {"func.func @", "ops.mlir:1"}}) {
    Finished refused = check(text);
    EXPECT_EQ(refused.status, 2);
    EXPECT_THAT(refused.err, HasSubstr(complaint));
  }
}

} // namespace
} // namespace plumb
