// The harness's generators as RapidCheck's.
#pragma once

#include "properties/Properties.h"

namespace plumb {

/// The cases that `mlir-plumb fuzz` draws, with fewer ops at a small size. They shrink by the
/// reducer's edits.
rc::Gen<Case> generatedCases(GeneratorOptions options);
/// RapidCheck's own floats are never NaN or infinite. These shrink to 1 or 0.
rc::Gen<Number> numbers(Element element);

} // namespace plumb
