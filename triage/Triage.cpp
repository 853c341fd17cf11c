#include "triage/Triage.h"

#include "edits/Traits.h"
#include "harness/OwnSteps.h"
#include "harness/Segments.h"

#include "llvm/ADT/STLExtras.h"

namespace plumb {
namespace {

void merge(Sorted &whole, Sorted part) {
  whole.wasCompared |= part.wasCompared;
  llvm::append_range(whole.remainders, part.remainders);
  for (std::shared_ptr<Bug> &bug : part.bugs)
    if (!llvm::is_contained(whole.bugs, bug))
      whole.bugs.push_back(std::move(bug));
}

} // namespace

Triage::Triage(Judges &judges, KnownList known, Mode mode)
    : judges(judges), known(std::move(known)), mode(mode) {
  for (const KnownEntry &entry : this->known.entries)
    for (const Row &row : entry.rows ? ArrayRef(*entry.rows) : ArrayRef<Row>())
      if (StringRef(row.kind).contains(nameOf(FailureKind::Hang)))
        for (StringRef step : llvm::split(row.step, '|'))
          patience.noteHang(step);
}

std::vector<Judgement> Triage::judge(std::vector<Case> cases, const LoweringOptions &asked) {
  TimeLimit limit(end);
  Limits limits;
  LoweringOptions options = asked;
  if (mode == Mode::Thorough)
    options.roundTrip = options.checksSteps = true;
  if (mode == Mode::Streaming)
    patience.shorten(options, limits, judges.subject.setup.tool.has_value());
  std::vector<Judgement> judgements = judges.subject.judgeAll(std::move(cases), options, limits);
  for (Judgement &judgement : judgements) {
    if (options.runsNothing)
      continue;
    patience.noteTime(judgement);
    if (mode == Mode::Streaming && judgement.verdict == Verdict::Pass &&
        mayHideUndefinedBehaviour(*judgement.testCase)) {
      judgement.options.checksSteps = true;
      checkOwnSteps(judges.subject, judgement);
    }
  }
  return judgements;
}

Sorted Triage::sort(Judgement judgement) {
  auto shared = std::make_shared<Judgement>(std::move(judgement));
  const Judgement &judged = *shared;
  std::vector<Blame> blames;
  if (!judged.failures.empty())
    blames = blameSteps(judges.subject, shared);
  Sorted sorted{shared, {}, {}, {}, judged.wasCompared()};
  LoweringOptions options{.roundTrip = judged.options.roundTrip,
                          .carefulCodegen = judged.options.carefulCodegen,
                          .checksSteps = mode == Mode::Thorough || judged.options.checksSteps,
                          .cutsAtResults = judged.options.cutsAtResults};
  Limits limits = judged.limits;
  for (const Blame &blame : blames) {
    // A compiler may fail in any way on IR that an earlier step has made wrong.
    if (blame.evidence == Evidence::Compiler && !sorted.bugs.empty() && judged.runsCompared == 0)
      break;
    Result result = sortBlame(blame, sorted);
    if (result == Result::Sorted && blame.id.kind == FailureKind::Hang && blame.step())
      patience.noteHang(blame.step()->name());
    if (result == Result::Sorted || result == Result::NotShown)
      continue;
    options.carefulCodegen |= result == Result::CodeGenerator;
    if (result == Result::NeedsMoreTime)
      allowMoreTime(judged, options, limits);
    Sorted again = sort(judges.subject.judge(*judged.testCase, options, limits));
    for (std::shared_ptr<Bug> &bug : sorted.bugs)
      if (!llvm::is_contained(again.bugs, bug))
        again.bugs.push_back(std::move(bug));
    return again;
  }
  return sorted;
}

Sorted Triage::sortDeep(Judgement judgement) {
  Sorted segments;
  auto hasNew = [&] { return llvm::any_of(segments.bugs, std::mem_fn(&Bug::isNew)); };
  if (TimeLimit limit(end); mode == Mode::Thorough)
    // A fault in one layer is most often in every layer, and one new finding settles the status.
    judgeInSegments(judges.subject, judgement, [&](Judgement failed) {
      TimeLimit unlimited(TimeLimit::kNever);
      merge(segments, sort(std::move(failed)));
      return !hasNew();
    });
  Sorted sorted = hasNew() ? Sorted{std::make_shared<Judgement>(std::move(judgement))}
                           : sort(std::move(judgement));
  merge(sorted, std::move(segments));
  return sorted;
}

Sorted Triage::sortWhole(Judgement judgement) {
  if (mode == Mode::Thorough) {
    bugs.clear();
    memories.clear();
  }
  Sorted whole = sortDeep(std::move(judgement));
  whole.first = whole.bugs.empty() ? nullptr : whole.bugs.front();
  // IR whose text cannot be read again may still be lowered and run.
  if (whole.judgement->stage() == Stage::InRoundTrip && !judges.subject.setup.tool) {
    Sorted unprinted = sort(judges.subject.judge(*whole.judgement->testCase));
    if (unprinted.judgement->stage() != Stage::InRoundTrip) {
      whole.remainders.clear();
      merge(whole, std::move(unprinted));
    }
  }
  for (size_t judged = 0; !whole.remainders.empty() && judged < kMostRemainders; ++judged) {
    Case next = std::move(whole.remainders.front());
    whole.remainders.erase(whole.remainders.begin());
    // A step that has made invalid IR may have damaged its heap too.
    if (mode == Mode::Thorough)
      judges.subject.renew();
    Sorted rest = sortDeep(judge(next));
    if (TimeLimit limit(end); TimeLimit::isOver()) {
      rest.remainders.push_back(std::move(next));
      judged = kMostRemainders;
    }
    merge(whole, std::move(rest));
  }
  std::vector<std::shared_ptr<Bug>> found = std::exchange(whole.bugs, {});
  for (Standing standing : {Standing::New, Standing::Resembles, Standing::Known})
    llvm::copy_if(found, std::back_inserter(whole.bugs),
                  [&](const std::shared_ptr<Bug> &bug) { return bug->standing == standing; });
  return whole;
}

} // namespace plumb
