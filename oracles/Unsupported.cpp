// What in a case the rules do not cover, found without evaluating it.
#include "oracles/Rules.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringSet.h"

namespace plumb {
namespace {

/// These only hand their operands to the op around them, and have no attributes.
constexpr std::array<StringRef, 7> kTerminators = {
    "func.return",  "linalg.yield", "scf.yield",   "scf.forall.in_parallel",
    "tensor.yield", "tosa.yield",   "vector.yield"};

/// These say how a function is named, linked or called, and not what it computes. Others, such as
/// `llvm.no_nans_fp_math`, do change that.
constexpr std::array<StringRef, 5> kFunctionAttributes = {
    "sym_visibility", "no_inline", "llvm.emit_c_interface", "llvm.linkage", "tf.entry_function"};

class GapFinder {
public:
  explicit GapFinder(Target target) : target(target) {}

  void visit(const Function &function) {
    if (!function.lost.empty())
      note(function.lost);
    visitAttributes(function.attributes, kFunctionAttributes, "@" + function.name);
    visitTypes(function, function.body.arguments);
    walk(function.body, [&](const Node &node) {
      if (const OpRule *rule = findRule(node.name))
        visitAttributes(node.attributes, rule->attributes, node.name);
      else if (llvm::is_contained(kTerminators, node.name))
        visitAttributes(node.attributes, {}, node.name);
      else
        note(node.name);
      visitTypes(function, node.results);
      for (const Block &region : node.regions)
        visitTypes(function, region.arguments);
    });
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

  void visitTypes(const Function &function, ArrayRef<ValueId> values) {
    for (ValueId value : values) {
      const Type &type = function.types[value];
      if (type.isOpaque() && !StringRef(type.spelling).starts_with("!tosa.shape"))
        note("the type " + type.spelling);
      else if (type.element == Element::BF16 && target == Target::Vulkan)
        note("bf16 on Vulkan");
    }
  }

  void note(StringRef gap) {
    if (noted.insert(gap).second)
      gaps.append(gaps.empty() ? "" : ", ").append(gap);
  }

  Target target;
  llvm::StringSet<> noted;
};

} // namespace

std::string firstUnsupported(const Case &testCase) {
  GapFinder finder(testCase.target);
  finder.visit(testCase.function);
  for (const Function &callee : testCase.callees)
    finder.visit(callee);
  return std::move(finder.gaps);
}

} // namespace plumb
