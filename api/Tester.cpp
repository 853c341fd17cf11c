#include "api/Tester.h"

#include "api/Environment.h"
#include "api/SubjectOptions.h"
#include "compiler/linked/LinkedCompiler.h"
#include "compiler/linked/Plugins.h"
#include "harness/CaseFiles.h"
#include "reports/FindingFolder.h"

namespace plumb {
namespace {

/// What `reduce` needs besides the case. A pipeline is in the case too, unless it is replayed.
std::vector<std::string> flagsOf(const Subject &subject, const Environment &environment) {
  std::vector<std::string> flags;
  auto add = [&](const char *flag, ArrayRef<std::string> values) {
    for (const std::string &value : values)
      if (!value.empty())
        flags.push_back(flag + value);
  };
  add("--load-pass-plugin=", environment.passPlugins);
  add("--pipeline=", subject.pipeline.value_or(""));
  add("--definitions=", subject.definitions);
  add("--runner=", subject.runner);
  add("--base=", subject.base);
  add("--vulkan-device=", environment.device.value_or(""));
  if (subject.knownFolders.empty())
    flags.emplace_back("--no-known");
  else if (subject.knownFolders != Subject().knownFolders)
    add("--known=", subject.knownFolders);
  return flags;
}

} // namespace

llvm::Expected<std::unique_ptr<Tester>> Tester::create(const Subject &subject, Triage::Mode mode) {
  if (subject.registerCompiler) {
    beforeLoadingPlugins();
    addDialects(subject.registerCompiler);
  }
  llvm::Expected<Environment> environment = Environment::read();
  if (!environment)
    return environment.takeError();
  llvm::Expected<Compilers> compilers =
      chooseBase({{},
                  environment->device.value_or(kDefaultDevice.str()),
                  Worker::Origin::Caller,
                  subject.runner},
                 subject.base);
  if (!compilers)
    return compilers.takeError();
  std::unique_ptr<Tester> tester(new Tester{Judges(*compilers), {}, subject.pipeline});
  Judge &judge = tester->judges.subject;
  if (llvm::Error error = loadDefinitions(judge, subject.definitions))
    return error;
  if (llvm::Error error = generatorOptionsOf(judge, subject).moveInto(tester->options))
    return error;
  if (llvm::Error error = checkOptions(judge, tester->options))
    return error;
  llvm::Expected<KnownList> known = KnownList::load(judge, subject.knownFolders);
  if (!known)
    return known.takeError();
  tester->triage.emplace(tester->judges, std::move(*known), mode);
  return tester;
}

Tester &Tester::fromEnvironment(Subject (*subject)()) {
  static Tester *const tester = [&] {
    llvm::ExitOnError orExit("mlir-plumb: error: ", 2);
    Subject amended = subject();
    Environment environment = orExit(Environment::read());
    amended.pipeline = environment.pipeline ? environment.pipeline : amended.pipeline;
    amended.knownFolders = environment.known.value_or(amended.knownFolders);
    amended.base = environment.base.value_or(amended.base);
    for (const std::string &plugin : environment.passPlugins) {
      beforeLoadingPlugins();
      orExit(loadPassPlugin(plugin));
    }
    std::unique_ptr<Tester> created = orExit(create(amended, Triage::Mode::Streaming));
    created->minJudged = environment.minJudged.value_or(kMinJudged);
    created->flags = flagsOf(amended, environment);
    return created.release();
  }();
  return *tester;
}

FileRead Tester::read(const std::string &name, StringRef text) {
  FileRead read = readFile(judges.subject, {name, text.str(), pipeline});
  for (Case &testCase : read.cases) {
    testCase = withRuns(std::move(testCase));
    if (!options.forbidden.empty())
      testCase.forbidden = options.forbidden;
  }
  return read;
}

Sorted Tester::sort(Judgement judgement) {
  Sorted sorted = triage->sortWhole(std::move(judgement));
  tally.count(*sorted.judgement);
  tally.countOutcome(*sorted.judgement, sorted.wasCompared, !sorted.bugs.empty(),
                     sorted.judgement->wasChanged());
  for (const std::shared_ptr<Bug> &bug : sorted.bugs)
    tally.countHit(recordOf(*bug));
  return sorted;
}

} // namespace plumb
