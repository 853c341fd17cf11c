// The 16-bit formats have conversions of their own, for speed. `APFloat` is their reference.
#include "program/Number.h"

#include "llvm/ADT/APFloat.h"

#include <gtest/gtest.h>

#include <bit>
#include <cmath>

namespace plumb {
namespace {

using llvm::APFloat;

TEST(Number, EachValueOf16BitsIsReadAndWrittenAsAPFloatDoes) {
  for (Element element : {Element::F16, Element::BF16})
    for (uint64_t bits = 0; bits <= UINT16_MAX; ++bits) {
      double value = APFloat(semanticsOf(element), llvm::APInt(16, bits)).convertToDouble();
      ASSERT_EQ(std::bit_cast<uint64_t>(Number{element, bits}.asFloat()),
                std::bit_cast<uint64_t>(value));
      ASSERT_TRUE(std::isnan(value) || Number::ofFloat(value, element).bits == bits) << bits;
    }
}

TEST(Number, ATieGoesToEvenAndTheLeastExcessDecides) {
  for (Element element : {Element::F16, Element::BF16})
    for (uint64_t bits = 0; Number{element, bits}.asFloat() < formatOf(element).max; ++bits) {
      double below = Number{element, bits}.asFloat();
      double above = Number{element, bits + 1}.asFloat();
      Real tie = (Real{below} + above) / 2;
      ASSERT_EQ(roundTo(tie, element), bits % 2 == 0 ? below : above);
      ASSERT_EQ(roundTo(std::nextafter(tie, 0.0L), element), below);
      ASSERT_EQ(roundTo(-std::nextafter(tie, HUGE_VALL), element), -above);
    }
}

TEST(Number, RoundingOverflowsAtHalfAPlacePastTheLargestValue) {
  EXPECT_EQ(roundTo(65519.0, Element::F16), 65504);
  EXPECT_EQ(roundTo(65520.0, Element::F16), HUGE_VAL);
  EXPECT_EQ(roundTo(-DBL_MAX, Element::BF16), -HUGE_VAL);
  EXPECT_TRUE(std::signbit(roundTo(-DBL_TRUE_MIN, Element::F16)));
}

} // namespace
} // namespace plumb
