// The examples, the public interface and the installed package, as their users meet them.
#include "tests/support/Cases.h"
#include "tests/support/Shell.h"

#include <mlir-plumb/Plumb.h>

namespace plumb {
namespace {

using Examples = ShellTest;
using PublicCheck = ShellTest;

const std::string kPlugin = PLUMB_BINARY_DIR "/bin/example-plugin.so";

TEST_F(Examples, ThePipelineThatForgetsSoftmaxIsCaughtAndItsFixPasses) {
  for (std::string program : {"RC_PARAMS='seed=1 max_success=20' downstream-properties",
                              "downstream-fuzzer -seed=1 -runs=20"}) {
    Finished forgetful = run("MLIR_PLUMB_PIPELINE=downstream-cpu " + program + " 2>&1");
    EXPECT_NE(forgetful.status, 0);
    EXPECT_THAT(forgetful.out, HasSubstr("'linalg.softmax' survives"));
    Finished fixed = run(program);
    EXPECT_EQ(fixed.status, 0) << fixed.out << fixed.err;
  }
}

TEST_F(Examples, TheirOwnCommandLineReducesAndAcceptsTheirFinding) {
  ASSERT_EQ(run("downstream-plumb fuzz --pipeline=downstream-cpu --runs=3 --seed=1").status, 1);
  EXPECT_EQ(
      run("downstream-plumb reduce $(ls -d plumb-out/findings/* | head -1) --out=finding").status,
      1);
  EXPECT_EQ(run("downstream-plumb accept finding --known=mine").status, 0);
  EXPECT_EQ(run("downstream-plumb check finding/case.mlir --known=mine").status, 0);
  // The subject's own pipeline and restrictions are the defaults.
  EXPECT_EQ(run("downstream-plumb fuzz --runs=10 --seed=1 --out=fixed").status, 0);
}

TEST_F(Examples, ThePluginsFaultyRewriteIsFoundAndNamed) {
  Finished fuzzed = run("mlir-plumb fuzz --load-pass-plugin=" + kPlugin +
                        " --pipeline=example-simplify --family=reduction --runs=150 --seed=1");
  EXPECT_EQ(fuzzed.status, 1);
  EXPECT_THAT(run("cat plumb-out/findings/wrong-code-example-simplify*/report.md").out,
              HasSubstr("MaximumToSelect"));
}

TEST_F(Examples, ADialectPluginLetsItsOpsBeRead) {
  write("own.mlir",
        "func.func @f(%x: f32) -> f32 {\n%y = example.copy %x : f32\nreturn %y : f32\n}");
  EXPECT_THAT(run("mlir-plumb check own.mlir").err, HasSubstr("example"));
  EXPECT_THAT(run("mlir-plumb check own.mlir --load-dialect-plugin=" + kPlugin).out,
              HasSubstr("no rule for example.copy"));
  Finished missing = run("mlir-plumb check own.mlir --load-pass-plugin=./none.so");
  EXPECT_EQ(missing.status, 2);
  EXPECT_THAT(missing.err, HasSubstr("none.so"));
}

TEST_F(Examples, AForbiddenOpIsResidualAndItsCaseSaysSo) {
  Finished fuzzed = run("mlir-plumb fuzz --pipeline='func.func(tosa-to-linalg)' --family=tosa "
                        "--ops=tosa.concat --forbid-ops='tosa.*' --runs=5 --seed=1");
  EXPECT_EQ(fuzzed.status, 1);
  EXPECT_THAT(run("mlir-plumb check plumb-out/findings").out,
              HasSubstr("'tosa.concat' is forbidden after the pipeline"));
}

TEST_F(Examples, TheInstalledPackageFuzzesAndServesAnotherProject) {
  Finished built = run("cmake --install " PLUMB_BINARY_DIR
                       " --prefix here >log && mv here there && cp -r " PLUMB_SOURCE_DIR
                       "/examples/downstream . && cmake -G Ninja -S downstream -B out "
                       "-DCMAKE_PREFIX_PATH=$PWD/there -DCMAKE_CXX_COMPILER=" PLUMB_COMPILER
                       " && cmake --build out && ctest --test-dir out --no-tests=error");
  ASSERT_EQ(built.status, 0) << built.out << built.err;
  Finished faulty =
      run("cd downstream && ../out/downstream-plumb check model.mlir --runner=./emitc-runner "
          "--definitions=definitions.mlir --pipeline='npu-lower{ignore-slope},downstream-emitc'");
  EXPECT_EQ(faulty.status, 1) << faulty.err;
  EXPECT_THAT(faulty.out, AllOf(HasSubstr("wrong code in npu-lower"),
                                HasSubstr("npu.leaky_relu at model.mlir:16:")));
  EXPECT_EQ(run("diff -r \"$CORPUS/known\" there/share/mlir-plumb/known").status, 0);
  // An entry that only the installed list has shows that this is the list that is read.
  write("there/share/mlir-plumb/known/planted.mlir",
        withPipeline(unaryFunction("floor"), kCeilForFloor));
  Finished fuzzed = run("there/bin/mlir-plumb fuzz --ops=tosa.floor --types=f32 --static-shapes "
                        "--runs=5 --seed=1 --base=self --pipeline='" +
                        kCeilForFloor + "'" + kWithFaults);
  EXPECT_THAT(fuzzed.err, HasSubstr("known: wrong code in plant: tosa.floor"));
}

TEST_F(PublicCheck, JudgesATextAndNamesWhatIsWrongWithASubject) {
  // That loads the planted faults.
  testJudge();
  std::string text = withPipeline(unaryFunction("floor"), kCeilForFloor);
  CheckResult result = check({.knownFolders = {}}, text).at(0);
  EXPECT_EQ(result.function, "floor");
  EXPECT_EQ(result.verdict, "wrong-result");
  EXPECT_TRUE(result.isNewFinding);
  write("entry.mlir", text);
  result = check({.knownFolders = {folder.str().str()}}, text).at(0);
  EXPECT_EQ(result.verdict, "wrong-result");
  EXPECT_FALSE(result.isNewFinding);
  result = check({.pipeline = "no-such-pass"}, text).at(0);
  EXPECT_EQ(result.verdict, "error");
  EXPECT_THAT(result.explanation, HasSubstr("no-such-pass"));
}

} // namespace
} // namespace plumb
