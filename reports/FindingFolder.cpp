#include "reports/FindingFolder.h"

#include "oracles/Legality.h"
#include "program/Printer.h"
#include "reports/Explanation.h"
#include "reports/Files.h"
#include "reports/LitTest.h"
#include "reports/Ranking.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/xxhash.h"

namespace plumb {
namespace {

namespace fs = llvm::sys::fs;
namespace json = llvm::json;

/// Past this a table of elements helps nobody.
constexpr size_t kMostElementsTabled = 256;
/// How many characters of the signature go into a folder's name.
constexpr size_t kLongestName = 70;

/// A run of backticks longer than any in `text`.
std::string fenceFor(StringRef text, size_t least) {
  std::string fence(least, '`');
  while (text.contains(fence))
    fence += '`';
  return fence;
}

std::string codeBlock(StringRef language, StringRef text) {
  std::string fence = fenceFor(text, 3);
  return (fence + language + "\n" + text.rtrim() + "\n" + fence + "\n\n").str();
}

std::string codeSpan(std::string text) {
  llvm::replace(text, '\n', ' ');
  std::string fence = fenceFor(text, 1);
  return fence.size() == 1 ? fence + text + fence : fence + " " + text + " " + fence;
}

std::string nameOfSubject(const Judge &judge) {
  std::string name = "MLIR " + judge.version();
  if (judge.setup.tool)
    name = codeSpan(judge.setup.tool->name) + " (" + name + ")";
  for (const std::string &flag : judge.setup.pluginFlags)
    name += " with " + codeSpan(flag);
  return name;
}

/// The IR before and after the guilty step; the second is empty if it died.
std::pair<std::string, std::string> aroundGuiltyStep(Judge &judge, const Finding &finding) {
  size_t position = finding.blame.position;
  bool died = finding.judgement().failsInCompiler() && isDeath(finding.verdict());
  return {textAfter(judge, finding, position), died ? "" : textAfter(judge, finding, position + 1)};
}

std::string writeReport(const Bug &bug, const LitTest &litTest, StringRef before, StringRef after) {
  const Finding &finding = bug.finding;
  const Blame &blame = finding.blame;
  std::string text = "# [mlir] " + codeSpan(titleOf(finding)) + "\n\n";
  text += (bug.isFuzzed ? "Found by a fuzzer (mlir-plumb) in " : "Found by mlir-plumb in ") +
          nameOfSubject(*bug.judge) +
          (finding.isReduced ? ", and reduced automatically. " : ", and not reduced. ");
  if (!finding.isConfirmed)
    text += "It did not fail again in a fresh process, so it may need chance, or other programs "
            "compiled before it. ";
  text += finding.judgement().hasDefinedRun()
              ? "The program verifies, and is well defined for the inputs in the test."
              : "The program verifies.";
  if (!isWithinSpecification(finding.testCase().function))
    text += " It is outside the specification: the TOSA profile tables do not list its types, so "
            "it was judged by the op's evident meaning.";
  text += "\n\n" + codeBlock("text", explain(*bug.judge, finding));
  text += blame.step() && *blame.step() == foldOnlyStep()
              ? "- Guilty step: the op's folder, in whichever pass calls it\n"
              : "- Guilty step: " + codeSpan(blame.id.step) + "\n";
  if (std::string suspects = describeSuspects(blame); !suspects.empty())
    text += "- The oracle could not tell these steps apart: " + codeSpan(suspects) + "\n";
  if (!finding.pattern.empty())
    text += "- Rewrite pattern: " + codeSpan(finding.pattern) + "\n";
  for (const std::string &location : finding.locations)
    text += "- Found in: " + codeSpan(location) + "\n";
  if (!finding.releases.empty())
    text += "- Releases: " + codeSpan(describeReleases(finding.releases)) + "\n";
  if (bug.entry && !bug.entry->note().cause.empty())
    text += "- Known cause: " + codeSpan(bug.entry->note().cause) + "\n";
  if (bug.entry && !bug.entry->note().upstream.empty())
    text += "- Already reported: " + codeSpan(bug.entry->note().upstream) + "\n";
  const Failure &failure = finding.judgement().failures.front();
  text += finding.judgement().options.isForRunner
              ? "\n## To reproduce\n\nGive `case.mlir` to `mlir-plumb check` with the same "
                "`--runner`. This lit test has the steps and the inputs, but MLIR's own runner. "
          : (failure.isLeak || failure.isByOracle) && !litTest.quotesOutput
              ? "\n## To reproduce\n\nRunning this lit test does not show the fault: read the IR "
                "after the guilty step. "
              : "\n## To reproduce\n\nThis lit test fails while the bug lives. ";
  text += "Its `RUN` lines are the exact commands.\n\n" + codeBlock("mlir", litTest.text);
  if (blame.position > 0)
    text += "## Before the guilty step\n\n" + codeBlock("mlir", before);
  if (!after.empty() && !litTest.quotesOutput)
    text += "## After the guilty step\n\n" + codeBlock("mlir", after);
  return text;
}

/// The inputs and the wrong result, element by element.
json::Array tensorTables(const Judgement &judgement) {
  json::Array tables;
  const Failure &failure = judgement.failures.front();
  if (!failure.run)
    return tables;
  auto add = [&](const std::string &name, const Tensor &tensor, const SetTensor *expected) {
    json::Array cells;
    for (size_t i = 0; i < tensor.size() && tensor.size() <= kMostElementsTabled; ++i) {
      json::Object cell{{"value", tensor.at(i).readable()}};
      if (expected && !expected->sets[i].contains(tensor.at(i)))
        cell["acceptable"] = expected->sets[i].text(tensor.element);
      cells.push_back(std::move(cell));
    }
    tables.push_back(json::Object{
        {"name", name}, {"shape", json::Array(tensor.shape)}, {"cells", std::move(cells)}});
  };
  for (auto [i, input] : llvm::enumerate(judgement.testCase->runs[*failure.run]))
    add("input " + std::to_string(i), input, nullptr);
  if (failure.element)
    add(judgement.expected[*failure.run].observables[failure.result].name(),
        judgement.actual[*failure.run][failure.result],
        &judgement.expected[*failure.run].result(failure.result));
  return tables;
}

std::string folderNameOf(const std::string &signature) {
  std::string words = signature + " ";
  for (StringRef noise : {" in", "transform.structured."})
    if (size_t at = words.find(noise); at != std::string::npos)
      words.erase(at, noise.size());
  std::string name;
  for (char c : StringRef(words).take_front(kLongestName))
    if (llvm::isAlnum(c) || (!name.empty() && name.back() != '-'))
      name += llvm::isAlnum(c) ? c : '-';
  return StringRef(name).rtrim('-').str() + "-" +
         llvm::utohexstr(llvm::xxh3_64bits(signature) >> 32, /*LowerCase=*/true, 8);
}

json::Object detailsOf(const FindingRecord &record, StringRef title, StringRef explanation) {
  json::Object details = record.description();
  details["title"] = jsonText(title);
  details["explanation"] = jsonText(explanation);
  return details;
}

llvm::Error writeFiles(StringRef folder, const std::string &testCase, const std::string &litTest,
                       const std::string &report, json::Object details) {
  for (const auto &[name, contents] :
       {std::pair<const char *, std::string>{"case.mlir", testCase},
        {"repro.mlir", litTest},
        {"report.md", report},
        {"finding.json", llvm::formatv("{0:2}\n", json::Value(std::move(details)))}})
    if (llvm::Error error = writeFile(folder + "/" + name, contents))
      return error;
  return llvm::Error::success();
}

llvm::Error publish(StringRef out, StringRef name,
                    llvm::function_ref<llvm::Error(StringRef folder)> fill) {
  std::string path = (out + "/findings/" + name).str();
  return fs::exists(path) && !loadFindingDetails(out, name) ? fill(path)
                                                            : publishFolder(path, fill);
}

} // namespace

FindingRecord recordOf(const Bug &bug) {
  const Finding &finding = bug.finding;
  // An entry that `accept` wrote has its finding's name, so the finding keeps its folder once it is
  // known.
  std::string name = bug.entry ? bug.entry->name() : folderNameOf(finding.signature);
  if (!llvm::all_of(name, [](char c) { return llvm::isAlnum(c) || c == '-' || c == '_'; }))
    name = folderNameOf(name);
  return {name,
          finding.signature,
          nameOf(finding.verdict()).str(),
          finding.blame.id.step,
          opNames(finding.testCase().function),
          bug.standing == Standing::Known,
          bug.standing == Standing::Resembles ? bug.entry->name() : "",
          finding.isConfirmed,
          finding.isReduced,
          finding.releases};
}

llvm::Error writeFindingFiles(const Bug &bug, StringRef folder) {
  Judge &judge = *bug.judge;
  const Finding &finding = bug.finding;
  auto [before, after] = aroundGuiltyStep(judge, finding);
  LitTest litTest = writeLitTest(judge, finding);
  json::Object details = detailsOf(recordOf(bug), titleOf(finding), explain(judge, finding));
  details["pattern"] = jsonText(finding.pattern);
  json::Array locations;
  for (const std::string &location : finding.locations)
    locations.push_back(jsonText(location));
  details["locations"] = std::move(locations);
  details["cause"] = jsonText(bug.entry ? bug.entry->note().cause : "");
  details["input"] = inputKindOf(bug);
  details["before"] = jsonText(before);
  details["after"] = jsonText(after);
  details["tensors"] = tensorTables(finding.judgement());
  Case shown = finding.testCase();
  shown.note = {};
  return writeFiles(folder, judge.format(shown), litTest.text,
                    writeReport(bug, litTest, before, after), std::move(details));
}

llvm::Error saveFinding(const Bug &bug, StringRef out) {
  return publish(out, recordOf(bug).name,
                 [&](StringRef folder) { return writeFindingFiles(bug, folder); });
}

llvm::Expected<FindingRecord> saveSuspect(const Suspect &suspect, StringRef out) {
  std::string text = printCase(suspect.testCase);
  std::string title = nameOf(suspect.verdict).str() + (suspect.step.empty() ? "" : " in ") +
                      suspect.step + " (still under way)";
  FindingRecord record{folderNameOf(title), title, nameOf(suspect.verdict).str(), suspect.step,
                       opNames(suspect.testCase.function)};
  record.isConfirmed = record.isReduced = false;
  std::string explanation =
      "The campaign ended before this failure was confirmed, reduced or looked "
      "up. `mlir-plumb reduce` on its case does that.\n";
  if (llvm::Error error = publish(out, record.name, [&](StringRef folder) {
        return writeFiles(folder, text, "// RUN: mlir-opt %s --run-reproducer\n// END.\n" + text,
                          "# " + codeSpan(title) + "\n\n" + explanation + "\n" +
                              codeBlock("mlir", text),
                          detailsOf(record, title, explanation));
      }))
    return error;
  return record;
}

llvm::Expected<FindingRecord> saveRefusal(Judges &judges, const Judgement &declined, bool isReduced,
                                          StringRef out) {
  const Case &testCase = *declined.testCase;
  std::string title = titleOfRefusal(declined);
  FindingRecord record{folderNameOf(title), title, nameOf(Verdict::Declined).str(),
                       declined.steps.empty() ? "" : declined.steps.back().name(),
                       opNames(testCase.function)};
  record.isReduced = isReduced;
  record.releases = releasesOf(judges, testCase, Verdict::Declined);
  std::string explanation = "error       " + declined.lowering.ruling.diagnostic + "\n";
  std::string litTest = writeRefusalTest(judges.subject, testCase);
  std::string report = "# [mlir] " + codeSpan(title) + "\n\nFound by a fuzzer (mlir-plumb) in " +
                       nameOfSubject(judges.subject) + ". The base compiles the program.\n\n" +
                       codeBlock("text", explanation) +
                       "- Releases: " + codeSpan(describeReleases(record.releases)) +
                       "\n\n## To reproduce\n\n" + codeBlock("mlir", litTest);
  if (llvm::Error error = publish(out, record.name, [&](StringRef folder) {
        return writeFiles(folder, judges.subject.format(testCase), litTest, report,
                          detailsOf(record, title, explanation));
      }))
    return error;
  return record;
}

std::optional<json::Object> loadFindingDetails(StringRef out, StringRef name) {
  auto text = llvm::MemoryBuffer::getFile(out + "/findings/" + name + "/finding.json");
  std::optional<json::Value> details =
      text ? llvm::expectedToOptional(json::parse((*text)->getBuffer())) : std::nullopt;
  FindingRecord record;
  json::Path::Root ignored;
  return details && fromJSON(*details, record, ignored) ? std::optional(*details->getAsObject())
                                                        : std::nullopt;
}

} // namespace plumb
