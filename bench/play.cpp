// What one key costs, early and late in a game.
#include <algorithm>
#include <chrono>
#include <fstream>
#include <nlohmann/json.hpp>
#include <sstream>

#include "gridproof/app.hpp"
#include "gridproof/base/random.hpp"
#include "gridproof/responder.hpp"
#include "suite.hpp"

namespace gridproof::bench {
namespace {

constexpr std::size_t kLateMove = 500;

/// Random moves that neither win nor lose.
MoveList long_game(const Level& level) {
  Random random(1);
  Position position = level.start();
  for (int tries = 0; position.move_count() < kLateMove; ++tries) {
    check(tries < 100'000, "the level has no long game");
    Position next = position;
    if (!next.play(std::array{random.pick(next.legal_moves())}) && next.status() == Status::playing)
      position = next;
  }
  return position.moves();
}

/// Compares the median times of the first 20 keys and the last 20.
void compare_keys(benchmark::State& state, const std::string& front_end,
                  const std::function<void(std::size_t)>& play_move) {
  constexpr std::ptrdiff_t kKeys = 20;
  std::vector<double> times;
  for (std::size_t count = 1; count <= kLateMove; ++count) {
    const auto start = std::chrono::steady_clock::now();
    play_move(count);
    times.push_back(Seconds(std::chrono::steady_clock::now() - start).count());
  }
  std::sort(times.begin(), times.begin() + kKeys);
  std::sort(times.end() - kKeys, times.end());
  const double early = times[kKeys / 2];
  const double late = times[kLateMove - kKeys / 2];
  state.counters[front_end + "_ms"] = early * 1e3;
  state.counters[front_end + "_late_to_early"] = late / early;
  state.SetIterationTime(late);
}

void time_keys(benchmark::State& state, const std::filesystem::path& file) {
  std::ostringstream stream;
  stream << std::ifstream(file).rdbuf();
  const std::string bytes = stream.str();
  const app::Document document = app::open_document(file, decode_text(source_of(bytes)));
  const MoveList moves = long_game(document.level(0));
  while (state.KeepRunning()) {
    app::PlaySession session(document.level(0));
    compare_keys(state, "terminal", [&](std::size_t count) {
      session.play(moves[count - 1]);
      benchmark::DoNotOptimize(session.position().draw());
    });
    api::Responder responder;
    compare_keys(state, "page", [&](std::size_t count) {
      const nlohmann::json request{{"ask", "position"}, {"moves", Moves(moves).first(count)}};
      check(responder.respond(request.dump(), bytes).find(R"("scene":{)") != std::string::npos,
            "the request fails");
    });
  }
}

}  // namespace

void add_play_benchmarks(Suite& suite) {
  std::vector<std::filesystem::path> files{GRIDPROOF_SOURCE_DIR "/examples/vault.txt",
                                           GRIDPROOF_SOURCE_DIR "/examples/three-pieces.toml"};
  if (const auto games = outside_data("puzzlescript/games"))
    files.insert(files.end(), {*games / "cute train.txt", *games / "legend of zokoban.txt"});
  for (const auto& file : files)
    suite.add("play/" + file.stem().string(), 1, [file](auto& state) { time_keys(state, file); });
}

}  // namespace gridproof::bench
