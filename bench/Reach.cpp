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
  Reach all = measure({Softmax, Tosa, Reduction, Scalar, Loops, Vector, Tensor}, time);
  llvm::outs() << "| Dialect | Patterns | Fired |\n|---|---|---|\n";
  for (const char *dialect : kDialects) {
    std::vector<std::string> names = probeCanonicalizations(dialect);
    llvm::outs() << llvm::formatv(
        "| `{0}` | {1} | {2} |\n", dialect, names.size(),
        llvm::count_if(names, [&](auto &name) { return all.patterns.contains(name); }));
  }
  llvm::outs() << llvm::formatv(
      "\nIn {0:N} programs and of {1} steps, these changed none:", all.programs, all.steps.size());
  for (const auto &[step, changed] : all.steps)
    llvm::outs() << (changed ? "" : " `" + step + "`");
  llvm::outs() << "\n";
}
