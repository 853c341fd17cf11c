#include "tools/Options.h"

#include "api/Environment.h"
#include "api/SubjectOptions.h"
#include "campaign/Console.h"
#include "compiler/linked/Plugins.h"
#include "harness/CaseFiles.h"

#include "llvm/Support/Threading.h"

#include <random>

namespace plumb {
namespace {

constexpr double kDefaultSeconds = 60;
/// Past any machine; a typing slip should not fork without end.
constexpr unsigned kMostJobs = 1024;

std::vector<std::string> listOf(const cl::list<std::string> &list,
                                const std::vector<std::string> &otherwise) {
  if (list.empty())
    return otherwise;
  std::vector<std::string> items;
  for (StringRef item : list)
    items.push_back(item.trim().str());
  return items;
}

llvm::Error addSeeds(Judge &judge, ArrayRef<std::string> paths,
                     const std::optional<std::string> &pipeline, GeneratorOptions &options) {
  std::vector<std::string> remarks;
  if (llvm::Error error = loadSeeds(judge, paths, pipeline, remarks).moveInto(options.seeds))
    return error;
  for (const std::string &remark : remarks)
    llvm::errs() << "left out: " << forTerminal(remark) << "\n";
  if (options.seeds.empty())
    return usageError("--from gives no function that can be judged");
  for (Case &seed : options.seeds)
    seed.target = options.target;
  llvm::errs() << "Starting from " << options.seeds.size() << " functions\n";
  return llvm::Error::success();
}

} // namespace

llvm::Error usageError(const llvm::Twine &message) {
  return llvm::createStringError("mlir-plumb: error: " + message);
}

llvm::Error Options::readEnvironment() {
  llvm::Expected<Environment> environment = Environment::read();
  if (!environment)
    return usageError(llvm::toString(environment.takeError()));
  auto fill = [](cl::Option &flag, const std::optional<std::string> &value) {
    if (value && flag.getNumOccurrences() == 0)
      flag.addOccurrence(0, flag.ArgStr, *value);
  };
  fill(pipeline, environment->pipeline);
  fill(base, environment->base);
  fill(device, environment->device);
  if (passPlugins.empty())
    for (const std::string &plugin : environment->passPlugins)
      passPlugins.push_back(plugin);
  if (minJudged.getNumOccurrences() == 0)
    minJudged = environment->minJudged.value_or(minJudged);
  subject.knownFolders = environment->known.value_or(subject.knownFolders);
  return llvm::Error::success();
}

std::optional<std::string> Options::pipelineText() const {
  return pipeline.getNumOccurrences() > 0 ? std::optional<std::string>(pipeline) : std::nullopt;
}

std::vector<std::string> Options::forbidden() const {
  return listOf(forbiddenOps, subject.forbiddenOps);
}

llvm::Expected<Compilers> Options::compilers() const {
  if (tools.size() > 1)
    return usageError("--mlir-opt names one tool; to compare two, give the older one as --base");
  if (subject.registerCompiler && tools.empty()) {
    beforeLoadingPlugins();
    addDialects(subject.registerCompiler);
  }
  std::vector<std::string> flags;
  for (const auto &[plugins, load] : {std::pair{std::addressof(dialectPlugins), &loadDialectPlugin},
                                      {std::addressof(passPlugins), &loadPassPlugin}})
    for (const std::string &plugin : *plugins) {
      flags.push_back("--" + plugins->ArgStr.str() + "=" + plugin);
      if (!tools.empty())
        continue;
      beforeLoadingPlugins();
      if (llvm::Error error = load(plugin))
        return usageError(flags.back() + ": " + llvm::toString(std::move(error)));
    }
  Setup setup{std::nullopt, device, Worker::Origin::Caller,
              runner.getNumOccurrences() > 0 ? runner : subject.runner, flags};
  for (const std::string &name : tools)
    if (llvm::Error error = findTool(name, flags).moveInto(setup.tool))
      return usageError("--mlir-opt=" + name + ": " + llvm::toString(std::move(error)));
  if (std::vector<std::string> files =
          definitions.empty() ? subject.definitions : ArrayRef<std::string>(definitions).vec();
      !files.empty())
    if (Judge reader(setup); llvm::Error error = loadDefinitions(reader, files))
      return error;
  llvm::Expected<Compilers> chosen =
      chooseBase(std::move(setup), base.empty() ? subject.base : base);
  return chosen ? std::move(chosen) : usageError(llvm::toString(chosen.takeError()));
}

llvm::Expected<CampaignOptions> Options::campaign() const {
  CampaignOptions options;
  if (llvm::Error error = compilers().moveInto(options.compilers))
    return error;
  options.minJudged = minJudged;
  Subject asked{pipelineText() ? pipelineText() : subject.pipeline,
                {},
                listOf(families, subject.families),
                listOf(ops, subject.ops),
                listOf(excludedOps, subject.excludedOps),
                listOf(types, subject.types),
                staticShapes.getNumOccurrences() > 0 ? staticShapes : subject.staticShapes,
                forbidden(),
                target.getNumOccurrences() > 0 ? target : subject.target};
  asked.offeredPasses =
      offered.empty() ? subject.offeredPasses : ArrayRef<std::string>(offered).vec();
  asked.scale = scale.getNumOccurrences() > 0 ? scale : subject.scale;
  if (asked.target != "cpu" && !options.compilers.subject.runner.empty())
    return usageError("--runner takes the place of a target, so --target must be cpu");
  Judge judge(options.compilers.subject);
  if (llvm::Error error = generatorOptionsOf(judge, asked, options.compilers.isBaseGiven)
                              .moveInto(options.generator))
    return usageError(llvm::toString(std::move(error)));
  // `gen` runs nothing, so it needs no device.
  GeneratorOptions needed = options.generator;
  needed.target = gen ? Target::Cpu : needed.target;
  if (llvm::Error error = checkOptions(judge, needed))
    return usageError(llvm::toString(std::move(error)));
  if (llvm::Error error = from.empty() ? llvm::Error::success()
                                       : addSeeds(judge, from, asked.pipeline, options.generator))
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

llvm::Expected<KnownList> Options::knownList() const {
  if (noKnown && !known.empty())
    return usageError("--known and --no-known exclude each other");
  Judge reader;
  return KnownList::load(reader, known.empty() && !noKnown ? subject.knownFolders
                                                           : ArrayRef<std::string>(known).vec());
}

} // namespace plumb
