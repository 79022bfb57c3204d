
#include "gridproof/api/json_parts.hpp"

namespace gridproof::api {
namespace {

Json lower_bound_in(const Solution& solution) {
  return solution.verdict == Verdict::unsolvable ? Json() : Json(solution.lower_bound);
}

Json needs_as_json(const std::vector<Need>& needs) {
  Json list = Json::array();
  for (const auto& [element, effect, without] : needs) {
    Json item{{"element", valid_utf8(element)}, {"effect", word(effect)}};
    add_result(item, without.verdict, without.score, without.moves);
    list.push_back(std::move(item));
  }
  return list;
}

std::string_view status_of(const CheckResult& result) {
  if (result.has(Finding::Weight::change)) {
    const std::string_view type = result.findings.front().type;
    return type == "new" || type == "removed" ? type : "changed";
  }
  return result.is_unconfirmed() ? "unconfirmed" : "unchanged";
}

}  // namespace

void add_analysis(Json& object, const Analysis& analysis) {
  add_result(object, analysis.best.verdict, analysis.best.score, analysis.best.moves);
  object["lower_bound"] = lower_bound_in(analysis.best);
  object["complete"] = analysis.is_complete;

  Json certainty;
  const auto add = [&](const char* key, Certainty known, Json value) {
    object[key] = known == Certainty::unknown ? Json() : std::move(value);
    certainty[key] = word(known);
  };
  const auto& [fatal, fatal_certainty] = analysis.earliest_fatal;
  const auto& [choices, choices_certainty] = analysis.choices;
  add("optimal_solutions", analysis.optimal_solutions.certainty, analysis.optimal_solutions.value);
  add("states", analysis.states.certainty, analysis.states.value);
  add("dead_states", analysis.dead_states.certainty, analysis.dead_states.value);
  add("earliest_fatal", fatal_certainty, fatal.empty() ? Json() : Json(fatal));
  add("decisions", choices_certainty, choices.decisions);
  add("forced_moves", choices_certainty, choices.forced);
  add("traps", choices_certainty, choices.traps);
  if (analysis.solutions.is_known()) {
    Json solutions = Json::array();
    for (const ListedSolution& solution : analysis.solutions.value)
      solutions.push_back(solution.moves);
    add("solutions", analysis.solutions.certainty, std::move(solutions));
  }
  object["certainty"] = std::move(certainty);

  if (analysis.needs) object["needs"] = needs_as_json(*analysis.needs);
  for (const auto& [line, index] : analysis.needs_by_line) object["needs"][index]["line"] = line;
  object["seconds"] = rounded(analysis.seconds);
  if (analysis.limit) object["limit"] = word(*analysis.limit);
  if (!analysis.caveat.empty()) object["caveat"] = analysis.caveat;
}

void write_json(const Subject& subject, const Analysis& analysis, TextWriter& out) {
  Json object = about(subject);
  add_analysis(object, analysis);
  add_warnings(object, subject);
  out << serialised(object) << '\n';
}

Json as_json(const Subject& subject, const CheckResult& result) {
  const Record& record = result.record;
  Json object = about(subject);
  if (subject.level == 0) object["level"] = nullptr;
  object["status"] = status_of(result);
  add_result(object, record.verdict, record.score, record.moves,
             record.verdict == Verdict::optimal || !record.moves.empty());
  object["findings"] = Json::array();
  for (const Finding& finding : result.findings) {
    object["findings"].push_back({{"type", finding.type},
                                  {"message", valid_utf8(finding.message)},
                                  {"moves", finding.moves}});
  }
  object["seconds"] = rounded(result.seconds);
  if (!result.caveat.empty()) object["caveat"] = result.caveat;
  add_warnings(object, subject);
  return object;
}

void write_json(const Subject& subject, const CheckResult& result, TextWriter& out) {
  out << serialised(as_json(subject, result)) << '\n';
}

}  // namespace gridproof::api
