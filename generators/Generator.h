// From a seed and a number to a case.
#pragma once

#include "generators/Features.h"
#include "program/Case.h"

#include <array>

namespace plumb {

struct Rewrite;

enum class Family : uint8_t { Softmax, Tosa, Reduction, Scalar, Loops, Vector, Tensor };
constexpr std::array kFamilyNames = {"softmax", "tosa",   "reduction", "scalar",
                                     "loops",   "vector", "tensor"};

/// Whether the family is drawn from `generators/recipes/`.
constexpr bool usesRecipes(Family family) {
  return family != Family::Softmax && family != Family::Tosa && family != Family::Reduction;
}

struct GeneratorOptions {
  std::vector<Family> families = {Family::Softmax, Family::Tosa, Family::Reduction};
  Restrictions restrictions;
  Target target = Target::Cpu;
  /// Replaces the drawn schedules.
  std::optional<std::vector<Step>> pipeline;
  /// See `Case::forbidden`.
  std::vector<std::string> forbidden;
  /// A user's passes, which join the drawn schedules.
  std::vector<Step> offered;
  /// If there are any, the programs are these and then their variants.
  std::vector<Case> seeds;
  /// Whether most programs are short chains of ops that are all equally likely. Most rewrites match
  /// two ops, and the families seldom put two rare ones together. A chain has only two runs.
  bool sweepsPairs = false;
};

/// A pure function of its arguments. Nothing if the restrictions leave no
/// program.
std::optional<Case> generateCase(uint64_t seed, uint64_t index, const GeneratorOptions &options);

/// Replaces the steps of a case of one of the options' families. See `drawRewrites` for `first`.
void drawSteps(Random &random, Case &testCase, const GeneratorOptions &options, bool isOfRecipes,
               const Rewrite *first = nullptr);

/// The name of every op that a program of these families may have, sorted: each that
/// `Restrictions::allows` can be asked about, and the constants, which a list of ops may name
/// although it need not. Terminators are left out.
std::vector<std::string> generatedOps(ArrayRef<Family> families);

} // namespace plumb
