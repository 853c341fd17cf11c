#include "process/Watchdog.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/Support/ErrorHandling.h"

#include <csignal>
#include <cstdlib>
#include <cstring>
#include <dlfcn.h>
#include <execinfo.h>
#include <map>
#include <sys/resource.h>
#include <sys/time.h>
#include <unistd.h>

namespace plumb {
namespace {

/// How often, in CPU time, the limits are looked at.
constexpr long kTickMicroseconds = 4'000;
/// Enough to show where a death is. Looking a name up scans every symbol of its library.
constexpr size_t kMostSymbols = 14;

DeathRecord *deathRecord = nullptr;
bool diesOfReports = false;
volatile sig_atomic_t ticksLeft = 0;
/// It is watched, not set with `setrlimit`, which sanitizers cannot bear.
volatile long mostKilobytes = 0;

long peakKilobytes() {
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  return usage.ru_maxrss;
}

[[noreturn]] void die(Verdict verdict, const char *cause) {
  // Unwinding a broken stack may fault in turn; the first cause stands.
  if (deathRecord->verdict == Verdict::Pass) {
    deathRecord->verdict = verdict;
    std::strncpy(deathRecord->cause.data(), cause, deathRecord->cause.size() - 1);
    deathRecord->frameCount =
        backtrace(deathRecord->frames.data(), static_cast<int>(deathRecord->frames.size()));
  }
  _exit(1);
}

void keepErrors() {
  off_t end = lseek(STDERR_FILENO, 0, SEEK_CUR);
  off_t size = std::min<off_t>(end, deathRecord->errors.size() - 1);
  std::ignore = pread(STDERR_FILENO, deathRecord->errors.data(), size, end - size);
}

void onSignal(int signal, siginfo_t * /*info*/, void * /*context*/) {
  if (signal == SIGABRT)
    keepErrors();
  if (signal != SIGPROF)
    die(Verdict::Crash, signalName(signal));
  if (peakKilobytes() > mostKilobytes)
    die(Verdict::Crash, kOutOfMemory);
  ticksLeft = ticksLeft - 1;
  if (ticksLeft < 0)
    die(Verdict::Hang, kOutOfTime);
}

std::string symbolAt(void *address) {
  Dl_info info{};
  return dladdr(address, &info) != 0 && info.dli_sname ? llvm::demangle(info.dli_sname) : "";
}

} // namespace

void installWatchdog(DeathRecord &record, bool cutsReportsShort) {
  diesOfReports = cutsReportsShort;
  deathRecord = &record;
  allowMemory();
  // A stack overflow needs another stack to be handled on.
  static std::array<char, size_t{1} << 17> stack;
  stack_t alternate{stack.data(), 0, stack.size()};
  sigaltstack(&alternate, nullptr);
  struct sigaction action{};
  action.sa_sigaction = onSignal;
  action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESTART;
  for (int signal : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT, SIGPROF})
    sigaction(signal, &action, nullptr);
  for (int signal : {SIGALRM, SIGUSR1, SIGUSR2})
    std::signal(signal, SIG_DFL);
  llvm::remove_fatal_error_handler();
  llvm::install_fatal_error_handler(
      [](void *, const char *reason, bool) { die(Verdict::Crash, reason); });
  // A worker of the pristine copy is no child of its caller, which thus cannot ask how it ended.
  on_exit([](int status,
             void *) { die(Verdict::Crash, ("exit status " + std::to_string(status)).c_str()); },
          nullptr);
  std::set_new_handler([] { die(Verdict::Crash, kOutOfMemory); });

  allowCpuTime(1);
  itimerval timer{{0, kTickMicroseconds}, {0, kTickMicroseconds}};
  setitimer(ITIMER_PROF, &timer, nullptr);
}

void allowCpuTime(double seconds) {
  ticksLeft = static_cast<sig_atomic_t>(seconds * 1e6 / kTickMicroseconds) + 1;
}

void allowMemory(size_t bytes) {
  mostKilobytes = peakKilobytes() + static_cast<long>(bytes / 1024);
}

Death deathIn(const DeathRecord &record) {
  static std::map<void *, std::string> symbols;
  std::string lastWords = lastWordsIn(record.errors.data());
  Death death{record.verdict, lastWords.empty() ? record.cause.data() : lastWords};
  for (void *address : ArrayRef(record.frames).take_front(record.frameCount)) {
    auto [entry, isNew] = symbols.try_emplace(address);
    if (isNew)
      entry->second = symbolAt(address);
    if (!entry->second.empty())
      death.symbols.push_back(entry->second);
    if (death.symbols.size() == kMostSymbols)
      break;
  }
  return death;
}

} // namespace plumb

// NOLINTBEGIN(readability-identifier-naming): these are the sanitizers' hooks.

// Uninstrumented MLIR shares LLVM's inline allocators with instrumented code, and would never undo
// their poisoning. New memory is zeros, as with `prepareHeap`, and a small quarantine keeps forks
// cheap.
extern "C" const char *__asan_default_options() {
  return "allow_user_poisoning=0:malloc_fill_byte=0:quarantine_size_mb=16";
}

// A worker's report would be lost, and takes long to write.
extern "C" void __asan_on_error() {
  if (plumb::diesOfReports)
    plumb::die(plumb::Verdict::Crash, "a memory error that AddressSanitizer found");
}

// OSS-Fuzz checks unsigned overflow too, which hashes have by design.
extern "C" const char *__ubsan_default_options() { return "silence_unsigned_overflow=1"; }

extern "C" void __ubsan_on_report() {
  if (plumb::diesOfReports)
    plumb::die(plumb::Verdict::Crash, "undefined behaviour that UndefinedBehaviorSanitizer found");
}

// NOLINTEND(readability-identifier-naming)
