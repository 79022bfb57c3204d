#include "gridproof/kinds/puzzlescript/fit/stage.hpp"

#include <algorithm>
#include <bit>
#include <set>

#include "gridproof/kinds/puzzlescript/fit/interference.hpp"

namespace gridproof::puzzlescript {
namespace {

std::uint64_t bytes_of(const std::vector<Probes>& brackets) {
  std::uint64_t bytes = heap_bytes(brackets);
  for (const Probes& probes : brackets) {
    bytes += heap_bytes(probes);
    for (const Probe& probe : probes) {
      bytes += heap_bytes(probe.other_anchors, probe.tests, probe.clear, probe.set, probe.rigid,
                          probe.random, probe.watched);
      for (const Test& test : probe.tests) bytes += heap_bytes(test.other_words);
    }
  }
  return bytes;
}

class StageAssembler {
 public:
  StageAssembler(const Program& program, const Reach& reach, MaskPool& masks, Meter& meter)
      : program_(program), game_(program.game), reach_(reach), masks_(masks), meter_(meter) {}

  Stage stage_of(const std::vector<Group>& groups) {
    Stage stage;
    std::size_t steps = 0;
    for (const Group& group : groups)
      steps += group.rules.size() + (group.is_random ? 1 : 0) + (group.loop_start ? 1 : 0);
    meter_.charge(steps * (sizeof(Step) + sizeof(stage.gates.front())));
    stage.steps.reserve(steps);
    stage.gates.reserve(steps);

    const auto add_marker = [&](Step::Sort sort, int first) -> Step& {
      stage.gates.push_back({program_.everywhere, program_.everywhere});
      Step& step = stage.steps.emplace_back();
      step.sort = sort;
      step.first = first;
      return step;
    };
    std::vector<int> firsts;
    for (const Group& group : groups) {
      const int first = firsts.emplace_back(static_cast<int>(stage.steps.size()));
      if (group.is_random && !group.rules.empty()) add_marker(Step::Sort::random_group, first);
      const bool draws = std::ranges::any_of(group.rules, is_random);
      for (std::size_t i = 0; i < group.rules.size(); ++i) {
        stage.gates.push_back(gates_of(group.rules[i]));
        Step& step = stage.steps.emplace_back(step_of(group, i));
        meter_.charge(bytes_of(step.conditions) + bytes_of(step.brackets));
        // A draw may change nothing, so such a group ends only after a whole round with no change.
        if (draws) step.wakes = static_cast<int>(2 * group.rules.size() - 1 - i);
      }
      for (Step& step : std::span(stage.steps).subspan(first)) {
        step.rigid_tag = static_cast<std::uint8_t>(group.rigid_tag);
        step.first = first;
        step.end = static_cast<int>(stage.steps.size());
      }
      if (group.loop_start) add_marker(Step::Sort::loop_end, firsts[*group.loop_start]);
    }
    return stage;
  }

 private:
  /// Estimates how common a feature is. A motion scores 0, and an object not on the map scores 1.
  int frequency(Feature feature) const {
    int count = 0;
    if (!game_.is_object(feature)) return 0;
    for (const Word word : reach_.start[feature]) count += 2 * std::popcount(word);
    return count + (count == 0 ? 1 : 0);
  }

  std::array<PlaneId, 2> gates_of(const Rule& rule) const {
    // Objects that the map lacks are the likeliest to be absent, and then motions.
    std::set<std::pair<int, PlaneId>> needed{{INT32_MAX, program_.everywhere}};
    for_each_cell_of(rule, [&](const RuleCell& cell) {
      for (const Feature feature : cell.all) {
        needed.emplace(frequency(feature) == 1 ? -1 : frequency(feature),
                       program_.plane_of[feature]);
      }
    });
    const auto rarest = needed.begin();
    return {rarest->second, needed.size() > 1 ? std::next(rarest)->second : program_.everywhere};
  }

  Step step_of(const Group& group, std::size_t index) {
    const Rule& rule = group.rules[index];
    Step step;
    step.direction = rule.direction;
    step.is_avoided = rule.is_avoided;
    const bool keeps_noise = rule.is_avoided || (rule.commands & kCancel) != 0;
    step.commands = keeps_noise ? rule.commands : rule.commands & ~kNoise;

    // Comparing every rule with every other would take too long in a large group.
    constexpr std::size_t kMostCompared = 100;
    const std::size_t count = group.rules.size();
    std::size_t wakes = count;
    while (count <= kMostCompared && wakes > 0 &&
           !can_wake(game_, rule, group.rules[(index + wakes) % count]))
      --wakes;
    step.wakes = static_cast<int>(wakes);

    // A bracket with no effect is a condition if one match of it is enough. Each further match
    // repeats the other brackets' changes. That does nothing if the repeat is immediate, as it is
    // when the condition comes first, or if the rule cannot give itself more to do.
    const bool wakes_itself = can_wake(game_, rule, rule);
    const Bracket* writer = nullptr;
    for (const Bracket& bracket : rule.brackets) {
      const bool is_condition = !group.is_random && !has_effect(bracket) &&
                                !can_spoil(game_, rule, bracket) &&
                                (writer == nullptr || !wakes_itself);
      Probes& probes = (is_condition ? step.conditions : step.brackets).emplace_back();
      probes.reserve(bracket.size());
      for (const Run& run : bracket) probes.push_back(probe_of(run, rule.direction));
      if (!is_condition) writer = &bracket;
    }
    if (!group.is_random && step.brackets.size() == 1) step.sort = sort_of(*writer, rule);
    step.is_local = step.conditions.empty() && step.sort != Step::Sort::one_by_one &&
                    writer->size() == 1 && !can_undo_itself(writer->front());
    return step;
  }

  /// Whether one match of a run can give another, which would have changed nothing, something to
  /// do.
  static bool can_undo_itself(const Run& run) {
    const auto overlap = [](const Features& a, const Features& b) {
      return std::ranges::find_first_of(a, b) != a.end();
    };
    bool is_undone = false;
    for (const RuleCell& cell : run.cells) {
      if (overlap(cell.set, cell.none) || overlap(cell.clear, cell.all)) return false;
      for (const RuleCell& other : run.cells) is_undone |= overlap(cell.set, other.clear);
    }
    return is_undone;
  }

  Step::Sort sort_of(const Bracket& only, const Rule& rule) const {
    if (only.size() == 1 && !is_order_sensitive(game_, only.front())) return Step::Sort::sweep;
    if (only.size() == 1 && !is_random(rule)) return Step::Sort::single;
    if (only.size() == 2 && !is_order_sensitive(game_, only)) return Step::Sort::pairs;
    return Step::Sort::one_by_one;
  }

  Probe probe_of(const Run& run, Heading direction) {
    Probe probe;
    probe.anchor = program_.everywhere;
    int rarest = INT32_MAX;
    Features anchors;
    for (int i = 0; i < std::ssize(run.cells); ++i) {
      const auto consider = [&](const Features& choices) {
        int sum = 0;
        for (const Feature feature : choices) sum += frequency(feature);
        if (sum >= rarest) return;
        rarest = sum;
        anchors = choices;
        probe.cells_before = i;
      };
      for (const Feature feature : run.cells[i].all) consider({feature});
      std::ranges::for_each(run.cells[i].any, consider);
    }
    if (!anchors.empty()) probe.anchor = program_.plane_of[anchors.front()];
    for (std::size_t i = 1; i < anchors.size(); ++i)
      probe.other_anchors.push_back(program_.plane_of[anchors[i]]);
    probe.cells_after = static_cast<int>(run.cells.size()) - 1 - probe.cells_before;
    const int stride = program_.geometry.index(step(direction));
    for (int i = 0; i < std::ssize(run.cells); ++i)
      add_cell(run.cells[i], (i - probe.cells_before) * stride, probe);
    probe.tests = tests_of(run, probe.cells_before, anchors, stride);
    if (probe.random.empty()) probe.watched = std::vector<Address>();  // frees the capacity too

    std::vector<Word> starts(program_.words);
    for (int i = 0; i < program_.words; ++i)
      starts[i] = bits_within(run.starts, i * kWordBits - probe.cells_before * stride);
    probe.starts = masks_.add(starts);
    probe.start_words = busy_words(starts);
    return probe;
  }

  /// Returns all of a run's tests except the anchor's, with the likeliest to fail first.
  std::vector<Test> tests_of(const Run& run, int anchor_cell, const Features& anchors,
                             int stride) const {
    std::multimap<int, Test> by_passes;
    for (int i = 0; i < std::ssize(run.cells); ++i) {
      const auto add = [&](const Features& features, bool is_wanted) {
        if (features.empty() || (is_wanted && i == anchor_cell && features == anchors)) return;
        const int offset = (i - anchor_cell) * stride;
        Test test{0, offset & 63, is_wanted ? 0 : ~Word{0}, {}};
        int passes = 0;
        for (const Feature feature : features) {
          test.other_words.push_back(address(program_.plane_of[feature], offset) >> 6);
          passes += frequency(feature);
        }
        test.word = test.other_words.back();
        test.other_words.pop_back();
        // A feature in the anchor's own cell often comes with the anchor, so it rarely fails.
        if (i == anchor_cell) passes += program_.geometry.size.area();
        by_passes.emplace(is_wanted ? passes : INT32_MAX - passes, std::move(test));
      };
      for (const Feature feature : run.cells[i].all) add({feature}, true);
      for (const Features& choices : run.cells[i].any) add(choices, true);
      add(run.cells[i].none, false);
    }
    std::vector<Test> tests;
    tests.reserve(by_passes.size());
    for (auto& [passes, test] : by_passes) tests.push_back(std::move(test));
    return tests;
  }

  Address address(PlaneId plane, int offset) const {
    return plane * program_.words * kWordBits + offset;
  }

  void add_cell(const RuleCell& cell, int offset, Probe& probe) const {
    const auto append = [&](std::vector<Address>& addresses, const Features& features) {
      for (const Feature feature : features)
        addresses.push_back(address(program_.plane_of[feature], offset));
    };
    append(probe.clear, cell.clear);
    for (const Feature feature : cell.set)
      probe.set.push_back(
          {address(program_.plane_of[feature], offset), offset, program_.plane_of[feature]});
    if (!cell.rigid_layers.empty()) probe.rigid.push_back({offset, cell.rigid_layers});
    if (cell.is_random()) probe.random.push_back({offset, cell.random_objects, cell.random_layers});

    std::set<int> layers(cell.random_layers.begin(), cell.random_layers.end());
    for (const Feature choice : cell.random_objects) layers.insert(game_.layer_of(choice));
    for (const Features* features : {&cell.set, &cell.clear, &cell.random_objects})
      append(probe.watched, *features);
    for (const int layer : layers) {
      for (int kind = 0; kind < kMotions; ++kind)
        append(probe.watched, {game_.motion(layer, kind)});
    }
  }

  const Program& program_;
  const Game& game_;
  const Reach& reach_;
  MaskPool& masks_;
  Meter& meter_;
};

}  // namespace

Stage assemble_stage(const std::vector<Group>& groups, const Program& program, const Reach& reach,
                     MaskPool& masks, Meter* meter) {
  Meter unlimited;
  return StageAssembler(program, reach, masks, meter != nullptr ? *meter : unlimited)
      .stage_of(groups);
}

}  // namespace gridproof::puzzlescript
