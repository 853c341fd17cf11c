#include "compiler/linked/Build.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Object/BuildID.h"
#include "llvm/Object/ObjectFile.h"

#include <link.h>

namespace plumb {

bool isPackagedMlir() {
  // Empty for any other MLIR.
  llvm::StringRef packaged = PLUMB_PACKAGED_BUILD_ID;
  std::string path;
  dl_iterate_phdr(
      [](dl_phdr_info *library, size_t, void *found) {
        if (llvm::StringRef(library->dlpi_name).contains("/libMLIR.so"))
          *static_cast<std::string *>(found) = library->dlpi_name;
        return 0;
      },
      &path);
  // What is linked statically cannot have been replaced since.
  if (packaged.empty() || path.empty())
    return !packaged.empty();
  auto library = llvm::expectedToOptional(llvm::object::ObjectFile::createObjectFile(path));
  return library && llvm::toHex(llvm::object::getBuildID(library->getBinary()),
                                /*LowerCase=*/true) == packaged;
}

} // namespace plumb
