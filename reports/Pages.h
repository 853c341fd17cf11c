// A campaign, for a browser and for a CI server.
#pragma once

#include "reports/Statistics.h"

namespace plumb {

/// One page, with no script and nothing to fetch.
std::string writeIndexPage(const Statistics &statistics, StringRef folder, double minJudged);
/// A test case for each finding: failed if it is new, skipped if it is known.
std::string writeJUnit(const Statistics &statistics, StringRef folder, double minJudged);

} // namespace plumb
