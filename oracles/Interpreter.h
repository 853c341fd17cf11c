// Evaluates a function on acceptable sets, one rule for each op.
#pragma once

#include "oracles/AcceptableSet.h"
#include "oracles/Fuel.h"
#include "oracles/Refusal.h"
#include "program/Case.h"

#include <memory>

namespace plumb {

using Results = SmallVector<SetTensor, 1>;

/// The values of one function in one run.
class Frame {
public:
  explicit Frame(const Function &function, ArrayRef<Function> callees = {},
                 std::shared_ptr<Fuel> fuel = std::make_shared<Fuel>())
      : function(&function), callees(callees), tank(std::move(fuel)) {}

  const Function &code() const { return *function; }
  const SetTensor &operator[](ValueId value) const { return values[value]; }
  /// Whether `value` has been computed.
  bool has(ValueId value) const {
    return value < values.size() && (!values[value].sets.empty() || !values[value].shape.empty());
  }
  /// Takes back the values that were computed under `block`.
  void forget(const Block &block);
  Fuel &fuel() const { return *tank; }

  // These throw `Refusal`.
  void bind(ValueId value, SetTensor tensor);
  void execute(const Node &node);
  /// Returns the operands of the block's terminator.
  Results run(const Block &block, Results arguments);
  Results call(StringRef callee, Results arguments);

  /// Set while a structured op's body runs for many iterations at once. Each
  /// scalar is then a row with an element for each iteration, and this gives
  /// the row of a loop's index.
  llvm::function_ref<SetTensor(int64_t loop)> loopIndex;
  /// For `scf.forall`'s terminator: the tensors that the iterations write into.
  std::map<ValueId, SetTensor> sharedOutputs;
  /// The results of `tensor.empty`.
  llvm::DenseSet<ValueId> uninitialised;
  /// A Vulkan driver has freedoms that a CPU lacks.
  Target target = Target::Cpu;
  /// Whether the static sizes in result types are held against the results.
  bool checksTypes = true;
  /// Whether poison is any value, where otherwise it makes the run undefined. A lowering may
  /// compute some that it does not use.
  bool allowsPoison = false;
  /// Whether a `ub.poison` has been executed, so that an element which may be anything may be
  /// poison.
  bool hasPoison = false;
  /// The elements of all values computed so far, in callees too: a measure of the run's size.
  size_t elementsBound = 0;

private:
  const Function *function;
  ArrayRef<Function> callees;
  std::vector<SetTensor> values;
  std::shared_ptr<Fuel> tank;
  /// Null for the checked function.
  const Frame *caller = nullptr;
};

/// What a rule sees: one op, and the values of its operands.
struct OpCall {
  const Node &node;
  Frame &frame;

  const SetTensor &operator[](size_t operand) const { return frame[node.operands[operand]]; }
  Results operands(size_t first = 0) const;
  const Type &resultType(size_t result = 0) const {
    return frame.code().types[node.results[result]];
  }
  Element element() const { return resultType().element; }
  /// The one integer in an operand.
  int64_t integer(size_t operand) const;
  /// The values of an `array` attribute, in which each dynamic entry stands for
  /// the operand at `next`, which is advanced.
  Shape mixedIntegers(StringRef attribute, size_t &next) const;
};

/// The reference for one run.
struct Evaluation {
  Frame frame;
  /// Set if the run has none; the reason begins with the op's name.
  std::optional<Refusal> refusal;

  const SetTensor &result(size_t i) const {
    return frame[frame.code().body.terminator().operands[i]];
  }
};

/// `testCase` must outlive the result. `run` must fit the arguments. For `fuelShare`, see `Fuel`.
Evaluation evaluate(const Case &testCase, const Run &run, bool checksTypes = true,
                    double fuelShare = 1, bool allowsPoison = false);

/// Each op, attribute and type in the case that has no rule, and whatever the import lost,
/// comma-separated. If there is any, what `evaluate` says of the case means nothing.
std::string firstUnsupported(const Case &testCase);

} // namespace plumb
