#include "program/Printer.h"
#include "tests/support/Cases.h"

namespace plumb {
namespace {

Case readForeign(const std::string &text) {
  FileRead read = readFile(testJudge(), {"test.mlir", text, std::nullopt, /*isForeign=*/true});
  if (!read.error.empty())
    throw std::runtime_error(read.error + text);
  return read.cases.front();
}

/// The model's text, once it is seen to give the same model again.
std::string printedBack(const std::string &text) {
  Case read = readForeign(text);
  std::string printed = printPayload(read);
  EXPECT_TRUE(static_cast<const Symbols &>(readForeign(printed)) == read) << printed;
  return printed;
}

TEST(Lossless, KeepsNamesAttributesAndTheOrderOfFunctions) {
  EXPECT_THAT(printedBack(R"(module @named {
      func.func private @g() { return }
      func.func @f(%x: i8 {onnx.name = "x"}) -> (i8, i8 {llvm.zeroext}) {
        call @g() : () -> ()
        return %x, %x : i8, i8
      } })"),
              AllOf(HasSubstr("sym_name = \"named\""), HasSubstr("onnx.name"),
                    HasSubstr("i8 {llvm.zeroext = unit})"),
                    testing::ContainsRegex("@\"g\".*@\"f\"")));
}

TEST(Lossless, KeepsWhatOnlyForeignOpsHave) {
  EXPECT_THAT(printedBack(R"(%a = "mine.first"() : () -> i1
      %b = "mine.second"(%a) : (i1) -> i1
      func.func @f() -> f32 {
        "mine.op"() <[1, 2]> ({ ^bb0: }, {}) : () -> ()
        "mine.end"() : () -> ()
      })"),
              AllOf(HasSubstr("-> (f32)"), HasSubstr("<[1 : i64, 2 : i64]>"), HasSubstr("^bb0():"),
                    HasSubstr("%1 = \"mine.second\"(%0)")));
}

TEST(Lossless, AResourceStaysOneAndIsCompiled) {
  std::string text = R"(func.func @f() -> tensor<2xi16> {
      %r = arith.constant dense_resource<weights> : tensor<2xi16>
      return %r : tensor<2xi16>
    }
    {-# dialect_resources: {builtin: {weights: "0x020000000100FEFF"}} #-})";
  EXPECT_THAT(printedBack(text),
              AllOf(HasSubstr("dense_resource<"), HasSubstr("\"0x020000000100FEFF\"")));
  Judgement judgement = testJudge().judge(parseCase(testJudge().format(parseCase(text))));
  ASSERT_EQ(judgement.verdict, Verdict::Pass);
  EXPECT_THAT(judgement.actual.at(0).at(0).asInts(), ElementsAre(1, -2));
}

TEST(Lossless, AResourceOfAnUnknownTypeKeepsItsData) {
  Case read = readForeign(R"(func.func @f() -> tensor<1xcomplex<i16>> {
      %r = arith.constant dense_resource<odd> : tensor<1xcomplex<i16>>
      return %r : tensor<1xcomplex<i16>>
    }
    {-# dialect_resources: {builtin: {odd: "0x04000000003C00C0"}} #-})");
  EXPECT_THAT(printPayload(readForeign(printPayload(read))), HasSubstr("\"0x04000000003C00C0\""));
}

TEST(Lossless, ALargeConstantKeepsItsBits) {
  Tensor tensor = Tensor::splat({Element::F32, 0x7FC00001}, {2000});
  tensor.bits.back() = 0x80000000;
  Case read = parseCase("func.func @f() -> tensor<2000xf32> { %r = arith.constant " +
                        Attribute(Dense{tensor}).text() + "\n return %r : tensor<2000xf32> }");
  EXPECT_TRUE(read.function.body.nodes.front().get<Dense>("value")->tensor == tensor);
}

} // namespace
} // namespace plumb
