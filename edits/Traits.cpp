#include "edits/Traits.h"

#include "edits/Parts.h"
#include "oracles/Rules.h"
#include "program/Finishing.h"
#include "program/LoopNest.h"
#include "program/SpirvEnvironment.h"

#include "llvm/ADT/STLExtras.h"

namespace plumb {

namespace {

void addParameterTraits(const Function &function, const Node &node, Words &traits) {
  const OpInfo *rule = findRule(node.name);
  for (auto [i, operand] : llvm::enumerate(node.operands)) {
    bool isParameter = rule && i >= rule->support.firstParameter;
    if (!isParameter && !StringRef(function.types[operand].spelling).starts_with("!tosa.shape"))
      continue;
    const Node *source = definitionOf(function.body, operand);
    if (!source || !source->isConstant())
      traits.insert("variable-parameter");
    else if (const auto *sizes =
                 function.types[operand].isOpaque() ? source->get<Dense>("values") : nullptr;
             sizes && llvm::any_of(sizes->tensor.asInts(), [](int64_t size) { return size < 0; }))
      traits.insert("negative-shape");
  }
}

void addTransferTraits(const Node &node, Words &traits) {
  const auto *map = node.get<IndexMap>("permutation_map");
  if (!map)
    return;
  for (auto [i, result] : llvm::enumerate(llvm::reverse(map->results)))
    if (result != IndexExpr::dim(map->dims - 1 - static_cast<int64_t>(i)))
      traits.insert("permuted");
  if (Shape counts = node.integers("operandSegmentSizes"); !counts.empty() && counts.back() > 0)
    traits.insert("masked");
}

bool divides(const IndexExpr &expression) {
  using enum IndexExpr::Kind;
  return llvm::is_contained({Mod, FloorDiv, CeilDiv}, expression.kind) ||
         llvm::any_of(expression.operands, divides);
}

bool hasFactor(const IndexExpr &expression) {
  return expression.kind == IndexExpr::Kind::Mul || llvm::any_of(expression.operands, hasFactor);
}

bool hasNegativeFactor(const IndexExpr &expression) {
  return (expression.kind == IndexExpr::Kind::Mul && expression.operands.back().value < 0) ||
         llvm::any_of(expression.operands, hasNegativeFactor);
}

/// An op on loops, branches and subscripts, whose integers are bounds and positions.
bool isAboutIndices(const Node &node) {
  return node.dialect() == "scf" || node.dialect() == "affine";
}

void addLoopTraits(const Node &node, Words &traits) {
  if (const auto *map = node.get<IndexMap>("map"); map && llvm::any_of(map->results, divides))
    traits.insert("divides");
  if (const auto *map = node.get<IndexMap>("map"); map && llvm::any_of(map->results, hasFactor))
    traits.insert("strided");
  if (isAboutIndices(node) && !node.results.empty() && !node.regions.empty() &&
      !node.regions.front().arguments.empty())
    traits.insert("carries");
  if (node.name == "affine.for" && node.integer("step") != 1)
    traits.insert("steps");
  if (node.attribute("unsignedCmp"))
    traits.insert("unsigned");
}

/// A sum or a difference of two such numbers may overflow.
bool isHuge(Number number) {
  int64_t least = int64_t{1} << (std::max<unsigned>(bitWidth(number.element), 8) - 3);
  return number.asInt() >= least || number.asInt() <= -least;
}

} // namespace

Words valueTraits(const Node &node, const Frame &run) {
  Words traits;
  for (ValueId operand : node.operands)
    if (const Type &type = run.code().types[operand];
        run.has(operand) && type.kind == Type::Kind::Scalar && isInteger(type.element) &&
        isAboutIndices(node) && isHuge(run[operand].sets.front().representative(type.element)))
      traits.insert("huge");
  for (ValueId operand : node.operands)
    if (run.has(operand) && isFloat(run[operand].element))
      for (const AcceptableSet &set : run[operand].sets)
        if (std::string word = specialName(set.representative(run[operand].element)); !word.empty())
          traits.insert(word);
  return traits;
}

std::string specialName(Number number) {
  double value = isFloat(number.element) ? number.asFloat() : 0;
  std::string sign = std::signbit(value) ? "-" : "+";
  if (std::isnan(value))
    return "nan";
  if (std::isinf(value))
    return sign + "inf";
  return value != 0 && std::abs(value) == formatOf(number.element).max ? sign + "max" : "";
}

Words shapeTraits(const Function &function, const Node &node, const Frame *run) {
  Words traits;
  for (ValueId value : llvm::concat<const ValueId>(node.operands, node.results)) {
    const Type &type = function.types[value];
    if (!type.isRanked())
      traits.insert("unranked");
    if (!type.isStatic())
      traits.insert("dynamic");
    if (llvm::is_contained(run && run->has(value) ? (*run)[value].shape : type.shape, 0))
      traits.insert("empty");
  }
  return traits;
}

Words elementTraits(const Function &function, const Node &node) {
  Words traits;
  // Later operands are shifts, zero points and indices, whose types are fixed.
  size_t data = node.regions.empty() || node.dialect() != "vector" ? 1 : 0;
  for (ValueId value :
       llvm::concat<const ValueId>(ArrayRef(node.operands).take_front(data), node.results))
    if (const Type &type = function.types[value]; !type.isOpaque())
      traits.insert({nameOf(type.element).str(), isInteger(type.element) ? "int" : "float"});
  if (node.name == "tosa.cast")
    traits.insert(("to-" + nameOf(function.types[node.results.front()].element)).str());
  return traits;
}

Words attributeTraits(const Function &function, const Node &node) {
  Words traits;
  for (const auto &[name, attribute] : node.attributes)
    if (attribute == Attribute(Number::ofBool(true)) || name == "roundingmode")
      traits.insert(name);
    else if (llvm::is_contained({Role::NaNMode, Role::Mode, Role::Combiner}, roleOf(node, name)) &&
             !attribute.word().empty())
      traits.insert(attribute.word().str());
    else if (roleOf(node, name) == Role::Strides &&
             llvm::any_of(node.integers(name), [](int64_t stride) { return stride != 1; }))
      traits.insert("strided");
  addParameterTraits(function, node, traits);
  addTransferTraits(node, traits);
  addLoopTraits(node, traits);
  std::optional<LoopNest> nest = loopNestOf(function, node);
  if (!nest)
    return traits;
  if (llvm::is_contained(nest->isReduction, true))
    traits.insert("reduces");
  for (const IndexMap &map : nest->maps) {
    if (llvm::any_of(map.results, hasNegativeFactor))
      traits.insert("reversed");
    auto byLoop = [](const IndexExpr &a, const IndexExpr &b) { return a.value < b.value; };
    if (llvm::any_of(map.results, [](const IndexExpr &e) { return !e.operands.empty(); }))
      traits.insert("window");
    else if (!llvm::all_of(map.results, std::mem_fn(&IndexExpr::isDim)))
      traits.insert("constant-index");
    else if (!llvm::is_sorted(map.results, byLoop))
      traits.insert("permuted");
  }
  for (ValueId input : ArrayRef(node.operands).take_front(nest->inputs))
    if (!function.types[input].isTensor() && node.name != "linalg.fill")
      traits.insert("scalar-operand");
  return traits;
}

Words flagsOf(const Step &step) {
  Words flags;
  for (const std::string &option :
       step == foldOnlyStep() ? std::vector<std::string>() : step.options())
    if (llvm::none_of(finishingSteps(), [&](const FinishingStep &usual) {
          return llvm::is_contained(usual.step.options(), option);
        }))
      flags.insert(StringRef(option).split('=').first.str());
  std::string name = step.name();
  if (step.script)
    walk(step.script->body, [&](const Node &op) {
      for (const auto &[key, attribute] : op.attributes)
        if (op.name == name && attribute == Attribute::unit())
          flags.insert(key);
      // Only with sizes of its own does vectorization mask.
      if (op.name == name && !op.integers("static_vector_sizes").empty())
        flags.insert("vector_sizes");
    });
  return flags;
}

Words flagsOf(const Case &testCase) {
  SpirvEnvironment environment = environmentOf(testCase);
  Words flags = environment.openCL ? Words{"OpenCL"} : Words();
  if (environment.subgroups)
    flags.insert("subgroups");
  for (const std::string &capability : environment.lacking)
    flags.insert("no-" + capability);
  return flags;
}

bool hasPoisonFlags(const Symbols &symbols) {
  bool has = false;
  for (const Function &function :
       llvm::concat<const Function>(ArrayRef(symbols.function), symbols.callees))
    walk(function.body, [&](const Node &node) {
      has |= !llvm::is_contained({"", "none"}, node.word("overflowFlags")) ||
             node.attribute("isExact");
    });
  return has;
}

bool mayHideUndefinedBehaviour(const Case &testCase) {
  bool hasMaps = false;
  bool isParallel = llvm::any_of(testCase.steps, [](const Step &step) {
    return StringRef(step.pass).contains("parallelize");
  });
  walk(testCase.function.body, [&](const Node &node) {
    hasMaps |= node.dialect() == "affine" && node.regions.empty() &&
               !hasEffects(testCase.function, node) && !node.results.empty() &&
               testCase.function.types[node.results.front()].element == Element::Index;
    isParallel |= StringRef(node.name).ends_with(".parallel");
  });
  return (hasBuffers(testCase.function) ? isParallel : hasMaps) || hasPoisonFlags(testCase);
}

bool isPlainTrait(StringRef trait) {
  // A reduced case keeps such an option only because the default is too large for it.
  if (trait.ends_with("-size") || trait.ends_with("-sizes") || trait.ends_with("-factor"))
    return true;
  return llvm::is_contained({"f32", "i32", "to-f32", "to-i32", "float", "int", "PROPAGATE", "add",
                             "local_bound", "scale32", "reduces"},
                            trait);
}

bool isFiller(const Function &function, const Node &node, bool isInRegion) {
  const OpInfo *info = findRule(node.name);
  if (formOf(node) == Form::Empty ||
      (node.results.empty() && node.regions.empty() && (!info || info->effect == Effect::None)))
    return true;
  bool isSubscript =
      node.name == "arith.subi" && function.types[node.results.front()].element == Element::Index;
  return isInRegion && (node.isConstant() || isSubscript ||
                        llvm::is_contained({"arith.addf", "arith.addi", "arith.mulf", "arith.muli",
                                            "arith.index_cast"},
                                           node.name));
}

} // namespace plumb
