#include "oracles/Definitions.h"

#include "oracles/Layout.h"
#include "oracles/Rules.h"

#include "llvm/ADT/StringExtras.h"

#include <deque>

namespace plumb {
namespace {

/// One meaning of an op. It applies where its types and attributes fit.
struct Definition {
  Case code;
  /// For each argument, the attribute that it receives; empty for the next operand.
  std::vector<std::string> sources;
  /// The attributes that the op must have, with these values; and those that mean nothing.
  Attributes required;
  std::vector<std::string> ignored;
  /// Whether a later call of `defineOps` has replaced this definition.
  bool isReplaced = false;
};

/// All definitions. A deque, because the rules hold pointers to its elements.
std::deque<Definition> &definitions() {
  static std::deque<Definition> all;
  return all;
}

StringRef opOf(const Definition &definition) {
  return StringRef(definition.code.function.name).split('$').first;
}

/// Takes the `plumb.*` attributes out of the function.
Definition definitionOf(Case code) {
  Definition definition{std::move(code)};
  Function &function = definition.code.function;
  for (ValueId argument : function.body.arguments) {
    std::string &source = definition.sources.emplace_back();
    for (auto &[value, attributes] : function.argumentAttributes)
      if (auto named =
              value == argument ? attributes.extract("plumb.attribute") : Attributes::node_type())
        source = named.mapped().word();
  }
  std::erase_if(function.attributes, [&](const auto &entry) {
    StringRef name = entry.first;
    const auto *list =
        name == "plumb.ignores" ? entry.second.template as<AttributeList>() : nullptr;
    for (const Attribute &item : list ? ArrayRef(*list) : ArrayRef<Attribute>())
      definition.ignored.push_back(item.word().str());
    bool isCondition = name.consume_front("plumb.when.");
    if (isCondition)
      definition.required.emplace(name.str(), entry.second);
    return list || isCondition;
  });
  return definition;
}

std::optional<SetTensor> valueOf(const Attribute *attribute) {
  if (const auto *number = attribute ? attribute->as<Number>() : nullptr)
    return SetTensor::of(Tensor::splat(*number, {}));
  if (const auto *array = attribute ? attribute->as<IntArray>() : nullptr)
    return SetTensor::of(Tensor::ofInts(array->values, array->element));
  if (const auto *dense = attribute ? attribute->as<Dense>() : nullptr)
    return SetTensor::of(dense->tensor);
  return std::nullopt;
}

bool attributesFit(const Definition &definition, const Node &node) {
  return llvm::all_of(definition.required,
                      [&](const auto &entry) {
                        return node.attribute(entry.first) &&
                               *node.attribute(entry.first) == entry.second;
                      }) &&
         llvm::all_of(llvm::make_first_range(node.attributes), [&](const std::string &name) {
           return definition.required.contains(name) ||
                  llvm::is_contained(definition.sources, name) ||
                  llvm::is_contained(definition.ignored, name);
         });
}

bool isScalar(const Type &type) { return type.kind == Type::Kind::Scalar; }

/// Whether it is written for one element, and so applies to each element of a tensor or a vector.
bool isElementwise(const Function &function) {
  return llvm::all_of(function.argumentTypes(), isScalar) &&
         llvm::all_of(function.resultTypes(), isScalar);
}

/// Nothing if the definition does not fit.
std::optional<Results> argumentsFor(const Definition &definition, const OpCall &op) {
  const Function &function = definition.code.function;
  if (!attributesFit(definition, op.node) ||
      llvm::count(definition.sources, "") != std::ssize(op.node.operands) ||
      !llvm::equal(function.resultTypes(), op.frame.code().typesOf(op.node.results),
                   [](const Type &a, const Type &b) {
                     return a.element == b.element && a.isMemRef() == b.isMemRef();
                   }))
    return std::nullopt;
  Results arguments;
  size_t operand = 0;
  for (auto [source, type] : llvm::zip(definition.sources, function.argumentTypes())) {
    std::optional<SetTensor> value =
        source.empty() ? op[operand++] : valueOf(op.node.attribute(source));
    if (!value || value->element != type.element || type.isMemRef() != (value->view != nullptr) ||
        !(isElementwise(function) || type.admits(value->shape)))
      return std::nullopt;
    arguments.push_back(std::move(*value));
  }
  return arguments;
}

Results callOnEachElement(const OpCall &op, const Function &function, Results arguments) {
  Shape shape;
  for (const SetTensor &argument : arguments) {
    require(shape.empty() || argument.shape.empty() || shape == argument.shape,
            "operands of different shapes");
    shape = shape.empty() ? argument.shape : shape;
  }
  bool takesTensors =
      function.body.laterBlocks.empty() && llvm::all_of(function.body.ops(), [](const Node &node) {
        return node.dialect() == "arith" || node.dialect() == "math";
      });
  Results results;
  if (takesTensors) {
    llvm::SaveAndRestore lifted(op.frame.checksTypes, false);
    for (SetTensor &result : op.frame.call(function, std::move(arguments)))
      results.push_back(broadcast(std::move(result), shape));
    return results;
  }
  for (const Type &type : function.resultTypes())
    results.push_back(SetTensor::filled(type.element, shape, {}));
  for (int64_t i = 0; i < elementCount(shape); ++i) {
    Results scalars;
    for (const SetTensor &argument : arguments)
      scalars.push_back(
          SetTensor::scalar(argument.element, argument.sets[argument.shape.empty() ? 0 : i]));
    for (auto [result, scalar] : llvm::zip(results, op.frame.call(function, std::move(scalars))))
      result.sets[i] = scalar.sets.front();
  }
  return results;
}

Results applyDefinition(const OpCall &op) {
  for (const Definition &definition : definitions())
    if (std::optional<Results> arguments =
            opOf(definition) == op.node.name && !definition.isReplaced
                ? argumentsFor(definition, op)
                : std::nullopt) {
      const Function &function = definition.code.function;
      Machine &machine = op.frame.machine();
      llvm::SaveAndRestore<const Symbols *> callees(machine.symbols, &definition.code);
      return isElementwise(function) ? callOnEachElement(op, function, std::move(*arguments))
                                     : op.frame.call(function, std::move(*arguments));
    }
  unsupported("no definition fits its types and attributes");
}

} // namespace

llvm::Error defineOps(std::vector<Case> functions) {
  ptrdiff_t first = std::ssize(definitions());
  for (Case &code : functions) {
    const Definition &definition = definitions().emplace_back(definitionOf(std::move(code)));
    StringRef op = opOf(definition);
    const OpInfo *known = findRule(op);
    if (!op.contains('.') || (known && !known->isUsers))
      return llvm::createStringError(
          "@" + definition.code.function.name +
          (known ? " defines an op that has a rule already"
                 : " is not named after an op, such as @npu.gelu; a helper must be private"));
    for (Definition &older : llvm::make_range(definitions().begin(), definitions().begin() + first))
      older.isReplaced |= opOf(older) == op;
    if (!known)
      allRules().add(op, applyDefinition).with(Effect::Writes).isUsers = true;
    auto &attributes = allRules().rules[op].attributes;
    for (const std::string &name : llvm::concat<const std::string>(
             definition.sources, definition.ignored, llvm::make_first_range(definition.required)))
      attributes.emplace_back(StringRef(name));
  }
  // One definition may use an op that another defines.
  for (const Definition &definition : llvm::drop_begin(definitions(), first))
    if (std::string gaps = firstUnsupported(definition.code); !gaps.empty())
      return llvm::createStringError("in @" + definition.code.function.name +
                                     ", the oracle has no rule for " + gaps);
  return llvm::Error::success();
}

} // namespace plumb
