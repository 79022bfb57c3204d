#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "gridproof/kinds/sokoban/solve/codec.hpp"
#include "gridproof/kinds/sokoban/solve/direction.hpp"
#include "gridproof/kinds/sokoban/solve/work_meter.hpp"
#include "gridproof/search/storage/key_set.hpp"

namespace gridproof::sokoban {

/// A breadth-first search by moves, in one direction, that stores only what pushes lead to. Each
/// arrangement of boxes has a bit board of the squares that the player has visited. A push starts
/// a wave there, which spreads by one step in each layer, over all its squares at once.
class Wavefront {
 public:
  /// Says whether the search may go on from a push.
  using Filter = std::function<bool(const Layout&)>;

  /// The position in which two searches have met, by the number of a wave of each.
  struct Meeting {
    std::uint32_t own;
    std::uint32_t other;
  };

  /// The search starts with the player on any of the squares `players`.
  Wavefront(const Direction& direction, const SquareSet& boxes, const SquareSet& players,
            Codec& codec, WorkMeter& meter, Filter filter = {});

  /// The depth of the last whole layer.
  int depth() const { return depth_; }
  std::size_t waves() const { return layer().size(); }
  bool is_within_layer() const { return cursor_ > 0; }
  /// How many positions have been visited.
  std::uint64_t size() const { return size_; }

  /// Moves some waves on by a step. `other` searches the other way, and is not within a layer.
  std::optional<Meeting> advance(Wavefront* other);

  /// The box moves that lead to a wave.
  std::vector<BoxMove> moves_to(std::uint32_t wave) const;

  /// One position of a wave of the last whole layer.
  Layout layout_in(std::size_t index) const;

 private:
  struct Origin {
    std::uint32_t parent;
    std::uint16_t box;
    Heading heading;
  };

  // A wave is a word of ids, a bit board of its squares, and a bit board of the boxes.
  const RecordArray<Word>& layer() const { return layers_[depth_ % 2]; }
  RecordArray<Word>& next_layer() { return layers_[(depth_ + 1) % 2]; }

  template <int kWords>
  void advance_wave(const Word* wave);
  template <int kWords>
  void start_wave(BoxMove move, std::uint32_t parent);
  template <int kWords>
  void keep_wave(std::uint32_t number, StateId arrangement, const Word* boxes);
  StateId store_arrangement();
  void look_for_meeting(std::uint32_t number, StateId arrangement);

  const Direction& direction_;
  const Maze& maze_;
  Codec& codec_;
  WorkMeter& meter_;
  Filter filter_;
  /// Each note is the bit board of visited squares, and a byte that says if `other_` has it too.
  KeySet arrangements_;
  RecordArray<Origin> origins_;
  std::array<RecordArray<Word>, 2> layers_;
  std::size_t cursor_ = 0;
  int depth_ = -1;
  std::uint64_t size_ = 0;

  Wavefront* other_ = nullptr;
  std::optional<Meeting> meeting_;
  Layout child_;
  SquareSet front_;
  SquareSet scratch_;
};

}  // namespace gridproof::sokoban
