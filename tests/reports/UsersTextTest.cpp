// What a user wrote must come through every report as it is, and do nothing there.
#include "tests/support/Cases.h"
#include "tests/support/Shell.h"

namespace plumb {
namespace {

class Reports : public ShellTest {
protected:
  /// Checks `case.mlir` with a fault in `cse`, and makes the pages in `merged`.
  void report(const std::string &fault) {
    ASSERT_EQ(run(planting(fault) +
                  "mlir-plumb check case.mlir --no-known --pipeline=cse --out=out" + kWithFaults)
                  .status,
              1);
    ASSERT_EQ(run("mlir-plumb report out --out=merged; cp merged/findings/*/repro.mlir .").status,
              0);
  }

  /// Runs the RUN line of `repro.mlir` as lit would.
  Finished runRepro(const std::string &fault) {
    return run(planting(fault) + "ulimit -c 0; export LLVM_DISABLE_SYMBOLIZATION=1; "
                                 "eval \"$(sed -n '1{s|^// RUN:||; s|%s|repro.mlir|g; "
                                 "s|%mlir_c_runner_utils|" PLUMB_RUNNER_UTILS
                                 "|; p}' repro.mlir)\"");
  }

  void expectReproFailsOnlyWith(const std::string &fault) {
    ASSERT_NO_FATAL_FAILURE(report(fault));
    EXPECT_NE(runRepro(fault).status, 0);
    Finished fixed = runRepro("");
    EXPECT_EQ(fixed.status, 0) << fixed.err << read("repro.mlir");
  }

  void writeFunctionNamed(const std::string &name) {
    std::string function = unaryFunction("floor");
    write("case.mlir",
          withInputs("dense<1.5> : tensor<2xf32>",
                     "func.func @\"" + name + "\"" + function.substr(function.find('('))));
  }
};

const std::string kWrongFloor = "cse fault=swap op=tosa.floor to=tosa.ceil";

TEST_F(Reports, MarkupAndRunLinesStayText) {
  writeFunctionNamed(R"(<script>```&\0A// RUN: touch made)");
  report(kWrongFloor);
  EXPECT_THAT(read("merged/index.html"),
              AllOf(HasSubstr("&lt;script&gt;```&amp;"), Not(HasSubstr("<script>"))));
  EXPECT_THAT(run("cat merged/findings/*/report.md").out, HasSubstr("\n````mlir\n"));
  EXPECT_THAT(run("sed '/END\\./q' repro.mlir").out,
              AllOf(HasSubstr("END."), Not(HasSubstr("touch"))));
}

TEST_F(Reports, ANameIsNoFileCheckDirective) {
  writeFunctionNamed("CHECK: never PLUMB: printed");
  expectReproFailsOnlyWith(kWrongFloor);
  EXPECT_THAT(read("repro.mlir"), HasSubstr("CHECK: never"));
}

TEST_F(Reports, JUnitHoldsOnlyCharactersThatXmlHas) {
  write("case.mlir", unaryFunction("floor"));
  report("cse fault=assert op=tosa.floor to=before\xEF\xBF\xBE\x01\xFF<after");
  EXPECT_THAT(read("merged/junit.xml"),
              AllOf(HasSubstr("before"), HasSubstr("&lt;after"), Not(HasSubstr("\xEF\xBF\xBE")),
                    Not(HasSubstr("\x01")), Not(HasSubstr("\xFF"))));
}

TEST_F(Reports, AWrongStoreGivesAReproThatReadsTheArgument) {
  write("case.mlir", R"(func.func @f(%m: memref<4xf32, strided<[?], offset: ?>>) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    %one = arith.constant 1.0 : f32
    scf.for %i = %c0 to %c3 step %c1 {
      memref.store %one, %m[%i] : memref<4xf32, strided<[?], offset: ?>>
    }
    return
  })");
  expectReproFailsOnlyWith("cse fault=overrun op=scf.for");
  EXPECT_THAT(read("repro.mlir"), HasSubstr("memref.load"));
}

TEST_F(Reports, AFunctionOfTwoBlocksGivesAReproThatVerifies) {
  write("case.mlir", R"(func.func @f(%x: f32) -> f32 {
    cf.br ^next(%x : f32)
  ^next(%y: f32):
    %r = arith.negf %y : f32
    return %r : f32
  })");
  expectReproFailsOnlyWith("cse fault=crash op=cf.br");
  EXPECT_THAT(run("mlir-opt repro.mlir").out, HasSubstr("cf.br"));
  EXPECT_THAT(run("mlir-opt merged/findings/*/case.mlir").out, HasSubstr("cf.br"));
}

} // namespace
} // namespace plumb
