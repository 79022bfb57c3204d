#include "gridproof/api/request.hpp"
#include "gridproof/api/scene_json.hpp"
#include "gridproof/app/check.hpp"
#include "gridproof/app/html_report.hpp"
#include "gridproof/app/junit_report.hpp"
#include "gridproof/tools/audit/analysis_words.hpp"
#include "gridproof/tools/audit/depth_chart.hpp"
#include "gridproof/tools/audit/fatal_map.hpp"
#include "gridproof/tools/audit/needs_map.hpp"

namespace gridproof::api {
namespace {

AnalysisOptions analysis_options_in(const Request& request) {
  return {.limits = request.limits(),
          .solutions = std::clamp(request.fields.value("solutions", 0), 0, kMostListedSolutions),
          .wants_needs = request.fields.value("needs", false),
          .wants_fatal_spots = true};
}

Json map_of(const Level& level, const Analysis& analysis,
            Scene (*draw)(const Level&, const Analysis&)) {
  try {
    return scene_as_json(draw(level, analysis));
  } catch (const SceneTooLarge&) {
    return nullptr;
  }
}

}  // namespace

Json on_analyse(const Request& request) {
  const Analysis analysis = analyse(request.level(), analysis_options_in(request));
  Json object{
      {"reservation", reservation_about(analysis)},
      {"statements", Json::array()},
      {"elements", Json::array()},
      {"fatal_map", map_of(request.level(), analysis, draw_fatal_map)},
      {"needs_map", analysis.needs ? map_of(request.level(), analysis, draw_needs_map) : Json()},
      {"chart", analysis.depths.empty() ? Json() : Json(depth_chart(analysis))}};
  add_analysis(object, analysis);
  for (const auto& [label, text, moves] : statements_of(analysis))
    object["statements"].push_back({{"label", label}, {"text", text}, {"moves", moves}});
  for (const Need& need : analysis.needs.value_or(std::vector<Need>()))
    object["elements"].push_back({{"label", printable(need.element)}, {"text", in_words(need)}});
  return object;
}

Json on_report(const Request& request) {
  const app::Document& document = request.document();
  const AnalysisOptions options = analysis_options_in(request);
  app::HtmlReport report;
  for (const std::size_t index : request.indices()) {
    const Level& level = document.level(index);
    if (level.mistake()) continue;
    report.add(document.subject(index), level, analyse(level, options), options.solutions);
  }
  return {{"html", report.page()}};
}

Json on_check(const Request& request) {
  const app::Document& document = request.document();
  if (const auto obstacle = app::obstacle_to_check(document)) throw Unsupported(*obstacle);
  std::optional<std::string> baseline;
  if (request.fields.contains("baseline")) baseline = request.fields.at("baseline");
  const app::BaselineCheck check(document, baseline);

  Json levels = Json::array();
  app::JunitReport report;
  report.add_warnings(document.name, document.pack.remarks);
  const auto add = [&](const Subject& subject, const std::string& title,
                       const CheckResult& result) {
    levels.emplace_back(as_json(subject, result))["title"] = title;
    report.add(document.name, title, result, subject.line);
  };
  const Json kept = request.fields.value("kept", Json::object());
  std::map<std::size_t, CheckResult> results;
  for (const std::size_t index : request.indices()) {
    if (const auto& mistake = document.level(index).mistake()) {
      report.add_error(document.name, mistake->located_in(document.name));
      continue;
    }
    const MoveList own = kept.value(std::to_string(index + 1), MoveList());
    const bool takes_own = !baseline && !own.empty() && !check.offer(index, own).refusal;
    results[index] = takes_own ? check.check_own(index, check.offer(index, own), request.limits())
                               : check.check(index, request.limits());
    add(document.subject(index), document.subject(index).title(), results[index]);
  }
  const bool is_whole = !request.fields.contains("levels");
  for (const auto& [subject, title, result] : check.removed()) {
    if (is_whole) add(subject, title, result);
  }
  return {{"levels", std::move(levels)},
          {"junit", report.document()},
          {"baseline", request.cancelled ? Json() : Json(check.updated(results, is_whole).text)}};
}

}  // namespace gridproof::api
