#include "generators/recipes/Writer.h"

#include "generators/ScalarExpressions.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/ScopeExit.h"

namespace plumb {
namespace {

/// A deeper nest runs out of fuel.
constexpr size_t kDeepest = 4;
constexpr int kMostTries = 8;
constexpr double kPartnerShare = 0.25;
/// For an op that cannot take the newest value, and so would start a chain of its own.
constexpr double kMisfitWeight = 0.03;

} // namespace

AttributeList numberList(ArrayRef<int64_t> values, Element element) {
  AttributeList list;
  for (int64_t value : values)
    list.emplace_back(Number::ofInt(value, element));
  return list;
}

Values joined(std::initializer_list<ArrayRef<ValueId>> parts) {
  Values all;
  for (ArrayRef<ValueId> part : parts)
    llvm::append_range(all, part);
  return all;
}

Writer::Writer(ProgramBuilder &builder, const Theme &theme)
    : builder(builder), random(builder.random), theme(theme), function(builder.function()),
      scopes(1) {}

Writer::Writer(const Writer &caller, Function &callee)
    : builder(caller.builder), random(caller.random), theme(caller.theme), function(callee) {}

std::vector<Sized> Writer::sizedOf(const Values &values) const {
  std::vector<Sized> all;
  for (ValueId value : values)
    all.push_back(sizedOf(value));
  return all;
}

ValueId Writer::newValue(const Sized &sized) {
  ValueId value = function.addValue(sized.type);
  facts.resize(function.types.size());
  facts[value].sizes = sized.sizes;
  return value;
}

Values Writer::add(Node node, ArrayRef<Sized> results) {
  rejectUnless(node.isConstant() || builder.restrictions.allows(node.name));
  const Recipe *recipe = recipeFor(node.name);
  for (const Sized &result : results) {
    Known &made = known(node.results.emplace_back(newValue(result)));
    made.op = recipe ? recipe->op : "";
    made.operands = node.operands;
    if (depth() == 0 && result.type == indexType())
      made.affineUse = AffineUse::Symbol;
  }
  Values values = node.results;
  if (depth() == 0 && !isInCallee())
    builder.addTyped(std::move(node));
  else
    scopes.back().block.nodes.push_back(std::move(node));
  scopes.back().visible.append(values);
  return values;
}

ValueId Writer::add(StringRef op, Values operands, const Sized &result, Attributes attributes) {
  return add({op.str(), std::move(operands), {}, std::move(attributes)}, result).front();
}

void Writer::addEffect(StringRef op, Values operands, Attributes attributes) {
  add({op.str(), std::move(operands), {}, std::move(attributes)}, {});
}

ValueId Writer::addHidden(StringRef op, Values operands, const Sized &result,
                          Attributes attributes) {
  add(op, std::move(operands), result, std::move(attributes));
  return scopes.back().visible.pop_back_val();
}

Block Writer::block(ArrayRef<Sized> arguments, Body body) {
  rejectUnless(scopes.size() <= kDeepest);
  Values values;
  for (const Sized &sized : arguments)
    values.push_back(newValue(sized));
  scopes.push_back({{values}, values});
  llvm::scope_exit leave([&] { scopes.pop_back(); });
  Node terminator = body(values);
  scopes.back().block.nodes.push_back(std::move(terminator));
  return std::move(scopes.back().block);
}

const Recipe *Writer::drawRecipe(std::initializer_list<Group> groups) {
  auto isAsked = [&](const Recipe &recipe) {
    return groups.size() == 0 || llvm::is_contained(groups, recipe.group);
  };
  if (last && !theme.isChain && random.chance(kPartnerShare)) {
    StringRef op = last->partner.empty() || random.chance(0.4) ? last->op : last->partner;
    if (const Recipe *next = op == last->op ? last : recipeFor(op); isAsked(*next))
      return next;
  }
  Values values = visible([](ValueId) { return true; });
  std::optional<size_t> drawn = random.weighted(theme.menu, [&](const auto &entry) {
    bool fits = values.empty() || entry.first->takes.contains(partOf(elementOf(values.front())));
    return isAsked(*entry.first) ? entry.second * (fits ? 1 : kMisfitWeight) : 0;
  });
  return drawn ? theme.menu[*drawn].first : nullptr;
}

bool Writer::attempt(const Recipe &recipe) {
  size_t nodes = scopes.back().block.nodes.size();
  size_t seen = scopes.back().visible.size();
  size_t made = integers.size();
  auto write = [&] { recipe.draw(*this, recipe); };
  if (depth() == 0 && !isInCallee()) {
    if (builder.attempt(write))
      return true;
  } else {
    try {
      write();
      return true;
    } catch (const Rejected &) {
      scopes.back().block.nodes.resize(nodes);
    }
  }
  scopes.back().visible.truncate(seen);
  integers.truncate(made);
  return false;
}

bool Writer::draw(std::initializer_list<Group> groups) {
  for (int tries = 0; tries < kMostTries; ++tries) {
    const Recipe *recipe = drawRecipe(groups);
    if (!recipe)
      return false;
    if (attempt(*recipe)) {
      last = recipe;
      return true;
    }
  }
  return false;
}

bool Writer::draw(const Recipe &recipe) {
  for (int tries = 0; tries < kMostTries; ++tries)
    if (attempt(recipe)) {
      last = &recipe;
      return true;
    }
  return false;
}

Values Writer::visible(Test fits) const {
  Values values;
  for (const Scope &scope : llvm::reverse(scopes))
    llvm::copy_if(llvm::reverse(scope.visible), std::back_inserter(values), fits);
  return values;
}

std::optional<ValueId> Writer::find(Test fits) {
  for (ValueId value : visible(fits))
    if (theme.isChain || random.chance(0.75))
      return value;
  return std::nullopt;
}

ValueId Writer::operand(Type::Kind kind, ElementSet elements) {
  if (std::optional<ValueId> found = find(
          [&](ValueId value) { return is(value, kind) && elements.contains(elementOf(value)); }))
    return *found;
  Element element = builder.drawElement(elements);
  return fresh(drawSized(kind, element, drawSizes(kind)));
}

ValueId Writer::operandOf(const Sized &sized) {
  std::optional<ValueId> found = find([&](ValueId value) { return sizedOf(value) == sized; });
  return found ? *found : fresh(sized);
}

ValueId Writer::beside(ValueId x) {
  Sized sized = sizedOf(x);
  if (random.chance(0.08))
    return x;
  for (ValueId source : Values(known(x).operands))
    if (sizedOf(source) == sized && random.chance(0.15))
      return source;
  if (sized.type.isStatic() && !sized.type.isMemRef() &&
      random.chance(std::max(builder.features.constantShare, 0.25)))
    return constant(drawEdgeConstant(random, sized.type.element, sized.sizes), sized.type.kind);
  std::optional<ValueId> found =
      find([&](ValueId value) { return value != x && sizedOf(value) == sized; });
  return found ? *found : fresh(sized);
}

ValueId Writer::argument(const Sized &sized, Domain domain) {
  ValueId value =
      builder.argument(sized.type, Extents(sized.sizes.begin(), sized.sizes.end()), domain);
  facts.resize(function.types.size());
  facts[value] = {sized.sizes, {}, sized.type == indexType() ? AffineUse::Symbol : AffineUse::None};
  return value;
}

/// A value whose range the compiler can infer: a constant at an edge, a choice of two, or an
/// argument that such a constant bounds.
ValueId Writer::foreseeable(Element element) {
  Type type = Type::scalar(element);
  auto edge = [&] {
    return constant(Tensor::splat(random.chance(0.6)
                                      ? drawNumber(random, element, Palette::Edges)
                                      : Number::ofWhole(random.between(-8, 8), element),
                                  {}),
                    Type::Kind::Scalar);
  };
  ValueId bound = edge();
  if (isFloat(element) || random.chance(0.55))
    return bound;
  if (random.chance(0.25))
    return addHidden("arith.select", {argument(Type::scalar(Element::I1)), bound, edge()}, type);
  return addHidden(random.pick({"arith.andi", "arith.andi", "arith.minui", "arith.minsi",
                                "arith.maxsi", "arith.ori"}),
                   {argument(type), bound}, type);
}

ValueId Writer::fresh(const Sized &sized) {
  const Type &type = sized.type;
  if (theme.isFlat && type.kind == Type::Kind::Scalar && random.chance(0.9))
    return foreseeable(type.element);
  if (type.isStatic() && !type.isMemRef() &&
      (isInCallee() || random.chance(builder.features.constantShare / 3)))
    return constant(drawEdgeConstant(random, type.element, sized.sizes), type.kind);
  rejectUnless(!isInCallee());
  return scopes.front().visible.emplace_back(argument(sized));
}

// Constants stand in the function's own block, so that they do not part a perfect nest.
ValueId Writer::constant(Tensor tensor, Type::Kind kind) {
  ValueId value = newValue(Type{kind, tensor.element, tensor.shape, {}});
  Node node{"arith.constant", {}, {value}};
  if (kind != Type::Kind::Scalar) {
    node.attributes["value"] = Dense{std::move(tensor), kind};
  } else if (isComplex(tensor.element)) {
    node.name = "complex.constant";
    node.attributes["value"] =
        AttributeList{tensor.at(0), Number{partOf(tensor.element), tensor.imaginary.front()}};
  } else {
    node.attributes["value"] = tensor.at(0);
  }
  known(value).isConstant = true;
  if (typeOf(value) == indexType())
    known(value).affineUse = AffineUse::Symbol;
  if (isInCallee())
    scopes.front().block.nodes.push_back(std::move(node));
  else
    builder.addTyped(std::move(node));
  return value;
}

ValueId Writer::constant(int64_t value, Element element) {
  for (ValueId made : integers)
    if (std::optional<Span> span = known(made).span;
        span && span->lo == value && elementOf(made) == element)
      return made;
  ValueId made = constant(Tensor::splat(Number::ofInt(value, element), {}), Type::Kind::Scalar);
  known(made).span = {value, value};
  return integers.emplace_back(made);
}

ValueId Writer::variable(Span span, Element element) {
  if (isInCallee())
    return constant(random.between(span.lo, span.hi), element);
  ValueId value = argument(Type::scalar(element), {span.lo, span.hi});
  known(value).span = span;
  return value;
}

ValueId Writer::convert(ValueId x, Element to) {
  rejectUnless(elementOf(x) == to || !(isComplex(elementOf(x)) || isComplex(to)));
  for (auto [op, element] : castsBetween(elementOf(x), to, random.chance(0.7))) {
    Sized sized = sizedOf(x);
    sized.type.element = element;
    x = add(op, {x}, sized);
  }
  return x;
}

ValueId Writer::computed(const Sized &sized) {
  using enum Group;
  if (sized.type.isInMemory()) {
    draw({Tensor, Linalg, VectorWrite, Buffer});
    return operandOf(sized);
  }
  for (int64_t loads = random.pick({0, 1, 1, 1, 2, 2}); loads > 0; --loads)
    draw({AffineLoad, Load, VectorRead});
  for (int64_t ops = random.pick({0, 1, 1, 2}); ops > 0; --ops)
    draw({Plain, Arith, Vector});
  // A float that is out of range would be poison as an integer.
  Values fitting = visible([&](ValueId value) {
    return is(value, sized.type.kind) && sizesOf(value) == sized.sizes &&
           (isInteger(elementOf(value)) || elementOf(value) == sized.type.element);
  });
  return fitting.empty() ? fresh(sized) : convert(fitting.front(), sized.type.element);
}

Shape Writer::drawSizes(Type::Kind kind, std::optional<int64_t> rank) {
  if (kind == Type::Kind::Scalar)
    return {};
  bool isVector = kind == Type::Kind::Vector;
  Shape sizes(rank ? *rank : isOdd() ? random.pick({0, 1, 1, 2, 2, 3, 3}) : theme.rank);
  for (int64_t &size : sizes)
    size = random.chance(builder.features.unitShare * (kind == Type::Kind::MemRef ? 0.3 : 1)) ? 1
           : isVector ? (sizes.size() == 1 ? random.pick({2, 3, 4, 4, 6, 8}) : random.between(2, 4))
           : sizes.size() > 2 ? random.between(2, 4)
           : isOdd()          ? random.between(2, theme.size + 2)
                              : theme.size;
  return sizes;
}

Sized Writer::drawSized(Type::Kind kind, Element element, const Shape &sizes) {
  Sized sized(Type{kind, element, sizes, {}});
  for (int64_t &size : sized.type.shape)
    if (sized.type.isInMemory() && random.chance(builder.features.dynamicShare / 2))
      size = kDynamic;
  return sized;
}

void Writer::publishUnused() {
  for (ValueId value : scopes.front().visible)
    if (!typeOf(value).isMemRef() && !known(value).op.empty())
      builder.publish(value);
}

void Writer::startAfresh() {
  publishUnused();
  scopes.front().visible.clear();
}

} // namespace plumb
