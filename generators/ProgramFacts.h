// What a program has for a step to work on. A step that changes nothing tests nothing, so schedules
// are drawn by these.
#pragma once

#include "program/Function.h"

namespace plumb {

class ProgramFacts {
public:
  explicit ProgramFacts(const Function &function);

  /// Whether an op's name starts with the prefix, or with one of them.
  bool has(StringRef prefix) const;
  bool hasAny(std::initializer_list<StringRef> prefixes) const;
  /// The same, for an op whose first operand is a constant.
  bool hasOnConstant(std::initializer_list<StringRef> prefixes) const;
  size_t count(StringRef name) const;

  bool hasEqualConstants() const;
  /// Whether a transpose is undone by another, with only unary ops between.
  bool hasCancellingTransposes() const;
  /// Whether an op on static types has a result that is not static.
  bool hasLooseResult() const;
  /// Whether the size of a computed tensor is asked for.
  bool asksResultSize() const;
  bool hasContraction() const;
  /// Whether a static `tosa.concat` joins what an elementwise op computed.
  bool concatenatesResult() const;
  /// Whether two elementwise ops in a row have one static type, and so get equal loops.
  bool hasElementwiseChain() const;
  /// Whether the function is one static nest of several loops, which needs no constant or new
  /// buffer.
  bool isOneLoopNest() const;
  /// Whether an innermost loop of static size adds to one element, or reads one, at every turn.
  bool accumulatesInInnerLoop() const;
  bool rereadsInInnerLoop() const;

  ElementSet elements;
  size_t largestRank = 0;
  bool hasUnitDimension = false;
  bool hasDynamicSize = false;
  bool hasTensors = false;

private:
  bool any(llvm::function_ref<bool(const Node &)> test) const;
  const Node *sourceOf(ValueId value) const { return definitionOf(function.body, value); }
  bool isElementwise(const Node *node) const;
  bool skipsInnerLoop(const Node &node, bool inInput) const;

  const Function &function;
  std::vector<const Node *> nodes;
};

} // namespace plumb
