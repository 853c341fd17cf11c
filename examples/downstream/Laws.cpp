// Properties of the owners' own, beside the one that every subject gets.
#include <mlir-plumb/Properties.h>

#include <cmath>

RC_GTEST_PROP(Downstream, LeavesNoLinalgOp, ()) {
  std::string lowered = plumb::textAfterPipeline(*plumb::gen::program());
  RC_ASSERT(lowered.find("linalg.") == std::string::npos);
}

RC_GTEST_PROP(Downstream, AProbabilityIsNeverNegative, ()) {
  plumb::Program softmax(R"(func.func @f(%x: tensor<?xf32>) -> tensor<?xf32> {
    %r = linalg.softmax dimension(0) ins(%x : tensor<?xf32>) outs(%x : tensor<?xf32>) -> tensor<?xf32>
    return %r : tensor<?xf32>
  })",
                         {*plumb::gen::array("f32", *plumb::gen::shape(1))});
  std::vector<plumb::Array> results = plumb::resultsOf(softmax);
  for (double probability : results[0].values)
    RC_ASSERT(std::isnan(probability) || probability >= 0);
}
