#include "fuzz/Feedback.h"
#include "harness/Reading.h"

#include "compiler/coverage/Blocks.h"
#include "compiler/coverage/Counters.h"
#include "compiler/coverage/Patterns.h"

#include "llvm/ADT/StringExtras.h"

#include <span>

namespace plumb {
namespace {

/// libFuzzer tells eight ranges of a counter's value apart, and keeps 2^21 features. So each
/// counter stands for eight things, and they fill half of that.
constexpr size_t kCounters = size_t{1} << 17;
constexpr std::array<uint8_t, 8> kRanges = {1, 2, 3, 4, 8, 16, 32, 128};
__attribute__((section("__libfuzzer_extra_counters"), used)) uint8_t extraCounters[kCounters];

void report(uint64_t hash) { extraCounters[hash / 8 % kCounters] = kRanges[hash % 8]; }

uint64_t mixed(uint64_t number) { return number * 0x9E3779B97F4A7C15 >> 32; }

template <typename T>
T *sharedLog() {
  return new (allocateShared(sizeof(T))) T;
}

HitLog *blockLog = nullptr;
HitLog *patternLog = nullptr;
std::span<uint8_t> sharedCounters;

constexpr StringRef kCanary = R"(
func.func @f(%x: tensor<2xi32>) -> tensor<1xi32> {
  %r = tosa.reduce_sum %x {axis = 0 : i32} : (tensor<2xi32>) -> tensor<1xi32>
  return %r : tensor<1xi32>
})";

} // namespace

bool isMeasuring() {
  StringRef value = std::getenv("MLIR_PLUMB_MEASURE");
  return !value.empty() && value != "0";
}

Feedback::Feedback(Judge &judge) {
  const char *chosen = std::getenv("MLIR_PLUMB_FEEDBACK");
  for (StringRef name : llvm::split(chosen ? chosen : "patterns,blocks,counters", ',')) {
    bool *source = name == "patterns"   ? &patterns
                   : name == "pairs"    ? &pairs
                   : name == "blocks"   ? &blocks
                   : name == "counters" ? &counters
                                        : nullptr;
    if (source)
      *source = true;
    else if (name != "none")
      llvm::ExitOnError("mlir-plumb: error: ", 2)(llvm::createStringError(
          "MLIR_PLUMB_FEEDBACK takes patterns, blocks, counters or none, not '" + name + "'"));
  }
  blockLog = sharedLog<HitLog>();
  patternLog = sharedLog<HitLog>();
  // Blocks are counted even where they do not guide, so that runs can be compared.
  if (blocks || isMeasuring()) {
    resumeFromTrap = resumeFromBreakpoint;
    watchBlocks(*blockLog);
  }
  if (patterns)
    watchPatterns(*patternLog);
  if (size_t size = counters ? countCounters() : 0; size > 0) {
    sharedCounters = {static_cast<uint8_t *>(allocateShared(size)), size};
    Worker::afterEachCall = [] { moveCountersTo(sharedCounters); };
  }
  judge.renew();
  selfTest(judge);
}

void Feedback::selfTest(Judge &judge) {
  judge.judge(readFile(judge, {"", kCanary.str(), std::nullopt}).cases.at(0));
  auto say = [](bool isOn, StringRef source, size_t count, StringRef unit, StringRef whyDead) {
    if (isOn && count > 0)
      llvm::errs() << "mlir-plumb: feedback from " << source << ": " << count << " " << unit
                   << "\n";
    else if (isOn)
      llvm::errs() << "mlir-plumb: no feedback from " << source << ": " << whyDead << "\n";
  };
  say(patterns, "patterns", patternLog->size, "on a test case", "MLIR reported none");
  say(blocks, "blocks", blockLog->size, "on a test case", "it takes a shared libMLIR, on x86-64");
  say(counters, "counters", sharedCounters.size(), "in instrumented code",
      "nothing is built with -fsanitize=fuzzer-no-link");
  discard();
}

void Feedback::reportStart() { report(0); }

void Feedback::publish(const Judgement &judgement) {
  reportStart();
  for (auto [step, changed] : llvm::zip(judgement.steps, judgement.lowering.changed))
    if (pairs && changed != 0)
      for (const std::string &op : opNames(judgement.subject->function))
        report(std::hash<std::string>()(op + step.name()));
  for (uint32_t pattern : patternLog->entries())
    report(mixed(pattern));
  for (uint32_t block : blockLog->entries())
    if (retireBlock(block)) {
      ++reached;
      if (blocks)
        report(mixed(block));
    }
  addCountersFrom(sharedCounters);
  discard();
}

void Feedback::discard() {
  blockLog->size = patternLog->size = 0;
  std::ranges::fill(sharedCounters, 0);
}

} // namespace plumb
