#include "gridproof/api/request.hpp"
#include "gridproof/api/scene_json.hpp"
#include "gridproof/tools/solve/hint.hpp"

namespace gridproof::api {
namespace {

/// The first three are also the types of `Gesture`.
constexpr std::array<std::string_view, 7> kInputTypes{"direction", "action", "number", "drag",
                                                      "tap",       "undo",   "restart"};

Json reason_for(const std::optional<Refusal>& refusal) {
  return refusal ? Json(refusal->reason) : Json();
}

Json gesture_as_json(const Gesture& gesture) {
  return {{"type", kInputTypes[static_cast<std::size_t>(gesture.type)]},
          {"heading", word(gesture.heading)},
          {"number", gesture.number},
          {"row", gesture.cursor.row},
          {"col", gesture.cursor.col}};
}

/// A cell from outside may be anywhere. This one is at most a step off the board.
Cell near_the_board(const Json& cell, Size size) {
  return {std::clamp(cell.value("row", 0), -1, size.rows),
          std::clamp(cell.value("col", 0), -1, size.cols)};
}

int number_in(const Request& request) {
  return std::clamp(request.fields.value("number", 1), 1, 9);
}

/// The session of the last request, if that was about the same game, put into this one's state.
app::PlaySession& session_for(const Request& request) {
  RequestCache& cache = request.cache;
  Json played_as{request.index(), request.seed()};
  if (cache.played_as != played_as) cache.session.reset();
  cache.played_as = std::move(played_as);
  if (!cache.session) cache.session.emplace(request.level(), app::PlayOptions{request.seed()});
  const Json& fields = request.fields;
  const Json cursor = fields.value("cursor", Json());
  cache.session->restore({request.moves(), fields.value("abandoned", std::vector<MoveList>()),
                          cursor.is_null()
                              ? std::nullopt
                              : std::optional(near_the_board(cursor, cache.session->size())),
                          fields.value("holding", false)});
  return *cache.session;
}

/// The frames of the last move. A very large board has just the last of them.
std::string last_move_of(const app::PlaySession& session) {
  constexpr int kMostCellsAnimated = 40'000;
  try {
    const bool is_small = session.size().area() <= kMostCellsAnimated;
    const Scene scene = session.position().draw(is_small ? View::animation : View::position);
    return scene_as_text(scene, scene.frames().back().step);
  } catch (const SceneTooLarge&) {
    return scene_as_text(session.position().draw());
  }
}

}  // namespace

Json on_position(const Request& request) {
  if (!request.level().has_moves())
    return {{"scene", scene_as_json(request.level().draw({}, View::position))}, {"game", nullptr}};
  const app::PlaySession& session = session_for(request);
  const Position& position = session.position();
  Json keys = Json::array();
  for (const auto& [move, gesture] : session.keys())
    keys.push_back({{"move", move}, {"gesture", gesture_as_json(gesture)}});
  request.written.emplace_back("scene", last_move_of(session));
  return {{"game",
           {{"moves", session.state().moves},
            {"status", word(position.status())},
            {"length", position.score().length},
            {"score", in_words(position.score())},
            {"position", position.description()},
            {"has_cursor", session.controls().has_cursor},
            {"help", session.controls().help},
            {"keys", std::move(keys)}}}};
}

Json on_input(const Request& request) {
  app::PlaySession& session = session_for(request);
  const MoveList before = session.state().moves;
  session.apply({value_named<app::Input::Type>(request.fields.at("type"), kInputTypes, "input"),
                 request.heading(), number_in(request),
                 near_the_board(request.fields, session.size())});
  const app::PlayState& state = session.state();
  return {{"moves", state.moves},
          {"changed", state.moves != before},
          {"abandoned", state.abandoned},
          {"cursor", state.cursor ? cell_as_json(*state.cursor) : Json()},
          {"holding", state.is_holding},
          {"refusal", reason_for(session.refusal())}};
}

Json on_gesture(const Request& request) {
  app::PlaySession& session = session_for(request);
  const std::size_t before = session.state().moves.size();
  session.perform({value_named<Gesture::Type>(request.fields.at("type"),
                                              std::span(kInputTypes).first(3), "gesture"),
                   request.heading(), number_in(request), request.cell()});
  return {{"moves", session.state().moves.size() > before ? Json(session.state().moves) : Json()},
          {"refusal", reason_for(session.refusal())}};
}

Json on_advise(const Request& request) {
  const app::PlaySession& session = session_for(request);
  if (session.state().moves.size() < request.moves().size()) {
    if (const auto refusal = request.level().replay(request.moves(), {request.seed()}).refusal)
      throw Unsupported(in_words(*refusal));
  }
  const bool is_optimal = request.fields.contains("best");
  const Plan plan{request.fields.value(is_optimal ? "best" : "plan", MoveList()), is_optimal};
  return solution_as_json(hint(session.position(), request.limits(), plan), {});
}

Json on_point(const Request& request) {
  const auto gesture = session_for(request).gesture_for(request.fields.at("move"));
  return {{"gesture", gesture ? gesture_as_json(*gesture) : Json()}};
}

Json on_replay(const Request& request) {
  const ReplayOptions options{request.seed(), request.fields.value("continue", false)};
  return as_json(request.document().subject(request.index()),
                 request.level().replay(request.document().moves_in(request.moves()), options));
}

}  // namespace gridproof::api
