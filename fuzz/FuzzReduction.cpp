#include "fuzz/FuzzTarget.h"

plumb::GeneratorOptions plumb::targetOptions() { return {{Family::Reduction}}; }
