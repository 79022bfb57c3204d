#pragma once

#include <optional>
#include <stdexcept>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "gridproof/kit/parts.hpp"
#include "gridproof/kit/rules_position.hpp"
#include "gridproof/model/variation.hpp"

namespace gridproof {

/// Makes a `Level` with all the abilities that a kind's `Parts` allow.
template <class Definition, PlayableRules Rules>
class RulesLevel final : public Playable,
                         public Explorable,
                         public Paintable,
                         public Writable,
                         public Variable,
                         public Level {
 public:
  RulesLevel(const Parts<Definition, Rules>& parts, std::string name, Definition definition)
      : Level(std::move(name),
              {.playable = this,
               .explorable = this,
               .paintable = parts.painter != nullptr ? this : nullptr,
               .writable = this,
               .variable = parts.origin != nullptr ? this : nullptr},
              mistake_in(definition)),
        parts_(parts),
        definition_(std::move(definition)) {
    if constexpr (requires { definition_.name; }) definition_.name = Level::name();
  }

  Solution solve(const SolveOptions& options) const override {
    refuse_if_mistaken();
    Budget budget(options.limits);
    const Rules rules(definition_);
    const State from = path_of(rules, options.after).states.back();
    const Metric metric = parts_.solve_for_pushes != nullptr ? options.metric : Metric::moves;
    const auto outcome = [&] {
      if (metric == Metric::pushes)
        return parts_.solve_for_pushes(rules, from, budget, options.solver);
      if (options.solver == Solver::generic) return plain_search(rules, from, budget);
      return parts_.solve(rules, from, budget, options.solver);
    }();
    Solution solution = solution_from(outcome);
    solution.metric = metric;
    if (parts_.solve_for_pushes != nullptr) solution.score.pushes = 0;
    if (has_solution(outcome.verdict)) {
      solution.score = checked_score(rules, from, outcome.moves);
      solution.moves = names_of(rules, outcome.moves);
      if (outcome.verdict == Verdict::optimal) solution.lower_bound = solution.score.cost(metric);
    }
    solution.seconds = budget.elapsed().count();
    return solution;
  }

  std::shared_ptr<const PositionState> start_state(const ReplayOptions&) const override {
    return std::make_shared<RulesPosition<Rules>>(std::make_shared<const Rules>(definition_),
                                                  parts_.draw);
  }

  std::string explore(Budget& budget, const GraphVisitor& visit) const override {
    refuse_if_mistaken();
    parts_.explore(Rules(definition_), budget, visit);
    return {};
  }

  void for_each_element(const ElementVisitor& visit) const override {
    if (parts_.for_each_removal == nullptr) return;
    parts_.for_each_removal(definition_, [&](Removal<Definition> removal) {
      visit({std::move(removal.name),
             [this, remove = std::move(removal.apply)] { return changed(remove); },
             {},
             removal.cell});
    });
  }

  Scene draw(const Solution& shown, View view) const override {
    const Rules rules(definition_);
    return parts_.draw(rules, path_of(rules, shown.moves), view);
  }

  Controls controls() const override { return Rules(definition_).controls(); }

  Palette palette() const override {
    return parts_.painter != nullptr ? parts_.painter->palette(definition_) : Palette();
  }

  std::unique_ptr<const Level> painted(const Stroke& stroke) const override {
    return changed([&](Definition& copy) { painter().paint(copy, stroke); });
  }

  std::unique_ptr<const Level> resized(Size size) const override {
    return changed([&](Definition& copy) { painter().resize(copy, size); });
  }

  std::span<const std::vector<std::string>> stored_solutions() const override {
    if constexpr (requires { definition_.stored_solutions; }) return definition_.stored_solutions;
    return {};
  }

  void write_table(TextWriter& out) const override { parts_.write_table(definition_, out); }

  std::vector<std::string> beyond_contest() const override {
    if (parts_.beyond_contest == nullptr) return {"a level of this kind"};
    return parts_.beyond_contest(definition_);
  }

  void write_contest(TextWriter& out) const override { parts_.write_contest(definition_, out); }

  Origin origin(const VariationRequest& request, std::string_view, Budget&) const override {
    variable();  // throws if there is none
    Definition copy = definition_;
    if constexpr (requires { copy.stored_solutions; }) copy.stored_solutions.clear();
    return parts_.origin(std::move(copy), request);
  }

 private:
  using State = typename Rules::State;

  static std::optional<InputError> mistake_in(const Definition& definition) {
    if constexpr (requires { definition.mistake; }) return definition.mistake;
    return std::nullopt;
  }

  void refuse_if_mistaken() const {
    if (const auto& error = mistake()) throw Unsupported(error->what());
  }

  const Painter<Definition>& painter() const {
    paintable();  // throws if there is none
    return *parts_.painter;
  }

  template <class Change>
  std::unique_ptr<const Level> changed(const Change& change) const {
    Definition copy = definition_;
    change(copy);
    return std::make_unique<RulesLevel>(parts_, name(), std::move(copy));
  }

  static Path<Rules> path_of(const Rules& rules, Moves moves) {
    Playthrough game(rules);
    if (const auto refusal = game.play(moves)) {
      throw Unsupported("move " + std::to_string(refusal->number) + ' ' + refusal->reason);
    }
    return game.path();
  }

  static Score checked_score(const Rules& rules, const State& from,
                             const std::vector<typename Rules::Move>& solution) {
    Playthrough game(rules, from);
    for (const auto& move : solution) {
      if (const auto reason = game.try_move(move)) {
        throw std::logic_error("the solver made a move that " + *reason);
      }
    }
    if (!game.won()) throw std::logic_error("the solver's moves do not win");
    return game.score();
  }

  const Parts<Definition, Rules>& parts_;
  Definition definition_;
};

template <const auto& kParts>
std::unique_ptr<const Level> make_level(
    std::string name, typename std::remove_cvref_t<decltype(kParts)>::Definition definition) {
  using Made = decltype(RulesLevel(kParts, name, definition));
  return std::make_unique<Made>(kParts, std::move(name), std::move(definition));
}

/// For a kind's `TableFormat`.
template <const auto& kParts>
std::unique_ptr<const Level> read_level(std::string name, const LevelSettings& settings) {
  return make_level<kParts>(std::move(name), kParts.read_table(settings));
}

}  // namespace gridproof
