#include "triage/Triage.h"
#include "edits/Shrinks.h"
#include "generators/Generator.h"
#include "tests/support/Cases.h"
#include "tests/support/Shell.h"

#include "llvm/ADT/StringExtras.h"

namespace plumb {
namespace {

const std::string kLowering = "func.func(tosa-to-linalg-named,tosa-to-linalg)";

/// The subject has the planted faults, and no base.
Judges &testJudges() {
  static Judges judges({testJudge().setup});
  return judges;
}

Sorted sortedAfresh(const Case &testCase) {
  Triage triage(testJudges(), {}, Triage::Mode::Thorough);
  return triage.sortWhole(triage.judge(testCase));
}

Finding investigated(const Case &testCase) { return sortedAfresh(testCase).bugs.at(0)->finding; }

std::vector<std::string> opsOf(const Finding &finding) {
  return opNames(finding.testCase().function);
}

Case floorAndTanh(const std::string &pipeline) {
  return parseCase(withInputs("dense<1.5> : tensor<2xf32>", kFloorAndTanh), pipeline);
}

size_t median(std::vector<size_t> values) {
  llvm::sort(values);
  return values[values.size() / 2];
}

TEST(Streaming, PoisonThatAStepAddsIsFoundAlthoughTheCodeIsRight) {
  Triage triage(testJudges(), {}, Triage::Mode::Streaming);
  // Folding the two into one puts the flag on the wide value.
  Sorted sorted =
      triage.sort(triage.judge(parseCase(withInputs("511 : i32", R"(func.func @f(%x: i32) -> i1 {
    %a = arith.trunci %x : i32 to i8
    %b = arith.trunci %a overflow<nsw> : i8 to i1
    return %b : i1
  })"),
                                         "canonicalize")));
  ASSERT_EQ(sorted.bugs.size(), 1U);
  EXPECT_TRUE(sorted.bugs.front()->finding.judgement().failures.front().isByOracle);
}

TEST(Streaming, ARaceOrAnOverflowThatAStepAddsIsFoundAlthoughTheCodeIsRight) {
  Triage triage(testJudges(), {}, Triage::Mode::Streaming);
  std::string race =
      withInputs("dense<[1, 2]> : tensor<2xi32>", R"(func.func @f(%m: memref<2xi32>) {
    affine.parallel (%i) = (0) to (2) {
      %own = memref.alloc() : memref<i32>
      %x = affine.load %m[%i] : memref<2xi32>
      affine.store %x, %own[] : memref<i32>
      %y = affine.load %own[] : memref<i32>
      affine.store %y, %m[%i] : memref<2xi32>
    }
    return
  })");
  // Composed, the maps multiply by 6 before they add.
  std::string overflow =
      withInputs("-1537228672809129302 : index", R"(func.func @f(%x: index) -> index {
    %a = affine.apply affine_map<()[s0] -> (s0 * 3 + 8)>()[%x]
    %b = affine.apply affine_map<()[s0] -> (s0 * 2 + 2)>()[%a]
    return %b : index
  })");
  for (const auto &[text, pipeline] :
       {std::pair{race, "func.func(buffer-loop-hoisting)"}, {overflow, "canonicalize"}}) {
    Sorted sorted = triage.sort(triage.judge(parseCase(text, pipeline)));
    ASSERT_EQ(sorted.bugs.size(), 1U) << pipeline;
    EXPECT_TRUE(sorted.bugs.front()->finding.judgement().failures.front().isByOracle);
  }
}

TEST(Reducer, LeavesTheBodyOfANamedOpAlone) {
  Case sum = parseCase(withInputs("dense<1.0> : tensor<2xf32>", R"(
    func.func @f(%x: tensor<2xf32>) -> tensor<2xf32> {
      %r = linalg.add ins(%x, %x : tensor<2xf32>, tensor<2xf32>) outs(%x : tensor<2xf32>) -> tensor<2xf32>
      return %r : tensor<2xf32>
    })"));
  size_t kept = 0;
  for (Shrinker shrinker : kShrinkers)
    shrinker(sum, [&](Edit edit) {
      Case edited = applyEdit(sum, edit).value_or(Case());
      for (const Node &node : edited.function.body.nodes)
        if (node.name == "linalg.add") {
          ++kept;
          EXPECT_EQ(node.regions.front().ops().size(), 1U);
        }
    });
  EXPECT_GT(kept, 0U);
}

TEST(Reducer, OneBugInTwentyProgramsGivesOneSmallFinding) {
  for (const std::string &pipeline :
       {kLowering + ",plant{fault=swap op=arith.subf to=arith.addf}",
        std::string("plant{fault=crash op=tosa.clamp}"), kCeilForFloor}) {
    GeneratorOptions options{{Family::Tosa}, {}, Target::Cpu, std::vector<Step>()};
    Words signatures;
    std::string examples;
    std::vector<size_t> ops;
    std::vector<size_t> elements;
    for (uint64_t index = 0; ops.size() < 20; ++index) {
      Case testCase = generateCase(1, index, options).value();
      std::vector<std::string> listed = opNames(testCase.function);
      Words names(listed.begin(), listed.end());
      if (!names.contains("tosa.sub") && !names.contains("tosa.clamp") &&
          !names.contains("tosa.floor"))
        continue;
      Case planted = testCase;
      planted.steps = llvm::cantFail(splitPipeline(pipeline));
      // Only programs in which the planted bug is the only one.
      if (!isFinding(testJudge().judge(planted).verdict) ||
          testJudge().judge(testCase).verdict != Verdict::Pass)
        continue;
      Finding finding = investigated(planted);
      if (signatures.insert(finding.signature).second)
        examples += testJudge().format(finding.testCase());
      ops.push_back(opsOf(finding).size());
      elements.push_back(0);
      for (const Tensor &input : finding.testCase().runs.at(0))
        elements.back() += input.size();
    }
    EXPECT_THAT(signatures, ElementsAre(HasSubstr(" in plant"))) << examples;
    EXPECT_LE(median(ops), 2U);
    EXPECT_LE(median(elements), 8U);
  }
}

TEST(Reducer, ShrinksTheSizesInABranchThatIsNotTaken) {
  std::string branches = withInputs("dense<true> : tensor<i1>, dense<1.0> : tensor<7xf32>", R"(
    func.func @f(%c: tensor<i1>, %x: tensor<7xf32>) -> tensor<7xf32> {
      %r = tosa.cond_if %c (%a = %x) : tensor<i1> (tensor<7xf32>) -> tensor<7xf32> {
      ^bb0(%a: tensor<7xf32>):
        tosa.yield %a : tensor<7xf32>
      } else {
      ^bb0(%a: tensor<7xf32>):
        tosa.yield %a : tensor<7xf32>
      }
      return %r : tensor<7xf32>
    })");
  Finding finding = investigated(parseCase(branches, "plant{fault=crash op=tosa.cond_if}"));
  for (const Tensor &input : finding.testCase().runs.at(0))
    EXPECT_EQ(input.size(), 1U);
}

TEST(Reducer, DoesNotSlideBetweenTwoAssertionsOfOnePass) {
  std::string onFloor = "plant{fault=assert op=tosa.floor to=isFloor}";
  std::string onTanh = "plant{fault=assert op=tosa.tanh to=isTanh}";
  // Whichever op is dropped first, in one of the two orders the other assertion fails next.
  for (const auto &[pipeline, site, op] :
       {std::tuple{onFloor + "," + onTanh, "isFloor", "tosa.floor"},
        {onTanh + "," + onFloor, "isTanh", "tosa.tanh"}}) {
    Sorted sorted = sortedAfresh(floorAndTanh(pipeline));
    ASSERT_EQ(sorted.bugs.size(), 2U);
    EXPECT_THAT(sorted.first->finding.signature, HasSubstr(site));
    EXPECT_THAT(opsOf(sorted.first->finding), ElementsAre(op));
  }
}

TEST(Reducer, DropsTheStepsThatAFailureDoesNotNeed) {
  Finding finding = investigated(floorAndTanh("canonicalize," + kCeilForFloor + ",cse"));
  EXPECT_THAT(finding.signature, testing::StartsWith("wrong code in plant: tosa.floor"));
  EXPECT_TRUE(finding.testCase().steps == std::vector{Step::ofPass(kCeilForFloor)});
  EXPECT_TRUE(finding.isConfirmed && finding.isReduced);
}

TEST(Triage, AFailureThatThereIsNoTimeToReduceIsStillNew) {
  Triage triage(testJudges(), {}, Triage::Mode::Thorough);
  triage.isLate = [] { return true; };
  Sorted sorted = triage.sort(triage.judge(floorAndTanh(kCeilForFloor)));
  ASSERT_EQ(sorted.bugs.size(), 1U);
  EXPECT_TRUE(sorted.bugs[0]->isNew());
  EXPECT_FALSE(sorted.bugs[0]->finding.isReduced);
}

TEST(Triage, FindsTheFailureBehindAStepThatWasOnlySlow) {
  Judgement cutShort =
      testJudge().judge(floorAndTanh("plant{fault=hang op=tosa.floor}"), {}, {0.05});
  ASSERT_EQ(cutShort.verdict, Verdict::Hang);
  // Given more time, this case ends.
  cutShort.testCase = std::make_shared<Case>(floorAndTanh(kCeilForFloor));
  Sorted sorted = Triage(testJudges(), {}, Triage::Mode::Streaming).sort(cutShort);
  ASSERT_EQ(sorted.bugs.size(), 1U);
  EXPECT_EQ(sorted.bugs[0]->finding.verdict(), Verdict::WrongResult);
}

using DamagedHeap = ShellTest;

TEST_F(DamagedHeap, AnAbortAfterInvalidIROrARefusalCountsOnlyIfItComesAgain) {
  auto verdictOf = [](const std::string &fault) {
    Judgement judged = testJudge().judge(floorAndTanh("plant{op=tosa.floor fault=" + fault + "}"));
    EXPECT_EQ(judged.reason, "");
    return judged.verdict;
  };
  std::string once = "aborted to=" + folder.str().str();
  testJudge().renew();
  EXPECT_EQ(verdictOf(once + "/first"), Verdict::Crash);
  ASSERT_EQ(verdictOf("retype"), Verdict::InvalidIR);
  EXPECT_EQ(verdictOf(once + "/second"), Verdict::Pass);
  ASSERT_NE(testJudge().judge(floorAndTanh("plant{op=tosa.floor fault=refuse}")).verdict,
            Verdict::Pass);
  EXPECT_EQ(verdictOf(once + "/third"), Verdict::Pass);
  ASSERT_EQ(verdictOf("retype"), Verdict::InvalidIR);
  EXPECT_EQ(verdictOf("assert to=always"), Verdict::Crash);
}

TEST(Repeats, AnUnreducedOverrunStandsForTheOthersOfItsStepAndForNoOtherFailure) {
  Triage triage(testJudges(), {}, Triage::Mode::Streaming);
  triage.isLate = [] { return true; };
  auto bugOf = [&](const std::string &fault) {
    return triage.sort(triage.judge(floorAndTanh("plant{fault=" + fault + "}"))).bugs.at(0);
  };
  std::shared_ptr<Bug> first = bugOf("hog op=tosa.floor");
  EXPECT_THAT(first->finding.signature, HasSubstr("not reduced"));
  EXPECT_EQ(bugOf("hog op=tosa.tanh"), first);
  EXPECT_NE(bugOf("crash op=tosa.tanh"), first);
}

TEST(Repeats, AHurriedStepThatIsStoppedWhileItsOutputIsReadGetsMoreTime) {
  Judgement cutShort =
      testJudge().judge(floorAndTanh("plant{fault=hang op=tosa.floor}"), {}, {0.05});
  ASSERT_EQ(cutShort.verdict, Verdict::Hang);
  cutShort.testCase = std::make_shared<Case>(floorAndTanh("cse"));
  cutShort.lowering.progress.stage = Stage::InRoundTrip;
  cutShort.limits = {};
  cutShort.options.hurriedSteps = {"plant"};
  cutShort.options.hurriedShare = 0.01;
  Sorted sorted = Triage(testJudges(), {}, Triage::Mode::Streaming).sort(cutShort);
  EXPECT_THAT(sorted.bugs, testing::IsEmpty());
  EXPECT_EQ(sorted.judgement->verdict, Verdict::Pass);
}

TEST(Repeats, ANewBugOfALoopDoesNotHideOneOfAnOpInsideALoop) {
  auto loop = [](const std::string &op, const std::string &fault) {
    return parseCase(withInputs("5 : i32, 3 : i32", R"(func.func @f(%a: i32, %b: i32) -> i32 {
      %c0 = arith.constant 0 : index
      %c1 = arith.constant 1 : index
      %c3 = arith.constant 3 : index
      %r = scf.for %i = %c0 to %c3 step %c1 iter_args(%s = %a) -> i32 {
        %t = )" + op + R"( %s, %b : i32
        scf.yield %t : i32
      }
      return %r : i32
    })"),
                     "plant{" + fault + "}");
  };
  Triage triage(testJudges(), {}, Triage::Mode::Streaming);
  auto firstBug = [&](const Case &testCase) {
    return triage.sort(triage.judge(testCase)).bugs.at(0);
  };
  EXPECT_THAT(opsOf(firstBug(loop("arith.addi", "fault=overrun op=scf.for"))->finding),
              testing::Contains("scf.for"));
  EXPECT_THAT(opsOf(firstBug(loop("arith.xori", "fault=swap op=arith.xori to=arith.ori"))->finding),
              ElementsAre("arith.xori"));
}

/// A fault of LLVM's cannot be planted, so the test is skipped where LLVM gets the case right.
void expectNoStepGuilty(const Case &testCase) {
  Judgement plain = testJudge().judge(testCase, {}, {1});
  if (plain.verdict == Verdict::Pass)
    GTEST_SKIP() << "this LLVM compiles the case rightly for this processor";
  ASSERT_TRUE(isFinding(plain.verdict)) << plain.reason;
  // Where LLVM hangs, triage need not wait for it under each longer limit.
  plain.limits = {};
  Sorted sorted = Triage(testJudges(), {}, Triage::Mode::Thorough).sort(plain);
  EXPECT_THAT(sorted.bugs, testing::IsEmpty());
  EXPECT_EQ(sorted.judgement->verdict, Verdict::Pass);
}

TEST(CodeGenerator, NoStepIsGuiltyOfWhatTheCodeGeneratorGetsWrong) {
  Case testCase = parseCase(withInputs("-1.0 : bf16, 1.0 : f32", R"(
    func.func @f(%sign: bf16, %size: f32) -> bf16 {
      %wide = arith.extf %sign : bf16 to f32
      %signed = math.copysign %size, %wide : f32
      %r = arith.truncf %signed : f32 to bf16
      return %r : bf16
    })"),
                            "arith-expand{include-bf16}");
  expectNoStepGuilty(testCase);
}

// LLVM 22 crashes or hangs on this for some processors, such as AMD's Zen 3.
TEST(CodeGenerator, NoStepIsGuiltyOfACrashOfTheCodeGenerator) {
  Case testCase = parseCase(
      withInputs("dense<0> : tensor<5x2xi8>, dense<1> : tensor<2x5xi32>, 0 : i32, 0 : index", R"(
    func.func @f(%out: tensor<5x2xi8>, %in: tensor<2x5xi32>, %pad: i32, %at: index)
        -> tensor<5x2xi8> {
      %wide = vector.transfer_read %in[%at, %at], %pad {in_bounds = [true, true]}
          : tensor<2x5xi32>, vector<2x5xi32>
      %narrow = arith.trunci %wide : vector<2x5xi32> to vector<2x5xi8>
      %turned = vector.transpose %narrow, [1, 0] : vector<2x5xi8> to vector<5x2xi8>
      %r = vector.transfer_write %turned, %out[%at, %at] {in_bounds = [true, true]}
          : vector<5x2xi8>, tensor<5x2xi8>
      return %r : tensor<5x2xi8>
    })"));
  expectNoStepGuilty(testCase);
}

class KnownBug : public testing::TestWithParam<Triage::Mode> {
protected:
  /// Its one entry has no rows, and is not reduced.
  static Triage knowing(const Case &entry) {
    KnownList known;
    known.entries.push_back({"entry.mlir", false, {entry}});
    return {testJudges(), std::move(known), GetParam()};
  }

  /// "known: OPS" or "new: OPS", for each bug in the case. A repeat takes other paths through
  /// triage, and must come to the same.
  static std::vector<std::string> bugsIn(Triage &triage, const Case &testCase) {
    std::array<std::vector<std::string>, 3> rounds;
    for (std::vector<std::string> &texts : rounds) {
      for (const std::shared_ptr<Bug> &bug : triage.sortWhole(triage.judge(testCase)).bugs)
        texts.push_back((bug->isNew() ? "new: " : "known: ") +
                        llvm::join(opsOf(bug->finding), " "));
      EXPECT_EQ(texts, rounds.front());
    }
    return rounds.front();
  }

  static Case floorAlone(const std::string &pipeline) {
    return parseCase(withInputs("dense<1.5> : tensor<2xf32>", unaryFunction("floor")), pipeline);
  }
};

TEST_P(KnownBug, NeedNotBeReducedInItsEntry) {
  Triage triage = knowing(floorAndTanh("canonicalize," + kCeilForFloor));
  EXPECT_THAT(bugsIn(triage, floorAndTanh(kExpForTanh)), ElementsAre("new: tosa.tanh"));
  EXPECT_THAT(bugsIn(triage, floorAlone(kCeilForFloor)),
              ElementsAre(HasSubstr("known: tosa.floor")));
}

TEST_P(KnownBug, HidesNothingOnceItHasBeenMetOften) {
  Triage triage = knowing(floorAlone(kCeilForFloor));
  for (int i = 0; i < 10; ++i)
    ASSERT_THAT(bugsIn(triage, floorAlone(kCeilForFloor)), ElementsAre("known: tosa.floor"));
  EXPECT_THAT(bugsIn(triage, floorAndTanh(kExpForTanh)), testing::Contains("new: tosa.tanh"));
}

TEST_P(KnownBug, DoesNotHideAnotherOpsFaultInTheSamePass) {
  for (const std::string &known : {kCeilForFloor, std::string("plant{fault=crash op=tosa.floor}"),
                                   std::string("plant{fault=retype op=tosa.floor}")}) {
    Triage triage = knowing(floorAlone(known));
    EXPECT_THAT(bugsIn(triage, floorAndTanh(known)), ElementsAre("known: tosa.floor")) << known;
    for (const std::string &both : {known + "," + kExpForTanh, kExpForTanh + "," + known})
      EXPECT_THAT(bugsIn(triage, floorAndTanh(both)),
                  ElementsAre("new: tosa.tanh", "known: tosa.floor"))
          << both;
  }
}

TEST_P(KnownBug, DoesNotHideAnotherOpsFaultInTheSameStep) {
  std::string faults = "plant{fault=swap op=tosa.floor|tosa.tanh to=tosa.ceil}";
  Triage triage = knowing(floorAlone(faults));
  EXPECT_THAT(bugsIn(triage, floorAndTanh(faults)),
              ElementsAre("new: tosa.tanh", "known: tosa.floor"));
}

TEST_P(KnownBug, DoesNotHideALaterStepsFaultOnTheSameOp) {
  Triage triage = knowing(floorAlone(kCeilForFloor));
  for (std::string fault : {"swap to=math.exp", "crash"})
    EXPECT_THAT(bugsIn(triage, floorAlone(kCeilForFloor + "," + kLowering +
                                          ",plant{op=math.ceil fault=" + fault + "}")),
                ElementsAre(testing::StartsWith("new: "), "known: tosa.floor"))
        << fault;
}

TEST_P(KnownBug, DoesNotHideAnotherSymptomOfTheSameOp) {
  auto maximum = [](const std::string &inputs, const std::string &to) {
    return parseCase(withInputs(inputs, R"(func.func @f(%x: f32, %y: f32) -> f32 {
      %r = arith.maximumf %x, %y : f32
      return %r : f32
    })"),
                     "plant{fault=swap op=arith.maximumf to=" + to + "}");
  };
  Case dropsNaN = maximum("0x7FC00000 : f32, 1.0 : f32", "arith.maxnumf");
  Triage triage = knowing(dropsNaN);
  EXPECT_THAT(bugsIn(triage, dropsNaN), ElementsAre("known: arith.maximumf"));
  Case both = maximum("0x7FC00000 : f32, 1.0 : f32", "arith.minnumf");
  both.runs.push_back(maximum("2.0 : f32, 1.0 : f32", "arith.minnumf").runs.front());
  EXPECT_THAT(bugsIn(triage, both), ElementsAre("new: arith.maximumf", "known: arith.maximumf"));
}

TEST_P(KnownBug, AnEntryThatNowFailsInAnotherWayKnowsNothing) {
  for (const auto &[verdict, step] : {std::pair{"wrong-result", "plant"}, {"crash", "cse"}}) {
    Case crashing = floorAlone("plant{fault=crash op=tosa.floor}");
    Case entry = crashing;
    entry.note = {.verdict = verdict, .step = step};
    Triage triage = knowing(entry);
    EXPECT_THAT(bugsIn(triage, crashing), ElementsAre("new: tosa.floor")) << verdict;
  }
}

INSTANTIATE_TEST_SUITE_P(Modes, KnownBug,
                         testing::Values(Triage::Mode::Thorough, Triage::Mode::Streaming),
                         [](const auto &info) {
                           return info.param == Triage::Mode::Thorough ? "Thorough" : "Streaming";
                         });

using SharedCode = ShellTest;

/// The planted fault stands for a folder: the step that only folds has it too.
TEST_F(SharedCode, IsOneBugWhicheverPassCallsIt) {
  write("case.mlir", withPipeline(unaryFunction("floor"), kCeilForFloor));
  Finished checked =
      run(planting(foldOnlyStep().passName() + " fault=swap op=tosa.floor to=tosa.ceil") +
          "mlir-plumb check case.mlir --json --no-known" + kWithFaults);
  EXPECT_EQ(checked.json().getString("step"), "fold") << checked.out;
}

} // namespace
} // namespace plumb
