#include "gridproof/app/html_report.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "gridproof/app/html_assets.hpp"
#include "gridproof/base/text.hpp"
#include "gridproof/model/wording.hpp"
#include "gridproof/scene/svg.hpp"
#include "gridproof/scene/svg_markup.hpp"
#include "gridproof/tools/audit/analysis_words.hpp"
#include "gridproof/tools/audit/depth_chart.hpp"
#include "gridproof/tools/audit/fatal_map.hpp"

namespace gridproof::app {
namespace {

using svg::escaped;

/// `key` is a whole number of any length to sort by, or empty for a cell that goes last.
std::string number_cell(std::string_view text, std::string_view key) {
  return fmt::format(R"(<td class="number" data-key="{}">{}</td>)", key, escaped(text));
}

template <class Count>
std::string count_cell(const Measure<Count>& count) {
  constexpr std::size_t kLongest = 22;
  const std::string key = count.is_known() ? fmt::format("{}", count.value) : "";
  const std::string text = in_words(count);
  return number_cell(text.size() <= kLongest ? text : fmt::format("{} digits", key.size()), key);
}

std::string small_cell(bool is_known, std::size_t number, std::string_view otherwise) {
  const std::string key = is_known ? std::to_string(number) : "";
  return number_cell(is_known ? key : otherwise, key);
}

std::string figure_cells(const Analysis& analysis) {
  const Solution& best = analysis.best;
  const auto& [fatal, fatal_certainty] = analysis.earliest_fatal;
  const std::string par = has_solution(best.verdict) ? std::to_string(best.score.length) : "";
  const std::string fatal_move = fatal.empty() ? "" : std::to_string(fatal.size());
  std::string fatal_text =
      fatal_certainty == Certainty::at_most ? "at most " + fatal_move : fatal_move;
  if (fatal.empty()) fatal_text = fatal_certainty == Certainty::exact ? "none" : "unknown";
  const Choices& choices = analysis.choices.value;
  return number_cell(best.verdict == Verdict::solved ? "at most " + par : par, par) +
         count_cell(analysis.optimal_solutions) + count_cell(analysis.states) +
         count_cell(analysis.dead_states) + number_cell(fatal_text, fatal_move) +
         small_cell(analysis.choices.is_known(), choices.decisions, "unknown") +
         small_cell(analysis.choices.is_known(), choices.forced, "unknown");
}

std::string moves_in_html(Moves moves) {
  if (moves.empty()) return {};
  return fmt::format("<code>{}</code>", escaped(fmt::format("{}", fmt::join(moves, " "))));
}

std::string statements_in_html(const Analysis& analysis, int solutions) {
  std::string html;
  const auto add = [&](std::string_view label, std::string_view text, std::string_view more) {
    html += fmt::format("<dt>{}</dt><dd>{}{}</dd>\n", label, escaped(text), more);
  };
  add("Verdict", in_words(analysis.best), moves_in_html(analysis.best.moves));
  for (const auto& [label, text, moves] : statements_of(analysis))
    add(label, text, moves_in_html(moves));
  if (solutions > 0) {
    std::string list;
    for (const auto& [moves, score] : analysis.solutions.value)
      list += fmt::format("<li>{}{}</li>", in_words(score), moves_in_html(moves));
    add("Different solutions", summary_of_solutions(analysis, solutions), "<ol>" + list + "</ol>");
  }
  if (analysis.needs) {
    std::string rows;
    for (const Need& need : *analysis.needs) {
      rows += fmt::format(R"(<tr class="{}"><td>{}</td><td>{}</td></tr>)", word(need.effect),
                          escaped(need.element), escaped(in_words(need)));
    }
    constexpr std::size_t kMostUnfolded = 8;
    add("Without each element", "",
        fmt::format("<details{}><summary>{}</summary><table>{}</table></details>",
                    analysis.needs->size() <= kMostUnfolded ? " open" : "",
                    summary_of_needs(*analysis.needs), rows));
  }
  return "<dl>\n" + html + "</dl>\n";
}

template <class Draw>
std::string picture_in_html(const std::string& id, Card card, Draw draw) {
  try {
    card.scene = draw();
    return "<figure>" + render_svg({&card, 1}, id) + "</figure>\n";
  } catch (const SceneTooLarge& error) {
    return fmt::format("<figure><h3>{}</h3><p>{}</p></figure>\n", card.title,
                       escaped(error.what()));
  }
}

std::string pictures_in_html(const std::string& id, const Level& level, const Analysis& analysis) {
  const Scene blank({1, 1}, {1, 1}, 1);
  const bool is_solved = has_solution(analysis.best.verdict);
  std::string html = picture_in_html(id + "a", {is_solved ? "Solution" : "Level", "", blank, true},
                                     [&] { return level.draw(analysis.best, View::animation); });
  if (!analysis.fatal_spots.value.empty()) {
    const std::string key =
        fmt::format("Where they are made, {}. A larger mark stands for more.",
                    analysis.is_complete ? "in any position" : "so far as is known");
    html += picture_in_html(id + "f", {"Fatal moves", key, blank, false},
                            [&] { return draw_fatal_map(level, analysis); });
  }
  if (!analysis.depths.empty()) html += "<figure>" + depth_chart(analysis) + "</figure>\n";
  return R"(<div class="pictures">)" + html + "</div>\n";
}

}  // namespace

void HtmlReport::add(const Subject& subject, const Level& level, const Analysis& analysis,
                     int solutions) {
  const std::string id = fmt::format("level{}", ++count_);
  const std::string file = escaped(subject.file);
  const std::string name = escaped(subject.name);
  if (files_.insert(file).second) {
    for (const InputError& warning : subject.warnings) {
      warnings_ += fmt::format("<li>{}, line {}, column {}: {}</li>\n", file, warning.place().line,
                               warning.place().column, escaped(message_of(warning)));
    }
  }
  rows_ += fmt::format(
      R"(<tr><td class="file">{}</td><td class="number" data-key="{}"><a href="#{}">{}</a></td>)"
      R"(<td>{}</td><td class="{verdict}">{verdict}</td>{}</tr>)"
      "\n",
      file, subject.level, id, subject.level, name, figure_cells(analysis),
      fmt::arg("verdict", word(analysis.best.verdict)));

  const std::string reservation = reservation_about(analysis);
  sections_ += fmt::format(
      "<section id=\"{}\">\n<h2>Level {}{}{} <small>{}, {}</small></h2>\n{}{}{}</section>\n", id,
      subject.level, name.empty() ? "" : ": ", name, file, subject.kind,
      reservation.empty() ? "" : "<p class=\"reservation\">" + escaped(reservation) + "</p>\n",
      statements_in_html(analysis, solutions), pictures_in_html(id, level, analysis));
}

std::string HtmlReport::page() const {
  std::string head = R"(<th class="file"><button>File</button></th>)";
  for (const std::string_view column :
       {"Level", "Name", "Verdict", "Par", "Shortest solutions", "Positions", "Dead",
        "Earliest fatal move", "Decisions", "Forced moves"}) {
    const bool is_text = column == "Name" || column == "Verdict";
    head +=
        fmt::format("<th{}><button>{}</button></th>", is_text ? "" : R"( class="number")", column);
  }
  return fmt::format(
      R"(<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy"
      content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<title>{title}: gridproof analysis</title>
<style>{}</style>
</head>
<body class="{}">
<h1>{title} <small>{}</small></h1>
<p>These are measures, not difficulty. A position is dead if no win can be reached from it, and a
move is fatal if it makes one so. Press a heading to sort.</p>
{}<div class="wide"><table id="levels"><thead><tr>{}</tr></thead>
<tbody>
{}</tbody></table></div>
{}<script>{}</script>
</body>
</html>
)",
      kReportStyle, files_.size() == 1 ? "one-file" : "files", counted(count_, "level"),
      warnings_.empty()
          ? ""
          : R"(<div class="wide reservation"><h2>Warnings</h2><ul>)" + warnings_ + "</ul></div>\n",
      head, rows_, sections_, kReportScript,
      fmt::arg("title",
               files_.size() == 1 ? *files_.begin() : counted(std::ssize(files_), "file")));
}

}  // namespace gridproof::app
