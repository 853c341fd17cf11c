#include "compiler/linked/Plugins.h"

#include "compiler/linked/Context.h"
#include "compiler/linked/LinkedCompiler.h"

#include "mlir/Tools/Plugins/DialectPlugin.h"
#include "mlir/Tools/Plugins/PassPlugin.h"

namespace plumb {

llvm::Error loadPassPlugin(const std::string &path) {
  context();
  forgetPasses();
  llvm::Expected<mlir::PassPlugin> plugin = mlir::PassPlugin::load(path);
  if (plugin)
    plugin->registerPassRegistryCallbacks();
  return plugin.takeError();
}

llvm::Error loadDialectPlugin(const std::string &path) {
  llvm::Expected<mlir::DialectPlugin> plugin = mlir::DialectPlugin::load(path);
  if (plugin)
    addDialects([&](mlir::DialectRegistry &registry) {
      plugin->registerDialectRegistryCallbacks(registry);
    });
  return plugin.takeError();
}

void addDialects(llvm::function_ref<void(mlir::DialectRegistry &)> registerDialects) {
  mlir::MLIRContext &linked = context();
  forgetPasses();
  mlir::DialectRegistry registry;
  registerDialects(registry);
  linked.appendDialectRegistry(registry);
}

} // namespace plumb
