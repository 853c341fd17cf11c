// A campaign's output folder.
#pragma once

#include "campaign/Statistics.h"

namespace plumb {

/// What is in the folder: nothing if it does not exist. Findings that were saved
/// after the last summary are taken in too.
llvm::Expected<Statistics> loadCampaign(StringRef folder);

llvm::Error saveSummary(const Statistics &statistics, StringRef folder);
/// The summary, `junit.xml` and `index.html`.
llvm::Error saveReports(const Statistics &statistics, StringRef folder);

/// Makes `out` the sum of `folders`.
llvm::Expected<Statistics> mergeCampaigns(ArrayRef<std::string> folders, StringRef out);

std::vector<std::string> findingNames(StringRef folder);

/// A finding's `finding.json`; empty if it cannot be read.
llvm::json::Object loadFindingDetails(StringRef folder, StringRef name);

} // namespace plumb
