#include "compiler/external/FloatLiterals.h"

#include <gtest/gtest.h>

namespace plumb {
namespace {

TEST(FloatLiterals, EachNewFormBecomesTheBitsOfItsType) {
  for (auto [given, wanted] : {std::pair{"float -inf", "float 0xFFF0000000000000"},
                               {"half +inf", "half 0xH7C00"},
                               {"bfloat +qnan", "bfloat 0xR7FC0"},
                               {"float 1.000000e-01", "float 0x3FB99999A0000000"},
                               {"double -0.000000e+00", "double 0x8000000000000000"},
                               {"float f0x7F7FFFFF", "float 0x47EFFFFFE0000000"},
                               {"half f0x3C01", "half 0xH3C01"},
                               {"float -snan(0x1)", "float 0xFFF0000020000000"},
                               {"double +nan(0x5)", "double 0x7FF8000000000005"},
                               {"fadd half %a, 2.0", "fadd half %a, 0xH4000"}})
    EXPECT_EQ(withHexadecimalFloats(given), wanted);
}

TEST(FloatLiterals, NamesStringsAndIntegersStay) {
  const char *text = "%1.5 = call nnan float @llvm.f32.inf(i32 -1, float 0x0) ; \"1.0 +inf\"\n";
  EXPECT_EQ(withHexadecimalFloats(text), text);
}

} // namespace
} // namespace plumb
