// TOSA 1.0's operators over a window of an image: convolutions and pools.
#include "oracles/rules/TosaOps.h"

#include "llvm/ADT/STLExtras.h"

#include <bit>

namespace plumb {
namespace {

TosaSupport loweredToNamed(size_t firstParameter) {
  return {kTosaNarrow, firstParameter, "tosa-to-linalg-named", /*needsStaticShapes=*/true};
}

/// How a kernel slides over the spatial dimensions of an N[D]HWC input.
class Window {
public:
  Window(const OpCall &op, ArrayRef<int64_t> kernelSizes)
      : kernel(kernelSizes), input(op[0]), transposed(op.node.name == "tosa.transpose_conv2d"),
        pad(op.node.integers(transposed ? "out_pad" : "pad")), stride(op.node.integers("stride")),
        dilation(op.node.integers("dilation")) {
    dilation.resize(kernel.size(), 1);
    require(input.shape.size() == kernel.size() + 2 && !input.sets.empty(),
            "an input of the wrong rank, or with no elements");
  }

  Shape resultShape(int64_t channels) const {
    Shape shape = {input.shape.front()};
    for (size_t i = 0; i < kernel.size(); ++i) {
      int64_t padding = pad[2 * i] + pad[2 * i + 1];
      int64_t span = input.shape[i + 1] - 1 + padding - (kernel[i] - 1) * dilation[i];
      require(transposed || (span >= 0 && span % stride[i] == 0),
              "a stride that does not divide the input");
      shape.push_back(transposed ? (input.shape[i + 1] - 1) * stride[i] + padding + kernel[i]
                                 : span / stride[i] + 1);
    }
    shape.push_back(channels);
    return shape;
  }

  /// For the output at `at` and each position in the kernel: channel 0 of the input element that it
  /// covers, or null if it covers padding.
  SmallVector<const AcceptableSet *, 32> cover(const Shape &at) const {
    SmallVector<const AcceptableSet *, 32> covered;
    Shape k(kernel.size(), 0);
    do {
      int64_t offset = at.front();
      bool inside = true;
      for (size_t i = 0; i < kernel.size() && inside; ++i) {
        int64_t spread = at[i + 1] - pad[2 * i] - k[i];
        int64_t position = transposed ? spread / stride[i]
                                      : at[i + 1] * stride[i] - pad[2 * i] + k[i] * dilation[i];
        inside = position >= 0 && position < input.shape[i + 1] &&
                 (!transposed || spread % stride[i] == 0);
        offset = offset * input.shape[i + 1] + (inside ? position : 0);
      }
      covered.push_back(inside ? &input.sets[offset * input.shape.back()] : nullptr);
    } while (advance(k, kernel));
    return covered;
  }

  /// `factors` with zeros for the padding and, if transposed, between the elements, so that each
  /// window is a regular grid. Nothing if the padding cuts some off, or the result is too large.
  std::optional<SetTensor> spread(const SetTensor &factors) const {
    Shape shape = factors.shape;
    Shape first(shape.size(), 0);
    Shape step(shape.size(), 1);
    for (size_t i = 0; i < kernel.size(); ++i) {
      int64_t margin = transposed ? kernel[i] - 1 : 0;
      if (std::min(pad[2 * i], pad[2 * i + 1]) + margin < 0)
        return std::nullopt;
      first[i + 1] = pad[2 * i] + margin;
      step[i + 1] = transposed ? stride[i] : 1;
      shape[i + 1] = first[i + 1] + (shape[i + 1] - 1) * step[i + 1] + 1 + pad[2 * i + 1] + margin;
    }
    if (elementCount(shape) > kMaxElements)
      return std::nullopt;
    SetTensor grid = SetTensor::filled(factors.element, shape,
                                       AcceptableSet::of(Number::ofWhole(0, factors.element)));
    Shape index(shape.size(), 0);
    Shape at = first;
    for (const AcceptableSet &set : factors.sets) {
      for (size_t i = 0; i < at.size(); ++i)
        at[i] = first[i] + index[i] * step[i];
      grid.at(at) = set;
      advance(index, factors.shape);
    }
    return grid;
  }

  /// The loops over the batch, the positions and the kernel. `kernelSteps` are in the weights.
  Contraction slide(const SetTensor &grid, ArrayRef<int64_t> resultShape,
                    ArrayRef<int64_t> kernelSteps) const {
    Shape in = stridesOf(grid.shape);
    Shape out = stridesOf(resultShape);
    Contraction contraction{.left = grid.sets, .loops = {{resultShape[0], in[0], 0, out[0]}}};
    for (size_t i = 0; i < kernel.size(); ++i) {
      contraction.loops.push_back(
          {resultShape[i + 1], in[i + 1] * (transposed ? 1 : stride[i]), 0, out[i + 1]});
      contraction.loops.push_back(
          {kernel[i], in[i + 1] * (transposed ? -1 : dilation[i]), kernelSteps[i], 0});
      contraction.leftOrigin += transposed ? (kernel[i] - 1) * in[i + 1] : 0;
    }
    return contraction;
  }

private:
  Shape kernel;
  const SetTensor &input;
  bool transposed;
  Shape pad, stride, dilation;
};

Element accumulatorOf(const OpCall &op) {
  for (Element element : {Element::I32, Element::integer(48), Element::I64, Element::I16,
                          Element::F16, Element::BF16, Element::F32, Element::F64})
    if (op.node.word("acc_type") == nameOf(element)) {
      require(bitWidth(element) >= bitWidth(op[0].element),
              "an accumulator narrower than the input");
      return element;
    }
  unsupported("the accumulator type " + op.node.word("acc_type").str());
}

std::optional<SetTensor> denseConvolution(const OpCall &op, const Window &window,
                                          ArrayRef<int64_t> shape, const TosaAccumulator &empty,
                                          double largest) {
  std::optional<SetTensor> grid = window.spread(tosaFactors(op[0], zeroPoint(op, 3)));
  if (!grid)
    return std::nullopt;
  SetTensor weights = tosaFactors(op[1], zeroPoint(op, 4));
  bool depthwise = op.node.name == "tosa.depthwise_conv2d";
  Shape steps = stridesOf(weights.shape);
  Contraction contraction =
      window.slide(*grid, shape, ArrayRef(steps).drop_front(depthwise ? 0 : 1));
  contraction.right = weights.sets;
  int64_t inputChannels = op[0].shape.back();
  if (int64_t multiplier = weights.shape.back(); depthwise)
    contraction.loops.append({{inputChannels, 1, multiplier, multiplier}, {multiplier, 0, 1, 1}});
  else
    contraction.loops.append({{shape.back(), 0, steps[0], 1}, {inputChannels, 1, 1, 0}});
  // Padding may be skipped, so a weight that is not finite need not make it NaN.
  bool maySkipNaN = grid->shape != op[0].shape && isFloat(weights.element) &&
                    llvm::any_of(weights.sets, [](const AcceptableSet &set) {
                      return set.floats().has(FloatSet::NaN | FloatSet::Infinities);
                    });
  ArrayRef<AcceptableSet> bias = op[2].sets;
  return tosaDenseProduct(op, shape, contraction,
                          [&](int64_t at, const DotProduct &dot) -> std::optional<AcceptableSet> {
                            if (maySkipNaN && !dot.aside.empty())
                              return FloatSet::anything();
                            TosaAccumulator total = empty;
                            if (!total.addProducts(dot, largest))
                              return std::nullopt;
                            total.addBias(bias[at % std::ssize(bias)]);
                            return total.result();
                          });
}

/// Weights are [OC, kernel..., IC], or [kernel..., C, M] if depthwise.
SetTensor convolution(const OpCall &op) {
  const SetTensor &weights = op[1];
  const SetTensor &bias = op[2];
  bool depthwise = op.node.name == "tosa.depthwise_conv2d";
  require(weights.rank() == op[0].rank() && weights.rank() >= 4 && !weights.sets.empty(),
          "weights of the wrong rank, or none");
  Window window(op, ArrayRef(weights.shape).slice(depthwise ? 0 : 1, weights.shape.size() - 2));
  int64_t inputChannels = op[0].shape.back();
  int64_t channels = depthwise ? inputChannels * weights.shape[3] : weights.shape[0];
  require(inputChannels == (depthwise ? weights.shape[2] : weights.shape.back()) &&
              (bias.sets.size() == 1 || std::ssize(bias.sets) == channels),
          "operands whose channels disagree");
  const TosaAccumulator empty(op[0].element, accumulatorOf(op), op.element(), zeroPoint(op, 3),
                              zeroPoint(op, 4));
  double largest = boundFactor(op);
  Shape shape = window.resultShape(channels);
  int64_t products = elementCount({elementCount(shape), std::ssize(weights.sets) / channels});
  if (auto result = isDense(op, products) && elementCount(shape) <= kMaxElements
                        ? denseConvolution(op, window, shape, empty, largest)
                        : std::nullopt)
    return std::move(*result);
  op.frame.fuel().spendElements(products);

  SmallVector<const AcceptableSet *, 32> covered;
  return tabulate(op.element(), shape, [&](const Shape &at) {
    if (at.back() == 0)
      covered = window.cover(at);
    TosaAccumulator total = empty;
    int64_t first = depthwise ? at.back() / weights.shape[3] : 0;
    for (int64_t c = first; c < (depthwise ? first + 1 : inputChannels); ++c)
      for (auto [k, value] : llvm::enumerate(covered)) {
        const AcceptableSet &weight =
            weights.sets[depthwise ? k * channels + at.back()
                                   : (at.back() * covered.size() + k) * inputChannels + c];
        if (value)
          total.addProduct(value[c], weight, largest);
        else
          total.addPadding(weight, largest);
      }
    total.addBias(bias.sets[bias.sets.size() == 1 ? 0 : at.back()]);
    return total.result();
  });
}

SetTensor pool(const OpCall &op, RowFunction reduce) {
  Window window(op, op.node.integers("kernel"));
  Shape shape = window.resultShape(op[0].shape.back());
  op.frame.fuel().spendElements(
      elementCount({elementCount(shape), elementCount(op.node.integers("kernel"))}));
  return tabulate(op.element(), shape, [&](const Shape &at) {
    SmallVector<AcceptableSet, 16> covered;
    for (const AcceptableSet *value : window.cover(at))
      if (value)
        covered.push_back(value[at.back()]);
    require(!covered.empty(), "a window of nothing but padding");
    return reduce(covered);
  });
}

SetTensor maxPool(const OpCall &op) {
  return pool(op, [&](ArrayRef<AcceptableSet> covered) {
    AcceptableSet result = covered.front();
    for (const AcceptableSet &value : covered)
      result = tosaMaximum(result, value, op.element(), nanModeOf(op));
    return result;
  });
}

SetTensor averagePool(const OpCall &op) {
  Element element = op.element();
  Element accumulator = accumulatorOf(op);
  int64_t outputZero = zeroPoint(op, 2);
  size_t kernelSize = elementCount(op.node.integers("kernel"));
  return pool(op, [&](ArrayRef<AcceptableSet> covered) -> AcceptableSet {
    TosaAccumulator total(element, accumulator, element, zeroPoint(op, 1), 0);
    uint64_t count = covered.size();
    if (isFloat(element)) {
      FloatSet share = FloatSet::of(1 / static_cast<double>(count));
      Real magnitudes = 0;
      for (size_t i = 0; i < kernelSize; ++i) {
        total.addProduct(i < count ? covered[i] : FloatSet::of(0), share);
        magnitudes += i < count ? covered[i].floats().magnitude() : 0;
      }
      // The pseudocode divides last, so its sum may overflow where the mean does not.
      bool overflows = magnitudes * (1 + static_cast<Real>(count) * formatOf(accumulator).epsilon) >
                       formatOf(accumulator).max;
      return overflows && !total.result().floats().isWithin(FloatSet::NaN) ? FloatSet::anything()
                                                                           : total.result();
    }
    for (const AcceptableSet &value : covered)
      total.addProduct(value, IntRange::of(1));
    // `reciprocal_scale`.
    int k = static_cast<int>(std::bit_width(count - 1));
    auto multiplier = static_cast<int64_t>((((uint64_t{1} << 30) + 1) << k) / count);
    IntRange sum = total.result().ints();
    return saturated({applyScale32(sum.lo, multiplier, 30 + k, false) + outputZero,
                      applyScale32(sum.hi, multiplier, 30 + k, false) + outputZero},
                     element);
  });
}

} // namespace

void addTosaWindowRules(RuleTable &table) {
  for (StringRef name : {"tosa.conv2d", "tosa.conv3d", "tosa.depthwise_conv2d"})
    table.add(name, loweredToNamed(3),
              Knows{{"pad", Role::Padding},
                    {"stride", Role::Factors},
                    {"dilation", Role::Factors},
                    {"acc_type", Role::ElementType},
                    "local_bound"},
              convolution);
  table.add("tosa.transpose_conv2d", {kTosaNarrow, 3, ""},
            Knows{{"out_pad", Role::Padding},
                  {"stride", Role::Factors},
                  {"acc_type", Role::ElementType},
                  "local_bound"},
            convolution);
  table.add("tosa.max_pool2d", loweredToNamed(kNoParameters),
            Knows{{"kernel", Role::Factors},
                  {"pad", Role::Padding},
                  {"stride", Role::Factors},
                  {"nan_mode", Role::NaNMode}},
            maxPool);
  table.add("tosa.avg_pool2d", loweredToNamed(1),
            Knows{{"kernel", Role::Factors},
                  {"pad", Role::Padding},
                  {"stride", Role::Factors},
                  {"acc_type", Role::ElementType}},
            averagePool);
  addTosaResizeRule(table);
}

} // namespace plumb
