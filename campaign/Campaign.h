// Many generated cases over many jobs.
#pragma once

#include "campaign/Statistics.h"
#include "generators/Generator.h"
#include "triage/KnownList.h"

namespace plumb {

struct CampaignOptions {
  /// They take turns.
  std::vector<Setup> setups = {{}};
  GeneratorOptions generator;
  uint64_t seed = 0;
  /// The campaign ends at the first of these that is set.
  std::optional<double> seconds;
  std::optional<uint64_t> programs;
  unsigned jobs = 1;
  /// It takes the programs whose number leaves `shard` when divided by `shards`.
  uint64_t shard = 0;
  uint64_t shards = 1;
  std::string out;
};

struct CampaignResult {
  /// What this run did, and that added to what the folder held.
  Statistics run;
  Statistics total;
};

/// "22.1.8", or "17.0.6, 19.1.7".
std::string versionsOf(ArrayRef<Setup> setups);

/// Shows its progress on standard error. SIGINT and SIGTERM end it early, with
/// its reports.
llvm::Expected<CampaignResult> runCampaign(const KnownList &known, const CampaignOptions &options);

} // namespace plumb
