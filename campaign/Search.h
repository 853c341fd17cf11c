// The search for programs that exercise a change to the compiler.
#pragma once

#include "generators/Generator.h"
#include "harness/Differences.h"

namespace plumb {

struct Sifted {
  /// The programs on which the subject and the base differ, and how.
  std::vector<Case> cases;
  std::vector<Difference> differences;
  /// All that were compared, and their ops.
  uint64_t programs = 0;
  uint64_t ops = 0;
};

/// Comparing two compilers' output costs far less than judging it. A program on which they differ
/// need not show what is wrong, so its parts and its variants are tried next.
class Search {
public:
  /// How many programs are best given to one call. Each compiler is started a few times for it.
  static constexpr size_t kBatchSize = 512;

  Search(Judges &judges, const GeneratorOptions &options, Random random)
      : judges(judges), options(options), random(random) {}

  /// Picks out the programs on which the compilers differ, from `programs` and from parts and
  /// variants of earlier ones that differed.
  Sifted sift(std::vector<Case> programs);

private:
  void compare(std::vector<Case> cases, bool finishes, Sifted &sifted);
  void remember(const Case &differing, bool finishes);

  struct Lead {
    Case testCase;
    /// Whether the compilers were compared at the end of the lowering.
    bool finishes = false;
  };

  Judges &judges;
  const GeneratorOptions &options;
  Random random;
  /// The programs on which the compilers' output has differed, by the names of their ops.
  std::map<Words, Lead> leads;
  /// The parts of the latest leads, which have yet to be compared.
  std::vector<Lead> parts;
};

} // namespace plumb
