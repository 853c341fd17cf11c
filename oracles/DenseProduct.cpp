#include "oracles/DenseProduct.h"

#include "llvm/ADT/STLExtras.h"

#include <Eigen/Core>
#include <bit>

namespace plumb {
namespace {

using Eigen::Index;
/// Each column holds the factors that one line of an operand has in a sum.
using Doubles = Eigen::MatrixXd;
using Bits = Eigen::Matrix<uint64_t, Eigen::Dynamic, Eigen::Dynamic>;
using Offsets = std::vector<int64_t>;

/// Below this no product or sum of doubles overflows.
constexpr double kLargestFactor = 0x1p480;
/// Below this, doubles hold each sum of products of midpoints of integers.
constexpr double kLargestExactSum = 0x1p50;
/// The left operand is taken in blocks of about so many factors, and at least so many lines: a
/// convolution reads each element many times, and is never laid out whole.
constexpr int64_t kFactorsPerBlock = 1 << 18;
constexpr int64_t kLeastLinesPerBlock = 64;
/// The left operand is gathered again for each block of the right one, so these are larger.
constexpr int64_t kFactorsPerRightBlock = 1 << 20;

/// The greatest power of two that divides a nonzero double.
double unitOf(double value) {
  auto bits = std::bit_cast<uint64_t>(std::abs(value));
  constexpr uint64_t kFraction = (uint64_t{1} << 52) - 1;
  return std::abs(value) - ((bits & kFraction) == 0 ? 0 : std::bit_cast<double>(bits & (bits - 1)));
}

/// An operand's sets as doubles.
struct Planes {
  /// The magnitude that marks a set as kept aside.
  static constexpr double kAside = -1;

  explicit Planes(ArrayRef<AcceptableSet> sets) : sets(sets) {
    numbers.reserve(sets.size());
    for (const AcceptableSet &set : sets)
      if (set.mayBePoison() ||
          (set.holdsFloats() && (set.floats().has(FloatSet::NaN | FloatSet::Infinities) ||
                                 set.floats().magnitude() > kLargestFactor)))
        numbers.push_back({0, kAside});
      else if (set.holdsFloats())
        add(set.floats().finiteLo(), set.floats().finiteHi(), set.floats().lo >= set.floats().hi);
      else
        add(static_cast<double>(set.ints().lo), static_cast<double>(set.ints().hi),
            set.ints().isExact());
  }

  void add(double lo, double hi, bool isOneValue) {
    double magnitude = std::max(-lo, hi);
    numbers.push_back({lo == hi ? lo : (lo + hi) / 2, magnitude});
    largest = std::max(largest, magnitude);
    isExact &= isOneValue && lo == hi;
    isPositive &= lo >= 0;
    if (isExact && lo != 0)
      unit = std::min(unit, unitOf(lo));
  }

  struct Number {
    double midpoint, magnitude;
  };
  ArrayRef<AcceptableSet> sets;
  std::vector<Number> numbers;
  double largest = 0;
  double unit = kLargestFactor;
  bool isExact = true;
  bool isPositive = true;
};

/// The factors that an operand has in one sum.
struct Line {
  int64_t origin = 0;
  /// Positions among the terms.
  std::vector<int32_t> aside;
  Poison poison = Poison::No;
  bool hasNaN = false;
  int64_t nonZero = 0;
  double magnitudes = 0;
};

/// Some lines of an operand.
struct Panel {
  Panel(const Planes &planes, int64_t origin, ArrayRef<int64_t> starts, const Offsets &terms,
        bool needsBits)
      : planes(planes), terms(terms), midpoints(terms.size(), starts.size()),
        magnitudes(terms.size(), starts.size()), lines(starts.size()) {
    for (auto [column, line] : llvm::enumerate(lines)) {
      line.origin = origin + starts[column];
      gather(line, static_cast<Index>(column));
    }
    if (needsBits)
      bits = Bits::NullaryExpr(midpoints.rows(), midpoints.cols(), [&](Index term, Index line) {
        return static_cast<uint64_t>(factor(lines[line], term).ints().lo);
      });
  }

  void gather(Line &line, Index column) {
    for (Index term = 0; term < midpoints.rows(); ++term) {
      Planes::Number number = planes.numbers[line.origin + terms[term]];
      midpoints(term, column) = number.midpoint;
      magnitudes(term, column) = std::max(number.magnitude, 0.0);
      line.nonZero += number.magnitude != 0 ? 1 : 0;
      if (number.magnitude != Planes::kAside)
        continue;
      const AcceptableSet &set = factor(line, term);
      line.aside.push_back(static_cast<int32_t>(term));
      line.hasNaN |= set.holdsFloats() && set.floats().isWithin(FloatSet::NaN);
      if (set.mayBePoison() && line.poison != Poison::Yes)
        line.poison = set.poison();
    }
    line.magnitudes = magnitudes.col(column).sum();
  }

  const AcceptableSet &factor(const Line &line, Index term) const {
    return planes.sets[line.origin + terms[term]];
  }

  const Planes &planes;
  const Offsets &terms;
  Doubles midpoints, magnitudes;
  Bits bits;
  std::vector<Line> lines;
};

Doubles product(const Doubles &left, const Doubles &right) {
  Doubles result(right.cols(), left.cols());
  result.noalias() = right.transpose() * left;
  return result;
}

/// Where each turn of some loops lies, in the two operands and in the result.
struct Turns {
  Offsets left = {0}, right = {0}, result = {0};

  void nest(const ProductLoop &loop) {
    for (auto [offsets, step] :
         {std::pair{&left, loop.left}, {&right, loop.right}, {&result, loop.result}}) {
      Offsets finer;
      finer.reserve(offsets->size() * loop.turns);
      for (int64_t offset : *offsets)
        for (int64_t turn = 0; turn < loop.turns; ++turn)
          finer.push_back(offset + turn * step);
      *offsets = std::move(finer);
    }
  }
  int64_t count() const { return std::ssize(left); }
};

class Multiplier {
public:
  Multiplier(const Contraction &contraction, Fuel &fuel)
      : contraction(contraction), fuel(fuel), left(contraction.left), right(contraction.right),
        isInteger(!contraction.left.front().holdsFloats()), isExact(left.isExact && right.isExact) {
    for (const ProductLoop &loop : contraction.loops)
      (loop.result == 0  ? terms
       : loop.right == 0 ? rows
       : loop.left == 0  ? columns
                         : batches)
          .nest(loop);
    needsBits = isInteger && left.largest * right.largest * static_cast<double>(terms.count()) >=
                                 kLargestExactSum;
    dot.terms = terms.count();
    dot.unit = isExact ? left.unit * right.unit : 0;
    dot.isPositive = left.isPositive && right.isPositive;
  }

  bool run(llvm::function_ref<void(int64_t, const DotProduct &)> visit) {
    if (needsBits && !isExact)
      return false;
    int64_t width = std::max<int64_t>(kFactorsPerRightBlock / terms.count(), 1);
    int64_t height =
        std::max(kFactorsPerBlock / std::max(terms.count(), std::min(width, columns.count())),
                 std::min(kLeastLinesPerBlock, kMaxElements / terms.count()));
    for (int64_t batch = 0; batch < batches.count(); ++batch)
      for (int64_t across = 0; across < columns.count(); across += width) {
        Panel b(right, contraction.rightOrigin + batches.right[batch],
                ArrayRef(columns.right).drop_front(across).take_front(width), terms.right,
                needsBits);
        Doubles bSizes = isExact ? Doubles() : b.midpoints.cwiseAbs();
        for (int64_t down = 0; down < rows.count(); down += height) {
          Panel a(left, contraction.leftOrigin + batches.left[batch],
                  ArrayRef(rows.left).drop_front(down).take_front(height), terms.left, needsBits);
          multiply(a, b, bSizes, [&](Index row, Index column) {
            visit(batches.result[batch] + rows.result[down + row] + columns.result[across + column],
                  dot);
          });
        }
      }
    return true;
  }

private:
  void multiply(const Panel &a, const Panel &b, const Doubles &bSizes,
                llvm::function_ref<void(Index, Index)> visit) {
    Doubles centres = product(a.midpoints, b.midpoints);
    Doubles magnitudes = isExact && dot.isPositive ? centres : product(a.magnitudes, b.magnitudes);
    // |ab - AB| <= |a||b| - |A||B|, for the largest a and b, and their midpoints A and B.
    Doubles sizes = isExact ? Doubles() : product(a.midpoints.cwiseAbs(), bSizes);
    // Each of the three matrix products rounds once for each term, and the midpoints add a few
    // roundings.
    double ownError = (isExact ? 1 : 3) * static_cast<double>(terms.count() + 4) * DBL_EPSILON / 2;
    for (Index row = 0; row < centres.cols(); ++row) {
      lookedAt = 0;
      for (Index column = 0; column < centres.rows(); ++column) {
        double magnitude = magnitudes(column, row);
        double radius = isExact ? 0 : std::max(magnitude - sizes(column, row), 0.0);
        if (!isInteger && !(magnitude < dot.unit / DBL_EPSILON)) {
          radius += ownError * magnitude + DBL_MIN;
          magnitude *= 1 + ownError;
        }
        dot.lo = centres(column, row) - radius;
        dot.hi = centres(column, row) + radius;
        dot.magnitudes = magnitude;
        if (needsBits) {
          auto sum = static_cast<int64_t>(a.bits.col(row).dot(b.bits.col(column)));
          dot.integers = {sum, sum};
        } else if (isInteger) {
          dot.integers = {static_cast<int64_t>(std::ceil(dot.lo)),
                          static_cast<int64_t>(std::floor(dot.hi))};
        }
        describeLines(a, a.lines[row], b, b.lines[column]);
        visit(row, column);
      }
      // Spending more than one element also checks the `TimeLimit`.
      fuel.spendElements(std::max<int64_t>(lookedAt, 2));
    }
  }

  void describeLines(const Panel &a, const Line &row, const Panel &b, const Line &column) {
    dot.nonZero = std::min(row.nonZero, column.nonZero);
    dot.leftMagnitudes = row.magnitudes;
    dot.rightMagnitudes = column.magnitudes;
    dot.poison =
        row.poison == Poison::Yes || column.poison == Poison::No ? row.poison : column.poison;
    dot.aside.clear();
    if (dot.poison != Poison::No || (row.aside.empty() && column.aside.empty()))
      return;
    if (row.hasNaN || column.hasNaN) {
      dot.aside.push_back(FloatSet::only(FloatSet::NaN));
      return;
    }
    unsigned certain = 0;
    // False once no other term can change what the sum may be.
    auto add = [&](int32_t term) {
      ++lookedAt;
      const AcceptableSet &x = a.factor(row, term);
      const AcceptableSet &y = b.factor(column, term);
      FloatSet set = contraction.multiply(x.floats(), y.floats());
      bool isCertain = !set.hasFinite() && std::has_single_bit(set.specials);
      if (!isCertain || !set.has(certain))
        dot.aside.push_back(AcceptableSet(set).from(x).from(y));
      certain |= isCertain ? set.specials : 0;
      return (certain & FloatSet::NaN) == 0 && certain != FloatSet::Infinities &&
             !(set.has(FloatSet::NaN) && set.has(FloatSet::NegInf) && set.has(FloatSet::PosInf) &&
               set.magnitude() > kLargestFactor);
    };
    bool isOpen = llvm::all_of(row.aside, add) && llvm::all_of(column.aside, [&](int32_t term) {
                    return std::ranges::binary_search(row.aside, term) || add(term);
                  });
    if (!isOpen && dot.aside.back().floats().hasFinite())
      dot.aside.back() = AcceptableSet(FloatSet::anything()).from(dot.aside.back());
  }

  const Contraction &contraction;
  Fuel &fuel;
  Planes left, right;
  bool isInteger, isExact, needsBits = false;
  Turns batches, rows, columns, terms;
  DotProduct dot;
  /// The terms of this row that were multiplied as sets.
  int64_t lookedAt = 0;
};

} // namespace

bool forEachDotProduct(const Contraction &contraction, Machine &machine,
                       llvm::function_ref<void(int64_t, const DotProduct &)> visit) {
  int64_t terms = 1;
  int64_t results = 1;
  for (const ProductLoop &loop : contraction.loops) {
    int64_t &count = loop.result == 0 ? terms : results;
    count = elementCount({count, loop.turns});
  }
  if (terms > kMaxElements)
    unsupported("a reduction of more than " + std::to_string(kMaxElements) + " terms");
  int64_t products = elementCount({terms, results});
  machine.fuel.spendProducts(products);
  machine.elementsBound += products / Fuel::kProductsPerElement;
  return Multiplier(contraction, machine.fuel).run(visit);
}

} // namespace plumb
