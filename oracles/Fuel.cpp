#include "oracles/Fuel.h"

#include "oracles/Refusal.h"
#include "oracles/TimeLimit.h"

#include <bit>

namespace plumb {
namespace {

/// A step takes about as long as this many elements.
constexpr int64_t kElementsPerStep = 2;

/// Later iterations may be shorter than the early ones, as in a triangular loop nest.
constexpr double kForecastMargin = 3;

double greatestShare = 1;

int64_t scaled(int64_t limit, double share) {
  return static_cast<int64_t>(static_cast<double>(limit) * std::min(share, greatestShare));
}

void foresee(int64_t &spent, int64_t &limit, int64_t usual, double ofLoop, double times) {
  int64_t most = Fuel::kFactorOfCountedLoops * usual;
  // An endless loop may hold a short counted one.
  if (limit < usual || ofLoop * Fuel::kFactorOfCountedLoops < static_cast<double>(usual))
    return;
  limit = most;
  if (ofLoop * times > kForecastMargin * static_cast<double>(most))
    spent = most + 1;
}

} // namespace

void Fuel::CountedLoop::beginTurn() {
  // The first turn may do what no other does, so the second is the first to be measured.
  ++begun;
  if (begun > 2 && std::has_single_bit(begun - 1)) {
    double left = turns - static_cast<double>(begun - 1);
    double times = 1;
    for (CountedLoop *around = outer.get(); around; around = around->outer.get())
      times *= std::max(around->turns - static_cast<double>(around->begun - 1), 1.0);
    foresee(fuel.steps, fuel.stepLimit, kMostSteps, left * static_cast<double>(fuel.steps - steps),
            times);
    foresee(fuel.repeatedElements, fuel.repeatedLimit, kMostRepeatedElements,
            left * static_cast<double>(fuel.repeatedElements - repeatedElements), times);
    fuel.look();
  }
  steps = fuel.steps;
  repeatedElements = fuel.repeatedElements;
}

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

void Fuel::spendProducts(int64_t count) {
  count = std::min(count, kMostProducts + 1);
  products += count;
  repeatedElements += repeats ? count / kProductsPerElement : 0;
  look();
}

bool Fuel::isEmpty() const {
  return steps > stepLimit || products > kMostProducts || elements > kMostElements ||
         repeatedElements > repeatedLimit;
}

double Fuel::shareSpent() const {
  return std::max(static_cast<double>(steps) / kMostSteps,
                  static_cast<double>(repeatedElements) / kMostRepeatedElements);
}

int64_t Fuel::spent() const {
  return elements + products / kProductsPerElement + steps * kElementsPerStep;
}

void Fuel::look() const {
  if (TimeLimit::isOver())
    unsupported(kCutShort);
  if (steps > stepLimit)
    unsupported("a run of more than " + std::to_string(stepLimit) + " ops and loop turns");
  if (repeatedElements > repeatedLimit)
    unsupported("loops or calls that compute more than " + std::to_string(repeatedLimit) +
                " elements");
  if (elements > kMostElements)
    unsupported("a run that computes more than " + std::to_string(kMostElements) + " elements");
  if (products > kMostProducts)
    unsupported("a run of more than " + std::to_string(kMostProducts) + " multiplications");
}

} // namespace plumb
