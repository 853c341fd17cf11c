// The ops of `vector` that read and write memrefs and tensors.
#include "generators/recipes/Buffers.h"
#include "generators/recipes/Subscripts.h"
#include "generators/recipes/Vectors.h"
#include "generators/recipes/Windows.h"

#include "llvm/ADT/Sequence.h"

namespace plumb {
namespace {

constexpr double kMaskedShare = 0.25;

ValueId drawBase(Writer &writer, bool isWritten) {
  return writer.theme.storage == Type::Kind::Tensor ? writer.operand(Type::Kind::Tensor)
                                                    : drawBuffer(writer, isWritten);
}

/// The vector's dimensions, and where each runs in its base.
struct Transfer {
  /// A write may be given the shape of its vector.
  Transfer(Writer &writer, ValueId base, bool isWrite, std::optional<Shape> given) {
    Random &random = writer.random;
    Shape sizes = writer.sizesOf(base);
    int64_t rank = std::ssize(sizes);
    int64_t count = given                ? std::ssize(*given)
                    : random.chance(0.5) ? rank
                                         : random.between(0, rank);
    rejectUnless(count <= rank && (count > 0 || random.chance(0.3)));
    Shape along = llvm::to_vector<6>(llvm::seq(rank));
    if (random.chance(0.3))
      random.shuffle(along);
    along.erase(along.begin(), along.end() - count);
    Shape last = lastIndices(sizes);
    bool isWhole = random.chance(0.25);
    IndexMap map{rank, 0, {}};
    AttributeList inBounds;
    std::map<int64_t, int64_t> masked;
    for (auto [i, dimension] : llvm::enumerate(along)) {
      int64_t lanes = shape.emplace_back(given     ? (*given)[i]
                                         : isWhole ? sizes[dimension]
                                                   : random.between(1, count == 1 ? 8 : 4));
      bool isBroadcast = !isWrite && random.chance(0.1);
      bool fits = isBroadcast || (lanes <= sizes[dimension] && (isWhole || random.chance(0.6)));
      map.results.push_back(isBroadcast ? IndexExpr::constant(0) : IndexExpr::dim(dimension));
      inBounds.emplace_back(Number::ofBool(isBroadcast || (fits && random.chance(0.8))));
      if (!isBroadcast) {
        last[dimension] += fits ? 1 - lanes : random.between(0, 1);
        masked[dimension] = lanes;
      }
    }
    rejectUnless(elementCount(shape) <= 36 * writer.builder.restrictions.scale);
    llvm::append_range(maskShape, llvm::make_second_range(masked));
    indices = drawIndices(writer, last);
    if (!maskShape.empty() && random.chance(kMaskedShare))
      mask = {drawMask(writer, maskShape)};
    Shape counts = isWrite ? Shape{1, 1, rank} : Shape{1, rank, 1};
    counts.push_back(std::ssize(mask));
    attributes = {{"in_bounds", inBounds},
                  {"permutation_map", map},
                  {"operandSegmentSizes", segments(counts)}};
  }

  Shape shape, maskShape;
  Values indices, mask;
  Attributes attributes;
};

void transferRead(Writer &writer, const Recipe &recipe) {
  ValueId base = drawBase(writer, /*isWritten=*/false);
  Transfer transfer(writer, base, /*isWrite=*/false, std::nullopt);
  Element element = writer.elementOf(base);
  ValueId padding = writer.constant(drawConstant(writer.random, element, {}), Type::Kind::Scalar);
  addMaskable(writer,
              {recipe.op.str(),
               joined({base, transfer.indices, padding, transfer.mask}),
               {},
               transfer.attributes},
              {Type::vector(element, transfer.shape)}, transfer.maskShape, kMaskedShare);
}

void transferWrite(Writer &writer, const Recipe &recipe) {
  Random &random = writer.random;
  ValueId base = drawBase(writer, /*isWritten=*/true);
  Element element = writer.elementOf(base);
  std::optional<ValueId> value = writer.find([&](ValueId each) {
    return writer.is(each, Type::Kind::Vector) && writer.elementOf(each) == element &&
           writer.sizesOf(each).size() <= writer.sizesOf(base).size();
  });
  Transfer transfer(writer, base, /*isWrite=*/true,
                    value ? std::optional(writer.sizesOf(*value)) : std::nullopt);
  Type type = Type::vector(element, transfer.shape);
  bool isTensor = writer.is(base, Type::Kind::Tensor);
  // Patterns forward a write to a read of the same place, and drop redundant accesses.
  auto readBack = [&](ValueId from) {
    Attributes attributes = transfer.attributes;
    Values mask = random.chance(0.7) ? transfer.mask : Values();
    attributes["operandSegmentSizes"] =
        segments({1, std::ssize(transfer.indices), 1, std::ssize(mask)});
    ValueId padding = writer.constant(drawConstant(random, element, {}), Type::Kind::Scalar);
    return writer.add("vector.transfer_read", joined({from, transfer.indices, padding, mask}), type,
                      attributes);
  };
  if (random.chance(0.25)) {
    value = readBack(random.chance(0.8) ? base : writer.beside(base));
    if (random.chance(0.6))
      value = writer.add(isFloat(element) ? "arith.addf" : "arith.addi",
                         {*value, writer.beside(*value)}, type);
  }
  for (int64_t writes = random.pick({1, 1, 1, 1, 2}); writes > 0; --writes, value.reset()) {
    Values operands =
        joined({value ? *value : writer.fresh(type), base, transfer.indices, transfer.mask});
    addMaskable(writer, {recipe.op.str(), operands, {}, transfer.attributes},
                isTensor ? writer.sizedOf(Values{base}) : std::vector<Sized>(), transfer.maskShape,
                kMaskedShare);
    base = isTensor ? writer.visible([](ValueId) { return true; }).front() : base;
  }
  if (random.chance(0.25))
    readBack(base);
}

/// A row of lanes in a memref, for the ops that lower straight to LLVM.
template <bool IsWrite>
void access(Writer &writer, const Recipe &recipe) {
  Random &random = writer.random;
  rejectUnless(writer.theme.storage == Type::Kind::MemRef);
  ValueId base = drawBuffer(writer, IsWrite);
  Shape last = lastIndices(writer.sizesOf(base));
  rejectUnless(!last.empty() && hasUnitStride(writer.typeOf(base)));
  Type type = Type::vector(writer.elementOf(base), random.between(1, last.back() + 1));
  last.back() -= type.shape.front() - 1;
  Values operands = joined({base, drawIndices(writer, last)});
  if (recipe.op == "vector.gather" || recipe.op == "vector.scatter") {
    Shape order = random.permutation(type.shape.front());
    if (random.chance(0.3))
      llvm::sort(order);
    Element element = random.pick({Element::I32, Element::Index});
    operands.push_back(writer.constant(Tensor::ofInts(order, element), Type::Kind::Vector));
  }
  if (recipe.op == "vector.store")
    operands.insert(operands.begin(), writer.operandOf(type));
  else if (recipe.op != "vector.load")
    operands.append({drawMask(writer, type.shape), writer.operandOf(type)});
  writer.add({recipe.op.str(), operands}, IsWrite ? ArrayRef<Sized>() : ArrayRef(Sized(type)));
}

} // namespace

void addVectorAccessRecipes(Recipes &table) {
  using enum Group;
  table.insert(table.end(), {{"vector.transfer_read", VectorRead, transferRead, 8},
                             {"vector.transfer_write", VectorWrite, transferWrite, 8}});
  for (StringRef op : {"vector.load", "vector.maskedload", "vector.expandload", "vector.gather"})
    table.push_back({op, VectorRead, access<false>, 1, kAllElements, "vector.extract"});
  for (StringRef op :
       {"vector.store", "vector.maskedstore", "vector.compressstore", "vector.scatter"})
    table.push_back({op, VectorWrite, access<true>});
}

} // namespace plumb
