#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <vector>

#include "gridproof/api/request.hpp"
#include "gridproof/api/scene_json.hpp"
#include "gridproof/puzzle/audit/analysis_words.hpp"
#include "gridproof/puzzle/audit/depth_chart.hpp"
#include "gridproof/puzzle/audit/fatal_map.hpp"
#include "gridproof/puzzle/level_file.hpp"
#include "gridproof/puzzle/make/generate.hpp"
#include "gridproof/puzzle/wording.hpp"
#include "gridproof/scene/svg.hpp"

namespace gridproof::api {
namespace {

/// The moves or the board of an earlier answer, to be drawn.
Solution shown_in(const Request& request) {
  Solution shown;
  shown.moves = request.moves();
  if (!request.fields.contains("board")) return shown;
  std::vector<std::uint32_t> numbers;
  for (const Json& row : request.fields.at("board")) {
    for (const Json& number : row) numbers.push_back(number);
  }
  Grid<std::uint32_t>& board = shown.board.emplace(request.level().draw({}, View::position).size());
  std::vector<std::uint32_t> sorted = numbers;
  std::ranges::sort(sorted);
  if (numbers.size() != board.cells().size() || sorted.front() != 1 ||
      sorted.back() != sorted.size() || std::ranges::adjacent_find(sorted) != sorted.end())
    throw Unsupported("that is no board of this level");
  std::ranges::copy(numbers, board.cells().begin());
  return shown;
}

Json fatal_map_of(const Level& level, const Analysis& analysis) {
  try {
    return scene_as_json(draw_fatal_map(level, analysis));
  } catch (const SceneTooLarge&) {
    return nullptr;
  }
}

Order order_in(const Json& fields) {
  constexpr int kMostLevels = 100;
  Order order;
  if (const std::string size = fields.value("size", ""); !size.empty()) {
    order.size = parse_board_size(size);
    if (!order.size)
      throw Unsupported("unexpected size " + quote(size) +
                        ", expected a width and a height, such as 10x8");
  }
  if (const std::string length = fields.value("length", ""); !length.empty()) {
    order.length = parse_range(length);
    if (!order.length)
      throw Unsupported("unexpected par " + quote(length) +
                        ", expected a number or a range, such as 12, 10..20 or 20..");
  }
  order.count = fields.value("count", 1);
  if (order.count < 1 || order.count > kMostLevels)
    throw Unsupported(fmt::format("an order is for 1 to {} levels", kMostLevels));
  order.seed = digest_of(fields.value("seed", std::string(kDefaultSeed)));
  order.is_unique = fields.value("unique", false);
  order.has_no_dead_ends = fields.value("no_dead_ends", false);
  order.is_unsolvable = fields.value("unsolvable", false);
  const Json options = fields.value("options", Json::object());
  for (const auto& option : options.items()) order.options[option.key()] = option.value();
  return order;
}

}  // namespace

Json on_solve(const Request& request) {
  const Level& level = request.level();
  const Solution solution = level.solve({request.limits(), Solver::tuned, {}});
  const std::vector<StoredSolution> stored = check_stored_solutions(level);
  Json object{{"words", in_words(solution)}};
  add_solution(object, solution, stored);
  if (!stored.empty()) object["stored_words"] = in_words(stored.front());
  if (solution.board && solution.board->size().area() <= Scene::kMaxSide * Scene::kMaxSide) {
    for (int row = 0; row < solution.board->size().rows; ++row)
      object["board"].push_back(solution.board->row(row));
  }
  return object;
}

Json on_film(const Request& request) {
  return {{"scene", scene_as_json(request.level().draw(shown_in(request), View::animation))}};
}

Json on_svg(const Request& request) {
  const Level& level = request.level();
  const Solution shown = shown_in(request);
  const bool is_animated = shown.board || !shown.moves.empty();
  const std::array cards{
      Card{level.name().empty() ? fmt::format("Level {}", request.index() + 1) : level.name(),
           request.fields.value("words", ""),
           level.draw(shown, is_animated ? View::animation : View::storyboard), is_animated}};
  return {{"svg", render_svg(cards)}};
}

Json on_analyse(const Request& request) {
  const Analysis analysis =
      analyse(request.level(), {.limits = request.limits(),
                                .wants_needs = request.fields.value("needs", false),
                                .wants_fatal_spots = true});
  Json object{{"reservation", reservation_about(analysis)},
              {"statements", Json::array()},
              {"elements", Json::array()},
              {"fatal_map", fatal_map_of(request.level(), analysis)},
              {"chart", analysis.depths.empty() ? Json() : Json(depth_chart(analysis))}};
  add_analysis(object, analysis);
  for (const auto& [label, text, moves] : statements_of(analysis))
    object["statements"].push_back({{"label", label}, {"text", text}, {"moves", moves}});
  for (const Need& need : analysis.needs.value_or(std::vector<Need>()))
    object["elements"].push_back({{"label", printable(need.element)}, {"text", in_words(need)}});
  return object;
}

Json on_generate(const Request& request) {
  const Kind& kind = kind_named(request.fields.at("make"));
  Limits limits = request.limits();
  limits.on_progress = {};
  const auto report = [&](int done, int wanted, std::int64_t drafts, Seconds elapsed) {
    if (request.listener)
      request.listener(serialised(
          {{"done", done}, {"wanted", wanted}, {"drafts", drafts}, {"seconds", elapsed.count()}}));
  };
  const Delivery delivery = generate(kind, order_in(request.fields), limits, report);

  std::vector<const Level*> levels;
  for (const MadeLevel& made : delivery.levels) levels.push_back(made.level.get());
  std::string shortfall = shortfall_in_words(delivery);
  if (!shortfall.empty() && delivery.nearest_miss)
    shortfall += "; the nearest miss has " + delivery.nearest_in_words;
  return {{"text", levels.empty() ? Json() : Json(as_level_file(kind, levels))},
          {"shortfall", shortfall}};
}

}  // namespace gridproof::api
