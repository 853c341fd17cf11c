// `plant{fault=F op=NAME to=TEXT}`, where F is what happens to each op of that name, or of
// those names between `|`:
//
//   swap      it becomes the op named by `to`
//   stale     the same, but only from a process's 21st such op on
//   scale     its float result is multiplied by `to`
//   bypass    its last operand takes the place of its result
//   erase     it goes; it must have no result
//   overrun   its second operand, a loop's upper bound, grows by 1
//   underrun  its first operand, a loop's lower bound, shrinks by 1
//   retype    its result becomes an i7
//   reject    the pass fails to legalize it
//   hog       the pass allocates without end
//   leave     nothing
//   count     no fault: the file named by `to` grows by a byte, so a test can wait for progress
//   guard     no fault: a float min or max `vector.reduction` gets the guards for NaN that its
//             lowering to SPIR-V lacks
//
// These stop the pass if the IR has such an op:
//
//   crash     it gets SIGSEGV
//   flaky     the same, in the first, third, fifth... call, counted in the file named by `to`
//   killed    it gets SIGKILL, in the first call that is counted in that file
//   aborted   the same with SIGABRT, as from a damaged heap
//   assert    the assertion `to` fails, as in a build with assertions
//   hang      it spins
//   block     it waits for ever, and uses no CPU
//   refuse    it emits an error, and fails
#pragma once

#include "mlir/Pass/Pass.h"

namespace plumb::planted {

class PlantPass : public mlir::PassWrapper<PlantPass, mlir::OperationPass<>> {
public:
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(PlantPass)
  PlantPass() = default;
  PlantPass(const PlantPass &other) : PassWrapper(other) {}

  /// Whether the fault is of the second group. The options must have been accepted.
  bool stopsPass() const;

  llvm::StringRef getArgument() const override { return "plant"; }
  llvm::StringRef getDescription() const override { return "Damage ops on purpose"; }
  /// Refuses a mistyped fault, which would make a test pass for want of one.
  mlir::LogicalResult
  initializeOptions(llvm::StringRef options,
                    llvm::function_ref<mlir::LogicalResult(const llvm::Twine &)> fail) override;
  void getDependentDialects(mlir::DialectRegistry &registry) const override;
  void runOnOperation() override;

private:
  Option<std::string> fault{*this, "fault", llvm::cl::desc("What happens")};
  Option<std::string> target{*this, "op", llvm::cl::desc("To the ops of this name")};
  Option<std::string> to{*this, "to", llvm::cl::desc("The fault's argument")};
};

} // namespace plumb::planted
