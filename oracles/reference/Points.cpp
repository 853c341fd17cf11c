#include "oracles/reference/Points.h"

#include <Eigen/Core>
#include <numeric>

namespace plumb::reference {
namespace {

using Eigen::Index;
/// Wider than any element, so that its own rounding does not show.
using Row = Eigen::Array<long double, Eigen::Dynamic, 1>;
using Line = Eigen::Map<const Eigen::ArrayXd, 0, Eigen::InnerStride<>>;

Row rowAt(const Points &x, Index first, Index count, Index stride) {
  return Line(x.values.data() + first, count, Eigen::InnerStride<>(stride)).cast<long double>();
}

/// Replaces each row along `axis` by what `change` makes of it, which has `length` elements.
template <typename Change>
Points mapRows(const Points &x, size_t axis, Index length, Change change) {
  Index inner = std::accumulate(x.shape.begin() + static_cast<Index>(axis) + 1, x.shape.end(),
                                Index{1}, std::multiplies<>());
  Index outer = std::ssize(x.values) / inner / x.shape[axis];
  Points result{x.shape, std::vector<double>(outer * length * inner)};
  result.shape[axis] = length;
  for (Index i = 0; i < outer; ++i)
    for (Index j = 0; j < inner; ++j) {
      Row changed = change(rowAt(x, i * x.shape[axis] * inner + j, x.shape[axis], inner));
      for (Index k = 0; k < length; ++k)
        result.values[(i * length + k) * inner + j] = static_cast<double>(changed[k]);
    }
  return result;
}

} // namespace

Points reduce(const Points &x, size_t axis, Reduction reduction) {
  return mapRows(x, axis, 1, [&](const Row &row) {
    return Row::Constant(1, reduction == Reduction::Sum       ? row.sum()
                            : reduction == Reduction::Product ? row.prod()
                            : reduction == Reduction::Maximum
                                ? row.maxCoeff<Eigen::PropagateNaN>()
                                : row.minCoeff<Eigen::PropagateNaN>());
  });
}

Points softmax(const Points &x, size_t axis) {
  return mapRows(x, axis, x.shape[axis], [](const Row &row) -> Row {
    Row powers = (row - row.maxCoeff<Eigen::PropagateNaN>()).exp();
    return powers / powers.sum();
  });
}

Points matmul(const Points &a, const Points &b) {
  Index rows = a.shape[1];
  Index terms = a.shape[2];
  Index columns = b.shape[2];
  Points result{{a.shape[0], rows, columns}};
  for (Index batch = 0; batch < a.shape[0]; ++batch)
    for (Index row = 0; row < rows; ++row)
      for (Index column = 0; column < columns; ++column)
        result.values.push_back(
            static_cast<double>((rowAt(a, (batch * rows + row) * terms, terms, 1) *
                                 rowAt(b, batch * terms * columns + column, terms, columns))
                                    .sum()));
  return result;
}

Points convolution(const Points &image, const Points &filters, std::array<Index, 2> strides,
                   std::array<Index, 2> dilations) {
  Index channels = image.shape[3];
  Points result{{image.shape[0], 0, 0, filters.shape[0]}};
  for (size_t i = 0; i < 2; ++i)
    result.shape[i + 1] =
        (image.shape[i + 1] - 1 - (filters.shape[i + 1] - 1) * dilations[i]) / strides[i] + 1;
  auto windowAt = [&](Index n, Index y, Index x) {
    Row window(filters.shape[1] * filters.shape[2] * channels);
    for (Index i = 0; i < filters.shape[1]; ++i)
      for (Index j = 0; j < filters.shape[2]; ++j) {
        Index pixel = (n * image.shape[1] + y * strides[0] + i * dilations[0]) * image.shape[2] +
                      x * strides[1] + j * dilations[1];
        window.segment((i * filters.shape[2] + j) * channels, channels) =
            rowAt(image, pixel * channels, channels, 1);
      }
    return window;
  };
  for (Index n = 0; n < result.shape[0]; ++n)
    for (Index y = 0; y < result.shape[1]; ++y)
      for (Index x = 0; x < result.shape[2]; ++x) {
        Row window = windowAt(n, y, x);
        for (Index f = 0; f < result.shape[3]; ++f)
          result.values.push_back(static_cast<double>(
              (window * rowAt(filters, f * window.size(), window.size(), 1)).sum()));
      }
  return result;
}

} // namespace plumb::reference
