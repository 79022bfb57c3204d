#pragma once

#include <map>
#include <memory_resource>
#include <vector>

#include "gridproof/kinds/sokoban/solve/macro_moves.hpp"
#include "gridproof/kinds/sokoban/solve/work_meter.hpp"
#include "gridproof/search/storage/key.hpp"

namespace gridproof::sokoban {

/// Where a position lies in feature space. For both features, less is better.
struct Features {
  int left = 0;   ///< some measure of what is left to do
  int areas = 0;  ///< into which the boxes cut the floor, counted from the search's start

  /// The order in which cells take their turns.
  friend bool operator<(Features a, Features b) {
    return a.left != b.left ? a.left > b.left : a.areas < b.areas;
  }
};

/// A move from a stored position, which is made only when its turn comes.
struct Candidate {
  StateId parent;
  Transfer move;
  std::int16_t areas;
  /// How many moves on the way here made no progress, if the search counts them.
  std::uint16_t detours;
};

/// The open list of a search in feature space (Shoham and Schaeffer, CoG 2020). Candidates with the
/// same features share a cell, and the cells take turns. So a position that looks good but leads
/// nowhere can use up only the turns of its own cells.
class FeatureQueue {
 public:
  /// How the turns are shared out among the cells.
  struct Bias {
    int stage;              ///< how much of `Features::left` makes one step of progress
    int halvings_per_area;  ///< of a cell's turns
  };

  FeatureQueue(int squares, Bias bias, WorkMeter& meter)
      : squares_(squares), bias_(bias), meter_(meter) {}

  bool empty() const { return size_ == 0; }

  /// In a cell, the lowest rank comes first.
  void push(Features features, std::uint32_t rank, Candidate candidate);

  /// Takes from the same cell until `end_turn`.
  Candidate pop();
  void end_turn() { current_ = nullptr; }

  /// Counts a position. Returns the bits in the count of its rarest box, among those of its cell.
  int visit(Features features, const SquareSet& boxes);

 private:
  struct Entry {
    std::uint32_t rank;
    Candidate candidate;
  };

  struct FeatureCell {
    std::pmr::vector<Entry> heap;
    std::pmr::vector<std::uint16_t> visits;  // by square
  };

  static bool comes_later(const Entry& a, const Entry& b);
  FeatureCell& cell_at(Features features);
  FeatureCell& next_cell();

  int squares_;
  Bias bias_;
  WorkMeter& meter_;
  std::map<Features, FeatureCell> cells_;
  Features last_{-1, 0};  // of the cell that had the last turn
  Features best_;         // of the first cell with as much left
  FeatureCell* current_ = nullptr;
  unsigned rounds_ = 0;
  std::size_t size_ = 0;
};

}  // namespace gridproof::sokoban
