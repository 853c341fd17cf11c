// Runs a case's steps with the linked MLIR, and checks the IR after each.
#pragma once

#include "compiler/external/Tool.h"
#include "oracles/Verdict.h"
#include "program/Case.h"
#include "program/DeviceProgram.h"

#include <memory>

namespace llvm {
class LLVMContext;
class Module;
} // namespace llvm

namespace plumb {

struct LoweringOptions {
  /// Print the IR and parse it back after every step.
  bool roundTrip = false;
  /// Keep a `Snapshot` of every step.
  bool trace = false;
  /// A rewrite pattern that is not allowed to run.
  std::string skippedPattern;
  /// False stops after the case's own steps.
  bool finish = true;
  /// While tracing, keep the text too. Printing broken IR may crash.
  bool keepText = false;
  /// If set, the linked MLIR stops once no step of this name can follow.
  std::string onlyAsFarAs;
  /// See `Effort::Careful`.
  bool carefulCodegen = false;
};

/// How far a lowering has come. It lies in memory that outlives a crash.
struct Progress {
  /// The steps begun: the case's own, then finishing steps.
  uint32_t steps = 0;
  /// The positions in `finishingSteps` of those begun, as a mask.
  uint64_t finishing = 0;
  /// Whether the steps are over, and LLVM or SPIR-V's serializer has taken the module.
  bool translated = false;
  /// Whether a Vulkan driver has taken it.
  bool onDevice = false;
  /// Whether the IR is being printed and parsed back, or that failed.
  bool inRoundTrip = false;
  /// While tracing: the rewrite pattern that is running.
  std::array<char, 256> pattern{};
};

struct Snapshot {
  /// The IR after the step, under `keepText`.
  std::string text;
  /// The checked function, while it is a `func.func`.
  std::optional<Function> function;
  /// The patterns that changed the IR, each once.
  std::vector<std::string> patterns;
};

struct Lowering {
  /// `Pass` if the module reached LLVM IR or SPIR-V. Otherwise the last step begun is the one that
  /// refused or failed.
  Verdict verdict = Verdict::Pass;
  std::string diagnostic;
  /// For each step begun, whether it changed the IR.
  std::vector<uint8_t> changed;
  std::vector<Snapshot> snapshots;
  /// Of an external tool that died, innermost first.
  std::vector<std::string> frames;
};

/// Text that does not verify is `InvalidIR` with no step begun. `module` is set if the verdict is
/// `Pass`.
Lowering lowerToLLVM(const Case &testCase, const LoweringOptions &options, Progress &progress,
                     llvm::LLVMContext &llvmContext, std::unique_ptr<llvm::Module> &module);

/// The same, for arguments of the given shapes. With a tool, that runs each stock pass.
Lowering lowerToSpirv(const Case &testCase, ArrayRef<Shape> shapes, const LoweringOptions &options,
                      const std::optional<Tool> &tool, Progress &progress,
                      std::optional<DeviceProgram> &program);

/// MLIR's complaint about a step's pass or options; empty if it has none.
std::string checkPass(const std::string &pass);

/// The linked MLIR's version, "22.1.8", and its release, 22.
StringRef mlirVersion();
int linkedRelease();

} // namespace plumb
