// A pass plugin of deliberate faults, for the tests and for bench/sensitivity.sh. It registers the
// pass `plant` (see PlantPass.h), and `tosa-to-tensor{fault=F op=NAME}`, which is that pass under a
// real one's name. The environment variable PLUMB_PLANT puts a fault inside a real pass:
//
//   PLUMB_PLANT='PASS fault=F op=NAME ...'  `plant` with these options: before PASS if the fault
//                                           stops a pass, and otherwise after it
//   PLUMB_PLANT=NAME                        a row of NamedFaults.cpp
//   PLUMB_PLANT=list                        prints each row's name and kind, and exits
#include "tests/planted/NamedFaults.h"
#include "tests/planted/PlantPass.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Pass/PassManager.h"
#include "mlir/Pass/PassRegistry.h"
#include "mlir/Tools/Plugins/PassPlugin.h"

#include <mutex>

namespace plumb::planted {
namespace {

using namespace mlir;

using ErrorHandler = function_ref<LogicalResult(const Twine &)>;
using PassFactory = std::function<std::unique_ptr<Pass>()>;

constexpr StringRef kAlias = "tosa-to-tensor";

/// One runs before the real pass, and one after it, so that a named fault damages only the ops that
/// the real pass made.
struct Bracket : PassWrapper<Bracket, OperationPass<>> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(Bracket)
  Bracket(const NamedFault &fault, bool isAfter) : fault(fault), isAfter(isAfter) {}

  void getDependentDialects(DialectRegistry &registry) const override {
    registry.insert<arith::ArithDialect>();
  }

  void runOnOperation() override {
    // `mlir-opt` gives each function to one thread, for all the passes that are nested together.
    static thread_local DenseSet<Operation *> older;
    SmallVector<Operation *> ops = opsNamed(getOperation(), fault.op);
    if (!isAfter)
      older = {ops.begin(), ops.end()};
    for (Operation *op : ops)
      if (!older.contains(op))
        fault.damage(op);
  }

  const NamedFault &fault;
  bool isAfter;
};

/// The passes to run around a real one. Either may be null.
struct Planting {
  std::string pass;
  PassFactory before;
  PassFactory after;
};

[[noreturn]] void refuseVariable(const Twine &reason) {
  llvm::errs() << "error: PLUMB_PLANT: " << reason << "\n";
  std::_Exit(2);
}

[[noreturn]] void listNamedFaults() {
  for (const NamedFault &fault : namedFaults())
    llvm::outs() << fault.name << " " << fault.kind << "\n";
  llvm::outs().flush();
  std::_Exit(0);
}

Planting plantingOf(StringRef text) {
  auto [name, options] = text.split(' ');
  if (options.empty()) {
    for (const NamedFault &fault : namedFaults())
      if (fault.name == name)
        return {fault.pass.str(),
                [&fault] { return std::make_unique<Bracket>(fault, /*isAfter=*/false); },
                [&fault] { return std::make_unique<Bracket>(fault, /*isAfter=*/true); }};
    refuseVariable("no fault is named '" + name + "'; PLUMB_PLANT=list prints the names");
  }
  if (!PassInfo::lookup(name))
    refuseVariable("no pass is named '" + name + "'");
  auto make = [options = options.str()] {
    auto pass = std::make_unique<PlantPass>();
    if (failed(pass->initializeOptions(
            options, [](const Twine &reason) -> LogicalResult { refuseVariable(reason); })))
      refuseVariable("cannot read the options '" + options + "'");
    return pass;
  };
  if (make()->stopsPass())
    return {name.str(), make, nullptr};
  return {name.str(), nullptr, make};
}

/// A pipeline's name is looked up before a pass's, so the fault seems to be the real pass's own.
void standInFor(const Planting &planting) {
  registerPassPipeline(
      planting.pass, "",
      [planting](OpPassManager &manager, StringRef options, ErrorHandler fail) {
        if (planting.before)
          manager.addPass(planting.before());
        bool isAlias = planting.pass == kAlias && !options.empty();
        LogicalResult added = PassInfo::lookup(isAlias ? "plant" : planting.pass)
                                  ->addToPipeline(manager, options, fail);
        if (planting.after)
          manager.addPass(planting.after());
        return added;
      },
      [](function_ref<void(const detail::PassOptions &)>) {});
}

void registerFaults() {
  PassRegistration<PlantPass>();
  StringRef text = StringRef(std::getenv("PLUMB_PLANT")).trim();
  if (text == "list")
    listNamedFaults();
  Planting planting = text.empty() ? Planting() : plantingOf(text);
  if (!text.empty())
    standInFor(planting);
  if (planting.pass != kAlias)
    standInFor({kAlias.str(), nullptr, nullptr});
}

} // namespace
} // namespace plumb::planted

extern "C" mlir::PassPluginLibraryInfo mlirGetPassPluginInfo() {
  return {MLIR_PLUGIN_API_VERSION, "planted-faults", "1", [] {
            // A name may be registered only once, however often the plugin is loaded.
            static std::once_flag once;
            std::call_once(once, plumb::planted::registerFaults);
          }};
}
