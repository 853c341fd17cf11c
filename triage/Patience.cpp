#include "triage/Patience.h"

#include "llvm/ADT/STLExtras.h"

namespace plumb {
namespace {

/// Where a hang is likely, the first limit is what this many usual programs take, through all their
/// steps.
constexpr double kProgramsPerQuickLimit = 3;
constexpr double kLeastQuickSeconds = 0.035;
/// Elsewhere it is so many times that, as stopping a step that is only slow wastes its time. Each
/// further try multiplies it again.
constexpr double kLimitFactor = 20;
constexpr double kWeightOfLastProgram = 1.0 / 256;

bool wasHurried(const Judgement &judgement) {
  return judgement.options.hurriedShare < 1 &&
         (judgement.reachedBackend() ||
          ((judgement.stage() == Stage::InStep || judgement.stage() == Stage::InRoundTrip) &&
           !judgement.steps.empty() &&
           matchesAny(judgement.options.hurriedSteps, judgement.steps.back().name())));
}

} // namespace

void Patience::noteHang(StringRef step) {
  if (!llvm::is_contained(hangingSteps, step))
    hangingSteps.push_back(step.str());
}

void Patience::noteTime(const Judgement &judgement) {
  if (judgement.verdict == Verdict::Pass)
    usualSeconds += kWeightOfLastProgram * (judgement.seconds - usualSeconds);
}

void Patience::shorten(LoweringOptions &options, Limits &limits, bool isTool) const {
  double quick =
      std::clamp(kProgramsPerQuickLimit * usualSeconds, kLeastQuickSeconds, limits.cpuSeconds);
  // One process of a tool runs many steps, under one limit.
  limits.cpuSeconds = isTool ? quick : std::min(quick * kLimitFactor, limits.cpuSeconds);
  options.hurriedSteps = hangingSteps;
  options.hurriedShare = quick / limits.cpuSeconds;
}

bool mayBeOnlySlow(const Judgement &judgement) {
  return judgement.verdict == Verdict::Hang &&
         (judgement.limits.cpuSeconds < Limits().cpuSeconds || wasHurried(judgement));
}

void allowMoreTime(const Judgement &stopped, LoweringOptions &options, Limits &limits) {
  options.hurriedSteps = stopped.options.hurriedSteps;
  options.hurriedShare = stopped.options.hurriedShare;
  if (wasHurried(stopped)) {
    options.hurriedShare = std::min(options.hurriedShare * kLimitFactor, 1.0);
  } else {
    limits.cpuSeconds = std::min(limits.cpuSeconds * kLimitFactor, Limits().cpuSeconds);
    if (options.hurriedShare < 1)
      options.hurriedShare *= stopped.limits.cpuSeconds / limits.cpuSeconds;
  }
  // Blame would otherwise wait for the slow step once more.
  options.trace = true;
}

} // namespace plumb
