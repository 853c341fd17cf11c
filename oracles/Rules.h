// The table of what each op means. Its entries are in oracles/rules/.
#pragma once

#include "oracles/Evaluation.h"
#include "oracles/Roles.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringMap.h"

#include <functional>

namespace plumb {

constexpr size_t kNoParameters = SIZE_MAX;

/// What the legality oracle holds a TOSA op to.
struct TosaSupport {
  /// The element types that the TOSA profiles list for the op's first input,
  /// or for its result if it has no input that holds its data.
  ElementSet types;
  /// Where its parameters begin among its operands: shifts, zero points and the
  /// like, which only the EXT-DYNAMIC extension lets be other than constants.
  size_t firstParameter = kNoParameters;
  /// The pass that must remove the op.
  StringRef loweredBy = "tosa-to-linalg";
  /// Whether that pass claims static shapes only.
  bool needsStaticShapes = false;
};

constexpr ElementSet kTosaFloats{Element::F16, Element::BF16, Element::F32};
constexpr ElementSet kTosaIntegers{Element::I8, Element::I16, Element::I32};
constexpr ElementSet kTosaNumbers = kTosaFloats | kTosaIntegers;
/// The types of TOSA's plain arithmetic.
constexpr ElementSet kTosaWide = kTosaFloats | ElementSet{Element::I32};
/// The types of TOSA's convolutions, pools and activations.
constexpr ElementSet kTosaNarrow = kTosaFloats | ElementSet{Element::I8, Element::I16};
constexpr ElementSet kTosaAll = kTosaNumbers | kBool;

/// The attributes that a rule reads, and those that cannot change the op's results. Any other on
/// the op makes the case `unsupported`. A rule must refuse a value that it does not understand.
struct Knows {
  Knows() = default;
  explicit Knows(std::initializer_list<AttributeInfo> all) : all(all) {}

  SmallVector<AttributeInfo, 4> all;
};

/// What an op does besides giving its results. The effects of the ops in its regions are not
/// included.
enum class Effect : uint8_t {
  None,
  /// It writes to, or frees, any memref among its operands.
  Writes,
  Prints,
  Calls,
  /// It may end the run.
  Asserts,
};

/// All that is known of one op.
struct OpInfo {
  /// Null for a terminator that only hands its operands to the op around it.
  std::function<Results(const OpCall &)> evaluate;
  TosaSupport support;
  SmallVector<AttributeInfo, 4> attributes;
  Effect effect = Effect::None;
  /// Whether poison in any operand makes all results poison. Otherwise the rule sees to it.
  bool spreadsPoison = false;
  Form form = Form::Other;
  /// Whether the user gave the rule, so that no stock pass is expected to know the op.
  bool isUsers = false;

  /// Null if the rule does not know the attribute.
  const AttributeInfo *find(StringRef attribute) const {
    const auto *found = std::ranges::find(attributes, attribute, &AttributeInfo::name);
    return found == attributes.end() ? nullptr : found;
  }
  OpInfo &with(Effect what) {
    effect = what;
    return *this;
  }
};

class RuleTable {
public:
  /// `rule` returns a `SetTensor`; or `Results`, or nothing, if the op may have several or has
  /// none.
  template <typename Rule>
  OpInfo &add(StringRef op, TosaSupport support, const Knows &attributes, Rule rule) {
    auto evaluate = [rule](const OpCall &call) {
      Results results;
      if constexpr (std::is_same_v<decltype(rule(call)), Results>)
        results = rule(call);
      else if constexpr (std::is_void_v<decltype(rule(call))>)
        rule(call);
      else
        results.push_back(rule(call));
      return results;
    };
    // TOSA has no poison, so its rules do not look for any.
    return rules[op] = {evaluate, support, attributes.all, Effect::None, !support.types.empty()};
  }
  template <typename Rule>
  OpInfo &add(StringRef op, TosaSupport support, Rule rule) {
    return add(op, support, Knows(), std::move(rule));
  }
  template <typename Rule>
  OpInfo &add(StringRef op, const Knows &attributes, Rule rule) {
    return add(op, TosaSupport(), attributes, std::move(rule));
  }
  template <typename Rule>
  OpInfo &add(StringRef op, Rule rule) {
    return add(op, Knows(), std::move(rule));
  }
  void addTerminator(StringRef op) { rules[op] = {}; }
  /// For an op that has more attributes than those that it was added with.
  void amend(StringRef op, const Knows &more) { rules[op].attributes.append(more.all); }
  /// For ops that have been added.
  void mark(Form form, ArrayRef<StringRef> ops) {
    for (StringRef op : ops)
      rules[op].form = form;
  }

  llvm::StringMap<OpInfo> rules;
};

/// Only `defineOps` adds to it.
RuleTable &allRules();
/// Null for an op that the oracle cannot judge.
const OpInfo *findRule(StringRef op);
/// Whether the op, or one in its regions, does more than give results. One without a rule may.
bool hasEffects(const Function &function, const Node &node);

void addAffineRules(RuleTable &table);
void addCallRules(RuleTable &table);
void addMemRefRules(RuleTable &table);
void addMemRefViewRules(RuleTable &table);
void addParallelLoopRules(RuleTable &table);
void addArithRules(RuleTable &table);
void addMathRules(RuleTable &table);
void addQuantRules(RuleTable &table);
void addTensorRules(RuleTable &table);
void addLinalgRules(RuleTable &table);
void addVectorRules(RuleTable &table);
void addControlFlowRules(RuleTable &table);
void addTosaElementwiseRules(RuleTable &table);
void addTosaReductionRules(RuleTable &table);
void addTosaLayoutRules(RuleTable &table);
void addTosaScalingRules(RuleTable &table);
void addTosaWindowRules(RuleTable &table);

} // namespace plumb
