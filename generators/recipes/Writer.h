// Writes ops at any depth. The builder evaluates each statement of the checked function once it is
// whole. Inside a region nothing can be evaluated yet, so the writer keeps sizes and index ranges.
#pragma once

#include "generators/recipes/Themes.h"

#include <deque>

namespace plumb {

/// Both ends are included.
struct Span {
  int64_t lo = 0, hi = 0;
};

/// What an index may be to an affine op.
enum class AffineUse : uint8_t { None, Dimension, Symbol };

/// What is known of a value in every run.
struct Known {
  /// The actual sizes, including those that the value's type leaves dynamic.
  Shape sizes;
  std::optional<Span> span;
  AffineUse affineUse = AffineUse::None;
  /// The op that gives it, and that op's operands.
  StringRef op;
  Values operands;
  bool isConstant = false;
};

/// A type, and the sizes that a value of it has.
struct Sized {
  Sized(Type type) : type(std::move(type)), sizes(this->type.shape) {}
  Sized(Type type, Shape sizes) : type(std::move(type)), sizes(std::move(sizes)) {}

  Type type;
  Shape sizes;
  bool operator==(const Sized &) const = default;
};

inline Type indexType() { return Type::scalar(Element::Index); }
inline Attribute segments(Shape sizes) { return IntArray{std::move(sizes), Element::I32}; }
/// `[1, 2]`, as older ops have it in place of an `array`.
AttributeList numberList(ArrayRef<int64_t> values, Element element = Element::I64);
Values joined(std::initializer_list<ArrayRef<ValueId>> parts);

class Writer {
public:
  using Test = llvm::function_ref<bool(ValueId)>;
  /// Takes a block's arguments, adds its ops, and gives its terminator.
  using Body = llvm::function_ref<Node(const Values &)>;

  /// For the checked function.
  Writer(ProgramBuilder &builder, const Theme &theme);
  /// For a callee, whose body is then written by a call of `block`.
  Writer(const Writer &caller, Function &callee);

  ProgramBuilder &builder;
  Random &random;
  const Theme &theme;
  /// The indices of the parallel loops around this point. Each store must use them all.
  Values parallelIndices;

  Type typeOf(ValueId value) const { return function.types[value]; }
  Element elementOf(ValueId value) const { return function.types[value].element; }
  bool is(ValueId value, Type::Kind kind) const { return function.types[value].kind == kind; }
  Known &known(ValueId value) { return facts[value]; }
  Shape sizesOf(ValueId value) const { return facts[value].sizes; }
  Sized sizedOf(ValueId value) const { return {typeOf(value), sizesOf(value)}; }
  std::vector<Sized> sizedOf(const Values &values) const;
  /// How many regions lie around this point.
  size_t depth() const { return scopes.size() - 1; }
  bool isInCallee() const { return &function != &builder.function(); }
  bool isOdd() { return random.chance(theme.oddShare); }

  Values add(Node node, ArrayRef<Sized> results);
  ValueId add(StringRef op, Values operands, const Sized &result, Attributes attributes = {});
  void addEffect(StringRef op, Values operands, Attributes attributes = {});
  /// The same for a value that only serves the next op, so that `find` never offers it.
  ValueId addHidden(StringRef op, Values operands, const Sized &result, Attributes attributes = {});
  void hide(ValueId value) { llvm::erase(scopes.back().visible, value); }
  void show(ValueId value) { scopes.back().visible.push_back(value); }
  Block block(ArrayRef<Sized> arguments, Body body);
  /// A result for an op that is not added by itself, but put in a region by hand.
  ValueId newValue(const Sized &sized);

  /// Adds one op from the theme's menu: of these groups or, with none, of any. False if none fits.
  bool draw(std::initializer_list<Group> groups = {});
  bool draw(const Recipe &recipe);

  /// All that are in scope, the newest first.
  Values visible(Test fits) const;
  /// Mostly the newest, so that ops form chains. Now and then nothing, although some value fits.
  std::optional<ValueId> find(Test fits);
  /// One from `find`, or else a new one.
  ValueId operand(Type::Kind kind, ElementSet elements = kAllElements);
  ValueId operandOf(const Sized &sized);
  /// A second operand for an op on `x`: often `x`, what `x` was made of, or a constant.
  ValueId beside(ValueId x);
  /// An argument or a constant.
  ValueId fresh(const Sized &sized);
  ValueId constant(Tensor tensor, Type::Kind kind);
  ValueId constant(int64_t value, Element element = Element::Index);
  /// An integer that the compiler cannot know, or a constant where there can be no new argument.
  ValueId variable(Span span, Element element = Element::Index);
  /// `x` with another element type.
  ValueId convert(ValueId x, Element to);
  /// A new value that comes of loads and arithmetic.
  ValueId computed(const Sized &sized);

  Shape drawSizes(Type::Kind kind, std::optional<int64_t> rank = std::nullopt);
  /// A tensor's or a memref's type may hide some of the sizes.
  Sized drawSized(Type::Kind kind, Element element, const Shape &sizes);

  /// Makes results of the function's values that nothing uses.
  void publishUnused();
  /// The same, and then no value so far is offered again.
  void startAfresh();

private:
  struct Scope {
    Block block;
    Values visible;
  };

  ValueId argument(const Sized &sized, Domain domain = {});
  ValueId foreseeable(Element element);
  bool attempt(const Recipe &recipe);
  const Recipe *drawRecipe(std::initializer_list<Group> groups);

  Function &function;
  /// Indexed by `ValueId`. A deque, because `known` hands out references that must stay valid.
  std::deque<Known> facts;
  std::vector<Scope> scopes;
  /// The integers that `constant` has made. They are reused, because passes compare loop bounds as
  /// SSA values.
  Values integers;
  const Recipe *last = nullptr;
};

} // namespace plumb
