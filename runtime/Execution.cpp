#include "runtime/Execution.h"

#include "runtime/HostFunctions.h"
#include "runtime/Trap.h"

#include "llvm/ADT/STLExtras.h"

#include <bit>
#include <cstring>

namespace plumb {
namespace {

using Slots = SmallVector<uint64_t, 64>;

struct Convention {
  /// Whether a memref is a pointer alone, and not a descriptor.
  bool barePointers = false;
  /// Whether tensor results are written to further arguments.
  bool outParameters = false;

  size_t slotsFor(const Type &type) const {
    if (type.kind == Type::Kind::Tensor)
      return barePointers ? 1 : 3 + 2 * type.shape.size();
    return type.kind == Type::Kind::Unranked ? 2 : elementCount(type.shape);
  }

  bool fits(SlotCounts slots, ArrayRef<Type> arguments, ArrayRef<Type> results) const {
    for (const Type &type : arguments)
      slots.arguments -= slotsFor(type);
    for (const Type &type : results)
      (outParameters && type.isTensor() ? slots.arguments : slots.results) -= slotsFor(type);
    return slots.arguments == 0 && slots.results == 0;
  }
};

Slots descriptorOf(uint64_t pointer, ArrayRef<int64_t> shape) {
  Slots descriptor = {pointer, pointer, 0};
  llvm::append_range(descriptor, shape);
  llvm::append_range(descriptor, stridesOf(shape));
  return descriptor;
}

/// One call. Its buffers live until the arena is reset.
class Call {
public:
  Call(Convention convention, ArrayRef<Type> argumentTypes, ArrayRef<Type> resultTypes,
       const Invocation &invocation)
      : convention(convention), resultTypes(resultTypes), shapes(invocation.resultShapes) {
    for (auto [type, input] : llvm::zip(argumentTypes, invocation.inputs))
      pass(type, input);
    firstOutParameter = arguments.size();
    for (auto [type, shape] : llvm::zip(resultTypes, shapes)) {
      if (convention.outParameters && type.isTensor())
        pass(type, {type.element, shape, {}});
      results.push_back(Tensor::splat({type.element, 0}, shape));
    }
  }

  /// Reading a result follows pointers that generated code made, so it is
  /// trapped too. UBSan would look for its own mark before the code.
  __attribute__((no_sanitize("function"))) void run(EntryFunction entry, Slots &returned) {
    entry(arguments.data(), returned.data());
    const uint64_t *nextReturned = returned.data();
    const uint64_t *nextOut = arguments.data() + firstOutParameter;
    for (auto [type, result] : llvm::zip(resultTypes, results)) {
      const uint64_t *&next = convention.outParameters && type.isTensor() ? nextOut : nextReturned;
      read(type, next, result);
      next += convention.slotsFor(type);
    }
  }

  std::vector<Tensor> results;

private:
  void pass(const Type &type, const Tensor &value) {
    if (!type.isTensor()) {
      llvm::append_range(arguments, value.bits);
      return;
    }
    unsigned width = byteWidth(type.element);
    auto *buffer = static_cast<char *>(hostArena().allocate(elementCount(value.shape) * width));
    for (size_t i = 0; i < value.size(); ++i)
      std::memcpy(buffer + i * width, &value.bits[i], width);
    Slots descriptor = descriptorOf(std::bit_cast<uint64_t>(buffer), value.shape);
    if (type.kind == Type::Kind::Unranked) {
      void *copy = hostArena().allocate(descriptor.size_in_bytes());
      std::memcpy(copy, descriptor.data(), descriptor.size_in_bytes());
      descriptor = {value.shape.size(), std::bit_cast<uint64_t>(copy)};
    }
    arguments.append(descriptor.begin(), descriptor.begin() + convention.slotsFor(type));
  }

  void read(const Type &type, const uint64_t *slots, Tensor &result) const {
    if (!type.isTensor()) {
      for (size_t i = 0; i < result.size(); ++i)
        result.bits[i] = Number::ofInt(static_cast<int64_t>(slots[i]), type.element).bits;
    } else if (type.kind == Type::Kind::Unranked) {
      readMemRef(std::bit_cast<const uint64_t *>(slots[1]), slots[0], result);
    } else {
      readMemRef(convention.barePointers ? descriptorOf(slots[0], result.shape).data() : slots,
                 type.shape.size(), result);
    }
  }

  static void readMemRef(const uint64_t *descriptor, size_t rank, Tensor &result) {
    // A wild rank is wrong whatever sizes follow it.
    rank = std::min(rank, result.shape.size() + kMaxRank);
    if (Shape shape(descriptor + 3, descriptor + 3 + rank); shape != result.shape) {
      result.shape = shape;
      result.bits.clear();
      return;
    }
    unsigned width = byteWidth(result.element);
    const auto *base = std::bit_cast<const char *>(descriptor[1]);
    if (!result.bits.empty() && hostArena().isReleased(base))
      Trap::raise({Verdict::MemoryError, "a result that was freed"});
    Shape index(rank, 0);
    for (uint64_t &bits : result.bits) {
      auto offset = static_cast<int64_t>(descriptor[2]);
      for (size_t i = 0; i < rank; ++i)
        offset += index[i] * static_cast<int64_t>(descriptor[3 + rank + i]);
      std::memcpy(&bits, base + offset * width, width);
      bits &= result.element == Element::I1 ? 1 : ~uint64_t{0};
      advance(index, result.shape);
    }
  }

  Convention convention;
  ArrayRef<Type> resultTypes;
  ArrayRef<Shape> shapes;
  Slots arguments;
  size_t firstOutParameter = 0;
};

} // namespace

llvm::Expected<std::vector<Outcome>> execute(EntryFunction entry, SlotCounts slots,
                                             const Function &source,
                                             ArrayRef<Invocation> invocations, double cpuSeconds) {
  std::vector<Type> argumentTypes = source.argumentTypes();
  std::vector<Type> resultTypes = source.resultTypes();
  constexpr std::array<Convention, 4> kConventions = {
      {{false, false}, {false, true}, {true, false}, {true, true}}};
  const auto *convention = llvm::find_if(
      kConventions, [&](Convention each) { return each.fits(slots, argumentTypes, resultTypes); });
  if (convention == kConventions.end())
    return llvm::createStringError("the pipeline gave @" + source.name +
                                   " a signature that the harness cannot call");

  Trap trap;
  std::vector<Outcome> outcomes;
  for (const Invocation &invocation : invocations) {
    Call call(*convention, argumentTypes, resultTypes, invocation);
    Slots returned(slots.results);
    std::optional<Fault> fault = Trap::run([&] { call.run(entry, returned); }, cpuSeconds);
    if (fault && fault->address && hostArena().isNear(fault->address))
      fault = {Verdict::MemoryError, "an access past the end of a buffer"};
    if (!hostArena().reset() && !fault)
      fault = {Verdict::MemoryError, "a write before a buffer, or to a freed one"};
    outcomes.push_back(fault ? Outcome{fault->verdict, fault->cause, {}}
                             : Outcome{Verdict::Pass, "", std::move(call.results)});
    // The other runs would most likely hang too.
    if (fault && fault->verdict == Verdict::Hang)
      break;
  }
  return outcomes;
}

} // namespace plumb
