// `mlir-plumb` itself tests MLIR as it is linked.
#include "mlir-plumb/Plumb.h"

plumb::Subject plumb::subjectUnderTest() { return {}; }
