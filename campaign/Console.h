// A campaign on standard error: a live line on a terminal, plain lines in a log.
#pragma once

#include "reports/Statistics.h"

namespace plumb {

class Console {
public:
  explicit Console(std::string out) : out(std::move(out)) {}

  void showProgress(const Statistics &run);
  /// A new finding in full; a known one in a line.
  void showFinding(const FindingRecord &record);
  void showSummary(const Statistics &run, double minJudged);

private:
  void clearLiveLine();

  std::string out;
  double lastLogged = 0;
  bool live = false;
};

/// Without control characters, which could drive a terminal; each line indented.
std::string forTerminal(StringRef text, StringRef indent = "");

} // namespace plumb
