// `--runner`: a user's program runs the pipeline's output. docs/check-a-model.md has the protocol.
#include "oracles/Observables.h"
#include "process/Program.h"
#include "runtime/Runtime.h"
#include "runtime/runner/Npy.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/ScopeExit.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/raw_ostream.h"

namespace plumb {
namespace {

namespace fs = llvm::sys::fs;
using llvm::formatv;

llvm::Error put(const std::string &path, StringRef contents) {
  return llvm::writeToOutput(path, [&](llvm::raw_ostream &out) {
    out << contents;
    return llvm::Error::success();
  });
}

llvm::Error writeRun(const std::string &folder, const Invocation &invocation,
                     const Function &function) {
  if (std::error_code error = fs::create_directory(folder))
    return llvm::createFileError(folder, error);
  for (auto [i, input] : llvm::enumerate(invocation.inputs))
    if (llvm::Error error = put(formatv("{0}/input-{1}.npy", folder, i), writeNpy(input)))
      return error;
  for (auto [i, type, shape] : llvm::enumerate(function.resultTypes(), invocation.resultShapes))
    if (llvm::Error error = put(formatv("{0}/blank-{1}.npy", folder, i),
                                writeNpy(Tensor::splat({type.element, 0}, shape))))
      return error;
  return llvm::Error::success();
}

llvm::Expected<Outcome> readRun(StringRef folder, size_t run, ArrayRef<Observable> observables) {
  Outcome outcome;
  for (const Observable &each : observables) {
    std::string name =
        formatv("run-{0}/{1}-{2}.npy", run,
                each.kind == Observable::Kind::Result ? "result" : "argument", each.index);
    auto file = llvm::MemoryBuffer::getFile(folder + "/" + name);
    if (!file)
      return llvm::createStringError("the runner did not write " + name);
    if (llvm::Error error =
            readNpy((*file)->getBuffer(), each.element).moveInto(outcome.results.emplace_back()))
      return llvm::createStringError("the runner's " + name + " " +
                                     llvm::toString(std::move(error)));
  }
  return outcome;
}

class RunnerRuntime : public Runtime {
public:
  void preload() override {}
  bool needsStaticShapes() const override { return false; }
  /// A short limit would not do: it may have a compiler to run, or a device to wait for.
  double leastCpuSeconds() const override { return Limits().cpuSeconds; }
  std::string open(const std::string &device) override {
    program = device;
    return "";
  }

  Execution run(Executable &executable, const Case &source, ArrayRef<Invocation> invocations,
                const LoweringOptions & /*options*/, const Limits &limits) override {
    if (invocations.empty())
      return {};
    currentProgress().stage = Stage::InHarness;
    allowCpuTime(std::max(limits.cpuSeconds, leastCpuSeconds()));
    llvm::Expected<Execution> execution =
        runInFolder(std::get<ModuleText>(executable).text, source, invocations, limits);
    currentProgress().stage = Stage::InBackend;
    return execution ? std::move(*execution)
                     : Execution{{Verdict::Unsupported, llvm::toString(execution.takeError())}};
  }

private:
  llvm::Expected<Execution> runInFolder(StringRef module, const Case &source,
                                        ArrayRef<Invocation> invocations,
                                        const Limits &limits) const {
    std::vector<Observable> observables = observablesOf(source);
    if (!observables.empty() && observables.back().kind == Observable::Kind::Printed)
      return llvm::createStringError("a runner cannot show what the function prints");
    llvm::SmallString<128> folder;
    if (std::error_code error = fs::createUniqueDirectory("mlir-plumb-runner", folder))
      return llvm::createFileError("a folder for the runner", error);
    llvm::scope_exit remove([&] { std::ignore = fs::remove_directories(folder); });
    if (llvm::Error error = put((folder + "/module.mlir").str(), module))
      return error;
    for (auto [run, invocation] : llvm::enumerate(invocations))
      if (llvm::Error error =
              writeRun(formatv("{0}/run-{1}", folder, run), invocation, source.function))
        return error;

    Ended ended = runProcess({program, folder.str().str(), source.function.name}, "",
                             {limits.cpuSeconds}, Timing::Whole);
    if (ended.death ? !isDeath(ended.death->verdict) : ended.exitStatus != 0)
      return llvm::createStringError("the runner failed: " + complaintIn(ended));
    Execution execution;
    for (size_t run = 0; run < invocations.size(); ++run) {
      llvm::Expected<Outcome> outcome = readRun(folder, run, observables);
      // It died in the first run that it left unfinished.
      if (ended.death && (!outcome || run + 1 == invocations.size())) {
        llvm::consumeError(outcome.takeError());
        execution.attempts.push_back(
            {run, {ended.death->verdict, "the runner: " + ended.death->cause}});
        break;
      }
      if (!outcome)
        return outcome.takeError();
      execution.attempts.push_back({run, std::move(*outcome)});
    }
    return execution;
  }

  std::string program;
};

} // namespace

Runtime &runnerRuntime() {
  static Runtime &runtime = *new RunnerRuntime;
  return runtime;
}

} // namespace plumb
