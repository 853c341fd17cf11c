// What runs a lowered function: the JIT, a Vulkan device, or a user's program.
#pragma once

#include "compiler/Compiler.h"

namespace plumb {

/// A run, and the shapes that its results should have: a caller needs them to
/// allocate out-parameters.
struct Invocation {
  Run inputs;
  std::vector<Shape> resultShapes;
};

struct Outcome {
  /// `Pass` if the function returned.
  Verdict verdict = Verdict::Pass;
  std::string cause;
  /// One for each of `observablesOf`. A result of an unexpected shape has no elements here.
  std::vector<Tensor> results;
  /// Whether it left a buffer that it neither freed nor returned.
  bool leaks = false;
};

/// One call of the generated code.
struct Attempt {
  /// A position among the invocations.
  size_t run = 0;
  Outcome outcome;
  /// On Vulkan a run is made once for each of `DeviceProgram::behaviours`.
  std::string behaviour;
};

struct Execution {
  /// `Pass` unless the code could not be run, or is not valid.
  Ruling ruling;
  /// They stop at a hang.
  std::vector<Attempt> attempts;
  /// Whether the process may have been damaged, or its device lost.
  bool spoilsProcess = false;
};

PLUMB_WIRE_FIELDS(Outcome, verdict, cause, results, leaks)
PLUMB_WIRE_FIELDS(Attempt, run, outcome, behaviour)
PLUMB_WIRE_FIELDS(Execution, ruling, attempts, spoilsProcess)

class Runtime {
public:
  virtual ~Runtime() = default;

  /// Loads what each fork would otherwise load for itself.
  virtual void preload() = 0;
  /// Whether runs of different shapes need a lowering each.
  virtual bool needsStaticShapes() const = 0;
  /// The shortest time limit that this runtime's own work is ever given.
  virtual double leastCpuSeconds() const = 0;

  // These two are for a worker.
  /// Why it cannot run; empty if it can. `device` is part of a device's name.
  virtual std::string open(const std::string &device) = 0;
  /// `source` is the case that was lowered. The limits are for each invocation.
  virtual Execution run(Executable &executable, const Case &source,
                        ArrayRef<Invocation> invocations, const LoweringOptions &options,
                        const Limits &limits) = 0;
};

Runtime &cpuRuntime();
Runtime &vulkanRuntime();
/// The runtime for `--runner`. The `device` that it is opened with is the runner's path.
Runtime &runnerRuntime();

inline Runtime &runtimeFor(Target target) {
  return target == Target::Cpu ? cpuRuntime() : vulkanRuntime();
}

} // namespace plumb
