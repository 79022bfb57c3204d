#include "gridproof/kinds/puzzlescript/fit/program.hpp"

#include <algorithm>
#include <set>

#include "gridproof/kinds/puzzlescript/fit/decoration.hpp"
#include "gridproof/kinds/puzzlescript/fit/stage.hpp"

namespace gridproof::puzzlescript {
namespace {

class Assembler {
 public:
  Assembler(Program& program, const Reach& reach, MaskPool& masks, Meter* meter)
      : program_(program), game_(program.game), reach_(reach), masks_(masks), meter_(meter) {}

  void lay_out_memory() {
    constexpr PlaneId kUnplaced = -1;
    program_.plane_of.assign(game_.feature_count(), kUnplaced);
    program_.layers.resize(game_.layer_count());
    std::vector<Feature> changing;
    for (Feature object = 0; object < game_.object_count(); ++object) {
      if (!reach_.changes(object)) continue;
      changing.push_back(object);
      program_.plane_of[object] = add_plane(reach_.start[object]);
      program_.layers[game_.layer_of(object)].objects.push_back(program_.plane_of[object]);
      for (int i = 0; i < program_.words; ++i)
        program_.free_bits.push_back(reach_.may[object][i] & ~reach_.must[object][i]);
    }
    program_.changing = static_cast<int>(changing.size());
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
      traffic.lanes.push_back({program_.layers[layer].motions[kind],
                               geometry.index(offset_of(kind)), masks_.add(exits)});
    }
    return traffic;
  }

 private:
  PlaneId add_plane(std::span<const Word> bits = {}) {
    // A growing vector can take twice the size of its contents.
    if (meter_ != nullptr) meter_->charge(2 * sizeof(Word) * program_.words);
    program_.memory.insert(program_.memory.end(), bits.begin(), bits.end());
    program_.memory.resize(++planes_ * program_.words);
    return static_cast<PlaneId>(planes_ - 1);
  }

  void add_motions_and_tags() {
    for (Feature motion = game_.object_count(); motion < game_.feature_count(); ++motion) {
      if (std::ranges::any_of(reach_.motions, [&](const auto& occurs) { return occurs[motion]; }))
        program_.plane_of[motion] = add_plane();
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

  Program& program_;
  const Game& game_;
  const Reach& reach_;
  MaskPool& masks_;
  Meter* meter_;
  std::size_t planes_ = 0;
};

}  // namespace

Program::Program(const Game& whole_game, const Reach& reach, Meter* meter)
    : game(whole_game),
      geometry(reach.geometry),
      words(geometry.words()),
      commands(reach.commands()) {
  if (meter != nullptr) meter->charge(geometry.size.area() * sizeof(Cell));
  cells.reserve(geometry.size.area());
  for (int index = 0; index < geometry.size.area(); ++index) cells.push_back(geometry.cell(index));
  MaskPool pool(masks, meter);
  Assembler assembler(*this, reach, pool, meter);
  assembler.lay_out_memory();
  player = assembler.planes_of(game.player);
  for (const WinCondition& condition : game.win_conditions)
    win_conditions.push_back(assembler.condition_of(condition));

  Meter unlimited;
  goal = find_goal(game, reach, meter != nullptr ? *meter : unlimited);

  const bool is_rigid =
      std::ranges::any_of(layers, [](const Layer& layer) { return !layer.tags.empty(); });
  const bool is_plain = !is_rigid && !has_chance(reach);
  for (int input = 0; input < kInputs; ++input) {
    Script& script = scripts[input];
    script.impulses = assembler.impulses_of(input);
    script.early = assemble_stage(reach.rules[input].early, *this, reach, pool, meter);
    script.late = assemble_stage(reach.rules[input].late, *this, reach, pool, meter);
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
