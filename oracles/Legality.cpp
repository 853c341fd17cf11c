#include "oracles/Legality.h"

#include "oracles/Rules.h"

#include "llvm/ADT/STLExtras.h"

namespace plumb {
namespace {

/// The finishing steps claim to lower these ops, except for those in `kNotLoweredByDefault`.
const std::vector<std::string> kLoweredByDefault = {"tosa.*",
                                                    "linalg.*",
                                                    "tensor.*",
                                                    "arith.*",
                                                    "math.*",
                                                    "scf.*",
                                                    "affine.*",
                                                    "cf.*",
                                                    "func.*",
                                                    "vector.reduction",
                                                    "vector.multi_reduction",
                                                    "vector.broadcast",
                                                    "vector.transpose"};
const std::vector<std::string> kNotLoweredByDefault = {
    "linalg.pack", "linalg.unpack", "tensor.gather", "tensor.scatter", "tensor.bitcast",
    "math.clampf", "math.is*",      "math.ipowi",    "math.fpowi"};

/// CAST's table lacks booleans with floats, f16 with bf16, and a type with itself.
bool isListedCast(Element from, Element to) {
  bool mixesBoolAndFloat =
      (from == Element::I1 && isFloat(to)) || (to == Element::I1 && isFloat(from));
  bool joinsHalves = isFloat(from) && isFloat(to) && bitWidth(from) == bitWidth(to);
  return kTosaAll.contains(to) && from != to && !mixesBoolAndFloat && !joinsHalves;
}

/// Whether the op's table of types has this result for this input.
bool isListedResult(StringRef op, Element input, Element result) {
  op.consume_front("tosa.");
  if (op == "cast")
    return isListedCast(input, result);
  if (op == "rescale")
    return kTosaIntegers.contains(result);
  if (op == "equal" || op.starts_with("greater"))
    return result == Element::I1;
  if (op == "argmax" || (op == "mul" && !isFloat(input)) || (op == "table" && input != Element::I8))
    return result == Element::I32;
  if (op == "matmul" && isFloat(input))
    return result == Element::F32 || (input == Element::F16 && result == input);
  // Products of i16 are summed in i48, which mlir-plumb does not model.
  bool accumulates = input == Element::I8 && result == Element::I32;
  if (op == "matmul" || (op.contains("conv") && !isFloat(input)))
    return accumulates;
  return result == input || (op == "resize" && accumulates);
}

/// Whether the script decomposes every softmax: it applies
/// `decompose_interface` to an unfiltered match in the whole module.
bool decomposesEverySoftmax(const Function &script) {
  return llvm::any_of(script.body.nodes, [&](const Node &node) {
    if (node.name != "transform.structured.decompose_interface")
      return false;
    const Node *match = definitionOf(script.body, node.operands.front());
    const Attribute *ops = match ? match->attribute("ops") : nullptr;
    return ops && match->attributes.size() == 1 && match->operands == script.body.arguments &&
           StringRef(ops->text()).contains("\"linalg.softmax\"");
  });
}

} // namespace

bool isWithinSpecification(const OpSummary &op) {
  if (!StringRef(op.name).starts_with("tosa.") || op.results.empty())
    return true;
  auto isPlain = [](const Type &type) {
    return type.isOpaque() ? StringRef(type.spelling).starts_with("!tosa.shape")
                           : type.kind != Type::Kind::Unranked && !type.quantization &&
                                 !llvm::is_contained(type.shape, 0);
  };
  const OpInfo *rule = findRule(op.name);
  if (!rule || !llvm::all_of(op.operands, isPlain) || !llvm::all_of(op.results, isPlain))
    return false;
  Element result = op.results.front().element;
  Element input = op.operands.empty() || op.name == "tosa.select" || op.name == "tosa.cond_if"
                      ? result
                      : op.operands.front().element;
  return rule->support.types.contains(input) && isListedResult(op.name, input, result);
}

bool isWithinSpecification(const Function &function) {
  bool within = true;
  walk(function.body, [&](const Node &node) {
    within &= isWithinSpecification(
        {node.name, function.typesOf(node.operands), function.typesOf(node.results)});
  });
  return within;
}

bool isMeantToRemove(const Step &step, StringRef op) {
  if (op == "linalg.softmax")
    return step.script && decomposesEverySoftmax(*step.script);
  const OpInfo *rule = op.starts_with("tosa.") ? findRule(op) : nullptr;
  return rule && !rule->support.loweredBy.empty() && step.name() == rule->support.loweredBy;
}

bool mustRemove(const Step &step, const OpSummary &op) {
  if (!isMeantToRemove(step, op.name) || !isWithinSpecification(op))
    return false;
  auto isStatic = [](const Type &type) { return type.isStatic(); };
  const TosaSupport &support = findRule(op.name)->support;
  if (op.operands.size() - op.trailingConstants > support.firstParameter)
    return false;
  return !support.needsStaticShapes ||
         (llvm::all_of(op.operands, isStatic) && llvm::all_of(op.results, isStatic));
}

bool isLegalInLLVM(StringRef op) { return op.starts_with("llvm.") || op == "builtin.module"; }

bool isLoweredByStockPasses(const OpSummary &op) {
  const OpInfo *info = findRule(op.name);
  auto isUsual = [](const Type &type) {
    return !type.isMemRef() && kAllElements.contains(type.element);
  };
  return info && matchesAny(kLoweredByDefault, op.name) &&
         !matchesAny(kNotLoweredByDefault, op.name) && isWithinSpecification(op) &&
         llvm::all_of(op.operands, isUsual) && llvm::all_of(op.results, isUsual) &&
         !info->support.needsStaticShapes && !info->support.loweredBy.empty();
}

bool showsWrongType(const Step &step, StringRef diagnostic) {
  // TOSA's conversions change no types, so nothing else can leave a cast behind. They do not claim
  // quantized ones.
  return diagnostic.contains("unresolved materialization") && !diagnostic.contains("!quant.") &&
         StringRef(step.name()).starts_with("tosa-to-");
}

Ruling ruleOnResidual(StringRef op, bool claimed) {
  return claimed ? Ruling{Verdict::ResidualOp, "'" + op.str() + "' survives the lowering to LLVM",
                          op.str()}
                 : Ruling{Verdict::Unsupported, "the default lowering does not cover " + op.str()};
}

Ruling ruleOnForbidden(StringRef op) {
  return {Verdict::ResidualOp, "'" + op.str() + "' is forbidden after the pipeline", op.str()};
}

int levelOf(StringRef op) {
  constexpr std::array kDialects = {"builtin", "ub",     "index",         "arith",  "cf",
                                    "func",    "memref", "bufferization", "math",   "scf",
                                    "affine",  "vector", "tensor",        "linalg", "tosa"};
  return static_cast<int>(llvm::find(kDialects, op.split('.').first) - kDialects.begin());
}

bool claimsToDeallocate(ArrayRef<Step> steps) {
  for (const Step &step : llvm::reverse(steps))
    for (StringRef name : step.names()) {
      if (name.contains("bufferize"))
        return false;
      if (name.ends_with("buffer-deallocation") || name == "buffer-deallocation-pipeline")
        return true;
    }
  return false;
}

} // namespace plumb
