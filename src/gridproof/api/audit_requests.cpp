#include "gridproof/api/request.hpp"
#include "gridproof/api/scene_json.hpp"
#include "gridproof/app/html_report.hpp"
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

}  // namespace gridproof::api
