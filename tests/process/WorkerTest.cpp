#include "process/Worker.h"
#include "tests/support/Cases.h"

#include <csignal>

namespace plumb {
namespace {

int raiseSignal(const int &signal) { return std::raise(signal); }

Death deathBy(int signal) { return std::get<Death>(Worker().call(10, raiseSignal, signal)); }

TEST(Worker, OnlyADeathByItsOwnFaultIsACrash) {
  EXPECT_EQ(deathBy(SIGSEGV).verdict, Verdict::Crash);
  EXPECT_EQ(deathBy(SIGKILL).verdict, Verdict::Unsupported);
}

} // namespace
} // namespace plumb
