#include "generators/Aims.h"

#include "llvm/ADT/STLExtras.h"

#include <cmath>

namespace plumb {
namespace {

/// One try in four or so is of the family that was asked for.
constexpr int kMostTries = 32;

struct Candidate {
  const Rewrite *row = nullptr;
  /// That of the row's last step. Any before it only prepare its input.
  std::string pass;
  std::vector<const Recipe *> recipes;
  double weight = 0;
};

Candidate candidateFor(const Rewrite &row) {
  Candidate candidate{&row, llvm::cantFail(splitPipeline(row.step)).back().passName()};
  for (const Recipe &recipe : recipes())
    if (llvm::any_of(row.prefixes(),
                     [&](StringRef prefix) { return recipe.op.starts_with(prefix); }))
      candidate.recipes.push_back(&recipe);
  // The roots make the weights nearly equal: a step for 400 ops weighs as much as seven for one. A
  // transform op that has a row for each of several ops does not count in full each time.
  auto rows =
      llvm::count_if(rewriteTable(), [&](const Rewrite &other) { return other.step == row.step; });
  candidate.weight = std::sqrt(row.weight / static_cast<double>(rows)) *
                     std::cbrt(static_cast<double>(candidate.recipes.size()));
  return candidate;
}

/// A user's pass that takes any op has nothing to aim at.
std::vector<const Candidate *> candidatesFor(const std::optional<std::vector<Step>> &pipeline) {
  static const auto all = llvm::to_vector<0>(llvm::map_range(rewriteTable(), candidateFor));
  Words passes;
  for (const Step &step : pipeline ? ArrayRef(*pipeline) : ArrayRef<Step>())
    passes.insert(step.passName());
  std::vector<const Candidate *> found;
  for (const Candidate &each : all)
    if (!each.recipes.empty() &&
        (!pipeline || (!each.row->ops.empty() && passes.contains(each.pass))))
      found.push_back(&each);
  return found;
}

} // namespace

std::optional<Aim> drawAim(Random &random, Family family, const GeneratorOptions &options) {
  std::vector<const Candidate *> candidates = candidatesFor(options.pipeline);
  for (int tries = 0; tries < kMostTries && !candidates.empty(); ++tries) {
    const Candidate &drawn =
        *candidates[random.weighted(candidates, std::mem_fn(&Candidate::weight)).value_or(0)];
    const Recipe *recipe = random.pick(drawn.recipes);
    std::optional<Type::Kind> storage;
    if (drawn.row->needs != Needs::Nothing)
      storage = drawn.row->needs == Needs::Tensors ? Type::Kind::Tensor : Type::Kind::MemRef;
    if (std::optional<Focus> focus = drawFocus(random, *recipe, storage);
        focus && focus->family == family && options.restrictions.allows(recipe->op))
      return Aim{drawn.row, *focus};
  }
  return std::nullopt;
}

} // namespace plumb
