// Complex numbers, from a case's inputs to its report.
#include "harness/CaseFiles.h"
#include "program/Printer.h"
#include "runtime/runner/Npy.h"
#include "tests/support/Cases.h"
#include "tests/support/Shell.h"

#include "llvm/Support/FormatVariadic.h"

#include <numbers>

namespace plumb {
namespace {

/// `op` has the operands `%a` and `%b`.
std::string function(StringRef op, StringRef part = "f32") {
  bool isReal = op.starts_with("abs") || op.starts_with("angle");
  return llvm::formatv("func.func @f(%a: {1}, %b: {1}) -> {2} {{\n"
                       "%r = complex.{0} : {1}\nreturn %r : {2}\n}",
                       op, ("complex<" + part + ">").str(),
                       isReal ? part.str() : ("complex<" + part + ">").str());
}

std::string scalar(StringRef parts) {
  return ("dense<" + parts + "> : tensor<complex<f32>>").str();
}

std::vector<AcceptableSet> resultOf(StringRef op, StringRef a, StringRef b = "(0.0, 0.0)") {
  Case testCase = parseCase(withInputs(scalar(a) + ", " + scalar(b), function(op)));
  Evaluation reference = evaluate(testCase, testCase.runs.front());
  EXPECT_FALSE(reference.refusal);
  return {reference.result(0).sets.begin(), reference.result(0).sets.end()};
}

MATCHER_P(isJustAbout, value, "") {
  const FloatSet &set = arg.floats();
  return set.contains(value) && set.finiteHi() - set.finiteLo() < 1e-3;
}

TEST(Complex, FunctionsHaveTheirPrincipalValues) {
  using std::numbers::pi;
  EXPECT_THAT(resultOf("mul %a, %b", "(1.0, 2.0)", "(3.0, 4.0)"),
              ElementsAre(isJustAbout(-5), isJustAbout(10)));
  EXPECT_THAT(resultOf("div %a, %b", "(-5.0, 10.0)", "(3.0, 4.0)"),
              ElementsAre(isJustAbout(1), isJustAbout(2)));
  EXPECT_THAT(resultOf("abs %a", "(3.0, -4.0)"), ElementsAre(isJustAbout(5)));
  EXPECT_THAT(resultOf("angle %a", "(-1.0, -1.0)"), ElementsAre(isJustAbout(-0.75 * pi)));
  EXPECT_THAT(resultOf("sqrt %a", "(-3.0, -4.0)"), ElementsAre(isJustAbout(1), isJustAbout(-2)));
  EXPECT_THAT(resultOf("log %a", "(0.0, 1.0)"), ElementsAre(isJustAbout(0), isJustAbout(pi / 2)));
  EXPECT_THAT(resultOf("pow %a, %b", "(0.0, 1.0)", "(0.0, 1.0)"),
              ElementsAre(isJustAbout(std::exp(-pi / 2)), isJustAbout(0)));
  EXPECT_THAT(resultOf("atan2 %a, %b", "(1.0, 0.0)", "(1.0, 0.0)"),
              ElementsAre(isJustAbout(pi / 4), isJustAbout(0)));
}

TEST(Complex, OnACutOrAtAPoleAnythingPasses) {
  AcceptableSet anything = FloatSet::anything();
  EXPECT_THAT(resultOf("sqrt %a", "(-4.0, 0.0)"), ElementsAre(anything, anything));
  EXPECT_THAT(resultOf("div %a, %b", "(1.0, 1.0)"), ElementsAre(anything, anything));
  EXPECT_THAT(resultOf("tan %a", "(1.5707964, 0.0)"), ElementsAre(anything, anything));
}

TEST(Complex, AZeroHasEveryAngleAndASmallSineTheErrorOfItsExponentials) {
  EXPECT_TRUE(
      resultOf("angle %a", "(-0.0, -0.0)")[0].floats().contains(-std::numbers::pi_v<float>));
  EXPECT_TRUE(resultOf("sin %a", "(0.0, 1.1999029e-05)")[1].floats().contains(1.2040138e-05F));
  EXPECT_TRUE(resultOf("expm1 %a", "(-6.0, -1.3048886)")[1].floats().contains(-0.0023916601F));
  EXPECT_FALSE(resultOf("sin %a", "(0.0, 1.2e-05)")[1].floats().contains(0.0));
}

TEST(Complex, APackedSetKeepsEveryMember) {
  for (FloatSet part : {FloatSet{-1, -1e-30, 0}, FloatSet{1e-300, 3e-300, FloatSet::NaN},
                        FloatSet::anything(), FloatSet::of(0.1), FloatSet::of(-0.0)}) {
    FloatSet kept = AcceptableSet(ComplexSet{FloatSet::of(1), part}).complex().imaginary;
    EXPECT_EQ(kept.lo, part.lo);
    EXPECT_GE(kept.hi, part.hi);
    EXPECT_EQ(kept.lo == kept.hi, part.lo == part.hi);
    EXPECT_EQ(kept.specials, part.specials);
  }
}

TEST(Complex, EachOpPassesOnDrawnRuns) {
  for (StringRef op : {"add %a, %b", "sub %a, %b", "mul %a, %b", "div %a, %b", "neg %a", "conj %a",
                       "abs %a", "angle %a", "sign %a", "exp %a", "expm1 %a", "log %a", "log1p %a",
                       "sqrt %a", "rsqrt %a", "sin %a", "cos %a"})
    for (StringRef part : {"f32", "f64"})
      EXPECT_EQ(testJudge().judge(parseCase(function(op, part))).verdict, Verdict::Pass)
          << op.str() << " on " << part.str();
}

const std::string kProduct = R"(
  func.func @f(%a: tensor<2x3xcomplex<f64>>, %v: memref<3xcomplex<f64>, strided<[?], offset: ?>>)
      -> tensor<2xcomplex<f64>> {
    %i = arith.constant 1 : index
    %z = memref.load %v[%i] : memref<3xcomplex<f64>, strided<[?], offset: ?>>
    %c = complex.conj %z : complex<f64>
    memref.store %c, %v[%i] : memref<3xcomplex<f64>, strided<[?], offset: ?>>
    %x = tensor.splat %z : tensor<3xcomplex<f64>>
    %o = arith.constant dense<[(1.0, -2.0), (0.5, 0.25)]> : tensor<2xcomplex<f64>>
    %r = linalg.matvec ins(%a, %x : tensor<2x3xcomplex<f64>>, tensor<3xcomplex<f64>>)
        outs(%o : tensor<2xcomplex<f64>>) -> tensor<2xcomplex<f64>>
    return %r : tensor<2xcomplex<f64>>
  })";

TEST(Complex, TensorsAndBuffersAreJudged) {
  Case testCase = parseCase(kProduct);
  EXPECT_EQ(testJudge().judge(testCase).verdict, Verdict::Pass);
  EXPECT_TRUE(parseCase(printCase(testCase)).runs == testCase.runs);
  for (const char *fault :
       {"plant{fault=swap op=complex.add to=complex.sub}", "plant{fault=bypass op=complex.conj}"})
    EXPECT_EQ(testJudge()
                  .judge(parseCase(kProduct, "linalg-generalize-named-ops," + std::string(fault)))
                  .verdict,
              Verdict::WrongResult)
        << fault;
}

TEST(Complex, TravelsAsNumPyDoes) {
  Tensor tensor{complexOf(Element::F32), {2}, {1, 2}, {3, 4}};
  std::string file = writeNpy(tensor);
  EXPECT_THAT(file, HasSubstr("'<c8'"));
  EXPECT_TRUE(StringRef(file).ends_with(StringRef("\2\0\0\0\4\0\0\0", 8)));
  EXPECT_TRUE(llvm::cantFail(readNpy(file, tensor.element)) == tensor);
}

using ComplexFinding = ShellTest;

TEST_F(ComplexFinding, NamesThePartThatIsWrong) {
  write("case.mlir", withPipeline(function("conj %a"), "plant{fault=bypass op=complex.conj}"));
  Finished checked = run("mlir-plumb check case.mlir" + kWithFaults);
  EXPECT_EQ(checked.status, 1);
  EXPECT_THAT(checked.out, AllOf(HasSubstr("wrong code in plant: complex.conj"),
                                 HasSubstr("result 0, imaginary part")));
}

} // namespace
} // namespace plumb
