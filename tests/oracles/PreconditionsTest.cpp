// Sizes that no verifier has checked: they are known only in a run, or come from an edit.
#include "tests/support/Cases.h"

#include "llvm/Support/FormatVariadic.h"

namespace plumb {
namespace {

bool isDefined(const Case &testCase) { return !evaluate(testCase, testCase.runs.front()).refusal; }

TEST(Preconditions, EachExpandedGroupKeepsItsSize) {
  auto expanded = [](const std::string &sizes) {
    return parseCase(withInputs("dense<0> : tensor<4x3xi8>, " + sizes, R"(
      func.func @f(%x: tensor<?x?xi8>, %a: index, %b: index) -> tensor<2x?x?xi8> {
        %r = tensor.expand_shape %x [[0, 1], [2]] output_shape [2, %a, %b]
            : tensor<?x?xi8> into tensor<2x?x?xi8>
        return %r : tensor<2x?x?xi8>
      })"));
  };
  EXPECT_TRUE(isDefined(expanded("2 : index, 3 : index")));
  EXPECT_FALSE(isDefined(expanded("3 : index, 2 : index")));
}

TEST(Preconditions, TwoNegativeSizesMakeNoSlice) {
  auto inserted = [](const std::string &size) {
    return parseCase(withInputs("dense<0> : tensor<2x2xi8>, " + size + " : index", R"(
      func.func @f(%x: tensor<?x?xi8>, %n: index) -> tensor<?x?xi8> {
        %r = tensor.insert_slice %x into %x[0, 0] [%n, %n] [1, 1] : tensor<?x?xi8> into tensor<?x?xi8>
        return %r : tensor<?x?xi8>
      })"));
  };
  EXPECT_TRUE(isDefined(inserted("2")));
  EXPECT_FALSE(isDefined(inserted("-2")));
}

TEST(Preconditions, SelectDoesNotBroadcast) {
  auto choosing = [](const std::string &other) {
    return parseCase(withInputs("true, dense<7> : tensor<3xi8>, dense<8> : " + other, R"(
      func.func @f(%c: i1, %a: tensor<?xi8>, %b: tensor<?xi8>) -> tensor<?xi8> {
        %r = arith.select %c, %a, %b : tensor<?xi8>
        return %r : tensor<?xi8>
      })"));
  };
  EXPECT_TRUE(isDefined(choosing("tensor<3xi8>")));
  EXPECT_FALSE(isDefined(choosing("tensor<1xi8>")));
}

TEST(Preconditions, AnInsertedRowMustFitItsPlace) {
  Case testCase = parseCase(R"(
    func.func @f(%row: vector<2xi8>, %all: vector<2x2xi8>) -> vector<2x2xi8> {
      %r = vector.insert %row, %all[1] : vector<2xi8> into vector<2x2xi8>
      return %r : vector<2x2xi8>
    })");
  EXPECT_TRUE(isDefined(testCase));
  testCase.runs.front().front() = Tensor::ofInts({1, 2, 3}, Element::I8);
  EXPECT_FALSE(isDefined(testCase));
}

TEST(Preconditions, APassThatIsAskedToReorderFloatsIsNotJudged) {
  auto verdictOf = [](StringRef type, StringRef op) {
    std::string text = llvm::formatv(R"(
      func.func @f(%x: memref<8x{0}>, %a: {0}) -> {0} {{
        %r = affine.for %i = 0 to 8 iter_args(%s = %a) -> {0} {{
          %v = affine.load %x[%i] : memref<8x{0}>
          %t = {1} %s, %v : {0}
          affine.yield %t : {0}
        }
        return %r : {0}
      })",
                                     type, op);
    return testJudge()
        .judge(parseCase(text, "func.func(affine-parallelize{parallel-reductions})"))
        .verdict;
  };
  EXPECT_EQ(verdictOf("f32", "arith.addf"), Verdict::Undefined);
  EXPECT_EQ(verdictOf("i32", "arith.addi"), Verdict::Pass);
}

TEST(Preconditions, DeallocationMayCopyABufferThatACalleeHandsBack) {
  const char *text = R"(
    func.func @f(%x: memref<i8>, %a: i8) {
      %y = call @same(%x) : (memref<i8>) -> memref<i8>
      memref.store %a, %y[] : memref<i8>
      return
    }
    func.func private @same(%x: memref<i8>) -> memref<i8> { return %x : memref<i8> })";
  EXPECT_EQ(testJudge().judge(parseCase(text, "buffer-deallocation-pipeline")).verdict,
            Verdict::Undefined);
  EXPECT_EQ(testJudge().judge(parseCase(text, "cse")).verdict, Verdict::Pass);
}

} // namespace
} // namespace plumb
