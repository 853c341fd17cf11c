// One of a campaign's processes: it generates, judges and triages.
#pragma once

#include "campaign/Campaign.h"

#include <atomic>

namespace plumb {

/// In memory that all of a campaign's processes share.
struct JobControl {
  std::atomic<uint64_t> nextProgram = 0;
  std::atomic<bool> stop = false;
};

/// What a job has done since its last report.
struct JobReport {
  /// `Statistics`, as JSON.
  std::string statistics;
  /// If not empty, the job has ended for this reason.
  std::string error;
  /// Known files that the job has seen to fail.
  std::vector<std::string> stillFailing;
};
PLUMB_WIRE_FIELDS(JobReport, statistics, error, stillFailing)

void runJob(const KnownList &known, const CampaignOptions &options, JobControl &control,
            const Channel &parent);

} // namespace plumb
