// Loops and calls: what they compute, and that they end.
#include "tests/support/Cases.h"

#include "llvm/Support/FormatVariadic.h"

namespace plumb {
namespace {

/// The first result, or why there is none.
std::string outcomeOf(const std::string &inputs, const std::string &functions,
                      double fuelShare = 1) {
  Case testCase = parseCase(withInputs(inputs, functions));
  EXPECT_EQ(firstUnsupported(testCase), "");
  Evaluation reference = evaluate(testCase, testCase.runs.front(), {.fuelShare = fuelShare});
  if (reference.refusal)
    return nameOf(reference.refusal->verdict).str() + ": " + reference.refusal->reason;
  return reference.result(0).sets.front().text(reference.result(0).element);
}

/// Keeps these tests short: 20,000 steps and 33,554 repeated elements.
constexpr double kLittleFuel = 0.001;

std::string countingLoop(const std::string &sign) {
  return R"(func.func @f(%from: i8, %to: i8, %step: i8) -> i32 {
    %zero = arith.constant 0 : i32
    %one = arith.constant 1 : i32
    %r = scf.for )" +
         sign + R"( %i = %from to %to step %step iter_args(%n = %zero) -> i32 : i8 {
      %more = arith.addi %n, %one : i32
      scf.yield %more : i32
    }
    return %r : i32
  })";
}

TEST(Loops, UnsignedBoundsAreReadAsUnsigned) {
  EXPECT_EQ(outcomeOf("0 : i8, -56 : i8, 1 : i8", countingLoop("unsigned")), "200");
  EXPECT_EQ(outcomeOf("0 : i8, -56 : i8, 1 : i8", countingLoop("")), "0");
  EXPECT_EQ(outcomeOf("-56 : i8, 0 : i8, 1 : i8", countingLoop("unsigned")), "0");
  EXPECT_EQ(outcomeOf("-56 : i8, 0 : i8, 1 : i8", countingLoop("")), "56");
}

/// Each turn stores its sum, and goes on with one more than what `read` holds there.
std::string updatingLoop(StringRef read) {
  return llvm::formatv(R"(func.func @f(%n: index) -> (i32, i32) {{
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %one = arith.constant 1 : i32
    %zeros = arith.constant dense<0> : tensor<4096xi32>
    %r:2 = scf.for %i = %c0 to %n step %c1 iter_args(%old = %zeros, %sum = %one)
        -> (tensor<4096xi32>, i32) {{
      %new = tensor.insert %sum into %old[%c0] : tensor<4096xi32>
      %first = tensor.extract {0}[%c0] : tensor<4096xi32>
      %more = arith.addi %first, %one : i32
      scf.yield %new, %more : tensor<4096xi32>, i32
    }
    %kept = tensor.extract %zeros[%c0] : tensor<4096xi32>
    return %r#1, %kept : i32, i32
  })",
                       read);
}

TEST(Loops, ATensorIsUpdatedInPlaceOnlyAtItsLastUse) {
  EXPECT_EQ(outcomeOf("100 : index", updatingLoop("%new"), kLittleFuel), "101");
  EXPECT_EQ(outcomeOf("100 : index", updatingLoop("%old")), "51");
  EXPECT_THAT(outcomeOf("100 : index", updatingLoop("%old"), kLittleFuel),
              HasSubstr("unsupported"));
}

TEST(Loops, AnInductionVariableMayNotOverflow) {
  EXPECT_THAT(outcomeOf("0 : i8, 127 : i8, 101 : i8", countingLoop("")), HasSubstr("undefined"));
  EXPECT_EQ(outcomeOf("0 : i8, 127 : i8, 101 : i8", countingLoop("unsigned")), "2");
  EXPECT_THAT(outcomeOf("0 : i8, -1 : i8, 101 : i8", countingLoop("unsigned")),
              HasSubstr("undefined"));
}

std::string loopOver(const std::string &body) {
  return R"(func.func @f(%n: index, %x: tensor<1000xf32>) -> index {
    %zero = arith.constant 0 : index
    %one = arith.constant 1 : index
    scf.for %i = %zero to %n step %one {)" +
         body + "}\n return %n : index }";
}
const std::string kOnes = ", dense<1.0> : tensor<1000xf32>";

TEST(Fuel, EndsAnEmptyLoop) {
  EXPECT_EQ(outcomeOf("19000 : index" + kOnes, loopOver(""), kLittleFuel), "19000");
  EXPECT_EQ(outcomeOf("9223372036854775807 : index" + kOnes, loopOver("")),
            "unsupported: scf.for: a run of more than 160000000 ops and loop turns");
}

TEST(Fuel, EndsEmptyThreads) {
  EXPECT_THAT(outcomeOf("4611686018427387904 : index", R"(
    func.func @f(%n: index) -> tensor<1xindex> {
      %t = tensor.from_elements %n : tensor<1xindex>
      %r = scf.forall (%i, %j) in (%n, %n) shared_outs(%o = %t) -> tensor<1xindex> {
        scf.forall.in_parallel {
          tensor.parallel_insert_slice %t into %o[0] [1] [1] : tensor<1xindex> into tensor<1xindex>
        }
      }
      return %r : tensor<1xindex>
    })",
                        kLittleFuel),
              HasSubstr("ops and loop turns"));
}

TEST(Fuel, CountsTheElementsThatALoopComputesOrReduces) {
  for (const char *op :
       {"%y = math.absf %x : tensor<1000xf32>",
        "%y = tosa.reduce_max %x {axis = 0 : i32} : (tensor<1000xf32>) -> tensor<1xf32>"}) {
    EXPECT_EQ(outcomeOf("30 : index" + kOnes, loopOver(op), kLittleFuel), "30");
    EXPECT_THAT(outcomeOf("40 : index" + kOnes, loopOver(op), kLittleFuel),
                HasSubstr("loops or calls that compute more than"));
  }
}

TEST(Fuel, TheLimitOnLoopsSparesWorkThatIsDoneOnce) {
  EXPECT_EQ(outcomeOf("1 : index" + kOnes, loopOver("%y = tensor.empty() : tensor<100000xf32>"),
                      kLittleFuel),
            "1");
}

TEST(Fuel, RefusesAHugeProductBeforeItStarts) {
  EXPECT_THAT(outcomeOf("dense<1.0> : tensor<1x3300x3300xf32>", R"(
    func.func @f(%x: tensor<1x3300x3300xf32>) -> tensor<1x3300x3300xf32> {
      %z = arith.constant dense<0.0> : tensor<1xf32>
      %r = tosa.matmul %x, %x, %z, %z : (tensor<1x3300x3300xf32>, tensor<1x3300x3300xf32>,
          tensor<1xf32>, tensor<1xf32>) -> tensor<1x3300x3300xf32>
      return %r : tensor<1x3300x3300xf32>
    })"),
              HasSubstr("multiplications"));
}

TEST(Fuel, AHugeNestIsRefusedAfterAFewTurns) {
  Case testCase = parseCase(withInputs("1 : i32", R"(func.func @f(%x: i32) -> i32 {
    affine.for %i = 0 to 4000 { affine.for %j = 0 to 4000 { affine.for %k = 0 to 4000 {
      %y = arith.addi %x, %x : i32
    } } }
    return %x : i32
  })"));
  Evaluation reference = evaluate(testCase, testCase.runs.front());
  EXPECT_THAT(reference.refusal.value().reason, HasSubstr("more than 160000000 ops"));
  EXPECT_LT(reference.frame.machine().elementsBound, 100'000U);
}

TEST(Fuel, ACountedLoopGetsMoreThanAnOpenOne) {
  auto spend = [](Fuel &fuel, Fuel::CountedLoop *loop) {
    for (int turn = 0; turn < 30; ++turn) {
      if (loop)
        loop->beginTurn();
      for (int step = 0; step < 1'000'000; ++step)
        fuel.spendStep();
    }
  };
  Fuel open;
  EXPECT_THROW(spend(open, nullptr), Refusal);
  Fuel counted;
  Fuel::CountedLoop loop(counted, 30);
  EXPECT_NO_THROW(spend(counted, &loop));
}

TEST(Fuel, CalleesShareIt) {
  // Each level calls the next twice.
  std::string functions = "func.func private @g40(%x: i32) -> i32 { return %x : i32 }\n";
  for (int level = 0; level < 40; ++level)
    functions += llvm::formatv(R"(func.func {0} @g{1}(%x: i32) -> i32 {{
      %a = call @g{2}(%x) : (i32) -> i32
      %b = call @g{2}(%a) : (i32) -> i32
      return %b : i32 })",
                               level == 0 ? "" : "private", level, level + 1);
  EXPECT_THAT(outcomeOf("1 : i32", functions, kLittleFuel), HasSubstr("ops and loop turns"));
}

TEST(Fuel, ARecursionIsEvaluatedOrNamed) {
  std::string sum = R"(func.func @f(%n: i32) -> i32 {
    %zero = arith.constant 0 : i32
    %one = arith.constant 1 : i32
    %done = arith.cmpi eq, %n, %zero : i32
    %r = scf.if %done -> i32 {
      scf.yield %zero : i32
    } else {
      %less = arith.subi %n, %one : i32
      %rest = func.call @f(%less) : (i32) -> i32
      %all = arith.addi %rest, %n : i32
      scf.yield %all : i32
    }
    return %r : i32
  })";
  EXPECT_EQ(outcomeOf("4 : i32", sum), "10");
  EXPECT_EQ(outcomeOf("-1 : i32", sum), "unsupported: func.call: calls of @f more than 64 deep");
}

} // namespace
} // namespace plumb
