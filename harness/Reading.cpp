#include "harness/Reading.h"

#include "program/LitFile.h"
#include "program/OptFlags.h"
#include "program/Releases.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

namespace plumb {

PLUMB_WIRE_FIELDS(CaseSource, name, contents, pipeline, isForeign, defaultPipeline)
PLUMB_WIRE_FIELDS(CasesRead, cases, error, hasReproducer)

namespace {

CasesRead readInWorker(Judge &judge, const CaseSource &part) {
  std::variant<CasesRead, Death> reply = judge.worker.call(kFileCpuSeconds, readCases, part);
  if (auto *death = std::get_if<Death>(&reply))
    return {{},
            part.name + ": error: MLIR's parser or verifier died on this file (" + death->cause +
                ")\n"};
  return std::get<CasesRead>(std::move(reply));
}

/// Only a tool knows the custom syntax of its own dialects, so `part` may become its generic form.
CasesRead readPart(Judge &judge, CaseSource &part) {
  CasesRead read = readInWorker(judge, part);
  std::optional<std::string> generic = judge.setup.tool && !read.error.empty() && read.cases.empty()
                                           ? printGeneric(*judge.setup.tool, part.contents)
                                           : std::nullopt;
  if (!generic)
    return read;
  part.contents = respellText(*generic, judge.release(), kCaseRelease);
  return readInWorker(judge, part);
}

std::vector<RunLine> runLinesFor(Judge &judge, const CaseSource &source, ArrayRef<FilePart> parts) {
  std::vector<std::string> tools = {"mlir-opt"};
  if (judge.setup.tool)
    tools.push_back(llvm::sys::path::filename(judge.setup.tool->name).str());
  StringRef folder = llvm::sys::path::parent_path(source.name);
  return source.pipeline ? std::vector<RunLine>()
                         : runLinesIn(parts, tools, folder.empty() ? "." : folder);
}

} // namespace

std::string nestedPipeline(Judge &judge, ArrayRef<std::string> passes) {
  std::vector<std::string> nested;
  for (const std::string &pass : passes) {
    std::string complaint = judge.complaintAbout(Step::ofPass(pass));
    StringRef anchor = StringRef(complaint).split("restricted to '").second.split('\'').first;
    nested.push_back(anchor.empty() ? pass : (anchor + "(" + pass + ")").str());
  }
  return "builtin.module(" + llvm::join(nested, ",") + ")";
}

std::string textualPipeline(Judge &judge, const std::string &pipeline) {
  return isFlags(pipeline) ? nestedPipeline(judge, readOptFlags(shellWords(pipeline)).passes)
                           : pipeline;
}

FileRead readFile(Judge &judge, CaseSource source) {
  source.isForeign |= judge.setup.tool.has_value();
  for (std::optional<std::string> *pipeline : {&source.pipeline, &source.defaultPipeline})
    if (*pipeline)
      *pipeline = textualPipeline(judge, **pipeline);
  std::vector<FilePart> parts = splitParts(std::exchange(source.contents, ""));
  std::vector<RunLine> runLines = runLinesFor(judge, source, parts);

  FileRead file;
  for (FilePart &text : parts) {
    CaseSource part = source;
    part.contents = std::move(text.text);
    // A pass that the compiler lacks makes its own line `unsupported`, and no other.
    part.isForeign |= !runLines.empty();
    for (size_t i = 0; i < std::max<size_t>(runLines.size(), 1); ++i) {
      if (!runLines.empty())
        part.defaultPipeline = nestedPipeline(judge, runLines[i].passes);
      CasesRead read = readPart(judge, part);
      std::string origin = source.pipeline          ? "--pipeline"
                           : read.hasReproducer     ? "the reproducer"
                           : !runLines.empty()      ? "RUN line " + std::to_string(runLines[i].line)
                           : source.defaultPipeline ? "the subject"
                                                    : "the default";
      bool isRefused = read.cases.empty() && !read.error.empty();
      if (isRefused && text.expectsError)
        ++file.refusedAsExpected;
      else if (!StringRef(file.error).contains(read.error))
        file.error += read.error;
      file.origins.insert(file.origins.end(), read.cases.size(), {origin, text.expectsError});
      llvm::move(read.cases, std::back_inserter(file.cases));
      if (read.hasReproducer || isRefused)
        break;
    }
  }
  if (file.cases.empty() && file.error.empty() && file.refusedAsExpected == 0)
    file.error = source.name + ": error: no public func.func with a body to check\n";
  return file;
}

} // namespace plumb
