#pragma once

#include <array>
#include <cstdint>
#include <cstring>
#include <span>
#include <string_view>

/// Up to ten blocks, A to J, slide about a tray of 4 by 5. A must reach the bottom middle.
class SlidingBlocks {
 public:
  using State = std::uint64_t;  // five bits for each block: the number of its first cell
  struct Move {
    char block;
    char way;
  };

  /// Rows end in '|'. Row 0 and that column are the tray's rim, so no move needs a bounds check.
  explicit SlidingBlocks(std::string_view picture) : goal_(picture.size() - kRow + 1) {
    for (int cell = kRow; const char symbol : picture) {
      if (symbol != '|') rim_ ^= std::uint64_t{1} << cell;
      if (const int block = symbol - 'A'; block >= 0 && block < kBlocks) {
        if (shapes_[block] == 0) start_ |= State(cell) << 5 * block;
        shapes_[block] |= std::uint64_t{1} << (cell - place(start_, block));
      }
      ++cell;
    }
  }

  State start() const { return start_; }
  bool is_goal(State state) const { return place(state, 0) == goal_; }

  void for_each_move(State state, auto visit) const {
    std::uint64_t taken = rim_;
    for (int block = 0; block < kBlocks; ++block) taken |= shapes_[block] << place(state, block);
    for (int block = 0; block < kBlocks && shapes_[block] != 0; ++block) {
      const std::uint64_t own = shapes_[block] << place(state, block);
      const auto slide = [&](char way, std::uint64_t onto, State step) {
        if ((onto & (taken ^ own)) == 0)
          visit(Move{char('A' + block), way}, state + (step << 5 * block));
      };
      slide('^', own >> kRow, -kRow);
      slide('<', own >> 1, -1);
      slide('>', own << 1, 1);
      slide('v', own << kRow, kRow);
    }
  }

  static std::size_t key_size() { return (5 * kBlocks + 7) / 8; }
  static void pack(State state, std::span<std::uint8_t> key) {
    std::memcpy(key.data(), &state, key_size());
  }
  static State unpack(std::span<const std::uint8_t> key) {
    State state = 0;
    std::memcpy(&state, key.data(), key_size());
    return state;
  }

 private:
  static constexpr int kBlocks = 10;
  static constexpr int kRow = 5;
  static unsigned place(State state, int block) { return state >> 5 * block & 31; }

  std::array<std::uint64_t, kBlocks> shapes_{};
  std::uint64_t rim_ = ~std::uint64_t{0};
  State start_ = 0;
  std::size_t goal_;
};

/// Klotski, as it is usually set up.
inline constexpr std::string_view kKlotski = "BAAC|BAAC|DEEF|DGHF|I..J|";
