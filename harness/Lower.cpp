#include "harness/Lower.h"

#include "oracles/Legality.h"
#include "oracles/Rules.h"
#include "program/Finishing.h"

#include "llvm/ADT/STLExtras.h"

namespace plumb {
namespace {

/// LLVM takes half a minute for half as many lanes, and its time is quadratic in their number.
constexpr int64_t kMostLanes = 1 << 16;

/// One job's way through the steps.
class Course {
public:
  Course(Compiler &compiler, LoweringJob &job, const LoweringOptions &options)
      : job(job), testCase(*job.testCase), options(options),
        progress(job.progress ? *job.progress : job.lowering.progress),
        finishing(finishingSteps(testCase.target)), end(countWantedSteps()),
        keepsBrokenIR(compiler.isInProcess()) {
    progress = {};
    auto opened = compiler.open(testCase, job.shapes, options.startText);
    if (auto *ruling = std::get_if<Ruling>(&opened))
      stop(std::move(*ruling));
    else
      module = std::get<0>(std::move(opened));
  }

  /// Nothing once the steps are over.
  std::optional<Task> nextTask() {
    size_t own = testCase.steps.size();
    while (module && !isFinished) {
      if (progress.steps >= options.mostSteps || position >= end) {
        stopEarly();
      } else if (position < own) {
        return begin(testCase.steps[position++]);
      } else if (position == own && (!acceptOwnSteps() || options.runsNothing)) {
        // A forbidden op has stopped it already.
        if (module)
          stopEarly();
      } else if (options.isForRunner) {
        isFinished = true;
      } else if (llvm::is_contained(names, kUnregisteredOp)) {
        stop({Verdict::Unsupported, "no finishing step lowers an unregistered op"});
      } else if (isComplete || position == own + finishing.size()) {
        finish();
      } else if (size_t i = position++ - own; isNeeded(finishing[i])) {
        progress.finishing |= uint64_t{1} << i;
        return begin(finishing[i].step);
      }
    }
    return std::nullopt;
  }

  void record(Task task) {
    if (task.rejectsInput)
      return blameStepBefore(std::move(task.ruling));
    if (task.ruling.verdict != Verdict::Pass && isHarnessStep(*task.step))
      task.ruling = {Verdict::Unsupported, task.ruling.diagnostic};
    job.lowering.changed.push_back(task.changed || isDeath(task.ruling.verdict) ? 1 : 0);
    bool isWhole = task.ruling.verdict == Verdict::Pass;
    if (options.trace || options.keepText || options.namesPatterns)
      job.lowering.snapshots.push_back(
          {options.keepText && (isWhole || keepsBrokenIR) ? module->text() : "",
           options.trace && isWhole ? module->symbols() : std::nullopt, std::move(task.patterns)});
    if (!isWhole) {
      stop(std::move(task.ruling));
      return;
    }
    names = module->names();
    if (auto interface = position <= testCase.steps.size() ? module->interface() : std::nullopt)
      job.lowering.interface = std::move(interface);
  }

  /// Nothing unless the lowering is finished and legal.
  std::optional<Task> emission() {
    if (module && options.isForRunner) {
      progress.stage = Stage::InRoundTrip;
      job.executable = ModuleText{module->text(), testCase.function.name};
      module.reset();
    }
    return module ? std::optional(Task{module.get(), &progress}) : std::nullopt;
  }

  void close(std::optional<Task> emitted) {
    if (emitted && emitted->ruling.verdict == Verdict::Pass)
      job.executable = std::move(emitted->executable);
    else if (emitted)
      stop(std::move(emitted->ruling));
    job.lowering.progress = progress;
  }

private:
  bool isNeeded(const FinishingStep &step) const {
    return step.isTriggeredBy(names) ||
           (options.multipliesLong && llvm::is_contained(names, "linalg.matmul") &&
            step.isTriggeredBy(kLongMatmul));
  }

  Task begin(const Step &step) {
    ++progress.steps;
    progress.stage = Stage::InStep;
    return {module.get(), &progress, &step};
  }

  bool stop(Ruling ruling) {
    job.lowering.ruling = std::move(ruling);
    module.reset();
    return false;
  }

  /// Stops before the lowering is complete. No later step will parse the last step's output, so a
  /// round trip does that here.
  void stopEarly() {
    Ruling ruling;
    if (options.roundTrip && progress.steps > 0) {
      progress.stage = Stage::InRoundTrip;
      ruling = module->parseBack();
    }
    stop(std::move(ruling));
  }

  /// For a step that could not read its input.
  void blameStepBefore(Ruling ruling) {
    --progress.steps;
    if (position > testCase.steps.size())
      progress.finishing ^= uint64_t{1} << (position - 1 - testCase.steps.size());
    progress.stage = progress.steps == 0 ? Stage::Parsing : Stage::InRoundTrip;
    if (progress.steps > 0 && isHarnessStep(stepsBegun(testCase, progress).back()))
      ruling = {Verdict::Unsupported, ruling.diagnostic};
    stop(std::move(ruling));
  }

  bool acceptOwnSteps() {
    progress.stage = Stage::AfterSteps;
    names = module->names();
    for (StringRef name : names)
      if (isOpName(name) && matchesAny(testCase.forbidden, name))
        return stop(ruleOnForbidden(name));
    isComplete = testCase.target == Target::Cpu ? module->isInLLVM()
                                                : llvm::is_contained(names, "spirv.module");
    return true;
  }

  void finish() {
    progress.stage = Stage::AfterSteps;
    isFinished = true;
    if (llvm::any_of(testCase.function.types, [](const Type &type) {
          return type.kind == Type::Kind::Vector && elementCount(type.shape) > kMostLanes;
        })) {
      stop({Verdict::Unsupported,
            "a vector of more than " + std::to_string(kMostLanes) + " lanes is not compiled"});
      return;
    }
    // The verifier of a `spirv.module` has looked for other ops in it.
    if (testCase.target != Target::Cpu)
      return;
    // A residual op is a bug of the stock passes only if the case has no steps of its own, and only
    // stock ops that the oracle knows. The finishing steps are made for no other input.
    bool hasUsersOp =
        llvm::any_of(names, [](StringRef op) { return findRule(op) && findRule(op)->isUsers; });
    bool isStock = testCase.steps.empty() && !hasUsersOp && firstUnsupported(testCase).empty() &&
                   reachedFunctions(testCase).size() > testCase.callees.size();
    if (Ruling ruling = module->findResidual(isComplete ? Claim::EveryOp
                                             : isStock  ? Claim::StockOps
                                                        : Claim::None);
        ruling.verdict != Verdict::Pass)
      stop(std::move(ruling));
  }

  /// Of the case's own and all the finishing steps.
  size_t countWantedSteps() const {
    if (options.onlyAsFarAs.empty())
      return SIZE_MAX;
    size_t wanted = 0;
    size_t count = 0;
    for (const Step &step : llvm::concat<const Step>(
             testCase.steps, llvm::map_range(finishing, std::mem_fn(&FinishingStep::step))))
      if (++count; step.passName() == options.onlyAsFarAs)
        wanted = count;
    return wanted;
  }

  LoweringJob &job;
  const Case &testCase;
  const LoweringOptions &options;
  Progress &progress;
  ArrayRef<FinishingStep> finishing;
  /// Among the case's own and all the finishing steps: the next, and the first that is not wanted.
  size_t position = 0;
  size_t end;
  /// A tool prints nothing after a step that failed.
  bool keepsBrokenIR;
  /// Null once the lowering has stopped.
  std::unique_ptr<Module> module;
  SmallVector<StringRef, 32> names;
  /// Whether the case's own steps have made an `llvm.func` or a `spirv.module`.
  bool isComplete = false;
  bool isFinished = false;
};

} // namespace

void lower(Compiler &compiler, llvm::MutableArrayRef<LoweringJob> jobs,
           const LoweringOptions &options, const Limits &limits) {
  std::vector<Course> courses;
  for (LoweringJob &job : jobs)
    courses.emplace_back(compiler, job, options);

  std::vector<Task> tasks;
  std::vector<Course *> owners;
  auto gather = [&](std::optional<Task> (Course::*ask)()) {
    tasks.clear();
    owners.clear();
    for (Course &course : courses)
      if (std::optional<Task> task = (course.*ask)()) {
        tasks.push_back(std::move(*task));
        owners.push_back(&course);
      }
    return !tasks.empty();
  };
  while (gather(&Course::nextTask)) {
    compiler.run(tasks, options, limits);
    for (auto [course, task] : llvm::zip(owners, tasks))
      course->record(std::move(task));
  }
  gather(&Course::emission);
  compiler.emit(tasks, options, limits);
  for (auto [course, task] : llvm::zip(owners, tasks))
    course->close(std::move(task));
  for (Course &course : courses)
    course.close(std::nullopt);
}

std::vector<Step> stepsBegun(const Case &testCase, const Progress &progress) {
  std::vector<Step> steps = ArrayRef(testCase.steps).take_front(progress.steps).vec();
  for (auto [i, finishing] : llvm::enumerate(finishingSteps(testCase.target)))
    if ((progress.finishing >> i & 1) != 0)
      steps.push_back(finishing.step);
  return steps;
}

} // namespace plumb
