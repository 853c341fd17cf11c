#include "triage/Triage.h"

#include "generators/TosaRecipes.h"
#include "triage/Reducer.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/SaveAndRestore.h"

namespace plumb {
namespace {

/// Few programs have more bugs than this.
constexpr int kMostRounds = 6;
/// Repeats 1, 2, 4, 8... of a trigger are reduced in full, to check that it
/// nominates the right bug. A check waits while repeats have taken more than
/// this share of the time.
constexpr double kRepeatShare = 0.05;

/// Fifty times what a usual program takes.
constexpr double kQuickCpuSeconds = 0.3;

double secondsSince(std::chrono::steady_clock::time_point start) {
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

bool isSameFailure(const Judgement &a, const Judgement &b) {
  if (a.failures.empty() || b.failures.empty())
    return false;
  const Failure &x = a.failures.front();
  const Failure &y = b.failures.front();
  return x.verdict == y.verdict && x.run == y.run && x.cause == y.cause &&
         (!x.isWrongValue() || a.actual[*x.run][x.result] == b.actual[*y.run][y.result]);
}

bool covers(const Trigger &general, const Trigger &specific) {
  return std::tie(general.verdict, general.inCompiler, general.steps, general.flags, general.ops,
                  general.symptom) == std::tie(specific.verdict, specific.inCompiler,
                                               specific.steps, specific.flags, specific.ops,
                                               specific.symptom) &&
         specific.traits.includes(general.traits) &&
         (general.inCompiler || general.traits.telling == specific.traits.telling);
}

} // namespace

Triage::Triage(Judge &judge, KnownList known, Mode mode)
    : judge(judge), known(std::move(known)), mode(mode) {}

Bug &Triage::bugFor(Finding finding, const KnownEntry *entry) {
  std::string signature = finding.signature;
  std::vector<Trigger> triggers = finding.triggers;
  Bug &bug = bugs.try_emplace(signature, Bug{std::move(finding), entry}).first->second;
  for (const Trigger &trigger : triggers)
    learn(trigger, bug);
  return bug;
}

void Triage::learn(const Trigger &trigger, Bug &bug) {
  if (llvm::any_of(leads, [&](const Lead &lead) { return lead.trigger == trigger; }))
    return;
  leads.push_back({trigger, &bug});
  // The same symptom from an op that the reducer would replace by this one.
  if (!trigger.inCompiler || trigger.ops.size() != 1 || trigger.steps.empty())
    return;
  for (const TosaRecipe &recipe : tosaRecipes())
    if (Trigger kin = trigger; llvm::is_contained(plainerOps(recipe.op), *trigger.ops.begin())) {
      kin.ops = {recipe.op.str()};
      learn(kin, bug);
    }
}

void Triage::learnKnownEntries(const Judgement &judgement) {
  const Function &function = judgement.subject->function;
  Words ops = opSet(function);
  Words plainer;
  for (const std::string &op : ops)
    for (StringRef other : plainerOps(op))
      plainer.insert(other.str());
  Words steps = {foldOnlyStep().name()};
  for (const Step &step : judgement.steps)
    steps.insert(step.name());
  Traits traits = traitsOf(function, ops, nullptr);
  // Learning an entry takes a few compiles, so only those that may apply are.
  auto mayApply = [&](const KnownEntry &entry) {
    const Case &own = entry.testCase;
    std::string last = own.steps.empty() ? *steps.begin() : own.steps.back().name();
    if (own.target != judgement.subject->target || !steps.contains(last))
      return false;
    if (endsInPassOnLoops(own) || (needsManyOps(own) && last == failedStep(judgement)))
      return true;
    bool hasOps = std::ranges::includes(ops, entry.ops) ||
                  (last == failedStep(judgement) && std::ranges::includes(plainer, entry.ops));
    return hasOps && std::ranges::includes(traits.telling,
                                           traitsOf(own.function, entry.ops, nullptr).telling);
  };
  for (KnownEntry &entry : known.entries)
    if (!learned.contains(&entry) && mayApply(entry) && learned.insert(&entry).second)
      if (const Finding *finding = entry.finding(judge))
        bugFor(*finding, &entry);
}

Triage::Lead *Triage::nominate(const Judgement &judgement, const Failure &failure) {
  // The most particular one is the most likely.
  auto weight = [](const Trigger &t) {
    return t.ops.size() + t.steps.size() + t.flags.size() + t.traits.telling.size();
  };
  Lead *best = nullptr;
  for (Lead &lead : leads)
    if ((!best || weight(lead.trigger) > weight(best->trigger)) &&
        nominates(lead.trigger, judgement, failure))
      best = &lead;
  return best;
}

Judgement Triage::judgeQuickly(const Case &testCase, const LoweringOptions &options) {
  if (mode == Mode::Streaming) {
    auto began = std::chrono::steady_clock::now();
    llvm::SaveAndRestore limit(judge.cpuSeconds, std::min(judge.cpuSeconds, kQuickCpuSeconds));
    Judgement judgement = judge.judge(testCase, options);
    if (judgement.verdict != Verdict::Hang)
      return judgement;
    learnKnownEntries(judgement);
    if (nominate(judgement, judgement.failures.front())) {
      repeatSeconds += secondsSince(began);
      return judgement;
    }
  }
  return judge.judge(testCase, options);
}

bool Triage::mayCheck() const { return repeatSeconds < kRepeatShare * secondsSince(start); }

Bug *Triage::resolve(const Judgement &judgement, Trigger &trigger) {
  Lead *lead = mode == Mode::Streaming ? nominate(judgement, judgement.failures.front()) : nullptr;
  if (lead) {
    trigger = lead->trigger;
    // Reducing a hang takes seconds.
    if (++lead->nominations < lead->nextCheck || !mayCheck() || trigger.verdict == Verdict::Hang)
      return lead->bug;
    lead->nextCheck = 2 * lead->nominations;
  }
  // `check` prints and parses back, and must give the same finding. That may
  // show the fault at an earlier step.
  if (mode == Mode::Streaming && !judgement.inRoundTrip && !lead)
    if (Judgement again = judgeQuickly(*judgement.subject, {.roundTrip = true}); again.inRoundTrip)
      return resolve(again, trigger);

  Bug *recognized = nullptr;
  auto recognize = [&](const Trigger &reached) {
    auto found =
        llvm::find_if(leads, [&](const Lead &each) { return covers(each.trigger, reached); });
    recognized = found == leads.end() || lead || mode == Mode::Thorough ? nullptr : found->bug;
    return recognized != nullptr;
  };
  std::optional<Finding> finding = investigate(judge, judgement, recognize);
  if (!finding) {
    ++unconfirmed;
    return nullptr;
  }
  // The first is in terms of the case's own ops and steps.
  trigger = finding->triggers.front();
  if (recognized) {
    for (const Trigger &reached : ArrayRef(finding->triggers).drop_back())
      learn(reached, *recognized);
    return recognized;
  }
  const KnownEntry *entry =
      bugs.contains(finding->signature) ? nullptr : known.find(judge, *finding);
  return &bugFor(std::move(*finding), entry);
}

std::vector<const Bug *> Triage::process(Judgement judgement) {
  auto began = std::chrono::steady_clock::now();
  std::vector<const Bug *> found;
  bool isRepeat = true;
  auto count = [&](Bug *bug) {
    if (bug && !llvm::is_contained(found, bug)) {
      isRepeat &= ++bug->hits > 1 || bug->known;
      found.push_back(bug);
    }
  };
  if (mode == Mode::Streaming && !judgement.failures.empty())
    learnKnownEntries(judgement);
  LoweringOptions options{/*roundTrip=*/mode == Mode::Thorough};

  for (int round = 0; round < kMostRounds && !judgement.failures.empty(); ++round) {
    Trigger trigger;
    Bug *bug = resolve(judgement, trigger);
    if (!bug)
      break;
    // Runs that fail without the trigger have another bug, maybe in the same op.
    size_t failures = judgement.failures.size();
    std::optional<size_t> firstRun = judgement.failures.front().run;
    Judgement others = judgement;
    llvm::erase_if(others.failures, [&](const Failure &failure) {
      return failure.run == firstRun || nominates(trigger, judgement, failure);
    });
    if (!others.failures.empty() && others.failures.size() < failures) {
      count(bug);
      others.verdict = others.failures.front().verdict;
      judgement = std::move(others);
      continue;
    }
    std::optional<Case> rest = withoutTrigger(*judgement.subject, trigger);
    Judgement next = rest ? judgeQuickly(*rest, options) : Judgement();
    // If the failure outlives the trigger, the nomination was wrong.
    if (bug->hits == 0 || !isSameFailure(judgement, next))
      count(bug);
    judgement = std::move(next);
  }
  if (isRepeat)
    repeatSeconds += secondsSince(began);
  return found;
}

} // namespace plumb
