#include <mlir-plumb/Plumb.h>

plumb::Subject plumb::subjectUnderTest() { return {.families = {"scalar", "loops"}}; }
