#include "oracles/Observables.h"

#include "oracles/Rules.h"

#include "llvm/ADT/SetVector.h"

namespace plumb {
namespace {

using enum RunnerFunction::Kind;

constexpr std::array<RunnerFunction, 19> kRunnerFunctions = {{
    {"printI64", PrintsNumber, Element::I64},
    {"printU64", PrintsNumber, Element::I64},
    {"printF32", PrintsNumber, Element::F32},
    {"printF64", PrintsNumber, Element::F64},
    {"printMemrefI8", PrintsMemRef, Element::I8},
    {"printMemrefI16", PrintsMemRef, Element::I16},
    {"printMemrefI32", PrintsMemRef, Element::I32},
    {"printMemrefI64", PrintsMemRef, Element::I64},
    {"printMemrefInd", PrintsMemRef, Element::Index},
    {"printMemrefF16", PrintsMemRef, Element::F16},
    {"printMemrefBF16", PrintsMemRef, Element::BF16},
    {"printMemrefF32", PrintsMemRef, Element::F32},
    {"printMemrefF64", PrintsMemRef, Element::F64},
    {"printOpen", PrintsText},
    {"printClose", PrintsText},
    {"printComma", PrintsText},
    {"printNewline", PrintsText},
    {"printFlops", PrintsText},
    {"rtclock", ReadsClock, Element::F64},
}};

bool prints(const Symbols &symbols) {
  bool found = false;
  for (const Function *function : reachedFunctions(symbols))
    walk(function->body, [&](const Node &node) {
      const OpInfo *info = node.results.empty() ? findRule(node.name) : nullptr;
      found |= info &&
               (info->effect == Effect::Prints ||
                (info->effect == Effect::Calls && !functionNamed(symbols, node.symbol("callee"))));
    });
  return found;
}

} // namespace

std::string Observable::name() const {
  if (kind == Kind::Printed)
    return "the printed " + (isFloat(element) ? nameOf(element).str() + " values" : "integers");
  return (kind == Kind::Result ? "result " : "argument ") + std::to_string(index);
}

std::vector<Observable> observablesOf(const Symbols &symbols) {
  const Function &function = symbols.function;
  std::vector<Observable> observables;
  for (auto [i, value] : llvm::enumerate(function.exit().operands))
    observables.push_back({Observable::Kind::Result, i, function.types[value].element});
  for (auto [i, value] : llvm::enumerate(function.body.arguments))
    if (function.types[value].isMemRef())
      observables.push_back({Observable::Kind::Argument, i, function.types[value].element});
  if (prints(symbols))
    for (Element element : (kFloats | ElementSet{Element::I64}).members())
      observables.push_back({Observable::Kind::Printed, 0, element});
  return observables;
}

Element printedAs(Element element) { return isFloat(element) ? element : Element::I64; }

std::vector<const Function *> reachedFunctions(const Symbols &symbols) {
  llvm::SetVector<const Function *, std::vector<const Function *>> reached;
  reached.insert(&symbols.function);
  for (size_t i = 0; i < reached.size() && !symbols.callees.empty(); ++i)
    walk(reached[i]->body, [&](const Node &node) {
      if (const Function *callee = functionNamed(symbols, node.symbol("callee")))
        reached.insert(callee);
    });
  return reached.takeVector();
}

const Function *functionNamed(const Symbols &symbols, StringRef name) {
  for (const Function &function :
       llvm::concat<const Function>(ArrayRef(symbols.function), symbols.callees))
    if (function.name == name)
      return &function;
  return nullptr;
}

ArrayRef<RunnerFunction> runnerFunctions() { return kRunnerFunctions; }

const RunnerFunction *runnerFunctionNamed(StringRef name) {
  const auto *found = llvm::find_if(kRunnerFunctions,
                                    [&](const RunnerFunction &each) { return each.name == name; });
  return found == kRunnerFunctions.end() ? nullptr : found;
}

} // namespace plumb
