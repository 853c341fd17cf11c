// Prints the table of docs/coverage.md: the canonicalization patterns that generated programs make
// fire, and the steps that change none of them.
#include "compiler/linked/Probes.h"
#include "generators/Generator.h"
#include "harness/Judge.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

#include <chrono>

using namespace plumb;

namespace {

constexpr std::array kDialects = {"affine",  "arith",  "bufferization", "cf",
                                  "complex", "index",  "linalg",        "memref",
                                  "scf",     "tensor", "tosa",          "vector"};

struct Reach {
  uint64_t programs = 0;
  Words patterns;
  /// For each step that was drawn, whether it ever changed a program.
  std::map<std::string, bool> steps;
};

Reach measure(std::vector<Family> families, std::chrono::seconds time) {
  Judge judge;
  Reach reach;
  GeneratorOptions options{std::move(families)};
  for (auto end = std::chrono::steady_clock::now() + time;
       std::chrono::steady_clock::now() < end;) {
    Case drawn = generateCase(1, reach.programs++, options).value();
    size_t own = drawn.steps.size();
    Judgement judged =
        judge.judge(std::move(drawn), {.namesPatterns = true, .mostSteps = own}, {0.2});
    for (const Snapshot &snapshot : judged.lowering.snapshots)
      reach.patterns.insert(snapshot.patterns.begin(), snapshot.patterns.end());
    for (auto [step, changed] : llvm::zip(judged.testCase->steps, judged.lowering.changed))
      reach.steps[step.name()] |= changed != 0;
  }
  return reach;
}

} // namespace

int main(int count, char **arguments) {
  unsigned seconds = 0;
  if (count != 2 || !llvm::to_integer(arguments[1], seconds)) {
    llvm::errs() << "usage: mlir-plumb-reach SECONDS\n";
    return 2;
  }
  using enum Family;
  std::chrono::seconds time(seconds);
  Reach three = measure({Softmax, Tosa, Reduction}, time);
  Reach all = measure({Softmax, Tosa, Reduction, Scalar, Loops, Vector, Tensor}, time);
  llvm::outs() << "| Dialect | Patterns | `softmax`, `tosa` and `reduction` | All families |\n"
               << "|---|---|---|---|\n";
  for (const char *dialect : kDialects) {
    std::vector<std::string> names = probeCanonicalizations(dialect);
    auto share = [&](const Reach &reach) {
      auto fired = llvm::count_if(names, [&](auto &name) { return reach.patterns.contains(name); });
      return static_cast<double>(fired) / static_cast<double>(std::max<size_t>(names.size(), 1));
    };
    llvm::outs() << llvm::formatv("| `{0}` | {1} | {2:P0} | {3:P0} |\n", dialect, names.size(),
                                  share(three), share(all));
  }
  llvm::outs() << llvm::formatv(
      "| Programs | | {0:N} | {1:N} |\n\nOf {2} steps, these changed none:", three.programs,
      all.programs, all.steps.size());
  for (const auto &[step, changed] : all.steps)
    llvm::outs() << (changed ? "" : " `" + step + "`");
  llvm::outs() << "\n";
}
