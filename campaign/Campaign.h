// Many generated cases over many jobs.
#pragma once

#include "generators/Generator.h"
#include "harness/Base.h"
#include "reports/Statistics.h"
#include "triage/KnownList.h"

namespace plumb {

struct CampaignOptions {
  Compilers compilers;
  GeneratorOptions generator;
  uint64_t seed = 0;
  /// The campaign ends when it reaches either of these limits, if set.
  std::optional<double> seconds;
  std::optional<uint64_t> programs;
  unsigned jobs = 1;
  /// It takes the programs whose number leaves `shard` when divided by `shards`.
  uint64_t shard = 0;
  uint64_t shards = 1;
  std::string out;
  double minJudged = kMinJudged;
};

struct CampaignResult {
  /// What this run did, and that added to what the folder held.
  Statistics run;
  Statistics total;
};

/// Shows its progress on standard error. SIGINT and SIGTERM end it early, with
/// its reports.
llvm::Expected<CampaignResult> runCampaign(const KnownList &known, const CampaignOptions &options);

} // namespace plumb
