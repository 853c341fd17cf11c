// A failure, in words.
#pragma once

#include "triage/Finding.h"

namespace plumb {

/// One line: "tosa-to-linalg: wrong result for tosa.reduce_max".
std::string titleOf(const Finding &finding);

/// The op, the inputs, the element, what was acceptable and what came out; or
/// the diagnostic, or the frames.
std::string explain(const Judgement &judgement);

/// "passes on 22.1.0 (a); fails on 22.1.8 (b)". Empty for no verdicts.
std::string describeReleases(ArrayRef<ReleaseVerdict> releases);

} // namespace plumb
