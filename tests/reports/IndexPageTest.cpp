#include "reports/Pages.h"
#include "tests/support/Shell.h"

#include <cmath>

namespace plumb {
namespace {

using IndexPage = ShellTest;

TEST_F(IndexPage, NewFindingsComeFirstAndAmongThemTheSilent) {
  Statistics statistics;
  auto add = [&](const std::string &name, const char *verdict, const char *step, bool known) {
    statistics.findings[name] = {
        .name = name, .signature = name, .verdict = verdict, .step = step, .known = known};
  };
  add("a-listed", "wrong-result", "fold", true);
  add("b-loud", "crash", "fold", false);
  add("c-rare-pass", "wrong-result", "affine-loop-fusion", false);
  add("d-every-pipeline", "wrong-result", "canonicalize", false);
  std::string page = writeIndexPage(statistics, folder, 0);
  EXPECT_LT(page.find("d-every-pipeline"), page.find("c-rare-pass"));
  EXPECT_LT(page.find("c-rare-pass"), page.find("b-loud"));
  EXPECT_LT(page.find("b-loud"), page.find("a-listed"));
}

TEST_F(IndexPage, WhatWasNotCheckedStandsBeforeTheFindings) {
  Statistics statistics;
  statistics.verdicts = {{"inconclusive", 3}, {"unsupported", 5}, {"declined", 7}};
  statistics.stepUsage = {{"cse", {.generated = 9}}, {"sccp", {.generated = 9, .changed = 1}}};
  std::string page = writeIndexPage(statistics, folder, 0);
  EXPECT_THAT(page.substr(0, page.find("<h2>Findings")),
              AllOf(HasSubstr("<b>3</b>inconclusive"), HasSubstr("<b>5</b>unsupported"),
                    HasSubstr("<b>7</b>declined"),
                    HasSubstr("changed no program: <code>cse</code>.")));
}

/// WCAG's relative luminance of the colour that a CSS variable has in `style`.
double luminanceOf(StringRef style, const std::string &variable) {
  StringRef digits = style.split("--" + variable + ":#").second;
  double sum = 0;
  for (auto [i, weight] : llvm::enumerate(std::array{0.2126, 0.7152, 0.0722})) {
    double channel = std::stoi(digits.substr(2 * i, 2).str(), nullptr, 16) / 255.0;
    sum +=
        weight * (channel <= 0.04045 ? channel / 12.92 : std::pow((channel + 0.055) / 1.055, 2.4));
  }
  return sum;
}

TEST_F(IndexPage, ItsTextHasEnoughContrastInTheLightAndInTheDark) {
  std::string page = writeIndexPage({}, folder, 0);
  auto [light, dark] = StringRef(page).split("prefers-color-scheme:dark");
  for (StringRef style : {light, dark})
    for (const char *text : {"text", "new", "known", "bar"}) {
      double ratio = (luminanceOf(style, text) + 0.05) / (luminanceOf(style, "page") + 0.05);
      EXPECT_GE(std::max(ratio, 1 / ratio), 4.5) << text;
    }
}

} // namespace
} // namespace plumb
