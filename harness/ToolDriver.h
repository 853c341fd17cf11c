// Lowers cases with an external tool. It tells from few processes, each for many cases, what the
// linked MLIR tells by looking at the IR after every step.
#pragma once

#include "compiler/external/Batch.h"
#include "compiler/external/Output.h"
#include "harness/Worker.h"

#include <set>

namespace plumb {

struct ToolLowering {
  Lowering lowering;
  Progress progress;
  /// If the verdict is `Pass`, and the lowering was finished.
  std::optional<ToolOutput> output;
};

class ToolDriver {
public:
  /// The worker reads what the tool prints.
  ToolDriver(Tool tool, Worker &worker) : tool(std::move(tool)), worker(worker) {}

  ToolLowering lower(const Case &testCase, const LoweringOptions &options, double cpuSeconds);

  /// Gets the replies that lowering these cases will need, in as few processes as it can.
  void prefetch(ArrayRef<Case> cases, const LoweringOptions &options, double cpuSeconds);

  /// The next case gets a process of its own.
  void forget() { replies.clear(); }

private:
  friend class ToolLowerer;

  /// Thrown for want of a reply.
  struct Unanswered {};
  struct Answer {
    ToolReply reply;
    double cpuSeconds;
  };

  /// Throws, and notes what is missing, unless there is a reply to each job.
  std::vector<const ToolReply *> ask(ArrayRef<ToolJob> jobs, double cpuSeconds);
  void runMissing(double cpuSeconds);

  Tool tool;
  Worker &worker;
  std::map<ToolJob, Answer> replies;
  std::set<ToolJob> missing;
  /// Whether a step's diagnostic, without its numbers, has turned out to be the verifier's.
  std::map<std::string, bool> isVerifiers;
  /// The pipelines that have turned out to reach LLVM by themselves.
  std::set<std::string> complete;
};

} // namespace plumb
