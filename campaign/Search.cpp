#include "campaign/Search.h"

#include "edits/Parts.h"
#include "generators/Inputs.h"
#include "generators/Mutations.h"

#include "llvm/ADT/STLExtras.h"

namespace plumb {
namespace {

/// Variants of leads that are added to each batch. They are few because most of them differ too,
/// and judging one program takes as long as comparing the compilers' output on a hundred.
constexpr size_t kVariants = 32;
constexpr size_t kMostParts = 64;
constexpr size_t kMostLeads = 256;
/// Little fuel, because a loop whose bound is a random input is most often endless.
constexpr double kFuelShareOfAddedRuns = 2e-4;
/// The share of programs with drawn schedules that are compared after the finishing steps, which
/// treble a program's time.
constexpr double kFinishedShare = 0.25;

/// Each op alone, and with each op that it uses.
std::vector<Case> smallPartsOf(const Case &whole) {
  Parts parts(whole);
  ArrayRef<Node> nodes = whole.function.body.ops();
  std::vector<Case> found;
  for (unsigned user : parts.removable().set_bits())
    for (unsigned source : parts.removable().set_bits()) {
      llvm::BitVector kept(nodes.size());
      kept.set(user).set(source);
      bool isPair = source == user || llvm::any_of(nodes[source].results, [&](ValueId value) {
                      return llvm::is_contained(nodes[user].operands, value);
                    });
      if (std::optional<Case> part =
              isPair && kept != parts.removable() && found.size() < kMostParts ? parts.keep(kept)
                                                                               : std::nullopt;
          part && !part->runs.empty())
        found.push_back(std::move(*part));
    }
  return found;
}

} // namespace

void Search::remember(const Case &differing, bool finishes) {
  std::vector<std::string> names = opNames(differing.function);
  Words ops(names.begin(), names.end());
  // A program that has all the ops of a lead most likely differs for the same reason.
  if (llvm::any_of(llvm::make_first_range(leads), [&](const Words &other) {
        return other != ops && std::ranges::includes(ops, other);
      }))
    return;
  std::erase_if(leads, [&](const auto &lead) {
    return lead.first != ops && std::ranges::includes(lead.first, ops);
  });
  if (leads.size() >= kMostLeads)
    leads.erase(std::next(leads.begin(), random.below(leads.size())));
  // A variant takes its parent's place, so that changes add up.
  if (leads.insert_or_assign(ops, Lead{differing, finishes}).second && parts.size() < kMostParts)
    for (Case &part : smallPartsOf(differing))
      parts.push_back({std::move(part), finishes});
}

void Search::compare(std::vector<Case> cases, bool finishes, Sifted &sifted) {
  std::vector<Difference> differences = findDifferences(judges, cases, finishes);
  for (auto [testCase, difference] : llvm::zip(cases, differences)) {
    ++sifted.programs;
    sifted.ops += opNames(testCase.function).size();
    if (difference == Difference::None)
      continue;
    if (auto fuel = Fuel::limitShare(kFuelShareOfAddedRuns); options.seeds.empty())
      drawRuns(random, testCase);
    if (difference == Difference::Output)
      remember(testCase, finishes);
    sifted.cases.push_back(std::move(testCase));
    sifted.differences.push_back(difference);
  }
}

Sifted Search::sift(std::vector<Case> programs) {
  std::vector<Lead> all = std::exchange(parts, {});
  for (size_t i = 0; i < kVariants && !leads.empty(); ++i) {
    const Lead &lead = std::next(leads.begin(), random.below(leads.size()))->second;
    if (std::optional<Case> variant = varyCase(random, lead.testCase, options);
        variant && judges.subject.verifies(*variant))
      all.push_back({std::move(*variant), lead.finishes});
  }
  for (Case &program : programs) {
    // The steps under test are those that the user gave. A case with none tests the finishing ones.
    bool isDrawn = !options.pipeline && options.seeds.empty() &&
                   program.steps != std::vector{canonicalizeStep()};
    bool finishes = program.steps.empty() || (isDrawn && random.chance(kFinishedShare));
    all.push_back({std::move(program), finishes});
  }
  Sifted sifted;
  for (bool finishes : {false, true}) {
    std::vector<Case> cases;
    for (Lead &each : all)
      if (each.finishes == finishes)
        cases.push_back(std::move(each.testCase));
    compare(std::move(cases), finishes, sifted);
  }
  return sifted;
}

} // namespace plumb
