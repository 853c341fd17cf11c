// The lit test of a finding on Vulkan. The stock tools cannot run a shader, so it looks at the
// SPIR-V that they emit.
#include "program/Finishing.h"
#include "reports/LitTest.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"

namespace plumb {
namespace {

/// A longer chain only slows FileCheck down.
constexpr size_t kMostOpsChained = 60;

/// A pattern for the first kernel's ops, on consecutive lines, from its first load on.
std::string chainOfOps(StringRef module) {
  static const llvm::Regex kOp("^ *(%[^=]*= )?(spirv\\.[A-Za-z0-9_.]+)");
  StringRef body = module.split("spirv.func").second.split("spirv.EntryPoint").first;
  size_t load = body.find("spirv.Load");
  std::string chain;
  size_t chained = 0;
  for (StringRef line : llvm::split(load == StringRef::npos ? body : body.drop_front(load), '\n')) {
    SmallVector<StringRef> parts;
    if (kOp.match(line, &parts) && chained++ < kMostOpsChained)
      chain += parts[2];
    if (chained > 0 && chained < kMostOpsChained)
      chain += "{{.*[[:space:]].*}}";
  }
  return StringRef(chain).take_front(StringRef(chain).rfind("spirv.")).str() + "spirv.";
}

} // namespace

std::optional<LitParts> spirvLitParts(Judge &judge, const Finding &finding) {
  const Judgement &judgement = finding.judgement();
  ArrayRef<Step> steps = judgement.steps;
  size_t stock = llvm::find_if(llvm::reverse(steps), isHarnessStep).base() - steps.begin();
  if (stock == 0 && !judgement.reachedBackend())
    return std::nullopt;
  auto after = [&](size_t count) { return textAfter(judge, finding, count); };
  LitParts parts{steps.drop_front(stock).vec(), after(stock), "", "// CHECK: func\n",
                 !judgement.reachedBackend()};
  if (judgement.reachedBackend()) {
    parts.checks = "// The kernel must not be the faulty one that this matches.\n"
                   "// CHECK: spirv.func\n// CHECK-NOT: " +
                   chainOfOps(after(steps.size())) + "\n";
  }
  return parts;
}

} // namespace plumb
