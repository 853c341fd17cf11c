// The ops of `vector` that move lanes, or their bits, without computing.
#include "oracles/Layout.h"
#include "oracles/rules/Vector.h"

namespace plumb {
namespace {

/// In a position or a shuffle's mask.
constexpr int64_t kPoisonIndex = -1;

/// The offset of the part of `whole` that the op's position names, which has the shape `part`; or
/// the poison that the op gives. The dynamic positions begin at operand `next`.
std::variant<size_t, AcceptableSet> findPart(const OpCall &op, const SetTensor &whole,
                                             ArrayRef<int64_t> part, size_t next) {
  for (size_t i = next; i < op.node.operands.size(); ++i)
    if (Poison poison = poisonOf(op[i].sets); poison != Poison::No)
      return AcceptableSet::poisoned(whole.element, poison);
  Shape position = op.mixedIntegers("static_position", next);
  // An edited case is evaluated before any verifier sees it.
  require(position.size() <= whole.shape.size() &&
              elementCount(part) == elementCount(ArrayRef(whole.shape).drop_front(position.size())),
          "a part of another size than its place");
  if (llvm::is_contained(position, kPoisonIndex))
    return op.poison(whole.element, "a poison index");
  // It is the result that is undefined: the op is pure, so it may be run speculatively.
  for (auto [i, size] : llvm::zip(position, whole.shape))
    if (i < 0 || i >= size)
      return op.poison(whole.element, "an index out of bounds");
  position.resize(whole.shape.size(), 0);
  return whole.offsetOf(position);
}

SetTensor extract(const OpCall &op) {
  const Shape &shape = op.resultType().shape;
  auto part = findPart(op, op[0], shape, 1);
  if (const auto *poison = std::get_if<AcceptableSet>(&part))
    return SetTensor::filled(op.element(), shape, *poison);
  size_t offset = std::get<size_t>(part);
  return tabulate(op.element(), shape, [&](const Shape &) { return op[0].sets[offset++]; });
}

SetTensor insert(const OpCall &op) {
  auto part = findPart(op, op[1], op[0].shape, 2);
  if (const auto *poison = std::get_if<AcceptableSet>(&part))
    return SetTensor::filled(op.element(), op[1].shape, *poison);
  SetTensor result = op[1];
  llvm::copy(op[0].sets, &result.sets[std::get<size_t>(part)]);
  return result;
}

/// Where `lane` of a strided slice lies in a vector of rank `rank`, whose last dimensions it has.
Shape laneInWhole(ArrayRef<int64_t> offsets, ArrayRef<int64_t> lane, size_t rank) {
  require(lane.size() <= rank, "a slice of a higher rank than its vector");
  Shape index(offsets);
  index.resize(rank, 0);
  for (auto [i, distance] : llvm::zip(llvm::reverse(index), llvm::reverse(lane)))
    VectorBase::step(i, distance);
  return index;
}

Shape sliceOffsets(const OpCall &op) {
  if (!llvm::all_of(op.node.integers("strides"), [](int64_t stride) { return stride == 1; }))
    unsupported("a stride other than 1");
  return op.node.integers("offsets");
}

SetTensor extractSlice(const OpCall &op) {
  Shape offsets = sliceOffsets(op);
  return tabulate(op.element(), op.resultType().shape, [&](const Shape &lane) {
    return op[0].at(laneInWhole(offsets, lane, op[0].shape.size()));
  });
}

SetTensor insertSlice(const OpCall &op) {
  Shape offsets = sliceOffsets(op);
  SetTensor result = op[1];
  forEachLane(op[0].shape, [&](const Shape &lane) {
    result.at(laneInWhole(offsets, lane, result.shape.size())) = op[0].at(lane);
  });
  return result;
}

/// A vector of rank 0 counts as one of one lane.
SetTensor withRank(SetTensor x) {
  if (x.shape.empty())
    x.shape = {1};
  return x;
}

SetTensor shuffle(const OpCall &op) {
  SetTensor first = withRank(op[0]);
  SetTensor second = withRank(op[1]);
  Shape mask = op.node.integers("mask");
  Shape shape = first.shape;
  shape.front() = std::ssize(mask);
  return tabulate(op.element(), shape, [&](Shape lane) {
    int64_t row = mask[lane.front()];
    if (row == kPoisonIndex)
      return op.poison(op.element(), "a poison index");
    bool isInFirst = row < first.shape.front();
    lane.front() = isInFirst ? row : row - first.shape.front();
    return (isInFirst ? first : second).at(lane);
  });
}

SetTensor interleave(const OpCall &op) {
  std::array sources = {withRank(op[0]), withRank(op[1])};
  Shape shape = sources.front().shape;
  shape.back() *= 2;
  return tabulate(op.element(), shape, [&](Shape lane) {
    const SetTensor &source = sources[lane.back() % 2];
    lane.back() /= 2;
    return source.at(lane);
  });
}

Results deinterleave(const OpCall &op) {
  Shape shape = withRank(op[0]).shape;
  shape.back() /= 2;
  Results halves;
  for (int64_t parity : {0, 1})
    halves.push_back(tabulate(op.element(), shape, [&](Shape lane) {
      lane.back() = 2 * lane.back() + parity;
      return op[0].at(lane);
    }));
  return halves;
}

Results toElements(const OpCall &op) {
  require(op[0].sets.size() == op.node.results.size(), "another number of results than of lanes");
  Results scalars;
  for (const AcceptableSet &set : op[0].sets)
    scalars.push_back(SetTensor::scalar(op[0].element, set));
  return scalars;
}

/// Nothing for a set of several values, or for NaN, which has many patterns of bits.
std::optional<uint64_t> bitsOf(const AcceptableSet &set, Element element) {
  if (!set.isExact() || (set.holdsFloats() && set.floats().has(FloatSet::NaN)))
    return std::nullopt;
  return set.representative(element).bits;
}

/// The first lane has the lowest bits, as on every target that is run.
SetTensor bitcast(const OpCall &op) {
  const SetTensor &source = op[0];
  Element element = op.element();
  int64_t from = bitWidth(source.element);
  int64_t to = bitWidth(element);
  if ((op.frame.target == Target::Vulkan &&
       (element == Element::Index || source.element == Element::Index)))
    unsupported("a bitcast of " + op.operandType(0).text() + " to " + op.resultType().text());
  SetTensor result = SetTensor::filled(element, op.resultType().shape, {});
  require(std::ssize(result.sets) * to == std::ssize(source.sets) * from,
          "a bitcast to another number of bits");
  if (element == source.element)
    return reshaped(source, result.shape);

  for (int64_t i = 0; i < std::ssize(result.sets); ++i) {
    int64_t first = i * to / from;
    ArrayRef parts = ArrayRef(source.sets).slice(first, ((i + 1) * to - 1) / from - first + 1);
    Poison poison = poisonOf(parts);
    bool isKnown = poison == Poison::No;
    uint64_t bits = 0;
    // How far the part's lowest bit lies above the result's.
    int64_t shift = first * from - i * to;
    for (const AcceptableSet &part : parts) {
      std::optional<uint64_t> known = isKnown ? bitsOf(part, source.element) : std::nullopt;
      isKnown = known.has_value();
      bits |= shift < 0 ? known.value_or(0) >> -shift : known.value_or(0) << shift;
      shift += from;
    }
    result.sets[i] =
        isKnown ? AcceptableSet::ofBits(bits, element) : AcceptableSet::poisoned(element, poison);
  }
  return result;
}

} // namespace

void addVectorLayoutRules(RuleTable &table) {
  table.add("vector.broadcast",
            [](const OpCall &op) { return broadcast(op[0], op.resultType().shape); });
  table.add("vector.shape_cast",
            [](const OpCall &op) { return reshaped(op[0], op.resultType().shape); });
  table.add("vector.transpose", Knows{{"permutation", Role::Permutation}},
            [](const OpCall &op) { return transposed(op[0], op.node.integers("permutation")); });
  table.add("vector.step", [](const OpCall &op) {
    return tabulate(Element::Index, op.resultType().shape,
                    [](const Shape &lane) { return IntRange::of(lane.front()); });
  });
  table.add("vector.extract", Knows{"static_position"}, extract);
  table.add("vector.insert", Knows{"static_position"}, insert);
  table.add("vector.extract_strided_slice", Knows{"offsets", "sizes", "strides"}, extractSlice);
  table.add("vector.insert_strided_slice", Knows{"offsets", "strides"}, insertSlice);
  table.add("vector.shuffle", Knows{"mask"}, shuffle);
  table.add("vector.interleave", interleave);
  table.add("vector.deinterleave", deinterleave);
  table.add("vector.to_elements", toElements);
  table.add("vector.bitcast", bitcast);
}

} // namespace plumb
