// Other tests rest on the plugin, so a fault that does nothing must fail here.
#include "tests/support/Shell.h"

#include "llvm/Support/MemoryBuffer.h"

#include <csignal>
#include <filesystem>

namespace plumb {
namespace {

const std::string kBesideKnown = PLUMB_SOURCE_DIR "/tests/planted/beside-known/";

/// How the shell reports a death by a signal, and how `timeout` reports its own.
constexpr int kSignalled = 128;
constexpr int kTimedOut = 124;

class Planted : public ShellTest {
protected:
  /// Runs the stock tool with `cse` on a chain of `count` subtractions.
  Finished plantInChain(const std::string &plant, int count = 2,
                        const std::string &launcher = "") const {
    std::string text = "func.func @f(%v0: f32, %y: f32) -> f32 {\n";
    for (int i = 0; i < count; ++i)
      text +=
          "%v" + std::to_string(i + 1) + " = arith.subf %v" + std::to_string(i) + ", %y : f32\n";
    write("chain.mlir", text + "return %v" + std::to_string(count) + " : f32 }");
    return run("ulimit -c 0; export LLVM_DISABLE_SYMBOLIZATION=1 PLUMB_PLANT='" + plant + "'; " +
               launcher + " mlir-opt" + kWithFaults +
               "--pass-pipeline='builtin.module(cse)' chain.mlir; exit $?");
  }
};

TEST_F(Planted, AFaultActsOnlyInItsPassAndOnItsOp) {
  EXPECT_THAT(plantInChain("cse fault=scale op=arith.subf to=0.25").out,
              testing::AllOf(HasSubstr("arith.mulf"), HasSubstr("2.500000e-01")));
  for (const char *plant : {"", "sccp fault=crash op=arith.subf", "cse fault=crash op=arith.addf"})
    EXPECT_EQ(plantInChain(plant).status, 0) << plant;
}

TEST_F(Planted, AStaleFaultStartsAtTheTwentyFirstOp) {
  std::string out = plantInChain("cse fault=stale op=arith.subf to=arith.addf", 23).out;
  EXPECT_EQ(llvm::StringRef(out).count("arith.subf"), 20U);
  EXPECT_EQ(llvm::StringRef(out).count("arith.addf"), 3U);
}

TEST_F(Planted, AFlakyFaultCrashesInEveryOtherProcess) {
  for (int status : {kSignalled + SIGSEGV, 0, kSignalled + SIGSEGV, 0})
    EXPECT_EQ(plantInChain("cse fault=flaky op=arith.subf to=calls").status, status);
}

TEST_F(Planted, AnAssertionHasItsText) {
  Finished failed = plantInChain("cse fault=assert op=arith.subf to=\"rank > 0\"");
  EXPECT_EQ(failed.status, kSignalled + SIGABRT);
  EXPECT_THAT(failed.err, HasSubstr("Assertion `rank > 0' failed."));
}

TEST_F(Planted, ARefusalIsAnError) {
  Finished refused = plantInChain("cse fault=refuse op=arith.subf");
  EXPECT_EQ(refused.status, 1);
  EXPECT_THAT(refused.err, HasSubstr("error: this pass does not support 'arith.subf'"));
}

TEST_F(Planted, ABlockedPassOutlivesALimitOnItsCpu) {
  EXPECT_EQ(plantInChain("cse fault=block op=arith.subf", 1, "ulimit -t 1; timeout 2").status,
            kTimedOut);
}

TEST_F(Planted, AMistypedFaultIsRefused) {
  for (const char *plant :
       {"no-such-fault", "cs fault=crash op=arith.subf", "cse fault=crsh op=arith.subf",
        "cse fault=crash", "cse fault=swap op=arith.subf", "cse fault=scale op=arith.subf to=x"}) {
    Finished refused = plantInChain(plant);
    EXPECT_EQ(refused.status, 2) << plant;
    EXPECT_THAT(refused.err, HasSubstr("error: PLUMB_PLANT: ")) << plant;
  }
}

TEST_F(Planted, AFaultInAPassAfterBufferizationIsBlamedOnThatPass) {
  write("sums.mlir", R"(func.func @f(%x: tensor<4x6xf32>, %y: tensor<4x6xf32>) -> tensor<4x1xf32> {
    %d = tosa.sub %x, %y : (tensor<4x6xf32>, tensor<4x6xf32>) -> tensor<4x6xf32>
    %w = tosa.floor %d : (tensor<4x6xf32>) -> tensor<4x6xf32>
    %r = tosa.reduce_sum %w {axis = 1 : i32} : (tensor<4x6xf32>) -> tensor<4x1xf32>
    return %r : tensor<4x1xf32>
  })");
  std::string check =
      "mlir-plumb check --json --no-known sums.mlir --pipeline='func.func(tosa-to-linalg),"
      "one-shot-bufferize{bufferize-function-boundaries},buffer-deallocation-pipeline,"
      "convert-linalg-to-affine-loops,fold-memref-alias-ops,func.func(affine-loop-tile{tile-size=2}"
      ","
      "affine-loop-normalize,affine-scalrep),expand-strided-metadata,lower-affine,"
      "loop-invariant-code-motion,scf-for-loop-range-folding,convert-scf-to-cf'" +
      kWithFaults;
  EXPECT_EQ(run(check).json().getString("verdict"), "pass");
  for (llvm::StringRef fault :
       {"convert-linalg-to-affine-loops fault=swap op=arith.subf to=arith.addf",
        "fold-memref-alias-ops fault=erase op=memref.dealloc",
        "affine-loop-tile fault=scale op=affine.load to=2",
        "affine-loop-normalize fault=erase op=affine.store",
        "affine-scalrep fault=bypass op=arith.addf",
        "expand-strided-metadata fault=swap op=math.floor to=math.ceil",
        "lower-affine fault=overrun op=scf.for",
        "loop-invariant-code-motion fault=underrun op=scf.for",
        "scf-for-loop-range-folding fault=swap op=arith.addi to=arith.subi",
        "convert-scf-to-cf fault=swap op=memref.alloc to=memref.alloca"})
    EXPECT_EQ(run(planting(fault.str()) + check).json().getString("step"), fault.split(' ').first);
}

std::vector<std::string> besideKnownFiles() {
  std::vector<std::string> names;
  for (const auto &file : std::filesystem::directory_iterator(kBesideKnown))
    names.push_back(file.path().filename());
  llvm::sort(names);
  return names;
}

/// A file's first three lines give its fault, the known entry that it lies beside, and its verdict.
class BesideKnown : public ShellTest, public testing::WithParamInterface<std::string> {};

TEST_P(BesideKnown, PassesWithoutItsFaultAndFailsWithIt) {
  auto file = llvm::MemoryBuffer::getFile(kBesideKnown + GetParam());
  ASSERT_TRUE(file);
  llvm::SmallVector<llvm::StringRef> lines;
  (*file)->getBuffer().split(lines, '\n', 3);
  ASSERT_TRUE(lines.size() > 3 && lines[0].consume_front("// PLUMB_PLANT=") &&
              lines[1].consume_front("// beside: ") && lines[2].consume_front("// "));
  EXPECT_NE(run("find \"$CORPUS/known\" -name " + lines[1].str() + ".mlir").out, "");

  std::string check = "mlir-plumb check --json --no-known '" + kBesideKnown + GetParam() + "'";
  EXPECT_EQ(run(check).json().getString("verdict"), "pass");
  for (const char *tool : {"", "--mlir-opt=mlir-opt"}) {
    // A hang takes the whole limit, and tests/compiler has a tool's under a short one.
    if (*tool != 0 && lines[2].starts_with("hang"))
      continue;
    Finished planted = run("PLUMB_PLANT='" + lines[0].str() + "' " + check + kWithFaults + tool);
    EXPECT_EQ(planted.status, 1) << tool << planted.err;
    EXPECT_EQ(planted.json().getString("verdict"), lines[2].split(':').first) << tool;
  }
}

INSTANTIATE_TEST_SUITE_P(Planted, BesideKnown, testing::ValuesIn(besideKnownFiles()),
                         [](const testing::TestParamInfo<std::string> &file) {
                           std::string name = std::filesystem::path(file.param).stem();
                           llvm::replace(name, '-', '_');
                           return name;
                         });

} // namespace
} // namespace plumb
