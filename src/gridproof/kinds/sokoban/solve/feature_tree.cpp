#include "gridproof/kinds/sokoban/solve/feature_tree.hpp"

#include <tuple>

namespace gridproof::sokoban {
namespace {

/// What one stage of the plan adds to `Features::left`.
constexpr int kStage = 8;

/// What a box adds to the distance if the plan will cut it off from every target that is free for
/// it. Such a box is out of plan, and must be moved first.
constexpr DistanceTable::Distance kOutOfPlan = 4096;

/// Gives each target the distances that hold when its turn comes, with the earlier ones as walls.
void follow_plan(const PackingPlan& plan, const Direction& direction, DistanceTable& distances,
                 WorkMeter& meter) {
  SquareSet settled = plan.back();
  for (std::size_t stage = plan.size(); stage-- > 0;) {
    const Square target = settled.lowest_outside(plan[stage]);
    if (target == kNoSquare) continue;
    settled.remove(target);
    Direction to_target{direction.maze, direction.pulls, direction.maze.no_squares(),
                        direction.live};
    to_target.targets.add(target);
    distances.refine(target, DistanceTable(to_target, target, settled, meter), kOutOfPlan);
  }
}

}  // namespace

FeatureTree::FeatureTree(Problem& problem, End& end, PackingPlan plan, Random& random)
    : problem_(problem),
      end_(end),
      random_(random),
      out_of_plan_weight_(random.pick(std::array{1, 2 * kStage, 8 * kStage})),
      most_long_moves_(random.one_in(2) ? 6 : 12),
      distances_(end.direction, problem.maze.floor().lowest(), problem.maze.no_squares(),
                 problem.meter),
      progress_(std::move(plan), random.one_in(3) ? 3 : 12),
      matching_(end.direction, problem.meter),
      macro_moves_(end.direction),
      positions_(problem.codec.layout_size(), problem.meter.budget()),
      nodes_(problem.meter.budget()),
      queue_(problem.maze.squares(), {kStage, random.between(1, 2)}, problem.meter),
      area_(problem.maze.words()) {
  follow_plan(progress_.plan(), end.direction, distances_, problem.meter);
  problem.for_each_root(end, [&](const Layout& root) {
    const StateId id = positions_.insert(problem.codec.pack(root)).id;
    nodes_.push_back({id, {}, 0, 0});
    layout_ = root;
    problem.maze.flood(root.player, root.boxes, area_);
    expand(id);
  });
}

std::optional<std::vector<BoxMove>> FeatureTree::advance() {
  const Maze& maze = problem_.maze;
  const Direction& direction = end_.direction;
  const Candidate node = queue_.pop();
  const Square to = node.move.to();
  problem_.meter.add(300 + 40 * maze.words());
  problem_.codec.unpack(positions_[node.parent], layout_);
  layout_.boxes.move(node.move.from(), to);
  if (direction.is_freeze_deadlock(layout_.boxes, to, area_)) return std::nullopt;
  maze.flood(maze.next(to, node.move.side()), layout_.boxes, area_);
  layout_.player = area_.lowest();
  const auto [id, is_new] = positions_.insert(problem_.codec.pack(layout_));
  if (!is_new) return std::nullopt;
  nodes_.push_back(node);

  if (layout_.boxes == direction.targets && (!direction.pulls || area_.has(problem_.start.player)))
    return moves_to(id);
  if (!is_dead(to)) expand(id);
  return std::nullopt;
}

bool FeatureTree::is_dead(Square moved) {
  return end_.bound.of(layout_) == kLost ||
         (!end_.direction.pulls && problem_.corrals.is_deadlock(layout_.boxes, area_, moved));
}

void FeatureTree::expand(StateId id) {
  const int distance = matching_.cost(layout_, distances_);
  if (distance == kLost) return;
  ++expanded_;
  queue_.end_turn();
  const Features features{left_for(progress_.set_boxes(layout_.boxes), distance), nodes_[id].areas};
  least_left_ = std::min(least_left_, features.left);

  problem_.list_moves(end_.direction, layout_.boxes, area_, moves_);
  options_.clear();
  for (Square last = kNoSquare; const auto [box, heading] : moves_) {
    if (std::exchange(last, box) != box)
      list_options(box, end_.direction.player_side(heading), features.areas, distance);
  }

  const auto familiarity = static_cast<std::uint32_t>(queue_.visit(features, layout_.boxes));
  const Word seed = random_.next();
  for (const Option& option : options_) {
    const auto tie = static_cast<std::uint16_t>(mix(seed + option.move.code()));
    queue_.push(option.features, familiarity << 16 | tie,
                {id, option.move, static_cast<std::int16_t>(option.features.areas), 0});
  }
}

/// The features of each move follow from those of the position, without the move being made.
void FeatureTree::list_options(Square box, Heading player_side, int areas, int distance) {
  const int others = distance - matching_.share_of(box, player_side);
  const auto& destinations = macro_moves_.destinations(box, layout_.boxes, area_);
  const Zones& zones = macro_moves_.zones();
  problem_.meter.add(100 + 30 * std::ssize(zones.squares()) +
                     (50 + distances_.columns()) * std::ssize(destinations));
  for (const auto& [to, side, length, previous] : destinations) {
    const int share = matching_.share_of(to, side);
    if (share == kLost) continue;
    const int after = std::max(0, others + share);
    const Features features{left_for(progress_.left_after(box, to), after),
                            areas - zones.count(box) + zones.count(to)};
    options_.push_back({{box, to, side}, features, after, length == 1});
  }
  // There may be thousands of long moves, so only the best are kept. The others can be made by
  // parts.
  if (options_.size() <= most_long_moves_) return;
  const auto best_end = options_.begin() + static_cast<std::ptrdiff_t>(most_long_moves_);
  std::ranges::nth_element(options_, best_end, {}, [](const Option& option) {
    return std::tuple(option.features.left, option.features.areas, option.distance, option.move);
  });
  options_.erase(std::remove_if(best_end, options_.end(),
                                [](const Option& option) { return !option.is_single; }),
                 options_.end());
}

int FeatureTree::left_for(int stages, int distance) const {
  return kStage * stages + out_of_plan_weight_ * (distance / kOutOfPlan);
}

std::vector<BoxMove> FeatureTree::moves_to(StateId id) {
  std::vector<StateId> path;
  for (; nodes_[id].parent != id; id = nodes_[id].parent) path.push_back(id);
  std::vector<BoxMove> moves;
  for (; !path.empty(); path.pop_back()) {
    const Candidate& node = nodes_[path.back()];
    problem_.codec.unpack(positions_[node.parent], layout_);
    problem_.maze.flood(layout_.player, layout_.boxes, area_);
    macro_moves_.destinations(node.move.from(), layout_.boxes, area_);
    std::ranges::copy(macro_moves_.moves_to(node.move.to(), node.move.side()),
                      std::back_inserter(moves));
  }
  return moves;
}

}  // namespace gridproof::sokoban
