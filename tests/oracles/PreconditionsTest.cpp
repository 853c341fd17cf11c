// Sizes that no verifier has checked: they are known only in a run, or come from an edit.
#include "tests/support/Cases.h"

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

} // namespace
} // namespace plumb
