// Each property fails on a planted fault, and what it prints fails under `check`.
#include "tests/support/Shell.h"

namespace plumb {
namespace {

struct Planted {
  std::string property;
  /// For PLUMB_PLANT; or, if it has no space, for PLUMB_PLANT_LINKED.
  std::string fault;
};

const std::string kSoftmaxMultiplies =
    "transform-interpreter fault=swap op=arith.divf to=arith.mulf";
const std::string kAddSubtracts = "convert-to-llvm fault=swap op=llvm.fadd to=llvm.fsub";

std::string inLLVM(const std::string &from, const std::string &to) {
  return "convert-to-llvm fault=swap op=llvm.intr." + from + " to=llvm.intr." + to;
}

const std::vector<Planted> kPlanted = {
    {"Subject.AgreesWithOracle", kAddSubtracts},
    {"Oracle.AgreesOnSoftmax", kSoftmaxMultiplies},
    {"Oracle.AgreesOnTosa", "tosa-to-linalg fault=swap op=arith.addf to=arith.subf"},
    {"Oracle.AgreesOnReductions", kAddSubtracts},
    {"Oracle.AgreesOnScalarCode", kAddSubtracts},
    {"Oracle.AgreesOnLoops", kAddSubtracts},
    {"Oracle.AgreesOnVectors", kAddSubtracts},
    {"Oracle.AgreesOnTensors", kAddSubtracts},
    {"Legality.NoSoftmaxAfterDecomposition", "transform-interpreter fault=crash op=linalg.softmax"},
    {"Legality.TosaToLinalgLeavesOnlyTensorOps",
     "tosa-to-linalg fault=swap op=arith.addf to=tosa.add"},
    {"Legality.TosaToTensorLeavesNoTensorOp", "tosa-to-tensor fault=crash op=tosa.reshape"},
    {"Legality.DefaultLoweringEndsInLLVM", "convert-to-llvm fault=swap op=llvm.fadd to=arith.remf"},
    {"Softmax.RowsSumToOne", kSoftmaxMultiplies},
    {"Softmax.IgnoresAShift", "transform-interpreter fault=swap op=arith.subf to=arith.minnumf"},
    {"Softmax.KeepsNanToItsOwnRow",
     "transform-interpreter fault=swap op=arith.addf to=arith.maxnumf"},
    {"Softmax.ReifiedShapeIsTheRunTimeShape", "sizes-reversed"},
    {"NeutralElement.IsAnIdentityForEveryCombinerAndWidth", "maximum-from-zero"},
    {"MinMax.MaximumfPropagatesNan", inLLVM("maximum", "maxnum")},
    {"MinMax.MinimumfPropagatesNan", inLLVM("minimum", "minnum")},
    {"MinMax.MaxnumfIgnoresNan", inLLVM("maxnum", "maximum")},
    {"MinMax.MinnumfIgnoresNan", inLLVM("minnum", "minimum")},
    {"Reference.MatmulIsInsideItsSets", "linalg.batch_matmul"},
    {"Reference.ConvolutionIsInsideItsSets", "tosa.conv2d"},
    {"Reference.ReduceIsInsideItsSets", "linalg.reduce"},
    {"Reference.SoftmaxIsInsideItsSets", "linalg.softmax"},
    {"Vulkan.AgreesWithOracle", "gpu-kernel-outlining fault=swap op=arith.addf to=arith.subf"},
    {"Vulkan.ScalarMinAndMaxTreatNaNAsDefined",
     "gpu-kernel-outlining fault=swap op=arith.maximumf to=arith.maxnumf"}};

class Property : public ShellTest, public testing::WithParamInterface<Planted> {};

TEST_P(Property, FailsOnItsFault) {
  const auto &[property, fault] = GetParam();
  bool isInPass = llvm::StringRef(fault).contains(' ');
  std::string setting =
      isInPass ? planting(fault) + "export MLIR_PLUMB_PASS_PLUGINS='" PLUMB_PLANTED_FAULTS "'; "
               : "export PLUMB_PLANT_LINKED=" + fault + "; ";
  Finished failed = run(setting + "RC_PARAMS=seed=1 planted-properties --gtest_filter=" + property);
  EXPECT_EQ(failed.status, 1);
  ASSERT_THAT(failed.out + failed.err, HasSubstr("Falsifiable"));
  if (!isInPass)
    return;
  write("printed", failed.out + failed.err);
  Finished checked = run(setting + "sed -n '/^module attributes/,/^#-}/{p;/^#-}/q}' printed "
                                   ">case.mlir; mlir-plumb check case.mlir");
  EXPECT_EQ(checked.status, 1) << read("printed") << checked.out << checked.err;
}

INSTANTIATE_TEST_SUITE_P(Each, Property, testing::ValuesIn(kPlanted), [](const auto &info) {
  std::string name = info.param.property;
  std::ranges::replace(name, '.', '_');
  return name;
});

using Properties = ShellTest;

TEST_F(Properties, NoneLacksAPlantedFault) {
  EXPECT_EQ(run("mlir-plumb-properties --gtest_list_tests | grep -c '^  '").out,
            std::to_string(kPlanted.size()) + "\n");
}

} // namespace
} // namespace plumb
