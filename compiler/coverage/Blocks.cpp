#include "compiler/coverage/Blocks.h"

#include "compiler/coverage/LoadedSections.h"

#include "llvm/MC/MCAsmInfo.h"
#include "llvm/MC/MCContext.h"
#include "llvm/MC/MCDisassembler/MCDisassembler.h"
#include "llvm/MC/MCInst.h"
#include "llvm/MC/MCInstrAnalysis.h"
#include "llvm/MC/MCRegisterInfo.h"
#include "llvm/MC/MCSubtargetInfo.h"
#include "llvm/MC/MCTargetOptions.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/TargetSelect.h"
#include "llvm/TargetParser/Host.h"

#include <bit>
#include <csignal>
#include <sys/mman.h>
#include <ucontext.h>

namespace plumb {
namespace {

constexpr uint8_t kBreakpoint = 0xCC;

struct Watch {
  std::span<uint8_t> code;
  /// Sorted, each with the byte that its breakpoint replaced.
  std::vector<uint32_t> blocks;
  std::vector<uint8_t> replaced;
  HitLog *log = nullptr;
};

Watch *watch = nullptr;

/// Compilers keep no data among x86-64 code, so one sweep finds every instruction. A block starts
/// after any jump or return, and where a jump lands.
std::vector<uint32_t> findBlocks(ArrayRef<uint8_t> code, const llvm::Triple &triple) {
  llvm::InitializeNativeTarget();
  llvm::InitializeNativeTargetDisassembler();
  std::string error;
  const llvm::Target &target = *llvm::TargetRegistry::lookupTarget(triple, error);
#if LLVM_VERSION_MAJOR >= 22
  const llvm::Triple &machine = triple;
#else
  const std::string &machine = triple.str();
#endif
  std::unique_ptr<llvm::MCRegisterInfo> registers(target.createMCRegInfo(machine));
  std::unique_ptr<llvm::MCAsmInfo> syntax(target.createMCAsmInfo(*registers, machine, {}));
  std::unique_ptr<llvm::MCSubtargetInfo> processor(target.createMCSubtargetInfo(machine, "", ""));
  std::unique_ptr<llvm::MCInstrInfo> instructions(target.createMCInstrInfo());
  std::unique_ptr<llvm::MCInstrAnalysis> analysis(target.createMCInstrAnalysis(instructions.get()));
  llvm::MCContext context(triple, syntax.get(), registers.get(), processor.get());
  std::unique_ptr<llvm::MCDisassembler> decoder(target.createMCDisassembler(*processor, context));

  std::vector<bool> isInstruction(code.size());
  std::vector<bool> isStart(code.size());
  bool follows = true;
  for (uint64_t at = 0, size = 0; at < code.size(); at += std::max<uint64_t>(size, 1)) {
    llvm::MCInst instruction;
    if (decoder->getInstruction(instruction, size, code.drop_front(at), at, llvm::nulls()) !=
            llvm::MCDisassembler::Success ||
        code[at] == kBreakpoint ||
        instructions->getName(instruction.getOpcode()).starts_with("NOOP"))
      continue;
    isInstruction[at] = true;
    isStart[at] = isStart[at] || follows;
    follows = analysis->isBranch(instruction) || analysis->isReturn(instruction);
    if (uint64_t to = 0;
        follows && analysis->evaluateBranch(instruction, at, size, to) && to < code.size())
      isStart[to] = true;
  }
  std::vector<uint32_t> blocks;
  for (size_t at = 0; at < code.size(); ++at)
    if (isStart[at] && isInstruction[at])
      blocks.push_back(at);
  return blocks;
}

void onTrap(int signal, siginfo_t * /*info*/, void *context) {
  if (!resumeFromBreakpoint(context)) {
    std::signal(signal, SIG_DFL);
    std::raise(signal);
  }
}

} // namespace

void watchBlocks(HitLog &log) {
  llvm::Triple triple(llvm::sys::getProcessTriple());
  std::vector<LoadedSection> sections = loadedSections(".text");
  auto found = llvm::find_if(sections, [](const LoadedSection &each) {
    return llvm::sys::path::filename(each.library).starts_with("libMLIR.so");
  });
  if (triple.getArch() != llvm::Triple::x86_64 || found == sections.end())
    return;
  std::span<uint8_t> code = found->bytes;
  size_t slack = std::bit_cast<uintptr_t>(code.data()) % llvm::sys::Process::getPageSizeEstimate();
  if (mprotect(code.data() - slack, code.size() + slack, PROT_READ | PROT_WRITE | PROT_EXEC) != 0)
    return;
  watch = new Watch{code, findBlocks({code.data(), code.size()}, triple), {}, &log};
  // This process may call into the library too.
  struct sigaction action{};
  action.sa_sigaction = onTrap;
  action.sa_flags = SA_SIGINFO | SA_NODEFER;
  sigaction(SIGTRAP, &action, nullptr);
  for (uint32_t block : watch->blocks)
    watch->replaced.push_back(code[block]);
  for (uint32_t block : watch->blocks)
    code[block] = kBreakpoint;
}

bool retireBlock(uint32_t block) {
  auto found = llvm::lower_bound(watch->blocks, block);
  if (found == watch->blocks.end() || *found != block || watch->code[block] != kBreakpoint)
    return false;
  watch->code[block] = watch->replaced[found - watch->blocks.begin()];
  return true;
}

bool resumeFromBreakpoint([[maybe_unused]] void *signalContext) {
#ifdef __x86_64__
  greg_t &next = static_cast<ucontext_t *>(signalContext)->uc_mcontext.gregs[REG_RIP];
  size_t block = watch ? next - 1 - std::bit_cast<intptr_t>(watch->code.data()) : 0;
  if (watch && block < watch->code.size() && retireBlock(block)) {
    watch->log->add(block);
    --next;
    return true;
  }
#endif
  return false;
}

} // namespace plumb
