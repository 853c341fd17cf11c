// Softmax, matmul, convolution and reduce on single values, in Eigen. This shares no code with the
// oracle's rules, so a property test can check that its results lie in the acceptable sets.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace plumb::reference {

/// Row-major.
struct Points {
  std::vector<std::ptrdiff_t> shape;
  std::vector<double> values;
};

enum class Reduction : uint8_t { Sum, Product, Maximum, Minimum };

/// The axis stays, with size 1. NaN propagates.
Points reduce(const Points &x, size_t axis, Reduction reduction);
Points softmax(const Points &x, size_t axis);
/// [B, M, K] by [B, K, N].
Points matmul(const Points &a, const Points &b);
/// [N, H, W, C] by [F, KH, KW, C], without padding. Strides and dilations are for H and W.
Points convolution(const Points &image, const Points &filters,
                   std::array<std::ptrdiff_t, 2> strides, std::array<std::ptrdiff_t, 2> dilations);

} // namespace plumb::reference
