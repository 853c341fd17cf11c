#include "runtime/cpu/Trap.h"

#include "process/Limits.h"

#include <array>
#include <csetjmp>
#include <csignal>
#include <sys/time.h>

namespace plumb {
namespace {

constexpr std::array kSignals = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT, SIGVTALRM};
constexpr size_t kTrapped = kSignals.size();

std::array<struct sigaction, kTrapped> outerActions;
sigjmp_buf exitPoint;
volatile sig_atomic_t running = 0;
Fault lastFault;

void restoreActions() {
  for (size_t i = 0; i < kTrapped; ++i)
    sigaction(kSignals[i], &outerActions[i], nullptr);
}

void onSignal(int signal, siginfo_t *info, void * /*context*/) {
  if (running != 0)
    Trap::raise(signal == SIGVTALRM ? Fault{Verdict::Hang, "no return within the time limit"}
                                    : Fault{Verdict::Crash, signalName(signal), info->si_addr});
  // The harness itself faulted. On return the instruction faults again, and the outer handler gets
  // the signal.
  if (signal != SIGVTALRM)
    restoreActions();
}

void setTimer(double seconds) {
  auto micros = static_cast<long>(seconds * 1e6);
  itimerval timer{{}, {micros / 1'000'000, micros % 1'000'000}};
  setitimer(ITIMER_VIRTUAL, &timer, nullptr);
}

} // namespace

Trap::Trap() {
  struct sigaction action{};
  action.sa_sigaction = onSignal;
  // Not blocked while it is handled, so the jump need not restore a mask.
  action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_NODEFER;
  for (size_t i = 0; i < kTrapped; ++i)
    sigaction(kSignals[i], &action, &outerActions[i]);
}

Trap::~Trap() {
  setTimer(0);
  restoreActions();
}

std::optional<Fault> Trap::run(llvm::function_ref<void()> body, double cpuSeconds) {
  setTimer(cpuSeconds);
  if (sigsetjmp(exitPoint, 0) != 0)
    return lastFault;
  running = 1;
  body();
  running = 0;
  return std::nullopt;
}

void Trap::raise(Fault fault) {
  running = 0;
  lastFault = fault;
  siglongjmp(exitPoint, 1);
}

} // namespace plumb
