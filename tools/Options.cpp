#include "tools/Options.h"

#include "llvm/Support/Threading.h"

#include <random>

namespace plumb {
namespace {

constexpr double kDefaultSeconds = 60;
/// Past any machine; a typing slip should not fork without end.
constexpr unsigned kMostJobs = 1024;

llvm::Expected<GeneratorOptions> generatorOptions(const Options &options) {
  GeneratorOptions generator;
  if (!options.families.empty())
    generator.families.clear();
  for (StringRef name : options.families) {
    const auto *found = llvm::find(kFamilyNames, name);
    if (found == kFamilyNames.end())
      return usageError("unknown family '" + name + "'; there are softmax, tosa and reduction");
    generator.families.push_back(static_cast<Family>(found - kFamilyNames.begin()));
  }
  if (options.target != "cpu")
    return usageError("unknown target '" + options.target + "'; there is cpu");
  generator.restrictions = {{options.ops.begin(), options.ops.end()},
                            {options.excludedOps.begin(), options.excludedOps.end()},
                            options.types.empty() ? kAllElements : ElementSet(),
                            options.staticShapes};
  for (StringRef name : options.types) {
    auto elements = kAllElements.members();
    const auto *found =
        llvm::find_if(elements, [&](Element element) { return nameOf(element) == name; });
    if (found == elements.end())
      return usageError("unknown type '" + name +
                        "'; there are i1, i8, i16, i32, i64, index, f16, bf16, f32 and f64");
    generator.restrictions.elements = generator.restrictions.elements | ElementSet{*found};
  }
  if (std::optional<std::string> text = options.pipelineText()) {
    llvm::Expected<std::vector<Step>> steps = splitPipeline(*text);
    if (!steps)
      return usageError(llvm::toString(steps.takeError()));
    for (const Step &step : *steps)
      if (std::string error = checkPass(step.pass); !error.empty())
        return usageError(error);
    generator.pipeline = std::move(*steps);
  }
  return generator;
}

} // namespace

llvm::Error usageError(const llvm::Twine &message) {
  return llvm::createStringError("mlir-plumb: error: " + message);
}

std::optional<std::string> Options::pipelineText() const {
  return pipeline.getNumOccurrences() > 0 ? std::optional<std::string>(pipeline) : std::nullopt;
}

llvm::Expected<CampaignOptions> Options::campaign() const {
  CampaignOptions options;
  if (llvm::Error error = generatorOptions(*this).moveInto(options.generator))
    return error;
  auto [part, parts] = StringRef(shard).split('/');
  if (part.getAsInteger(10, options.shard) || parts.getAsInteger(10, options.shards) ||
      options.shard >= options.shards)
    return usageError("--shard needs I/N, with I from 0 to N - 1");
  if (runs.getNumOccurrences() > 0)
    options.programs = runs;
  if (time.getNumOccurrences() > 0 || !options.programs)
    options.seconds = time.getNumOccurrences() > 0 ? time : kDefaultSeconds;
  options.jobs =
      jobs.getNumOccurrences() > 0 ? jobs : llvm::hardware_concurrency().compute_thread_count();
  if (!(options.seconds.value_or(1) > 0) || options.programs == 0 || options.jobs == 0 ||
      options.jobs > kMostJobs)
    return usageError("--time, --runs and --jobs must be positive, and --jobs at most " +
                      llvm::Twine(kMostJobs));
  options.seed = seed.getNumOccurrences() > 0 || gen ? seed : std::random_device()();
  options.out = out.empty() ? "plumb-out" : out.getValue();
  return options;
}

llvm::Expected<KnownList> Options::knownList(Judge &judge) const {
  if (noKnown && !known.empty())
    return usageError("--known and --no-known exclude each other");
  std::vector<std::string> folders(known.begin(), known.end());
  if (folders.empty() && !noKnown)
    folders = {"shipped"};
  return KnownList::load(judge, folders);
}

} // namespace plumb
