#include "api/Rig.h"

#include "compiler/Plugins.h"
#include "generators/Inputs.h"

namespace plumb {
namespace {

using llvm::createStringError;

/// The parts of a variable between its colons; nothing if it is not set.
std::optional<std::vector<std::string>> listIn(const char *variable) {
  const char *value = std::getenv(variable);
  SmallVector<StringRef> parts;
  StringRef(value).split(parts, ':', -1, /*KeepEmpty=*/false);
  return value ? std::optional(std::vector<std::string>(parts.begin(), parts.end())) : std::nullopt;
}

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

llvm::Expected<GeneratorOptions> generatorOptionsOf(const Subject &subject) {
  GeneratorOptions options;
  if (!subject.families.empty())
    options.families.clear();
  for (StringRef name : subject.families) {
    const auto *found = llvm::find(kFamilyNames, name);
    if (found == kFamilyNames.end())
      return createStringError("unknown family '" + name +
                               "'; there are softmax, tosa and reduction");
    options.families.push_back(static_cast<Family>(found - kFamilyNames.begin()));
  }
  if (subject.target != "cpu" && subject.target != "vulkan")
    return createStringError("unknown target '" + subject.target + "'; there are cpu and vulkan");
  options.target = subject.target == "cpu" ? Target::Cpu : Target::Vulkan;
  options.restrictions = {
      subject.ops, subject.excludedOps, {}, subject.staticShapes, linkedRelease()};
  options.forbidden = subject.forbiddenOps;
  if (llvm::Error error = elementsNamed(subject.types).moveInto(options.restrictions.elements))
    return error;
  if (llvm::Error error = subject.pipeline
                              ? splitPipeline(*subject.pipeline).moveInto(options.pipeline)
                              : llvm::Error::success())
    return error;
  return options;
}

llvm::Error checkOptions(Judge &judge, const GeneratorOptions &options) {
  for (const Step &step : options.pipeline.value_or(std::vector<Step>()))
    if (std::string complaint = judge.checkStep(step); !complaint.empty())
      return createStringError(complaint);
  std::string complaint = judge.checkTarget(options.target);
  return complaint.empty() ? llvm::Error::success() : createStringError(complaint);
}

llvm::Expected<std::unique_ptr<Rig>> Rig::create(const Subject &subject, Triage::Mode mode) {
  if (subject.registerCompiler)
    addDialects(subject.registerCompiler);
  const char *device = std::getenv("MLIR_PLUMB_VULKAN_DEVICE");
  std::unique_ptr<Rig> rig(
      new Rig{Judge({{}, device ? device : kDefaultDevice.str()}), {}, subject.pipeline});
  if (llvm::Error error = generatorOptionsOf(subject).moveInto(rig->options))
    return error;
  if (llvm::Error error = checkOptions(rig->judge, rig->options))
    return error;
  llvm::Expected<KnownList> known = KnownList::load(rig->judge, subject.knownFolders);
  if (!known)
    return known.takeError();
  rig->triage.emplace(rig->judge, std::move(*known), mode);
  return rig;
}

Rig &Rig::fromEnvironment(Subject (*subject)()) {
  static Rig *const rig = [&] {
    llvm::ExitOnError orExit("mlir-plumb: error: ", 2);
    Subject amended = subject();
    if (const char *pipeline = std::getenv("MLIR_PLUMB_PIPELINE"))
      amended.pipeline = pipeline;
    amended.knownFolders = listIn("MLIR_PLUMB_KNOWN").value_or(amended.knownFolders);
    for (const std::string &plugin :
         listIn("MLIR_PLUMB_PASS_PLUGINS").value_or(std::vector<std::string>()))
      orExit(loadPassPlugin(plugin));
    return orExit(create(amended, Triage::Mode::Streaming)).release();
  }();
  return *rig;
}

CasesRead Rig::read(const std::string &name, StringRef text) {
  CasesRead read = judge.read({name, text.str(), pipeline});
  for (Case &testCase : read.cases) {
    if (Random random(0); testCase.runs.empty())
      drawRuns(random, testCase);
    if (!options.forbidden.empty())
      testCase.forbidden = options.forbidden;
  }
  return read;
}

} // namespace plumb
