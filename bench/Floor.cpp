// Measures what MLIR and LLVM alone take for a program, by the number of programs in a module. No
// campaign can be faster.
#include "compiler/linked/LinkedCompiler.h"
#include "generators/Generator.h"
#include "harness/Judge.h"
#include "runtime/cpu/Jit.h"

#include "llvm/IR/Module.h"
#include "llvm/Support/FormatVariadic.h"

#include <ctime>

using namespace plumb;

namespace {

constexpr size_t kPrograms = 960;
constexpr const char *kPlainLowering =
    "func.func(tosa-to-linalg-named,tosa-to-linalg,tosa-to-arith,tosa-to-tensor)";

/// One that fails would spoil its module.
std::vector<Case> passingPrograms(const GeneratorOptions &options) {
  Judge judge;
  std::vector<Case> programs;
  for (uint64_t index = 0; programs.size() < kPrograms; ++index)
    if (std::optional<Case> drawn = generateCase(1, index, options);
        drawn && judge.judge(*drawn, {}, {0.1}).verdict == Verdict::Pass)
      programs.push_back(std::move(*drawn));
  return programs;
}

double cpuMilliseconds() { return 1e3 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

struct Cost {
  double mlir = 0;
  double llvm = 0;
};

void compileTogether(ArrayRef<Case> programs, Cost &cost) {
  static Jit &jit = *new Jit;
  Case all = programs.front();
  for (auto [i, program] : llvm::enumerate(programs.drop_front()))
    all.callees.emplace_back(program.function).name = "other" + std::to_string(i);

  double start = cpuMilliseconds();
  LoweringJob job{&all};
  lower(linkedCompiler(), job, {}, {});
  llvm::ExitOnError check("error: ", 2);
  if (!job.executable)
    check(llvm::createStringError(job.lowering.ruling.diagnostic));
  auto module = std::get<std::shared_ptr<llvm::Module>>(*job.executable);
  double lowered = cpuMilliseconds();
  for (const Function &other : all.callees) {
    check(addEntryPoint(*module, other.name));
    module->getFunction(kEntryName)->setName(other.name);
  }
  check(addEntryPoint(*module, all.function.name));
  check(jit.load(*module, all.optimize ? Effort::Optimizing : Effort::Quick));
  cost.mlir += lowered - start;
  cost.llvm += cpuMilliseconds() - lowered;
}

void measure(StringRef name, const GeneratorOptions &options, ArrayRef<size_t> moduleSizes) {
  std::vector<Case> programs = passingPrograms(options);
  for (size_t size : moduleSizes) {
    Cost cost;
    for (size_t first = 0; first < kPrograms; first += size)
      compileTogether(ArrayRef(programs).slice(first, size), cost);
    llvm::outs() << llvm::formatv("{0,-5} {1,11} {2,20:F2} {3,5:F2} {4,5:F2}\n", name, size,
                                  cost.mlir / kPrograms, cost.llvm / kPrograms,
                                  (cost.mlir + cost.llvm) / kPrograms);
  }
}

} // namespace

int main() {
  llvm::outs() << "programs a module   ms a program: MLIR  LLVM  both\n";
  measure("tosa", {{Family::Tosa}, {}, Target::Cpu, llvm::cantFail(splitPipeline(kPlainLowering))},
          {1, 4, 12, 32});
  // Each has a schedule of its own.
  measure("all", {}, {1});
}
