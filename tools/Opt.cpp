// `mlir-plumb opt`: stands in for `mlir-opt` under lit, and logs its checks aside.
#include "campaign/CampaignFolder.h"
#include "harness/CaseFiles.h"
#include "program/OptFlags.h"
#include "reports/Files.h"
#include "reports/FindingFolder.h"
#include "tools/Checker.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Errno.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Program.h"

#include <csignal>
#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

namespace plumb {
namespace {

namespace fs = llvm::sys::fs;

/// `mlir-opt` has none of these, so they need no separator.
constexpr std::array<StringRef, 6> kOwnFlags = {
    "--mlir-opt=", "--out=", "--base=", "--known=", "--definitions=", "--time="};
/// With these the tool reads no input.
constexpr std::array<StringRef, 6> kQuestions = {"version",     "help",        "help-list",
                                                 "help-hidden", "list-passes", "show-dialects"};

/// By the oracle alone, and all in one batch. Only a case that fails is reduced with its code run.
std::vector<Judgement> judgeSteps(Checker &checker, std::vector<Case> cases) {
  TimeLimit limit(checker.triage->end);
  for (Case &testCase : cases)
    testCase = withRuns(std::move(testCase));
  return checker.judges.subject.judgeAll(std::move(cases),
                                         {.checksSteps = true, .runsNothing = true});
}

/// Sorts a function's judgement, and those of what its bugs kept from being judged.
llvm::Error record(Checker &checker, Judgement judgement, const std::string &file,
                   Statistics &news) {
  std::string place = "@" + judgement.testCase->function.name + " of " + file;
  Sorted whole = checker.triage->sort(std::move(judgement));
  for (size_t i = 0; i < whole.remainders.size() && i < Triage::kMostRemainders; ++i) {
    Sorted rest =
        checker.triage->sort(std::move(judgeSteps(checker, {whole.remainders[i]}).front()));
    whole.wasCompared |= rest.wasCompared;
    llvm::append_range(whole.bugs, rest.bugs);
    llvm::append_range(whole.remainders, rest.remainders);
  }
  news.count(*whole.judgement);
  news.countOutcome(*whole.judgement, whole.wasCompared, !whole.bugs.empty(),
                    whole.judgement->wasChanged());
  for (const std::shared_ptr<Bug> &bug : whole.bugs) {
    bug->finding.locations.push_back(place);
    news.countHit(recordOf(*bug));
    if (llvm::Error error = saveFinding(*bug, checker.options.out))
      return error;
  }
  return llvm::Error::success();
}

llvm::Error checkSteps(const Options &options, const OptCommand &command, const std::string &path,
                       Statistics &news) {
  llvm::Expected<std::unique_ptr<Checker>> created =
      Checker::create(options, /*hasKnownList=*/true);
  if (!created)
    return created.takeError();
  Checker &checker = **created;
  Judge &judge = checker.judges.subject;
  news.mlir = judge.version();
  llvm::Expected<FileRead> file =
      loadFile(judge, path, {.pipeline = nestedPipeline(judge, command.passes)});
  if (!file)
    return file.takeError();
  for (StringRef line : llvm::split(file->error, '\n'))
    if (line.contains("error: ")) {
      ++news.programs;
      ++news.reasons["not read: " + normalizeDiagnostic(line.split("error: ").second)];
    }

  std::vector<Judgement> judgements = judgeSteps(checker, std::move(file->cases));
  for (auto [judgement, origin] : llvm::zip(judgements, file->origins))
    if (!origin.expectsError || judgement.lowering.ruling.verdict != Verdict::Declined)
      if (llvm::Error error = record(checker, std::move(judgement), command.input, news))
        return error;
  return llvm::Error::success();
}

/// Returns how the process ended, as `waitpid` has it.
int inChild(llvm::function_ref<int()> body) {
  pid_t child = fork();
  if (child == 0)
    std::_Exit(body());
  int status = W_EXITCODE(static_cast<int>(ExitStatus::CannotJudge), 0);
  llvm::sys::RetryAfterSignal(-1, ::waitpid, child, &status, 0);
  return status;
}

void redirect(int stream, const char *path) {
  int opened = open(path, O_RDWR);
  dup2(opened, stream);
  close(opened);
}

/// Whatever goes wrong here goes to the log, and never to the test's streams.
void checkAside(const Options &options, const OptCommand &command, const std::string &path) {
  for (int stream : {STDOUT_FILENO, STDERR_FILENO})
    redirect(stream, "/dev/null");
  auto log = [&](const Statistics &news) {
    return llvm::errorToBool(logProgress(news, options.out)) ? 1 : 0;
  };
  if (inChild([&] {
        Statistics news;
        if (llvm::Error error = checkSteps(options, command, path, news))
          news.slips.push_back(llvm::toString(std::move(error)));
        return log(news);
      }) != 0)
    log({.slips = {"mlir-plumb itself died on " + command.input + ", which is not judged"}});
}

/// A test may expect the tool to fail, and otherwise lit reports that. Either way nothing was
/// checked.
void logFailedCall(const Options &options) {
  Statistics news;
  ++news.programs;
  ++news.reasons["not checked: the tool's own call failed"];
  llvm::consumeError(logProgress(news, options.out));
}

llvm::Error saveStandardInput(llvm::SmallString<128> &path) {
  auto input = llvm::MemoryBuffer::getSTDIN();
  if (std::error_code error =
          input ? fs::createTemporaryFile("mlir-plumb", "mlir", path) : input.getError())
    return usageError("cannot keep standard input: " + error.message());
  return writeFile(path, (*input)->getBuffer());
}

} // namespace

llvm::Expected<int> optCommand(Options &options, ArrayRef<std::string> arguments) {
  ArrayRef<std::string> own = arguments.take_while([](StringRef word) {
    return llvm::any_of(kOwnFlags, [&](StringRef flag) { return word.starts_with(flag); });
  });
  arguments = arguments.drop_front(own.size());
  OptCommand command = readOptFlags(arguments);
  // Our flags and the plugin flags are parsed as those of `check`.
  std::vector<const char *> words = {"mlir-plumb", "check"};
  for (const std::string &word : llvm::concat<const std::string>(own, command.pluginFlags))
    words.push_back(word.c_str());
  if (!cl::ParseCommandLineOptions(static_cast<int>(words.size()), words.data(), "", &llvm::errs()))
    return static_cast<int>(ExitStatus::CannotJudge);
  if (options.tools.size() != 1 || options.out.empty())
    return usageError("opt needs --mlir-opt=PROGRAM and --out=DIR, before the tool's arguments");
  llvm::ErrorOr<std::string> tool = llvm::sys::findProgramByName(options.tools.front());
  if (!tool || !fs::can_execute(*tool))
    return usageError("--mlir-opt=" + options.tools.front() + ": no such program");

  bool checks = !command.passes.empty() && llvm::none_of(command.passes, [](StringRef pass) {
    return llvm::is_contained(kQuestions, pass);
  });
  llvm::SmallString<128> kept;
  if (llvm::Error error =
          checks && command.input == "-" ? saveStandardInput(kept) : llvm::Error::success())
    return error;
  int status = inChild([&] {
    if (!kept.empty())
      redirect(STDIN_FILENO, kept.c_str());
    std::vector<char *> argv = {tool->data()};
    for (const std::string &argument : arguments)
      argv.push_back(const_cast<char *>(argument.c_str()));
    argv.push_back(nullptr);
    std::signal(SIGXFSZ, SIG_DFL);
    execv(argv.front(), argv.data());
    return 127;
  });
  if (checks && (status == 0 || WIFSIGNALED(status)))
    checkAside(options, command, kept.empty() ? command.input : kept.str().str());
  else if (checks)
    logFailedCall(options);
  if (!kept.empty())
    std::ignore = fs::remove(kept);
  if (WIFSIGNALED(status)) {
    std::signal(WTERMSIG(status), SIG_DFL);
    std::raise(WTERMSIG(status));
  }
  return WEXITSTATUS(status);
}

} // namespace plumb
