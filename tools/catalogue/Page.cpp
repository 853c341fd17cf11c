#include "program/Printer.h"
#include "reports/Ranking.h"
#include "tools/catalogue/Catalogue.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

namespace plumb {
namespace {

using llvm::formatv;

constexpr size_t kShownInFull = 10;
/// Of a diagnostic in a cell. The entry's file has it all.
constexpr size_t kLongestCell = 48;

constexpr const char *kIntroduction = R"(# Defects of MLIR 22

<!-- `make findings` writes this page from corpus/known/. -->

There are {0} defects, with {1} reproducers. {2} defects are *silent*: the compiler succeeds, and its code is wrong.
Of those, {3} need only ordinary input. {4} defects have an upstream link, and {5} of those links are merged fixes.

To turn an entry into a report that can be filed, with a lit test for the stock tools:

```sh
mlir-plumb reduce corpus/known/{6}.mlir --out=report
```

The [ten worst without a report](#the-ten-worst-without-a-report) are shown in full below the table.
[Known bugs](known-bugs.md#the-shipped-list) says what each column means, and how it was filled in.

| # | Defect | Worst verdict | Step | Input | Specification | Expected | Actual | Releases | Upstream |
|---|---|---|---|---|---|---|---|---|---|
)";

std::string inCell(StringRef text) {
  std::string clean;
  for (char c : text)
    clean += StringRef("|*_<>[]`\\").contains(c) ? std::string{'\\', c} : std::string{c};
  return clean;
}

std::string valueCell(StringRef text) {
  return text.size() <= kLongestCell ? inCell(text) : inCell(text.take_front(kLongestCell)) + "...";
}

std::string upstreamCell(const KnownNote &note) {
  std::string state = note.listed("report");
  if (note.upstream.empty())
    return state == "none" ? "no report found" : "not searched";
  return formatv("[{0}]({1}), {2}", StringRef(note.upstream).rsplit('/').second, note.upstream,
                 state);
}

/// Ties go to what is inside the specification, and then to what more releases have.
auto orderOf(const KnownEntry *entry) {
  const KnownNote &note = entry->note();
  return std::tuple(rankOf(note.verdict, note.listed("input"), note.step),
                    note.listed("specification") != "inside", -std::ssize(note.listed("releases")),
                    entry->name());
}

void printInFull(Judge &judge, const KnownEntry &entry, llvm::raw_ostream &out) {
  const Case &testCase = entry.cases.front();
  const KnownNote &note = entry.note();
  Case shown = testCase;
  shown.note = {};
  shown.runs.clear();
  std::string common = note.listed("pipeline");
  out << formatv("\n### {0}\n\n{1}\n\n```mlir\n{2}\n```\n\n- Passes: `{3}`\n", entry.name(),
                 inCell(note.cause), StringRef(judge.format(shown)).split("{-#").first.trim(),
                 common.empty() ? printPipeline(testCase.steps) : common);
  if (!testCase.runs.empty())
    for (auto [i, input] : llvm::enumerate(testCase.runs.front()))
      out << formatv("- Argument {0}: `{1}`\n", i, input.readable());
  out << formatv("- Where the result first differs, `{0}` is expected, and the code gives `{1}`.\n",
                 note.listed("expected"), note.listed("actual"));
}

} // namespace

void printCataloguePage(Judge &linked, const KnownList &known, llvm::raw_ostream &out) {
  std::vector<const KnownEntry *> ranked;
  size_t cases = 0;
  for (const KnownEntry &entry : known.entries) {
    ranked.push_back(&entry);
    cases += entry.cases.size();
  }
  std::ranges::sort(ranked, {}, orderOf);
  auto count = [&](auto test) {
    return llvm::count_if(ranked, [&](const KnownEntry *entry) { return test(entry->note()); });
  };
  out << formatv(kIntroduction, ranked.size(), cases,
                 count([](const KnownNote &note) { return isSilent(note.verdict); }),
                 count([](const KnownNote &note) {
                   return isSilent(note.verdict) && note.listed("input") == kInputKinds.front();
                 }),
                 count([](const KnownNote &note) { return !note.upstream.empty(); }),
                 count([](const KnownNote &note) { return note.listed("report") == "merged"; }),
                 ranked.empty() ? "NAME" : ranked.front()->name());
  for (auto [i, entry] : llvm::enumerate(ranked)) {
    const KnownNote &note = entry->note();
    out << formatv(
        "| {0} | [{1}](../corpus/known/{1}.mlir): {2} | {3}{4} | `{5}` | {6} | {7} | {8} "
        "| {9} | {10} | {11} |\n",
        i + 1, entry->name(), inCell(note.cause), note.verdict, note.isChance ? ", by chance" : "",
        StringRef(note.step).starts_with("transform.") ? StringRef(note.step).rsplit('.').second
                                                       : StringRef(note.step),
        note.listed("input"), note.listed("specification"), valueCell(note.listed("expected")),
        valueCell(note.listed("actual")), note.listed("releases"), upstreamCell(note));
  }
  out << "\n## The ten worst without a report\n";
  std::erase_if(ranked, [](const KnownEntry *entry) { return !entry->note().upstream.empty(); });
  for (const KnownEntry *entry : ArrayRef(ranked).take_front(kShownInFull))
    printInFull(linked, *entry, out);
}

} // namespace plumb
