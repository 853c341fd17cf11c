#include <mlir-plumb/Plumb.h>

plumb::Subject plumb::subjectUnderTest() { return {.families = {"vector", "tensor"}}; }
