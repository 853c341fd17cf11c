#include "generators/Twin.h"

#include "edits/Edits.h"
#include "generators/Inputs.h"
#include "generators/Values.h"
#include "oracles/Rules.h"

#include "llvm/ADT/STLExtras.h"

namespace plumb {

Case twinOf(Random &random, Case twin) {
  Function &function = twin.function;
  Values constants;
  for (Node &node : function.body.nodes)
    if (Dense *dense = denseOf(node);
        dense && dense->tensor.size() > 1 && !holdsShape(function, node)) {
      constants.push_back(node.results.front());
      if (dense->tensor.isSplat() && random.chance(0.3))
        dense->tensor.bits.back() = drawNumber(random, dense->tensor.element, Palette::Tame).bits;
    }
  if (!constants.empty() && random.chance(0.6)) {
    replaceByArgument(twin, random.pick(constants));
  } else if (!llvm::all_of(function.types, std::mem_fn(&Type::isStatic)) && random.chance(0.7)) {
    makeStatic(twin);
  } else {
    for (size_t i = function.body.arguments.size(); i-- > 0;)
      if (function.types[function.body.arguments[i]].isStatic() && random.chance(0.7))
        replaceByConstant(twin, i);
  }
  eraseUnused(twin);
  if (retype(twin))
    drawRuns(random, twin);
  return twin;
}

} // namespace plumb
