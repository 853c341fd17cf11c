// A campaign's output folder. Its state is the log `events.jsonl`, beside the findings' own
// folders. The summary and the pages are made from those. Only a folder without a log has its
// summary read back.
#pragma once

#include "reports/Statistics.h"

namespace plumb {

/// The sum of the log: nothing if the folder does not exist. What cannot be read is named in
/// `damaged`. A folder that has a summary and no log counts as having logged that summary.
llvm::Expected<Statistics> loadCampaign(StringRef folder);

/// Notes in the log that another run begins.
llvm::Error logStart(StringRef folder);
/// `news` is what has happened since the last line.
llvm::Error logProgress(const Statistics &news, StringRef folder);

llvm::Error saveSummary(const Statistics &statistics, StringRef folder);
/// The summary, `junit.xml` and `index.html`.
llvm::Error saveReports(const Statistics &statistics, StringRef folder, double minJudged);

/// Makes `out` the sum of `folders`, whatever their order. A finding that is new in one is new.
llvm::Expected<Statistics> mergeCampaigns(ArrayRef<std::string> folders, StringRef out,
                                          double minJudged);

} // namespace plumb
