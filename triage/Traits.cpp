#include "triage/Traits.h"

#include "program/Finishing.h"
#include "program/LoopNest.h"
#include "program/SpirvEnvironment.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/Regex.h"

namespace plumb {
namespace {

/// f32 and i32 are what the reducer changes a type to, so they are no trait.
StringRef classOf(Element element) {
  constexpr std::array kClasses = {"bool",  "narrow", "narrow", "", "i64",
                                   "index", "half",   "half",   "", "f64"};
  return kClasses[static_cast<size_t>(element)];
}

StringRef sortOf(Element element) {
  return element == Element::I1 ? "bool" : isFloat(element) ? "float" : "int";
}

/// What any body has, or needs only to join values of different types.
bool isPlainScalarOp(StringRef op) {
  return llvm::is_contained({"linalg.yield", "arith.constant", "arith.addf", "arith.addi",
                             "arith.mulf", "arith.muli"},
                            op) ||
         op.starts_with("arith.index_cast");
}

bool isScalarCast(StringRef op) {
  return op.starts_with("arith.ext") || op.starts_with("arith.trunc") || op.ends_with("tofp") ||
         op.starts_with("arith.fpto");
}

void addValueTraits(const SetTensor &values, Traits &traits) {
  unsigned specials = 0;
  for (const AcceptableSet &set : values.sets)
    specials |=
        set.holdsFloats() && set.floats() != FloatSet::anything() ? set.floats().specials : 0;
  if ((specials & FloatSet::NaN) != 0)
    traits.telling.insert("nan");
  if ((specials & FloatSet::Infinities) != 0)
    traits.telling.insert("inf");
  for (auto [special, name] :
       {std::pair{FloatSet::NegInf, "-inf"}, {FloatSet::PosInf, "+inf"}, {FloatSet::NegZero, "-0"}})
    if ((specials & special) != 0)
      traits.incidental.insert(name);
  if (values.sets.empty())
    traits.telling.insert("empty");
}

void addStructureTraits(const Node &node, const LoopNest &nest, Traits &traits) {
  // Beside any other op, a cast only brings values to the type that it needs.
  Words casts;
  Words others;
  walk(node.regions.front(), [&](const Node &inner) {
    if (!isPlainScalarOp(inner.name))
      (isScalarCast(inner.name) ? casts : others).insert(inner.name);
  });
  if (others.empty() && !casts.empty())
    traits.telling.insert("cast");
  traits.telling.merge(others);
  for (auto [i, map] : llvm::enumerate(nest.maps)) {
    auto byLoop = [](const IndexExpr &a, const IndexExpr &b) { return a.value < b.value; };
    if (llvm::any_of(map.results, [](const IndexExpr &e) { return !e.operands.empty(); }))
      traits.telling.insert("window");
    else if (!llvm::all_of(map.results, std::mem_fn(&IndexExpr::isDim)))
      traits.telling.insert("constant-index");
    else if (!llvm::is_sorted(map.results, byLoop))
      (i >= nest.inputs ? traits.telling : traits.incidental).insert("permuted");
  }
  if (nest.inputs > 1)
    traits.incidental.insert("inputs");
  if (node.results.size() > 1)
    traits.incidental.insert("results");
}

void addTypeTraits(const Function &function, const Node &node, Traits &traits) {
  bool tosa = node.dialect() == "tosa";
  for (ValueId value : llvm::concat<const ValueId>(node.operands, node.results)) {
    const Type &type = function.types[value];
    if (!type.isStatic())
      (tosa ? traits.telling : traits.incidental).insert("dynamic");
    if (type.kind == Type::Kind::Unranked)
      traits.telling.insert("unranked");
  }
  // A TOSA op often takes nothing but narrow types, and a cast in a body needs two.
  bool casts = llvm::any_of(node.regions, [](const Block &body) {
    return llvm::any_of(body.nodes, [](const Node &inner) {
      return isScalarCast(inner.name) || inner.name == "linalg.index";
    });
  });
  for (ValueId value : llvm::concat<const ValueId>(
           ArrayRef(node.operands).take_front(node.name == "vector.mask" ? 0 : 1), node.results)) {
    Element element = function.types[value].element;
    traits.incidental.insert(sortOf(element).str());
    if (!classOf(element).empty() && node.name != "tensor.dim")
      (casts || (tosa && !isFloat(element)) ? traits.incidental : traits.telling)
          .insert(classOf(element).str());
  }
  if (node.name == "tosa.cast")
    traits.telling.insert((sortOf(function.types[node.operands[0]].element) + "-to-" +
                           sortOf(function.types[node.results[0]].element))
                              .str());
}

} // namespace

bool Traits::includes(const Traits &other) const {
  auto has = [&](const std::string &word) {
    return telling.contains(word) || incidental.contains(word);
  };
  return llvm::all_of(other.telling, has) && llvm::all_of(other.incidental, has);
}

Traits traitsOf(const Function &function, const Words &ops, const Frame *run) {
  Traits traits;
  walk(function.body, [&](const Node &node) {
    if (!ops.contains(node.name))
      return;
    addTypeTraits(function, node, traits);
    if (std::optional<LoopNest> nest = loopNestOf(function, node))
      addStructureTraits(node, *nest, traits);
    for (const auto &[name, attribute] : node.attributes) {
      if (llvm::is_contained({"nan_mode", "mode", "kind"}, name) &&
          !llvm::is_contained({"PROPAGATE", "add"}, attribute.word()))
        traits.telling.insert(attribute.word().str());
      else if (attribute == Attribute(Number::ofBool(true)) && name != "local_bound" &&
               name != "scale32")
        traits.telling.insert(name);
      else if (const auto *bound = attribute.as<Number>(); bound && isFloat(bound->element))
        addValueTraits(SetTensor::of(Tensor::splat(*bound, {})), traits);
    }
    for (auto [i, operand] : llvm::enumerate(node.operands)) {
      if (const Node *definition = definitionOf(function.body, operand);
          definition && definition->isConstant() && !function.types[operand].isOpaque() && i < 2)
        traits.incidental.insert("constant");
      if (run && run->has(operand))
        addValueTraits((*run)[operand], traits);
    }
  });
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
    });
  return flags;
}

Words flagsOf(const Case &testCase) {
  SpirvEnvironment environment = environmentOf(testCase);
  Words flags = environment.openCL ? Words{"OpenCL"} : Words();
  for (const std::string &capability : environment.lacking)
    flags.insert("no-" + capability);
  return flags;
}

std::string normalizeDiagnostic(StringRef diagnostic) {
  static const std::array<std::pair<llvm::Regex, const char *>, 5> kNoise = {{
      {llvm::Regex("'?(tensor|memref|vector)<[^']*>'?"), "T"},
      {llvm::Regex("'(i|f|bf)[0-9]+'|'index'"), "T"},
      {llvm::Regex("\\[[-0-9?, ]*\\]|-?[0-9]+"), "N"},
      {llvm::Regex("N, d?N|T, T"), "N"},
      {llvm::Regex(" in function @.*"), ""},
  }};
  std::string text = diagnostic.split('\n').first.str();
  for (const auto &[pattern, replacement] : kNoise)
    while (pattern.match(text))
      text = pattern.sub(replacement, text);
  return text;
}

} // namespace plumb
