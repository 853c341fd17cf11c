// Buffers, views, branches and loops: what the oracle expects, and that the JIT gives the same.
#include "harness/CaseFiles.h"
#include "program/Placement.h"
#include "program/Printer.h"
#include "tests/support/Cases.h"

#include "llvm/ADT/StringExtras.h"

namespace plumb {
namespace {

/// All that can be observed, or why nothing can. A defined run must pass in the JIT.
std::string observed(const std::string &inputs, const std::string &functions) {
  Case testCase = withRuns(parseCase(withInputs(inputs, functions)));
  EXPECT_EQ(firstUnsupported(testCase), "");
  Evaluation reference = evaluate(testCase, testCase.runs.front());
  if (reference.refusal)
    return nameOf(reference.refusal->verdict).str() + ": " + reference.refusal->reason;
  // A second run must not see what the first has left.
  testCase.runs.push_back(testCase.runs.front());
  Judgement judgement = testJudge().judge(testCase);
  EXPECT_THAT(judgement.verdict, testing::AnyOf(Verdict::Pass, Verdict::Inconclusive))
      << judgement.reason;
  std::vector<std::string> texts;
  for (size_t i = 0; i < reference.observables.size(); ++i)
    if (const SetTensor &value = reference.result(i); !value.sets.empty())
      texts.push_back(
          nestedText(value.shape, [&](size_t at) { return value.sets[at].text(value.element); }));
  return llvm::join(texts, "; ");
}

/// For a body that has `%m: memref<2x3xi32>` with 1 to 6, and the indices `%c0` to `%c3`.
std::string withMatrix(const std::string &body, const std::string &others = "") {
  return observed("dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>", others + R"(
    func.func @f(%m: memref<2x3xi32>) {
      %c0 = arith.constant 0 : index
      %c1 = arith.constant 1 : index
      %c2 = arith.constant 2 : index
      %c3 = arith.constant 3 : index
      %nine = arith.constant 9 : i32
      )" + body + "\nreturn\n}");
}

TEST(Memory, AStoreThroughAViewShowsInTheArgument) {
  EXPECT_EQ(withMatrix(R"(
    %column = memref.subview %m[0, 2] [2, 1] [1, 1] : memref<2x3xi32> to memref<2xi32, strided<[3], offset: 2>>
    memref.store %nine, %column[%c1] : memref<2xi32, strided<[3], offset: 2>>)"),
            "[[1, 2, 3], [4, 5, 9]]");
  EXPECT_EQ(withMatrix(R"(
    %flat = memref.collapse_shape %m [[0, 1]] : memref<2x3xi32> into memref<6xi32>
    %tall = memref.expand_shape %flat [[0, 1]] output_shape [3, 2] : memref<6xi32> into memref<3x2xi32>
    %wide = memref.transpose %tall (i, j) -> (j, i) : memref<3x2xi32> to memref<2x3xi32, strided<[1, 2]>>
    memref.store %nine, %wide[%c1, %c1] : memref<2x3xi32, strided<[1, 2]>>)"),
            "[[1, 2, 3], [9, 5, 6]]");
}

TEST(Memory, ADynamicSizeOfOneIsNotSureToBeContiguous) {
  EXPECT_THAT(observed("dense<[[1], [2]]> : tensor<2x1xi8>", R"(
    func.func @f(%m: memref<2x?xi8, strided<[?, 1]>>) -> memref<?xi8, strided<[?]>> {
      %r = memref.collapse_shape %m [[0, 1]] : memref<2x?xi8, strided<[?, 1]>> into memref<?xi8, strided<[?]>>
      return %r : memref<?xi8, strided<[?]>>
    })"),
              HasSubstr("not contiguous"));
}

TEST(Memory, BytesMayBeViewedAsWiderElements) {
  EXPECT_EQ(observed("dense<[1, 2, 3, 4]> : tensor<4xi8>", R"(
    func.func @f(%bytes: memref<4xi8>) -> i16 {
      %c0 = arith.constant 0 : index
      %c1 = arith.constant 1 : index
      %words = memref.view %bytes[%c0][] : memref<4xi8> to memref<2xi16>
      %old = memref.load %words[%c1] : memref<2xi16>
      memref.store %old, %words[%c0] : memref<2xi16>
      return %old : i16
    })"),
            "1027; [3, 4, 3, 4]");
}

TEST(Memory, MisuseIsUndefined) {
  std::string allocated = "%a = memref.alloc() : memref<i32>\n";
  std::string freed = allocated + "memref.dealloc %a : memref<i32>\n";
  EXPECT_THAT(withMatrix("memref.store %nine, %m[%c0, %c3] : memref<2x3xi32>"),
              HasSubstr("undefined: memref.store: an index out of bounds"));
  EXPECT_THAT(withMatrix(freed + "%v = memref.load %a[] : memref<i32>"), HasSubstr("was freed"));
  EXPECT_THAT(withMatrix(freed + "memref.dealloc %a : memref<i32>"), HasSubstr("a second"));
  EXPECT_THAT(withMatrix(R"(%a = func.call @g() : () -> memref<i32>
                            memref.store %nine, %a[] : memref<i32>)",
                         R"(func.func private @g() -> memref<i32> {
                              %a = memref.alloca() : memref<i32>
                              return %a : memref<i32>
                            })"),
              HasSubstr("was freed"));
  EXPECT_THAT(withMatrix(R"(%g = memref.get_global @g : memref<i32>
                            memref.store %nine, %g[] : memref<i32>)",
                         "memref.global constant @g : memref<i32> = dense<1>"),
              HasSubstr("a store to a constant"));
  EXPECT_THAT(withMatrix(R"(
    %row = memref.subview %m[1, 0] [1, 3] [1, 1] : memref<2x3xi32> to memref<3xi32, strided<[1], offset: 3>>
    %open = memref.cast %row : memref<3xi32, strided<[1], offset: 3>> to memref<3xi32, strided<[1], offset: ?>>
    %plain = memref.cast %open : memref<3xi32, strided<[1], offset: ?>> to memref<3xi32>)"),
              HasSubstr("layout contradicts its type"));
}

TEST(Memory, ANewBufferHoldsAnything) {
  EXPECT_EQ(withMatrix(R"(
    %a = memref.alloc() : memref<i32>
    %v = memref.load %a[] : memref<i32>
    memref.store %v, %m[%c0, %c0] : memref<2x3xi32>)"),
            "[[-2147483648 to 2147483647, 2, 3], [4, 5, 6]]");
}

TEST(Memory, CallsShareBuffersAndGlobals) {
  EXPECT_EQ(withMatrix(R"(func.call @g(%m, %c0) : (memref<2x3xi32>, index) -> ()
                          func.call @g(%m, %c1) : (memref<2x3xi32>, index) -> ())",
                       R"(memref.global "private" @count : memref<i32> = dense<10>
                          func.func private @g(%m: memref<2x3xi32>, %i: index) {
                            %count = memref.get_global @count : memref<i32>
                            %one = arith.constant 1 : i32
                            %old = memref.atomic_rmw addi %one, %count[] : (i32, memref<i32>) -> i32
                            memref.store %old, %m[%i, %i] : memref<2x3xi32>
                            return
                          })"),
            "[[10, 2, 3], [4, 11, 6]]");
}

TEST(Memory, AtomicUpdatesCommuteOnlyWithTheirOwnKind) {
  auto updating = [](const std::string &second) {
    return withMatrix(
        "scf.parallel (%i) = (%c0) to (%c3) step (%c1) {\n"
        "%a = memref.atomic_rmw addi %nine, %m[%c0, %c0] : (i32, memref<2x3xi32>) -> i32\n"
        "%b = memref.atomic_rmw " +
        second + " %nine, %m[%c0, %c0] : (i32, memref<2x3xi32>) -> i32\n}");
  };
  EXPECT_EQ(updating("addi"), "[[55, 2, 3], [4, 5, 6]]");
  EXPECT_THAT(updating("andi"), HasSubstr("depends on the order"));
}

TEST(Memory, ARaceToStoreOneValueIsNeverAFinding) {
  auto verdictOf = [](const std::string &index) {
    return testJudge()
        .judge(parseCase(R"(func.func @f(%m: memref<2xi32>, %x: i32) {
      %c0 = arith.constant 0 : index
      scf.forall (%i) in (2) { memref.store %x, %m[)" +
                             index + R"(] : memref<2xi32> }
      return
    })",
                         "plant{fault=erase op=memref.store}"))
        .verdict;
  };
  EXPECT_EQ(verdictOf("%i"), Verdict::WrongResult);
  EXPECT_FALSE(isFinding(verdictOf("%c0")));
}

TEST(Memory, ANamedElementwiseOpRepeatsAnInputOfRankZero) {
  EXPECT_EQ(observed("dense<7> : tensor<i32>, dense<0> : tensor<2xi32>", R"(
    func.func @f(%a: tensor<i32>, %b: tensor<2xi32>) -> tensor<2xi32> {
      %r = linalg.copy ins(%a : tensor<i32>) outs(%b : tensor<2xi32>) -> tensor<2xi32>
      return %r : tensor<2xi32>
    })"),
            "[7, 7]");
}

TEST(Memory, TurnsOfAParallelLoopMayNotConflict) {
  auto storing = [](const std::string &value, const std::string &index) {
    return withMatrix("scf.parallel (%i) = (%c0) to (%c3) step (%c1) {\n"
                      "%v = memref.load %m[%c0, %i] : memref<2x3xi32>\n memref.store " +
                      value + ", %m" + index + " : memref<2x3xi32>\n}");
  };
  EXPECT_EQ(storing("%v", "[%c1, %i]"), "[[1, 2, 3], [1, 2, 3]]");
  EXPECT_EQ(storing("%nine", "[%c1, %c0]"), "[[1, 2, 3], [9, 5, 6]]");
  EXPECT_THAT(storing("%v", "[%c1, %c0]"), HasSubstr("a race"));
  EXPECT_THAT(storing("%nine", "[%c0, %c2]"), HasSubstr("a race"));
}

TEST(Memory, AffineOpsFollowTheirMapsAndSets) {
  EXPECT_EQ(withMatrix(R"(
    affine.for %i = 0 to 6 {
      affine.if affine_set<(d) : (d mod 2 == 0, d - 1 >= 0)>(%i) {
        affine.store %nine, %m[%i floordiv 3, %i mod 3] : memref<2x3xi32>
      }
    }
    %sum = affine.parallel (%j) = (0) to (3) reduce ("addi") -> i32 {
      %v = affine.load %m[0, %j] : memref<2x3xi32>
      affine.yield %v : i32
    }
    %at:2 = affine.delinearize_index %c3 into (2, 3) : index, index
    memref.store %sum, %m[%at#0, %at#1] : memref<2x3xi32>)"),
            "[[1, 2, 9], [12, 9, 6]]");
}

TEST(Memory, AnUncertainBranchMayOrMayNotStore) {
  EXPECT_EQ(withMatrix(R"(
    %a = memref.alloc() : memref<i32>
    %v = memref.load %a[] : memref<i32>
    %unknown = arith.cmpi slt, %v, %nine : i32
    scf.if %unknown { memref.store %nine, %m[%c1, %c2] : memref<2x3xi32> })"),
            "[[1, 2, 3], [4, 5, 6 to 9]]");
}

const std::string kCountdown = R"(func.func @f(%n: i32) -> i32 {
    %one = arith.constant 1 : i32
    cf.br ^head(%n, %one : i32, i32)
  ^done:
    return %product : i32
  ^head(%i: i32, %product: i32):
    cf.switch %i : i32, [default: ^body(%i : i32), 0: ^done]
  ^body(%j: i32):
    %less = arith.subi %j, %one : i32
    %more = arith.muli %product, %j : i32
    cf.br ^head(%less, %more : i32, i32)
  })";

TEST(Blocks, BranchesHandOnTheirArguments) { EXPECT_EQ(observed("5 : i32", kCountdown), "120"); }

TEST(Blocks, ArePrintedAsTheyWereRead) {
  Case read = parseCase(kCountdown);
  EXPECT_EQ(parseCase(printCase(read)).function, read.function);
}

TEST(Poison, IsAValueUntilItDecidesSomething) {
  auto computing = [](const std::string &op) {
    return observed("127 : i8", R"(func.func @f(%x: i8) -> (i8, i8) {
      %no = arith.constant false
      %p = arith.addi %x, %x overflow<nsw> : i8
      %r = )" + op + "\n return %r, %x : i8, i8 }");
  };
  EXPECT_EQ(computing("arith.maxsi %p, %x : i8"), "poison; 127");
  EXPECT_EQ(computing("arith.select %no, %p, %x : i8"), "127; 127");
  EXPECT_THAT(computing("arith.divsi %x, %p : i8"), HasSubstr("undefined: arith.divsi"));
}

TEST(Observables, PrintedNumbersAreKeptByType) {
  EXPECT_EQ(observed("1.5 : f32, -2 : i8, true, dense<[7, 8]> : tensor<2xi32>", R"(
    func.func private @printMemrefI32(tensor<*xi32>)
    func.func @f(%x: f32, %i: i8, %b: i1, %t: tensor<2xi32>) {
      vector.print %i : i8
      vector.print %x : f32
      vector.print %b : i1
      %any = tensor.cast %t : tensor<2xi32> to tensor<*xi32>
      call @printMemrefI32(%any) : (tensor<*xi32>) -> ()
      return
    })"),
            "[-2, 1, 7, 8]; [1.5]");
}

TEST(Observables, OneSignedBitPrintsAsOne) {
  EXPECT_EQ(observed("-1 : si1", "func.func @f(%b: si1) { vector.print %b : si1\n return }"),
            "[1]");
}

TEST(Observables, AFunctionThatShowsNothingShowsTheBuffersThatItFills) {
  EXPECT_EQ(observed("3 : i32", R"(func.func @f(%x: i32) {
      %kept = memref.alloc() : memref<1xi32>
      %freed = memref.alloc() : memref<1xi32>
      %untouched = memref.alloc() : memref<1xi32>
      affine.store %x, %kept[0] : memref<1xi32>
      affine.store %x, %freed[0] : memref<1xi32>
      memref.dealloc %freed : memref<1xi32>
      return
    })"),
            "[3]; [3]");
}

TEST(Observables, AFunctionThatShowsNothingShowsItsUnusedValues) {
  EXPECT_EQ(observed("3 : i32", R"(func.func @f(%x: i32) {
      %twice = arith.addi %x, %x : i32
      %square = arith.muli %twice, %twice : i32
      return
    })"),
            "36");
}

TEST(Observables, ATimeIsNothingToShow) {
  EXPECT_THAT(observed("3 : i32", R"(func.func private @rtclock() -> f64
    func.func @f(%x: i32) {
      %start = call @rtclock() : () -> f64
      %square = arith.muli %x, %x : i32
      %end = call @rtclock() : () -> f64
      %time = arith.subf %end, %start : f64
      vector.print %time : f64
      return
    })"),
              testing::StartsWith("9"));
}

TEST(Observables, ConstantsAreShownIfThereIsNothingElse) {
  EXPECT_EQ(observed("", "func.func @f() { %c = arith.constant 7 : i32\n return }"), "7");
}

TEST(Observables, AWrongStoreOrAWrongPrintIsAFinding) {
  for (const char *shown : {"memref.store %r, %m[] : memref<i32>", "vector.print %r : i32"}) {
    std::string function = "func.func @f(%x: i32, %m: memref<i32>) {\n"
                           "%r = arith.addi %x, %x : i32\n" +
                           std::string(shown) + "\nreturn }";
    EXPECT_EQ(testJudge().judge(parseCase(function)).verdict, Verdict::Pass);
    EXPECT_EQ(testJudge()
                  .judge(parseCase(function, "plant{fault=swap op=arith.addi to=arith.muli}"))
                  .verdict,
              Verdict::WrongResult);
  }
}

TEST(Placement, WhatATypeLeavesOpenIsUnlikeAPlainBuffer) {
  Type type{Type::Kind::MemRef, Element::F32, {2, 3}};
  type.layout = {kDynamicValue, 1, kDynamicValue};
  Placement placement = placeArgument(type, type.shape).value();
  EXPECT_GT(placement.offset, 0);
  EXPECT_GT(placement.strides[0], 3);
  EXPECT_EQ(placement.positionOf({1, 2}), placement.extent - 1);
  type.layout = {-3, 1, 0};
  EXPECT_FALSE(placeArgument(type, type.shape));

  EXPECT_EQ(observed("dense<[1, 2]> : tensor<2xi32>", R"(
    func.func @f(%m: memref<?xi32, strided<[?], offset: ?>>) {
      %v = affine.load %m[1] : memref<?xi32, strided<[?], offset: ?>>
      affine.store %v, %m[0] : memref<?xi32, strided<[?], offset: ?>>
      return
    })"),
            "[2, 2]");
}

TEST(Slices, ASizeThatIsOneOnlyAtRunTimeIsNotDropped) {
  auto isDefined = [](const std::string &sizes) {
    Case testCase = parseCase(
        withInputs("dense<1.0> : tensor<1x5xf32>, dense<0.0> : tensor<5x5xf32>, " + sizes, R"(
      func.func @f(%x: tensor<?x?xf32>, %y: tensor<5x5xf32>, %m: index, %n: index) -> tensor<5x5xf32> {
        %r = tensor.insert_slice %x into %y[0, 0] [%m, %n] [1, 1] : tensor<?x?xf32> into tensor<5x5xf32>
        return %r : tensor<5x5xf32>
      })"));
    return !evaluate(testCase, testCase.runs.front()).refusal;
  };
  EXPECT_TRUE(isDefined("1 : index, 5 : index"));
  EXPECT_FALSE(isDefined("5 : index, 1 : index"));
}

} // namespace
} // namespace plumb
