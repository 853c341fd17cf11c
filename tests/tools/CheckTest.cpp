#include "tests/support/Cases.h"
#include "tests/support/Shell.h"

namespace plumb {
namespace {

const std::string kGood = R"(func.func @double(%x: tensor<?x3xf32>) -> tensor<?x3xf32> {
  %r = tosa.add %x, %x : (tensor<?x3xf32>, tensor<?x3xf32>) -> tensor<?x3xf32> loc("model.py":3:1)
  return %r : tensor<?x3xf32>
}
)";
const std::string kBuggy = R"(func.func @largest(%x: tensor<?x3xf32>) -> tensor<?x1xf32> {
  %a = tosa.identity %x : (tensor<?x3xf32>) -> tensor<?x3xf32>
  %r = tosa.reduce_max %a {axis = 1 : i32} : (tensor<?x3xf32>) -> tensor<?x1xf32>
  return %r : tensor<?x1xf32>
}
)";
const std::string kBuggyCase =
    "module attributes {plumb.inputs = [[dense<0xFF800000> : tensor<2x3xf32>]]} {\n" + kBuggy +
    "}\n";

class Check : public ShellTest {
protected:
  void expectRefusal(const std::string &text, const std::string &message,
                     const std::string &flags = "") {
    write("bad.mlir", text);
    Finished checked = run("mlir-plumb check bad.mlir " + flags);
    EXPECT_EQ(checked.status, 2) << text;
    EXPECT_THAT(checked.err, HasSubstr(message));
  }
};

TEST_F(Check, PrintsTheContractsFields) {
  write("case.mlir", kBuggyCase);
  Finished checked = run("mlir-plumb check case.mlir --no-known --json");
  EXPECT_EQ(checked.status, 1);
  llvm::json::Object line = checked.json();
  EXPECT_EQ(line.getString("file"), "case.mlir");
  EXPECT_EQ(line.getString("verdict"), "wrong-result");
  EXPECT_EQ(line.getBoolean("known"), false);
  EXPECT_EQ(line.getString("step"), "tosa-to-linalg");
  EXPECT_NE(line.getString("signature"), "");
  EXPECT_EQ(line["ops"], llvm::json::Value(llvm::json::Array{"tosa.reduce_max"}));

  checked = run("mlir-plumb check case.mlir --json");
  EXPECT_EQ(checked.status, 0);
  EXPECT_EQ(checked.json().getBoolean("known"), true);
}

TEST_F(Check, DrawsAWholeRowOfInfinitiesAtAnySeed) {
  write("case.mlir", kBuggy);
  for (const char *seed : {"0", "1", "2"})
    EXPECT_THAT(run(std::string("mlir-plumb check case.mlir --seed=") + seed).out,
                HasSubstr("tosa.reduce_max [inf]"));
}

TEST_F(Check, ReadsWhatMlirOptReads) {
  write("case.mlir", kBuggyCase);
  for (std::string form : {"cat", "mlir-opt --mlir-print-op-generic", "mlir-opt --emit-bytecode",
                           "mlir-opt --mlir-print-debuginfo", "sed 's/$/\\r/'",
                           "sed '1s/^/\\xEF\\xBB\\xBF/'", "iconv -t UTF-16"})
    EXPECT_EQ(run(form + " <case.mlir | mlir-plumb check - --json").json().getString("verdict"),
              "wrong-result")
        << form;
}

TEST_F(Check, JudgesEachFunctionOfEachPart) {
  write("many.mlir", kGood + "// -----\n" + kBuggyCase + "// -----\n" + kGood + R"(
    func.func private @helper(%x: i32) -> i32 { return %x : i32 }
    func.func @caller(%x: i32) -> i32 { %r = call @helper(%x) : (i32) -> i32
      return %r : i32 })");
  Finished checked = run("mlir-plumb check many.mlir --no-known | grep ^many | cut -d' ' -f2,3");
  EXPECT_EQ(checked.out, "@double: pass\n@largest: wrong\n@double: pass\n@caller: pass\n");
}

TEST_F(Check, ReadsDenseResources) {
  write("blob.mlir", R"(func.func @f() -> tensor<1xf32> {
    %c = arith.constant dense_resource<weights> : tensor<2xf32>
    %r = tosa.reduce_max %c {axis = 0 : i32} : (tensor<2xf32>) -> tensor<1xf32>
    return %r : tensor<1xf32>
  }
  {-# dialect_resources: { builtin: { weights: "0x04000000000080FF000080FF" } } #-})");
  EXPECT_THAT(run("mlir-plumb check blob.mlir").out, HasSubstr("acceptable  -inf"));
}

TEST_F(Check, ReadsMlirsOwnCrashReproducers) {
  write("in.mlir", R"(func.func @f(%x: tensor<2x3xf32>) -> tensor<?x3xf32> {
    %r = tosa.transpose %x {perms = array<i32: 0, 1>} : (tensor<2x3xf32>) -> tensor<?x3xf32>
    return %r : tensor<?x3xf32>
  })");
  run("mlir-opt in.mlir --cse --canonicalize --mlir-pass-pipeline-crash-reproducer=crash.mlir");
  EXPECT_EQ(run("mlir-plumb check crash.mlir --json").json().getString("verdict"), "invalid-ir");
}

TEST_F(Check, FindsSizesAndValuesThatFit) {
  write(
      "fussy.mlir",
      R"(func.func @f(%a: tensor<1x?x?xf32>, %b: tensor<1x7x?xf32>, %i: tensor<1x?xi32>, %d: tensor<1x?xi32>) -> tensor<1x?x?xf32> {
    %z = "tosa.const"() {values = dense<0.0> : tensor<1xf32>} : () -> tensor<1xf32>
    %m = tosa.matmul %a, %b, %z, %z : (tensor<1x?x?xf32>, tensor<1x7x?xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x?x?xf32>
    %k = tosa.intdiv %i, %d : (tensor<1x?xi32>, tensor<1x?xi32>) -> tensor<1x?xi32>
    %r = tosa.gather %m, %k : (tensor<1x?x?xf32>, tensor<1x?xi32>) -> tensor<1x?x?xf32>
    return %r : tensor<1x?x?xf32>
  })");
  EXPECT_THAT(run("mlir-plumb check fussy.mlir").out, HasSubstr("pass (16 of 16"));
}

TEST_F(Check, NamesThePlaceAndTheCauseOfBadInput) {
  expectRefusal(kGood + "// -----\nfunc.func @f() {\n  tosa.nonsense\n}",
                "bad.mlir:7:3: error: custom op 'tosa.nonsense' is unknown");
  expectRefusal(kGood, "'no-such-pass' does not refer to a registered pass",
                "--pipeline=no-such-pass");
  expectRefusal(kGood, "no such option nonsense", "--pipeline='canonicalize{nonsense=1}'");
  expectRefusal("\nmodule attributes {plumb.format = 2} {" + kGood + "}",
                "bad.mlir:2:1: error: plumb.format is 2");
  expectRefusal("module attributes {plumb.inputs = [[dense<1.0> : tensor<2x4xf32>]]} {" + kGood +
                    "}",
                "gives tensor<2x4xf32> for argument 0 of @double");
  expectRefusal("module attributes {plumb.inputs = [[]]} {" + kGood + "}",
                "has 0 values, but @double takes 1");
  expectRefusal("func.func @f(%x: tensor<100000x100000xf32>) { return }",
                "at most 16777216 elements");
  expectRefusal("", "no public func.func");
  EXPECT_THAT(run("mlir-plumb check missing.mlir").err,
              HasSubstr("missing.mlir: error: No such file"));
  EXPECT_EQ(run("mlir-plumb check --nonsense").status, 2);
}

TEST_F(Check, NothingJudgedIsNoSuccess) {
  write("opaque.mlir", "func.func @f(%x: f32) -> f32 { %r = math.tan %x : f32\n return %r : f32 }");
  write("good.mlir", kGood);
  EXPECT_EQ(run("mlir-plumb check opaque.mlir").status, 2);
  EXPECT_EQ(run("mlir-plumb check opaque.mlir good.mlir").status, 0);
}

TEST_F(Check, ReduceThenAcceptMakesAFindingKnown) {
  write("case.mlir", kBuggyCase);
  EXPECT_EQ(run("mlir-plumb reduce case.mlir --no-known --out=finding").status, 1);
  EXPECT_THAT(read("finding/case.mlir"),
              testing::AllOf(HasSubstr("tosa.reduce_max"), Not(HasSubstr("tosa.identity"))));
  EXPECT_THAT(read("finding/report.md"),
              testing::AllOf(HasSubstr("Found by a fuzzer"), HasSubstr("// RUN: mlir-opt %s"),
                             HasSubstr("Guilty step: `tosa-to-linalg`")));
  EXPECT_THAT(run("mlir-opt --run-reproducer finding/case.mlir").out, HasSubstr("-3.40282347E+38"));
  EXPECT_EQ(run("mlir-plumb accept finding --known=mine --cause='A \"finite\" seed.'").status, 0);
  EXPECT_EQ(run("mlir-plumb check case.mlir --known=mine").status, 0);
  EXPECT_THAT(run("mlir-plumb accept case.mlir --known=mine").out, HasSubstr("already known"));
}

TEST_F(Check, AnEntryThatNoLongerFailsIsReportedAsFixed) {
  write("mine/old.mlir", "module attributes {plumb.cause = \"Long gone.\"} {" + kGood + "}");
  EXPECT_THAT(run("mlir-plumb check mine").out, HasSubstr("fixed"));
  EXPECT_THAT(run("mlir-plumb fuzz --runs=1 --seed=1 --known=mine").err,
              HasSubstr("fixed: mine/old.mlir"));
}

TEST_F(Check, ACaseKeepsWhatCustomSyntaxWouldLose) {
  Case loop = parseCase(R"(func.func @f(%x: tensor<1xi1>) -> tensor<1xi1> {
    %r = "tosa.while_loop"(%x) ({ ^bb0(%a: tensor<?xi1>):
      %no = "tosa.const"() {values = dense<false> : tensor<i1>} : () -> tensor<i1>
      tosa.yield %no : tensor<i1>
    }, { ^bb0(%b: tensor<1xi1>): tosa.yield %b : tensor<1xi1> }) : (tensor<1xi1>) -> tensor<1xi1>
    return %r : tensor<1xi1>
  })");
  loop.original.clear();
  EXPECT_THAT(testJudge().format(loop), HasSubstr("tensor<?xi1>"));
}

} // namespace
} // namespace plumb
