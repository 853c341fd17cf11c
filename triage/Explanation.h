// A failure, in words.
#pragma once

#include "triage/Finding.h"

namespace plumb {

/// One line: "tosa-to-linalg: wrong result for tosa.reduce_max".
std::string titleOf(const Finding &finding);

/// The op, the inputs, the element, what was acceptable and what came out; or
/// the diagnostic, or the frames.
std::string explain(const Judgement &judgement);

} // namespace plumb
