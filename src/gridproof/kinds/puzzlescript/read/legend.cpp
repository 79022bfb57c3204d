#include "gridproof/base/text.hpp"
#include "gridproof/kinds/puzzlescript/read/scanner.hpp"
#include "gridproof/kinds/puzzlescript/read/sections.hpp"

namespace gridproof::puzzlescript {
namespace {

std::optional<LegendEntry> read_legend_entry(const Line& line, Remarks& remarks) {
  const auto leave_out = [&](int errors) {
    remarks.error(line.place(),
                  "this line of the legend is left out, expected A = B, A = B and C, or A = B or C",
                  errors);
    return std::nullopt;
  };
  Scanner text(line);
  LegendEntry entry{text.take_until(" ="), {}};
  if (text.at_end()) return leave_out(1);
  if (text.take_character() != "=") return leave_out(2);

  Tokens conjunctions;
  for (bool is_member = true;; is_member = !is_member) {
    const Token word = is_member ? text.take_object_name() : text.take_name();
    if (word.text.empty()) break;
    (is_member ? entry.members : conjunctions).push_back(word);
  }
  if (!text.at_end()) {
    remarks.error(text.place(),
                  quote(text.rest()) + " is ignored, expected a name of letters and digits");
  }
  bool is_mixed = false;
  for (const Token& conjunction : conjunctions) {
    is_mixed |= conjunction != conjunctions.front().text;
    if (!conjunction.is_in("and or")) {
      remarks.error(conjunction.place,
                    "unexpected " + quote(conjunction.text) + R"(, expected "and" or "or")");
    } else if (conjunction != conjunctions.front().text) {
      remarks.error(conjunction.place, R"(a list takes either "and" or "or" throughout)");
    }
  }
  if (entry.members.size() == conjunctions.size()) return leave_out(1);
  // A list that starts with "and" is an aggregate, whatever joins the rest.
  entry.is_aggregate = !conjunctions.empty() && conjunctions.front() == "and";
  if (!conjunctions.empty() && !entry.is_aggregate && conjunctions.front() != "or")
    return leave_out(1);
  if (is_mixed && !entry.is_aggregate) return leave_out(0);

  if (std::erase_if(entry.members,
                    [&](const Token& some) { return some.text == entry.name.text; }) > 0)
    remarks.error(entry.name.place,
                  quote(entry.name.text) + " cannot be defined in terms of itself");
  return entry.members.empty() ? std::nullopt : std::optional(std::move(entry));
}

}  // namespace

std::vector<LegendEntry> read_legend(const Source& source, Remarks& remarks) {
  std::vector<LegendEntry> entries;
  for (const Line& line : source[Section::legend]) {
    if (line.text.empty()) continue;
    if (auto entry = read_legend_entry(line, remarks)) entries.push_back(std::move(*entry));
  }
  return entries;
}

}  // namespace gridproof::puzzlescript
