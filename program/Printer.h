// Prints the model as MLIR, with ops in generic form.
#pragma once

#include "program/Case.h"

namespace plumb {

/// The whole case file, as docs/case-format.md describes it.
std::string printCase(const Case &testCase);
/// The same, around the given text of the payload's symbols and the schedule.
std::string printCase(const Case &testCase, StringRef contents);
/// The module that gets compiled: no inputs, no schedule.
std::string printPayload(const Case &testCase);
/// The payload's functions and declarations, without a module around them.
std::string printSymbols(const Case &testCase);
/// `module @schedule` with the scripts of `steps`; empty if they have none.
std::string printSchedule(ArrayRef<Step> steps, StringRef library);
/// What follows the module: the data of its `dense_resource`s. Empty if it has none.
std::string printResources(const Case &testCase);

/// For each step, the passes that replay it on a module that holds their schedule.
std::vector<std::string> passesOf(ArrayRef<Step> steps);

/// The pipeline that replays `steps` on a module that holds their schedule.
std::string printPipeline(ArrayRef<Step> steps);

} // namespace plumb
