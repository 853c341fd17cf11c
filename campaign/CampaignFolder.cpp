#include "campaign/CampaignFolder.h"

#include "reports/Files.h"
#include "reports/FindingFolder.h"
#include "reports/Pages.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/LineIterator.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"

namespace plumb {
namespace {

namespace fs = llvm::sys::fs;
namespace json = llvm::json;

constexpr StringRef kStart = R"({"event":"start"})";

std::string logIn(StringRef folder) { return (folder + "/events.jsonl").str(); }
std::string summaryIn(StringRef folder) { return (folder + "/summary.json").str(); }

llvm::Error errorAt(const llvm::Twine &path, const llvm::Twine &cause) {
  return llvm::createStringError(path + ": error: " + cause);
}

/// Without hidden files, which are a system's.
Words entriesOf(const llvm::Twine &folder) {
  Words names;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error))
    if (StringRef name = llvm::sys::path::filename(entry->path()); !name.starts_with("."))
      names.insert(name.str());
  return names;
}

llvm::Error copyFiles(const std::string &from, StringRef to) {
  for (const std::string &file : entriesOf(from)) {
    auto contents = llvm::MemoryBuffer::getFile(llvm::Twine(from) + "/" + file);
    if (llvm::Error error =
            contents ? writeFile(to + "/" + file, (*contents)->getBuffer())
                     : errorAt(llvm::Twine(from) + "/" + file, contents.getError().message()))
      return error;
  }
  return llvm::Error::success();
}

std::string lineFor(const Statistics &news) {
  json::Value line = news.toJSON("");
  (*line.getAsObject())["event"] = "progress";
  return llvm::formatv("{0}", line);
}

llvm::Expected<Statistics> readLog(StringRef folder) {
  bool hasLog = fs::exists(logIn(folder));
  std::string path = hasLog ? logIn(folder) : summaryIn(folder);
  Statistics sum;
  if (!fs::exists(path))
    return sum;
  auto text = llvm::MemoryBuffer::getFile(path);
  if (!text)
    return errorAt(path, text.getError().message());
  if (!hasLog) {
    if (llvm::Error error = json::parse<Statistics>((*text)->getBuffer()).moveInto(sum))
      return errorAt(path, llvm::toString(std::move(error)));
    return sum;
  }
  for (llvm::line_iterator line(**text); !line.is_at_end(); ++line)
    if (line->trim() == kStart)
      sum.fixed.clear();
    else if (auto news = llvm::expectedToOptional(json::parse<Statistics>(*line)))
      sum.append(*news);
    else if (!line->trim().empty())
      sum.damaged.push_back(llvm::formatv("{0}:{1} is damaged", path, line.line_number()));
  return sum;
}

} // namespace

llvm::Expected<Statistics> loadCampaign(StringRef folder) {
  llvm::Expected<Statistics> statistics = readLog(folder);
  if (!statistics)
    return statistics;
  // The folders decide which findings there are: a user may delete one, and a campaign may be
  // killed after it saves a finding and before it logs it.
  std::map<std::string, FindingRecord> logged = std::exchange(statistics->findings, {});
  for (const std::string &name : entriesOf(folder + "/findings")) {
    std::optional<json::Object> details = loadFindingDetails(folder, name);
    FindingRecord record{.hits = 1, .seconds = statistics->seconds};
    json::Path::Root ignored;
    if (!details)
      statistics->damaged.push_back(
          (folder + "/findings/" + name + "/finding.json is damaged").str());
    if (logged.contains(name))
      record = logged[name];
    else if (!details || !fromJSON(json::Value(std::move(*details)), record, ignored))
      continue;
    record.name = name;
    statistics->findings[name] = record;
  }
  return statistics;
}

llvm::Error logStart(StringRef folder) {
  if (!fs::exists(logIn(folder)) && fs::exists(summaryIn(folder))) {
    llvm::Expected<Statistics> earlier = readLog(folder);
    if (llvm::Error error =
            earlier ? writeFile(logIn(folder), lineFor(*earlier) + "\n") : earlier.takeError())
      return error;
  }
  return appendLine(logIn(folder), kStart);
}

llvm::Error logProgress(const Statistics &news, StringRef folder) {
  return appendLine(logIn(folder), lineFor(news));
}

llvm::Error saveSummary(const Statistics &statistics, StringRef folder) {
  return writeFile(summaryIn(folder), llvm::formatv("{0:2}\n", statistics.toJSON(folder)).str());
}

llvm::Error saveReports(const Statistics &statistics, StringRef folder, double minJudged) {
  if (llvm::Error error = saveSummary(statistics, folder))
    return error;
  if (llvm::Error error =
          writeFile(folder + "/junit.xml", writeJUnit(statistics, folder, minJudged)))
    return error;
  return writeFile(folder + "/index.html", writeIndexPage(statistics, folder, minJudged));
}

llvm::Expected<Statistics> mergeCampaigns(ArrayRef<std::string> folders, StringRef out,
                                          double minJudged) {
  Statistics sum;
  Words versions;
  // For each finding, the record that stands and the folder that has it.
  std::map<std::string, std::pair<FindingRecord, std::string>> chosen;
  auto weightOf = [](const FindingRecord &record) {
    return std::tuple(record.isNew(), !record.known, record.isConfirmed, record.isReduced);
  };
  for (const std::string &folder : Words(folders.begin(), folders.end())) {
    if (!fs::exists(logIn(folder)) && !fs::exists(summaryIn(folder)) &&
        !fs::exists(folder + "/findings"))
      return errorAt(folder, "not a campaign folder: it has no events.jsonl");
    llvm::Expected<Statistics> part = loadCampaign(folder);
    if (!part)
      return part.takeError();
    for (const auto &[name, record] : part->findings)
      if (auto [entry, isNew] = chosen.try_emplace(name, record, folder);
          !isNew && weightOf(record) > weightOf(entry->second.first))
        entry->second = {record, folder};
    if (!part->mlir.empty())
      versions.insert(part->mlir);
    sum.append(*part);
  }
  sum.mlir = llvm::join(versions, ", ");
  for (auto &[name, choice] : chosen) {
    auto &[record, folder] = choice;
    std::tie(record.hits, record.seconds) =
        std::tie(sum.findings[name].hits, sum.findings[name].seconds);
    sum.findings[name] = record;
    if (llvm::Error error =
            publishFolder((out + "/findings/" + name).str(), [&](StringRef scratch) {
              return copyFiles((llvm::Twine(folder) + "/findings/" + name).str(), scratch);
            }))
      return error;
  }
  if (llvm::Error error = writeFile(logIn(out), lineFor(sum) + "\n"))
    return error;
  if (llvm::Error error = saveReports(sum, out, minJudged))
    return error;
  return sum;
}

} // namespace plumb
