// `fuzz --base=PROGRAM`.
#include "compiler/external/Outputs.h"
#include "generators/Generator.h"
#include "tests/support/Cases.h"
#include "tests/support/Shell.h"

namespace plumb {
namespace {

class Search : public ShellTest {
protected:
  Search() { writeScript("patched-opt", "exec mlir-opt" + kWithFaults + "\"$@\""); }

  Finished fuzzWith(const std::string &fault,
                    const std::string &subject = "--mlir-opt=./patched-opt") {
    return run(planting(fault) +
               "mlir-plumb fuzz --base=mlir-opt --pipeline=cse --runs=48 --seed=1 --jobs=1 "
               "--types=f32 --static-shapes --ops=tosa.floor,tosa.abs,tosa.add --json " +
               subject);
  }
};

TEST_F(Search, AFaultyPatchIsFoundAndItsOpsAreNamed) {
  for (const std::string &subject : {std::string("--mlir-opt=./patched-opt"), kWithFaults}) {
    Finished fuzzed = fuzzWith("cse fault=swap op=tosa.floor to=tosa.ceil", subject);
    EXPECT_EQ(fuzzed.status, 1);
    EXPECT_THAT(fuzzed.err, AllOf(HasSubstr("new: wrong code in cse: tosa.floor"),
                                  HasSubstr("passes on the base")));
    llvm::json::Object summary = fuzzed.json();
    EXPECT_EQ(summary.getObject("exercised_ops")->getInteger("tosa.floor"),
              summary.getInteger("exercised"));
    EXPECT_LT(summary.getInteger("differed"), summary.getInteger("programs"));
  }
}

TEST_F(Search, ARightPatchThatWasExercisedGivesStatus0) {
  writeScript("base-opt", "sed 's/,cse/,cse,canonicalize/' | mlir-opt \"$@\"");
  Finished fuzzed =
      run("mlir-plumb fuzz --mlir-opt=mlir-opt --base=./base-opt --pipeline=cse --runs=32 "
          "--seed=1 --jobs=1 --ops=tosa.abs --json");
  EXPECT_EQ(fuzzed.status, 0) << fuzzed.err;
  EXPECT_GT(fuzzed.json().getInteger("exercised"), 0);
}

TEST_F(Search, APatchThatNeverActsGivesStatus2) {
  Finished fuzzed = fuzzWith("cse fault=swap op=tosa.exp to=tosa.log");
  EXPECT_EQ(fuzzed.status, 2);
  EXPECT_EQ(fuzzed.json().getInteger("programs"), 48);
  EXPECT_EQ(fuzzed.json().getInteger("exercised"), 0);
  EXPECT_THAT(fuzzed.err, AllOf(HasSubstr("did the same with all 48"), HasSubstr("--from")));
  EXPECT_EQ(run("mlir-plumb report plumb-out --out=again").status, 2);
}

TEST_F(Search, WhatOnlyTheSubjectDeclinesIsAFinding) {
  Finished fuzzed = fuzzWith("cse fault=refuse op=tosa.floor");
  EXPECT_EQ(fuzzed.status, 1);
  std::vector<llvm::json::Object> findings = objectsIn(fuzzed.json(), "findings");
  ASSERT_EQ(findings.size(), 1);
  EXPECT_EQ(findings.front().getString("verdict"), "declined");
  EXPECT_EQ(*findings.front().get("ops"), llvm::json::Value(llvm::json::Array{"tosa.floor"}));
}

TEST_F(Search, ACaseThatFailsCostsTheOthersOfItsGroupNothing) {
  Tool tool = llvm::cantFail(findTool(StringRef(run("command -v mlir-opt").out).trim().str(),
                                      {"--load-pass-plugin=" PLUMB_PLANTED_FAULTS}));
  std::vector<Case> cases;
  for (const char *op : {"abs", "floor", "abs", "exp", "ceil"})
    cases.push_back(parseCase(unaryFunction(op),
                              "plant{fault=refuse op=tosa.floor},plant{fault=crash op=tosa.exp}"));
  auto all = llvm::to_vector_of<const Case *>(llvm::make_pointer_range(cases));
  std::vector<Output> grouped = outputsOf(tool, all, /*groups=*/true, {});
  EXPECT_TRUE(grouped == outputsOf(tool, all, /*groups=*/false, {}));
  EXPECT_EQ(grouped[0], grouped[2]);
  EXPECT_NE(grouped[0], grouped[4]);
  EXPECT_EQ(grouped[1].kind, Output::Kind::Refused);
  EXPECT_EQ(grouped[3].kind, Output::Kind::Crashed);
}

TEST(Sweep, AnEmptyBufferIsNotReinterpreted) {
  using enum Family;
  // This program once drew an offset into one.
  EXPECT_TRUE(generateCase(1765647854, 4350,
                           {.families = {Softmax, Tosa, Reduction, Scalar, Loops, Vector, Tensor},
                            .sweepsPairs = true}));
}

TEST(Sweep, ItsChainsVerifyAndAreDefined) {
  using enum Family;
  GeneratorOptions options{.families = {Tosa, Scalar, Loops, Vector, Tensor}, .sweepsPairs = true};
  for (uint64_t index = 1; index < 400; ++index) {
    Case chain = generateCase(1, index, options).value();
    EXPECT_TRUE(testJudge().verifies(chain)) << testJudge().format(chain);
    EXPECT_FALSE(evaluate(chain, chain.runs.front()).refusal) << testJudge().format(chain);
  }
}

} // namespace
} // namespace plumb
