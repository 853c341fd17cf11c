// The commands that work on case files: check, reduce and accept.
#include "campaign/Console.h"
#include "tools/Commands.h"
#include "triage/Explanation.h"
#include "triage/FindingFolder.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"

namespace plumb {
namespace {

namespace fs = llvm::sys::fs;
namespace json = llvm::json;

/// One function of one file, judged.
struct Checked {
  std::string file;
  Judgement judgement;
  /// New ones first.
  std::vector<const Bug *> bugs;
  /// Whether it is a known entry that no longer fails.
  bool fixed = false;

  ExitStatus status() const {
    if (!bugs.empty())
      return bugs.front()->known ? ExitStatus::NothingNew : ExitStatus::NewFinding;
    return judgement.verdict == Verdict::Pass ? ExitStatus::NothingNew : ExitStatus::CannotJudge;
  }
};

Checked checkCase(Judge &judge, Triage &triage, std::string file, const Case &testCase) {
  Checked checked{std::move(file), judge.judge(testCase, {/*roundTrip=*/true}), {}};
  checked.bugs = triage.process(checked.judgement);
  if (checked.bugs.empty() && isFinding(checked.judgement.verdict)) {
    checked.judgement.reason =
        "a " + nameOf(checked.judgement.verdict).str() + " did not happen again in a fresh worker";
    checked.judgement.verdict = Verdict::Unsupported;
  }
  if (auto fresh = llvm::find_if(checked.bugs, [](const Bug *bug) { return !bug->known; });
      fresh != checked.bugs.end())
    std::rotate(checked.bugs.begin(), fresh, fresh + 1);
  checked.fixed = !testCase.cause.empty() && !isFinding(checked.judgement.verdict);
  return checked;
}

json::Object fieldsOf(Verdict verdict, bool known, StringRef signature, StringRef step,
                      ArrayRef<std::string> ops) {
  return json::Object{
      {"verdict", nameOf(verdict)},
      {"known", known},
      {"signature", jsonText(signature)},
      {"step", jsonText(step)},
      {"ops", json::Array(llvm::map_range(ops, [](StringRef op) { return jsonText(op); }))}};
}

json::Object fieldsOf(const Bug &bug) {
  return fieldsOf(bug.finding.verdict(), bug.known != nullptr, bug.finding.signature,
                  bug.finding.blame.step, bug.finding.ops);
}

void printJson(const Checked &checked) {
  const Judgement &judgement = checked.judgement;
  json::Object line = checked.bugs.empty() ? fieldsOf(judgement.verdict, false, "", "",
                                                      opNames(judgement.subject->function))
                                           : fieldsOf(*checked.bugs.front());
  line["file"] = jsonText(checked.file);
  line["function"] = jsonText(judgement.subject->function.name);
  line["reason"] = jsonText(judgement.reason);
  line["fixed"] = checked.fixed;
  json::Array others;
  for (size_t i = 1; i < checked.bugs.size(); ++i)
    others.push_back(fieldsOf(*checked.bugs[i]));
  line["others"] = std::move(others);
  llvm::outs() << json::Value(std::move(line)) << "\n";
}

void printText(const Checked &checked) {
  const Judgement &judgement = checked.judgement;
  std::string place = checked.file + ": @" + judgement.subject->function.name + ": ";
  if (checked.bugs.empty()) {
    std::string detail = judgement.verdict == Verdict::Pass
                             ? " (" + std::to_string(judgement.runsCompared) + " of " +
                                   std::to_string(judgement.expected.size()) + " runs compared)"
                             : ": " + judgement.reason;
    llvm::outs() << forTerminal(place + nameOf(judgement.verdict).str() + detail +
                                (checked.fixed ? "; fixed: this known entry no longer fails" : ""))
                 << "\n";
  }
  for (const Bug *bug : checked.bugs) {
    llvm::outs() << forTerminal(place + bug->finding.signature +
                                (bug->known ? " (known: " + bug->known->name() + ")" : " (new)"))
                 << "\n"
                 << forTerminal(explain(bug->finding.judgement()), "  ") << "\n";
    if (!bug->finding.pattern.empty())
      llvm::outs() << "  pattern     " << forTerminal(bug->finding.pattern) << "\n";
  }
}

void print(const Options &options, const Checked &checked) {
  (options.json ? printJson : printText)(checked);
  llvm::outs().flush();
}

/// A finding's folder stands for its case.
llvm::Expected<std::vector<std::string>> filesAt(const std::string &path) {
  if (!fs::is_directory(path))
    return std::vector{path};
  llvm::Expected<std::vector<std::string>> files = listCaseFiles(path, /*bareNamesToo=*/true);
  if (!files)
    return files;
  llvm::erase_if(*files, [](StringRef file) {
    return file.consume_back("/repro.mlir") && fs::exists(file + "/finding.json");
  });
  if (files->empty())
    return llvm::createStringError(path + ": error: no case files in this folder");
  return files;
}

/// The first function that fails in the one file that the command was given.
llvm::Expected<Checked> firstFailing(const Options &options, Judge &judge, Triage &triage) {
  if (options.paths.size() != 1)
    return usageError("one case file, or one finding's folder, is needed");
  std::string file =
      options.paths.front() + (fs::is_directory(options.paths.front()) ? "/case.mlir" : "");
  llvm::Expected<std::vector<Case>> cases =
      loadCases(judge, file, options.pipelineText(), options.seed);
  if (!cases)
    return cases.takeError();
  Checked checked;
  for (const Case &testCase : *cases)
    if (checked = checkCase(judge, triage, file, testCase); !checked.bugs.empty())
      break;
  return checked;
}

llvm::Expected<ExitStatus> check(const Options &options, Judge &judge, Triage &triage) {
  if (options.paths.empty())
    return usageError("check needs a file, a folder, or - for standard input");
  std::set<ExitStatus> statuses;
  bool failed = false;
  // One unreadable file does not keep the others from being judged.
  auto note = [&](llvm::Error error) {
    if (error) {
      llvm::errs() << forTerminal(llvm::toString(std::move(error))) << "\n";
      failed = true;
    }
  };
  for (const std::string &path : options.paths) {
    std::vector<std::string> files;
    note(filesAt(path).moveInto(files));
    for (const std::string &file : files) {
      std::vector<Case> cases;
      note(loadCases(judge, file, options.pipelineText(), options.seed).moveInto(cases));
      for (const Case &testCase : cases) {
        Checked checked = checkCase(judge, triage, file, testCase);
        print(options, checked);
        statuses.insert(checked.status());
        for (const Bug *bug : checked.bugs)
          if (!options.out.empty())
            note(saveFinding(judge, *bug, options.out));
      }
    }
  }
  if (failed)
    return ExitStatus::CannotJudge;
  return statuses.contains(ExitStatus::NewFinding) ? ExitStatus::NewFinding : *statuses.begin();
}

llvm::Expected<ExitStatus> reduce(const Options &options, Judge &judge, Triage &triage) {
  if (options.out.empty())
    return usageError("reduce needs --out");
  llvm::Expected<Checked> checked = firstFailing(options, judge, triage);
  if (!checked)
    return checked.takeError();
  print(options, *checked);
  if (checked->bugs.empty())
    llvm::errs() << "nothing to reduce: the case does not fail\n";
  else if (llvm::Error error = writeFindingFiles(judge, *checked->bugs.front(), options.out))
    return error;
  return checked->status();
}

llvm::Expected<ExitStatus> accept(const Options &options, Judge &judge, Triage &triage) {
  const std::string &folder = options.known.front();
  llvm::Expected<Checked> checked = firstFailing(options, judge, triage);
  if (!checked)
    return checked.takeError();
  if (checked->bugs.empty())
    return llvm::createStringError(checked->file + ": error: nothing to accept: the verdict is " +
                                   nameOf(checked->judgement.verdict));
  const Bug &bug = *checked->bugs.front();
  if (bug.known) {
    llvm::outs() << "already known: " << forTerminal(bug.known->path) << "\n";
    return ExitStatus::NothingNew;
  }
  Case entry = bug.finding.testCase();
  entry.cause = options.cause.empty() ? titleOf(bug.finding) : options.cause.getValue();
  entry.upstream = options.upstream;
  std::string path = folder + "/" + folderNameOf(bug.finding) + ".mlir";
  if (llvm::Error error = writeFile(path, judge.format(entry)))
    return error;
  llvm::outs() << "accepted: " << forTerminal(path) << "\n";
  return ExitStatus::NothingNew;
}

llvm::Expected<ExitStatus> withTriage(const Options &options, bool hasKnownList,
                                      decltype(check) command) {
  Judge judge;
  llvm::Expected<KnownList> known = hasKnownList ? options.knownList(judge) : KnownList();
  if (!known)
    return known.takeError();
  Triage triage(judge, std::move(*known), Triage::Mode::Thorough);
  return command(options, judge, triage);
}

} // namespace

llvm::Expected<ExitStatus> checkCommand(const Options &options) {
  return withTriage(options, true, check);
}

llvm::Expected<ExitStatus> reduceCommand(const Options &options) {
  return withTriage(options, true, reduce);
}

llvm::Expected<ExitStatus> acceptCommand(const Options &options) {
  if (options.known.size() != 1 || options.known.front() == "shipped")
    return usageError("accept needs one --known=DIR, the folder to add to");
  return withTriage(options, fs::exists(options.known.front()), accept);
}

} // namespace plumb
