// All that a compiler's owners write. `MLIR_PLUMB_PIPELINE=downstream-cpu` shows the bug.
#include "Npu.h"
#include "Pipelines.h"

#include <mlir-plumb/Plumb.h>

plumb::Subject plumb::subjectUnderTest() {
  Subject subject;
  subject.registerCompiler = [](mlir::DialectRegistry &registry) {
    downstream::registerNpu(registry);
    downstream::registerPipelines();
  };
  subject.pipeline = "downstream-cpu-fixed";
  subject.families = {"softmax"};
  subject.ops = {"linalg.softmax", "tensor.*"};
  subject.types = {"f32"};
  subject.staticShapes = true;
  return subject;
}
