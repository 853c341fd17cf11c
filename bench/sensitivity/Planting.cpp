#include "bench/sensitivity/Faults.h"
#include "harness/Channel.h"

#include "mlir/Pass/Pass.h"
#include "mlir/Pass/PassManager.h"
#include "mlir/Pass/PassRegistry.h"
#include "llvm/ADT/StringSet.h"

namespace plumb {
namespace {

using namespace mlir;

const PlantedFault **planted = nullptr;
/// The ops of the fault's name that the real pass did not make.
llvm::DenseSet<Operation *> older;

/// One runs before the real pass, and one after it.
struct Bracket : PassWrapper<Bracket, OperationPass<>> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(Bracket)
  Bracket(StringRef pass, bool isAfter) : pass(pass), isAfter(isAfter) {}

  void runOnOperation() override {
    const PlantedFault *fault = *planted;
    if (!fault || fault->pass != pass)
      return;
    SmallVector<Operation *> ops;
    getOperation()->walk([&](Operation *op) {
      if (op->getName().getStringRef() == fault->op)
        ops.push_back(op);
    });
    if (!isAfter)
      older = {ops.begin(), ops.end()};
    for (Operation *op : ops)
      if (!older.contains(op))
        fault->damage(op);
  }

  StringRef pass;
  bool isAfter;
};

} // namespace

const PlantedFault *&wrapPasses() {
  planted = static_cast<const PlantedFault **>(allocateShared(sizeof(void *)));
  llvm::StringSet<> wrapped;
  for (const PlantedFault &fault : plantedFaults())
    if (StringRef pass = fault.pass; wrapped.insert(pass).second)
      // A pipeline's name is looked up before a pass's.
      registerPassPipeline(
          pass, "",
          [pass](OpPassManager &manager, StringRef options,
                 function_ref<LogicalResult(const Twine &)> fail) {
            manager.addPass(std::make_unique<Bracket>(pass, /*isAfter=*/false));
            LogicalResult added = PassInfo::lookup(pass)->addToPipeline(manager, options, fail);
            manager.addPass(std::make_unique<Bracket>(pass, /*isAfter=*/true));
            return added;
          },
          [](function_ref<void(const detail::PassOptions &)>) {});
  return *planted;
}

} // namespace plumb
