#include "gridproof/kinds/sokoban/solve/packing_plan.hpp"

#include <cstring>

#include "gridproof/kinds/sokoban/solve/feature_queue.hpp"

namespace gridproof::sokoban {
namespace {

/// A sink is a target that can still take a box, which then vanishes.
class Planner {
 public:
  Planner(Problem& problem, End& end, Random& random)
      : problem_(problem),
        maze_(problem.maze),
        end_(end),
        random_(random),
        moves_every_box_(random.one_in(2)),
        reuses_sinks_(random.one_in(2)),
        prefers_far_sinks_(random.one_in(2)),
        far_parkings_(random.one_in(2) ? 5 : 100),
        noise_(random.one_in(2) ? 8 : 500),
        unmoved_weight_(random.one_in(2) ? 1 : 64),
        macro_moves_(end.direction),
        queue_(maze_.squares(), {unmoved_weight_, 2}, problem.meter),
        key_(2 * maze_.words() + 1),
        positions_(key_.size() * sizeof(Word), problem.meter.budget()),
        nodes_(problem.meter.budget()),
        boxes_(end.boxes),
        sinks_(end.direction.targets),
        area_(maze_.words()) {
    if (!moves_every_box_) sinks_ -= end.boxes;
  }

  std::optional<PackingPlan> run(std::int64_t work) {
    deadline_ = problem_.meter.total() + work;
    problem_.for_each_root(end_, [&](const Layout& root) {
      if (!last_ && end_.bound.of(root) != kLost) add({positions_.size(), {}, 0, 0}, root.player);
    });
    while (!last_ && !queue_.empty() && problem_.meter.total() < deadline_) {
      const Candidate node = queue_.pop();
      const Square to = node.move.to();
      load(node.parent);
      boxes_.remove(node.move.from());
      if (!sinks_.has(to)) boxes_.add(to);
      if (!reuses_sinks_) sinks_.remove(to);
      add(node, maze_.next(to, node.move.side()));
    }
    if (!last_) return std::nullopt;
    PackingPlan plan;
    for (StateId id = *last_; plan.empty() || plan.back() != end_.boxes; id = nodes_[id].parent) {
      load(id);
      plan.push_back(boxes_);
    }
    return plan;
  }

 private:
  Insertion store() {
    std::copy_n(sinks_.data(), maze_.words(),
                std::copy_n(boxes_.data(), maze_.words(), key_.begin()));
    key_.back() = area_.lowest();
    return positions_.insert(key_of(key_));
  }

  void load(StateId id) {
    const std::size_t bytes = maze_.words() * sizeof(Word);
    std::memcpy(boxes_.data(), positions_[id].data(), bytes);
    std::memcpy(sinks_.data(), positions_[id].data() + bytes, bytes);
  }

  /// A box counts until it has vanished, and counts more until it has left where the boxes were.
  int left_for(Square box) const {
    if (!moves_every_box_ && end_.direction.targets.has(box)) return 0;
    return 1 + (end_.boxes.has(box) ? unmoved_weight_ : 0);
  }

  void add(Candidate node, Square player) {
    problem_.meter.add(500);
    maze_.flood(player, boxes_, area_);
    const auto [id, is_new] = store();
    if (!is_new) return;
    nodes_.push_back(node);
    queue_.end_turn();
    int left = 0;
    boxes_.for_each([&](Square box) { left += left_for(box); });
    if (left == 0) last_ = id;
    end_.direction.list_moves(boxes_, area_, moves_);
    for (Square last_box = kNoSquare; const auto [box, heading] : moves_) {
      if (std::exchange(last_box, box) != box && problem_.meter.total() < deadline_)
        open_moves(id, box, left - left_for(box));
    }
  }

  /// A box that can vanish does so. Any other may be parked, nearby or on random squares.
  void open_moves(StateId id, Square box, int others_left) {
    const Candidate node = nodes_[id];
    const auto& destinations = macro_moves_.destinations(box, boxes_, area_);
    const Zones& zones = macro_moves_.zones();
    problem_.meter.add(100 + 30 * std::ssize(zones.squares()) + 40 * std::ssize(destinations));
    const bool vanishes = std::ranges::any_of(
        destinations, [&](const auto& each) { return sinks_.has(each.square); });
    for (const auto& [to, side, length, previous] : destinations) {
      if (vanishes
              ? !sinks_.has(to)
              : length > 1 && random_.below(static_cast<int>(destinations.size())) >= far_parkings_)
        continue;
      const auto areas = static_cast<std::int16_t>(node.areas - zones.count(box) +
                                                   (vanishes ? 1 : zones.count(to)));
      const auto detours = static_cast<std::uint16_t>(node.detours + (vanishes ? 0 : 1));
      const int tie = (vanishes && prefers_far_sinks_ ? maze_.squares() - length : length) +
                      random_.below(noise_);
      queue_.push({others_left + (vanishes ? 0 : left_for(to)), areas},
                  std::uint32_t{detours} << 16 | static_cast<std::uint16_t>(tie),
                  {id, {box, to, side}, areas, detours});
    }
  }

  Problem& problem_;
  const Maze& maze_;
  End& end_;
  Random& random_;

  // Each plan is made with other settings, because no one setting suits all levels.
  bool moves_every_box_;  // even one that is on a target from the start
  bool reuses_sinks_;
  bool prefers_far_sinks_;
  int far_parkings_;  // about how many are tried for each box
  int noise_;
  int unmoved_weight_;

  MacroMoves macro_moves_;
  FeatureQueue queue_;
  std::vector<Word> key_;
  KeySet positions_;
  RecordArray<Candidate> nodes_;
  std::int64_t deadline_ = 0;
  std::optional<StateId> last_;  // the position with nothing left

  SquareSet boxes_;
  SquareSet sinks_;
  SquareSet area_;
  std::vector<BoxMove> moves_;
};

}  // namespace

std::optional<PackingPlan> plan_packing(Problem& problem, End& far_end, std::int64_t work,
                                        Random& random) {
  return Planner(problem, far_end, random).run(work);
}

int PlanProgress::set_boxes(const SquareSet& boxes) {
  near_.clear();
  int least = kLost;
  int stages_after = static_cast<int>(plan_.size());
  for (const SquareSet& stage : plan_) {
    int lacking = 0;
    for (int i = 0; i < boxes.words(); ++i) lacking += std::popcount(stage[i] & ~boxes[i]);
    near_.push_back({&stage, --stages_after + strictness_ * lacking});
    least = std::min(least, near_.back().left);
  }
  std::erase_if(near_, [&](Stage stage) { return stage.left >= least + 2 * strictness_; });
  return least;
}

int PlanProgress::left_after(Square from, Square to) const {
  int least = kLost;
  for (const auto [squares, left] : near_)
    least = std::min(
        least, left + strictness_ * ((squares->has(from) ? 1 : 0) - (squares->has(to) ? 1 : 0)));
  return least;
}

}  // namespace gridproof::sokoban
