// The Vulkan target, on lavapipe.
#include "compiler/linked/LinkedCompiler.h"
#include "generators/Generator.h"
#include "harness/Blame.h"
#include "program/SpirvEnvironment.h"
#include "tests/support/Cases.h"
#include "tests/support/Shell.h"

#include "llvm/Support/FormatVariadic.h"

namespace plumb {
namespace {

constexpr std::array kFloatKinds = {"maximumf", "minimumf", "maxnumf", "minnumf"};

Case onVulkan(const std::string &inputs, const std::string &function,
              std::optional<std::string> pipeline = std::nullopt) {
  Case testCase = parseCase(withInputs(inputs, function), std::move(pipeline));
  testCase.target = Target::Vulkan;
  return testCase;
}

Case reductionWithNaN(StringRef kind, std::optional<std::string> pipeline = std::nullopt) {
  return onVulkan("dense<[1.0, 0x7FC00000, 3.0]> : vector<3xf32>",
                  llvm::formatv(R"(func.func @f(%x: vector<3xf32>) -> f32 {{
    %r = vector.reduction <{0}>, %x : vector<3xf32> into f32
    return %r : f32
  })",
                                kind),
                  std::move(pipeline));
}

Case softmaxOfSpecialRows(std::optional<std::string> pipeline = std::nullopt) {
  return onVulkan("dense<[[1.0, 0x7FC00000], [0xFF800000, 0xFF800000], [0xFF800000, 2.0], "
                  "[-200.0, -201.0]]> : tensor<4x2xf32>",
                  R"(func.func @f(%x: tensor<?x?xf32>) -> tensor<?x?xf32> {
    %y = linalg.softmax dimension(1) ins(%x : tensor<?x?xf32>) outs(%x : tensor<?x?xf32>) -> tensor<?x?xf32>
    return %y : tensor<?x?xf32>
  })",
                  std::move(pipeline));
}

TEST(Vulkan, EachFloatKindOfReductionMishandlesNaNUnderOnePermittedBehaviour) {
  for (StringRef kind : kFloatKinds) {
    Judgement judgement = testJudge().judge(reductionWithNaN(kind));
    ASSERT_EQ(judgement.verdict, Verdict::WrongResult) << kind.str() << judgement.reason;
    EXPECT_THAT(judgement.failures.front().cause,
                HasSubstr(kind.contains("num") ? "keep a NaN" : "drop a NaN"));
  }
}

TEST(Vulkan, TheOpenCLFlavourIsRightForTheKindsThatDropNaN) {
  for (StringRef kind : kFloatKinds) {
    Case testCase = reductionWithNaN(kind);
    setEnvironment(testCase, {/*openCL=*/true});
    Judgement judgement = testJudge().judge(testCase);
    ASSERT_EQ(judgement.verdict, kind.contains("num") ? Verdict::Pass : Verdict::WrongResult)
        << kind.str() << judgement.reason;
    for (const Failure &failure : judgement.failures)
      EXPECT_THAT(failure.cause, HasSubstr("given its specified meaning"));
  }
}

TEST(Vulkan, ASubgroupReductionIsRightOnlyForTheKindsThatDropNaN) {
  for (StringRef kind : kFloatKinds) {
    Case testCase = reductionWithNaN(kind);
    setEnvironment(testCase, {.subgroups = true});
    Judgement judgement = testJudge().judge(testCase, {.keepText = true});
    EXPECT_EQ(judgement.verdict, kind.contains("num") ? Verdict::Pass : Verdict::WrongResult)
        << kind.str() << judgement.reason;
    EXPECT_THAT(judgement.lowering.snapshots.back().text, HasSubstr("spirv.GroupNonUniformFM"));
  }
}

TEST(Vulkan, AValueThatTheDriverChoosesIsNotBlamedOnAStepThatOnlyWidenedItsSet) {
  Case testCase = onVulkan("dense<[1.0, 0x7FC00000]> : vector<2xf32>",
                           R"(func.func @f(%x: vector<2xf32>) -> f32 {
    %whole = math.round %x : vector<2xf32>
    %r = vector.reduction <maxnumf>, %whole : vector<2xf32> into f32
    return %r : f32
  })",
                           "math-expand-ops");
  std::vector<Blame> blames = blameSteps(testJudge(), testJudge().judge(testCase));
  ASSERT_EQ(blames.size(), 1U);
  EXPECT_EQ(blames.front().id.step, "convert-gpu-to-spirv");
}

TEST(Vulkan, APoisonIndexIsNotPastThirtyTwoBits) {
  Case testCase = onVulkan("dense<[1, 2]> : tensor<2xindex>",
                           R"(func.func @f(%x: tensor<2xindex>) -> vector<2xindex> {
    %zero = arith.constant 0 : index
    %padding = ub.poison : index
    %r = vector.transfer_read %x[%zero], %padding : tensor<2xindex>, vector<2xindex>
    return %r : vector<2xindex>
  })");
  EXPECT_FALSE(evaluate(testCase, testCase.runs.front()).refusal);
}

TEST(Vulkan, WithTheMissingGuardsNoReductionMishandlesNaN) {
  std::string guard = "plant{fault=guard op=vector.reduction}";
  for (StringRef kind : kFloatKinds)
    EXPECT_EQ(testJudge().judge(reductionWithNaN(kind, guard)).verdict, Verdict::Pass)
        << kind.str();
  GeneratorOptions options{{Family::Reduction},
                           {{"vector.reduction"}, {}, {Element::F32}},
                           Target::Vulkan,
                           std::vector<Step>()};
  int wrong = 0;
  for (uint64_t index = 0; index < 25; ++index) {
    Case testCase = generateCase(1, index, options).value();
    Verdict unguarded = testJudge().judge(testCase).verdict;
    wrong += unguarded == Verdict::WrongResult ? 1 : 0;
    testCase.steps = {Step::ofPass(guard)};
    EXPECT_THAT(testJudge().judge(testCase).verdict,
                testing::AnyOf(Verdict::Pass, Verdict::ZeroSign,
                               unguarded == Verdict::Declined ? unguarded : Verdict::Pass));
  }
  EXPECT_GT(wrong, 3);
}

TEST(Vulkan, TheGuardedScalarOpsRaiseNoAlarmForNaN) {
  for (StringRef kind : kFloatKinds)
    for (bool openCL : {false, true}) {
      Case testCase = onVulkan(
          "dense<[1.0, 0x7FC00000, 0x7FC00000]> : vector<3xf32>, "
          "dense<[0x7FC00000, 2.0, 0x7FC00000]> : vector<3xf32>",
          llvm::formatv(R"(func.func @f(%x: vector<3xf32>, %y: vector<3xf32>) -> vector<3xf32> {{
        %r = arith.{0} %x, %y : vector<3xf32>
        return %r : vector<3xf32>
      })",
                        kind));
      setEnvironment(testCase, {openCL});
      Judgement judgement = testJudge().judge(testCase);
      EXPECT_EQ(judgement.verdict, Verdict::Pass) << kind.str() << judgement.reason;
    }
}

TEST(Vulkan, ADynamicSoftmaxKeepsNaNAndMinusInfinityToTheirRows) {
  Case inOneKernel = softmaxOfSpecialRows();
  Case inAGrid = softmaxOfSpecialRows(
      "one-shot-bufferize{bufferize-function-boundaries "
      "function-boundary-type-conversion=identity-layout-map},convert-linalg-to-parallel-loops,"
      "func.func(gpu-map-parallel-loops),convert-parallel-loops-to-gpu");
  inAGrid.steps.insert(inAGrid.steps.begin(), decomposeSoftmaxStep());
  for (const Case &testCase : {inOneKernel, inAGrid}) {
    Judgement judgement = testJudge().judge(testCase);
    ASSERT_EQ(judgement.verdict, Verdict::Pass) << judgement.reason;
    EXPECT_THAT(judgement.actual[0][0].readable(),
                testing::StartsWith("[[nan, nan], [nan, nan], [0.0, 1.0], [0.7310"));
    EXPECT_EQ(judgement.tightness.nan, 4);
  }
}

TEST(Vulkan, APlantedWrongValueIsNotTakenForTheDriversFreedom) {
  Case testCase = softmaxOfSpecialRows("plant{fault=swap op=arith.divf to=arith.mulf}");
  testCase.steps.insert(testCase.steps.begin(), decomposeSoftmaxStep());
  EXPECT_EQ(testJudge().judge(testCase).verdict, Verdict::WrongResult);
}

TEST(Vulkan, AWritePastABufferIsAMemoryError) {
  Case testCase = softmaxOfSpecialRows(
      "one-shot-bufferize{bufferize-function-boundaries "
      "function-boundary-type-conversion=identity-layout-map},convert-linalg-to-loops,"
      "plant{fault=overrun op=scf.for}");
  testCase.steps.insert(testCase.steps.begin(), decomposeSoftmaxStep());
  EXPECT_EQ(testJudge().judge(testCase).verdict, Verdict::MemoryError);
}

TEST(Vulkan, AModuleThatSpirvValRejectsIsInvalid) {
  Case testCase = parseCase(R"(func.func @f(%x: memref<4xf32>) -> f32 {
    %i = arith.constant 0 : index
    %v = vector.load %x[%i] : memref<4xf32>, vector<4xf32>
    %r = vector.reduction <add>, %v : vector<4xf32> into f32
    return %r : f32
  })");
  testCase.target = Target::Vulkan;
  Judgement judgement = testJudge().judge(testCase);
  ASSERT_EQ(judgement.verdict, Verdict::InvalidIR) << judgement.reason;
  EXPECT_THAT(judgement.failures.front().cause, testing::StartsWith("spirv-val: "));
}

TEST(Vulkan, ANegativeIndexReadAsUnsignedIsUndefined) {
  EXPECT_EQ(testJudge()
                .judge(onVulkan("-15 : index", R"(func.func @f(%x: index) -> i64 {
    %r = arith.index_castui %x : index to i64
    return %r : i64
  })"))
                .verdict,
            Verdict::Undefined);
}

TEST(Vulkan, AKernelPastLavapipesLimitOnLoopsIsRefused) {
  Case testCase = softmaxOfSpecialRows();
  testCase.runs = {{Tensor::splat(Number::ofFloat(1, Element::F32), {200, 100})}};
  EXPECT_THAT(testJudge().judge(testCase).reason, HasSubstr("more often than lavapipe allows"));
}

Verdict dispatchWithNoTime(const Case &testCase) {
  openDevice(kDefaultDevice.str());
  LoweringJob job{&testCase, {testCase.runs[0][0].shape}, &currentProgress()};
  lower(linkedCompiler(), job, {}, {});
  const auto &program = std::get<DeviceProgram>(job.executable.value());
  // The shader may win the race with the first look at its fence.
  Verdict verdict = Verdict::Pass;
  for (int tries = 0; tries < 200 && verdict == Verdict::Pass; ++tries)
    verdict = llvm::cantFail(dispatch(program, 0, testCase.runs, 0)).front().verdict;
  return verdict;
}

TEST(Vulkan, AShaderThatOutlastsItsLimitIsAHang) {
  EXPECT_EQ(
      std::get<Verdict>(testJudge().worker.call(60, dispatchWithNoTime, softmaxOfSpecialRows())),
      Verdict::Hang);
  testJudge().renew();
  EXPECT_EQ(testJudge().judge(softmaxOfSpecialRows()).verdict, Verdict::Pass);
}

using VulkanCommand = ShellTest;

TEST_F(VulkanCommand, WithNoDriverItSaysWhatToInstallAndTheCpuStillWorks) {
  std::string fuzz = "VK_ICD_FILENAMES=none.json mlir-plumb fuzz --runs=2 --seed=1 --family=tosa "
                     "--ops=tosa.abs --types=f32 --static-shapes --pipeline=cse";
  Finished refused = run(fuzz + " --target=vulkan");
  EXPECT_EQ(refused.status, 2);
  EXPECT_THAT(refused.err, HasSubstr("mesa-vulkan-drivers"));
  EXPECT_EQ(run(fuzz).status, 0);
}

/// Lavapipe may need longer to compile this case's kernels than a shader may run.
TEST_F(VulkanCommand, ADriverThatCompilesSlowlyIsNoHang) {
  Finished checked =
      run("mlir-plumb check --no-known \"$CORPUS/../tests/runtime/slow-for-lavapipe.mlir\"");
  ASSERT_THAT(checked.out, Not(HasSubstr(": hang")));
  if (StringRef(checked.out).contains("Vulkan driver died (" + std::string(kOutOfTime)))
    GTEST_SKIP() << "this machine cannot compile the kernels within the driver's own limit";
  EXPECT_THAT(checked.out, HasSubstr(": pass"));
}

TEST_F(VulkanCommand, AnUnknownDeviceListsThoseThatThereAre) {
  Finished refused = run("mlir-plumb fuzz --target=vulkan --vulkan-device=abacus");
  EXPECT_EQ(refused.status, 2);
  EXPECT_THAT(refused.err, HasSubstr("llvmpipe"));
}

TEST(Vulkan, ASubnormalMayWinAComparisonThatFlushesIt) {
  auto acceptable = [](const std::string &inputs) {
    Case maximum = onVulkan(inputs, R"(func.func @f(%x: f32, %y: f32) -> f32 {
      %r = arith.maximumf %x, %y : f32
      return %r : f32
    })");
    return evaluate(maximum, maximum.runs.front()).result(0).sets.front().floats();
  };
  EXPECT_TRUE(acceptable("0.0 : f32, 0x80000001 : f32").contains(-FLT_TRUE_MIN));
  EXPECT_FALSE(acceptable("1.0 : f32, 0x80000001 : f32").contains(-FLT_TRUE_MIN));
  EXPECT_EQ(acceptable("0.0 : f32, -1.0 : f32"), FloatSet::of(0));
}

TEST(Vulkan, AResultThatIsZeroOrSubnormalIsTightEnough) {
  EXPECT_EQ(
      testJudge()
          .judge(onVulkan("0.0 : f32, 0x80000001 : f32", R"(func.func @f(%x: f32, %y: f32) -> f32 {
    %r = arith.minimumf %x, %y : f32
    return %r : f32
  })"))
          .verdict,
      Verdict::Pass);
}

TEST(Vulkan, AWorkgroupPastTheDevicesLimitIsNotRun) {
  auto inGroupsOf = [](const std::string &size) {
    Case testCase = parseCase(
        R"(func.func @f(%x: tensor<4096xi32>) -> tensor<4096xi32> {
      %r = tosa.bitwise_not %x : (tensor<4096xi32>) -> tensor<4096xi32>
      return %r : tensor<4096xi32>
    })",
        "func.func(tosa-to-linalg),one-shot-bufferize{bufferize-function-boundaries "
        "function-boundary-type-conversion=identity-layout-map},convert-linalg-to-parallel-loops,"
        "scf-parallel-loop-tiling{parallel-loop-tile-sizes=" +
            size + "},func.func(gpu-map-parallel-loops),convert-parallel-loops-to-gpu");
    testCase.target = Target::Vulkan;
    return testJudge().judge(testCase);
  };
  EXPECT_EQ(inGroupsOf("128").verdict, Verdict::Pass);
  EXPECT_EQ(inGroupsOf("4096").reason, "the device lacks workgroups of 4096 by 1 by 1 threads");
}

TEST(Vulkan, BF16IsUnsupported) {
  Case same = onVulkan("1.0 : bf16", "func.func @f(%x: bf16) -> bf16 { return %x : bf16 }");
  EXPECT_EQ(testJudge().judge(same).verdict, Verdict::Unsupported);
}

} // namespace
} // namespace plumb
