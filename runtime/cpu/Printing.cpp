#include "runtime/cpu/Printing.h"

#include "oracles/Observables.h"
#include "runtime/cpu/Descriptors.h"
#include "runtime/cpu/Trap.h"

#include "llvm/ADT/STLExtras.h"

namespace plumb {
namespace {

std::map<Element, Tensor> printed;

void note(Number number) {
  Element element = printedAs(number.element);
  Tensor &all = printed.try_emplace(element, Tensor{element, {0}}).first->second;
  if (all.shape.front()++ == kMaxElements)
    Trap::raise({Verdict::Hang, "output without end"});
  all.bits.push_back(isFloat(element) ? number.bits : Number::ofInt(number.asInt()).bits);
}

/// A float of 16 bits arrives as an integer.
template <Element Type, typename Bits, typename Argument = Bits>
void printNumber(Argument value) {
  note({Type, std::bit_cast<Bits>(value)});
}

template <Element Type>
void printWrapped(const UnrankedMemRef *memRef) {
  Shape index(std::clamp<int64_t>(memRef->rank, 0, kMaxElements), 0);
  for (int64_t left = elementCount(memRef->sizes()); left > 0;
       --left, advance(index, memRef->sizes()))
    note({Type, loadBits(memRef->at(index, byteWidth(Type)), Type)});
}

template <Element Type>
void printMemRef(UnrankedMemRef memRef) {
  printWrapped<Type>(&memRef);
}

/// Any number will do for the time.
double readClock() {
  static double ticks = 0;
  return ++ticks;
}

void printText() {}

template <typename Signature>
void *addressOf(Signature *function) {
  return reinterpret_cast<void *>(function);
}

/// The function itself, and the one for `llvm.emit_c_interface`.
template <size_t... Each>
std::pair<void *, void *> memRefPrinters(Element element, std::index_sequence<Each...> /*all*/) {
  std::array printers = {std::pair(addressOf(printMemRef<kUsualElements[Each]>),
                                   addressOf(printWrapped<kUsualElements[Each]>))...};
  return printers[llvm::find(kUsualElements, element) - kUsualElements.begin()];
}

std::pair<void *, void *> addressesOf(const RunnerFunction &function) {
  if (function.kind == RunnerFunction::Kind::PrintsMemRef)
    return memRefPrinters(function.element, std::make_index_sequence<kUsualElements.size()>());
  void *address =
      function.kind == RunnerFunction::Kind::PrintsText   ? addressOf(printText)
      : function.kind == RunnerFunction::Kind::ReadsClock ? addressOf(readClock)
      : function.element == Element::F32 ? addressOf(printNumber<Element::F32, uint32_t, float>)
      : function.element == Element::F64 ? addressOf(printNumber<Element::F64, uint64_t, double>)
                                         : addressOf(printNumber<Element::I64, uint64_t>);
  return {address, address};
}

} // namespace

std::vector<HostFunction> printingFunctions() {
  // Only the lowering of `vector.print` calls these.
  std::vector<HostFunction> functions = {
      {"printF16", addressOf(printNumber<Element::F16, uint16_t>)},
      {"printBF16", addressOf(printNumber<Element::BF16, uint16_t>)},
      {"printString", addressOf(printText)}};
  for (const RunnerFunction &function : runnerFunctions()) {
    auto [plain, wrapped] = addressesOf(function);
    functions.push_back({function.name.str(), plain});
    functions.push_back({"_mlir_ciface_" + function.name.str(), wrapped});
  }
  return functions;
}

std::map<Element, Tensor> takePrinted() { return std::exchange(printed, {}); }

} // namespace plumb
