#include "generators/Mutations.h"

#include "generators/Edits.h"
#include "generators/Inputs.h"
#include "generators/ProgramBuilder.h"
#include "generators/Schedules.h"

#include "llvm/ADT/STLExtras.h"

namespace plumb {
namespace {

void redrawValues(Random &random, Case &testCase) {
  for (Run &run : testCase.runs) {
    Palette palette = drawPalette(random);
    for (Tensor &input : run)
      if (random.chance(0.5))
        input = drawTensor(random, input.element, input.shape, palette);
  }
}

/// Replaces the runs that a mutation left undefined.
bool mendRuns(Random &random, Case &testCase) {
  if (!retype(testCase))
    return false;
  drawRuns(random, testCase);
  return testCase.runs.size() >= kRuns;
}

} // namespace

Case twinOf(Random &random, Case twin) {
  Function &function = twin.function;
  Values constants;
  for (Node &node : function.body.nodes)
    if (Dense *dense = denseOf(node);
        dense && dense->tensor.size() > 1 && node.name != "tosa.const_shape") {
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

std::optional<Case> mutateCase(Random &random, const Case &testCase,
                               const GeneratorOptions &options) {
  Case mutant = testCase;
  mutant.original.clear();
  int64_t choice = random.below(10);
  if (choice < 3)
    redrawValues(random, mutant);
  else if (choice < 5)
    mutant = twinOf(random, std::move(mutant));
  if (choice == 9 || !firstUnsupported(mutant).empty() || !mendRuns(random, mutant))
    return generateCase(random.bits(), 0, options);
  // New runs may have sizes that the old schedule does not cover.
  if (options.pipeline)
    mutant.steps = *options.pipeline;
  else
    drawSchedule(random, mutant);
  return mutant;
}

} // namespace plumb
