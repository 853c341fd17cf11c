// From a subject, as a user wrote it, to checked options for the generator.
#pragma once

#include "generators/Generator.h"
#include "harness/Judge.h"
#include "mlir-plumb/Plumb.h"

namespace plumb {

/// The error names what is wrong with the subject. Its steps are not checked here.
llvm::Expected<GeneratorOptions> generatorOptionsOf(Judge &judge, const Subject &subject,
                                                    bool sweepsPairs = false);
/// Fails unless the judge has the options' passes, forbidden ops and target.
llvm::Error checkOptions(Judge &judge, const GeneratorOptions &options);
/// Fails unless each name is that of an op which the judge's compiler may have.
llvm::Error checkForbiddenOps(Judge &judge, ArrayRef<std::string> names);

} // namespace plumb
