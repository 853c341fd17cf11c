// What the ops of `arith` and `math` share: they apply to each element, and
// they may carry `fastmath` flags.
#pragma once

#include "oracles/Layout.h"
#include "oracles/Rules.h"

namespace plumb {

/// What the node's `fastmath` flags make of an operand or a result: NaN or an
/// infinity may be poison, and a zero may lose its sign. `reassoc` is left to the caller, as a
/// reduction has any order without it.
AcceptableSet underFastMath(const Node &node, const AcceptableSet &set);

/// What `reassoc` and `afn` may do to an op's result.
enum class Inexact : uint8_t {
  /// Nothing: it is the same in any order.
  No,
  /// Its terms may meet in another order.
  Sum,
  /// Its factors may meet in another order.
  Product,
  /// It may also be approximated, with an error relative to the result.
  Power,
  /// It may be approximated, with an error that does not vanish where the result does.
  Function,
};

/// LLVM's language reference puts no bound on `reassoc`. This allows for any order of so many ops.
constexpr int kReassociatedRoundings = 16;
/// Nor does it bound `afn`. This is what Vulkan allows its least precise functions.
constexpr double kApproximationError = 0x1p-11;

// In these three, an element for which `function` breaks a precondition is poison.
SetTensor mapScalars(const OpCall &op, UnaryFunction function, Inexact inexact = Inexact::No);
SetTensor mapScalars(const OpCall &op, BinaryFunction function, Inexact inexact = Inexact::No);
using TernaryFunction =
    llvm::function_ref<AcceptableSet(const FloatSet &, const FloatSet &, const FloatSet &)>;
SetTensor mapScalars(const OpCall &op, TernaryFunction function, Inexact inexact = Inexact::No);

/// Whether `holds` is true of the integers at some one position in the two operands. Poison counts
/// as any integer.
bool anyPair(const OpCall &op, llvm::function_ref<bool(IntRange, IntRange)> holds);

/// Whether the node has that `fastmath` flag, by name or through `fast`.
bool hasFastMathFlag(const Node &node, StringRef flag);
bool hasFastMath(const Node &node);

SetTensor constantOf(const Node &node, StringRef attribute);

void addArithCastRules(RuleTable &table);
void addArithFloatRules(RuleTable &table);
void addComplexRules(RuleTable &table);
/// Needs the rules of `arith` in the table.
void addIndexRules(RuleTable &table);
void addMathFmaRule(RuleTable &table);
void addMathPowerRules(RuleTable &table);

/// `arith.cmpi`'s predicates, in the order of their numbers.
enum class IntPredicate : uint8_t { Eq, Ne, Slt, Sle, Sgt, Sge, Ult, Ule, Ugt, Uge };
SetTensor compareIntegers(const OpCall &op, IntPredicate predicate);

} // namespace plumb
