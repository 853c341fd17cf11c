// The named contractions, convolutions and pools of `linalg`.
#include "generators/recipes/Structured.h"

#include "llvm/ADT/StringExtras.h"

namespace plumb {
namespace {

/// An op's loops and its operands' dimensions, a letter each, in MLIR's order. `d`, `h` and `w` run
/// over the output and `D`, `H` and `W` over the window. In the input, `d`, `h` and `w` each stand
/// for a subscript made of both the output's loop and the window's.
struct Form {
  StringRef op;
  StringRef loops, input, filter, output;
};

// clang-format off
constexpr std::array<Form, 61> kForms = {{
    {"linalg.matmul", "mnk", "mk", "kn", "mn"},
    {"linalg.batch_matmul", "bmnk", "bmk", "bkn", "bmn"},
    {"linalg.batch_reduce_matmul", "bmnk", "bmk", "bkn", "mn"},
    {"linalg.contract", "mnk", "mk", "kn", "mn"},
    {"linalg.dot", "k", "k", "k", ""},
    {"linalg.matvec", "mk", "mk", "k", "m"},
    {"linalg.vecmat", "nk", "k", "kn", "n"},
    {"linalg.batch_matvec", "bmk", "bmk", "bk", "bm"},
    {"linalg.batch_vecmat", "bnk", "bk", "bkn", "bn"},
    {"linalg.mmt4d", "mnkMNK", "mkMK", "nkNK", "mnMN"},
    {"linalg.batch_mmt4d", "bmnkMNK", "bmkMK", "bnkNK", "bmnMN"},
    {"linalg.quantized_matmul", "mnk", "mk", "kn", "mn"},
    {"linalg.quantized_batch_matmul", "bmnk", "bmk", "bkn", "bmn"},
    {"linalg.conv_1d", "wW", "w", "W", "w"},
    {"linalg.conv_2d", "hwHW", "hw", "HW", "hw"},
    {"linalg.conv_3d", "dhwDHW", "dhw", "DHW", "dhw"},
    {"linalg.conv_1d_nwc_wcf", "nwfWc", "nwc", "Wcf", "nwf"},
    {"linalg.conv_1d_ncw_fcw", "nfwcW", "ncw", "fcW", "nfw"},
    {"linalg.conv_2d_nhwc_hwcf", "nhwfHWc", "nhwc", "HWcf", "nhwf"},
    {"linalg.conv_2d_nhwc_hwcf_q", "nhwfHWc", "nhwc", "HWcf", "nhwf"},
    {"linalg.conv_2d_nhwc_fhwc", "nhwfHWc", "nhwc", "fHWc", "nhwf"},
    {"linalg.conv_2d_nhwc_fhwc_q", "nhwfHWc", "nhwc", "fHWc", "nhwf"},
    {"linalg.conv_2d_nchw_fchw", "nfhwcHW", "nchw", "fcHW", "nfhw"},
    {"linalg.conv_2d_nchw_fchw_q", "nfhwcHW", "nchw", "fcHW", "nfhw"},
    {"linalg.conv_2d_ngchw_fgchw", "ngfhwcHW", "ngchw", "fgcHW", "ngfhw"},
    {"linalg.conv_2d_ngchw_gfchw", "ngfhwcHW", "ngchw", "gfcHW", "ngfhw"},
    {"linalg.conv_2d_ngchw_gfchw_q", "ngfhwcHW", "ngchw", "gfcHW", "ngfhw"},
    {"linalg.conv_2d_nhwgc_gfhwc", "nhwgfHWc", "nhwgc", "gfHWc", "nhwgf"},
    {"linalg.conv_2d_nhwgc_gfhwc_q", "nhwgfHWc", "nhwgc", "gfHWc", "nhwgf"},
    {"linalg.conv_3d_ndhwc_dhwcf", "ndhwfDHWc", "ndhwc", "DHWcf", "ndhwf"},
    {"linalg.conv_3d_ndhwc_dhwcf_q", "ndhwfDHWc", "ndhwc", "DHWcf", "ndhwf"},
    {"linalg.conv_3d_ncdhw_fcdhw", "ndhwfDHWc", "ncdhw", "fcDHW", "nfdhw"},
    {"linalg.depthwise_conv_1d_nwc_wc", "nwcW", "nwc", "Wc", "nwc"},
    {"linalg.depthwise_conv_1d_ncw_cw", "nwcW", "ncw", "cW", "ncw"},
    {"linalg.depthwise_conv_1d_nwc_wcm", "nwcmW", "nwc", "Wcm", "nwcm"},
    {"linalg.depthwise_conv_2d_nhwc_hwc", "nhwcHW", "nhwc", "HWc", "nhwc"},
    {"linalg.depthwise_conv_2d_nhwc_hwc_q", "nhwcHW", "nhwc", "HWc", "nhwc"},
    {"linalg.depthwise_conv_2d_nchw_chw", "nhwcHW", "nchw", "cHW", "nchw"},
    {"linalg.depthwise_conv_2d_nhwc_hwcm", "nhwcmHW", "nhwc", "HWcm", "nhwcm"},
    {"linalg.depthwise_conv_2d_nhwc_hwcm_q", "nhwcmHW", "nhwc", "HWcm", "nhwcm"},
    {"linalg.depthwise_conv_3d_ndhwc_dhwc", "ndhwDHWc", "ndhwc", "DHWc", "ndhwc"},
    {"linalg.depthwise_conv_3d_ncdhw_cdhw", "ndhwDHWc", "ncdhw", "cDHW", "ncdhw"},
    {"linalg.depthwise_conv_3d_ndhwc_dhwcm", "ndhwmDHWc", "ndhwc", "DHWcm", "ndhwcm"},
    {"linalg.pooling_nwc_sum", "nwcW", "nwc", "W", "nwc"},
    {"linalg.pooling_nwc_max", "nwcW", "nwc", "W", "nwc"},
    {"linalg.pooling_nwc_min", "nwcW", "nwc", "W", "nwc"},
    {"linalg.pooling_nwc_max_unsigned", "nwcW", "nwc", "W", "nwc"},
    {"linalg.pooling_nwc_min_unsigned", "nwcW", "nwc", "W", "nwc"},
    {"linalg.pooling_ncw_sum", "ncwW", "ncw", "W", "ncw"},
    {"linalg.pooling_ncw_max", "ncwW", "ncw", "W", "ncw"},
    {"linalg.pooling_nhwc_sum", "nhwcHW", "nhwc", "HW", "nhwc"},
    {"linalg.pooling_nhwc_max", "nhwcHW", "nhwc", "HW", "nhwc"},
    {"linalg.pooling_nhwc_min", "nhwcHW", "nhwc", "HW", "nhwc"},
    {"linalg.pooling_nhwc_max_unsigned", "nhwcHW", "nhwc", "HW", "nhwc"},
    {"linalg.pooling_nhwc_min_unsigned", "nhwcHW", "nhwc", "HW", "nhwc"},
    {"linalg.pooling_nchw_sum", "nchwHW", "nchw", "HW", "nchw"},
    {"linalg.pooling_nchw_max", "nchwHW", "nchw", "HW", "nchw"},
    {"linalg.pooling_ndhwc_sum", "ndhwcDHW", "ndhwc", "DHW", "ndhwc"},
    {"linalg.pooling_ndhwc_max", "ndhwcDHW", "ndhwc", "DHW", "ndhwc"},
    {"linalg.pooling_ndhwc_min", "ndhwcDHW", "ndhwc", "DHW", "ndhwc"},
    {"linalg.contract", "bmnk", "bmk", "kn", "bmn"}}};
// clang-format on

/// The rows of `kForms` before `kWithOwnMaps` take `indexing_maps` and `cast`. For the rows from
/// there up to `kWithPlainMaps`, MLIR derives the maps from nothing but the op's name.
constexpr size_t kWithOwnMaps = 4;
constexpr size_t kWithPlainMaps = 8;

bool isPool(StringRef op) { return op.contains("pooling"); }
bool isQuantized(StringRef op) { return op.contains("quantized") || op.ends_with("_q"); }

Block bodyOf(Writer &writer, StringRef op, const Values &operands, bool isSigned) {
  FixedBody body(writer, operands);
  Element element = writer.elementOf(operands.back());
  auto term = [&](size_t position) {
    ValueId value = body.convert(body.argument(position), element, isSigned);
    return isQuantized(op)
               ? body.add("arith.subi", {value, body.convert(body.argument(position + 2), element)})
               : value;
  };
  ValueId value = term(0);
  if (!isPool(op))
    value = body.add(isFloat(element) ? "arith.mulf" : "arith.muli", {value, term(1)});
  std::string combiner = op.contains("max") ? "arith.max" : op.contains("min") ? "arith.min" : "";
  combiner += combiner.empty()   ? (isFloat(element) ? "arith.addf" : "arith.addi")
              : isFloat(element) ? "imumf"
              : isSigned         ? "si"
                                 : "ui";
  ValueId result = body.add(combiner, {body.argument(operands.size() - 1), value});
  return std::move(body).yield(result);
}

void structured(Writer &writer, const Recipe &recipe) {
  using enum IndexExpr::Kind;
  Random &random = writer.random;
  const Form *form = std::ranges::find(kForms, recipe.op, &Form::op);
  auto number = static_cast<size_t>(form - kForms.begin());
  if (kForms.back().op == recipe.op && random.chance(0.4))
    form = &kForms.back();
  Shape sizes;
  for (size_t count = form->loops.size(); sizes.size() < count;)
    sizes.push_back(count <= 4 ? random.between(1, 5 * writer.builder.restrictions.scale)
                               : random.pick({1, 1, 2, 2, count > 7 ? 1 : 3}));
  bool hasSteps = form->input.contains('w') && form->input.contains('n');
  Shape strides, dilations;
  std::vector<IndexMap> maps;
  std::vector<Shape> shapes;
  for (StringRef letters : {form->input, form->filter, form->output}) {
    std::string order = letters.str();
    if (number < kWithOwnMaps && maps.size() < 2 && random.chance(0.25))
      std::swap(order[order.size() - 1], order[order.size() - 2]);
    IndexMap map{std::ssize(sizes), 0, {}};
    Shape &shape = shapes.emplace_back();
    for (char letter : order) {
      auto loop = static_cast<int64_t>(form->loops.find(letter));
      map.results.push_back(IndexExpr::dim(loop));
      shape.push_back(sizes[loop]);
      if (!maps.empty() || !StringRef("dhw").contains(letter))
        continue;
      auto window = static_cast<int64_t>(form->loops.find(llvm::toUpper(letter)));
      int64_t stride = strides.emplace_back(hasSteps ? random.pick({1, 1, 2}) : 1);
      int64_t dilation = dilations.emplace_back(hasSteps ? random.pick({1, 1, 2}) : 1);
      map.results.back() = IndexExpr::binary(
          Add, IndexExpr::binary(Mul, IndexExpr::dim(loop), IndexExpr::constant(stride)),
          IndexExpr::binary(Mul, IndexExpr::dim(window), IndexExpr::constant(dilation)));
      shape.back() = (sizes[loop] - 1) * stride + (sizes[window] - 1) * dilation + 1;
    }
    maps.push_back(std::move(map));
  }

  Element element = writer.builder.drawElement(recipe.takes);
  Element narrow = isFloat(element) ? Element::F16 : Element::I8;
  if (element == Element::BF16 || !writer.builder.restrictions.elements.contains(narrow) ||
      random.chance(0.6))
    narrow = element;
  bool isSigned = !recipe.op.ends_with("unsigned") &&
                  (number >= kWithOwnMaps || isFloat(element) || random.chance(0.6));
  Values operands;
  for (const Shape &shape : ArrayRef(shapes).drop_back())
    operands.push_back(writer.operandOf(writer.drawSized(Type::Kind::Tensor, narrow, shape)));
  while (isQuantized(recipe.op) && operands.size() < 4) {
    operands.push_back(writer.operandOf(Type::scalar(element)));
    maps.insert(maps.end() - 1, {std::ssize(sizes), 0, {}});
  }
  operands.push_back(drawInit(writer, element, shapes.back()));

  Attributes attributes;
  if (number < kWithOwnMaps || number >= kWithPlainMaps)
    attributes[number < kWithOwnMaps ? "indexing_maps" : "linalg.memoized_indexing_maps"] =
        AttributeList(maps.begin(), maps.end());
  if (number < kWithOwnMaps && !isSigned)
    attributes["cast"] = Attribute::enumerator("linalg.type_fn", "cast_unsigned");
  if (hasSteps)
    attributes.insert({{"strides", Dense{Tensor::ofInts(strides, Element::I64)}},
                       {"dilations", Dense{Tensor::ofInts(dilations, Element::I64)}}});
  addStructured(writer, recipe.op, operands, bodyOf(writer, recipe.op, operands, isSigned),
                std::move(attributes));
}

} // namespace

void addLinalgWindowRecipes(Recipes &table) {
  for (auto [i, form] : llvm::enumerate(ArrayRef(kForms).drop_back())) {
    bool isWhole = isQuantized(form.op) || form.op.ends_with("unsigned");
    table.push_back({form.op, Group::Linalg, structured,
                     i == 0             ? kStapleWeight
                     : i < kWithOwnMaps ? 2
                                        : 0.7,
                     isWhole ? kIntegers : kIntegers | kFloats});
  }
}

} // namespace plumb
