#include "generators/PayloadOps.h"

#include "llvm/ADT/STLExtras.h"

namespace plumb {
namespace {

constexpr StringRef kSoftmax = "linalg.softmax";

/// The greatest size of each dimension of `value`, over the runs.
Shape largestShape(ValueId value, ArrayRef<Evaluation> references) {
  Shape largest;
  for (const Evaluation &reference : references)
    if (!reference.refusal && reference.frame.has(value)) {
      largest.resize(reference.frame[value].shape.size(), 0);
      for (auto [most, size] : llvm::zip(largest, reference.frame[value].shape))
        most = std::max(most, size);
    }
  return largest;
}

bool isSoftmax(const Node &node) { return node.name == kSoftmax; }

} // namespace

std::optional<PayloadOp> softmaxPayload(const Function &function, ArrayRef<Evaluation> references) {
  if (llvm::count_if(function.body.ops(), isSoftmax) != 1)
    return std::nullopt;
  const Node &node = *llvm::find_if(function.body.ops(), isSoftmax);
  ValueId input = node.operands.front();
  PayloadOp payload{node.name, {},   function.types[input].shape, largestShape(input, references),
                    &function, &node};
  payload.isReduction.assign(payload.sizes.size(), false);
  payload.isReduction[node.integer("dimension")] = true;
  return payload;
}

std::optional<PayloadOp> structuredPayload(const Function &function,
                                           ArrayRef<Evaluation> references) {
  std::optional<PayloadOp> best;
  for (const Node &node : function.body.ops()) {
    std::optional<LoopNest> nest = loopNestOf(function, node);
    if (!nest || node.name == "linalg.fill" ||
        (best && !llvm::is_contained(nest->isReduction, true)))
      continue;
    std::vector<Shape> declared;
    std::vector<Shape> largest;
    for (ValueId operand : node.operands) {
      declared.push_back(function.types[operand].shape);
      largest.push_back(largestShape(operand, references));
    }
    best = PayloadOp{
        node.name, nest->isReduction, nest->extents(declared), nest->extents(largest), &function,
        &node};
  }
  return best;
}

std::optional<PayloadOp> loweredPayload(Random &random, const Function &function,
                                        const Node &source, ArrayRef<Evaluation> references) {
  std::vector<std::string> ops = opNames(function);
  // A script may reorder a reduction, and what `tosa.argmax` lowers to depends on the order.
  if (source.operands.empty() || !function.types[source.operands.front()].isTensor() ||
      llvm::is_contained(ops, "tosa.argmax"))
    return std::nullopt;
  size_t rank = largestShape(source.operands.front(), references).size();
  PayloadOp payload{"linalg.generic", SmallVector<bool, 6>(rank, false), Shape(rank, kDynamic), {}};
  int64_t largest = 1;
  for (ValueId value = 0; value < function.types.size(); ++value)
    for (int64_t size : largestShape(value, references))
      largest = std::max(largest, size);
  payload.largest.assign(rank, largest);
  bool reduces = StringRef(source.name).starts_with("tosa.reduce_");
  // A softmax becomes two ops that reduce, and two that do not.
  if (reduces || (isSoftmax(source) && random.chance(0.6)))
    payload.isReduction[source.integer(reduces ? "axis" : "dimension")] = true;
  auto isTosa = [](StringRef op) { return op.starts_with("tosa."); };
  if (ops.size() == 1 ||
      (isSoftmax(source) && llvm::count(ops, kSoftmax) == 1 && llvm::none_of(ops, isTosa)))
    payload.sizes = function.types[source.operands.front()].shape;
  return payload.sizes.size() == rank && rank > 0 ? std::optional(payload) : std::nullopt;
}

} // namespace plumb
