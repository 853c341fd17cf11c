// Calls LLVM IR as the harness calls what a pipeline made of a function.
#include "runtime/cpu/Execution.h"
#include "compiler/linked/LinkedCompiler.h"
#include "runtime/cpu/HostFunctions.h"
#include "runtime/cpu/Jit.h"
#include "tests/support/Cases.h"

#include "llvm/AsmParser/Parser.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/SourceMgr.h"

namespace plumb {
namespace {

/// The result, the fault, or why `@f` in `ir` cannot stand for a function of these types.
std::string called(const std::string &ir, const Type &argument, const Tensor &input,
                   const Type &result, Effort effort = Effort::Quick) {
  llvm::LLVMContext context;
  llvm::SMDiagnostic diagnostic;
  std::unique_ptr<llvm::Module> module = llvm::parseAssemblyString(ir, diagnostic, context);
  if (!module)
    throw std::invalid_argument(diagnostic.getMessage().str());
  Function source;
  source.body = {{source.addValue(argument)}, {{"func.return", {source.addValue(result)}}}};
  SlotTypes slots = llvm::cantFail(addEntryPoint(*module, "f"));
  llvm::SaveAndRestore limit(hostArena().mostBytes, size_t{1} << 20);
  Jit jit;
  llvm::Expected<EntryFunction> entry = jit.load(*module, effort);
  if (!entry)
    return llvm::toString(entry.takeError());
  llvm::Expected<std::vector<Outcome>> outcomes =
      execute(*entry, slots, {source}, Invocation{{input}, {result.shape}}, 10);
  if (!outcomes)
    return llvm::toString(outcomes.takeError());
  const Outcome &outcome = outcomes->front();
  return outcome.verdict == Verdict::Pass ? outcome.results.front().readable() : outcome.cause;
}

const Type kIndex = Type::scalar(Element::Index);
const Type kPair = Type::tensor(Element::Index, {2});
const Tensor kPairInput = Tensor::ofInts({5, 6}, Element::Index);

std::string calledWith(int64_t index, const std::string &ir, Effort effort = Effort::Quick) {
  return called(ir, kIndex, Tensor::splat(Number::ofInt(index, Element::Index), {}), kIndex,
                effort);
}

TEST(CallingConvention, RefusesAScalarOfAnotherType) {
  EXPECT_EQ(calledWith(-1, "define i64 @f(i64 %x) { ret i64 %x }"), "-1");
  EXPECT_THAT(calledWith(-1, "define i32 @f(i32 %x) { ret i32 %x }"),
              HasSubstr("argument 0 (index) has become (i32), not (i64)"));
  EXPECT_THAT(calledWith(-1, "define double @f(i64 %x) { ret double 0.0 }"),
              HasSubstr("result 0 (index) has become (f64), not (i64)"));
  Type half = Type::scalar(Element::F16);
  EXPECT_THAT(called("define bfloat @f(bfloat %x) { ret bfloat %x }", half,
                     Tensor::splat({Element::F16, 0}, {}), half),
              HasSubstr("argument 0 (f16) has become (bf16)"));
}

TEST(CallingConvention, RefusesTooManySlotsOrTooFew) {
  EXPECT_THAT(calledWith(1, "define i64 @f(i64 %x, ptr %context) { ret i64 %x }"),
              HasSubstr("it also takes (ptr)"));
  EXPECT_THAT(calledWith(1, "define void @f(i64 %x) { ret void }"),
              HasSubstr("result 0 (index) has become ()"));
}

TEST(CallingConvention, ReadsTheLayoutOfAMemRef) {
  auto firstOf = [](const std::string &parameters, const Type &type = kPair) {
    return called("define i64 @f(" + parameters + ") { %r = load i64, ptr %p\n ret i64 %r }", type,
                  kPairInput, kIndex);
  };
  EXPECT_EQ(firstOf("ptr %a, ptr %p, i64 %o, i64 %n, i64 %s"), "5");
  EXPECT_EQ(firstOf("ptr %p"), "5");
  EXPECT_THAT(firstOf("ptr %a, ptr %p, i32 %o, i32 %n, i32 %s"),
              HasSubstr("argument 0 (tensor<2xindex>) has become (ptr, ptr, i32, i32, i32)"));
  EXPECT_THAT(firstOf("i64 %n, i64 %s, i64 %o, ptr %a, ptr %p"), HasSubstr("argument 0"));
  EXPECT_THAT(firstOf("ptr %p", Type::tensor(Element::Index, {kDynamic})), HasSubstr("argument 0"));
}

const std::string kAllocators = R"(
  declare ptr @malloc(i64)
  declare ptr @calloc(i64, i64)
  declare ptr @realloc(ptr, i64)
  declare ptr @aligned_alloc(i64, i64)
  declare ptr @memalign(i64, i64)
  declare void @free(ptr))";

/// Stores at an index of `%buffer`, and returns its first element.
std::string storingInto(const std::string &allocation, const std::string &freed = "%buffer") {
  return kAllocators + "define i64 @f(i64 %i) {\n" + allocation + R"(
    %at = getelementptr i64, ptr %buffer, i64 %i
    store volatile i64 7, ptr %at
    %r = load volatile i64, ptr %buffer
    call void @free(ptr )" +
         freed + ")\n ret i64 %r }";
}

const std::string kOverrun = "an access past the end of a buffer";

TEST(Allocators, CallocIsZeroedAndGuarded) {
  std::string ir = storingInto("%buffer = call ptr @calloc(i64 3, i64 8)");
  EXPECT_EQ(calledWith(2, ir), "0");
  EXPECT_EQ(calledWith(2, ir, Effort::Optimizing), "0");
  EXPECT_EQ(calledWith(3, ir), kOverrun);
}

TEST(Allocators, ReallocKeepsTheContentsAndIsGuarded) {
  std::string ir = storingInto(R"(%old = call ptr @malloc(i64 8)
    store i64 4, ptr %old
    %buffer = call ptr @realloc(ptr %old, i64 24))");
  EXPECT_EQ(calledWith(2, ir), "4");
  EXPECT_EQ(calledWith(3, ir), kOverrun);
}

TEST(Allocators, AnotherIsRefused) {
  EXPECT_THAT(calledWith(0, storingInto("%buffer = call ptr @memalign(i64 8, i64 8)")),
              HasSubstr("calls memalign"));
}

/// Three elements, as `finalize-memref-to-llvm` allocates them.
std::string paddedTo(int64_t alignment) {
  return "%raw = call ptr @malloc(i64 " + std::to_string(24 + alignment) + ")\n" +
         "%address = ptrtoint ptr %raw to i64\n" + "%bumped = add i64 %address, " +
         std::to_string(alignment - 1) + "\n%rest = urem i64 %bumped, " +
         std::to_string(alignment) +
         "\n%aligned = sub i64 %bumped, %rest\n%buffer = inttoptr i64 %aligned to ptr";
}

TEST(Allocators, AStoreJustOutsideIsSeenWhateverTheAlignment) {
  for (int64_t alignment : {1, 8, 16, 64, 4096, 16384})
    for (Effort effort : {Effort::Quick, Effort::Optimizing}) {
      SCOPED_TRACE(alignment);
      std::string ir = storingInto(paddedTo(alignment), "%raw");
      EXPECT_EQ(calledWith(0, ir, effort), "7");
      EXPECT_THAT(calledWith(2, ir, effort), Not(HasSubstr("buffer")));
      EXPECT_EQ(calledWith(3, ir, effort), kOverrun);
      EXPECT_THAT(calledWith(-1, ir, effort), HasSubstr("a write before a buffer"));
    }
}

TEST(Allocators, FreeingTheAlignedPointerIsSeen) {
  EXPECT_THAT(calledWith(0, storingInto(paddedTo(64))), HasSubstr("not allocated"));
}

TEST(Allocators, MlirsOwnPaddingIsRecognised) {
  // The oracle would call the store undefined, so MLIR's output is run without it.
  for (const char *option : {"", "{use-aligned-alloc}"}) {
    Case testCase = parseCase(R"(func.func @f(%i: index) -> index {
      %three = arith.constant 3 : index
      %size = arith.minui %i, %three : index
      %buffer = memref.alloc(%size) {alignment = 64} : memref<?xindex>
      %last = arith.constant 1 : index
      %at = arith.subi %i, %last : index
      memref.store %i, %buffer[%at] : memref<?xindex>
      memref.dealloc %buffer : memref<?xindex>
      return %i : index
    })",
                              std::string("finalize-memref-to-llvm") + option);
    LoweringJob job{&testCase};
    lower(linkedCompiler(), job, {}, {});
    ASSERT_TRUE(job.executable) << job.lowering.ruling.diagnostic;
    std::string ir;
    llvm::raw_string_ostream(ir) << *std::get<std::shared_ptr<llvm::Module>>(*job.executable);
    EXPECT_EQ(calledWith(3, ir), "3") << option;
    EXPECT_EQ(calledWith(4, ir), kOverrun) << option;
  }
}

TEST(EntryPoint, HandsOverLongVectorsOfEachType) {
  for (std::string element : {"i1", "i7", "i64", "f16", "bf16", "f32", "f64"}) {
    std::string type = "vector<2x19x" + element + ">";
    std::string function = "func.func @f(%x: T, %y: T, %c: vector<2x19xi1>) -> T {\n"
                           "%r = arith.select %c, %x, %y : vector<2x19xi1>, T\n return %r : T }";
    for (size_t at = 0; (at = function.find('T')) != std::string::npos;)
      function.replace(at, 1, type);
    EXPECT_EQ(testJudge().judge(parseCase(function)).verdict, Verdict::Pass) << element;
  }
}

TEST(Execution, ALongMatmulIsSummedByRows) {
  Case testCase =
      parseCase(R"(func.func @f(%a: tensor<?x4xf32>, %b: tensor<4x5xf32>, %c: tensor<?x5xf32>)
      -> tensor<?x5xf32> {
    %r = linalg.matmul ins(%a, %b : tensor<?x4xf32>, tensor<4x5xf32>) outs(%c : tensor<?x5xf32>) -> tensor<?x5xf32>
    return %r : tensor<?x5xf32>
  })");
  Judgement judgement = testJudge().judge(testCase, {.multipliesLong = true});
  EXPECT_EQ(judgement.verdict, Verdict::Pass);
  EXPECT_TRUE(
      llvm::any_of(judgement.steps, [](const Step &step) { return step.script.has_value(); }));
}

TEST(Execution, AHugeVectorIsNotCompiled) {
  EXPECT_THAT(testJudge()
                  .judge(parseCase(R"(func.func @f(%x: f32) -> f32 {
    %v = vector.broadcast %x : f32 to vector<100000xf32>
    %r = vector.extract %v[7] : f32 from vector<100000xf32>
    return %r : f32
  })"))
                  .reason,
              HasSubstr("lanes is not compiled"));
}

} // namespace
} // namespace plumb
