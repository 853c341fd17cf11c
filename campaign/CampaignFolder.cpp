#include "campaign/CampaignFolder.h"

#include "campaign/Pages.h"
#include "triage/FindingFolder.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"

namespace plumb {
namespace {

namespace fs = llvm::sys::fs;
namespace json = llvm::json;

llvm::Error errorAt(const llvm::Twine &path, const llvm::Twine &cause) {
  return llvm::createStringError(path + ": error: " + cause);
}

std::vector<std::string> entriesOf(const llvm::Twine &folder) {
  std::vector<std::string> names;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error))
    names.push_back(llvm::sys::path::filename(entry->path()).str());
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

} // namespace

std::vector<std::string> findingNames(StringRef folder) { return entriesOf(folder + "/findings"); }

json::Object loadFindingDetails(StringRef folder, StringRef name) {
  auto text = llvm::MemoryBuffer::getFile(folder + "/findings/" + name + "/finding.json");
  std::optional<json::Value> details =
      text ? llvm::expectedToOptional(json::parse((*text)->getBuffer())) : std::nullopt;
  return details && details->getAsObject() ? *details->getAsObject() : json::Object();
}

llvm::Expected<Statistics> loadCampaign(StringRef folder) {
  Statistics statistics;
  std::string path = (folder + "/summary.json").str();
  if (auto text = llvm::MemoryBuffer::getFile(path)) {
    if (llvm::Error error = json::parse<Statistics>((*text)->getBuffer()).moveInto(statistics))
      return errorAt(path, llvm::toString(std::move(error)));
  } else if (fs::exists(path)) {
    return errorAt(path, text.getError().message());
  }
  // The folders decide: a user may delete one, and a kill may outrun the summary.
  std::map<std::string, FindingRecord> listed = std::exchange(statistics.findings, {});
  for (const std::string &name : findingNames(folder)) {
    json::Object details = loadFindingDetails(folder, name);
    std::string signature = details.getString("signature").value_or("").str();
    FindingRecord record{name, "", "", {}, false, 1, statistics.seconds};
    json::Path::Root ignored;
    if (listed.contains(signature))
      record = listed[signature];
    else if (!fromJSON(json::Value(std::move(details)), record, ignored))
      continue;
    record.name = name;
    statistics.findings[signature] = record;
  }
  return statistics;
}

llvm::Error saveSummary(const Statistics &statistics, StringRef folder) {
  return writeFile(folder + "/summary.json",
                   llvm::formatv("{0:2}\n", statistics.toJSON(folder)).str());
}

llvm::Error saveReports(const Statistics &statistics, StringRef folder) {
  if (llvm::Error error = saveSummary(statistics, folder))
    return error;
  if (llvm::Error error = writeFile(folder + "/junit.xml", writeJUnit(statistics, folder)))
    return error;
  return writeFile(folder + "/index.html", writeIndexPage(statistics, folder));
}

llvm::Expected<Statistics> mergeCampaigns(ArrayRef<std::string> folders, StringRef out) {
  Statistics sum;
  for (const std::string &folder : folders) {
    if (!fs::exists(folder + "/summary.json") && !fs::exists(folder + "/findings"))
      return errorAt(folder, "not a campaign folder: it has no summary.json");
    llvm::Expected<Statistics> part = loadCampaign(folder);
    if (!part)
      return part.takeError();
    for (const auto &[signature, record] : part->findings) {
      std::string from = folder + "/findings/" + record.name;
      if (llvm::Error error =
              publishFolder((out + "/findings/" + record.name).str(),
                            [&](StringRef scratch) { return copyFiles(from, scratch); }))
        return error;
    }
    sum.append(*part);
  }
  if (llvm::Error error = saveReports(sum, out))
    return error;
  return sum;
}

} // namespace plumb
