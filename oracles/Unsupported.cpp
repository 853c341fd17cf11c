// What in a case the rules do not cover, found without evaluating it.
#include "oracles/Rules.h"
#include "oracles/rules/TosaOps.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringSet.h"

namespace plumb {
namespace {

/// These say how a function is named, linked or called, and not what it computes. Others, such as
/// `llvm.no_nans_fp_math`, do change that.
constexpr std::array<StringRef, 6> kFunctionAttributes = {
    "sym_visibility", "no_inline",         "llvm.emit_c_interface",
    "llvm.linkage",   "tf.entry_function", "tf_saved_model.exported_names"};

/// Whether a tensor's buffer may be overwritten cannot be observed. The others are the names that
/// front ends give, which no pass reads.
constexpr std::array<StringRef, 8> kArgumentAttributes = {"bufferization.writable",
                                                          "iree.abi.name",
                                                          "jax.arg_info",
                                                          "jax.result_info",
                                                          "ml_program.identifier",
                                                          "onnx.name",
                                                          "tf._user_specified_name",
                                                          "tf_saved_model.index_path"};

/// Prefixes of the ops whose rules do not allow for a shader's precision, or its 32-bit index.
constexpr std::array<StringRef, 12> kOnlyOnCpu = {
    "arith.remf", "complex.",  "index.",    "math.acos",  "math.asin", "math.atan2",
    "math.atanh", "math.cosh", "math.erfc", "math.fpowi", "math.sinh", "math.sincos"};

bool isOnlyOnCpu(StringRef op) {
  return op == "math.tan" ||
         llvm::any_of(kOnlyOnCpu, [&](StringRef prefix) { return op.starts_with(prefix); });
}

/// A tensor argument is passed with the identity layout anyway.
Attributes withoutPlainLayout(Attributes attributes) {
  if (auto found = attributes.find("bufferization.buffer_layout"); found != attributes.end())
    if (const auto *map = found->second.as<IndexMap>();
        map && *map == IndexMap::identity(map->dims))
      attributes.erase(found);
  return attributes;
}

class GapFinder {
public:
  explicit GapFinder(const Case &testCase) : testCase(testCase) {}

  void visit(const Function &function) {
    if (function.declaredResults)
      note("@" + function.name + ", which has no return");
    visitAttributes(function.attributes, kFunctionAttributes, "@" + function.name);
    for (auto [i, argument] : llvm::enumerate(function.body.arguments))
      for (const auto &[value, attributes] : function.argumentAttributes)
        if (value == argument)
          visitAttributes(withoutPlainLayout(attributes), kArgumentAttributes,
                          "argument " + llvm::Twine(i) + " of @" + function.name);
    for (auto [i, attributes] : llvm::enumerate(function.resultAttributes))
      visitAttributes(attributes, kArgumentAttributes,
                      "result " + llvm::Twine(i) + " of @" + function.name);
    walkBlocks(function.body, [&](const Block &block) { visitTypes(function, block.arguments); });
    walk(function.body, [&](const Node &node) {
      if (const OpInfo *rule = findRule(node.name))
        visitAttributes(node.attributes,
                        llvm::map_to_vector(rule->attributes, std::mem_fn(&AttributeInfo::name)),
                        node.name);
      else
        note(node.name);
      visitTypesOf(function, node);
      if (testCase.target == Target::Vulkan && isOnlyOnCpu(node.name))
        note(node.name + " on Vulkan");
      if (std::string callee = node.symbol("callee");
          !callee.empty() && !functionNamed(testCase, callee) && !runnerFunctionNamed(callee))
        note("@" + callee + ", which has no body");
    });
  }

  /// What the runtime cannot hand over or read back.
  void visitInterface(const Function &function) {
    for (ValueId value :
         llvm::concat<const ValueId>(function.body.arguments, function.exit().operands))
      if (const Type &type = function.types[value]; type.lanes)
        note("an argument or a result of type " + type.text());
  }

  std::string gaps;

private:
  /// A discardable attribute is no exception: the pass under test may be the one that reads it.
  void visitAttributes(const Attributes &attributes, ArrayRef<StringRef> known,
                       const llvm::Twine &owner) {
    for (const auto &[name, value] : attributes)
      if (!llvm::is_contained(known, name))
        note(("the attribute " + name + " of " + owner).str());
  }

  void visitTypesOf(const Function &function, const Node &node) {
    visitTypes(function, node.results);
    if (std::optional<Element> element = typeWithoutMeaning(function, node))
      note(node.name + " on " + nameOf(*element).str());
  }

  void visitTypes(const Function &function, ArrayRef<ValueId> values) {
    for (ValueId value : values) {
      const Type &type = function.types[value];
      if (type.isOpaque() && !StringRef(type.spelling).starts_with("!tosa.shape"))
        note("the type " + type.spelling);
      else if ((type.element == Element::BF16 || isComplex(type.element)) &&
               testCase.target == Target::Vulkan)
        note(nameOf(type.element).str() + " on Vulkan");
    }
  }

  void note(StringRef gap) {
    if (noted.insert(gap).second)
      gaps.append(gaps.empty() ? "" : ", ").append(gap);
  }

  const Case &testCase;
  llvm::StringSet<> noted;
};

} // namespace

std::string firstUnsupported(const Case &testCase) {
  GapFinder finder(testCase);
  for (const Function *function : reachedFunctions(testCase))
    finder.visit(*function);
  finder.visitInterface(testCase.function);
  return std::move(finder.gaps);
}

} // namespace plumb
