#pragma once

#include <array>
#include <cstdint>
#include <memory_resource>
#include <optional>
#include <vector>

#include "gridproof/search/algorithms/novelty.hpp"
#include "gridproof/search/parallel/worker_pool.hpp"
#include "gridproof/search/storage/key_set.hpp"

namespace gridproof {

/// Looks for any solution, by a best-first search on macro moves whose open lists take turns. An
/// estimate alone gets stuck where it is wrong, so each list also favours states that are novel in
/// some way. One is best-first width search (Lipovetzky and Geffner, AAAI 2017). It proves nothing.
class Exploration {
 public:
  Exploration(WorkerPool& pool, Key root);

  std::uint64_t size() const { return states_.size(); }
  std::uint64_t expanded() const { return expanded_; }
  bool is_spent() const { return batch_.empty(); }

  /// Whether it took a macro move that does not exist. It must then not advance again.
  bool was_misled() const { return was_misled_; }

  /// Runs one round. The solution may have any length.
  std::optional<Trail> advance(int cutoff);

 private:
  static constexpr std::size_t kLists = 3;

  struct Node {
    StateId parent;
    std::uint16_t depth;
    bool is_closed;
  };

  /// A new state. Its facts are the next `fact_count` in the list of its part.
  struct Newcomer {
    StateId id;
    Appraisal appraisal;
    std::size_t fact_count;
  };

  /// A heap of ranks, each with an id in its low bits. So of equals, the oldest comes first.
  using OpenList = std::pmr::vector<std::uint64_t>;

  int expand_batch();
  std::optional<Trail> solution_through(StateId last);
  void store_children(int parts);
  void open_newcomers();
  Novelty novelty_of(Appraisal appraisal, std::span<const Fact> facts);
  void open(const Newcomer& state, Novelty novelty);
  std::optional<StateId> close_best(OpenList& list);
  void choose_batch();

  WorkerPool& pool_;
  KeySet states_;
  RecordArray<Node> nodes_;
  NoveltyTable novelty_;
  std::pmr::vector<OpenList> lists_;
  std::vector<Parent> batch_;
  std::pmr::vector<Newcomer> newcomers_;
  std::pmr::vector<std::pmr::vector<Fact>> facts_;  // by part
  std::uint64_t turns_ = 0;
  std::uint64_t chosen_ = 1;
  std::uint64_t expanded_ = 0;
  bool was_misled_ = false;
};

}  // namespace gridproof
