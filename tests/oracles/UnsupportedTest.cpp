// What the oracle does not understand it must name, and nothing else.
#include "generators/Generator.h"
#include "generators/Mutations.h"
#include "program/Printer.h"
#include "tests/support/Cases.h"

namespace plumb {
namespace {

std::string gapsIn(const std::string &text) { return firstUnsupported(parseCase(text)); }

std::string withBody(const std::string &body) {
  return "func.func @f(%x: f32) -> f32 {\n" + body + "\n}";
}

TEST(Unsupported, NamesAnAttributeThatNoRuleReads) {
  EXPECT_EQ(gapsIn(withBody("%r = arith.negf %x fastmath<nsz> : f32\n return %r : f32")), "");
  EXPECT_EQ(gapsIn(withBody("%r = arith.negf %x {saturate} : f32\n return %r : f32")),
            "the attribute saturate of arith.negf");
  EXPECT_EQ(gapsIn(withBody("%r = arith.negf %x {mine.approximate} : f32\n return %r : f32")),
            "the attribute mine.approximate of arith.negf");
}

TEST(Unsupported, AnAttributeIsKnownOnlyOnItsOwnOps) {
  EXPECT_EQ(gapsIn(R"(func.func @f(%x: tensor<2xf32>) -> tensor<1xf32> {
    %r = "tosa.reduce_sum"(%x) {axis = 0 : i32, nan_mode = #tosa.nan_mode<IGNORE>}
        : (tensor<2xf32>) -> tensor<1xf32>
    return %r : tensor<1xf32>
  })"),
            "the attribute nan_mode of tosa.reduce_sum");
}

TEST(Unsupported, LooksAtTerminatorsFunctionsAndCallees) {
  EXPECT_EQ(gapsIn(withBody("return {mark} %x : f32")), "the attribute mark of func.return");
  EXPECT_EQ(gapsIn(R"(
    func.func private @g(%x: f32) -> f32 attributes {llvm.no_nans_fp_math = true} {
      return {mark} %x : f32
    }
    func.func @f(%x: f32) -> f32 attributes {llvm.emit_c_interface} {
      %r = call @g(%x) : (f32) -> f32
      return %r : f32
    })"),
            "the attribute llvm.no_nans_fp_math of @g, the attribute mark of func.return");
}

TEST(Unsupported, NamesEverythingOnce) {
  EXPECT_EQ(gapsIn(withBody(R"(
    %a = llvm.fneg %x : f32
    %b = llvm.fneg %a : f32
    %c = arith.extf %b {mark} : f32 to f80
    %d = arith.truncf %c : f80 to f32
    return %d : f32)")),
            "llvm.fneg, the attribute mark of arith.extf, the type f80");
}

TEST(Unsupported, LooksIntoLaterBlocksAndOnlyThoseFunctionsThatAreCalled) {
  std::string wide = "(%x: f32) -> f32 {\n cf.br ^next\n ^next:\n"
                     "%w = arith.extf %x : f32 to f80\n return %x : f32 }\n";
  EXPECT_EQ(gapsIn("func.func @f" + wide), "the type f80");
  std::string call = withBody("%r = call @g(%x) : (f32) -> f32\n return %r : f32");
  EXPECT_EQ(gapsIn("func.func private @g" + wide + call), "the type f80");
  EXPECT_EQ(gapsIn("func.func private @g" + wide + withBody("return %x : f32")), "");
  EXPECT_EQ(gapsIn("func.func private @g(f32) -> f32\n" + call), "@g, which has no body");
}

TEST(Unsupported, NamesAttributesOfArgumentsAndResultsButNotLabels) {
  EXPECT_EQ(gapsIn(R"(func.func @f(%x: i8 {ml_program.identifier = "x"}, %y: i8 {llvm.signext})
      -> (i8 {llvm.zeroext}) { return %x : i8 })"),
            "the attribute llvm.signext of argument 1 of @f, "
            "the attribute llvm.zeroext of result 0 of @f");
  Case kept = parseCase(R"(func.func @f(%x: tensor<2xi8> {bufferization.writable = false})
      -> tensor<2xi8> { return %x : tensor<2xi8> })");
  EXPECT_EQ(firstUnsupported(kept), "");
  EXPECT_THAT(printSymbols(kept), HasSubstr("{bufferization.writable = false}"));
}

TEST(Unsupported, AnUnknownOpKeepsItsProperties) {
  FileRead read = readFile(
      testJudge(),
      {"test.mlir", withBody("%r = \"mine.op\"(%x) <{scale = 2}> : (f32) -> f32\n return %r : f32"),
       std::nullopt, /*isForeign=*/true});
  ASSERT_EQ(read.error, "");
  EXPECT_THAT(printSymbols(read.cases.front()), HasSubstr(") <{scale = 2 : i64}> :"));
  EXPECT_EQ(firstUnsupported(read.cases.front()), "mine.op");
}

TEST(Unsupported, NoGeneratedProgramOrMutantIs) {
  Random random(1);
  for (uint64_t index = 0; index < 1000; ++index) {
    Case drawn = generateCase(7, index, {}).value();
    ASSERT_EQ(firstUnsupported(drawn), "") << printCase(drawn);
    // Reading fills in the attributes that have a default.
    Case read = parseCase(printCase(drawn));
    ASSERT_EQ(firstUnsupported(read), "") << printCase(read);
    if (std::optional<Case> mutant = mutateCase(random, read, {}))
      ASSERT_EQ(firstUnsupported(*mutant), "") << printCase(*mutant);
  }
}

TEST(Unsupported, EveryAttributeThatStockStepsEmitOnTensorsIsKnown) {
  size_t readable = 0;
  for (uint64_t index = 0; index < 300; ++index) {
    Case drawn = generateCase(8, index, {}).value();
    for (const Snapshot &snapshot : testJudge().judge(drawn, {.trace = true}).lowering.snapshots) {
      if (!snapshot.symbols)
        continue;
      static_cast<Symbols &>(drawn) = *snapshot.symbols;
      std::string gaps = firstUnsupported(drawn);
      readable += gaps.empty() ? 1 : 0;
      if (!StringRef(gaps).contains("memref"))
        EXPECT_THAT(gaps, Not(HasSubstr("attribute")));
    }
  }
  EXPECT_GT(readable, 300U);
}

} // namespace
} // namespace plumb
