#include "triage/Triage.h"
#include "compiler/Frames.h"
#include "generators/Generator.h"
#include "reports/Explanation.h"
#include "tests/support/Cases.h"

namespace plumb {
namespace {

const std::string kLowering = "func.func(tosa-to-linalg-named,tosa-to-linalg)";
const std::string kCeilForFloor = "plant{fault=swap op=tosa.floor to=tosa.ceil}";

/// A floor of `%a`, and a maximum of `%b` that is lowered with a finite seed.
std::string twoBugs(const std::string &a, const std::string &b) {
  return withInputs("dense<" + a + "> : tensor<2xf32>, dense<" + b + "> : tensor<2xf32>", R"(
    func.func @f(%a: tensor<2xf32>, %b: tensor<2xf32>) -> (tensor<1xf32>, tensor<2xf32>) {
      %m = tosa.reduce_max %b {axis = 0 : i32} : (tensor<2xf32>) -> tensor<1xf32>
      %f = tosa.floor %a : (tensor<2xf32>) -> tensor<2xf32>
      %n = tosa.abs %f : (tensor<2xf32>) -> tensor<2xf32>
      return %m, %n : tensor<1xf32>, tensor<2xf32>
    })");
}

Finding investigated(const Case &testCase) {
  return investigate(testJudge(), testJudge().judge(testCase)).value();
}

KnownList knowing(const Case &testCase) {
  KnownList known;
  Case reduced = investigated(testCase).testCase();
  known.entries.push_back({"entry.mlir", reduced, opSet(reduced.function)});
  return known;
}

size_t median(std::vector<size_t> values) {
  llvm::sort(values);
  return values[values.size() / 2];
}

TEST(Reducer, OneBugInTwentyProgramsGivesOneSmallFinding) {
  for (const std::string &pipeline :
       {kLowering + ",plant{fault=swap op=arith.subf to=arith.addf}",
        std::string("plant{fault=crash op=tosa.clamp}"), kCeilForFloor}) {
    GeneratorOptions options{{Family::Tosa}, {}, Target::Cpu, std::vector<Step>()};
    Words signatures;
    std::chrono::duration<double> longest{};
    std::vector<size_t> ops;
    std::vector<size_t> elements;
    for (uint64_t index = 0; ops.size() < 20; ++index) {
      Case testCase = generateCase(1, index, options).value();
      Words names = opSet(testCase.function);
      if (!names.contains("tosa.sub") && !names.contains("tosa.clamp") &&
          !names.contains("tosa.floor"))
        continue;
      Case planted = testCase;
      planted.steps = llvm::cantFail(splitPipeline(pipeline));
      // Only programs in which the planted bug is the only one.
      if (!isFinding(testJudge().judge(planted).verdict) ||
          testJudge().judge(testCase).verdict != Verdict::Pass)
        continue;
      auto began = std::chrono::steady_clock::now();
      Finding finding = investigated(planted);
      longest = std::max<std::chrono::duration<double>>(longest,
                                                        std::chrono::steady_clock::now() - began);
      signatures.insert(finding.signature);
      ops.push_back(finding.ops.size());
      elements.push_back(0);
      for (const Tensor &input : finding.testCase().runs.at(0))
        elements.back() += input.size();
    }
    std::cout << pipeline << ": median " << median(ops) << " ops, " << median(elements)
              << " elements; longest " << longest.count() << " s\n";
    EXPECT_THAT(signatures, ElementsAre(HasSubstr(" in plant"))) << pipeline;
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

TEST(Reducer, ShrinksTheFailureBehindAStepThatWasOnlySlow) {
  Judgement cutShort = testJudge().judge(parseCase(twoBugs("1.0", "0xFF800000"), "cse"));
  cutShort.verdict = Verdict::Hang;
  cutShort.failures = {{Verdict::Hang}};
  EXPECT_THAT(investigate(testJudge(), cutShort).value().ops, ElementsAre("tosa.reduce_max"));
}

TEST(Reducer, ShrinksACrashInPrintingAWildConstant) {
  std::string reshape = withInputs("dense<1.0> : tensor<2xf32>", R"(
    func.func @f(%x: tensor<2xf32>) -> (tensor<2xf32>, tensor<4xf32>) {
      %a = tosa.abs %x : (tensor<2xf32>) -> tensor<2xf32>
      %c = "tosa.const"() {values = dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf32>}
          : () -> tensor<2x2xf32>
      %s = tosa.const_shape {values = dense<-1> : tensor<1xindex>} : () -> !tosa.shape<1>
      %r = tosa.reshape %c, %s : (tensor<2x2xf32>, !tosa.shape<1>) -> tensor<4xf32>
      return %a, %r : tensor<2xf32>, tensor<4xf32>
    })");
  Finding finding = investigated(parseCase(reshape, "canonicalize"));
  EXPECT_EQ(finding.blame.step, "fold");
  EXPECT_THAT(finding.ops, ElementsAre("tosa.reshape"));
}

TEST(Blame, NamesThePassThatCannotBeDroppedAndItsPattern) {
  Finding finding = investigated(parseCase(twoBugs("1.0", "0xFF800000"), "canonicalize,cse"));
  EXPECT_EQ(finding.signature, "wrong code in tosa-to-linalg: tosa.reduce_max [inf]");
  EXPECT_THAT(finding.pattern, HasSubstr("ReduceConverter"));
  EXPECT_THAT(explain(finding.judgement()),
              testing::AllOf(HasSubstr("tosa.reduce_max"), HasSubstr("acceptable  -inf"),
                             HasSubstr("actual      -3.4028235e+38")));
}

TEST(Blame, AFolderIsOneBugWhicheverPassCallsIt) {
  std::string timesZero = withInputs("dense<0x7FC00000> : tensor<1xf32>",
                                     R"(func.func @f(%x: tensor<1xf32>) -> tensor<1xf32> {
    %zero = "tosa.const"() {values = dense<0.0> : tensor<1xf32>} : () -> tensor<1xf32>
    %shift = "tosa.const"() {values = dense<0> : tensor<1xi8>} : () -> tensor<1xi8>
    %r = tosa.mul %x, %zero, %shift : (tensor<1xf32>, tensor<1xf32>, tensor<1xi8>) -> tensor<1xf32>
    return %r : tensor<1xf32>
  })");
  for (const char *pipeline : {"canonicalize", "sccp", "func.func(tosa-to-linalg)"})
    EXPECT_EQ(investigated(parseCase(timesZero, pipeline)).signature,
              "wrong code in fold: tosa.mul [nan]")
        << pipeline;
}

TEST(Blame, ACanonicalizationIsOneBugWhicheverPassAppliesIt) {
  std::string clamp = withInputs("dense<1.0> : tensor<1xf32>",
                                 R"(func.func @f(%x: tensor<1xf32>) -> tensor<1xf32> {
    %r = tosa.clamp %x {min_val = 0xFF800000 : f32, max_val = 0xFF800000 : f32}
        : (tensor<1xf32>) -> tensor<1xf32>
    return %r : tensor<1xf32>
  })");
  EXPECT_EQ(investigated(parseCase(clamp, "func.func(tosa-layerwise-constant-fold)")).signature,
            "wrong code in canonicalize: tosa.clamp [inf]");
}

TEST(Blame, ACrashOnUndefinedIRGoesToTheStepThatMadeIt) {
  std::string sum = withInputs("1 : i32, 0 : i32", R"(func.func @f(%x: i32, %y: i32) -> i32 {
    %r = arith.addi %x, %y : i32
    return %r : i32
  })");
  auto earlier = [&](const std::string &op) {
    return judgeEarlierFault(testJudge(), testJudge().judge(parseCase(
                                              sum, "plant{fault=swap op=arith.addi to=" + op +
                                                       "},cse,plant{fault=crash op=" + op + "}")));
  };
  EXPECT_THAT(earlier("arith.divsi").value().subject->steps, testing::SizeIs(1));
  EXPECT_FALSE(earlier("arith.subi"));
}

TEST(Blame, NoStepIsGuiltyOfWhatTheCodeGeneratorGetsWrong) {
  Case testCase = parseCase(withInputs("-1.0 : bf16, 1.0 : f32", R"(
    func.func @f(%sign: bf16, %size: f32) -> bf16 {
      %wide = arith.extf %sign : bf16 to f32
      %signed = math.copysign %size, %wide : f32
      %r = arith.truncf %signed : f32 to bf16
      return %r : bf16
    })"),
                            "arith-expand{include-bf16}");
  EXPECT_EQ(testJudge().judge(testCase, {.carefulCodegen = true}).verdict, Verdict::Pass);
  Triage triage(testJudge(), {}, Triage::Mode::Thorough);
  EXPECT_THAT(triage.process(testJudge().judge(testCase)), testing::IsEmpty());
}

// LLVM 22 crashes on this for some processors, such as AMD's Zen 3.
TEST(Blame, NoStepIsGuiltyOfACrashOfTheCodeGenerator) {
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
  EXPECT_EQ(testJudge().judge(testCase, {.carefulCodegen = true}).verdict, Verdict::Pass);
  Triage triage(testJudge(), {}, Triage::Mode::Thorough);
  EXPECT_THAT(triage.process(testJudge().judge(testCase)), testing::IsEmpty());
}

TEST(Trigger, KeepsOnlyTheIncidentalTraitsThatABugsCasesShare) {
  Trigger floats{Verdict::WrongResult,       false, {"cse"}, {}, {"tosa.add"},
                 {{}, {"constant", "float"}}};
  Trigger ints = floats;
  ints.traits.incidental = {"constant", "int"};
  Trigger otherStep = ints;
  otherStep.steps = {"sccp"};
  keepSharedTraits(ints, floats);
  keepSharedTraits(otherStep, floats);
  EXPECT_THAT(ints.traits.incidental, ElementsAre("constant"));
  EXPECT_THAT(otherStep.traits.incidental, ElementsAre("constant", "int"));
}

TEST(Reducer, AMinimumThatIgnoresNaNComesOutAsThePlainMaximum) {
  std::string minimum = withInputs("dense<[0x7FC00000, 0x7F800000]> : tensor<2xf32>",
                                   R"(func.func @f(%x: tensor<2xf32>) -> tensor<1xf32> {
    %r = tosa.reduce_min %x {axis = 0 : i32, nan_mode = IGNORE} : (tensor<2xf32>) -> tensor<1xf32>
    return %r : tensor<1xf32>
  })");
  EXPECT_EQ(investigated(parseCase(minimum)).signature,
            "wrong code in tosa-to-linalg: tosa.reduce_max [inf]");
}

class KnownBug : public testing::TestWithParam<Triage::Mode> {
protected:
  /// "known" or "new", for each bug in the case.
  std::vector<std::string> sorted(Triage &triage, const Case &testCase) {
    std::vector<std::string> kinds;
    for (const Bug *bug : triage.process(testJudge().judge(testCase)))
      kinds.emplace_back(bug->known ? "known" : "new");
    return kinds;
  }
  Triage triage{testJudge(), knowing(parseCase(twoBugs("1.0", "0xFF800000"))), GetParam()};
};

TEST_P(KnownBug, DoesNotHideAnotherInTheSameProgram) {
  for (int repeat = 0; repeat < 4; ++repeat)
    EXPECT_THAT(sorted(triage, parseCase(twoBugs("2.0", "0xFF800000"))), ElementsAre("known"));
  EXPECT_THAT(sorted(triage, parseCase(twoBugs("1.5", "0xFF800000"), kCeilForFloor)),
              testing::UnorderedElementsAre("known", "new"));
}

TEST_P(KnownBug, DoesNotHideAnotherInTheSameOp) {
  Case testCase = parseCase(twoBugs("1.0", "0xFF800000"),
                            kLowering + ",plant{fault=swap op=arith.maximumf to=arith.maxnumf}");
  testCase.runs.push_back(parseCase(twoBugs("1.0", "[0x7FC00000, 1.0]")).runs.front());
  for (int repeat = 0; repeat < 4; ++repeat)
    EXPECT_THAT(sorted(triage, testCase), testing::UnorderedElementsAre("known", "new"));
}

INSTANTIATE_TEST_SUITE_P(Modes, KnownBug,
                         testing::Values(Triage::Mode::Thorough, Triage::Mode::Streaming),
                         [](const auto &info) {
                           return info.param == Triage::Mode::Thorough ? "Thorough" : "Streaming";
                         });

TEST(KnownList, AnEntryNeedNotBeReduced) {
  KnownList known;
  Case whole = parseCase(twoBugs("1.0", "0xFF800000"));
  known.entries.push_back({"whole.mlir", whole, opSet(whole.function)});
  EXPECT_NE(known.find(testJudge(), investigated(whole)), nullptr);
  EXPECT_EQ(known.find(testJudge(), investigated(parseCase(twoBugs("1.5", "1.0"), kCeilForFloor))),
            nullptr);
}

TEST(KnownList, ANewBugIsNotKnownForBreakingAnOldCase) {
  for (const char *fault : {"crash op=linalg.reduce", "swap op=arith.maximumf to=arith.divf"}) {
    std::string faulty = kLowering + ",plant{fault=" + fault + "}";
    Case entry = investigated(parseCase(twoBugs("1.0", "0xFF800000"))).testCase();
    entry.steps = llvm::cantFail(splitPipeline(faulty));
    entry.cause = "The seed is finite.";
    entry.verdict = "wrong-result";
    entry.guiltyStep = "tosa-to-linalg";
    KnownList known;
    known.entries.push_back({"entry.mlir", entry, opSet(entry.function)});
    EXPECT_EQ(known.find(testJudge(), investigated(entry)), nullptr) << fault;
  }
}

TEST(KnownList, JudgesNoEntryThatBlamesAnotherStep) {
  Finding finding = investigated(parseCase(twoBugs("1.0", "0xFF800000")));
  KnownList known;
  for (const char *step : {"cse", "tosa-to-linalg"}) {
    known.entries.push_back({step, finding.testCase(), opSet(finding.testCase().function)});
    known.entries.back().testCase.guiltyStep = step;
  }
  EXPECT_EQ(known.find(testJudge(), finding), &known.entries.back());
  EXPECT_FALSE(known.entries.front().described);
  EXPECT_THAT(known.failingFiles(), ElementsAre("tosa-to-linalg"));
}

TEST(KnownList, KeepsNoTracedIROfAnEntryThatItHasDescribed) {
  KnownEntry entry = knowing(parseCase(twoBugs("1.0", "0xFF800000"))).entries.front();
  const Judgement &glanced = entry.glance(testJudge());
  EXPECT_THAT(glanced.lowering.snapshots, testing::Not(testing::IsEmpty()));
  EXPECT_THAT(entry.finding(testJudge())->judgement().lowering.snapshots, testing::IsEmpty());
  EXPECT_THAT(glanced.lowering.snapshots, testing::IsEmpty());
}

TEST(Signature, NamesTheCallerOfAWalkUpFromAWildOp) {
  std::vector<std::string> frames;
  for (StringRef symbol :
       {"mlir::Block::getParentOp()", "mlir::Operation::isProperAncestor(mlir::Operation*)",
        "mlir::transform::TransformState::recordOpHandleInvalidationOne()"})
    addFrame(symbol, frames);
  EXPECT_THAT(frames,
              ElementsAre("mlir::transform::TransformState::recordOpHandleInvalidationOne"));
}

TEST(Signature, HoldsNoSizesOrTypes) {
  EXPECT_EQ(normalizeDiagnostic(
                "operand #2 ('tensor<1x?xf32>') has dimensions [2, 1], not 'i32' in function @g"),
            "operand #N (T) has dimensions N, not T");
}

} // namespace
} // namespace plumb
