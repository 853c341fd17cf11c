#include "campaign/Console.h"
#include "tools/Commands.h"

#include <csignal>

using namespace plumb;

static llvm::Expected<ExitStatus> dispatch(const Options &options) {
  for (auto [subCommand, command] : {std::pair{&options.fuzz, &fuzzCommand},
                                     {&options.check, &checkCommand},
                                     {&options.reduce, &reduceCommand},
                                     {&options.gen, &genCommand},
                                     {&options.report, &reportCommand},
                                     {&options.accept, &acceptCommand}})
    if (*subCommand)
      return command(options);
  return usageError("a command is needed: fuzz, check, reduce, gen, report or accept (see --help)");
}

int main(int argc, char **argv) {
  // A file size limit is then an error to report, like a full disk.
  std::signal(SIGXFSZ, SIG_IGN);
  Options options;
  cl::HideUnrelatedOptions(options.category);
  cl::SetVersionPrinter([](llvm::raw_ostream &out) {
    out << "mlir-plumb " << PLUMB_VERSION << ", MLIR " << mlirVersion() << "\n";
  });
  ExitStatus status = ExitStatus::CannotJudge;
  if (cl::ParseCommandLineOptions(argc, argv, "Checks that an MLIR lowering is true\n",
                                  &llvm::errs()))
    if (llvm::Error error = dispatch(options).moveInto(status))
      llvm::errs() << forTerminal(llvm::toString(std::move(error))) << "\n";
  return static_cast<int>(status);
}
