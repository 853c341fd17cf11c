// A function lowered to SPIR-V: its kernels, and what the host does with them.
#pragma once

#include "program/Tensor.h"

#include <array>
#include <optional>

namespace plumb {

using SpirvBinary = std::vector<uint32_t>;

struct Kernel {
  std::string entryPoint;
  /// As MLIR serialized it. It is validated, and not run.
  SpirvBinary binary;
  bool isOpenCL = false;
  /// A shader for each of the program's `behaviours`, or one that serves them all. It needs
  /// a push constant of 1.
  std::vector<SpirvBinary> shaders;
  /// Why it has no shader, if it has none.
  std::string obstacle;
  /// The turns of its loops, in one invocation, as far as their bounds are constant.
  int64_t loopTurns = 0;
};

struct DeviceBuffer {
  Element element = Element::F32;
  int64_t elements = 0;
  /// It starts out as an argument, as a constant, or else poisoned.
  std::optional<size_t> argument;
  std::optional<Tensor> constant;
};

struct Dispatch {
  size_t kernel = 0;
  std::array<uint32_t, 3> workgroups{};
  /// Buffer i is bound to set 0, binding i.
  std::vector<size_t> buffers;
};

/// Where a result's elements lie in a buffer.
struct DeviceView {
  size_t buffer = 0;
  Shape shape;
  Shape strides;
  int64_t offset = 0;
};

struct DeviceProgram {
  std::vector<Kernel> kernels;
  std::vector<DeviceBuffer> buffers;
  std::vector<Dispatch> dispatches;
  std::vector<DeviceView> results;
  /// Where SPIR-V leaves a result open, the program is run once for each choice. This describes
  /// each choice, for a report. There is at least one entry, which is empty if there is nothing to
  /// say.
  std::vector<std::string> behaviours;
};

} // namespace plumb
