// The part of `Triage` that tells which bug one failure is.
#include "harness/CaseFiles.h"
#include "triage/Remainders.h"
#include "triage/Triage.h"

#include "llvm/ADT/STLExtras.h"

#include <bit>

namespace plumb {
namespace {

constexpr double kSlowSeconds = 1;
/// For the case of a known entry, which is judged only to be shown.
constexpr Limits kShowingLimits{0.1};

size_t countNeeds(const Row &row) {
  return row.sites.size() + row.ops.size() + row.types.size() + row.inputs.size() +
         row.flags.size() + (row.expected.empty() ? 0 : 1) + (row.got.empty() ? 0 : 1);
}

/// Whether the row asks nothing of a run but its symptoms, so that no other needs evaluating.
bool isSameInEachRun(const Row &row) {
  return row.inputs.empty() &&
         llvm::none_of(row.types, [](StringRef type) { return type.contains("empty"); });
}

/// A title without ops, for an unreduced failure, whose ops would give one bug many titles.
std::string briefTitleOf(const Blame &blame, const char *remark) {
  return titleOf({.id = blame.id, .views = {{}}}, {}) + " (" + remark + ")";
}

void count(std::shared_ptr<Bug> bug, Sorted &sorted) {
  if (llvm::is_contained(sorted.bugs, bug))
    return;
  ++bug->hits;
  sorted.bugs.push_back(std::move(bug));
}

} // namespace

Probe Triage::onSubject(bool isInherited) {
  return {judges.subject, judges.base && !isInherited ? &*judges.base : nullptr};
}

// An inherited failure is reduced on the base, which has no plugins and may be quicker than a tool.
Probe Triage::probeFor(bool isInherited) {
  return isInherited && judges.base ? Probe{*judges.base, nullptr, true} : onSubject(isInherited);
}

std::shared_ptr<Bug> Triage::keep(const std::string &key, llvm::function_ref<Bug()> make) {
  std::shared_ptr<Bug> &bug = bugs[key];
  if (!bug)
    bug = std::make_shared<Bug>(make());
  bug->isFuzzed = mode == Mode::Streaming;
  return bug;
}

// An entry applies only while it fails as it did when it was accepted.
const std::vector<Row> &Triage::rowsOf(KnownEntry &entry, const Facts &facts) {
  static const std::vector<Row> none;
  auto mayApply = [&](const Case &testCase) {
    const KnownNote &note = testCase.note;
    return (note.step.empty() || facts.steps.contains(note.step)) &&
           (note.verdict != nameOf(Verdict::Hang) || facts.id.kind == FailureKind::Hang);
  };
  if (entry.rows || llvm::none_of(entry.cases, mayApply))
    return entry.rows ? *entry.rows : none;
  Judges alone({judges.compilers.subject});
  Triage own(alone, {}, Mode::Thorough);
  entry.rows.emplace();
  for (const Case &testCase : entry.cases) {
    Sorted sorted = own.sortWhole(own.judge(withRuns(testCase)));
    const KnownNote &note = testCase.note;
    bool failsInCompiler = sorted.judgement->failsInCompiler();
    for (const std::shared_ptr<Bug> &bug : sorted.bugs)
      if ((note.step.empty() ||
           factsOf(alone.subject, bug->finding.blame).steps.contains(note.step)) &&
          (note.verdict.empty() || !failsInCompiler ||
           note.verdict == nameOf(sorted.judgement->verdict)))
        llvm::append_range(*entry.rows, bug->rows);
  }
  return *entry.rows;
}

// Each symptom needs a row. Of the rows that fit, the most particular is the most likely.
std::optional<Triage::Match> Triage::lookUp(const Facts &facts, const Symptoms &symptoms,
                                            bool isInherited) {
  std::optional<Match> first;
  // A compiler that reads invalid memory may get through by luck, and so may the base.
  auto applies = [&](const KnownEntry &entry, const Row &row) {
    return isInherited || !entry.isShipped ||
           (row.isChance &&
            llvm::is_contained({FailureKind::Crash, FailureKind::Hang, FailureKind::InvalidIR},
                               facts.id.kind));
  };
  for (const Symptom &symptom : symptoms) {
    std::optional<Match> best;
    for (KnownEntry &entry : known.entries)
      for (const Row &row : rowsOf(entry, facts))
        if ((!best || std::pair(!entry.isShipped, countNeeds(row)) >
                          std::pair(!best->entry->isShipped, countNeeds(*best->row))) &&
            applies(entry, row) && matches(row, facts, symptom))
          best = {&row, &entry};
    for (const Memory &memory : memories)
      if (const KnownEntry *entry = memory.bug->entry;
          !best && (!entry || applies(*entry, memory.row)) && matches(memory.row, facts, symptom))
        best = {&memory.row, nullptr, memory.bug};
    if (!best)
      return std::nullopt;
    if (!first || (best->bug && best->bug->isNew()))
      first = best;
  }
  return first;
}

std::shared_ptr<Bug> Triage::bugOf(const Match &match, const Probe &probe, const Blame &blame,
                                   llvm::function_ref<Reduced()> reduced) {
  if (match.bug)
    return match.bug;
  const KnownEntry &entry = *match.entry;
  Standing standing =
      !entry.isShipped || judges.compilers.isListTrusted ? Standing::Known : Standing::Resembles;
  return keep(entry.path, [&]() -> Bug {
    // Reducing a slow failure takes half a minute, and tells little of one that is listed.
    if (mode == Mode::Thorough && blame.evidence == Evidence::Compiler &&
        blame.judgement->seconds > kSlowSeconds)
      return {findingOf(judges.subject, blame), standing, &entry, &judges.subject};
    if (mode == Mode::Thorough)
      return {confirm(onSubject(true), reduced(), blame, isLate), standing, &entry,
              &judges.subject};
    if (std::optional<Finding> listed =
            describe(probe.judge, withRuns(entry.cases.front()), kShowingLimits))
      return {std::move(*listed), standing, &entry, &probe.judge};
    return {findingOf(judges.subject, blame), standing, &entry, &judges.subject};
  });
}

Triage::Result Triage::investigate(const Probe &probe, const Blame &blame, const Core &core,
                                   bool isInherited, bool looksAgain, Sorted &sorted) {
  const Judgement &judgement = *blame.judgement;
  std::string brief = briefTitleOf(blame, "not reduced");
  // One like it was too slow to reduce, and this would take as long to end under the same title.
  if (mode == Mode::Streaming && blame.evidence == Evidence::Compiler && bugs.contains(brief) &&
      (judgement.verdict == Verdict::Hang || blame.id.site == kOutOfMemory) &&
      bugs[brief]->finding.isConfirmed) {
    count(bugs[brief], sorted);
    addRemainders(probe, blame, core, nullptr, /*isThorough=*/false, sorted.remainders);
    return Result::Sorted;
  }
  if (mayBeOnlySlow(judgement))
    return Result::NeedsMoreTime;
  // A later step failed, so nothing has been run that would bear the oracle out.
  if (blame.evidence == Evidence::Oracle && isFinding(judgement.lowering.ruling.verdict))
    if (std::optional<Blame> shown = judgeToEnd(onSubject(isInherited), core.blame);
        !shown || shown->judgement->runsCompared == 0)
      return Result::NotShown;
  if (isCodeGeneratorsFault(probe.judge, core.blame))
    return Result::CodeGenerator;

  Facts coreFacts = factsOf(probe.judge, core.blame);
  // A repeat is only counted, so it need not be minimal.
  auto isRepeat = [&](const Blame &smaller) {
    return mode == Mode::Streaming && !looksAgain &&
           lookUp(factsOf(probe.judge, smaller), firstSymptoms(smaller), isInherited);
  };
  Reduced reduced =
      reduce(probe, core.isUntried ? findCore(probe, core.blame, isLate, true).blame : core.blame,
             isLate, isRepeat);
  Facts facts = factsOf(probe.judge, reduced.blame);
  Symptoms symptoms = firstSymptoms(reduced.blame);
  std::shared_ptr<Bug> bug;
  std::optional<Match> match = lookUp(facts, symptoms, isInherited);
  if (looksAgain && match && match->bug)
    match.reset();
  // The step may only have made the constants that a faulty folder then met.
  if (!match && !looksAgain &&
      (!reduced.blame.runs.empty() || blame.id.kind == FailureKind::InvalidIR))
    if (std::optional<Blame> plainer = probe.plainer(reduced.blame);
        plainer && plainer->runs == reduced.blame.runs)
      match = lookUp(factsOf(probe.judge, *plainer), symptoms, isInherited);
  if (match) {
    bug = bugOf(*match, probe, blame, [&] { return reduced; });
  } else {
    std::optional<Finding> finding;
    if (reduced.isMinimal || !bugs.contains(brief))
      finding = confirm(onSubject(isInherited), reduced, blame, isLate);
    // The fresh worker lacks the damage from earlier cases, and may have met a listed bug instead.
    if (std::optional<Match> listed = finding && finding->isConfirmed && !looksAgain
                                          ? lookUp(factsOf(judges.subject, finding->blame),
                                                   firstSymptoms(finding->blame), isInherited)
                                          : std::nullopt) {
      count(bugOf(*listed, probe, blame, [&] { return Reduced{finding->blame}; }), sorted);
      addRemainders(probe, blame, core, listed->row, mode == Mode::Thorough, sorted.remainders);
      return Result::Sorted;
    }
    bug = keep(finding && finding->isReduced ? finding->signature : brief, [&] {
      finding->signature = finding->isReduced ? finding->signature : brief;
      if (locates)
        finding->locations = locate(onSubject(isInherited), blame, isLate);
      finding->releases = releasesOf(judges, finding->testCase(), finding->verdict());
      return Bug{*finding, Standing::New, nullptr, &judges.subject};
    });
    bug->rows.push_back(rowOf(facts, symptoms));
    memories.push_back({looseRowOf(facts, symptoms), bug});
  }
  Row ofCore = rowOf(coreFacts, firstSymptoms(core.blame));
  if (llvm::none_of(bug->rows, [&](const Row &row) {
        return llvm::all_of(firstSymptoms(core.blame),
                            [&](const Symptom &each) { return matches(row, coreFacts, each); });
      }))
    bug->rows.push_back(ofCore);
  ofCore.isChance = match && match->row->isChance;
  memories.push_back({ofCore, bug});
  count(bug, sorted);
  addRemainders(probe, blame, core, &bug->rows.front(), mode == Mode::Thorough, sorted.remainders);
  return Result::Sorted;
}

// At first a listed bug is counted only once its ops are seen to be the cause, so that one which
// has been fixed is not reported. A row of several ops, or one that asks for inputs, may fit the
// whole program and not its core.
bool Triage::isFamiliar(const Match &match) const {
  return match.entry && bugs.contains(match.entry->path) && match.row->ops.size() == 1 &&
         match.row->inputs.empty();
}

// Matches a failure before its ops are reduced. If the ops that the row names are not the cause,
// the failure shows again in the remainder. A failure that the base lacks is new in any case.
bool Triage::sortAtSight(const Blame &blame, bool isInherited, Sorted &sorted,
                         const Row *&likeliest) {
  std::vector<Match> found;
  std::set<Symptoms> settled;
  std::optional<Core> start;
  for (auto run = blame.runs.begin(); found.empty() || run != blame.runs.end();) {
    if (!found.empty() && settled.contains(run->second)) {
      ++run;
      continue;
    }
    Blame alone = blame;
    if (run != blame.runs.end())
      alone.runs = {*run++};
    std::optional<Match> match =
        lookUp(factsOf(judges.subject, alone), firstSymptoms(alone), isInherited);
    if (match && !start)
      std::tie(start, likeliest) = std::pair(startOf(blame), match->row);
    bool isTelling = match && !blame.firstSuspect &&
                     (!match->row->sites.empty() ||
                      Symptom{match->row->expected, match->row->got}.isAboutSpecialValue());
    // A finishing step stays in the remainder, whichever it was.
    isTelling |= match && isFamiliar(*match) &&
                 (!blame.firstSuspect || blame.position >= blame.testCase().steps.size()) &&
                 opsNamedBy(*match->row, start->parts->whole()).any();
    if (!isTelling && !(match && !isInherited && match->bug && match->bug->isNew()))
      return false;
    if (isSameInEachRun(*match->row))
      settled.insert(firstSymptoms(alone));
    found.push_back(*match);
  }
  Probe probe = probeFor(isInherited);
  for (const Match &match : found)
    count(bugOf(match, probe, blame, {}), sorted);
  addRemainders(probe, blame, *start, found.front().row, /*isThorough=*/false, sorted.remainders);
  return true;
}

Triage::Result Triage::sortBlame(Blame blame, Sorted &sorted) {
  std::optional<Blame> own =
      judges.base ? notInherited(judges.subject, *judges.base, blame) : std::nullopt;
  bool isInherited = !own;
  blame = own.value_or(blame);
  // The base may have the bug too, and fail on another op before it shows.
  std::optional<Core> shared;
  if (!isInherited && judges.compilers.isBaseGiven && failsToCompile(*judges.base, blame)) {
    shared = findCore(onSubject(true), blame, isLate, /*always=*/true);
    isInherited = !notInherited(judges.subject, *judges.base, shared->blame);
  }
  if (isInherited && judges.compilers.isBaseGiven) {
    if (mayBeOnlySlow(*blame.judgement))
      return Result::NeedsMoreTime;
    std::string title = briefTitleOf(blame, "the base has it too");
    count(keep(title,
               [&] {
                 return Bug{{findingOf(judges.subject, blame).blame, title, "", true, false},
                            Standing::Known,
                            nullptr,
                            &judges.subject};
               }),
          sorted);
    bool isThorough = shared || mode == Mode::Thorough;
    Core core = shared ? std::move(*shared) : startOf(blame);
    addRemainders(onSubject(true), blame, core, nullptr, isThorough, sorted.remainders);
    return Result::Sorted;
  }
  const Row *likeliest = nullptr;
  if (mode == Mode::Streaming && sortAtSight(blame, isInherited, sorted, likeliest))
    return Result::Sorted;

  Probe probe = probeFor(isInherited);
  Core core = findCore(probe, blame, isLate, /*always=*/false, likeliest);
  if (probe.isOnBase && core.blame.judgement == blame.judgement)
    return sortCore(onSubject(true), blame, findCore(onSubject(true), blame, isLate), true, sorted);
  return sortCore(probe, blame, std::move(core), isInherited, sorted);
}

Triage::Result Triage::sortCore(const Probe &probe, Blame blame, Core core, bool isInherited,
                                Sorted &sorted) {
  auto lookUpFirstRun = [&](const Blame &each) {
    return lookUp(factsOf(probe.judge, each), firstSymptoms(each), isInherited);
  };
  std::optional<Match> match = lookUpFirstRun(core.blame);
  // The row of a new wrong-code bug may also fit another bug of its step. So of the repeats that
  // have more ops than the row, the 1st, 2nd, 4th, 8th and so on are reduced to the end.
  bool looksAgain =
      match && match->bug && match->bug->isNew() && blame.id.site.empty() &&
      blame.evidence != Evidence::Compiler &&
      rowOf(factsOf(probe.judge, core.blame), {}).ops.size() > match->row->ops.size() &&
      std::has_single_bit(++doubtfulRepeats[match->bug.get()]);
  // A slow step skips `plainer`, unless a listed bug of folding or canonicalization fits.
  auto mayBePlainer = [&] {
    if (!mayBeOnlySlow(*blame.judgement))
      return true;
    Facts facts = factsOf(probe.judge, core.blame);
    facts.steps = {"fold", canonicalizeStep().name()};
    return lookUp(facts, firstSymptoms(core.blame), isInherited).has_value();
  };
  // Try `plainer` on the core: a case that is reduced further may meet another faulty fold hook.
  if (std::optional<Blame> plainer =
          match || !mayBePlainer() ? std::nullopt : probe.plainer(core.blame)) {
    core.blame = std::move(*plainer);
    match = lookUpFirstRun(core.blame);
  }
  if (match && !looksAgain) {
    count(bugOf(*match, probe, blame,
                [&] {
                  return reduce(probe, findCore(probe, core.blame, isLate, true).blame, isLate);
                }),
          sorted);
    addRemainders(probe, blame, core, match->row, mode == Mode::Thorough, sorted.remainders);
  } else if (Result result = investigate(probe, blame, core, isInherited, looksAgain, sorted);
             result != Result::Sorted) {
    return result;
  }

  // Runs in which the same ops go wrong in a way that no row describes have another bug.
  std::map<size_t, Symptoms> others;
  for (const auto &[run, symptoms] : core.blame.runs) {
    if (match && isSameInEachRun(*match->row) && symptoms == core.blame.runs.begin()->second)
      continue;
    Blame alone = core.blame;
    alone.runs = {{run, symptoms}};
    size_t original = core.runs[run];
    if (original == blame.runs.begin()->first)
      continue;
    if (std::optional<Match> other = lookUpFirstRun(alone); !other)
      others[original] = blame.runs[original];
    else if (other->bug)
      count(other->bug, sorted);
  }
  blame.runs = std::move(others);
  return blame.runs.empty() ? Result::Sorted : sortBlame(std::move(blame), sorted);
}

} // namespace plumb
