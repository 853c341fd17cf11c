// What the libFuzzer targets share. An input is a case file.
#pragma once

#include "generators/Generator.h"

namespace plumb {

/// Each target defines this: what its mutator draws.
GeneratorOptions targetOptions();

} // namespace plumb
