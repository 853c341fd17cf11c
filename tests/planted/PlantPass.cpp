#include "tests/planted/PlantPass.h"

#include "tests/planted/Damage.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/IR/Builders.h"

#include <atomic>
#include <csignal>
#include <fcntl.h>
#include <unistd.h>

// glibc declares it only without NDEBUG.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" void __assert_fail(const char *, const char *, unsigned, const char *) noexcept;

namespace plumb::planted {
namespace {

using namespace mlir;

/// More ops than one reduced case has, so that a new process gets that case right.
constexpr int kOpsBeforeStale = 20;
constexpr size_t kBytesHoardedAtOnce = 1 << 24;

void addNaNGuards(vector::ReductionOp op) {
  using enum vector::CombiningKind;
  bool keepsNaN = op.getKind() == MAXIMUMF || op.getKind() == MINIMUMF;
  if (!keepsNaN && op.getKind() != MAXNUMF && op.getKind() != MINNUMF)
    return;
  ImplicitLocOpBuilder builder(op.getLoc(), op);
  auto constant = [&](double value) -> Value {
    return arith::ConstantOp::create(builder, builder.getFloatAttr(op.getType(), value));
  };
  SmallVector<Value> terms;
  for (int64_t i = 0; i < op.getSourceVectorType().getNumElements(); ++i)
    terms.push_back(vector::ExtractOp::create(builder, op.getVector(), i));
  if (op.getAcc())
    terms.push_back(op.getAcc());
  // Whether any term is NaN, or all are. None is left for the reduction to see.
  Value isNaN;
  for (Value &term : terms) {
    Value test = arith::CmpFOp::create(builder, arith::CmpFPredicate::UNO, term, term);
    if (!isNaN)
      isNaN = test;
    else if (keepsNaN)
      isNaN = arith::OrIOp::create(builder, isNaN, test);
    else
      isNaN = arith::AndIOp::create(builder, isNaN, test);
    term = arith::SelectOp::create(builder, test,
                                   constant(op.getKind() == MAXNUMF ? -HUGE_VAL : HUGE_VAL), term);
  }
  Value acc = op.getAcc() ? terms.pop_back_val() : nullptr;
  Value reduced = vector::ReductionOp::create(
      builder, op.getKind(),
      vector::FromElementsOp::create(builder, op.getSourceVectorType(), terms), acc);
  op.replaceAllUsesWith(
      arith::SelectOp::create(builder, isNaN, constant(NAN), reduced).getResult());
  op.erase();
}

/// Appends a byte to the file, and gives the file's size with that byte. The kernel does both in
/// one step, so no two processes get the same number.
off_t countCall(const std::string &path) {
  int file = open(path.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0600);
  if (file < 0 || write(file, ".", 1) != 1)
    llvm::report_fatal_error("planted-faults: cannot append to '" + Twine(path) + "'");
  off_t calls = lseek(file, 0, SEEK_CUR);
  close(file);
  return calls;
}

/// What a fault acts on.
struct Site {
  Operation *op;
  const std::string &to;
  /// Whether the pass fails.
  bool failed = false;
};

void swap(Site &site) { becomes(site.to)(site.op); }

void stale(Site &site) {
  static std::atomic<int> seen = 0;
  if (++seen > kOpsBeforeStale)
    swap(site);
}

void bypass(Site &site) {
  site.op->getResult(0).replaceAllUsesWith(site.op->getOperands().back());
  site.op->erase();
}

void scale(Site &site) { isScaled(std::strtod(site.to.c_str(), nullptr))(site.op); }
void overrun(Site &site) { shiftsOperand(1, 1)(site.op); }
void underrun(Site &site) { shiftsOperand(0, -1)(site.op); }
void retype(Site &site) { site.op->getResult(0).setType(Builder(site.op).getIntegerType(7)); }
void guard(Site &site) { addNaNGuards(cast<vector::ReductionOp>(site.op)); }
void leave(Site &) {}
void count(Site &site) { countCall(site.to); }

void reject(Site &site) {
  site.op->emitError() << "failed to legalize operation '" << site.op->getName()
                       << "' that was explicitly marked illegal";
  site.failed = true;
}

void refuse(Site &site) {
  site.op->emitError() << "this pass does not support '" << site.op->getName() << "'";
  site.failed = true;
}

void crash(Site &) { std::raise(SIGSEGV); }

void flaky(Site &site) {
  if (countCall(site.to) % 2 == 1)
    crash(site);
}

void aborted(Site &site) {
  if (countCall(site.to) == 1)
    std::abort();
}

void killed(Site &site) {
  if (countCall(site.to) == 1)
    std::raise(SIGKILL);
}

void failAssertion(Site &site) {
  __assert_fail(site.to.c_str(), __FILE_NAME__, __LINE__, __PRETTY_FUNCTION__);
}

void hang(Site &) {
  for (volatile bool forever = true; forever;)
    ;
}

void block(Site &) {
  while (true)
    pause();
}

void hog(Site &) {
  std::vector<std::vector<char>> hoard;
  for (volatile bool forever = true; forever;)
    hoard.emplace_back(kBytesHoardedAtOnce, 1);
}

struct Fault {
  StringRef name;
  void (*act)(Site &);
  /// Whether it needs the option `to`.
  bool needsTo = false;
  /// Whether it stops a pass, and changes no IR. It then acts once in a call, on the first such op.
  bool stopsPass = false;
};

constexpr std::array<Fault, 21> kFaults = {{
    {.name = "swap", .act = swap, .needsTo = true},
    {.name = "stale", .act = stale, .needsTo = true},
    {.name = "scale", .act = scale, .needsTo = true},
    {.name = "bypass", .act = bypass},
    {.name = "erase", .act = [](Site &site) { site.op->erase(); }},
    {.name = "overrun", .act = overrun},
    {.name = "underrun", .act = underrun},
    {.name = "retype", .act = retype},
    {.name = "reject", .act = reject},
    {.name = "leave", .act = leave},
    {.name = "count", .act = count, .needsTo = true},
    {.name = "guard", .act = guard},
    {.name = "hog", .act = hog},
    {.name = "crash", .act = crash, .stopsPass = true},
    {.name = "hang", .act = hang, .stopsPass = true},
    {.name = "block", .act = block, .stopsPass = true},
    {.name = "refuse", .act = refuse, .stopsPass = true},
    {.name = "assert", .act = failAssertion, .needsTo = true, .stopsPass = true},
    {.name = "flaky", .act = flaky, .needsTo = true, .stopsPass = true},
    {.name = "aborted", .act = aborted, .needsTo = true, .stopsPass = true},
    {.name = "killed", .act = killed, .needsTo = true, .stopsPass = true},
}};

const Fault *findFault(StringRef name) {
  const auto *found = llvm::find_if(kFaults, [&](const Fault &each) { return each.name == name; });
  return found == kFaults.end() ? nullptr : &*found;
}

} // namespace

bool PlantPass::stopsPass() const { return findFault(fault)->stopsPass; }

LogicalResult PlantPass::initializeOptions(StringRef options,
                                           function_ref<LogicalResult(const Twine &)> fail) {
  if (failed(Pass::initializeOptions(options, fail)))
    return failure();
  const Fault *found = findFault(fault);
  if (!found)
    return fail("no fault is named '" + fault + "'");
  if (target.empty())
    return fail("a fault needs the option op=NAME");
  if (found->needsTo && to.empty())
    return fail("fault=" + fault + " needs the option 'to'");
  if (double factor = 0; found->act == scale && StringRef(to).getAsDouble(factor))
    return fail("fault=scale needs a number, not '" + to + "'");
  return success();
}

void PlantPass::getDependentDialects(DialectRegistry &registry) const {
  registry.insert<arith::ArithDialect>();
}

void PlantPass::runOnOperation() {
  const Fault &chosen = *findFault(fault);
  for (Operation *op : opsNamed(getOperation(), target)) {
    Site site{op, to};
    chosen.act(site);
    if (site.failed)
      signalPassFailure();
    if (site.failed || chosen.stopsPass)
      return;
  }
}

} // namespace plumb::planted
