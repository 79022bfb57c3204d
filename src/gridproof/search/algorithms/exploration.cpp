#include "gridproof/search/algorithms/exploration.hpp"

#include <algorithm>
#include <functional>
#include <numeric>

namespace gridproof {

Exploration::Exploration(WorkerPool& pool, Key root)
    : pool_(pool),
      states_(pool.key_size(), pool.budget()),
      nodes_(pool.budget()),
      novelty_(pool.budget()),
      lists_(kLists, &pool.budget()),
      newcomers_(&pool.budget()),
      facts_(kShards, &pool.budget()) {
  const StateId id = states_.insert(root).id;
  nodes_.push_back({id, 0, true});
  batch_.push_back({states_[id], id, 0});
}

std::optional<Trail> Exploration::advance(int) {
  const int parts = expand_batch();
  for (int part = 0; part < parts; ++part) {
    if (const auto& winner = pool_.successors(part).winner()) return solution_through(winner->id);
  }
  store_children(parts);
  open_newcomers();
  choose_batch();
  return std::nullopt;
}

int Exploration::expand_batch() {
  std::array<std::uint64_t, kShards> work{};
  const int parts = pool_.for_each_part(
      batch_.size(), 1 + expanded_ / chosen_, [&](Part part, Expander& expander) {
        SuccessorBatch& successors = pool_.successors(part.number);
        successors.clear();
        work[part.number] = expander.expand_by_macro_moves(part.of(batch_), successors);
      });
  pool_.finish_round();
  const std::uint64_t total = std::reduce(work.begin(), work.end());
  expanded_ += total;
  pool_.budget().spend(static_cast<std::int64_t>(total));
  return parts;
}

std::optional<Trail> Exploration::solution_through(StateId last) {
  Trail outline;
  for (StateId id = last; outline.empty() || id != last; last = id, id = nodes_[id].parent)
    outline.emplace_back(states_[id].begin(), states_[id].end());
  std::ranges::reverse(outline);
  std::optional<Trail> solution = pool_.own_expander().spell_out(outline);
  pool_.finish_round();
  was_misled_ = !solution;
  return solution;
}

void Exploration::store_children(int parts) {
  newcomers_.clear();
  const auto store = [&](const SuccessorBatch::Child& child, Key key) {
    const auto [id, is_new] = states_.insert(key, child.hash);
    if (is_new) nodes_.push_back({child.parent, child.depth, false});
    Node& node = nodes_[id];
    if (child.rating == Expander::kWalkedTo) {
      node.is_closed = true;
    } else if (is_new) {
      newcomers_.push_back({id, {}, 0});
    } else if (child.depth < node.depth) {
      node = {child.parent, child.depth, node.is_closed};
    }
  };
  for (int part = 0; part < parts; ++part)
    pool_.successors(part).for_each_child(pool_.key_size(), store);
  std::erase_if(newcomers_, [&](const Newcomer& state) { return nodes_[state.id].is_closed; });
}

/// The threads appraise the states. Novelty depends on their order, so one thread judges that.
void Exploration::open_newcomers() {
  std::array<Part, kShards> ranges{};
  const int parts = pool_.for_each_part(newcomers_.size(), 1, [&](Part part, Expander& expander) {
    ranges[part.number] = part;
    std::pmr::vector<Fact>& facts = facts_[part.number];
    facts.clear();
    pool_.budget().check_time();
    for (Newcomer& state : part.of(newcomers_)) {
      const std::size_t before = facts.size();
      expander.appraise(states_[state.id], state.appraisal, facts);
      state.fact_count = facts.size() - before;
    }
  });
  for (const Part& part : std::span(ranges).first(parts)) {
    std::span<const Fact> rest = facts_[part.number];
    for (const Newcomer& state : part.of(newcomers_)) {
      open(state, novelty_of(state.appraisal, rest.first(state.fact_count)));
      rest = rest.subspan(state.fact_count);
    }
  }
}

Novelty Exploration::novelty_of(Appraisal appraisal, std::span<const Fact> facts) {
  // A state that seems lost comes last, and must not make the facts of others seem familiar.
  if (appraisal.estimate == kLost) return kLeastNovel;
  // States compete for novelty only with those that have come about as far.
  constexpr int kEstimatesPerGroup = 32;
  return novelty_.add(facts, mix(appraisal.goals_left) + appraisal.estimate / kEstimatesPerGroup);
}

void Exploration::open(const Newcomer& state, Novelty novelty) {
  constexpr int kMostEstimate = (1 << 24) - 1;
  // The greedy list adds this much to the estimate each time that the rarest fact's count doubles.
  constexpr int kCostOfFamiliarity = 24;
  const int estimate = std::clamp(state.appraisal.estimate, 0, kMostEstimate);
  const std::array<int, kLists> ranks{estimate + kCostOfFamiliarity * novelty.rarity,
                                      novelty.width << 24 | estimate,
                                      novelty.rarity_in_group << 24 | estimate};
  for (std::size_t list = 0; list < kLists; ++list) {
    lists_[list].push_back(static_cast<std::uint64_t>(ranks[list]) << 32 | state.id);
    std::ranges::push_heap(lists_[list], std::greater());
  }
}

std::optional<StateId> Exploration::close_best(OpenList& list) {
  while (!list.empty()) {
    std::ranges::pop_heap(list, std::greater());
    const auto id = static_cast<StateId>(list.back());
    list.pop_back();
    if (!std::exchange(nodes_[id].is_closed, true)) return id;
  }
  return std::nullopt;
}

/// A large batch keeps the threads busy, but is less greedy. So it grows with the search.
void Exploration::choose_batch() {
  constexpr std::uint64_t kChosenPerPlace = 256;
  constexpr std::uint64_t kLargestBatch = 1024;
  const std::uint64_t wanted =
      std::clamp<std::uint64_t>(chosen_ / kChosenPerPlace, kLists, kLargestBatch);
  batch_.clear();
  while (batch_.size() < wanted) {
    // Every list holds every open state, so if one is empty then all are.
    const std::optional<StateId> id = close_best(lists_[turns_++ % kLists]);
    if (!id) break;
    const Node& node = nodes_[*id];
    if (node.depth < kMaxDepth)
      batch_.push_back({states_[*id], *id, node.depth, states_[node.parent].data()});
  }
  chosen_ += batch_.size();
}

}  // namespace gridproof
