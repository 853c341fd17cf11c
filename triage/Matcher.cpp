#include "triage/Matcher.h"

#include "edits/Parts.h"
#include "edits/Traits.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace plumb {
namespace {

using Ops = std::vector<Facts::Op>;
using Texts = std::vector<std::string>;

/// If a failure with a site needs more different ops than this, they are only context, not named.
constexpr size_t kMostOpsNamed = 3;
/// A rewrite pattern may need two ops of one name. Any further ones are there by chance.
constexpr size_t kMostRepeats = 2;

constexpr std::array<std::pair<const char *, std::string Row::*>, 4> kTextFields = {
    {{"kind", &Row::kind}, {"step", &Row::step}, {"expected", &Row::expected}, {"got", &Row::got}}};
constexpr std::array<std::pair<const char *, Texts Row::*>, 6> kListFields = {
    {{"site", &Row::sites},
     {"ops", &Row::ops},
     {"types", &Row::types},
     {"inputs", &Row::inputs},
     {"flags", &Row::flags},
     {"without", &Row::without}}};

bool fits(StringRef pattern, StringRef word) {
  return pattern.empty() || llvm::any_of(llvm::split(pattern, '|'), [&](StringRef choice) {
           return choice.consume_back("*") ? word.starts_with(choice) : word == choice;
         });
}

bool fitsAny(StringRef pattern, const Words &words) {
  return llvm::any_of(words, [&](StringRef word) { return fits(pattern, word); });
}

bool isNamedBy(const Row &row, const Facts::Op &op) {
  return row.ops.empty() ||
         llvm::any_of(row.ops, [&](StringRef pattern) { return fits(pattern, op.name); });
}

/// The ops of callees and later blocks count as the terminator's, which no part of a case leaves
/// out.
Ops opsOf(const Symbols &symbols, const Frame *run) {
  Ops ops;
  auto add = [&](const Function &function, const Node &node, bool isInRegion, size_t position) {
    const Frame *frame = &function == &symbols.function ? run : nullptr;
    Words types = shapeTraits(function, node, frame);
    types.merge(elementTraits(function, node));
    ops.push_back({node.name, std::move(types), frame ? valueTraits(node, *frame) : Words(),
                   attributeTraits(function, node), isFiller(function, node, isInRegion),
                   node.isConstant(), position});
  };
  ArrayRef<Node> nodes = symbols.function.body.nodes;
  for (auto [position, outer] : llvm::enumerate(nodes)) {
    add(symbols.function, outer, false, position);
    for (const Block &region : outer.regions)
      walk(region, [&](const Node &node) { add(symbols.function, node, true, position); });
  }
  for (const Block &later : symbols.function.body.laterBlocks)
    walk(later, [&](const Node &node) { add(symbols.function, node, true, nodes.size() - 1); });
  for (const Function &callee : symbols.callees)
    walk(callee.body, [&](const Node &node) { add(callee, node, true, nodes.size() - 1); });
  return ops;
}

Ops opsOf(const Case &testCase, size_t run) {
  std::optional<Evaluation> reference;
  if (run < testCase.runs.size() && firstUnsupported(testCase).empty())
    reference = evaluate(testCase, testCase.runs[run]);
  return opsOf(static_cast<const Symbols &>(testCase), reference ? &reference->frame : nullptr);
}

bool hasNeeds(const Row &row, const Ops &ops, Words flags) {
  Words types;
  Words inputs;
  std::vector<bool> isTaken(ops.size());
  for (StringRef pattern : row.ops) {
    auto free = llvm::find_if(ops, [&](const Facts::Op &op) {
      return !isTaken[&op - ops.data()] && fits(pattern, op.name);
    });
    if (free == ops.end())
      return false;
    isTaken[free - ops.begin()] = true;
  }
  for (const Facts::Op &op : ops)
    if (isNamedBy(row, op)) {
      types.insert(op.types.begin(), op.types.end());
      inputs.insert(op.inputs.begin(), op.inputs.end());
      flags.insert(op.flags.begin(), op.flags.end());
    }
  return llvm::all_of(row.inputs, [&](StringRef input) { return fitsAny(input, inputs); }) &&
         llvm::all_of(row.types, [&](StringRef type) { return fitsAny(type, types); }) &&
         llvm::all_of(row.flags, [&](StringRef flag) { return fitsAny(flag, flags); });
}

bool hasAny(const Texts &patterns, const Facts &facts, const Ops &ops, Words words) {
  words.insert(facts.id.frames.begin(), facts.id.frames.end());
  return llvm::any_of(patterns, [&](StringRef pattern) {
    return fitsAny(pattern, words) || llvm::any_of(ops, [&](const Facts::Op &op) {
             return fits(pattern, op.name) || fitsAny(pattern, op.types) ||
                    fitsAny(pattern, op.inputs) || fitsAny(pattern, op.flags);
           });
  });
}

Texts notPlain(const Words &traits) {
  Texts telling;
  llvm::copy_if(traits, std::back_inserter(telling), std::not_fn(isPlainTrait));
  return telling;
}

} // namespace

llvm::Expected<Row> Row::parse(const Attributes &fields) {
  Row row;
  for (const auto &[name, value] : fields) {
    const auto *text = llvm::find_if(kTextFields, [&](auto &each) { return name == each.first; });
    const auto *list = llvm::find_if(kListFields, [&](auto &each) { return name == each.first; });
    if (text == kTextFields.end() && list == kListFields.end())
      return llvm::createStringError("has the unknown field '" + name + "'");
    const auto *items = list != kListFields.end() ? value.as<AttributeList>() : nullptr;
    for (const Attribute &item : items ? ArrayRef(*items) : ArrayRef(value)) {
      std::string word = item.unquoted().value_or("");
      if (word.empty())
        return llvm::createStringError("has something other than a word in '" + name + "'");
      (text != kTextFields.end() ? row.*text->second : (row.*list->second).emplace_back()) = word;
    }
  }
  for (StringRef kind : llvm::split(row.kind, '|'))
    if (!llvm::is_contained(llvm::make_second_range(kFailureKinds), kind))
      return llvm::createStringError("needs a kind, which is one of " +
                                     llvm::join(llvm::make_second_range(kFailureKinds), ", "));
  if (row.step.empty())
    return llvm::createStringError("needs a step");
  if (row.sites.empty() && llvm::all_of(row.ops, [](StringRef op) { return fits(op, ""); }))
    return llvm::createStringError("names neither ops nor a site, so it would hide every other bug "
                                   "of its step");
  return row;
}

Attributes Row::fields() const {
  Attributes fields;
  for (auto [name, text] : kTextFields)
    if (!(this->*text).empty())
      fields[name] = Attribute::string(this->*text);
  for (auto [name, list] : kListFields)
    for (const std::string &word : this->*list)
      fields.try_emplace(name, AttributeList())
          .first->second.as<AttributeList>()
          ->push_back(Attribute::string(word));
  return fields;
}

Facts factsOf(Judge &judge, const Blame &blame) {
  Judgement &judgement = *blame.judgement;
  if (blame.evidence == Evidence::Compiler)
    judge.trace(judgement, blame.position, judgement.loweredRun);
  Facts facts{blame.id, {blame.id.step}, flagsOf(blame.testCase())};
  size_t last = blame.firstSuspect ? judgement.steps.size() : blame.position + 1;
  for (size_t i = blame.position; i < std::min(last, judgement.steps.size()); ++i) {
    facts.steps.merge(judgement.steps[i] == foldOnlyStep() ? Words() : judgement.steps[i].names());
    facts.flags.merge(i == blame.position ? flagsOf(judgement.steps[i]) : Words());
  }
  for (size_t i = std::max(blame.firstSuspect.value_or(last), blame.testCase().steps.size());
       i < std::min(blame.position, judgement.steps.size()); ++i)
    facts.steps.insert(judgement.steps[i].name());
  if (blame.widener)
    facts.steps.merge(judgement.steps[*blame.widener].names());

  for (const Step &step : ArrayRef(judgement.steps).take_front(blame.position))
    for (const std::string &name : step.names())
      facts.history.insert("after-" + name);

  auto [start, position] = latestStart(blame, /*editable=*/true);
  facts.views = {
      opsOf(start, blame.runs.empty() ? judgement.loweredRun : blame.runs.begin()->first)};
  ArrayRef<Snapshot> before = ArrayRef(judgement.lowering.snapshots)
                                  .take_front(blame.firstSuspect.value_or(blame.position));
  // Add the last IR before the guilty step and, if that is on buffers, the last IR on tensors.
  bool needsTensors = false;
  for (const Snapshot &snapshot :
       llvm::reverse(before.drop_front(std::min(position, before.size())))) {
    if (!snapshot.symbols || (needsTensors && hasBuffers(snapshot.symbols->function)))
      continue;
    facts.views.push_back(opsOf(*snapshot.symbols, nullptr));
    needsTensors = hasBuffers(snapshot.symbols->function);
    if (!needsTensors)
      break;
  }
  return facts;
}

bool matches(const Row &row, const Facts &facts, const Symptom &symptom) {
  auto isInSite = [&](const std::string &part) {
    auto has = [&](StringRef text) { return text.contains(part); };
    return has(facts.id.site) || llvm::any_of(facts.id.frames, has);
  };
  return fitsAny(row.step, facts.steps) && fits(row.kind, nameOf(facts.id.kind)) &&
         fits(row.expected, symptom.expected) && fits(row.got, symptom.got) &&
         (row.sites.empty() || llvm::any_of(row.sites, isInSite)) &&
         llvm::any_of(facts.views, [&](const Ops &ops) {
           Words flags = facts.flags;
           flags.insert(facts.history.begin(), facts.history.end());
           return hasNeeds(row, ops, flags) && !hasAny(row.without, facts, ops, flags);
         });
}

llvm::BitVector opsNamedBy(const Row &row, const Case &testCase) {
  llvm::BitVector named(testCase.function.body.nodes.size());
  Ops ops = row.ops.empty() && row.types.empty() ? Ops() : opsOf(testCase, 0);
  // With one op in the row, only those that have its types and its flags are meant.
  Row own{.ops = row.ops, .types = row.types};
  llvm::copy_if(row.flags, std::back_inserter(own.flags), [&](StringRef flag) {
    return llvm::any_of(
        ops, [&](const Facts::Op &op) { return isNamedBy(row, op) && fitsAny(flag, op.flags); });
  });
  for (const Facts::Op &op : ops)
    if (row.ops.size() > 1 ? isNamedBy(row, op) : hasNeeds(own, {op}, {}))
      named.set(op.outermost);
  named.resize(named.size() - 1);
  return named;
}

Row rowOf(const Facts &facts, const Symptoms &symptoms) {
  const FailureId &id = facts.id;
  Row row{nameOf(id.kind).str(), id.step};
  // Where a hang is stopped is chance, and a signal's name says less than a frame.
  if (bool isSignal = id.site.starts_with("SIG"); id.kind != FailureKind::Hang && !id.site.empty())
    row.sites = {isSignal && !id.frames.empty() ? id.frames.front() : id.site};

  const Ops &ops = facts.views.front();
  bool hasOnlyFillers = llvm::all_of(ops, std::mem_fn(&Facts::Op::isFiller));
  Words types;
  Words inputs;
  Words flags = facts.flags;
  for (const Facts::Op &op : ops) {
    if (op.isFiller && !hasOnlyFillers)
      continue;
    if (static_cast<size_t>(llvm::count(row.ops, op.name)) < (op.isConstant ? 1 : kMostRepeats))
      row.ops.push_back(op.name);
    if (!op.isConstant)
      types.insert(op.types.begin(), op.types.end());
    inputs.insert(op.inputs.begin(), op.inputs.end());
    flags.insert(op.flags.begin(), op.flags.end());
  }
  llvm::sort(row.ops);
  row.types = notPlain(types);
  row.flags = notPlain(flags);
  // A result that is special says more than the inputs that led to it.
  if (llvm::any_of(symptoms, [](const Symptom &each) {
        return !each.got.empty() && !each.isAboutSpecialValue();
      }))
    row.inputs = notPlain(inputs);
  for (auto [field, word] :
       {std::pair{&row.expected, &Symptom::expected}, {&row.got, &Symptom::got}}) {
    auto words = llvm::map_range(symptoms, std::mem_fn(word));
    *field = llvm::join(Words(words.begin(), words.end()), "|");
  }
  return row;
}

Row looseRowOf(const Facts &facts, const Symptoms &symptoms) {
  Row row = rowOf(facts, symptoms);
  if (!llvm::all_of(symptoms, std::mem_fn(&Symptom::isAboutSpecialValue)))
    row.expected = row.got = "";
  // Attributes may tie an op to the type in which the crash was first met.
  if (facts.id.kind == FailureKind::Crash && !row.sites.empty())
    for (Element element : kAllElements.members())
      std::erase(row.types, nameOf(element).str());
  Words named;
  for (const Facts::Op &op : facts.views.front())
    if (!op.isFiller && !op.isConstant)
      named.insert(op.name);
  return !row.sites.empty() && named.size() > kMostOpsNamed ? Row{row.kind, row.step, row.sites}
                                                            : row;
}

std::string titleOf(const Facts &facts, const Symptoms &symptoms) {
  Row row = looseRowOf(facts, symptoms);
  Words ops(row.ops.begin(), row.ops.end());
  for (const Facts::Op &op : facts.views.front())
    if (op.isConstant && ops.size() > 1)
      ops.erase(op.name);
  Texts traits = row.types;
  llvm::append_range(traits, row.flags);
  llvm::append_range(traits, row.inputs);
  if (!row.got.empty() && facts.id.kind != FailureKind::ZeroSign)
    traits.push_back(row.got + " for " + row.expected);
  std::string title =
      (facts.id.kind == FailureKind::WrongCode ? "wrong code" : row.kind) + " in " + row.step;
  title += ops.empty() ? "" : ": " + llvm::join(ops, " ");
  title += traits.empty() ? "" : " [" + llvm::join(traits, ", ") + "]";
  return row.sites.empty() ? title : title + ": " + row.sites.front();
}

} // namespace plumb
