#include "edits/Edits.h"

#include "oracles/Evaluation.h"
#include "oracles/Roles.h"

#include "llvm/ADT/STLExtras.h"

namespace plumb {
namespace {

/// Evaluates the branches that the run did not take too, so that `retype` learns their shapes.
void runEveryBranch(Frame &frame) {
  for (const Node &node : frame.code().body.ops())
    for (const Block &branch :
         formOf(node) == Form::Branch ? ArrayRef(node.regions) : ArrayRef<Block>())
      try {
        frame.run(branch, OpCall{node, frame}.operands(1));
      } catch (const Refusal &) {
        // Such a branch may be undefined for these inputs. The values that it did not reach keep
        // their types.
        continue;
      }
}

void dropSizeOperands(Function &function, const Function &before) {
  walk(function.body, [&](Node &node) {
    if (formOf(node) != Form::Empty)
      return;
    Values kept;
    const ValueId *next = node.operands.begin();
    for (auto [old, size] : llvm::zip(before.types[node.results.front()].shape,
                                      function.types[node.results.front()].shape))
      if (old == kDynamic && (++next, size == kDynamic))
        kept.push_back(next[-1]);
    node.operands = kept;
  });
}

/// Extremes stay extremes, as a bug may be about them.
Number converted(Number number, Element to, bool keepsMargins) {
  Element from = number.element;
  if (isFloat(from)) {
    double value = number.asFloat();
    return Number::ofFloat(
        std::abs(value) == formatOf(from).max ? std::copysign(formatOf(to).max, value) : value, to);
  }
  if (from == Element::I1)
    return {to, number.bits};
  int64_t value = number.asInt();
  int64_t margin = keepsMargins ? std::min(maxSigned(from), maxSigned(to)) / 2 : 0;
  if (value <= minSigned(from) + margin)
    value = minSigned(to) + (value - minSigned(from));
  else if (value >= maxSigned(from) - margin)
    value = maxSigned(to) - (maxSigned(from) - value);
  return Number::ofInt(value, to);
}

} // namespace

void forEachScalar(Case &testCase, llvm::function_ref<void(Number &)> visit) {
  walk(testCase.function.body, [&](Node &node) {
    for (auto &[name, attribute] : node.attributes)
      if (auto *number = attribute.as<Number>();
          number && llvm::is_contained({Role::Constant, Role::Bound}, roleOf(node, name)))
        visit(*number);
  });
}

void forEachTensor(Case &testCase, llvm::function_ref<void(ValueId, Tensor &)> visit) {
  for (Run &run : testCase.runs)
    for (auto [argument, input] : llvm::zip(testCase.function.body.arguments, run))
      visit(argument, input);
  walk(testCase.function.body, [&](Node &node) {
    if (Dense *dense = denseOf(node))
      visit(node.results.front(), dense->tensor);
  });
}

bool changeElement(Case &testCase, Element from, Element to, bool keepsMargins) {
  Function &function = testCase.function;
  forEachTensor(testCase, [&](ValueId value, Tensor &tensor) {
    if (tensor.element != from || function.types[value].isOpaque())
      return;
    for (uint64_t &bits : tensor.bits)
      bits = converted({from, bits}, to, keepsMargins).bits;
    tensor.element = to;
  });
  auto convert = [&](Number &number) {
    number = number.element == from ? converted(number, to, keepsMargins) : number;
  };
  forEachScalar(testCase, convert);
  for (Step &step : testCase.steps)
    if (step.script)
      walk(step.script->body, [&](Node &op) {
        if (auto *values = op.get<AttributeList>("padding_values"))
          for (Attribute &value : *values)
            if (auto *number = value.as<Number>())
              convert(*number);
      });
  for (Type &type : function.types)
    type.element = type.element == from && !type.isOpaque() ? to : type.element;
  llvm::DenseMap<ValueId, ValueId> uncast;
  walk(function.body, [&](Node &node) {
    if (Attribute *type = attributeWith(node, Role::ElementType);
        type && type->word() == nameOf(from))
      *type = Spelled{nameOf(to).str()};
    if (formOf(node) == Form::Cast &&
        function.types[node.operands.front()] == function.types[node.results.front()]) {
      auto earlier = uncast.find(node.operands.front());
      uncast.insert({node.results.front(),
                     earlier == uncast.end() ? node.operands.front() : earlier->second});
    }
  });
  replaceUses(function.body, uncast);
  return true;
}

Dense *denseOf(Node &node) {
  Attribute *value = node.isConstant() ? attributeWith(node, Role::Constant) : nullptr;
  return value ? value->as<Dense>() : nullptr;
}

bool holdsShape(const Function &function, const Node &node) {
  const Attribute *value = node.isConstant() ? attributeWith(node, Role::Constant) : nullptr;
  return value && value->as<Dense>() && value->as<Dense>()->tensor.element == Element::Index &&
         function.types[node.results.front()].isOpaque();
}

void dropQuantization(Case &testCase) {
  auto functions =
      llvm::concat<Function>(llvm::MutableArrayRef(testCase.function), testCase.callees);
  bool casts = false;
  for (const Function &function : functions)
    walk(function.body, [&](const Node &node) { casts |= node.dialect() == "quant"; });
  if (casts)
    return;
  for (Function &function : functions)
    for (Type &type : function.types)
      type.quantization.reset();
}

bool retype(Case &testCase) {
  std::vector<Type> types = testCase.function.types;
  std::vector<Run> defined;
  for (const Run &run : testCase.runs) {
    Evaluation reference = evaluate(testCase, run, {.checksTypes = false});
    if (reference.refusal)
      continue;
    runEveryBranch(reference.frame);
    for (ValueId value = 0; value < types.size() && defined.empty(); ++value) {
      Type &type = types[value];
      if (!reference.frame.has(value) ||
          (type.kind != Type::Kind::Tensor && type.kind != Type::Kind::Vector))
        continue;
      Shape shape = reference.frame[value].shape;
      for (size_t i = 0; i < shape.size(); ++i)
        if (shape.size() == type.shape.size() ? type.shape[i] == kDynamic : !type.isStatic())
          shape[i] = kDynamic;
      type.shape = shape;
    }
    defined.push_back(run);
  }
  testCase.function.types = std::move(types);
  llvm::erase_if(defined, [&](const Run &run) {
    return !llvm::equal(
        testCase.function.argumentTypes(), run,
        [](const Type &type, const Tensor &input) { return type.admits(input.shape); });
  });
  testCase.runs = std::move(defined);
  return !testCase.runs.empty();
}

bool replaceByArguments(Case &testCase, ArrayRef<ValueId> values) {
  Function &function = testCase.function;
  if (llvm::any_of(values, [&](ValueId value) { return function.types[value].isOpaque(); }))
    return false;
  if (values.empty())
    return true;
  std::vector<Run> added;
  for (const Run &run : testCase.runs) {
    Evaluation reference = evaluate(testCase, run);
    Run &inputs = added.emplace_back();
    for (ValueId value : values) {
      if (!reference.frame.has(value))
        return false;
      inputs.push_back(reference.frame[value].representative());
    }
  }
  llvm::DenseMap<ValueId, ValueId> arguments;
  for (ValueId value : values) {
    function.body.arguments.push_back(function.addValue(function.types[value]));
    arguments[value] = function.body.arguments.back();
  }
  replaceUses(function.body, arguments);
  for (auto [run, inputs] : llvm::zip(testCase.runs, added))
    llvm::move(inputs, std::back_inserter(run));
  return true;
}

bool replaceByArgument(Case &testCase, ValueId value) {
  return replaceByArguments(testCase, value);
}

void replaceByConstant(Case &testCase, size_t argument) {
  Function &function = testCase.function;
  ValueId old = function.body.arguments[argument];
  const Tensor &tensor = testCase.runs.front()[argument];
  Type type = function.types[old].withShape(tensor.shape);
  bool tosa = type.isTensor() && llvm::any_of(function.body.nodes, [](const Node &node) {
                return node.dialect() == "tosa";
              });
  Attribute value =
      type.kind == Type::Kind::Scalar ? Attribute(tensor.at(0)) : Dense{tensor, type.kind};
  ValueId constant = function.addValue(type);
  function.body.nodes.insert(function.body.nodes.begin(), constantNode(constant, value, tosa));
  replaceUses(function.body, old, constant);
  eraseUnused(testCase);
}

bool makeStatic(Case &testCase) {
  if (testCase.runs.empty())
    return false;
  Function before = testCase.function;
  Evaluation reference = evaluate(testCase, testCase.runs.front());
  if (reference.refusal)
    return false;
  for (auto [value, type] : llvm::enumerate(testCase.function.types))
    if (type.isTensor() && reference.frame.has(value))
      type = type.withShape(reference.frame[value].shape);
  dropSizeOperands(testCase.function, before);
  eraseUnused(testCase);
  return retype(testCase);
}

} // namespace plumb
