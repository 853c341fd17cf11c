#include "triage/FindingFolder.h"

#include "oracles/Legality.h"
#include "program/Printer.h"
#include "triage/Explanation.h"
#include "triage/LitTest.h"
#include "triage/Panel.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/SaveAndRestore.h"
#include "llvm/Support/xxhash.h"

namespace plumb {
namespace {

namespace fs = llvm::sys::fs;
namespace json = llvm::json;

/// Past this a table of elements helps nobody.
constexpr size_t kMostElementsTabled = 256;
/// Of the signature, in a folder's name.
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

/// The IR before and after the guilty step; the second is empty if it died.
std::pair<std::string, std::string> aroundGuiltyStep(Judge &judge, const Finding &finding) {
  size_t position = finding.blame.position;
  // Printing broken IR may never end.
  llvm::SaveAndRestore limit(judge.cpuSeconds, std::min(judge.cpuSeconds, 1.0));
  auto after = [&](size_t steps) {
    Case shortened = finding.testCase();
    shortened.steps = ArrayRef(finding.judgement().steps).take_front(steps).vec();
    std::vector<Snapshot> snapshots =
        judge.judge(shortened, {.trace = true, .finish = false, .keepText = true})
            .lowering.snapshots;
    return snapshots.size() == steps ? snapshots.back().text : "";
  };
  const Failure &failure = finding.judgement().failures.front();
  bool died = failure.isInCompiler() && failure.verdict >= Verdict::Hang;
  return {position == 0 ? judge.formatModule(printPayload(finding.testCase())) : after(position),
          died ? "" : after(position + 1)};
}

std::string writeReport(const Bug &bug, StringRef litTest, StringRef before, StringRef after) {
  const Finding &finding = bug.finding;
  const Blame &blame = finding.blame;
  std::string text = "# [mlir] " + codeSpan(titleOf(finding)) + "\n\n";
  text += "Found by a fuzzer (mlir-plumb) in MLIR " + bug.judge->version() +
          ", and reduced automatically. ";
  text += finding.judgement().hasDefinedRun()
              ? "The program verifies, and is well defined for the inputs in the test."
              : "The program verifies.";
  if (!isWithinSpecification(finding.testCase().function))
    text += " It is outside the specification: the TOSA profile tables do not list its types, so "
            "it was judged by the op's evident meaning.";
  text += "\n\n" + codeBlock("text", explain(finding.judgement()));
  text += blame.step == "fold"
              ? "- Guilty step: the op's folder, in whichever pass calls it\n"
              : "- Guilty step: " + codeSpan(blame.step) +
                    (blame.certain
                         ? "\n"
                         : " (most likely: the IR was right as far as it could be evaluated)\n");
  if (!finding.pattern.empty())
    text += "- Rewrite pattern: " + codeSpan(finding.pattern) + "\n";
  if (!bug.releases.empty())
    text += "- Releases: " + codeSpan(describeReleases(bug.releases)) + "\n";
  if (bug.known && !bug.known->testCase.cause.empty())
    text += "- Known cause: " + codeSpan(bug.known->testCase.cause) + "\n";
  if (bug.known && !bug.known->testCase.upstream.empty())
    text += "- Already reported: " + codeSpan(bug.known->testCase.upstream) + "\n";
  text += "\n## To reproduce\n\nThis lit test fails while the bug lives. Its `RUN` line is the "
          "exact command.\n\n" +
          codeBlock("mlir", litTest);
  text += "## Before the guilty step\n\n" + codeBlock("mlir", before);
  return after.empty() ? text : text + "## After it\n\n" + codeBlock("mlir", after);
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
  for (auto [i, input] : llvm::enumerate(judgement.subject->runs[*failure.run]))
    add("input " + std::to_string(i), input, nullptr);
  if (failure.element)
    add("result " + std::to_string(failure.result), judgement.actual[*failure.run][failure.result],
        &judgement.expected[*failure.run].result(failure.result));
  return tables;
}

llvm::Error fileError(const llvm::Twine &path, const llvm::Twine &cause) {
  return llvm::createStringError(path + ": error: cannot write: " + cause);
}

} // namespace

json::Value jsonText(StringRef text) {
  return json::isUTF8(text) ? text.str() : json::fixUTF8(text);
}

json::Value toJSON(const ReleaseVerdict &release) {
  return json::Object{{"tool", jsonText(release.tool)},
                      {"version", jsonText(release.version)},
                      {"verdict", release.verdict}};
}

bool fromJSON(const json::Value &value, ReleaseVerdict &release, json::Path path) {
  json::ObjectMapper fields(value, path);
  return fields && fields.map("tool", release.tool) && fields.map("version", release.version) &&
         fields.map("verdict", release.verdict);
}

std::string folderNameOf(const Finding &finding) {
  std::string words = finding.signature + " ";
  for (StringRef noise : {" in", "transform.structured."})
    if (size_t at = words.find(noise); at != std::string::npos)
      words.erase(at, noise.size());
  std::string name;
  for (char c : StringRef(words).take_front(kLongestName))
    if (llvm::isAlnum(c) || (!name.empty() && name.back() != '-'))
      name += llvm::isAlnum(c) ? c : '-';
  return StringRef(name).rtrim('-').str() + "-" +
         llvm::utohexstr(llvm::xxh3_64bits(finding.signature) >> 32, /*LowerCase=*/true, 8);
}

llvm::Error writeFile(const llvm::Twine &path, StringRef contents) {
  std::string folder = llvm::sys::path::parent_path(path.str()).str();
  if (std::error_code error = folder.empty() ? std::error_code() : fs::create_directories(folder))
    return fileError(path, error.message());
  llvm::Expected<fs::TempFile> scratch =
      fs::TempFile::create(path + ".%%%%%%.tmp", fs::all_read | fs::all_write);
  if (!scratch)
    return fileError(path, llvm::toString(scratch.takeError()));
  llvm::raw_fd_ostream out(scratch->FD, /*shouldClose=*/false, /*unbuffered=*/true);
  out << contents;
  std::error_code error = out.error();
  out.clear_error();
  if (llvm::Error failed = error
                               ? llvm::joinErrors(llvm::errorCodeToError(error), scratch->discard())
                               : scratch->keep(path))
    return fileError(path, llvm::toString(std::move(failed)));
  return llvm::Error::success();
}

llvm::Error publishFolder(StringRef path, llvm::function_ref<llvm::Error(StringRef scratch)> fill) {
  if (fs::exists(path))
    return llvm::Error::success();
  // Beside `findings/`, so that a fault leaves nothing half written in it.
  llvm::SmallString<256> scratch;
  fs::createUniquePath(llvm::sys::path::parent_path(path) + ".%%%%%%.tmp", scratch,
                       /*MakeAbsolute=*/false);
  llvm::Error error = fill(scratch);
  if (!error) {
    std::error_code failed = fs::create_directories(llvm::sys::path::parent_path(path));
    failed = failed ? failed : fs::rename(scratch, path);
    // Another job may have saved the same finding meanwhile.
    if (failed && !fs::exists(path))
      error = fileError(path, failed.message());
  }
  std::ignore = fs::remove_directories(scratch);
  return error;
}

llvm::Error writeFindingFiles(const Bug &bug, StringRef folder) {
  Judge &judge = *bug.judge;
  const Finding &finding = bug.finding;
  auto [before, after] = aroundGuiltyStep(judge, finding);
  std::string litTest = writeLitTest(judge, finding);
  json::Array ops;
  for (const std::string &op : finding.ops)
    ops.push_back(jsonText(op));
  json::Value details =
      json::Object{{"signature", jsonText(finding.signature)},
                   {"verdict", nameOf(finding.verdict())},
                   {"step", jsonText(finding.blame.step)},
                   {"pattern", jsonText(finding.pattern)},
                   {"ops", std::move(ops)},
                   {"known", bug.known != nullptr},
                   {"releases", bug.releases},
                   {"cause", jsonText(bug.known ? bug.known->testCase.cause : "")},
                   {"title", jsonText(titleOf(finding))},
                   {"explanation", jsonText(explain(finding.judgement()))},
                   {"before", jsonText(before)},
                   {"after", jsonText(after)},
                   {"tensors", tensorTables(finding.judgement())}};
  for (const auto &[name, contents] :
       {std::pair<const char *, std::string>{"case.mlir", judge.format(finding.testCase())},
        {"repro.mlir", litTest},
        {"report.md", writeReport(bug, litTest, before, after)},
        {"finding.json", llvm::formatv("{0:2}\n", details)}})
    if (llvm::Error error = writeFile(folder + "/" + name, contents))
      return error;
  return llvm::Error::success();
}

llvm::Error saveFinding(const Bug &bug, StringRef out) {
  return publishFolder((out + "/findings/" + folderNameOf(bug.finding)).str(),
                       [&](StringRef scratch) { return writeFindingFiles(bug, scratch); });
}

} // namespace plumb
