#include "campaign/Console.h"
#include "compiler/linked/LinkedCompiler.h"
#include "tools/Commands.h"

#include <csignal>

using namespace plumb;

static llvm::Expected<ExitStatus> dispatch(Options &options) {
  if (llvm::Error error = options.readEnvironment())
    return error;
  if (!(options.minJudged >= 0 && options.minJudged <= 1))
    return usageError("--min-judged takes a share from 0 to 1");
  for (auto [subCommand, command] : {std::pair{&options.fuzz, &fuzzCommand},
                                     {&options.check, &checkCommand},
                                     {&options.reduce, &reduceCommand},
                                     {&options.gen, &genCommand},
                                     {&options.report, &reportCommand},
                                     {&options.accept, &acceptCommand}})
    if (*subCommand)
      return command(options);
  return usageError(
      "a command is needed: fuzz, check, reduce, gen, report, accept or opt (see --help)");
}

int main(int argc, char **argv) {
  // A file size limit is then an error to report, like a full disk.
  std::signal(SIGXFSZ, SIG_IGN);
  std::set_new_handler([] {
    llvm::errs() << "mlir-plumb: error: out of memory\n";
    std::_Exit(static_cast<int>(ExitStatus::CannotJudge));
  });
  Options options;
  cl::HideUnrelatedOptions(options.category);
  cl::SetVersionPrinter([](llvm::raw_ostream &out) {
    out << "mlir-plumb " << PLUMB_VERSION << ", MLIR " << mlirVersion() << "\n";
  });
  ExitStatus status = ExitStatus::CannotJudge;
  if (argc > 1 && options.opt.getName() == argv[1])
    return llvm::ExitOnError("", static_cast<int>(status))(
        optCommand(options, std::vector<std::string>(argv + 2, argv + argc)));
  if (cl::ParseCommandLineOptions(argc, argv, "Checks that an MLIR lowering is true\n",
                                  &llvm::errs()))
    if (llvm::Error error = dispatch(options).moveInto(status))
      llvm::errs() << forTerminal(llvm::toString(std::move(error))) << "\n";
  llvm::outs().flush();
  if (std::error_code error = llvm::outs().error()) {
    llvm::errs() << "mlir-plumb: error: cannot write the results: " << error.message() << "\n";
    status = ExitStatus::CannotJudge;
  }
  // LLVM would end the process with status 1 if a stream still had an error at exit.
  llvm::outs().clear_error();
  llvm::errs().clear_error();
  return static_cast<int>(status);
}
