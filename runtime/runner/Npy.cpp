#include "runtime/runner/Npy.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Endian.h"
#include "llvm/Support/Regex.h"

#include <numeric>

namespace plumb {
namespace {

constexpr StringRef kMagic = "\x93NUMPY";
/// The format asks for the data to start at a multiple of this.
constexpr size_t kAlignment = 64;

bool isNumPyFloat(Element element) {
  return element == Element::F16 || element == Element::F32 || element == Element::F64;
}

bool isNumPyComplex(Element element) { return isComplex(element) && bitWidth(element) >= 32; }

std::string descriptionOf(Element element) {
  char kind = element == Element::I1                                           ? 'b'
              : isNumPyFloat(element)                                          ? 'f'
              : isNumPyComplex(element)                                        ? 'c'
              : !isInteger(element) || element.kind == Element::Kind::Unsigned ? 'u'
                                                                               : 'i';
  return std::string{byteWidth(element) == 1 ? '|' : '<', kind} +
         std::to_string(byteWidth(element));
}

/// Bits are bits, whether they are called signed, unsigned or void.
bool describes(StringRef description, Element element) {
  std::string wanted = descriptionOf(element);
  return description.size() == wanted.size() && description[0] != '>' &&
         description.drop_front(2) == StringRef(wanted).drop_front(2) &&
         (description[1] == 'f') == isNumPyFloat(element) &&
         (description[1] == 'c') == isNumPyComplex(element);
}

std::optional<StringRef> field(StringRef header, const char *pattern) {
  SmallVector<StringRef, 2> groups;
  return llvm::Regex(pattern).match(header, &groups) ? std::optional(groups[1]) : std::nullopt;
}

} // namespace

std::string writeNpy(const Tensor &tensor) {
  std::string header =
      "{'descr': '" + descriptionOf(tensor.element) + "', 'fortran_order': False, 'shape': (";
  for (int64_t size : tensor.shape)
    header += std::to_string(size) + ", ";
  header += ")}";
  size_t before = kMagic.size() + 4;
  header.resize(llvm::alignTo(before + header.size() + 1, kAlignment) - before - 1, ' ');
  header += '\n';
  std::string file = kMagic.str() +
                     std::string{1, 0, static_cast<char>(header.size() % 256),
                                 static_cast<char>(header.size() / 256)} +
                     header;
  bool isSigned = descriptionOf(tensor.element)[1] == 'i';
  for (size_t i = 0; i < tensor.size(); ++i) {
    std::array<int64_t, 2> words = {tensor.at(i).asInt()};
    auto *bytes = reinterpret_cast<char *>(words.data());
    if (!isSigned)
      tensor.store(i, bytes);
    file.append(bytes, byteWidth(tensor.element));
  }
  return file;
}

llvm::Expected<Tensor> readNpy(StringRef file, Element element) {
  auto fail = [](const llvm::Twine &why) { return llvm::createStringError(why); };
  if (!file.consume_front(kMagic) || file.size() < 6)
    return fail("is no .npy file");
  // Versions 2 and 3 have a longer field for the header's length.
  bool isFirstVersion = file[0] == 1;
  size_t length = isFirstVersion ? llvm::support::endian::read16le(file.data() + 2)
                                 : llvm::support::endian::read32le(file.data() + 2);
  file = file.drop_front(isFirstVersion ? 4 : 6);
  StringRef header = file.take_front(length);
  StringRef data = file.substr(length);
  std::optional<StringRef> description = field(header, "['\"]descr['\"] *: *['\"]([^'\"]*)");
  std::optional<StringRef> order = field(header, "['\"]fortran_order['\"] *: *(True|False)");
  std::optional<StringRef> sizes = field(header, "['\"]shape['\"] *: *\\(([0-9, ]*)\\)");
  if (!description || !order || !sizes)
    return fail("has no descr, fortran_order and shape in its header");
  if (!describes(*description, element))
    return fail("holds '" + *description + "', not '" + descriptionOf(element) + "' (" +
                nameOf(element) + ")");
  Shape shape;
  for (StringRef size : llvm::split(*sizes, ','))
    if (!size.trim().empty() && size.trim().getAsInteger(10, shape.emplace_back()))
      return fail("has a size that is no number");
  unsigned width = byteWidth(element);
  if (elementCount({elementCount(shape), width}) != std::ssize(data))
    return fail("has " + llvm::Twine(data.size()) + " bytes of data, which do not fit its shape " +
                listText(shape));

  Tensor tensor = Tensor::splat({element, 0}, shape);
  Shape strides = stridesOf(*order == "True" ? Shape(llvm::reverse(shape)) : shape);
  if (*order == "True")
    std::ranges::reverse(strides);
  Shape index(shape.size(), 0);
  for (size_t i = 0; i < tensor.size(); ++i) {
    int64_t offset = std::inner_product(index.begin(), index.end(), strides.begin(), int64_t{0});
    tensor.load(i, data.data() + offset * width);
    advance(index, shape);
  }
  return tensor;
}

} // namespace plumb
