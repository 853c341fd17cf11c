#include "program/Function.h"

#include "llvm/ADT/STLExtras.h"

namespace plumb {
namespace {

void collectOpNames(const Block &block, std::vector<std::string> &names) {
  for (const Node &node : block.ops()) {
    if (!node.isConstant())
      names.push_back(node.name);
    if (node.dialect() != "linalg")
      for (const Block &region : node.regions)
        collectOpNames(region, names);
  }
  for (const Block &later : block.laterBlocks)
    collectOpNames(later, names);
}

} // namespace

const Node &Block::terminator() const { return nodes.back(); }
Node &Block::terminator() { return nodes.back(); }
ArrayRef<Node> Block::ops() const { return ArrayRef(nodes).drop_back(nodes.empty() ? 0 : 1); }
bool Block::operator==(const Block &other) const = default;

const Attribute *Node::attribute(StringRef key) const {
  auto found = attributes.find(std::string_view(key));
  return found == attributes.end() ? nullptr : &found->second;
}

int64_t Node::integer(StringRef key) const {
  const auto *number = get<Number>(key);
  return number ? number->asInt() : 0;
}

Shape Node::integers(StringRef key) const {
  if (const auto *array = get<IntArray>(key))
    return array->values;
  Shape values;
  if (const auto *list = get<AttributeList>(key))
    for (const Attribute &item : *list)
      if (const auto *number = item.as<Number>())
        values.push_back(number->asInt());
  return values;
}

StringRef Node::word(StringRef key) const {
  const Attribute *found = attribute(key);
  return found ? found->word() : StringRef();
}

std::string Node::symbol(StringRef key) const {
  const auto *reference = get<Spelled>(key);
  std::string name = reference ? reference->text.substr(1) : "";
  return Attribute(Spelled{name}).unquoted().value_or(name);
}

bool Node::isConstant() const {
  return name == "arith.constant" || name == "tosa.const" || name == "tosa.const_shape" ||
         name == "index.constant" || name == "index.bool.constant" || name == "complex.constant";
}

Node constantNode(ValueId result, Attribute value, bool isTosa) {
  return {isTosa ? "tosa.const" : "arith.constant",
          {},
          {result},
          {{isTosa ? "values" : "value", std::move(value)}}};
}

const Node &Function::exit() const {
  for (const Block &block : llvm::concat<const Block>(ArrayRef(body), body.laterBlocks))
    if (block.terminator().name == "func.return")
      return block.terminator();
  return body.terminator();
}

ValueId Function::addValue(Type type) {
  types.push_back(std::move(type));
  return static_cast<ValueId>(types.size() - 1);
}

std::vector<Type> Function::typesOf(ArrayRef<ValueId> values) const {
  std::vector<Type> result;
  for (ValueId value : values)
    result.push_back(types[value]);
  return result;
}

void walk(const Block &block, llvm::function_ref<void(const Node &)> visit) {
  for (const Node &node : block.nodes) {
    visit(node);
    for (const Block &region : node.regions)
      walk(region, visit);
  }
  for (const Block &later : block.laterBlocks)
    walk(later, visit);
}

void forEachUse(const Node &node, llvm::function_ref<void(ValueId)> visit) {
  llvm::for_each(node.operands, visit);
  for (const Block &region : node.regions)
    walk(region, [&](const Node &inner) { llvm::for_each(inner.operands, visit); });
}

void walkBlocks(const Block &region, llvm::function_ref<void(const Block &)> visit) {
  auto visitRegion = [&](const Block &entry) {
    visit(entry);
    llvm::for_each(entry.laterBlocks, visit);
  };
  visitRegion(region);
  walk(region, [&](const Node &node) { llvm::for_each(node.regions, visitRegion); });
}

void walk(Block &block, llvm::function_ref<void(Node &)> visit) {
  walk(std::as_const(block), [&](const Node &node) { visit(const_cast<Node &>(node)); });
}

const Node *definitionOf(const Block &block, ValueId value) {
  const Node *definition = nullptr;
  walk(block, [&](const Node &node) {
    if (llvm::is_contained(node.results, value))
      definition = &node;
  });
  return definition;
}

unsigned countUses(const Block &block, ValueId value) {
  unsigned uses = 0;
  walk(block, [&](const Node &node) { uses += llvm::count(node.operands, value); });
  return uses;
}

void replaceUses(Block &block, ValueId from, ValueId to) {
  walk(block, [&](Node &node) { llvm::replace(node.operands, from, to); });
}

void replaceUses(Block &block, const llvm::DenseMap<ValueId, ValueId> &replacements) {
  walk(block, [&](Node &node) {
    for (ValueId &operand : node.operands)
      if (auto found = replacements.find(operand); found != replacements.end())
        operand = found->second;
  });
}

std::vector<bool> usedValues(const Function &function) {
  std::vector<bool> used(function.types.size());
  walk(function.body, [&](const Node &node) {
    for (ValueId operand : node.operands)
      used[operand] = true;
  });
  return used;
}

std::vector<std::string> opNames(const Function &function) {
  std::vector<std::string> names;
  collectOpNames(function.body, names);
  return names;
}

} // namespace plumb
