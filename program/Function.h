// The op graph. Nodes are generic: only constants and `func.return` are known by name here.
#pragma once

#include "program/Attribute.h"

#include "llvm/ADT/DenseMap.h"

namespace plumb {

/// An index into `Function::types`.
using ValueId = unsigned;
using Values = SmallVector<ValueId, 4>;

struct Node;

constexpr const char *kWholeProperties = "(properties)";

/// Its last node is its terminator. A region is its entry block, which owns the others.
struct Block {
  Values arguments;
  std::vector<Node> nodes;
  std::vector<Block> laterBlocks;
  /// Tells a region of one block with nothing in it from a region of none.
  bool isBlank = false;

  /// A block of this region; number 0 is this one.
  const Block &block(unsigned number) const {
    return number == 0 ? *this : laterBlocks[number - 1];
  }
  const Node &terminator() const;
  Node &terminator();
  /// The nodes before the terminator.
  ArrayRef<Node> ops() const;
  bool operator==(const Block &other) const;
};

/// Where the user wrote an op: "model.mlir:12:8". It is no part of the program, so all are equal.
struct Location {
  std::string text;
  bool operator==(const Location & /*other*/) const { return true; }
};

struct Node {
  std::string name;
  Values operands;
  Values results;
  Attributes attributes;
  std::vector<Block> regions;
  /// Numbers of blocks in the region that holds this node.
  std::vector<unsigned> successors;
  /// Which of `attributes` are the op's properties. Empty if MLIR takes them as attributes too.
  /// Properties that are no dictionary are one attribute, `kWholeProperties`.
  std::vector<std::string> properties;
  /// Only the ops in the checked function's first block have one.
  Location location;

  const Attribute *attribute(StringRef key) const;
  /// Null if the attribute is absent, or of another sort.
  template <typename T>
  const T *get(StringRef key) const {
    const Attribute *found = attribute(key);
    return found ? found->as<T>() : nullptr;
  }
  template <typename T>
  T *get(StringRef key) {
    return const_cast<T *>(std::as_const(*this).get<T>(key));
  }
  /// An integer attribute's value; 0 if it is absent.
  int64_t integer(StringRef key) const;
  /// The integers of an array or a list; none if it is absent.
  Shape integers(StringRef key) const;
  /// See `Attribute::word`; empty if it is absent.
  StringRef word(StringRef key) const;

  /// The name in a reference to a symbol; empty if it is absent.
  std::string symbol(StringRef key) const;

  StringRef dialect() const { return StringRef(name).split('.').first; }
  bool isConstant() const;
  bool operator==(const Node &) const = default;
};

struct Function {
  std::string name = "f";
  Attributes attributes;
  /// The type of each value.
  std::vector<Type> types;
  Block body;
  /// The text of the result types, if no `func.return` shows them.
  std::optional<std::string> declaredResults;
  /// Keyed by `ValueId` and not by position, so that they stay with their arguments through any
  /// edit.
  std::vector<std::pair<ValueId, Attributes>> argumentAttributes;
  /// One for each result. They lapse with an edit that changes the number of results.
  std::vector<Attributes> resultAttributes;

  ValueId addValue(Type type);
  std::vector<Type> typesOf(ArrayRef<ValueId> values) const;
  std::vector<Type> argumentTypes() const { return typesOf(body.arguments); }
  /// The first `func.return`; failing that, the entry block's terminator.
  const Node &exit() const;
  std::vector<Type> resultTypes() const { return typesOf(exit().operands); }
  bool operator==(const Function &) const = default;
};

/// `isTosa` asks for TOSA's own, which is for tensors.
Node constantNode(ValueId result, Attribute value, bool isTosa = false);

/// Visits every node under `block`, each before the nodes in its regions.
void walk(const Block &block, llvm::function_ref<void(const Node &)> visit);
void walk(Block &block, llvm::function_ref<void(Node &)> visit);

/// Visits the operands of the node, and of those in its regions.
void forEachUse(const Node &node, llvm::function_ref<void(ValueId)> visit);

/// Visits a region's blocks, and those of the regions in it.
void walkBlocks(const Block &region, llvm::function_ref<void(const Block &)> visit);

// Each of these walks the whole block, so none is for calling on every value.
/// Null for a block's argument.
const Node *definitionOf(const Block &block, ValueId value);
unsigned countUses(const Block &block, ValueId value);
void replaceUses(Block &block, ValueId from, ValueId to);
/// Makes all the replacements in one walk. A replacement is not replaced in turn.
void replaceUses(Block &block, const llvm::DenseMap<ValueId, ValueId> &replacements);
/// For each value, whether an op uses it.
std::vector<bool> usedValues(const Function &function);

/// The names of the function's ops, without constants, terminators and scalar
/// bodies: what JSON output calls `ops`.
std::vector<std::string> opNames(const Function &function);

} // namespace plumb
