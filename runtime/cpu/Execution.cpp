#include "runtime/cpu/Execution.h"

#include "oracles/Observables.h"
#include "program/Placement.h"
#include "runtime/cpu/HostFunctions.h"
#include "runtime/cpu/Printing.h"
#include "runtime/cpu/Stack.h"
#include "runtime/cpu/Trap.h"

#include "llvm/ADT/STLExtras.h"

#include <algorithm>
#include <bit>
#include <cstring>

namespace plumb {
namespace {

using Slots = SmallVector<uint64_t, 64>;

/// The same whether a guard page or the padding before it was hit.
constexpr Fault kOverrun{Verdict::MemoryError, "an access past the end of a buffer"};

struct Convention {
  /// Whether a memref is a pointer alone, and not a descriptor.
  bool barePointers = false;
  /// Whether tensor results are written to further arguments.
  bool outParameters = false;

  /// A bare pointer cannot carry a size.
  bool isBare(const Type &type) const {
    return barePointers && type.isInMemory() && type.isStatic() &&
           !llvm::is_contained(type.layout, kDynamicValue);
  }

  SmallVector<SlotType, 16> slotsOf(const Type &type) const {
    using enum SlotType::Kind;
    constexpr SlotType kPointer{Pointer};
    constexpr SlotType kIndex{Integer, 64};
    if (!type.isRanked())
      return {kIndex, kPointer};
    if (isBare(type))
      return {kPointer};
    if (type.isInMemory()) {
      SmallVector<SlotType, 16> descriptor = {kPointer, kPointer};
      descriptor.append(1 + 2 * type.shape.size(), kIndex);
      return descriptor;
    }
    Element part = partOf(type.element);
    SlotType::Kind kind = part == Element::BF16 ? BFloat : kFloats.contains(part) ? Float : Integer;
    return SmallVector<SlotType, 16>(isComplex(type.element) ? 2 : elementCount(type.shape),
                                     {kind, bitWidth(part)});
  }
};

std::string slotsText(ArrayRef<SlotType> slots) {
  /// A descriptor of rank 3; a long vector would fill the screen.
  constexpr size_t kMostShown = 9;
  std::string text;
  for (const SlotType &slot : slots.take_front(kMostShown))
    text += (text.empty() ? "" : ", ") + slot.text();
  return "(" + text + (slots.size() > kMostShown ? ", ...)" : ")");
}

/// How a convention fits the lowered function.
struct Fit {
  Convention convention;
  /// The first thing that does not fit; empty if all does.
  std::string misfit;
  bool countsAgree = true;
  size_t slotsMatched = 0;

  Fit(Convention convention, const SlotTypes &slots, ArrayRef<Type> argumentTypes,
      ArrayRef<Type> resultTypes)
      : convention(convention) {
    ArrayRef<SlotType> arguments = slots.arguments;
    ArrayRef<SlotType> results = slots.results;
    for (auto [i, type] : llvm::enumerate(argumentTypes))
      take(arguments, type, "argument " + llvm::Twine(i));
    for (auto [i, type] : llvm::enumerate(resultTypes))
      take(convention.outParameters && type.isInMemory() ? arguments : results, type,
           "result " + llvm::Twine(i));
    countsAgree &= arguments.empty() && results.empty();
    if (misfit.empty() && !countsAgree)
      misfit = arguments.empty() ? "it also returns " + slotsText(results)
                                 : "it also takes " + slotsText(arguments);
  }

  /// The convention that the pipeline most likely meant makes the clearest complaint.
  bool isWorseThan(const Fit &other) const {
    return std::tuple(misfit.empty(), countsAgree, slotsMatched) <
           std::tuple(other.misfit.empty(), other.countsAgree, other.slotsMatched);
  }

private:
  void take(ArrayRef<SlotType> &slots, const Type &type, const llvm::Twine &name) {
    SmallVector<SlotType, 16> wanted = convention.slotsOf(type);
    ArrayRef<SlotType> found = slots.take_front(wanted.size());
    slots = slots.drop_front(found.size());
    countsAgree &= found.size() == wanted.size();
    if (!misfit.empty())
      return;
    slotsMatched += std::ranges::mismatch(found, wanted).in1 - found.begin();
    if (found != ArrayRef(wanted))
      misfit = name.str() + " (" + type.text() + ") has become " + slotsText(found) + ", not " +
               slotsText(wanted);
  }
};

/// The oracle has refused a run that cannot be placed.
Placement placementOf(const Type &type, ArrayRef<int64_t> shape, int64_t alignment) {
  return placeArgument(type, shape, alignment)
      .value_or(Placement{0, stridesOf(shape), elementCount(shape)});
}

Slots descriptorOf(uint64_t pointer, const Type &type, ArrayRef<int64_t> shape,
                   int64_t alignment = 1) {
  Placement placement = placementOf(type, shape, alignment);
  Slots descriptor = {pointer, pointer, static_cast<uint64_t>(placement.offset)};
  llvm::append_range(descriptor, shape);
  llvm::append_range(descriptor, placement.strides);
  return descriptor;
}

/// One call. Its buffers live until the arena is reset.
class Call {
public:
  Call(Convention convention, ArrayRef<Type> argumentTypes, ArrayRef<Type> resultTypes,
       const Invocation &invocation, int64_t alignment)
      : alignment(alignment), convention(convention), resultTypes(resultTypes),
        shapes(invocation.resultShapes) {
    for (auto [type, input] : llvm::zip(argumentTypes, invocation.inputs))
      if (char *buffer = pass(type, input); type.isMemRef())
        lent.push_back({&type, input.shape, buffer});
    firstOutParameter = arguments.size();
    for (auto [type, shape] : llvm::zip(resultTypes, shapes)) {
      if (convention.outParameters && type.isInMemory())
        pass(type, {type.element, shape, {}});
      results.push_back(Tensor::splat({type.element, 0}, shape));
    }
  }

  /// Calls the code and reads its results. Reading follows pointers that generated code made, so it
  /// too must run under the `Trap`. UBSan's check of indirect calls is off: it reads a signature
  /// before the function, which generated code lacks.
  __attribute__((no_sanitize("function"))) void run(EntryFunction entry, Slots &returned) {
    entry(arguments.data(), returned.data());
    const uint64_t *nextReturned = returned.data();
    const uint64_t *nextOut = arguments.data() + firstOutParameter;
    for (auto [type, result] : llvm::zip(resultTypes, results)) {
      const uint64_t *&next =
          convention.outParameters && type.isInMemory() ? nextOut : nextReturned;
      read(type, next, result);
      next += convention.slotsOf(type).size();
    }
  }

  /// Adds the final contents of the memref arguments to the results. False if the code has written
  /// between their elements.
  bool takeArgumentsBack() {
    bool keptGaps = true;
    for (const Lent &argument : lent) {
      Placement placement = placementOf(*argument.type, argument.shape, alignment);
      unsigned width = byteWidth(argument.type->element);
      Tensor &contents =
          results.emplace_back(Tensor::splat({argument.type->element, 0}, argument.shape));
      std::string gaps(argument.buffer, placement.extent * width);
      Shape index(argument.shape.size(), 0);
      for (size_t i = 0; i < contents.size(); ++i) {
        int64_t byte = placement.positionOf(index) * width;
        contents.load(i, argument.buffer + byte);
        std::memset(&gaps[byte], GuardedArena::kPoison, width);
        advance(index, argument.shape);
      }
      keptGaps &=
          gaps.find_first_not_of(static_cast<char>(GuardedArena::kPoison)) == std::string::npos;
    }
    return keptGaps;
  }

  std::vector<Tensor> results;

private:
  struct Lent {
    const Type *type;
    Shape shape;
    const char *buffer;
  };

  /// Returns its buffer, if it has one.
  char *pass(const Type &type, const Tensor &value) {
    if (!type.isInMemory()) {
      llvm::append_range(arguments, llvm::concat<const uint64_t>(value.bits, value.imaginary));
      return nullptr;
    }
    unsigned width = byteWidth(type.element);
    Placement placement = placementOf(type, value.shape, alignment);
    auto *buffer = static_cast<char *>(hostArena().allocate(placement.extent * width, alignment));
    hostArena().excuse(buffer);
    Shape index(value.shape.size(), 0);
    for (size_t i = 0; i < value.size(); ++i) {
      value.store(i, buffer + placement.positionOf(index) * width);
      advance(index, value.shape);
    }
    Slots descriptor = descriptorOf(std::bit_cast<uint64_t>(buffer), type, value.shape, alignment);
    if (!type.isRanked()) {
      void *copy = hostArena().allocate(descriptor.size_in_bytes());
      hostArena().excuse(copy);
      std::memcpy(copy, descriptor.data(), descriptor.size_in_bytes());
      descriptor = {value.shape.size(), std::bit_cast<uint64_t>(copy)};
    }
    arguments.append(descriptor.begin(), descriptor.begin() + convention.slotsOf(type).size());
    return buffer;
  }

  void read(const Type &type, const uint64_t *slots, Tensor &result) const {
    if (!type.isInMemory()) {
      for (size_t i = 0; i < result.size(); ++i)
        result.bits[i] = Number::ofInt(static_cast<int64_t>(slots[i]), type.element).bits;
      if (isComplex(type.element))
        result.imaginary = {Number::ofInt(static_cast<int64_t>(slots[1]), type.element).bits};
    } else if (!type.isRanked()) {
      hostArena().excuse(std::bit_cast<const void *>(slots[1]));
      readMemRef(std::bit_cast<const uint64_t *>(slots[1]), slots[0], result);
    } else {
      readMemRef(convention.isBare(type) ? descriptorOf(slots[0], type, result.shape).data()
                                         : slots,
                 type.shape.size(), result);
    }
  }

  static void readMemRef(const uint64_t *descriptor, size_t rank, Tensor &result) {
    hostArena().excuse(std::bit_cast<const void *>(descriptor[1]));
    // A garbage rank is wrong whatever sizes follow it.
    rank = std::min(rank, result.shape.size() + kMaxRank);
    if (Shape shape(descriptor + 3, descriptor + 3 + rank); shape != result.shape) {
      result = {result.element, shape};
      return;
    }
    unsigned width = byteWidth(result.element);
    const auto *base = std::bit_cast<const char *>(descriptor[1]);
    if (!result.bits.empty() && hostArena().isReleased(base))
      Trap::raise({Verdict::MemoryError, "a result that was freed"});
    Shape index(rank, 0);
    for (size_t at = 0; at < result.size(); ++at) {
      auto offset = static_cast<int64_t>(descriptor[2]);
      for (size_t i = 0; i < rank; ++i)
        offset += index[i] * static_cast<int64_t>(descriptor[3 + rank + i]);
      result.load(at, base + offset * width);
      advance(index, result.shape);
    }
  }

  int64_t alignment;
  Convention convention;
  ArrayRef<Type> resultTypes;
  ArrayRef<Shape> shapes;
  Slots arguments;
  std::vector<Lent> lent;
  size_t firstOutParameter = 0;
};

} // namespace

llvm::Expected<std::vector<Outcome>> execute(EntryFunction entry, const SlotTypes &slots,
                                             const Symbols &source,
                                             ArrayRef<Invocation> invocations, double cpuSeconds) {
  std::vector<Type> argumentTypes = source.function.argumentTypes();
  std::vector<Type> resultTypes = source.function.resultTypes();
  Fit best({}, slots, argumentTypes, resultTypes);
  for (Convention other : {Convention{false, true}, {true, false}, {true, true}})
    if (!best.misfit.empty())
      if (Fit fit(other, slots, argumentTypes, resultTypes); best.isWorseThan(fit))
        best = fit;
  if (!best.misfit.empty())
    return llvm::createStringError("the pipeline gave @" + source.function.name +
                                   " a signature that the harness cannot call: " + best.misfit);

  std::vector<Observable> observables = observablesOf(source);
  int64_t alignment = assumedAlignment(source);
  Trap trap;
  std::vector<Outcome> outcomes;
  for (const Invocation &invocation : invocations) {
    Call call(best.convention, argumentTypes, resultTypes, invocation, alignment);
    Slots returned(slots.results.size());
    std::optional<Fault> fault = Trap::run([&] { call.run(entry, returned); }, cpuSeconds);
    if (fault && fault->address && hostArena().isNear(fault->address))
      fault = kOverrun;
    if (!fault && !call.takeArgumentsBack())
      fault = {Verdict::MemoryError, "a write between the elements of an argument"};
    std::map<Element, Tensor> printed = takePrinted();
    for (const Observable &each : observables)
      if (each.kind == Observable::Kind::Printed)
        call.results.push_back(
            printed.try_emplace(each.element, Tensor{each.element, {0}}).first->second);
    resetStack();
    GuardedArena::Damage damage = hostArena().reset();
    if (!fault && damage.pastEnd)
      fault = kOverrun;
    if (!fault && damage.beforeOrFreed)
      fault = {Verdict::MemoryError, "a write before a buffer, or to a freed one"};
    outcomes.push_back(fault ? Outcome{fault->verdict, fault->cause, {}}
                             : Outcome{Verdict::Pass, "", std::move(call.results), damage.leaks});
    // The other runs would most likely hang too.
    if (fault && fault->verdict == Verdict::Hang)
      break;
  }
  return outcomes;
}

} // namespace plumb
