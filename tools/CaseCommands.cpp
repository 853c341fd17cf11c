// The commands that work on case files: check, reduce and accept.
#include "campaign/Console.h"
#include "tools/Commands.h"
#include "triage/Explanation.h"
#include "triage/FindingFolder.h"
#include "triage/Panel.h"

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
  /// The bug of the first failure. Its reduced case may have another verdict than this one.
  const Bug *first = nullptr;

  ExitStatus status() const {
    if (!bugs.empty())
      return bugs.front()->known ? ExitStatus::NothingNew : ExitStatus::NewFinding;
    return judgement.verdict == Verdict::Pass ? ExitStatus::NothingNew : ExitStatus::CannotJudge;
  }
};

Checked checkOn(Panel &panel, Panel::Seat &seat, std::string file, const Case &testCase) {
  Checked checked{std::move(file), seat.judge.judge(testCase, {/*roundTrip=*/true}), {}};
  checked.bugs = panel.process(seat, checked.judgement);
  if (checked.bugs.empty() && isFinding(checked.judgement.verdict)) {
    checked.judgement.reason =
        "a " + nameOf(checked.judgement.verdict).str() +
        " did not happen again in a fresh worker, or is the fault of LLVM's code generator";
    checked.judgement.verdict = Verdict::Unsupported;
  }
  checked.first = checked.bugs.empty() ? nullptr : checked.bugs.front();
  if (auto fresh = llvm::find_if(checked.bugs, [](const Bug *bug) { return !bug->known; });
      fresh != checked.bugs.end())
    std::rotate(checked.bugs.begin(), fresh, fresh + 1);
  checked.fixed = !testCase.cause.empty() && !isFinding(checked.judgement.verdict);
  return checked;
}

/// Of several tools, the first on which the case has a new finding; failing that a known one, and
/// then the first that passes it.
Checked checkCase(Panel &panel, const std::string &file, const Case &testCase) {
  auto rank = [](const Checked &each) {
    return std::pair(each.status() == ExitStatus::NewFinding ? 2
                     : !each.bugs.empty()                    ? 1
                                                             : 0,
                     each.judgement.verdict == Verdict::Pass);
  };
  Checked best = checkOn(panel, panel.seats.front(), file, testCase);
  for (Panel::Seat &seat : llvm::drop_begin(panel.seats))
    if (best.status() != ExitStatus::NewFinding)
      if (Checked next = checkOn(panel, seat, file, testCase); rank(next) > rank(best))
        best = std::move(next);
  return best;
}

/// With the flags that change a case applied.
llvm::Expected<std::vector<Case>> casesIn(const Options &options, Panel &panel, StringRef file) {
  llvm::Expected<std::vector<Case>> cases =
      loadCases(panel.seats.front().judge, file, options.pipelineText(), options.seed);
  for (size_t i = 0; cases && i < cases->size() && !options.forbiddenOps.empty(); ++i)
    (*cases)[i].forbidden = {options.forbiddenOps.begin(), options.forbiddenOps.end()};
  return cases;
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
  json::Object fields = fieldsOf(bug.finding.verdict(), bug.known != nullptr, bug.finding.signature,
                                 bug.finding.blame.step, bug.finding.ops);
  fields["releases"] = bug.releases;
  return fields;
}

void printJson(const Checked &checked) {
  const Judgement &judgement = checked.judgement;
  json::Object line = checked.bugs.empty() ? fieldsOf(judgement.verdict, false, "", "",
                                                      opNames(judgement.subject->function))
                                           : fieldsOf(*checked.bugs.front());
  if (checked.first && checked.first == checked.bugs.front())
    line["verdict"] = nameOf(judgement.verdict);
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
    if (!bug->releases.empty())
      llvm::outs() << "  releases    " << forTerminal(describeReleases(bug->releases)) << "\n";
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
llvm::Expected<Checked> firstFailing(const Options &options, Panel &panel) {
  if (options.paths.size() != 1)
    return usageError("one case file, or one finding's folder, is needed");
  std::string file =
      options.paths.front() + (fs::is_directory(options.paths.front()) ? "/case.mlir" : "");
  llvm::Expected<std::vector<Case>> cases = casesIn(options, panel, file);
  if (!cases)
    return cases.takeError();
  Checked checked;
  for (const Case &testCase : *cases)
    if (checked = checkCase(panel, file, testCase); !checked.bugs.empty())
      break;
  return checked;
}

llvm::Expected<ExitStatus> check(const Options &options, Panel &panel) {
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
      note(casesIn(options, panel, file).moveInto(cases));
      for (const Case &testCase : cases) {
        Checked checked = checkCase(panel, file, testCase);
        print(options, checked);
        statuses.insert(checked.status());
        for (const Bug *bug : checked.bugs)
          if (!options.out.empty())
            note(saveFinding(*bug, options.out));
      }
    }
  }
  if (failed)
    return ExitStatus::CannotJudge;
  return statuses.contains(ExitStatus::NewFinding) ? ExitStatus::NewFinding : *statuses.begin();
}

llvm::Expected<ExitStatus> reduce(const Options &options, Panel &panel) {
  if (options.out.empty())
    return usageError("reduce needs --out");
  llvm::Expected<Checked> checked = firstFailing(options, panel);
  if (!checked)
    return checked.takeError();
  print(options, *checked);
  if (checked->bugs.empty())
    llvm::errs() << "nothing to reduce: the case does not fail\n";
  else if (llvm::Error error = writeFindingFiles(*checked->bugs.front(), options.out))
    return error;
  else
    llvm::errs() << "report: " << forTerminal(options.out) << "/report.md\n";
  return checked->status();
}

llvm::Expected<ExitStatus> accept(const Options &options, Panel &panel) {
  const std::string &folder = options.known.front();
  llvm::Expected<Checked> checked = firstFailing(options, panel);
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
  entry.verdict = nameOf(bug.finding.verdict());
  entry.guiltyStep = bug.finding.blame.step;
  std::string path = folder + "/" + folderNameOf(bug.finding) + ".mlir";
  if (llvm::Error error = writeFile(path, bug.judge->format(entry)))
    return error;
  llvm::outs() << "accepted: " << forTerminal(path) << "\n";
  return ExitStatus::NothingNew;
}

llvm::Expected<ExitStatus> withTriage(const Options &options, bool hasKnownList,
                                      decltype(check) command) {
  llvm::Expected<std::vector<Setup>> setups = options.setups();
  if (!setups)
    return setups.takeError();
  llvm::Expected<KnownList> known = hasKnownList ? options.knownList() : KnownList();
  if (!known)
    return known.takeError();
  Panel panel(*setups, *known, Triage::Mode::Thorough);
  return command(options, panel);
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
