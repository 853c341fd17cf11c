#include "reports/Pages.h"

#include "reports/Explanation.h"
#include "reports/FindingFolder.h"
#include "reports/Ranking.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

namespace plumb {
namespace {

namespace json = llvm::json;
using llvm::formatv;

constexpr StringRef kStyle = R"(
:root{color-scheme:light dark;--line:#8884;--page:#ffffff;--text:#1f2328;--new:#b3151f;--known:#565e68;--bar:#0b5cad}
@media(prefers-color-scheme:dark){:root{--page:#14171a;--text:#e6e9ec;--new:#ff8f8f;--known:#a9b2bd;--bar:#7cb8f5}}
html{background:var(--page);color:var(--text)}a{color:var(--bar)}td:first-child{overflow-wrap:anywhere}
body{font:15px/1.45 system-ui,sans-serif;max-width:1200px;margin:2em auto;padding:0 1em}
h1{margin-bottom:0}h2{margin-top:1.8em}h3{font-size:1em;margin:.8em 0 .3em}
pre,code,.tensor{font:13px/1.4 ui-monospace,monospace}
pre{background:#8881;padding:.7em;margin:0;overflow-x:auto;border-radius:4px}
table{border-collapse:collapse}td,th{padding:.15em .6em;text-align:right}
td:first-child,th:first-child{text-align:left}tr{border-bottom:1px solid var(--line)}
.figures{display:flex;flex-wrap:wrap;gap:.5em 2.2em;margin:1.2em 0}.figures b{display:block;font-size:1.5em}
.finding{border-bottom:1px solid var(--line);padding:.35em 0}.finding>summary{cursor:pointer;overflow-wrap:anywhere}
.tag{display:inline-block;min-width:3.4em;font-weight:600;color:var(--known)}.tag.new{color:var(--new)}
.quiet{color:var(--known)}.side{display:grid;grid-template-columns:repeat(auto-fit,minmax(min(100%,420px),1fr));gap:0 1.5em;align-items:start}
.side>*{min-width:0;overflow-x:auto}.tensors{display:flex;flex-wrap:wrap;gap:0 2em}
.tensor td{border:1px solid var(--line);text-align:right}.tensor .wrong{background:#d1242f33;outline:2px solid var(--new)}
.tensor small{display:block}svg{width:100%;max-width:720px}svg text{font-size:12px;fill:currentColor}
)";

/// Safe in an element or a quoted attribute, of HTML or XML.
std::string escaped(StringRef text) {
  std::string clean = json::isUTF8(text) ? text.str() : json::fixUTF8(text);
  // XML has no way to write these at all.
  std::ranges::replace_if(
      clean, [](unsigned char c) { return c < ' ' && c != '\n' && c != '\t'; }, ' ');
  for (StringRef noCharacter : {"\xEF\xBF\xBE", "\xEF\xBF\xBF"})
    for (size_t at = 0; (at = clean.find(noCharacter, at)) != std::string::npos;)
      clean.replace(at, noCharacter.size(), " ");
  std::string result;
  llvm::raw_string_ostream out(result);
  llvm::printHTMLEscaped(clean, out);
  return result;
}

std::string field(const json::Object &details, StringRef name) {
  return escaped(details.getString(name).value_or(""));
}

struct Entry {
  FindingRecord record;
  /// Its `finding.json`.
  json::Object details;

  /// Empty for a finding that was not reduced, or that an older release saved.
  StringRef inputKind() const { return details.getString("input").value_or(""); }
};

/// New findings first, each kind by `rankOf`, and then by hits.
std::vector<Entry> ranked(const Statistics &statistics, StringRef folder) {
  std::vector<Entry> entries;
  for (const auto &[name, record] : statistics.findings)
    entries.push_back({record, loadFindingDetails(folder, name).value_or(json::Object())});
  std::ranges::sort(entries, {}, [](const Entry &entry) {
    const FindingRecord &record = entry.record;
    return std::tuple(record.known, rankOf(record.verdict, entry.inputKind(), record.step),
                      UINT64_MAX - record.hits, record.name);
  });
  return entries;
}

std::string tensorTable(const json::Object &tensor) {
  Shape shape;
  if (const json::Array *sizes = tensor.getArray("shape"))
    for (const json::Value &size : *sizes)
      shape.push_back(size.getAsInteger().value_or(0));
  std::string html =
      formatv("<div><h3>{0} <span class=quiet>shape {1}</span></h3><table class=tensor>",
              field(tensor, "name"), listText(shape));
  int64_t width = shape.empty() ? 1 : std::max<int64_t>(shape.back(), 1);
  int64_t position = 0;
  if (const json::Array *cells = tensor.getArray("cells"))
    for (const json::Value &value : *cells)
      if (const json::Object *cell = value.getAsObject()) {
        html += position++ % width == 0 ? "<tr>" : "";
        html += cell->get("acceptable") ? formatv("<td class=wrong>{0}<small>should be {1}</small>",
                                                  field(*cell, "value"), field(*cell, "acceptable"))
                                              .str()
                                        : "<td>" + field(*cell, "value");
      }
  return html + "</table></div>";
}

std::string findingSection(const Entry &entry) {
  const auto &[record, details] = entry;
  std::string html =
      formatv("<details class=finding><summary><span class=\"tag {0}\">{3}</span> <code>{1}</code> "
              "<span class=quiet>{4}{5}&times;{2}</span></summary><p>",
              record.known ? "known" : "new", escaped(record.signature), record.hits,
              escaped(record.label()), isSilent(record.verdict) ? "silent, " : "",
              entry.inputKind().empty() ? "" : escaped(entry.inputKind()) + " input, ");
  for (const char *file : {"report.md", "case.mlir", "repro.mlir"})
    html += formatv("<a href=\"findings/{0}/{1}\">{1}</a> &nbsp;", escaped(record.name), file);
  if (!field(details, "pattern").empty())
    html += "Pattern: <code>" + field(details, "pattern") + "</code> ";
  if (!record.releases.empty())
    html += "<br>It " + escaped(describeReleases(record.releases)) + ".<br>";
  html += field(details, "cause") + "</p><pre>" + field(details, "explanation") +
          "</pre><div class=tensors>";
  if (const json::Array *tensors = details.getArray("tensors"))
    for (const json::Value &tensor : *tensors)
      html += tensor.getAsObject() ? tensorTable(*tensor.getAsObject()) : "";
  std::string after = field(details, "after");
  html +=
      formatv("</div><div class=side><div><h3>Before {0}</h3><pre>{1}</pre></div><div><h3>After "
              "it</h3><pre>{2}</pre></div></div></details>\n",
              escaped(record.step), field(details, "before"),
              after.empty() ? "The step left no IR." : after);
  return html;
}

std::string timeChart(const Statistics &statistics) {
  constexpr double kLeft = 40, kWidth = 660, kTop = 10, kHeight = 150;
  std::string svg = formatv("<svg viewBox=\"0 0 720 190\" role=img aria-label=\"Findings over "
                            "time\"><path d=\"M{0} {1}v{2}h{3}\" fill=none stroke=#888 />",
                            kLeft, kTop, kHeight, kWidth);
  double end = std::max(statistics.seconds, 1.0);
  double step = kHeight / static_cast<double>(std::max<size_t>(statistics.findings.size(), 1));
  for (bool onlyNew : {false, true}) {
    std::vector<double> times;
    for (const auto &[name, record] : statistics.findings)
      if (!onlyNew || record.isNew())
        times.push_back(std::min(record.seconds, end));
    llvm::sort(times);
    svg += formatv("<path fill=none stroke-width=2 stroke=\"var(--{0})\" d=\"M{1} {2}",
                   onlyNew ? "new" : "bar", kLeft, kTop + kHeight);
    for (double time : times)
      svg += formatv("H{0:f1}v{1:f3}", kLeft + kWidth * time / end, -step);
    svg += formatv("H{0}\"/>", kLeft + kWidth);
  }
  return svg +
         formatv("<text x=34 y=20 text-anchor=end>{0}</text><text x=34 y=162 "
                 "text-anchor=end>0</text><text x=700 y=180 text-anchor=end>{1:f0} s</text>"
                 "<text x=40 y=180><tspan style=\"fill:var(--bar)\">&#9632;</tspan> all findings "
                 "<tspan style=\"fill:var(--new)\">&#9632;</tspan> new ones</text></svg>",
                 statistics.findings.size(), end)
             .str();
}

std::string usageTable(StringRef title, const std::map<std::string, Usage> &usage, bool steps) {
  std::string html = formatv("<div><table><tr><th>{0}<th>generated<th>executed{1}<th>declined",
                             title, steps ? "<th>changed the IR" : "");
  for (const auto &[name, counts] : usage)
    html += formatv("<tr><td><code>{0}</code><td>{1}<td>{2}{3}<td>{4}\n", escaped(name),
                    counts.generated, counts.executed,
                    steps ? "<td>" + std::to_string(counts.changed) : "", counts.declined);
  return html + "</table></div>";
}

std::string countTable(StringRef title, const std::map<std::string, uint64_t> &counts) {
  std::string html = formatv("<div><table><tr><th>{0}<th>programs", title);
  std::vector<std::pair<std::string, uint64_t>> rows(counts.begin(), counts.end());
  std::ranges::sort(rows, {},
                    [](const auto &row) { return std::pair(UINT64_MAX - row.second, row.first); });
  for (const auto &[name, count] : rows)
    html += formatv("<tr><td>{0}<td>{1}\n", escaped(name), count);
  return html + "</table></div>";
}

std::string figure(uint64_t count, StringRef label) {
  return formatv("<div><b>{0:N}</b>{1}</div>", count, label);
}

std::string notCheckedSection(const Statistics &statistics, double minJudged) {
  std::string html = "<h2>What was not checked</h2>";
  for (const std::string &gap : statistics.gaps(minJudged))
    html += "<p><span class=\"tag new\">Not checked</span></p><pre>" + escaped(gap) + "</pre>";
  html += "<div class=figures>";
  for (Verdict verdict :
       {Verdict::Inconclusive, Verdict::Unsupported, Verdict::Declined, Verdict::Undefined}) {
    auto found = statistics.verdicts.find(nameOf(verdict).str());
    html += figure(found == statistics.verdicts.end() ? 0 : found->second, nameOf(verdict));
  }
  std::vector<std::string> idleSteps;
  for (const auto &[name, usage] : statistics.stepUsage)
    if (usage.changed == 0)
      idleSteps.push_back("<code>" + escaped(name) + "</code>");
  html += figure(statistics.blocked, "stopped by a finding") +
          figure(statistics.idle, "left unchanged") + figure(idleSteps.size(), "idle steps") +
          "</div>";
  if (!idleSteps.empty())
    html += "<p>These steps changed no program: " + llvm::join(idleSteps, ", ") + ".</p>";
  if (!statistics.reasons.empty())
    html += "<details><summary>Why programs were not judged</summary>" +
            countTable("reason", statistics.reasons) + "</details>";
  return html;
}

} // namespace

std::string writeIndexPage(const Statistics &statistics, StringRef folder, double minJudged) {
  std::string html = formatv(
      "<!doctype html>\n<html lang=en><meta charset=utf-8><meta name=viewport "
      "content=\"width=device-width\"><title>mlir-plumb campaign</title><style>{0}</style>"
      "<h1>mlir-plumb campaign</h1><p class=quiet>MLIR {1}, {2:f0} s</p><div class=figures>",
      kStyle, escaped(statistics.mlir), statistics.seconds);
  size_t fresh = statistics.countNew();
  html +=
      figure(fresh, "new findings") + figure(statistics.findings.size() - fresh, "known findings") +
      figure(statistics.programs, "programs") + figure(statistics.judged, "compared") +
      figure(statistics.runs, "runs compared") + "</div><p>" +
      escaped(statistics.describeExercised()) + ".</p>" + notCheckedSection(statistics, minJudged) +
      "<h2>Findings, the worst first</h2>" + (statistics.findings.empty() ? "<p>None.</p>" : "");
  for (const Entry &entry : ranked(statistics, folder))
    html += findingSection(entry);
  for (const std::string &file : statistics.fixed)
    html += "<p>Fixed: <code>" + escaped(file) + "</code> no longer fails.</p>";
  return html + "<h2>Findings over time</h2>" + timeChart(statistics) + "<h2>Verdicts</h2>" +
         countTable("verdict", statistics.verdicts) +
         "<h2>What was exercised</h2><div class=side><div>" +
         usageTable("type", statistics.typeUsage, false) + "<br>" +
         usageTable("op", statistics.opUsage, false) + "</div>" +
         usageTable("step", statistics.stepUsage, true) + "</div></html>\n";
}

std::string writeJUnit(const Statistics &statistics, StringRef folder, double minJudged) {
  std::string gaps = escaped(llvm::join(statistics.gaps(minJudged), "\n"));
  size_t fresh = statistics.countNew();
  std::string xml = formatv(
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n<testsuite name=\"mlir-plumb\" "
      "tests=\"{0}\" failures=\"{1}\" errors=\"{2}\" skipped=\"{3}\" time=\"{4:f1}\">\n"
      "<testcase classname=\"campaign\" name=\"programs were judged\">{5}</testcase>\n",
      statistics.findings.size() + 1, fresh, gaps.empty() ? 0 : 1,
      statistics.findings.size() - fresh, statistics.seconds,
      gaps.empty() ? "" : "<error message=\"not all was checked\">" + gaps + "</error>");
  for (const auto &[record, details] : ranked(statistics, folder)) {
    std::string outcome =
        !record.isNew()
            ? "<skipped message=\"" + escaped(record.label()) + "\"/>"
            : formatv(
                  "<failure type=\"{0}\" message=\"{1} ({4})\">{2}findings/{3}/report.md</failure>",
                  escaped(record.verdict), field(details, "title"), field(details, "explanation"),
                  escaped(record.name), record.label())
                  .str();
    xml += formatv("<testcase classname=\"{0}\" name=\"{1}\">{2}</testcase>\n",
                   escaped(record.verdict), escaped(record.signature), outcome);
  }
  return xml + "</testsuite>\n</testsuites>\n";
}

} // namespace plumb
