// One of a campaign's processes: it generates, judges and triages.
#pragma once

#include "campaign/Campaign.h"
#include "reports/FindingFolder.h"

#include <atomic>

namespace plumb {

/// In memory that all of a campaign's processes share.
struct JobControl {
  std::atomic<uint64_t> nextProgram = 0;
  std::atomic<uint64_t> jobsBegun = 0;
  /// No more programs are to be begun; and no more time is to be spent on reducing.
  std::atomic<bool> stop = false;
  std::atomic<bool> isLate = false;
};

/// What a job has done since its last report, and what it is in the middle of. If the job dies, the
/// campaign retries the unfinished programs or saves the unsorted failures.
struct JobReport {
  Statistics news;
  /// The programs in hand, and how many of them have been counted.
  std::vector<uint64_t> programs;
  size_t counted = 0;
  /// Failures that await triage and join the end of the job's queue; and how many have been sorted,
  /// and so leave its front.
  std::vector<Suspect> suspects;
  size_t settled = 0;
  /// Whether it is the last report; and if the job has failed, why.
  bool isLast = false;
  std::string error;
};

PLUMB_WIRE_FIELDS(JobReport, news, programs, counted, suspects, settled, isLast, error)

/// It begins with `leftOver`, one program at a time.
void runJob(const KnownList &known, const CampaignOptions &options, ArrayRef<uint64_t> leftOver,
            JobControl &control, const Channel &parent);

} // namespace plumb
