#include "triage/Reducer.h"

#include "edits/Edits.h"
#include "edits/Shrinks.h"
#include "edits/Traits.h"
#include "oracles/Legality.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"

#include <chrono>
#include <unordered_set>

namespace plumb {
namespace {

/// A generated case needs a hundred or two, at milliseconds each.
constexpr size_t kMostCandidates = 3000;
constexpr std::chrono::seconds kLongestReduction{30};
/// For an external tool. Those after the first that is accepted are wasted.
constexpr size_t kMostCandidatesAtOnce = 16;
/// Starting at the guilty step exposes IR in which the blame can move again.
constexpr int kMostRestarts = 4;

/// An edit to a bound or a step often makes a loop endless, and that is no simpler.
constexpr double kFuelGrowth = 4;
constexpr double kLeastFuelShare = 1e-4;

/// A longer list of ops would not help to find the fault, so none is given.
constexpr size_t kMostLocations = 6;

/// In `Fuel::spent`. Each candidate of such a case is slow, so its sizes go first.
constexpr int64_t kLargeRun = 100'000;

/// The failing runs or, if the compiler failed, the one that it lowered and the other defined ones.
std::vector<size_t> runsOf(const Blame &blame) {
  const Judgement &judgement = *blame.judgement;
  auto failing = llvm::make_first_range(blame.runs);
  std::vector<size_t> runs(failing.begin(), failing.end());
  for (size_t run = 0; blame.runs.empty() && run < blame.testCase().runs.size(); ++run)
    if (run == judgement.loweredRun)
      runs.insert(runs.begin(), run);
    else if (run < judgement.expected.size() && !judgement.expected[run].refusal)
      runs.push_back(run);
  return runs;
}

Case withOnly(Case testCase, ArrayRef<size_t> runs) {
  std::vector<Run> all = std::exchange(testCase.runs, {});
  for (size_t run : runs)
    testCase.runs.push_back(std::move(all[run]));
  return testCase;
}

Core coreFrom(Case start, const Blame &blame) {
  std::vector<size_t> runs = runsOf(blame);
  Core core{blame, std::make_unique<Parts>(withOnly(std::move(start), runs))};
  core.needed = core.parts->removable();
  llvm::append_range(core.runs, llvm::seq(blame.testCase().runs.size()));
  return core;
}

std::optional<Case> partWith(const Core &core, const llvm::BitVector &ops, size_t runs) {
  std::optional<Case> part = core.parts->keep(ops, runs);
  if (part)
    part->steps = core.blame.testCase().steps;
  return part;
}

std::optional<Blame> tryPart(const Probe &probe, const Core &core, const llvm::BitVector &ops,
                             size_t runs) {
  std::optional<Case> part = partWith(core, ops, runs);
  return part ? probe.same(std::move(*part), core.blame) : std::nullopt;
}

/// Tries to do without halves of the ops, then quarters, and so on.
llvm::BitVector fewest(llvm::BitVector needed, const Deadline &isLate,
                       llvm::function_ref<bool(const llvm::BitVector &)> suffice) {
  for (size_t width = needed.count(); width > 1 && needed.count() > 1 && !isLate();) {
    width = (std::min<size_t>(width, needed.count()) + 1) / 2;
    std::vector<unsigned> ops(needed.set_bits_begin(), needed.set_bits_end());
    for (size_t end = ops.size(); end > 0 && !isLate(); end -= std::min(end, width)) {
      llvm::BitVector fewer = needed;
      for (unsigned op : ArrayRef(ops).take_front(end).take_back(width))
        fewer.reset(op);
      if (suffice(fewer))
        needed = std::move(fewer);
    }
  }
  return needed;
}

void dropOps(const Probe &probe, Core &core, const Deadline &isLate) {
  auto failsAlike = [&](const llvm::BitVector &ops) {
    std::optional<Blame> same = tryPart(probe, core, ops, /*runs=*/1);
    if (same)
      core.blame = std::move(*same);
    return same.has_value();
  };
  // Blame takes longer than the run, and a program seldom has two bugs: it is asked once, at the
  // end.
  if (core.blame.evidence == Evidence::Runtime && !probe.base) {
    llvm::BitVector ops = fewest(core.needed, isLate, [&](const llvm::BitVector &fewer) {
      std::optional<Case> part = partWith(core, fewer, /*runs=*/1);
      return part && probe.runsWrong(std::move(*part), core.blame);
    });
    if (ops == core.needed || failsAlike(ops)) {
      core.needed = std::move(ops);
      return;
    }
  }
  core.needed = fewest(core.needed, isLate, failsAlike);
}

/// Where the guilty step is a guess, it is the last of the case's own that cannot be dropped.
void dropLastSteps(const Probe &probe, Blame &blame) {
  while (blame.firstSuspect && blame.testCase().steps.size() > *blame.firstSuspect) {
    Case shorter = blame.testCase();
    shorter.steps.pop_back();
    std::optional<Blame> same = probe.same(std::move(shorter), blame);
    if (!same)
      return;
    blame = std::move(*same);
  }
}

/// For a crash or a hang the site tells enough, and each candidate would cost a process.
bool dies(const Blame &blame) {
  return blame.id.kind == FailureKind::Crash || blame.id.kind == FailureKind::Hang;
}

class Reducer {
public:
  Reducer(const Probe &probe, Blame failing, const Deadline &isLate)
      : best(std::move(failing)), probe(probe), isLate(isLate) {}

  void run(Goal isEnough) {
    if (llvm::any_of(best.judgement->expected, [](const Evaluation &reference) {
          return reference.frame.fuel().spent() > kLargeRun;
        }))
      shrink(shrinkSizes);
    for (int restarts = 0; restarts <= kMostRestarts; ++restarts) {
      for (size_t i = 0, idle = 0; idle < kShrinkers.size(); i = (i + 1) % kShrinkers.size()) {
        if (idle == 0 && isEnough && isEnough(best))
          return;
        // Dropping steps from a complete pipeline would make any op residual.
        idle = !(kShrinkers[i] == shrinkSteps && best.isAtEndOfPipeline()) && shrink(kShrinkers[i])
                   ? 0
                   : idle + 1;
      }
      if (isSpent() || !restart())
        break;
    }
  }

  bool isSpent() const {
    return tried.size() >= kMostCandidates || std::chrono::steady_clock::now() > end || isLate();
  }

  Blame best;

private:
  /// Moves the case to where its fault is; false if it is there already.
  bool restart() {
    probe.judge.trace(*best.judgement, best.position, best.judgement->loweredRun);
    auto [start, position] = latestStart(best, /*editable=*/true);
    eraseUnused(start);
    std::optional<Blame> moved = position > 0 ? probe.same(std::move(start), best) : std::nullopt;
    if (moved)
      best = std::move(*moved);
    return moved.has_value();
  }

  /// The checks on a candidate that need no compile.
  bool isWorthJudging(const Case &candidate) const {
    double fuelShare = kLeastFuelShare;
    for (const Evaluation &reference : best.judgement->expected)
      fuelShare = std::clamp(kFuelGrowth * reference.frame.fuel().shareSpent(), fuelShare, 1.0);
    return (!isWithinSpecification(best.testCase().function) ||
            isWithinSpecification(candidate.function)) &&
           (!best.judgement->hasDefinedRun() || llvm::any_of(candidate.runs, [&](const Run &run) {
             return !evaluate(candidate, run, {.fuelShare = fuelShare}).refusal;
           }));
  }

  bool shrink(Shrinker shrinker) {
    bool changed = false;
    // After a success the edits are offered anew, and those already passed are skipped until the
    // next round.
    for (size_t next = 0; !isSpent(); changed = true) {
      std::shared_ptr<const Case> from = best.judgement->testCase;
      size_t position = 0;
      std::optional<size_t> accepted;
      std::vector<Case> batch;
      std::vector<std::pair<size_t, size_t>> positionsAndHashes;
      auto judgeBatch = [&] {
        auto found = probe.firstSame(std::exchange(batch, {}), best);
        for (auto [at, hash] :
             ArrayRef(positionsAndHashes).take_front(found ? found->first + 1 : SIZE_MAX))
          tried.insert(hash);
        if (found)
          std::tie(accepted, best) =
              std::pair(positionsAndHashes[found->first].first, std::move(found->second));
        positionsAndHashes.clear();
      };
      shrinker(*from, [&](Edit edit) {
        if (accepted || position++ < next || isSpent())
          return;
        std::optional<Case> edited = applyEdit(*from, edit);
        size_t hash = edited ? std::hash<std::string>()(Wire::write(*edited)) : 0;
        if (edited && !tried.contains(hash) && isWorthJudging(*edited)) {
          batch.push_back(std::move(*edited));
          positionsAndHashes.emplace_back(position - 1, hash);
        }
        if (batch.size() >= std::min(probe.judge.batchSize(), kMostCandidatesAtOnce))
          judgeBatch();
      });
      if (!batch.empty())
        judgeBatch();
      if (!accepted)
        break;
      next = *accepted;
    }
    return changed;
  }

  const Probe &probe;
  const Deadline &isLate;
  /// Hashes of the cases tried.
  std::unordered_set<size_t> tried;
  std::chrono::steady_clock::time_point end = std::chrono::steady_clock::now() + kLongestReduction;
};

} // namespace

Core startOf(const Blame &blame) {
  return coreFrom(latestStart(blame, /*editable=*/true).first, blame);
}

Core findCore(const Probe &probe, const Blame &blame, const Deadline &isLate, bool always,
              const Row *likeliest) {
  Core core = startOf(blame);
  if (dies(blame) && !always && !probe.isOnBase)
    return core;

  auto tryCase = [&](Case candidate) {
    return probe.isOnBase ? probe.moved(std::move(candidate), blame, blame.pass())
                          : probe.same(std::move(candidate), blame);
  };
  auto tryWhole = [&] {
    Case whole = core.parts->whole();
    whole.runs.resize(std::min<size_t>(1, whole.runs.size()));
    return tryCase(std::move(whole));
  };
  std::optional<Blame> first;
  size_t runsTried = 1;
  if (likeliest && !dies(blame)) {
    llvm::BitVector named = opsNamedBy(*likeliest, core.parts->whole());
    named &= core.needed;
    size_t runs = named.count() == 1 ? SIZE_MAX : 1;
    if (std::optional<Case> part = named.any() ? core.parts->keep(named, runs) : std::nullopt)
      first = tryCase(std::move(*part));
    if (first && (runs == 1 || first->runs.contains(0) || blame.runs.empty()))
      std::tie(core.needed, runsTried) = std::pair(named, runs);
    else
      first.reset();
  }
  bool isSource = core.parts->whole().function == blame.testCase().function;
  if (!first)
    first = isSource && !probe.isOnBase && blame.runs.empty() ? blame : tryWhole();
  if (!first && !isSource) {
    core = coreFrom(blame.testCase(), blame);
    first = tryWhole();
  }
  if (!first)
    return core;
  core.blame = std::move(*first);
  core.runs = runsOf(blame);
  dropLastSteps(probe, core.blame);
  if (!always && (dies(core.blame) || (core.blame.firstSuspect && !core.blame.id.site.empty())))
    return core;
  dropOps(probe, core, isLate);
  core.isUntried = false;
  // The other runs may go wrong in these ops in other ways.
  if (blame.runs.size() > runsTried)
    core.blame = tryPart(probe, core, core.needed, SIZE_MAX).value_or(core.blame);
  return core;
}

std::vector<std::string> locate(const Probe &probe, const Blame &blame, const Deadline &isLate) {
  ArrayRef<Node> nodes = blame.testCase().function.body.ops();
  if (llvm::all_of(nodes, [](const Node &node) { return node.location.text.empty(); }))
    return {};
  Core core = coreFrom(blame.testCase(), blame);
  if (blame.id.kind != FailureKind::Hang)
    dropOps(probe, core, isLate);
  std::vector<std::string> locations;
  for (unsigned op : core.needed.set_bits())
    if (!nodes[op].location.text.empty() &&
        !isFiller(blame.testCase().function, nodes[op], /*isInRegion=*/false))
      locations.push_back(nodes[op].name + " at " + nodes[op].location.text);
  return locations.size() <= kMostLocations ? locations : std::vector<std::string>();
}

Reduced reduce(const Probe &probe, Blame blame, const Deadline &isLate, Goal isEnough) {
  if (std::vector<size_t> runs = runsOf(blame); blame.testCase().runs.size() > 1)
    blame = probe.same(withOnly(blame.testCase(), runs.front()), blame).value_or(blame);
  Reducer reducer(probe, std::move(blame), isLate);
  reducer.run(isEnough);
  return {reducer.best, !reducer.isSpent()};
}

} // namespace plumb
