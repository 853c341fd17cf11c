#include "triage/Remainders.h"

#include "edits/Traits.h"
#include "program/Finishing.h"

#include "llvm/ADT/STLExtras.h"

namespace plumb {

void addRemainders(const Probe &probe, const Blame &blame, const Core &core, const Row *row,
                   bool isThorough, std::vector<Case> &remainders) {
  // If the code did what the guilty step's output says, the run has checked the later steps on all
  // the ops, and `Mode::Streaming` does not compile them again.
  bool areLaterStepsRight = !isThorough && blame.isCarriedOn;
  // Later steps must keep the meaning of the guilty step's output, wrong as that is. In
  // `Mode::Streaming`, other programs test the finishing steps well enough.
  if (std::optional<Case> later =
          blame.evidence == Evidence::Oracle && !areLaterStepsRight &&
                  (isThorough || blame.position + 1 < blame.testCase().steps.size())
              ? startAt(*blame.judgement, blame.position + 1)
              : std::nullopt) {
    later->runs.clear();
    for (const auto &[run, symptoms] : blame.runs)
      if (!symptoms.contains(symptomOf(Verdict::Undefined)) && blame.id.site.empty())
        later->runs.push_back(blame.testCase().runs[run]);
    if (!later->runs.empty())
      remainders.push_back(std::move(*later));
  }
  // A step that is also a finishing step is not dropped: later steps depend on its lowering.
  bool canDropStep =
      blame.evidence != Evidence::Oracle && blame.position < blame.testCase().steps.size() &&
      llvm::none_of(
          finishingSteps(),
          [&](const FinishingStep &usual) {
            return usual.step.passName() == blame.pass() && usual.step.name() == blame.id.step;
          });
  const Case &whole = core.parts->whole();
  llvm::BitVector others = core.parts->removable();
  others.reset(core.isUntried && row ? opsNamedBy(*row, whole) : core.needed);
  // A fault in a pass on loops tends to show in each op in turn.
  bool keepsStep = isThorough || !canDropStep || !blame.firstSuspect;
  std::optional<Case> rest;
  if (keepsStep && others != core.parts->removable() &&
      llvm::any_of(others.set_bits(), [&](unsigned op) {
        return !isFiller(whole.function, whole.function.body.nodes[op], /*isInRegion=*/false);
      }))
    rest = core.parts->keep(others);
  if (!rest && canDropStep) {
    rest = blame.testCase();
    rest->steps.erase(rest->steps.begin() + static_cast<ptrdiff_t>(blame.position));
  }
  if (rest && (!areLaterStepsRight || probe.findsWrongCode(*rest, blame)))
    remainders.push_back(std::move(*rest));
}

} // namespace plumb
