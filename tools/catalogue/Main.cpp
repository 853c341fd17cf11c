// mlir-plumb-catalogue, which keeps docs/findings.md. It is not installed.
#include "tools/catalogue/Catalogue.h"

using namespace plumb;

int main(int argc, char **argv) {
  std::vector<std::string> arguments(argv + 1, argv + argc);
  bool measures = arguments.size() >= 2 && arguments[0] == "measure";
  if (!measures && (arguments.size() != 2 || arguments[0] != "page")) {
    llvm::errs() << "usage: mlir-plumb-catalogue measure KNOWN-FOLDER [OLDER-MLIR-OPT...]\n"
                    "       mlir-plumb-catalogue page KNOWN-FOLDER\n";
    return 2;
  }
  llvm::ExitOnError orExit("", 2);
  Judge linked;
  KnownList known = orExit(KnownList::load(linked, {arguments[1]}));
  if (measures)
    orExit(measureEntries(linked, known, ArrayRef(arguments).drop_front(2)));
  else
    printCataloguePage(linked, known, llvm::outs());
}
