#include "tests/support/Cases.h"

namespace plumb {
namespace {

Judgement judged(const std::string &text, const std::string &pipeline) {
  return testJudge().judge(parseCase(text, pipeline));
}

TEST(Stack, AStorePastABufferIsSeen) {
  std::string filling = withInputs("1.0 : f32", R"(func.func @f(%x: f32) -> f32 {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    %buffer = memref.alloca() : memref<3xf32>
    scf.for %i = %c0 to %c3 step %c1 { memref.store %x, %buffer[%i] : memref<3xf32> }
    %r = memref.load %buffer[%c0] : memref<3xf32>
    return %r : f32
  })");
  EXPECT_EQ(judged(filling, "").verdict, Verdict::Pass);
  EXPECT_EQ(judged(filling, "plant{fault=overrun op=scf.for}").verdict, Verdict::MemoryError);
}

TEST(Stack, BuffersOfALongLoopStayApart) {
  // Each turn reads the buffer of the turn before, and calls a function with one of its own.
  std::string chain = withInputs("1 : i32", R"(
    func.func private @next(%x: i32, %step: i32) -> i32 {
      %own = memref.alloca() : memref<i32>
      memref.store %step, %own[] : memref<i32>
      %back = memref.load %own[] : memref<i32>
      %r = arith.addi %x, %back : i32
      return %r : i32
    }
    func.func @f(%x: i32) -> i32 {
      %c0 = arith.constant 0 : index
      %c1 = arith.constant 1 : index
      %turns = arith.constant 2000 : index
      %first = memref.alloca() : memref<25xi32>
      memref.store %x, %first[%c0] : memref<25xi32>
      %last = scf.for %i = %c0 to %turns step %c1 iter_args(%old = %first) -> memref<25xi32> {
        %new = memref.alloca() : memref<25xi32>
        memref.store %x, %new[%c0] : memref<25xi32>
        %was = memref.load %old[%c0] : memref<25xi32>
        %is = func.call @next(%was, %x) : (i32, i32) -> i32
        memref.store %is, %new[%c0] : memref<25xi32>
        scf.yield %new : memref<25xi32>
      }
      %r = memref.load %last[%c0] : memref<25xi32>
      return %r : i32
    })");
  Judgement judgement = judged(chain, "");
  ASSERT_EQ(judgement.verdict, Verdict::Pass);
  EXPECT_EQ(judgement.actual.at(0).at(0).at(0).asInt(), 2001);
}

} // namespace
} // namespace plumb
