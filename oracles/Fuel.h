// Ends an evaluation that would take too long. It counts work, not time, so a
// verdict does not depend on the machine.
#pragma once

#include "program/Function.h"

#include "llvm/ADT/DenseSet.h"
#include "llvm/Support/SaveAndRestore.h"

namespace plumb {

/// One run's fuel, shared with the functions that it calls. Spending more than
/// is left throws an `Unsupported` refusal.
class Fuel {
public:
  /// Ops executed and blocks entered, so that an empty loop ends too.
  static constexpr int64_t kMostSteps = 20'000'000;
  /// Elements computed, and terms of reductions and dot products. This is sixteen of the
  /// largest values, and under a minute.
  static constexpr int64_t kMostElements = 16 * kMaxElements;
  /// The limit on the elements that are computed in a loop's later iterations or a function's later
  /// calls. Memory does not bound these, and a three-line program can ask for any number.
  static constexpr int64_t kMostRepeatedElements = 2 * kMaxElements;

  /// A long loop whose iterations can be counted beforehand multiplies `kMostSteps` and
  /// `kMostRepeatedElements` by this. That is half a minute, too long to spend on an endless loop.
  static constexpr int64_t kFactorOfCountedLoops = 8;

  /// The multiplications of dense products. It is two layers of a large language model.
  static constexpr int64_t kMostProducts = int64_t{1} << 35;
  /// So many multiplications of a dense product take as long as one element.
  static constexpr int64_t kProductsPerElement = 32;

  /// Foresees a loop's cost from its early turns: a long one gets more fuel, and one that is far
  /// too long is refused at once.
  class CountedLoop {
  public:
    CountedLoop(Fuel &fuel, double turns) : fuel(fuel), turns(turns), outer(fuel.innermost, this) {}
    void beginTurn();

  private:
    Fuel &fuel;
    double turns;
    llvm::SaveAndRestore<CountedLoop *> outer;
    uint64_t begun = 0;
    /// The fuel's counts when the last turn began.
    int64_t steps = 0, repeatedElements = 0;
  };

  /// `share` scales `kMostSteps` and `kMostRepeatedElements`.
  explicit Fuel(double share = 1);
  /// While the result lives, no fuel is made with a greater share.
  [[nodiscard]] static llvm::SaveAndRestore<double> limitShare(double share);

  void spendStep() {
    ++steps;
    if (steps > stepLimit || steps % kStepsPerLook == 0)
      look();
  }
  /// A rule calls this, before it starts, for any work beyond the elements of its results.
  void spendElements(int64_t count) {
    // A scalar is paid for by its op's step.
    if (count > 1)
      spendMany(count);
  }
  void spendProducts(int64_t count);
  /// Spends a step. While the result lives, work is repeated if the block has run before.
  [[nodiscard]] llvm::SaveAndRestore<bool> enter(const Block &block);

  bool isEmpty() const;
  /// The least `share` that would have come this far.
  double shareSpent() const;
  /// The work done, in elements.
  int64_t spent() const;
  int64_t productsSpent() const { return products; }

private:
  /// The steps between two checks of the `TimeLimit`.
  static constexpr int64_t kStepsPerLook = 4096;

  void spendMany(int64_t count);
  /// Throws if the fuel or the time is over.
  void look() const;

  int64_t stepLimit, repeatedLimit;
  int64_t steps = 0, elements = 0, repeatedElements = 0, products = 0;
  bool repeats = false;
  CountedLoop *innermost = nullptr;
  llvm::DenseSet<const Block *> entered;
};

} // namespace plumb
