#include <algorithm>
#include <array>
#include <optional>
#include <vector>

#include "gridproof/api/request.hpp"
#include "gridproof/api/scene_json.hpp"
#include "gridproof/puzzle/hint.hpp"
#include "gridproof/puzzle/wording.hpp"

namespace gridproof::api {
namespace {

constexpr std::array<std::string_view, 3> kGestureTypes{"direction", "action", "number"};
constexpr int kNumberKeys = 9;

Gesture gesture_in(const Request& request) {
  const std::string type = request.fields.at("type");
  const auto found = std::ranges::find(kGestureTypes, type);
  if (found == kGestureTypes.end()) throw Unsupported(quote(type) + " is no gesture");
  return {static_cast<Gesture::Type>(found - kGestureTypes.begin()), request.heading(),
          std::clamp(request.fields.value("number", 1), 1, kNumberKeys), request.cell()};
}

Json gesture_as_json(const Gesture& gesture) {
  return {{"type", kGestureTypes[static_cast<std::size_t>(gesture.type)]},
          {"heading", word(gesture.heading)},
          {"number", gesture.number},
          {"row", gesture.cursor.row},
          {"col", gesture.cursor.col}};
}

/// The frames of the last move. They take drawing all the others, so a long game only jumps.
Json last_move_of(const Level& level, const Solution& shown) {
  constexpr std::size_t kMostCellsDrawn = 40'000;
  const Scene still = level.draw(shown, View::position);
  if (!level.has_moves() || still.size().area() * shown.moves.size() > kMostCellsDrawn)
    return scene_as_json(still);
  try {
    return scene_as_json(level.draw(shown, View::animation), shown.moves.size());
  } catch (const SceneTooLarge&) {
    return scene_as_json(still);
  }
}

/// The moves that need no place on the board, each with its gesture.
Json keys_of(const Level& level, Moves after) {
  Json keys = Json::array();
  const auto offer = [&](const Gesture& gesture) {
    if (const auto move = level.move_for(gesture, after))
      keys.push_back({{"move", *move}, {"gesture", gesture_as_json(gesture)}});
  };
  if (!level.controls().has_cursor) {
    for (const Heading heading : kHeadings) offer({Gesture::Type::direction, heading, 0, {}});
    offer({});
  }
  for (int number = 1; number <= kNumberKeys; ++number)
    offer({Gesture::Type::number, Heading::north, number, {}});
  return keys;
}

}  // namespace

Json on_position(const Request& request) {
  const Level& level = request.level();
  Solution shown;
  if (!level.has_moves()) return {{"scene", last_move_of(level, shown)}, {"game", nullptr}};

  // The level may have been edited since the moves were made.
  shown.moves = request.moves();
  shown.moves.resize(level.replay(shown.moves).played);
  const Replay replay = level.replay(shown.moves);
  const Controls controls = level.controls();
  return {{"scene", last_move_of(level, shown)},
          {"game",
           {{"moves", shown.moves},
            {"status", word(replay.status)},
            {"length", replay.score.length},
            {"score", in_words(replay.score)},
            {"position", replay.position},
            {"has_cursor", controls.has_cursor},
            {"help", controls.help},
            {"keys", keys_of(level, shown.moves)}}}};
}

Json on_gesture(const Request& request) {
  const Level& level = request.level();
  MoveList moves = request.moves();
  const Replay before = level.replay(moves);
  moves.resize(before.played);
  const auto move =
      before.status == Status::won ? std::nullopt : level.move_for(gesture_in(request), moves);
  if (!move) return {{"moves", nullptr}, {"refusal", nullptr}};
  moves.push_back(*move);
  if (const auto refusal = level.replay(moves).refusal)
    return {{"moves", nullptr}, {"refusal", refusal->reason}};
  return {{"moves", moves}, {"refusal", nullptr}};
}

Json on_advise(const Request& request) {
  const Level& level = request.level();
  const MoveList moves = request.moves();
  const MoveList best = request.fields.value("best", MoveList());
  Solution rest;
  // What is left of a best solution is a best way on, and needs no search.
  if (moves.size() < best.size() && std::equal(moves.begin(), moves.end(), best.begin())) {
    rest.verdict = Verdict::optimal;
    rest.moves.assign(best.begin() + std::ssize(moves), best.end());
    rest.lower_bound = rest.score.length =
        level.replay(best).score.length - level.replay(moves).score.length;
  } else {
    rest = hint(level, {request.limits(), Solver::tuned, moves},
                request.fields.value("plan", MoveList()));
  }
  Json object{{"words", in_words(rest)}};
  add_solution(object, rest, {});
  return object;
}

Json on_point(const Request& request) {
  constexpr int kMostCellsTried = 1024;
  const Level& level = request.level();
  const MoveList moves = request.moves();
  const Scene scene = level.draw({}, View::position);
  std::vector<Gesture> gestures;
  for (int number = 1; number <= kNumberKeys; ++number)
    gestures.push_back({Gesture::Type::number, Heading::north, number, {}});
  const bool tries_cells = level.controls().has_cursor && scene.size().area() <= kMostCellsTried;
  for_each_cell(tries_cells ? scene.size() : Size{1, 1}, [&](Cell cell) {
    gestures.push_back({Gesture::Type::action, Heading::north, 0, cell});
    for (const Heading heading : kHeadings)
      gestures.push_back({Gesture::Type::direction, heading, 0, cell});
  });
  const std::string move = request.fields.at("move");
  const auto found = std::ranges::find_if(
      gestures, [&](const Gesture& gesture) { return level.move_for(gesture, moves) == move; });
  return {{"gesture", found != gestures.end() ? gesture_as_json(*found) : Json()}};
}

}  // namespace gridproof::api
