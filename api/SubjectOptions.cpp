#include "api/SubjectOptions.h"

#include "api/OpNames.h"
#include "compiler/linked/LinkedCompiler.h"
#include "compiler/linked/Probes.h"
#include "generators/Rewrites.h"
#include "harness/Reading.h"

#include "llvm/ADT/StringExtras.h"

namespace plumb {
namespace {

using llvm::createStringError;

/// At this a tensor has 25,600 elements, and a program takes seconds.
constexpr unsigned kLargestScale = 8;
/// Enough draws to meet each value of an offered pass's options.
constexpr int kOptionsTried = 64;

llvm::Expected<ElementSet> elementsNamed(ArrayRef<std::string> names) {
  ElementSet set = names.empty() ? kAllElements : ElementSet();
  auto elements = kAllElements.members();
  for (StringRef name : names) {
    const auto *found =
        llvm::find_if(elements, [&](Element element) { return nameOf(element) == name; });
    if (found == elements.end())
      return createStringError("unknown type '" + name +
                               "'; there are i1, i8, i16, i32, i64, index, f16, bf16, f32 and f64");
    set = set | ElementSet{*found};
  }
  return set;
}

} // namespace

llvm::Expected<GeneratorOptions> generatorOptionsOf(Judge &judge, const Subject &subject,
                                                    bool sweepsPairs) {
  GeneratorOptions options{.sweepsPairs = sweepsPairs};
  if (!subject.families.empty())
    options.families.clear();
  for (StringRef name : subject.families) {
    const auto *found = llvm::find(kFamilyNames, name);
    if (found == kFamilyNames.end())
      return createStringError(
          "unknown family '" + name + "'; there are " +
          llvm::join(SmallVector<StringRef>(ArrayRef<const char *>(kFamilyNames)), ", "));
    options.families.push_back(static_cast<Family>(found - kFamilyNames.begin()));
  }
  if (subject.target != "cpu" && subject.target != "vulkan")
    return createStringError("unknown target '" + subject.target + "'; there are cpu and vulkan");
  options.target = subject.target == "cpu" ? Target::Cpu : Target::Vulkan;
  if (subject.scale < 1 || subject.scale > kLargestScale)
    return createStringError("--scale must be from 1 to " + llvm::Twine(kLargestScale));
  options.restrictions = {subject.ops,          subject.excludedOps, {},
                          subject.staticShapes, linkedRelease(),     subject.scale};
  std::vector<Family> all;
  while (all.size() < kFamilyNames.size())
    all.push_back(static_cast<Family>(all.size()));
  // The default families are the first three, which a user's pipeline or a device is presumably
  // meant for. All families are drawn if there is neither, or if `--ops` names an op of another
  // family. So they are with `sweepsPairs`, which loses little on programs that the pipeline
  // refuses.
  if (subject.families.empty() &&
      (((!subject.pipeline || sweepsPairs) && options.target == Target::Cpu) ||
       llvm::errorToBool(checkOpNames(subject.ops, generatedOps(options.families), "", ""))))
    options.families = all;
  options.forbidden = subject.forbiddenOps;
  for (auto [flag, names] :
       {std::pair{"--ops", &subject.ops}, {"--exclude-ops", &subject.excludedOps}})
    if (llvm::Error error = checkOpNames(*names, generatedOps(all), flag, "op that is generated"))
      return error;
  if (llvm::Error error = elementsNamed(subject.types).moveInto(options.restrictions.elements))
    return error;
  if (llvm::Error error =
          subject.pipeline
              ? splitPipeline(textualPipeline(judge, *subject.pipeline)).moveInto(options.pipeline)
              : llvm::Error::success())
    return error;
  if (subject.pipeline && !subject.offeredPasses.empty())
    return createStringError("--offer adds to the drawn schedules, which --pipeline replaces");
  if (llvm::Error error =
          splitPipeline(llvm::join(subject.offeredPasses, ",")).moveInto(options.offered))
    return error;
  return options;
}

llvm::Error checkForbiddenOps(Judge &judge, ArrayRef<std::string> names) {
  if (names.empty())
    return llvm::Error::success();
  std::vector<std::string> ops =
      judge.worker.callOr({}, Limits().cpuSeconds, probeRegisteredOps, "");
  // Listing the ops loaded every dialect, and what a pass does can depend on which are loaded.
  judge.renew();
  // A tool may have ops that the linked MLIR lacks.
  std::vector<std::string> doubtful;
  llvm::copy_if(names, std::back_inserter(doubtful), [&](StringRef name) {
    return !judge.setup.tool || !mayHaveOp(*judge.setup.tool, name);
  });
  return checkOpNames(doubtful, ops, "--forbid-ops", "op of the compiler");
}

llvm::Error checkOptions(Judge &judge, const GeneratorOptions &options) {
  std::vector<Step> steps = options.pipeline.value_or(std::vector<Step>());
  Random random(0);
  for (int tries = 0; tries < kOptionsTried; ++tries)
    for (const Step &pass : options.offered)
      if (Step drawn = drawOptions(random, pass); !llvm::is_contained(steps, drawn))
        steps.push_back(std::move(drawn));
  for (const Step &step : steps)
    if (std::string complaint = judge.complaintAbout(step); !complaint.empty())
      return createStringError(complaint);
  if (llvm::Error error = checkForbiddenOps(judge, options.forbidden))
    return error;
  std::string complaint = judge.complaintAbout(options.target);
  return complaint.empty() ? llvm::Error::success() : createStringError(complaint);
}

} // namespace plumb
