#include "runtime/runner/Npy.h"
#include "tests/support/Cases.h"
#include "tests/support/Shell.h"

namespace plumb {
namespace {

const std::string kIdentity =
    "func.func @f(%x: tensor<2x3xf32>) -> tensor<2x3xf32> { return %x : tensor<2x3xf32> }";

class Runner : public ShellTest {
protected:
  /// The script runs in each run's folder.
  Finished check(const std::string &script) {
    write("identity.mlir", kIdentity);
    writeScript("runner", "[[ $2 == f ]] && grep -q func.func \"$1/module.mlir\" || exit 3\n"
                          "for run in \"$1\"/run-*; do cd \"$run\"; " +
                              script + "; done");
    return run("mkdir -p tmp; TMPDIR=$PWD/tmp mlir-plumb check identity.mlir --runner=./runner");
  }
};

TEST_F(Runner, ThatIsRightPassesAndLeavesNoFiles) {
  EXPECT_EQ(check("cp input-0.npy result-0.npy").status, 0);
  EXPECT_EQ(run("ls tmp").out, "");
}

TEST_F(Runner, ThatIsWrongOrDiesIsAFinding) {
  for (auto [script, words] : {std::pair{"cp blank-0.npy result-0.npy", "wrong code in runner"},
                               {"kill -SEGV $$", "the runner: SIGSEGV"}}) {
    Finished failed = check(script);
    EXPECT_EQ(failed.status, 1);
    EXPECT_THAT(failed.out, HasSubstr(words));
  }
}

TEST_F(Runner, ThatFailsOrWritesNonsenseIsNotJudged) {
  for (auto [script, words] :
       {std::pair{"echo no device >&2; exit 1", "the runner failed: no device"},
        {"true", "did not write run-0/result-0.npy"},
        {"echo 42 >result-0.npy", "result-0.npy is no .npy file"},
        {"head -c -4 input-0.npy >result-0.npy", "do not fit its shape [2, 3]"},
        {"sed s/f4/i4/ input-0.npy >result-0.npy", "holds '<i4', not '<f4'"}}) {
    Finished failed = check(script);
    EXPECT_EQ(failed.status, 2);
    EXPECT_THAT(failed.out, HasSubstr(words));
  }
  EXPECT_THAT(run("mlir-plumb check identity.mlir --runner=./none").err,
              HasSubstr("no such program"));
}

TEST_F(Runner, ThatNeverEndsHangsHoweverMuchItSays) {
  writeScript("runner", "while true; do echo working >&2; done");
  Case testCase = parseCase(kIdentity);
  Executable executable = ModuleText{kIdentity};
  Invocation invocation{testCase.runs.front(), {{2, 3}}};
  runnerRuntime().open((folder + "/runner").str());
  Execution execution = runnerRuntime().run(executable, testCase, invocation, {}, {0.2});
  ASSERT_EQ(execution.attempts.size(), 1U);
  EXPECT_EQ(execution.attempts.front().outcome.verdict, Verdict::Hang);
}

TEST(Npy, KeepsEveryBit) {
  for (Element element : kUsualElements)
    for (const Shape &shape : {Shape{}, {0}, {3}, {2, 1, 2}}) {
      Tensor tensor = Tensor::splat(Number::ofInt(-3, element), shape);
      EXPECT_EQ(llvm::cantFail(readNpy(writeNpy(tensor), element)), tensor);
    }
}

TEST(Npy, ReadsATransposedArrayAsNumPySavesIt) {
  std::string header = "{'descr': '|i1', 'fortran_order': True, 'shape': (2, 3), }\n";
  std::string file = std::string("\x93NUMPY\x01\x00", 8) + static_cast<char>(header.size()) + '\0' +
                     header + "\1\4\2\5\3\6";
  EXPECT_EQ(llvm::cantFail(readNpy(file, Element::I8)).readable(), "[[1, 2, 3], [4, 5, 6]]");
}

} // namespace
} // namespace plumb
