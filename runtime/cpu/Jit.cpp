#include "runtime/cpu/Jit.h"

#include "runtime/cpu/Allocations.h"
#include "runtime/cpu/Printing.h"
#include "runtime/cpu/Stack.h"

#include "llvm/ExecutionEngine/Orc/AbsoluteSymbols.h"
#include "llvm/ExecutionEngine/Orc/LLJIT.h"
#include "llvm/ExecutionEngine/Orc/RTDyldObjectLinkingLayer.h"
#include "llvm/ExecutionEngine/SectionMemoryManager.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/LegacyPassManager.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Support/TargetSelect.h"
#include "llvm/Target/TargetMachine.h"

namespace plumb {
namespace {

namespace orc = llvm::orc;

orc::JITTargetMachineBuilder hostMachine(llvm::CodeGenOptLevel level) {
  llvm::InitializeNativeTarget();
  llvm::InitializeNativeTargetAsmPrinter();
  orc::JITTargetMachineBuilder machine = llvm::cantFail(orc::JITTargetMachineBuilder::detectHost());
  // These instructions flush subnormals when they round to bf16, which would
  // make a verdict depend on the processor.
  if (machine.getTargetTriple().isX86())
    machine.addFeatures({"-avx512bf16", "-avxneconvert"});
  machine.setCodeGenOptLevel(level)
      .setRelocationModel(llvm::Reloc::PIC_)
      .setCodeModel(llvm::CodeModel::Small);
  return machine;
}

/// The fast instruction selector folds the load of one float into a blend that reads sixteen bytes,
/// which would reach a guard page. It does not fold a volatile load.
void keepLoadsOutOfSelects(llvm::Module &module) {
  for (llvm::Function &function : module)
    for (llvm::Instruction &instruction : llvm::instructions(function))
      if (auto *load = dyn_cast<llvm::LoadInst>(&instruction);
          load && llvm::any_of(load->users(), llvm::IsaPred<llvm::SelectInst>))
        load->setVolatile(true);
}

/// Selecting instructions takes time in the square of a block's length, and unrolled vectors make
/// blocks of many thousands.
constexpr size_t kLongestBlock = 2000;
constexpr size_t kPieceOfLongBlock = 50;

/// Cuts each block of more than `longest` instructions into ones of `piece`.
void splitBlocks(llvm::Module &module, size_t longest, size_t piece) {
  for (llvm::Function &function : module) {
    SmallVector<llvm::Instruction *> starts;
    for (llvm::BasicBlock &block : function) {
      if (block.size() <= longest)
        continue;
      auto rest = llvm::make_range(block.getFirstNonPHIOrDbgOrAlloca(), block.end());
      for (auto [i, instruction] : llvm::enumerate(rest))
        if (i > 0 && i % piece == 0)
          starts.push_back(&instruction);
    }
    // From the end, so that each instruction is moved once.
    for (llvm::Instruction *start : llvm::reverse(starts))
      start->getParent()->splitBasicBlock(start);
  }
}

/// Building the code generator's passes costs as much as running them, so they
/// are built once.
class CodeGenerator {
public:
  explicit CodeGenerator(llvm::CodeGenOptLevel level)
      : machine(llvm::cantFail(hostMachine(level).createTargetMachine())) {
    llvm::MCContext *unused = nullptr;
    machine->addPassesToEmitMC(passes, unused, stream);
  }

  std::unique_ptr<llvm::MemoryBuffer> compile(llvm::Module &module, Effort effort) {
    module.setTargetTriple(machine->getTargetTriple());
    module.setDataLayout(machine->createDataLayout());
    if (effort == Effort::Optimizing)
      optimize(module);
    else
      keepLoadsOutOfSelects(module);
    moveStackToArena(module);
    if (effort == Effort::Careful)
      splitBlocks(module, 1, 1);
    else
      splitBlocks(module, kLongestBlock, kPieceOfLongBlock);
    object.clear();
    passes.run(module);
    return llvm::MemoryBuffer::getMemBufferCopy(stream.str());
  }

private:
  void optimize(llvm::Module &module) {
    llvm::LoopAnalysisManager loops;
    llvm::FunctionAnalysisManager functions;
    llvm::CGSCCAnalysisManager callGraph;
    llvm::ModuleAnalysisManager modules;
    llvm::PassBuilder builder(machine.get());
    builder.registerModuleAnalyses(modules);
    builder.registerCGSCCAnalyses(callGraph);
    builder.registerFunctionAnalyses(functions);
    builder.registerLoopAnalyses(loops);
    builder.crossRegisterProxies(loops, functions, callGraph, modules);
    builder.buildPerModuleDefaultPipeline(llvm::OptimizationLevel::O2).run(module, modules);
  }

  std::unique_ptr<llvm::TargetMachine> machine;
  SmallVector<char, 0> object;
  llvm::raw_svector_ostream stream{object};
  llvm::legacy::PassManager passes;
};

/// No exception passes through generated code.
struct CodeMemory : llvm::SectionMemoryManager {
#if LLVM_VERSION_MAJOR >= 22
  CodeMemory() : SectionMemoryManager(nullptr, /*ReserveAlloc=*/true) {}
  /// The linker's table of addresses is not among these sizes. Mapped apart, it could lie out of
  /// the code's reach of 2 GB, and a call of `memcpy` would crash.
  void reserveAllocationSpace(uintptr_t code, llvm::Align codeAlign, uintptr_t constants,
                              llvm::Align constantsAlign, uintptr_t data,
                              llvm::Align dataAlign) override {
    constexpr uintptr_t kTableBytes = 4096;
    SectionMemoryManager::reserveAllocationSpace(code, codeAlign, constants, constantsAlign,
                                                 data + kTableBytes, dataAlign);
  }
#endif
  void registerEHFrames(uint8_t * /*address*/, uint64_t /*loadAddress*/, size_t /*size*/) override {
  }
};

} // namespace

struct Jit::State {
  CodeGenerator plain{llvm::CodeGenOptLevel::None};
  CodeGenerator optimizing{llvm::CodeGenOptLevel::Default};
  std::unique_ptr<orc::LLJIT> jit;
  orc::ResourceTrackerSP loaded;
  std::string linkError;
};

Jit::Jit() : state(std::make_unique<State>()) {
  state->jit = llvm::cantFail(
      orc::LLJITBuilder()
          .setJITTargetMachineBuilder(hostMachine(llvm::CodeGenOptLevel::None))
          .setPlatformSetUp(orc::setUpInactivePlatform)
          .setObjectLinkingLayerCreator([](orc::ExecutionSession &session) {
            return std::make_unique<orc::RTDyldObjectLinkingLayer>(
                session, [](const llvm::MemoryBuffer &) { return std::make_unique<CodeMemory>(); });
          })
          .create());
  state->jit->getExecutionSession().setErrorReporter(
      [this](llvm::Error error) { state->linkError = llvm::toString(std::move(error)); });
  orc::SymbolMap symbols;
  std::vector<HostFunction> functions = printingFunctions();
  llvm::append_range(functions, hostFunctions());
  llvm::append_range(functions, stackFunctions());
  for (const HostFunction &function : functions)
    symbols[state->jit->mangleAndIntern(function.name)] = {
        orc::ExecutorAddr::fromPtr(function.address), llvm::JITSymbolFlags::Exported};
  llvm::cantFail(state->jit->getMainJITDylib().define(orc::absoluteSymbols(std::move(symbols))));
}

Jit::~Jit() = default;

llvm::Expected<EntryFunction> Jit::load(llvm::Module &module, Effort effort) {
  if (llvm::Error error = checkAllocators(module))
    return error;
  exposeBufferSizes(module);
  if (state->loaded)
    llvm::consumeError(state->loaded->remove());
  state->loaded = state->jit->getMainJITDylib().createResourceTracker();
  if (llvm::Error error = state->jit->addObjectFile(
          state->loaded,
          (effort == Effort::Optimizing || effort == Effort::Selecting ? state->optimizing
                                                                       : state->plain)
              .compile(module, effort)))
    return error;
  llvm::Expected<orc::ExecutorAddr> entry = state->jit->lookup(kEntryName);
  if (entry)
    return entry->toPtr<EntryFunction>();
  // The lookup says only that linking failed; the reporter was told why.
  llvm::consumeError(entry.takeError());
  return llvm::createStringError(state->linkError);
}

} // namespace plumb
