// The ops of `vector` that make masks, and `vector.mask`.
#include "oracles/Layout.h"
#include "oracles/rules/Vector.h"

namespace plumb {
namespace {

constexpr std::array<std::pair<const char *, MaskableRule>, 7> kMaskable = {
    {{"vector.reduction", vectorReduction},
     {"vector.multi_reduction", vectorReduction},
     {"vector.contract", vectorContract},
     {"vector.outerproduct", vectorOuterProduct},
     {"vector.transfer_read", vectorTransferRead},
     {"vector.transfer_write", vectorTransferWrite},
     {"vector.gather", vectorGather}}};

Results maskOfNoOp(const OpCall &op, Masking masking) {
  Results yielded = OpCall{op.node.regions.front().terminator(), op.frame}.operands();
  if (!masking.passthru)
    return yielded;
  // The verifier checks none of this for an empty region.
  if (yielded.size() != 1 || op.resultType().kind != Type::Kind::Vector ||
      op.operandType(1) != op.resultType() || yielded.front().shape != masking.mask->shape)
    unsupported("a passthru that does not match the result and the mask");
  return {selected(*masking.mask, yielded.front(), *masking.passthru)};
}

Results mask(const OpCall &op) {
  Masking masking{&op[0], op.node.operands.size() > 1 ? &op[1] : nullptr};
  ArrayRef<Node> enclosed = op.node.regions.front().ops();
  if (enclosed.empty())
    return maskOfNoOp(op, masking);
  const Node &inner = enclosed.front();
  if (enclosed.size() > 1 || op.node.regions.front().terminator().operands != inner.results)
    unsupported("a mask that yields other values than the results of one op");
  requirePlainValues({inner, op.frame});
  for (auto [name, rule] : kMaskable)
    if (inner.name == name)
      return rule({inner, op.frame}, masking);
  unsupported("a masked " + inner.name);
}

SetTensor leadingMask(const OpCall &op, ArrayRef<int64_t> limits) {
  require(limits.size() == std::max<size_t>(op.resultType().shape.size(), 1),
          "another number of sizes than of dimensions");
  return tabulate(Element::I1, op.resultType().shape, [&](const Shape &index) {
    bool inside = index.empty() ? limits.front() > 0 : llvm::equal(index, limits, std::less<>());
    return IntRange::truth(inside, !inside);
  });
}

} // namespace

bool isEnabled(const SetTensor *mask, ArrayRef<int64_t> lane) {
  if (!mask)
    return true;
  IntRange truth = mask->at(lane).ints();
  requireKnown(truth.isExact(), "a mask that depends on rounding, or is poison");
  return truth.mayBeTrue();
}

void addVectorMaskRules(RuleTable &table) {
  table.add("vector.mask", mask);
  table.add("vector.constant_mask", Knows{"mask_dim_sizes"},
            [](const OpCall &op) { return leadingMask(op, op.node.integers("mask_dim_sizes")); });
  table.add("vector.create_mask", [](const OpCall &op) {
    Shape limits = op.integers(0);
    // `force-32bit-vector-indices`, which is on by default, lets the lowering assume this.
    require(llvm::all_of(limits, llvm::isInt<32>), "a size beyond 32 bits");
    return leadingMask(op, limits);
  });
  table.mark(Form::Wrapper, {"vector.mask"});
}

} // namespace plumb
