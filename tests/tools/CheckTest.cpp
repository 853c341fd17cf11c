#include "tests/support/Cases.h"
#include "tests/support/Shell.h"

namespace plumb {
namespace {

const std::string kGood = R"(func.func @double(%x: tensor<?x3xf32>) -> tensor<?x3xf32> {
  %r = tosa.add %x, %x : (tensor<?x3xf32>, tensor<?x3xf32>) -> tensor<?x3xf32> loc("model.py":3:1)
  return %r : tensor<?x3xf32>
}
)";
const std::string kLargest = R"(func.func @largest(%x: tensor<?x3xf32>) -> tensor<?x1xf32> {
  %a = tosa.identity %x : (tensor<?x3xf32>) -> tensor<?x3xf32>
  %r = tosa.reduce_max %a {axis = 1 : i32} : (tensor<?x3xf32>) -> tensor<?x1xf32>
  return %r : tensor<?x1xf32>
}
)";
const std::string kLargestCase =
    withInputs("dense<[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]]> : tensor<2x3xf32>", kLargest) + "\n";
const std::string kOpaque =
    "func.func @opaque(%x: f32) -> f32 { %r = arith.extf %x : f32 to f80\n return %x : f32 }\n";

/// Under these flags `tosa.reduce_max` gives the least element.
const std::string kLeastForLargest =
    kWithFaults + "--pipeline='plant{fault=swap op=tosa.reduce_max to=tosa.reduce_min}' ";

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
  write("case.mlir", kLargestCase);
  Finished checked = run("mlir-plumb check case.mlir --json" + kLeastForLargest);
  EXPECT_EQ(checked.status, 1);
  llvm::json::Object line = checked.json();
  EXPECT_EQ(line.getString("file"), "case.mlir");
  EXPECT_EQ(line.getString("verdict"), "wrong-result");
  EXPECT_EQ(line.getBoolean("known"), false);
  EXPECT_EQ(line.getString("step"), "plant");
  EXPECT_NE(line.getString("signature"), "");
  EXPECT_EQ(line["ops"], llvm::json::Value(llvm::json::Array{"tosa.reduce_max"}));
  EXPECT_EQ(line.getBoolean("confirmed"), true);
  EXPECT_EQ(line.getBoolean("reduced"), true);
  EXPECT_EQ(line.getInteger("runs"), 1);
}

TEST_F(Check, ReadsWhatMlirOptReads) {
  write("case.mlir", kLargestCase);
  for (std::string form : {"cat", "mlir-opt --mlir-print-op-generic", "mlir-opt --emit-bytecode",
                           "mlir-opt --mlir-print-debuginfo", "sed 's/$/\\r/'",
                           "sed '1s/^/\\xEF\\xBB\\xBF/'", "iconv -t UTF-16"})
    EXPECT_EQ(run(form + " <case.mlir | mlir-plumb check - --json" + kLeastForLargest)
                  .json()
                  .getString("verdict"),
              "wrong-result")
        << form;
}

TEST_F(Check, JudgesEachFunctionOfEachPart) {
  write("many.mlir", kGood + "// -----\n" + kLargestCase + "// -----\n" + kGood + R"(
    func.func private @helper(%x: i32) -> i32 { return %x : i32 }
    func.func @caller(%x: i32) -> i32 { %r = call @helper(%x) : (i32) -> i32
      return %r : i32 })");
  Finished checked =
      run("mlir-plumb check many.mlir" + kLeastForLargest + "| grep ^many | cut -d' ' -f2,3");
  EXPECT_EQ(checked.out, "@double: pass\n@largest: wrong\n@double: pass\n@caller: pass\n");
}

TEST_F(Check, ReadsDenseResources) {
  write("blob.mlir", R"(func.func @f() -> tensor<1xf32> {
    %c = arith.constant dense_resource<weights> : tensor<2xf32>
    %r = tosa.reduce_max %c {axis = 0 : i32} : (tensor<2xf32>) -> tensor<1xf32>
    return %r : tensor<1xf32>
  }
  {-# dialect_resources: { builtin: { weights: "0x040000000000803F00000040" } } #-})");
  EXPECT_THAT(run("mlir-plumb check blob.mlir" + kLeastForLargest).out,
              HasSubstr("acceptable  2.0"));
}

TEST_F(Check, ReadsMlirsOwnCrashReproducers) {
  write("in.mlir", unaryFunction("abs"));
  run("mlir-opt in.mlir --pass-pipeline='builtin.module(cse,plant{fault=retype op=tosa.abs})' "
      "--mlir-pass-pipeline-crash-reproducer=crash.mlir" +
      kWithFaults);
  EXPECT_EQ(run("mlir-plumb check crash.mlir --json" + kWithFaults).json().getString("verdict"),
            "invalid-ir");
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

TEST_F(Check, ItsStatusAndTotalFollowTheTable) {
  write("pass.mlir", kGood);
  write("unsupported.mlir", kOpaque);
  write("inconclusive.mlir", "func.func @f(%x: f32) { return }");
  write("undefined.mlir",
        withInputs(
            "0 : i32",
            "func.func @f(%x: i32) -> i32 { %r = arith.divsi %x, %x : i32\n return %r : i32 }"));
  write("declined.mlir", withPipeline(kGood, "plant{fault=refuse op=tosa.add}"));
  write("new.mlir", withPipeline(unaryFunction("tanh"), kExpForTanh));
  write("mine/known.mlir", withPipeline(unaryFunction("floor"), kCeilForFloor));
  write("bad.mlir", "junk");
  struct Expected {
    std::string arguments;
    int status = 0;
    std::string total;
  };
  for (const Expected &row : std::vector<Expected>{
           {"pass.mlir", 0, "1 pass, 0 new, 0 known, 0 not judged"},
           {"mine", 0, "0 pass, 0 new, 1 known, 0 not judged"},
           {"pass.mlir unsupported.mlir", 2, "1 pass, 0 new, 0 known, 1 not judged"},
           {"pass.mlir inconclusive.mlir", 2, "1 pass, 0 new, 0 known, 1 not judged"},
           {"pass.mlir undefined.mlir", 2, "1 pass, 0 new, 0 known, 1 not judged"},
           {"pass.mlir declined.mlir", 2, "1 pass, 0 new, 0 known, 1 not judged"},
           {"pass.mlir bad.mlir", 2, "1 pass, 0 new, 0 known, 0 not judged; 1 errors"},
           {"new.mlir mine declined.mlir bad.mlir", 1,
            "0 pass, 1 new, 1 known, 1 not judged; 1 errors"},
           {"--allow-unjudged pass.mlir un*.mlir inconclusive.mlir declined.mlir", 0,
            "1 pass, 0 new, 0 known, 4 not judged"},
           {"--allow-unjudged unsupported.mlir", 2, "0 pass, 0 new, 0 known, 1 not judged"},
           {"--allow-unjudged pass.mlir bad.mlir", 2,
            "1 pass, 0 new, 0 known, 0 not judged; 1 errors"},
           {"--allow-unjudged new.mlir", 1, "0 pass, 1 new, 0 known, 0 not judged"}}) {
    Finished checked = run("mlir-plumb check --known=mine" + kWithFaults + row.arguments);
    EXPECT_EQ(checked.status, row.status) << row.arguments;
    EXPECT_THAT(checked.out, testing::EndsWith("\ntotal: " + row.total + "\n")) << row.arguments;
  }
}

TEST_F(Check, SaysHowManyRunsWereComparedAndHowTightly) {
  // The first run's sum depends on the order of its terms, and the last run's shapes do not fit.
  write("case.mlir", R"(module attributes {plumb.inputs = [
      [dense<[1.0e8, 1.0, -1.0e8]> : tensor<3xf32>, dense<0.0> : tensor<3xf32>],
      [dense<1.0> : tensor<3xf32>, dense<0.0> : tensor<3xf32>],
      [dense<2.0> : tensor<3xf32>, dense<0.0> : tensor<3xf32>],
      [dense<3.0> : tensor<3xf32>, dense<0.0> : tensor<3xf32>],
      [dense<1.0> : tensor<3xf32>, dense<0.0> : tensor<2xf32>]]} {
    func.func @f(%x: tensor<?xf32>, %y: tensor<?xf32>) -> tensor<1xf32> {
      %a = tosa.add %x, %y : (tensor<?xf32>, tensor<?xf32>) -> tensor<?xf32>
      %r = tosa.reduce_sum %a {axis = 0 : i32} : (tensor<?xf32>) -> tensor<1xf32>
      return %r : tensor<1xf32>
    }})");
  EXPECT_THAT(run("mlir-plumb check case.mlir").out,
              HasSubstr("pass (4 of 5 runs compared, 75% tight)"));
  llvm::json::Object line = run("mlir-plumb check case.mlir --json").json();
  EXPECT_EQ(line.getInteger("runs"), 4);
  EXPECT_EQ(line.getNumber("tight_share"), 0.75);
}

TEST_F(Check, AMistypedForbiddenOpIsRefused) {
  for (std::string tool : {"", " --mlir-opt=mlir-opt"}) {
    expectRefusal(kGood, "'tosa.sbu' names no op of the compiler; the nearest are ",
                  "--forbid-ops=tosa.sbu" + tool);
    expectRefusal(kGood, "tosa.*", "--forbid-ops=tosa" + tool);
    expectRefusal(kGood, "'tsoa.*' names no op", "--forbid-ops='tsoa.*'" + tool);
    EXPECT_EQ(run("mlir-plumb check bad.mlir --no-known --pipeline=cse --forbid-ops='tosa.sub, "
                  "tosa.add'" +
                  tool)
                  .status,
              1);
  }
}

TEST_F(Check, AToolsOwnOpMayBeForbidden) {
  write("case.mlir", kGood);
  std::string check =
      "mlir-plumb check case.mlir --mlir-opt=mlir-opt --load-dialect-plugin=" PLUMB_BINARY_DIR
      "/bin/example-plugin.so --forbid-ops=";
  EXPECT_EQ(run(check + "'example.copy,example.*'").status, 0);
  EXPECT_EQ(run(check + "example.cpoy").status, 2);
}

TEST_F(Check, PassesOverEditorLitterAndSymlinkLoops) {
  write("tree/sub/good.mlir", kGood);
  write("tree/._good.mlir", "\5\26\7");
  Finished checked = run("ln -s nobody 'tree/.#good.mlir'; ln -s .. tree/sub/up; ln -s . "
                         "tree/self; mlir-plumb check tree");
  EXPECT_EQ(checked.status, 0) << checked.err;
  EXPECT_THAT(checked.out, HasSubstr("total: 1 pass"));
}

TEST_F(Check, ResultsThatCannotBeWrittenAreAnError) {
  write("good.mlir", kGood);
  for (std::string form : {"", "--json"}) {
    Finished checked = run("mlir-plumb check good.mlir " + form + " >/dev/full");
    EXPECT_EQ(checked.status, 2);
    EXPECT_THAT(checked.err, HasSubstr("cannot write the results: No space left"));
  }
}

TEST_F(Check, AWorkerThatIsKilledIsNoFinding) {
  write("good.mlir", kGood);
  for (std::string tool : {"", "--mlir-opt=mlir-opt"}) {
    Finished checked = run("rm -f calls; mlir-plumb check good.mlir --pipeline='plant{fault=killed "
                           "op=tosa.add to=calls}'" +
                           kWithFaults + tool);
    EXPECT_EQ(checked.status, 0) << checked.out;
    EXPECT_EQ(read("calls"), "..") << tool;
  }
}

TEST_F(Check, ACrashThatComesAndGoesIsAFinding) {
  write("good.mlir", kGood);
  Finished checked =
      run("mlir-plumb check good.mlir --json --pipeline='plant{fault=flaky op=tosa.add to=calls}'" +
          kWithFaults);
  EXPECT_EQ(checked.status, 1);
  EXPECT_EQ(checked.json().getString("verdict"), "crash");
}

TEST_F(Check, ReduceThenAcceptMakesAFindingKnown) {
  write("case.mlir", kLargestCase);
  EXPECT_EQ(run("mlir-plumb reduce case.mlir --out=finding" + kLeastForLargest).status, 1);
  EXPECT_THAT(read("finding/case.mlir"),
              AllOf(HasSubstr("tosa.reduce_max"), Not(HasSubstr("tosa.identity"))));
  EXPECT_THAT(read("finding/report.md"),
              AllOf(HasSubstr("Found by mlir-plumb"), HasSubstr("// RUN: mlir-opt %s"),
                    HasSubstr("Guilty step: `plant`")));
  EXPECT_THAT(run("mlir-opt --run-reproducer finding/case.mlir" + kWithFaults).out,
              HasSubstr("tosa.reduce_min"));

  std::string accept = "mlir-plumb accept finding --known=mine" + kWithFaults;
  EXPECT_EQ(run(accept + "--cause='A \"least\" element.'").status, 0);
  EXPECT_THAT(run("cat mine/*.mlir").out,
              AllOf(HasSubstr("plumb.match"), HasSubstr("kind = \"wrong-code\""),
                    HasSubstr("step = \"plant\""), HasSubstr("ops = [\"tosa.reduce_max\"]")));
  Finished checked = run("mlir-plumb check case.mlir --known=mine --json" + kLeastForLargest);
  EXPECT_EQ(checked.status, 0);
  EXPECT_EQ(checked.json().getBoolean("known"), true);
  EXPECT_THAT(run(accept).out, HasSubstr("already known"));
}

TEST_F(Check, AnAcceptedEntryHidesNoOtherFaultInItsStep) {
  write("case.mlir", withPipeline(kFloorAndTanh, "cse"));
  std::string accepted = "cse fault=swap op=tosa.floor to=tosa.ceil";
  ASSERT_EQ(
      run(planting(accepted) + "mlir-plumb accept case.mlir --known=mine" + kWithFaults).status, 0);
  std::string check = "mlir-plumb check case.mlir --known=mine" + kWithFaults;
  EXPECT_EQ(run(planting(accepted) + check).status, 0);
  for (const char *other : {"cse fault=swap op=tosa.tanh to=tosa.exp",
                            "cse fault=crash op=tosa.floor", "cse fault=retype op=tosa.floor"})
    EXPECT_EQ(run(planting(other) + check).status, 1) << other;
}

TEST_F(Check, ARowThatNamesOnlyAPassIsRefused) {
  write("mine/wide.mlir",
        R"(module attributes {plumb.match = [{kind = "crash", step = "cse"}]} {)" + kGood + "}");
  expectRefusal(kGood, "mine/wide.mlir: error: the row ", "--known=mine");
}

TEST_F(Check, AnEntryIsFixedOnlyIfItPasses) {
  auto entry = [](const std::string &function) {
    return "module attributes {plumb.cause = \"A cause.\"} {" + function + "}";
  };
  write("mine/passes.mlir", entry(kGood));
  write("mine/unsupported.mlir", entry(kOpaque));
  write("mine/inconclusive.mlir", entry("func.func @f(%x: f32) { return }"));
  write("mine/declined.mlir", withPipeline(entry(kGood), "plant{fault=refuse op=tosa.add}"));
  write("mine/fails.mlir", withPipeline(entry(unaryFunction("floor")), kCeilForFloor));
  EXPECT_EQ(run("mlir-plumb check mine" + kWithFaults + "| grep fixed | cut -d: -f1").out,
            "mine/passes.mlir\n");
  EXPECT_EQ(
      run("mlir-plumb fuzz --runs=1 --seed=1 --known=mine" + kWithFaults + "2>&1 | grep fixed").out,
      "fixed: mine/passes.mlir no longer fails\n");
}

TEST_F(Check, ACaseKeepsWhatCustomSyntaxWouldLose) {
  Case loop = parseCase(R"(func.func @f(%x: tensor<1xi1>) -> tensor<1xi1> {
    %r = "tosa.while_loop"(%x) ({ ^bb0(%a: tensor<?xi1>):
      %no = "tosa.const"() {values = dense<false> : tensor<i1>} : () -> tensor<i1>
      tosa.yield %no : tensor<i1>
    }, { ^bb0(%b: tensor<1xi1>): tosa.yield %b : tensor<1xi1> }) : (tensor<1xi1>) -> tensor<1xi1>
    return %r : tensor<1xi1>
  })");
  EXPECT_THAT(testJudge().format(loop), HasSubstr("tensor<?xi1>"));
}

TEST_F(Check, LowersPackOnlyForAPartialPipelineOfStockPasses) {
  write("pack.mlir", R"(func.func @f(%x: tensor<4xf32>, %o: tensor<2x2xf32>) -> tensor<2x2xf32> {
    %r = linalg.pack %x inner_dims_pos = [0] inner_tiles = [2] into %o : tensor<4xf32> -> tensor<2x2xf32>
    return %r : tensor<2x2xf32>
  })");
  auto check = [&](const std::string &before, const std::string &after) {
    return run("mlir-plumb check pack.mlir --pipeline='" + before +
               "one-shot-bufferize{bufferize-function-boundaries}" + after + "'" + kWithFaults)
        .out;
  };
  EXPECT_THAT(check("", ""),
              HasSubstr("pass: the pipeline refuses linalg.pack, which mlir-plumb lowered"));
  EXPECT_THAT(check("", ",convert-to-llvm"), HasSubstr("declined"));
  EXPECT_THAT(check("plant{fault=leave op=linalg.pack},", ""), HasSubstr("declined"));
}

} // namespace
} // namespace plumb
