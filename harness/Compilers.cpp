#include "harness/Compilers.h"

#include "compiler/linked/Build.h"
#include "compiler/linked/LinkedCompiler.h"
#include "harness/Trial.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Program.h"

namespace plumb {

void beforeLoadingPlugins() {
  // Both processes need the context, so it is built once.
  checkPass("canonicalize");
  Worker::keepPristineCopy(warmUp);
}

llvm::Expected<Compilers> chooseBase(Setup subject, const std::string &base) {
  if (!subject.runner.empty()) {
    llvm::ErrorOr<std::string> path = llvm::sys::findProgramByName(subject.runner);
    if (!path || !llvm::sys::fs::can_execute(*path))
      return llvm::createStringError("--runner=" + subject.runner + ": no such program");
    subject.runner = *path;
  }
  bool hasPlugins = Worker::hasPristineCopy();
  Compilers compilers{subject, std::nullopt, false, base == "self" || isPackagedMlir()};
  if (base.empty() && (subject.tool || hasPlugins))
    compilers.base = {std::nullopt, subject.device,
                      hasPlugins ? Worker::Origin::PristineCopy : Worker::Origin::Caller,
                      subject.runner};
  if (base.empty() || base == "self")
    return compilers;

  llvm::Expected<Tool> tool = findTool(base, {});
  if (!tool)
    return llvm::createStringError("--base=" + base + ": " + llvm::toString(tool.takeError()));
  if (subject.tool && subject.tool->flags.empty() &&
      llvm::sys::fs::equivalent(subject.tool->path, tool->path))
    return llvm::createStringError("--base=" + base +
                                   " is the tool under test, so every failure would be known; give "
                                   "a build from before the change");
  compilers.base = {std::move(*tool), subject.device, Worker::Origin::Caller, subject.runner};
  compilers.isBaseGiven = true;
  return compilers;
}

} // namespace plumb
