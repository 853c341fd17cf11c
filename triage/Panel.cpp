#include "triage/Panel.h"

#include "llvm/ADT/StringExtras.h"

namespace plumb {

Panel::Panel(ArrayRef<Setup> setups, const KnownList &known, Triage::Mode mode) {
  for (const Setup &setup : setups)
    seats.emplace_back(setup, known, mode);
}

std::vector<const Bug *> Panel::process(Seat &seat, Judgement judgement, bool mayWait) {
  std::vector<Bug *> bugs = seat.triage.process(std::move(judgement), mayWait);
  for (Bug *bug : bugs) {
    if (seats.size() < 2 || !bug->releases.empty())
      continue;
    for (Seat &other : seats) {
      Verdict verdict =
          &other == &seat
              ? bug->finding.verdict()
              : other.judge.judge(bug->finding.testCase(), {bug->finding.judgement().inRoundTrip})
                    .verdict;
      bug->releases.push_back(
          {other.judge.setup.tool->name, other.judge.version(), nameOf(verdict).str()});
    }
    llvm::sort(bug->releases, [](const ReleaseVerdict &a, const ReleaseVerdict &b) {
      int order = StringRef(a.version).compare_numeric(b.version);
      return order != 0 ? order < 0 : a.tool < b.tool;
    });
  }
  return {bugs.begin(), bugs.end()};
}

std::string describeReleases(ArrayRef<ReleaseVerdict> releases) {
  std::vector<std::string> failing;
  std::vector<std::string> passing;
  std::vector<std::string> silent;
  std::string began;
  const ReleaseVerdict *passed = nullptr;
  for (const ReleaseVerdict &each : releases) {
    auto verdict =
        static_cast<Verdict>(llvm::find(kVerdictNames, each.verdict) - kVerdictNames.begin());
    if (isFinding(verdict) && passed && passed->version != each.version && failing.empty())
      began = "it began after " + passed->version + ", by " + each.version;
    passed = verdict == Verdict::Pass ? &each : passed;
    (isFinding(verdict)         ? failing
     : verdict == Verdict::Pass ? passing
                                : silent)
        .push_back(each.version + " (" + each.tool + ")");
  }
  std::vector<std::string> parts;
  for (const auto &[label, names] :
       {std::pair{"fails on ", failing}, {"passes on ", passing}, {"cannot be judged on ", silent}})
    if (!names.empty())
      parts.push_back(label + llvm::join(names, ", "));
  if (!began.empty())
    parts.push_back(began);
  return llvm::join(parts, "; ");
}

} // namespace plumb
