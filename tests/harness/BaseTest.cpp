// Which failures are inherited, and which of those are known.
#include "tests/support/Cases.h"
#include "tests/support/Shell.h"

namespace plumb {
namespace {

const std::string kWrongFloor = "cse fault=swap op=tosa.floor to=tosa.ceil";

/// The parameter is the flag that makes the subject a tool, if it is one. A copy of the program
/// takes the folder beside it for the shipped list, so a test decides what that list has.
class Base : public ShellTest, public testing::WithParamInterface<std::string> {
protected:
  Base() {
    run("mkdir -p bin/mlir-plumb-known; cp \"$(command -v mlir-plumb)\" bin");
    write("case.mlir",
          withPipeline(withInputs("dense<1.5> : tensor<2xf32>", unaryFunction("floor")), "cse"));
  }

  void ship(const std::string &fault, const std::string &file = "case.mlir") {
    ASSERT_EQ(run(planting(fault) + "mlir-plumb accept --known=bin/mlir-plumb-known " + file +
                  kWithFaults)
                  .status,
              0);
  }

  /// "new", "known" or "pass".
  std::string standing(const std::string &fault, const std::string &arguments = "case.mlir") {
    Finished checked = run(planting(fault) + "bin/mlir-plumb check --json " + arguments +
                           kWithFaults + GetParam());
    llvm::json::Object line = checked.json();
    std::string word = line.getBoolean("known") == true      ? "known"
                       : line.getString("verdict") == "pass" ? "pass"
                                                             : "new";
    EXPECT_EQ(checked.status, word == "new" ? 1 : 0) << checked.out << checked.err;
    return word;
  }

  /// The arguments for a base that has this fault.
  std::string against(const std::string &fault) {
    writeScript("base-opt", planting(fault) + "exec mlir-opt" + kWithFaults + "\"$@\"");
    return "case.mlir --base=./base-opt";
  }
};

TEST_P(Base, AWrongValueAfterTheLastReadableStepIsInheritedToo) {
  std::string fault = "convert-to-llvm fault=swap op=llvm.intr.floor to=llvm.intr.ceil";
  EXPECT_EQ(standing(fault, against(fault)), "known");
  EXPECT_EQ(standing(fault, against("cse fault=leave op=tosa.floor")), "new");
}

using StockBug = ShellTest;

TEST_F(StockBug, IsKnownWithAPluginIfTheCompilerCallsExit) {
  write("case.mlir", withInputs("2.0 : f32, 3 : i64", R"(func.func @f(%x: f32, %n: i64) -> f32 {
    %r = math.fpowi %x, %n : f32, i64
    return %r : f32
  })"));
  Finished checked = run("mlir-plumb check case.mlir" + kWithFaults);
  EXPECT_EQ(checked.status, 0);
  EXPECT_THAT(checked.out, HasSubstr("exit status N (known"));
}

TEST_F(StockBug, IsKnownWithAPluginIfTheStepsInputIsNoValidSource) {
  write("case.mlir",
        withInputs("dense<-1.0> : tensor<1x1xf32>, dense<[true, false]> : vector<2xi1>, "
                   "dense<[[true], [false]]> : vector<2x1xi1>, 0 : index, 0.0 : f32",
                   R"(
    func.func @f(%t: tensor<1x1xf32>, %m: vector<2xi1>, %n: vector<2x1xi1>, %i: index, %p: f32) -> f32 {
      %0 = vector.transfer_read %t[%i, %i], %p, %n {in_bounds = [true, true]} : tensor<1x1xf32>, vector<2x1xf32>
      %1 = vector.shape_cast %0 : vector<2x1xf32> to vector<2xf32>
      %2 = vector.mask %m { vector.reduction <maximumf>, %1 : vector<2xf32> into f32 } : vector<2xi1> -> f32
      return %2 : f32
    })"));
  Finished checked = run("mlir-plumb check case.mlir" + kWithFaults);
  EXPECT_EQ(checked.status, 0);
  EXPECT_THAT(checked.out, HasSubstr("known: masked-min-max-neutral"));
}

TEST_P(Base, AListedFailureThatTheLinkedMlirLacksIsNewUnlessTheListAloneDecides) {
  for (const std::string &fault : {kWrongFloor, std::string("cse fault=crash op=tosa.floor")}) {
    EXPECT_EQ(standing(fault, "case.mlir --base=self"), "new") << fault;
    ship(fault);
    EXPECT_EQ(standing(fault), "new") << fault;
    EXPECT_EQ(standing(fault, "case.mlir --base=self"), "known") << fault;
  }
}

TEST_P(Base, ACrashThatIsListedAsChanceNeedNotBeInherited) {
  for (const auto &[fault, expected] :
       {std::pair{std::string("cse fault=crash op=tosa.floor"), "known"}, {kWrongFloor, "new"}}) {
    ship(fault);
    ASSERT_EQ(run("sed -i 's/plumb.match/plumb.chance, &/' bin/mlir-plumb-known/*.mlir").status, 0);
    EXPECT_EQ(standing(fault), expected) << fault;
    run("rm bin/mlir-plumb-known/*.mlir");
  }
}

TEST_P(Base, AFailureThatTheLinkedMlirSharesIsKnownOnlyIfListed) {
  // No MLIR's `cse` will ever lower this op.
  write("left.mlir", withPipeline(R"(module attributes {plumb.forbidden = ["tosa.floor"]} {)" +
                                      unaryFunction("floor") + "}",
                                  "cse"));
  EXPECT_EQ(standing("", "left.mlir"), "new");
  ship("", "left.mlir");
  EXPECT_EQ(standing("", "left.mlir"), "known");
}

TEST_P(Base, AUsersOwnEntryNeedsOnlyToMatch) {
  ship(kWrongFloor);
  EXPECT_EQ(standing(kWrongFloor, "case.mlir --known=bin/mlir-plumb-known"), "known");
}

TEST_P(Base, WhatANamedBaseGetsWrongInTheSameBitsIsKnown) {
  EXPECT_EQ(standing(kWrongFloor, against(kWrongFloor)), "known");
  EXPECT_EQ(standing(kWrongFloor, against("cse fault=swap op=tosa.floor to=tosa.exp")), "new");
  EXPECT_EQ(standing("", against(kWrongFloor)), "pass");
  ship(kWrongFloor);
  EXPECT_EQ(standing(kWrongFloor, against("")), "new");
}

TEST_P(Base, ABugThatANamedBaseHasBehindACrashOnAnotherOpIsKnown) {
  write("both.mlir", withPipeline(withInputs("dense<1.5> : tensor<2xf32>", kFloorAndTanh), "cse"));
  for (const auto &[behind, expected] :
       {std::pair{kWrongFloor, "known"}, {"cse fault=leave op=tosa.floor", "new"}}) {
    writeScript("base-opt", planting(behind) + "ir=$(cat); if [[ $ir == *tosa.tanh* ]]; then " +
                                planting("cse fault=crash op=tosa.tanh") + "fi; exec mlir-opt" +
                                kWithFaults + "\"$@\" <<<\"$ir\"");
    EXPECT_EQ(standing(kWrongFloor, "both.mlir --base=./base-opt"), expected) << behind;
  }
}

TEST_P(Base, ACrashIsInheritedOnlyFromABaseThatFailsInThatStep) {
  std::string crash = "cse fault=crash op=tosa.floor";
  EXPECT_EQ(standing(crash, against(crash)), "known");
  EXPECT_EQ(standing(crash, against("tosa-to-linalg fault=crash op=tosa.floor")), "new");
}

INSTANTIATE_TEST_SUITE_P(Subjects, Base, testing::Values("", "--mlir-opt=mlir-opt"),
                         [](const auto &info) { return info.param.empty() ? "Plugin" : "Tool"; });

using BaseFlag = ShellTest;

TEST_F(BaseFlag, RefusesTheToolUnderTestAndAMissingProgram) {
  write("case.mlir", unaryFunction("abs"));
  for (const auto &[base, reason] :
       {std::pair<std::string, std::string>{"mlir-opt", "is the tool under test"},
        {"./none", "no such program"}}) {
    Finished refused = run("mlir-plumb check case.mlir --mlir-opt=mlir-opt --base=" + base);
    EXPECT_EQ(refused.status, 2);
    EXPECT_THAT(refused.err, HasSubstr(reason));
  }
}

} // namespace
} // namespace plumb
