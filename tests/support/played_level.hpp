#pragma once

#include <map>

#include "gridproof/kinds/puzzlescript/compile/compile.hpp"
#include "gridproof/kinds/puzzlescript/fitting.hpp"
#include "gridproof/kinds/puzzlescript/sliced/sliced_space.hpp"

/// The naive twin of the PuzzleScript searches: it plays every key in every position.
namespace gridproof::test {

namespace script = puzzlescript;
using script::PositionBits;

/// The first positions of a level in breadth-first order, with what each key does there.
struct PlayedLevel {
  struct Result {
    script::Ending ending;
    PositionBits position;
    std::optional<std::size_t> next;
  };

  PlayedLevel(const script::Program& level, script::Machine::Options how, std::size_t most)
      : program(level), options(how) {
    script::Machine machine(program, options);
    const auto objects = machine.board().objects();
    std::map<PositionBits, std::size_t> numbers{{{objects.begin(), objects.end()}, 0}};
    positions.push_back(numbers.begin()->first);
    for (std::size_t at = 0; at < positions.size(); ++at) {
      for (int key = 0; key < script::kMotions; ++key) {
        machine.board().load(std::span(program.memory).first(machine.board().position().size()));
        machine.board().load(positions[at]);
        const script::Ending ending = machine.press(static_cast<script::Input>(key));
        Result result{ending, {objects.begin(), objects.end()}, {}};
        if (ending == script::Ending::rested && positions.size() < most &&
            numbers.emplace(result.position, positions.size()).second)
          positions.push_back(result.position);
        if (const auto found = numbers.find(result.position);
            found != numbers.end() && ending <= script::Ending::rested)
          result.next = found->second;
        results[key].push_back(std::move(result));
      }
    }
  }

  void load_into(script::SlicedBoard& board) const {
    for (int at = 0; at < program.board_words() * kWordBits; ++at) {
      Lanes lanes;
      for (int lane = 0; lane < std::ssize(positions); ++lane) {
        if (test_bit(positions[lane].data(), at)) lanes |= Lanes::only(lane);
      }
      board.load(at, lanes);
    }
  }

  /// The fewest keys that win from each position, by way of the positions that are known.
  std::vector<int> keys_to_win() const {
    std::vector<int> keys(positions.size(), kLost);
    for (bool has_fallen = true; std::exchange(has_fallen, false);) {
      for (const std::vector<Result>& of_key : results) {
        for (std::size_t at = positions.size(); at-- > 0;) {
          const Result& result = of_key[at];
          const int after = result.next ? keys[*result.next] : kLost;
          const int rest = result.ending == script::Ending::won ? 0 : after;
          if (rest == kLost || rest + 1 >= keys[at]) continue;
          keys[at] = rest + 1;
          has_fallen = true;
        }
      }
    }
    return keys;
  }

  const script::Program& program;
  script::Machine::Options options;
  std::vector<PositionBits> positions;
  std::array<std::vector<Result>, script::kMotions> results;
};

inline std::shared_ptr<const script::Fitting> first_level_of(const std::string& text) {
  script::Remarks remarks;
  auto compiled = script::compile(text, remarks);
  if (!compiled || compiled->levels.empty()) return nullptr;
  return script::Fitter(std::make_shared<const script::Game>(std::move(*compiled))).fit(0, {});
}

}  // namespace gridproof::test
