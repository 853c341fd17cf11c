// Draws a step first, and then what a program needs to give that step work. Drawn the other way
// round, a step for one rare op meets it only a few times in a campaign.
#pragma once

#include "generators/Rewrites.h"
#include "generators/recipes/Themes.h"

namespace plumb {

struct Aim {
  const Rewrite *row = nullptr;
  Focus focus;
};

/// With a pipeline, the step is one of its own. Nothing if the options leave the family no op that
/// a step asks for.
std::optional<Aim> drawAim(Random &random, Family family, const GeneratorOptions &options);

} // namespace plumb
