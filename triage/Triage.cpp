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
constexpr double kRepeatShare = 0.08;
/// A step's first limit is what this many usual programs take, through all their steps.
constexpr double kProgramsPerQuickLimit = 4;
constexpr double kLeastQuickSecondsInTool = 0.1;
constexpr double kSecondLimitFactor = 10;
/// A step that is only slow may come before one with a known hang, so the limit rises by stages.
constexpr std::array<double, 3> kLimitFactors = {1, kSecondLimitFactor, 40};
constexpr double kLearningCpuSeconds = 0.1;
constexpr double kWeightOfLastProgram = 1.0 / 256;

double secondsSince(std::chrono::steady_clock::time_point start) {
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

bool isSameFailure(const Judgement &a, const Judgement &b) {
  if (a.failures.empty() || b.failures.empty())
    return false;
  const Failure &x = a.failures.front();
  const Failure &y = b.failures.front();
  return x.verdict == y.verdict && x.isInCompiler() == y.isInCompiler() && x.cause == y.cause &&
         (!x.isWrongValue() || a.actual[*x.run][x.result] == b.actual[*y.run][y.result]);
}

/// The runs and results that were compared and found right need not be judged again.
Case doubtfulPart(const Judgement &judgement, ArrayRef<Failure> failures) {
  Case part = *judgement.subject;
  if (!llvm::all_of(failures, std::mem_fn(&Failure::isWrongValue)))
    return part;
  Values &returned = part.function.body.terminator().operands;
  std::set<size_t> runs;
  std::set<ValueId> results;
  for (const Failure &failure : failures) {
    runs.insert(*failure.run);
    results.insert(returned[failure.result]);
  }
  part.runs.clear();
  for (size_t run : runs)
    part.runs.push_back(judgement.subject->runs[run]);
  if (results.size() < returned.size()) {
    returned.assign(results.begin(), results.end());
    part.original.clear();
    eraseUnused(part);
  }
  return part;
}

/// For a tool and the linked MLIR. What wrong code reads, and the numbers in a diagnostic, may come
/// from wild memory.
bool failsAlike(const Judgement &tool, const Judgement &linked) {
  if (linked.failures.empty())
    return false;
  // The linked MLIR looks for broken constants after every step, and the tool trips over one later.
  if (linked.inRoundTrip)
    return tool.failures.front().isInCompiler();
  const Failure &x = tool.failures.front();
  const Failure &y = linked.failures.front();
  if (x.run || y.run)
    return x.run == y.run && (x.result == y.result || !x.isWrongValue() || !y.isWrongValue());
  return failedStep(tool) == failedStep(linked) && x.verdict == y.verdict &&
         (x.verdict >= Verdict::Hang
              ? ArrayRef(x.frames).take_front() == ArrayRef(y.frames).take_front() ||
                    x.frames.empty()
              : normalizeDiagnostic(x.cause) == normalizeDiagnostic(y.cause));
}

/// Learning an entry takes a compile, so only those that may apply are learned.
class Applicability {
public:
  explicit Applicability(const Judgement &judgement)
      : subject(*judgement.subject), failed(failedStep(judgement)), flags(flagsOf(subject)) {
    walk(subject.function.body, [&](const Node &node) {
      ops.insert(node.name);
      if (node.dialect() == "linalg")
        ops.insert("linalg.generic");
    });
    for (const std::string &op : ops)
      for (StringRef other : plainerOps(op))
        plainer.insert(other.str());
    for (const Step &step : judgement.steps)
      llvm::copy(frontsOf(step.name()), std::inserter(steps, steps.end()));
    traits = traitsOf(subject.function, ops, nullptr);
  }

  bool admits(const KnownEntry &entry) const {
    const Case &own = entry.testCase;
    std::string last = (own.steps.empty() ? foldOnlyStep() : own.steps.back()).name();
    if ((own.target != Target::Cpu && own.target != subject.target) || !steps.contains(last))
      return false;
    if (Words needed = flagsOf(own); !needed.empty())
      return std::ranges::includes(flags, needed);
    if (endsInPassOnLoops(own) ||
        (last == failed && (needsManyOps(own) || llvm::any_of(entry.ops, isMadeByLowering))))
      return true;
    return (std::ranges::includes(ops, entry.ops) ||
            (last == failed && std::ranges::includes(plainer, entry.ops))) &&
           std::ranges::includes(traits.telling,
                                 traitsOf(own.function, entry.ops, nullptr).telling);
  }

private:
  const Case &subject;
  std::string failed;
  Words flags;
  Words ops;
  Words plainer;
  Words steps = {foldOnlyStep().name()};
  Traits traits;
};

} // namespace

/// An external tool takes a process for each step of a reduction. Where the linked MLIR fails in
/// the same way, it does that work.
struct Triage::Linked {
  Linked(const Setup &setup, KnownList known)
      : judge({std::nullopt, setup.device}), triage(judge, std::move(known), Mode::Streaming) {}

  Judge judge;
  Triage triage;
  /// For each of its bugs, the tool's own; null if the tool does not have it.
  std::map<const Bug *, Bug *> inTool;
};

Triage::Triage(Judge &judge, KnownList known, Mode mode)
    : judge(judge), known(std::move(known)), mode(mode) {
  if (judge.setup.tool && mode == Mode::Streaming)
    linked = std::make_unique<Linked>(judge.setup, this->known);
}

Triage::~Triage() = default;

Bug &Triage::bugFor(Finding finding, const KnownEntry *entry) {
  // One signature may have several verdicts, and `check` gives each case its own.
  std::string key =
      finding.signature + (mode == Mode::Thorough ? nameOf(finding.verdict()) : "").str();
  std::vector<Trigger> triggers = finding.triggers;
  Bug &bug = bugs.try_emplace(key, Bug{std::move(finding), entry, &judge}).first->second;
  for (const Trigger &trigger : triggers)
    learn({trigger, &bug});
  return bug;
}

void Triage::addReduced(Case reduced) {
  if (linked)
    linked->triage.addReduced(reduced);
  Words ops = opSet(reduced.function);
  reducedElsewhere.push_back({"", std::move(reduced), ops});
}

void Triage::learn(Lead lead) {
  Trigger &trigger = lead.trigger;
  for (const Lead &older : leads)
    if (lead.bug && older.bug == lead.bug)
      keepSharedTraits(trigger, older.trigger);
  if (llvm::any_of(leads, [&](const Lead &each) { return each.trigger == trigger; }))
    return;
  leads.push_back(lead);
  for (const std::string &step : trigger.inCompiler ? Words() : trigger.steps)
    for (const std::string &front : frontsOf(step)) {
      Lead kin = lead;
      kin.trigger.steps.erase(step);
      kin.trigger.steps.insert(front);
      learn(kin);
    }
  // The same symptom from an op that the reducer would replace by this one.
  if (!trigger.inCompiler || trigger.ops.size() != 1 || trigger.steps.empty())
    return;
  for (const TosaRecipe &recipe : tosaRecipes())
    if (Lead kin = lead; llvm::is_contained(plainerOps(recipe.op), *trigger.ops.begin())) {
      kin.trigger.ops = {recipe.op.str()};
      learn(kin);
    }
}

void Triage::learnKnownEntries(const Judgement &judgement) {
  Applicability applicability(judgement);
  std::vector<KnownEntry *> entries;
  std::vector<Case> cases;
  for (KnownEntry &entry : llvm::concat<KnownEntry>(known.entries, reducedElsewhere))
    if (!learned.contains(&entry) && applicability.admits(entry)) {
      learned.insert(&entry);
      entries.push_back(&entry);
      cases.push_back(entry.testCase);
    }
  expect(cases);
  for (KnownEntry *entry : entries) {
    llvm::SaveAndRestore limit(judge.cpuSeconds, kLearningCpuSeconds);
    const Judgement &own = entry->glance(judge);
    if (own.failures.empty())
      continue;
    learn({triggerOf(own), nullptr, entry});
    // A failure that is long in coming first shows as a hang.
    if (judge.cpuSeconds = quickCpuSeconds();
        own.verdict != Verdict::Hang && own.seconds > judge.cpuSeconds && !judge.setup.tool)
      if (Judgement cutShort = judge.judge(entry->testCase);
          cutShort.verdict == Verdict::Hang && failedStep(cutShort) == failedStep(own))
        learn({triggerOf(cutShort), nullptr, entry});
  }
}

Triage::Lead *Triage::nominate(const Judgement &judgement) {
  // The most particular one is the most likely.
  auto weight = [](const Trigger &t) {
    return t.ops.size() + t.steps.size() + t.flags.size() + t.traits.telling.size();
  };
  auto findBest = [&] {
    auto best = leads.end();
    for (auto lead = leads.begin(); lead != leads.end(); ++lead)
      if ((best == leads.end() || weight(lead->trigger) > weight(best->trigger)) &&
          nominates(lead->trigger, judgement, judgement.failures.front()))
        best = lead;
    return best;
  };
  learnKnownEntries(judgement);
  for (auto best = findBest(); best != leads.end(); leads.erase(best), best = findBest()) {
    llvm::SaveAndRestore limit(judge.cpuSeconds, Judge::kDefaultCpuSeconds);
    if (const Finding *finding = best->bug ? nullptr : best->entry->finding(judge))
      best->bug =
          &bugFor(*finding, !best->entry->path.empty() ? best->entry : known.find(judge, *finding));
    if (best->bug)
      return &*best;
  }
  return nullptr;
}

const Judgement *Triage::shrinkInHaste(const Judgement &slow) {
  if (judge.setup.tool || !slow.failures.front().isInCompiler())
    return nullptr;
  if (lastShrunk && *lastShrunk->first == *slow.subject)
    return &lastShrunk->second;
  if (slow.seconds < kSecondLimitFactor * quickCpuSeconds())
    return nullptr;
  llvm::SaveAndRestore limit(judge.cpuSeconds, quickCpuSeconds());
  Judgement cutShort = judge.judge(*slow.subject, {slow.inRoundTrip});
  if (failedStep(cutShort) != failedStep(slow))
    return nullptr;
  Reducer reducer(judge, std::move(cutShort));
  reducer.run({shrinkGraph, shrinkSteps, shrinkStructuredOps, shrinkTypes});
  lastShrunk = {slow.subject, judgeEarlierFault(judge, reducer.best()).value_or(reducer.best())};
  return &lastShrunk->second;
}

bool Triage::isKnownHang(const Judgement &judgement) {
  return (linked && linked->triage.nominate(judgement)) || nominate(judgement);
}

double Triage::quickCpuSeconds() const {
  return std::min(judge.cpuSeconds,
                  std::max(kProgramsPerQuickLimit * usualSeconds,
                           judge.setup.tool ? kLeastQuickSecondsInTool : kLeastQuickSeconds));
}

Judgement Triage::judgeQuickly(const Case &testCase, const LoweringOptions &options) {
  auto began = std::chrono::steady_clock::now();
  double full = judge.cpuSeconds;
  double quick = quickCpuSeconds();
  for (double factor : kLimitFactors) {
    double seconds = factor * quick;
    if (mode != Mode::Streaming || seconds >= full)
      break;
    llvm::SaveAndRestore limit(judge.cpuSeconds, seconds);
    Judgement judgement = judge.judge(testCase, options);
    if (judgement.verdict == Verdict::Pass)
      usualSeconds += kWeightOfLastProgram * (judgement.seconds - usualSeconds);
    if (judgement.verdict != Verdict::Hang)
      return judgement;
    bool isRepeat = isKnownHang(judgement);
    if (!isRepeat) {
      if (std::optional<Judgement> earlier = judgeEarlierFault(judge, judgement))
        return std::move(*earlier);
      const Judgement *small = shrinkInHaste(judgement);
      isRepeat = small && nominate(*small);
    }
    if (isRepeat) {
      judgement.seconds = secondsSince(began);
      return judgement;
    }
  }
  return judge.judge(testCase, options);
}

void Triage::expect(ArrayRef<Case> cases) {
  llvm::SaveAndRestore limit(judge.cpuSeconds, quickCpuSeconds());
  judge.expect(cases);
}

bool Triage::mayCheck() const { return repeatSeconds < kRepeatShare * secondsSince(start); }

Bug *Triage::resolveLinked(const Judgement &judgement, Trigger &trigger) {
  Judgement twin = linked->triage.judgeQuickly(*judgement.subject, {judgement.inRoundTrip});
  if (!failsAlike(judgement, twin)) {
    // One bug may show in two ways in two processes; after a wild read, it may not show at all.
    Lead *lead = linked->triage.nominate(judgement);
    if (!lead || !lead->bug->known || (twin.failures.empty() && !lead->trigger.readsWildMemory()))
      return nullptr;
    trigger = lead->trigger;
    return lead->bug;
  }
  linked->triage.repeatSeconds = repeatSeconds;
  Bug *bug = linked->triage.resolve(twin, trigger);
  if (!bug || bug->known)
    return bug;
  auto [entry, isNew] = linked->inTool.try_emplace(bug);
  llvm::SaveAndRestore limit(judge.cpuSeconds, 1.0);
  if (std::optional<Finding> own = isNew ? describe(judge, bug->finding.testCase()) : std::nullopt)
    entry->second = &bugFor(std::move(*own), bug->known);
  return entry->second;
}

Bug *Triage::resolve(const Judgement &judgement, Trigger &trigger, bool mayWait) {
  if (mode == Mode::Thorough)
    return reduce(judgement, /*mayRecognize=*/false, trigger);
  if (Bug *bug = linked ? resolveLinked(judgement, trigger) : nullptr)
    return bug;
  if (Lead *lead = nominate(judgement)) {
    trigger = lead->trigger;
    // Reducing a hang takes seconds, and so does reducing anything with a tool.
    if (++lead->nominations < lead->nextCheck || !mayCheck() || linked ||
        judgement.verdict == Verdict::Hang)
      return lead->bug;
    lead->nextCheck = 2 * lead->nominations;
    return reduce(judgement, /*mayRecognize=*/false, trigger);
  }
  if (linked && mayWait) {
    backlog.add(judgement);
    return nullptr;
  }
  backlog.noteReduced(judgement);
  if (const Judgement *small = shrinkInHaste(judgement)) {
    if (Lead *lead = nominate(*small)) {
      trigger = lead->trigger;
      return lead->bug;
    }
    if (Judgement full = judge.judge(*small->subject, {judgement.inRoundTrip});
        full.verdict == judgement.verdict && failedStep(full) == failedStep(judgement))
      return reduce(full, /*mayRecognize=*/true, trigger);
  }
  // `check` prints and parses back, and must give the same finding. That may
  // show the fault at an earlier step.
  if (!judgement.inRoundTrip)
    if (Judgement again = judgeQuickly(*judgement.subject, {.roundTrip = true}); again.inRoundTrip)
      return resolve(again, trigger);
  return reduce(judgement, /*mayRecognize=*/true, trigger);
}

Bug *Triage::reduce(const Judgement &judgement, bool mayRecognize, Trigger &trigger) {
  Lead *recognized = nullptr;
  Trigger reached;
  auto recognize = [&](const Judgement &smaller) {
    recognized = mayRecognize ? nominate(smaller) : nullptr;
    reached = recognized ? triggerOf(smaller) : reached;
    return recognized != nullptr;
  };
  std::optional<Finding> finding = investigate(judge, judgement, recognize);
  if (!finding) {
    ++unconfirmed;
    return nullptr;
  }
  // The first is in terms of the case's own ops and steps.
  trigger = finding->triggers.empty() ? reached : finding->triggers.front();
  if (recognized) {
    for (const Trigger &passed : finding->triggers)
      learn({passed, recognized->bug});
    return recognized->bug;
  }
  const KnownEntry *entry =
      bugs.contains(finding->signature) ? nullptr : known.find(judge, *finding);
  return &bugFor(std::move(*finding), entry);
}

std::vector<Bug *> Triage::process(Judgement judgement, bool mayWait) {
  auto began = std::chrono::steady_clock::now();
  double firstSeconds = judgement.seconds;
  // A program that has not been run is judged in full only as its rest.
  double dueSeconds = judgement.verdict == Verdict::Hang ? 0 : judgement.seconds;
  bool wasRun = judgement.runsCompared > 0;
  std::vector<Bug *> found;
  bool isRepeat = !judgement.failures.empty();
  auto count = [&](Bug *bug) {
    if (bug && !llvm::is_contained(found, bug)) {
      isRepeat &= ++bug->hits > 1 || bug->known;
      found.push_back(bug);
    }
  };
  LoweringOptions options{/*roundTrip=*/mode == Mode::Thorough};
  std::vector<Failure> allFailures = judgement.failures;
  for (int round = 0; round < kMostRounds && !judgement.failures.empty(); ++round) {
    Trigger trigger;
    Bug *bug = resolve(judgement, trigger, mayWait);
    if (!bug)
      break;
    // Runs that fail without the trigger have another bug, maybe in the same op.
    size_t failures = judgement.failures.size();
    std::optional<size_t> firstRun = judgement.failures.front().run;
    std::vector<Failure> others = judgement.failures;
    llvm::erase_if(others, [&](const Failure &failure) {
      return failure.run == firstRun || nominates(trigger, judgement, failure);
    });
    // If the trigger does not fit the case as it stands, it tells none of its runs apart.
    if (!others.empty() && others.size() < failures &&
        (mode == Mode::Thorough || nominates(trigger, judgement, judgement.failures.front()))) {
      count(bug);
      judgement.verdict = others.front().verdict;
      judgement.failures = std::move(others);
      continue;
    }
    std::optional<Case> rest = doubtfulPart(judgement, allFailures);
    // The trigger's ops may have gone with the results that were right.
    auto hasOps = [&](const Case &each) {
      return std::ranges::includes(opSet(each.function), trigger.ops);
    };
    if (hasOps(*rest) || !hasOps(*judgement.subject))
      rest = withoutTrigger(*rest, trigger);
    if (rest && linked)
      deferred.push_back(*std::exchange(rest, std::nullopt));
    Judgement next = rest ? judgeQuickly(*rest, options) : Judgement();
    if (next.runsCompared > 0 && !std::exchange(wasRun, true))
      dueSeconds = next.seconds;
    // If the failure outlives the trigger, the nomination was wrong.
    if (bug->hits == 0 || !isSameFailure(judgement, next))
      count(bug);
    judgement = std::move(next);
    allFailures = judgement.failures;
  }
  if (isRepeat)
    repeatSeconds += firstSeconds + secondsSince(began) - dueSeconds;
  return found;
}

} // namespace plumb
