// Executes ops on acceptable sets, one rule for each op.
#pragma once

#include "oracles/Memory.h"
#include "oracles/Refusal.h"
#include "program/Case.h"

namespace plumb {

using Results = SmallVector<SetTensor, 1>;

/// What all the frames of one run share.
struct Machine {
  explicit Machine(const Symbols *symbols = nullptr, double fuelShare = 1)
      : symbols(symbols), fuel(fuelShare) {}
  Machine(const Machine &) = delete;
  Machine &operator=(const Machine &) = delete;

  /// Null for a function that is still being written.
  const Symbols *symbols;
  Fuel fuel;
  Memory memory{fuel};
  std::map<std::string, SetTensor> globals;
  /// By `printedAs`.
  std::map<Element, SmallVector<AcceptableSet, 1>> printed;

  /// Whether making poison leaves the run undefined. A generator wants programs without poison.
  bool refusesPoison = true;
  /// Whether this is a step's output, which may do what no source has a meaning for.
  bool isLowered = false;
  /// Whether each set is narrowed to one member, which makes the run one of those that may happen.
  bool picksValues = false;
  /// Whether a range of bits was read as a float, which may then be anything. That says nothing of
  /// the program.
  bool hasLostBits = false;
  /// Why the first poison was made; empty if there is none.
  std::string firstPoison;
  /// Set if the specification makes the run poison or undefined, but the oracle has read the
  /// program as its author meant it. It holds the reason. Such a run can show that code is right,
  /// but not that it is wrong.
  std::string forgiven;
  /// The elements of all values computed so far: a measure of the run's size.
  size_t elementsBound = 0;
  /// The sets of values that `Frame::take` has handed on, which cost nothing to bind again.
  SmallVector<const AcceptableSet *> moved;
  /// For the functions that have needed it: each op in a region, with the values of its own block
  /// that it is the last to use.
  std::map<const Function *, llvm::DenseSet<std::pair<const Node *, ValueId>>> lastUses;
};

/// The values of one call of a function.
class Frame {
public:
  explicit Frame(const Function &function,
                 std::shared_ptr<Machine> machine = std::make_shared<Machine>())
      : function(&function), shared(std::move(machine)) {}

  const Function &code() const { return *function; }
  const SetTensor &operator[](ValueId value) const { return values[value]; }
  /// Whether `value` has been computed.
  bool has(ValueId value) const {
    return value < values.size() &&
           (!values[value].sets.empty() || !values[value].shape.empty() || values[value].view);
  }
  /// Takes back the values that were computed under `block`.
  void forget(const Block &block);
  /// Frees a value's sets, and keeps its shape.
  void release(ValueId value) { [[maybe_unused]] auto freed = std::move(values[value].sets); }
  /// A copy of one of the node's operands; or the value itself, if it is large and nothing else
  /// will look at it. So a loop that updates a tensor does not copy it in each turn.
  SetTensor take(const Node &node, ValueId value);
  Machine &machine() const { return *shared; }
  Fuel &fuel() const { return shared->fuel; }
  Memory &memory() const { return shared->memory; }
  /// What an element of a new buffer or an empty tensor holds.
  AcceptableSet uninitialised(Element element) const;

  // These throw `Refusal`.
  void bind(ValueId value, SetTensor tensor);
  void execute(const Node &node);
  /// Runs a region, and returns the terminator that leaves it.
  const Node &runToExit(const Block &region, Results arguments);
  /// The same, and returns that terminator's operands.
  Results run(const Block &region, Results arguments);
  Results call(const Function &callee, Results arguments);

  /// Set while a structured op's body runs for many iterations at once. Each
  /// scalar is then a row with an element for each iteration, and this gives
  /// the row of a loop's index.
  llvm::function_ref<SetTensor(int64_t loop)> loopIndex;
  /// For `scf.forall`'s terminator: the tensors that the iterations write into.
  std::map<ValueId, SetTensor> sharedOutputs;
  /// Set by a branch's rule, whose results are that successor's arguments.
  size_t takenSuccessor = 0;
  /// Buffers on the stack live as long as this token, which is made with the first such buffer.
  std::shared_ptr<const bool> allocationScope;
  /// A Vulkan driver has freedoms that a CPU lacks.
  Target target = Target::Cpu;
  /// Whether the static sizes in result types are held against the results.
  bool checksTypes = true;

private:
  Results apply(const Node &node);

  const Function *function;
  std::vector<SetTensor> values;
  std::shared_ptr<Machine> shared;
  /// The depth of calls; 0 for the checked function.
  unsigned depth = 0;
};

/// What a rule sees: one op, and the values of its operands.
struct OpCall {
  const Node &node;
  Frame &frame;

  const SetTensor &operator[](size_t operand) const { return frame[node.operands[operand]]; }
  Results operands(size_t first = 0, size_t count = SIZE_MAX) const;
  /// Like `operands`, but through `Frame::take`, so the rule must not read those operands again.
  Results take(size_t first = 0, size_t count = SIZE_MAX) const;
  const Type &operandType(size_t operand) const {
    return frame.code().types[node.operands[operand]];
  }
  const Type &resultType(size_t result = 0) const {
    return frame.code().types[node.results[result]];
  }
  Element element() const { return resultType().element; }
  Memory &memory() const { return frame.memory(); }
  /// The one integer in an operand.
  int64_t integer(size_t operand) const;
  /// Those of several operands; by default, of all that are left.
  Shape integers(size_t first, size_t count = SIZE_MAX) const;
  /// The values of an `array` attribute, in which each dynamic entry stands for
  /// the operand at `next`, which is advanced.
  Shape mixedIntegers(StringRef attribute, size_t &next) const;
  /// The result type's shape, with operands from `next` on for its dynamic sizes.
  Shape declaredShape(size_t next) const;
  /// An element that is poison, because of `why`.
  AcceptableSet poison(Element element, StringRef why, Poison certainty = Poison::Yes) const;
};

} // namespace plumb
