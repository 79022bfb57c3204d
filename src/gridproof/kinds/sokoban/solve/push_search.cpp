#include "gridproof/kinds/sokoban/solve/push_search.hpp"

#include <cstring>

namespace gridproof::sokoban {

PushSearch::Tree::Tree(End& from, Problem& problem)
    : end(from),
      positions(problem.codec.layout_size(), problem.meter.budget(), sizeof(Node)),
      open(problem.meter.budget()) {
  problem.for_each_root(end, [&](const Layout& root) {
    const int bound = end.bound.of(root);
    if (bound == kLost) return;
    const StateId id = positions.insert(problem.codec.pack(root)).id;
    set_node(id, {id, 0, 0});
    open.push(bound, id);
    ++open_count;
  });
}

PushSearch::Node PushSearch::Tree::node(StateId id) const {
  Node stored{};
  std::memcpy(&stored, positions.note(id), sizeof stored);
  return stored;
}

void PushSearch::Tree::set_node(StateId id, Node node) {
  std::memcpy(positions.note(id), &node, sizeof node);
}

PushSearch::PushSearch(Problem& problem, const Vicinity* vicinity)
    : problem_(problem),
      vicinity_(vicinity),
      forward_(problem.forward, problem),
      backward_(problem.backward, problem),
      parent_(problem.start),
      area_(problem.maze.words()) {}

std::optional<Pushes> PushSearch::advance(int cutoff) {
  cutoff_ = std::min(cutoff_, cutoff);
  if (is_spent()) return std::nullopt;
  Tree& tree = forward_.open_count <= backward_.open_count ? forward_ : backward_;
  --tree.open_count;
  const int rank = tree.open.lowest_rank();
  expand(tree, tree.open.pop(), rank);
  return std::exchange(found_, std::nullopt);
}

void PushSearch::expand(Tree& tree, StateId id, int rank) {
  const Node node = tree.node(id);
  if (node.is_closed != 0) return;
  ++expanded_;

  const Direction& direction = tree.end.direction;
  const Maze& maze = problem_.maze;
  problem_.codec.unpack(tree.positions[id], parent_);
  maze.flood(parent_.player, parent_.boxes, area_);
  // Corrals change the order of pushes, which would lead out of a vicinity.
  if (vicinity_ != nullptr) {
    direction.list_moves(parent_.boxes, area_, moves_);
  } else {
    problem_.list_moves(direction, parent_.boxes, area_, moves_);
  }
  // With very many moves, the first that loses nothing is followed at once. The position stays open
  // for the rest.
  constexpr std::size_t kManyMoves = 64;
  const bool is_partial = moves_.size() > kManyMoves;
  if (is_partial) {
    std::ranges::stable_partition(moves_,
                                  [&](BoxMove move) { return !direction.targets.has(move.box); });
    tree.open.push(rank, id);
    ++tree.open_count;
  }
  problem_.meter.add(150 + 30 * maze.words() + 10 * std::ssize(moves_));
  for (const BoxMove move : moves_) {
    problem_.meter.add(140 + 30 * maze.words());
    const Square to = direction.destination(move);
    child_.boxes = parent_.boxes;
    child_.boxes.move(move.box, to);
    if (vicinity_ != nullptr && !vicinity_->admits(child_.boxes)) continue;
    if (direction.is_freeze_deadlock(child_.boxes, to, area_)) continue;
    maze.flood(direction.player_after(move), child_.boxes, area_);
    child_.player = area_.lowest();
    if (reach(tree, {id, node.pushes + 1U, 0}) == rank && is_partial) return;
  }
  tree.set_node(id, {node.parent, node.pushes, 1});
}

/// Opens `child_` and returns its rank, unless it is known or of no use.
std::optional<int> PushSearch::reach(Tree& tree, Node node) {
  const Key key = problem_.codec.pack(child_);
  const std::optional<StateId> known = tree.positions.find(key);
  if (known && tree.node(*known).pushes <= node.pushes) return std::nullopt;
  const auto pushes = static_cast<int>(node.pushes);
  const int bound = tree.end.bound.of(child_);
  if (bound >= cutoff_ - pushes) return std::nullopt;

  const StateId id = known ? *known : tree.positions.insert(key).id;
  tree.set_node(id, node);
  tree.open.push(pushes + bound, id);
  ++tree.open_count;

  const bool is_forward = &tree == &forward_;
  const Tree& other = is_forward ? backward_ : forward_;
  const std::optional<StateId> twin = other.positions.find(key);
  if (twin && static_cast<int>(other.node(*twin).pushes) < cutoff_ - pushes) {
    found_ = problem_.joined(moves_to(forward_, is_forward ? id : *twin),
                             moves_to(backward_, is_forward ? *twin : id));
    cutoff_ = static_cast<int>(found_->size());
  }
  return pushes + bound;
}

std::vector<BoxMove> PushSearch::moves_to(const Tree& tree, StateId id) const {
  std::vector<BoxMove> moves;
  SquareSet before = problem_.maze.no_squares();
  SquareSet after = before;
  for (; tree.node(id).parent != id; id = tree.node(id).parent) {
    problem_.codec.unpack(tree.positions[tree.node(id).parent], before);
    problem_.codec.unpack(tree.positions[id], after);
    moves.push_back(problem_.maze.move_between(before, after));
  }
  std::ranges::reverse(moves);
  return moves;
}

Effort PushSearch::effort() const {
  return {std::uint64_t{forward_.positions.size()} + backward_.positions.size(), expanded_};
}

int PushSearch::lower_bound() const {
  static_assert(BucketQueue::kNoRank == kLost);
  return std::min(cutoff_, std::max(forward_.open.lowest_rank(), backward_.open.lowest_rank()));
}

}  // namespace gridproof::sokoban
