#include "oracles/Fuel.h"

#include "oracles/Refusal.h"
#include "oracles/TimeLimit.h"

namespace plumb {
namespace {

/// A step takes about as long as this many elements.
constexpr int64_t kElementsPerStep = 2;

double greatestShare = 1;

int64_t scaled(int64_t limit, double share) {
  return static_cast<int64_t>(static_cast<double>(limit) * std::min(share, greatestShare));
}

} // namespace

Fuel::Fuel(double share)
    : stepLimit(scaled(kMostSteps, share)), repeatedLimit(scaled(kMostRepeatedElements, share)) {}

llvm::SaveAndRestore<double> Fuel::limitShare(double share) { return {greatestShare, share}; }

llvm::SaveAndRestore<bool> Fuel::enter(const Block &block) {
  spendStep();
  return {repeats, !entered.insert(&block).second || repeats};
}

void Fuel::spendMany(int64_t count) {
  // Any more would overflow the sums, and is too much as well.
  count = std::min(count, kMostElements + 1);
  elements += count;
  repeatedElements += repeats ? count : 0;
  look();
}

bool Fuel::isEmpty() const {
  return steps > stepLimit || elements > kMostElements || repeatedElements > repeatedLimit;
}

double Fuel::shareSpent() const {
  return std::max(static_cast<double>(steps) / kMostSteps,
                  static_cast<double>(repeatedElements) / kMostRepeatedElements);
}

int64_t Fuel::spent() const { return elements + steps * kElementsPerStep; }

void Fuel::look() const {
  if (TimeLimit::isOver())
    unsupported(kCutShort);
  if (steps > stepLimit)
    unsupported("a run of more than " + std::to_string(stepLimit) + " ops and loop turns");
  if (repeatedElements > repeatedLimit)
    unsupported("loops or calls that compute more than " + std::to_string(repeatedLimit) +
                " elements");
  if (elements > kMostElements)
    unsupported("a run that computes more than " + std::to_string(kMostElements) +
                " elements, or " + std::to_string(kProductsPerElement) + " times as many products");
}

} // namespace plumb
