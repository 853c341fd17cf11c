// The command line.
#pragma once

#include "campaign/Campaign.h"
#include "mlir-plumb/Plumb.h"

#include "llvm/Support/CommandLine.h"

namespace plumb {

namespace cl = llvm::cl;

struct Options {
  cl::OptionCategory category{"Options"};
  cl::SubCommand fuzz{"fuzz", "Generate programs, judge them, and reduce what fails"};
  cl::SubCommand check{"check", "Judge case files, your own IR or libFuzzer artifacts"};
  cl::SubCommand reduce{"reduce", "Reduce one failing case to one finding folder"};
  cl::SubCommand gen{"gen", "Write generated cases, and run nothing"};
  cl::SubCommand report{"report", "Merge campaigns and shards into one folder"};
  cl::SubCommand accept{"accept", "Add a finding to your own known folder"};
  /// It is here for `--help`: `optCommand` takes its arguments as they are.
  cl::SubCommand opt{"opt", "Stand in for mlir-opt under lit, and log a check of its passes"};
  cl::SubCommandGroup generating{&fuzz, &gen};
  cl::SubCommandGroup judging{&fuzz, &check, &reduce, &accept};

  cl::list<std::string> paths{cl::Positional,   cl::desc("<files or folders>"),
                              cl::sub(check),   cl::sub(reduce),
                              cl::sub(report),  cl::sub(accept),
                              cl::cat(category)};
  cl::opt<std::string> out{"out",
                           cl::desc("The folder to write (fuzz: plumb-out)"),
                           cl::value_desc("DIR"),
                           cl::sub(generating),
                           cl::sub(check),
                           cl::sub(reduce),
                           cl::sub(report),
                           cl::cat(category)};
  cl::opt<bool> json{"json",           cl::desc("Print the results as JSON"),
                     cl::sub(fuzz),    cl::sub(check),
                     cl::sub(reduce),  cl::sub(report),
                     cl::cat(category)};

  cl::opt<double> time{"time",
                       cl::desc("Stop after this long (fuzz: 60 without --runs)"),
                       cl::value_desc("SECONDS"),
                       cl::sub(fuzz),
                       cl::sub(check),
                       cl::cat(category)};
  cl::opt<uint64_t> runs{"runs", cl::desc("Stop after this many programs"),
                         cl::value_desc("PROGRAMS"), cl::sub(generating), cl::cat(category)};
  cl::opt<uint64_t> seed{"seed",
                         cl::desc("The seed (fuzz: a random one; otherwise 0)"),
                         cl::value_desc("N"),
                         cl::sub(generating),
                         cl::sub(check),
                         cl::sub(reduce),
                         cl::cat(category)};
  cl::opt<unsigned> jobs{"jobs", cl::desc("Processes that judge (one for each core)"),
                         cl::value_desc("N"), cl::sub(fuzz), cl::cat(category)};
  cl::opt<std::string> shard{"shard",
                             cl::desc("Take part I of N, from 0, of the seed's programs"),
                             cl::value_desc("I/N"),
                             cl::init("0/1"),
                             cl::sub(generating),
                             cl::cat(category)};
  cl::list<std::string> families{
      "family",
      cl::CommaSeparated,
      cl::desc("Any of softmax, tosa, reduction, scalar, loops, vector and tensor"),
      cl::value_desc("LIST"),
      cl::sub(generating),
      cl::cat(category)};
  cl::opt<std::string> target{"target",
                              cl::desc("Where the code runs: cpu or vulkan"),
                              cl::value_desc("NAME"),
                              cl::init("cpu"),
                              cl::sub(generating),
                              cl::cat(category)};
  cl::list<std::string> ops{"ops",
                            cl::CommaSeparated,
                            cl::desc("Generate only these ops; a name may end in *"),
                            cl::value_desc("LIST"),
                            cl::sub(generating),
                            cl::cat(category)};
  cl::list<std::string> excludedOps{"exclude-ops",
                                    cl::CommaSeparated,
                                    cl::desc("Do not generate these ops; a name may end in *"),
                                    cl::value_desc("LIST"),
                                    cl::sub(generating),
                                    cl::cat(category)};
  cl::list<std::string> types{"types",
                              cl::CommaSeparated,
                              cl::desc("Generate only these element types"),
                              cl::value_desc("LIST"),
                              cl::sub(generating),
                              cl::cat(category)};
  cl::opt<unsigned> scale{"scale", cl::desc("Multiply the largest sizes by this, up to 8"),
                          cl::value_desc("N"), cl::sub(generating), cl::cat(category)};
  cl::list<std::string> offered{"offer", cl::desc("Let this pass join the drawn schedules"),
                                cl::value_desc("PASS"), cl::sub(generating), cl::cat(category)};
  cl::list<std::string> from{"from",
                             cl::desc("Start from these tests and their pipelines; repeatable"),
                             cl::value_desc("FILE|DIR"), cl::sub(generating), cl::cat(category)};
  cl::opt<bool> staticShapes{"static-shapes", cl::desc("Generate no dynamic or unranked types"),
                             cl::sub(generating), cl::cat(category)};

  cl::opt<std::string> pipeline{"pipeline",
                                cl::desc("Test this pipeline, or these flags of mlir-opt"),
                                cl::value_desc("TEXT"),
                                cl::sub(generating),
                                cl::sub(check),
                                cl::sub(reduce),
                                cl::cat(category)};
  cl::list<std::string> forbiddenOps{
      "forbid-ops",
      cl::CommaSeparated,
      cl::desc("No such op may remain after the pipeline; a name may end in *"),
      cl::value_desc("LIST"),
      cl::sub(generating),
      cl::sub(check),
      cl::sub(reduce),
      cl::cat(category)};
  cl::list<std::string> tools{"mlir-opt", cl::desc("Test this program, not the linked MLIR"),
                              cl::value_desc("PROGRAM"), cl::sub(judging), cl::cat(category)};
  cl::opt<std::string> base{
      "base",
      cl::desc(
          "What this mlir-opt gets wrong too is known; with `self`, the known list alone decides"),
      cl::value_desc("PROGRAM|self"),
      cl::sub(generating),
      cl::sub(check),
      cl::sub(reduce),
      cl::cat(category)};
  cl::opt<std::string> runner{"runner",
                              cl::desc("Run the pipeline's output with this program, not the JIT"),
                              cl::value_desc("PROGRAM"), cl::sub(judging), cl::cat(category)};
  cl::list<std::string> definitions{
      "definitions", cl::desc("MLIR functions that give your own ops their meaning; repeatable"),
      cl::value_desc("FILE"), cl::sub(judging), cl::cat(category)};
  cl::opt<bool> allowUnjudged{"allow-unjudged",
                              cl::desc("Exit with 0 although some functions were not judged"),
                              cl::sub(check), cl::cat(category)};
  cl::opt<double> minJudged{"min-judged",
                            cl::desc("The least part of the programs that must be compared (0.25)"),
                            cl::value_desc("SHARE"),
                            cl::init(kMinJudged),
                            cl::sub(fuzz),
                            cl::sub(report),
                            cl::cat(category)};
  cl::list<std::string> passPlugins{"load-pass-plugin",    cl::desc("Load passes from a library"),
                                    cl::value_desc("LIB"), cl::sub(judging),
                                    cl::sub(gen),          cl::cat(category)};
  cl::list<std::string> dialectPlugins{
      "load-dialect-plugin", cl::desc("Load dialects from a library"),
      cl::value_desc("LIB"), cl::sub(judging),
      cl::sub(gen),          cl::cat(category)};
  cl::opt<std::string> device{
      "vulkan-device",
      cl::desc("Part of a Vulkan device's name (llvmpipe, which is lavapipe)"),
      cl::value_desc("NAME"),
      cl::init(kDefaultDevice.str()),
      cl::sub(judging),
      cl::cat(category)};
  cl::list<std::string> known{
      "known", cl::desc("A folder of known bugs, or `shipped` (the default); repeatable"),
      cl::value_desc("DIR"), cl::sub(judging), cl::cat(category)};
  cl::opt<bool> noKnown{"no-known",      cl::desc("Treat every finding as new"),
                        cl::sub(fuzz),   cl::sub(check),
                        cl::sub(reduce), cl::cat(category)};
  cl::opt<std::string> cause{"cause", cl::desc("The bug's cause, in a sentence"),
                             cl::value_desc("TEXT"), cl::sub(accept), cl::cat(category)};
  cl::opt<std::string> upstream{"upstream", cl::desc("Where the bug is reported"),
                                cl::value_desc("URL"), cl::sub(accept), cl::cat(category)};

  /// The compiler that is linked in. Its fields stand for the flags that are not given.
  Subject subject = subjectUnderTest();

  /// Gives each flag that was not given the value of its variable.
  llvm::Error readEnvironment();
  std::optional<std::string> pipelineText() const;
  std::vector<std::string> forbidden() const;
  /// Loads the plugins and finds the tools, so it is called once. `campaign` calls it.
  llvm::Expected<Compilers> compilers() const;
  llvm::Expected<CampaignOptions> campaign() const;
  llvm::Expected<KnownList> knownList() const;
};

/// "mlir-plumb: error: ...".
llvm::Error usageError(const llvm::Twine &message);

} // namespace plumb
