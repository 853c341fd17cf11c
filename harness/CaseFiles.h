// From files and folders to cases that are ready to judge.
#pragma once

#include "harness/Reading.h"

namespace plumb {

/// The files under `folder` that end in `.mlir` or `.mlirbc`, sorted, each once. Bare names are
/// those of libFuzzer's corpus files and artifacts. Hidden files are an editor's or a system's.
llvm::Expected<std::vector<std::string>> listCaseFiles(StringRef folder, bool bareNamesToo = false);

/// Reads a file, or standard input for "-". `source` says how; its name and contents are filled in.
llvm::Expected<FileRead> loadFile(Judge &judge, StringRef path, CaseSource source = {});
/// The same for a file of which every part must be read.
llvm::Expected<std::vector<Case>> loadCases(Judge &judge, StringRef path, CaseSource source = {});

/// For `--from`: the functions of files and folders that the oracle can judge, each with its runs.
/// `remarks` gets a line for each part or function that is left out.
llvm::Expected<std::vector<Case>> loadSeeds(Judge &judge, ArrayRef<std::string> paths,
                                            const std::optional<std::string> &pipeline,
                                            std::vector<std::string> &remarks);

/// Reads the files of `--definitions`. Their ops have rules from then on.
llvm::Error loadDefinitions(Judge &judge, ArrayRef<std::string> paths);

/// Draws runs for a case that has none, and makes a function that shows nothing return its unused
/// values. `judge` is used to find out whether the pipeline leaves work for the finishing steps.
Case withRuns(Case testCase, uint64_t seed = 0, Judge *judge = nullptr);

} // namespace plumb
