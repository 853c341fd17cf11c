// From a case to a verdict.
#pragma once

#include "compiler/external/Tool.h"
#include "compiler/linked/CaseFile.h"
#include "harness/Judgement.h"
#include "runtime/vulkan/Vulkan.h"

namespace plumb {

struct TrialRequest;

/// For reading or printing a file of any size that the limits allow.
constexpr double kFileCpuSeconds = 120;

/// What a case is judged on.
struct Setup {
  /// It runs the passes, in place of the linked MLIR.
  std::optional<Tool> tool;
  /// Part of a Vulkan device's name.
  std::string device = kDefaultDevice.str();
  /// For the linked MLIR: whether it is to lack the plugins that this process has loaded.
  Worker::Origin origin = Worker::Origin::Caller;
  /// The path of a program that runs the pipeline's output, in place of the JIT; or empty.
  std::string runner;
  /// The flags with which `mlir-opt` would load the user's plugins.
  std::vector<std::string> pluginFlags;

  /// "22.1.8".
  std::string version() const;
};

/// Owns the worker in which MLIR and the generated code run.
class Judge {
public:
  explicit Judge(Setup setup = {});
  ~Judge();

  /// A large case gets a multiple of the limits.
  Judgement judge(Case testCase, const LoweringOptions &options = {}, const Limits &limits = {});
  /// An external tool takes `batchSize` cases in the time of a few.
  std::vector<Judgement> judgeAll(std::vector<Case> cases, const LoweringOptions &asked = {},
                                  const Limits &limits = {});
  size_t batchSize() const { return compiler->batchSize(); }
  /// Gives a judgement the functions after its first `count` steps, and their texts if asked to. On
  /// Vulkan they are for the shapes of `run`.
  void trace(Judgement &judgement, size_t count, size_t run, bool keepsText = false);

  /// The next case gets a process that has seen no other.
  void renew() {
    worker.renew();
    hasHeldInvalidIR = false;
  }

  /// Why the target cannot run; empty if it can.
  std::string complaintAbout(Target target);
  /// The compiler's complaint about a step's pass or options; empty if it has none.
  std::string complaintAbout(const Step &step);
  std::string version() const { return compiler->version(); }
  int release() const { return compiler->release(); }

  /// `verifyCase`, `formatCase` and `formatModule`, safe from MLIR's crashes.
  bool verifies(const Case &testCase);
  std::string format(const Case &testCase);
  std::string formatModule(const std::string &text);

  const Setup setup;
  Worker worker;

private:
  /// `lowered` is the tool's work, if there is a tool.
  void tryCase(Judgement &judgement, TrialRequest &request, LoweringJob *lowered);
  /// An older release's verifier lets through much that the specifications forbid, and the reducer
  /// would end on such a case.
  void holdToNewestVerifier(Judgement &judgement);

  std::unique_ptr<Compiler> external;
  Compiler *compiler;
  std::map<std::string, std::string> complaints;
  /// Since the worker was last known to be fresh.
  bool hasHeldInvalidIR = false;
};

} // namespace plumb
