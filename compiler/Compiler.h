// What runs the passes: the linked MLIR, or an external tool.
#pragma once

#include "compiler/Executable.h"
#include "process/Worker.h"

namespace plumb {

struct LoweringOptions {
  /// Print the IR and parse it back after every step.
  bool roundTrip = false;
  /// Keep the checked function after every step.
  bool trace = false;
  /// Keep the module's text after every step. Printing broken IR may crash.
  bool keepText = false;
  /// Note the rewrite patterns that each step applies. This is slow: the module is walked before
  /// and after each pattern that is tried.
  bool namesPatterns = false;
  /// A rewrite pattern that is not allowed to run.
  std::string skippedPattern;
  /// Stop after this many steps, finishing ones included.
  size_t mostSteps = SIZE_MAX;
  /// If set, stop once no step of this name can follow.
  std::string onlyAsFarAs;
  /// See `Effort::Careful`.
  bool carefulCodegen = false;
  /// Have the oracle check the IR after each of the case's own steps; see `checkOwnSteps`. The flag
  /// is cleared in a judgement that has already failed without that check.
  bool checksSteps = false;
  /// Stop after the case's own steps. With `checksSteps`, the oracle takes the runtime's place.
  bool runsNothing = false;
  /// With `runsNothing`: a case that no step changes is not evaluated.
  bool skipsIdle = false;
  /// See `evaluateCutAtResults`.
  bool cutsAtResults = false;
  /// Whether a `--runner` runs the code: no finishing steps are added, and the output of the case's
  /// own steps is emitted as text. The judge sets this and `runsLong`.
  bool isForRunner = false;
  /// Running the code would take longer than selecting good instructions for it.
  bool runsLong = false;
  /// Whether it is worth a finishing step to make matmuls faster.
  bool multipliesLong = false;
  /// If set, the steps start from this IR, which an earlier step has made of the case.
  std::string startText;
  /// A step of the linked MLIR whose name matches one of these patterns gets only `hurriedShare` of
  /// the time limit. So does the runtime, after the steps.
  std::vector<std::string> hurriedSteps;
  double hurriedShare = 1;
};

enum class Stage : uint8_t {
  Parsing,
  InStep,
  /// The last step's output is being printed and parsed back.
  InRoundTrip,
  /// The steps are over, and the ops that they left are being looked at.
  AfterSteps,
  /// LLVM, or SPIR-V's serializer, has the module.
  InBackend,
  /// The harness is rewriting or reading the module. What fails here is no finding.
  InHarness,
  OnDevice,
};

/// How far a lowering has come.
struct Progress {
  Stage stage = Stage::Parsing;
  /// The steps begun: the case's own, then finishing steps.
  uint32_t steps = 0;
  /// The positions in `finishingSteps` of those begun, as a mask.
  uint64_t finishing = 0;
  /// Under `namesPatterns`: the rewrite pattern that is running.
  std::array<char, 256> pattern{};
};

/// In a worker, the `Progress` lies in shared memory, so the parent can read it after a crash.
inline Progress &currentProgress() {
  static_assert(sizeof(Progress) <= Worker::kNoteBytes);
  return *static_cast<Progress *>(Worker::ownNote());
}

/// Which ops must be gone once the steps are over.
enum class Claim : uint8_t {
  /// The case's own pipeline reached LLVM.
  EveryOp,
  /// The default lowering ran by itself.
  StockOps,
  /// No op need be gone: the harness finished what another pipeline began, and its finishing steps
  /// may not suit that pipeline's output.
  None,
};

/// One case's IR, as the steps so far have left it.
class Module {
public:
  virtual ~Module() = default;

  /// The name of each op in the module, once, and each marker of Finishing.h that applies, such as
  /// `kTensorValue`.
  virtual SmallVector<StringRef, 32> names() const = 0;
  /// Whether the checked function has become an `llvm.func`.
  virtual bool isInLLVM() = 0;
  /// The module's text, respelled for the linked MLIR's release as far as `respellText` can.
  virtual std::string text() = 0;
  /// The checked function and what it may use, while it is a `func.func` that can be read.
  virtual std::optional<Symbols> symbols() = 0;
  /// The element types of that function's arguments and results, sorted.
  virtual std::optional<std::vector<std::string>> interface() = 0;
  /// `InvalidIR` unless its text can be read again.
  virtual Ruling parseBack() = 0;
  virtual Ruling findResidual(Claim claim) = 0;
};

/// One module's turn in a call of `Compiler::run` or `Compiler::emit`.
struct Task {
  Module *module = nullptr;
  Progress *progress = nullptr;
  /// Null for `emit`.
  const Step *step = nullptr;

  /// `Pass` if the step left legal IR.
  Ruling ruling;
  bool changed = false;
  /// Whether the ruling is on the IR that the step was given, and not on the step.
  bool rejectsInput = false;
  std::vector<std::string> patterns;
  Executable executable;
};

class Compiler {
public:
  virtual ~Compiler() = default;

  /// "22.1.8", and 22.
  virtual std::string version() const = 0;
  virtual int release() const = 0;
  /// Whether the passes run in the process that calls these methods, which must then be a worker.
  virtual bool isInProcess() const = 0;
  /// How many modules are best given to one call.
  virtual size_t batchSize() const = 0;
  /// The compiler's complaint about a step's pass or options; empty if it has none.
  virtual std::string complaintAbout(const Step &step) = 0;

  /// The case must outlive the module. `shapes` are those of its arguments, for the steps that fill
  /// them in. Text that does not verify is `InvalidIR`, now or in the first step.
  virtual std::variant<std::unique_ptr<Module>, Ruling>
  open(const Case &testCase, ArrayRef<Shape> shapes, StringRef startText) = 0;
  /// Runs one step on each module, and holds its output against the verifier and the legality
  /// rules.
  virtual void run(llvm::MutableArrayRef<Task> tasks, const LoweringOptions &options,
                   const Limits &limits) = 0;
  /// Takes each module, whose lowering is finished, out of MLIR.
  virtual void emit(llvm::MutableArrayRef<Task> tasks, const LoweringOptions &options,
                    const Limits &limits) = 0;
};

} // namespace plumb
