// A failure, in words.
#pragma once

#include "triage/Finding.h"

namespace plumb {

/// One line: "tosa-to-linalg: wrong result for tosa.reduce_max".
std::string titleOf(const Finding &finding);

/// The op, the inputs, the element, what was acceptable and what came out; or
/// the diagnostic, or the frames.
std::string explain(Judge &judge, const Finding &finding);

/// Each in a few words: the values of the first wrong element, or else what the step should have
/// done and how it failed.
std::pair<std::string, std::string> expectedAndActual(const Finding &finding);

/// For a case that the subject declines and the base compiles. It serves as the signature.
std::string titleOfRefusal(const Judgement &declined);

/// "passes on the base, 22.1.0 (a); fails on the subject, 22.1.8 (b)". Empty for no verdicts.
std::string describeReleases(ArrayRef<ReleaseVerdict> releases);

} // namespace plumb
