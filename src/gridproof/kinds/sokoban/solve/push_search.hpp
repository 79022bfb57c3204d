#pragma once

#include "gridproof/kinds/sokoban/solve/search.hpp"
#include "gridproof/kinds/sokoban/solve/vicinity.hpp"
#include "gridproof/search/storage/bucket_queue.hpp"

namespace gridproof::sokoban {

/// Finds the fewest pushes, by A* from both ends. Either search alone would prove the result, and
/// which is the quicker depends on the level, so the one with fewer open positions goes next.
/// Walking is free, so a position has the player on the lowest square that can be walked to.
class PushSearch final : public Search {
 public:
  /// With a vicinity it keeps within that, and proves nothing.
  explicit PushSearch(Problem& problem, const Vicinity* vicinity = nullptr);

  std::optional<Pushes> advance(int cutoff) override;
  bool is_spent() const override { return lower_bound() >= cutoff_; }
  Effort effort() const override;
  int lower_bound() const override;

 private:
  struct Node {
    StateId parent;  // itself for a root
    std::uint32_t pushes : 31;
    std::uint32_t is_closed : 1;
  };

  struct Tree {
    Tree(End& from, Problem& problem);

    Node node(StateId id) const;
    void set_node(StateId id, Node node);

    End& end;
    KeySet positions;  // each with a `Node`
    BucketQueue open;  // by the pushes made plus the bound
    std::size_t open_count = 0;
  };

  void expand(Tree& tree, StateId id, int rank);
  std::optional<int> reach(Tree& tree, Node node);
  std::vector<BoxMove> moves_to(const Tree& tree, StateId id) const;

  Problem& problem_;
  const Vicinity* vicinity_;
  Tree forward_;
  Tree backward_;
  int cutoff_ = kLost;
  std::optional<Pushes> found_;
  std::uint64_t expanded_ = 0;

  Layout parent_;
  Layout child_;
  SquareSet area_;
  std::vector<BoxMove> moves_;
};

}  // namespace gridproof::sokoban
