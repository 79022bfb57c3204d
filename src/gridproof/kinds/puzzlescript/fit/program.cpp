#include "gridproof/kinds/puzzlescript/fit/program.hpp"

#include <algorithm>
#include <bit>
#include <map>
#include <set>

#include "gridproof/kinds/puzzlescript/fit/decoration.hpp"
#include "gridproof/kinds/puzzlescript/fit/interference.hpp"

namespace gridproof::puzzlescript {
namespace {

class Assembler {
 public:
  Assembler(Program& program, const Reach& reach)
      : program_(program), game_(program.game), reach_(reach) {}

  void lay_out_memory() {
    std::vector<Feature> changing;
    for (Feature object = 0; object < game_.object_count(); ++object) {
      if (reach_.changes(object)) changing.push_back(object);
    }
    constexpr PlaneId kUnplaced = -1;
    program_.plane_of.assign(game_.feature_count(), kUnplaced);
    program_.layers.resize(game_.layer_count());
    program_.changing = static_cast<int>(changing.size());
    for (const Feature object : changing) {
      program_.plane_of[object] = add_plane(reach_.start[object]);
      program_.layers[game_.layer_of(object)].objects.push_back(program_.plane_of[object]);
      for (int i = 0; i < program_.words; ++i)
        program_.free_bits.push_back(reach_.may[object][i] & ~reach_.must[object][i]);
    }
    for (const Feature object : changing) add_plane(reach_.start[object]);
    program_.first_motion = add_plane() + 1;
    add_motions_and_tags();
    program_.nowhere = add_plane();
    add_scenery();
    std::ranges::replace(program_.plane_of, kUnplaced, program_.nowhere);
    for (int layer = 0; layer < game_.layer_count(); ++layer) {
      std::copy_n(&program_.plane_of[game_.motion(layer, 0)], kMotions,
                  program_.layers[layer].motions.begin());
    }
  }

  PlaneFilter planes_of(const Filter& filter) const {
    PlaneFilter planes{{}, filter.needs_all};
    for (const Feature object : filter.objects) {
      if (filter.needs_all || program_.plane_of[object] != program_.nowhere)
        planes.planes.push_back(program_.plane_of[object]);
    }
    return planes;
  }

  PlaneCondition condition_of(const WinCondition& condition) const {
    PlaneCondition fitted{
        condition.amount, planes_of(condition.subject), planes_of(condition.place), {}};
    for (int word = 0; word < program_.words; ++word) {
      const auto may_pass = [&](const Filter& filter) {
        return filter.objects.empty() || std::ranges::any_of(filter.objects, [&](Feature object) {
                 return reach_.may[object][word] != 0;
               });
      };
      if (may_pass(condition.subject) &&
          (condition.amount == WinCondition::Amount::all || may_pass(condition.place)))
        fitted.words.push_back(word);
    }
    return fitted;
  }

  std::vector<Impulse> impulses_of(int input) const {
    std::vector<Impulse> impulses;
    if (input == ordinal(Input::tick)) return impulses;
    for (const Feature object : game_.player.objects) {
      const Feature motion = game_.motion(game_.layer_of(object), input);
      if (reach_.motions[input][motion] && program_.plane_of[object] != program_.nowhere)
        impulses.push_back({program_.plane_of[object], program_.plane_of[motion]});
    }
    return impulses;
  }

  Traffic traffic_of(int layer, int input) {
    const Geometry& geometry = program_.geometry;
    const Word* const scenery = &program_.memory[program_.layers[layer].scenery * program_.words];
    Traffic traffic{layer, {}};
    for (int kind = 0; kind < ordinal(Input::action); ++kind) {
      if (!reach_.motions[input][game_.motion(layer, kind)]) continue;
      std::vector<Word> exits(program_.words);
      for_each_cell(geometry.size, [&](Cell cell) {
        const Cell next = cell + offset_of(kind);
        if (geometry.size.contains(next) && !test_bit(scenery, geometry.index(next)))
          set_bit(exits.data(), geometry.index(cell));
      });
      traffic.lanes.push_back(
          {program_.layers[layer].motions[kind], geometry.index(offset_of(kind)), add_mask(exits)});
    }
    return traffic;
  }

  Stage stage_of(const std::vector<Group>& groups) {
    Stage stage;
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
        // A rule can draw and change nothing, so such a group must finish a whole quiet round.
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
  PlaneId add_plane(std::span<const Word> bits = {}) {
    program_.memory.insert(program_.memory.end(), bits.begin(), bits.end());
    program_.memory.resize(++planes_ * program_.words);
    return static_cast<PlaneId>(planes_ - 1);
  }

  void add_motions_and_tags() {
    for (Feature motion = game_.object_count(); motion < game_.feature_count(); ++motion) {
      if (std::ranges::any_of(reach_.motions, [&](const auto& occurs) { return occurs[motion]; })) {
        program_.plane_of[motion] = add_plane();
      }
    }
    unsigned highest_tag = 0;
    std::set<int> tagged;
    for (const Rulebook& book : reach_.rules) {
      for_each_group(book, [&](const Group& group) {
        highest_tag = std::max<unsigned>(highest_tag, group.rigid_tag);
      });
      for_each_rule(book, [&](const Rule& rule) {
        for_each_cell_of(rule, [&](const RuleCell& cell) {
          tagged.insert(cell.rigid_layers.begin(), cell.rigid_layers.end());
        });
      });
    }
    for (const int layer : tagged) {
      for (unsigned rest = highest_tag; rest != 0; rest >>= 1)
        program_.layers[layer].tags.push_back(add_plane());
    }
  }

  void add_scenery() {
    std::vector<Word> cells(program_.words);
    for (int index = 0; index < program_.geometry.size.area(); ++index)
      set_bit(cells.data(), index);
    program_.everywhere = add_plane(cells);
    for (int layer = 0; layer < game_.layer_count(); ++layer) {
      std::ranges::fill(cells, 0);
      for (const Feature object : game_.layers[layer]) {
        if (reach_.changes(object) || is_empty(reach_.start[object])) continue;
        program_.plane_of[object] = add_plane(reach_.start[object]);
        for (int i = 0; i < program_.words; ++i) cells[i] |= reach_.start[object][i];
      }
      program_.layers[layer].scenery = is_empty(cells) ? program_.nowhere : add_plane(cells);
    }
  }

  /// A guess at how many cells have a feature.
  int commonness(Feature feature) const {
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
        needed.emplace(commonness(feature) == 1 ? -1 : commonness(feature),
                       program_.plane_of[feature]);
      }
    });
    return {needed.begin()->second,
            needed.size() > 1 ? std::next(needed.begin())->second : program_.everywhere};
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

    // Each further match of a condition repeats the other brackets' changes. That does nothing if
    // it is at once, as for a condition before them, or if they cannot give themselves more to do.
    const bool is_restless = can_wake(game_, rule, rule);
    const Bracket* writer = nullptr;
    for (const Bracket& bracket : rule.brackets) {
      const bool is_condition = !group.is_random && !has_effect(bracket) &&
                                !can_spoil(game_, rule, bracket) &&
                                (writer == nullptr || !is_restless);
      Probes& probes = (is_condition ? step.conditions : step.brackets).emplace_back();
      for (const Run& run : bracket) probes.push_back(probe_of(run, rule.direction));
      if (!is_condition) writer = &bracket;
    }
    if (!group.is_random && step.brackets.size() == 1) step.sort = sort_of(*writer, rule);
    return step;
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
        for (const Feature feature : choices) sum += commonness(feature);
        if (sum >= rarest) return;
        rarest = sum;
        anchors = choices;
        probe.cells_before = i;
      };
      for (const Feature feature : run.cells[i].all) consider({feature});
      std::ranges::for_each(run.cells[i].any, consider);
    }
    for (const Feature& feature : anchors) {
      (&feature == anchors.data() ? probe.anchor : probe.other_anchors.emplace_back()) =
          program_.plane_of[feature];
    }
    probe.cells_after = static_cast<int>(run.cells.size()) - 1 - probe.cells_before;
    const int stride = program_.geometry.index(step(direction));
    for (int i = 0; i < std::ssize(run.cells); ++i)
      add_cell(run.cells[i], (i - probe.cells_before) * stride, probe);
    probe.tests = tests_of(run, probe.cells_before, anchors, stride);
    if (probe.random.empty()) probe.watched.clear();

    std::vector<Word> starts(program_.words);
    for (int i = 0; i < program_.words; ++i)
      starts[i] = bits_within(run.starts, i * kWordBits - probe.cells_before * stride);
    probe.starts = add_mask(starts);
    probe.start_words = busy_words(starts);
    return probe;
  }

  /// All but the one that finds the anchor.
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
          passes += commonness(feature);
        }
        test.word = test.other_words.back();
        test.other_words.pop_back();
        // What is in the anchor's own cell is often there because the anchor is.
        if (i == anchor_cell) passes += program_.geometry.size.area();
        by_passes.emplace(is_wanted ? passes : INT32_MAX - passes, std::move(test));
      };
      for (const Feature feature : run.cells[i].all) add({feature}, true);
      for (const Features& choices : run.cells[i].any) add(choices, true);
      add(run.cells[i].none, false);
    }
    std::vector<Test> tests;
    for (auto& [passes, test] : by_passes) tests.push_back(std::move(test));
    return tests;
  }

  int add_mask(const std::vector<Word>& cells) {
    const auto [entry, is_new] = masks_.try_emplace(cells, program_.masks.size());
    if (is_new) program_.masks.insert(program_.masks.end(), cells.begin(), cells.end());
    return entry->second;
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

  Program& program_;
  const Game& game_;
  const Reach& reach_;
  std::size_t planes_ = 0;
  std::map<std::vector<Word>, int> masks_;
};

}  // namespace

Program::Program(const Game& whole_game, const Reach& reach)
    : game(whole_game),
      geometry(reach.geometry),
      words(geometry.words()),
      commands(reach.commands()) {
  for (int index = 0; index < geometry.size.area(); ++index) cells.push_back(geometry.cell(index));
  Assembler assembler(*this, reach);
  assembler.lay_out_memory();
  player = assembler.planes_of(game.player);
  for (const WinCondition& condition : game.win_conditions)
    win_conditions.push_back(assembler.condition_of(condition));

  const bool is_rigid =
      std::ranges::any_of(layers, [](const Layer& layer) { return !layer.tags.empty(); });
  const bool is_plain = !is_rigid && !has_chance(reach);
  for (int input = 0; input < kInputs; ++input) {
    Script& script = scripts[input];
    script.impulses = assembler.impulses_of(input);
    script.early = assembler.stage_of(reach.rules[input].early);
    script.late = assembler.stage_of(reach.rules[input].late);
    script.ends_at_cancel = is_plain;
    for (int layer = 0; layer < game.layer_count(); ++layer) {
      if (reach.can_move(game, layer, input))
        script.traffic.push_back(assembler.traffic_of(layer, input));
      script.passing.insert(script.passing.end(), layers[layer].tags.begin(),
                            layers[layer].tags.end());
      for (int kind = 0; kind < kMotions; ++kind) {
        if (reach.motions[input][game.motion(layer, kind)])
          script.passing.push_back(layers[layer].motions[kind]);
      }
    }
  }
}

}  // namespace gridproof::puzzlescript
