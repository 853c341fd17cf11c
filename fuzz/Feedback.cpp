#include "fuzz/Feedback.h"

#include "compiler/coverage/Counters.h"

#include "llvm/Support/xxhash.h"

namespace plumb {
namespace {

/// libFuzzer tells eight ranges of a counter's value apart, so each counter stands for eight pairs
/// of an op and a step.
constexpr size_t kCounters = size_t{1} << 14;
constexpr std::array<uint8_t, 8> kRanges = {1, 2, 3, 4, 8, 16, 32, 128};
__attribute__((section("__libfuzzer_extra_counters"), used)) uint8_t extraCounters[kCounters];

void report(uint64_t hash) { extraCounters[hash / 8 % kCounters] = kRanges[hash % 8]; }

} // namespace

Feedback::Feedback(Judge &judge) {
  size_t size = StringRef(std::getenv("MLIR_PLUMB_FEEDBACK")) == "none" ? 0 : countCounters();
  if (size == 0) {
    llvm::errs() << "mlir-plumb: no coverage, so programs are generated blindly\n";
    return;
  }
  llvm::errs() << "mlir-plumb: coverage from " << size << " counters in instrumented code\n";
  counters = {static_cast<uint8_t *>(allocateShared(size)), size};
  Worker::afterEachCall = [] { moveCountersTo(counters); };
  judge.renew();
}

void Feedback::reportStart() { report(0); }

void Feedback::publish(const Judgement &judgement) {
  reportStart();
  std::vector<std::string> ops = opNames(judgement.testCase->function);
  for (auto [step, changed] : llvm::zip(judgement.steps, judgement.lowering.changed))
    for (const std::string &op : changed != 0 ? ArrayRef(ops) : ArrayRef<std::string>())
      report(llvm::xxh3_64bits(op + " " + step.name()));
  addCountersFrom(counters);
  discard();
}

void Feedback::discard() { std::ranges::fill(counters, 0); }

} // namespace plumb
