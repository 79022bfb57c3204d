#pragma once

#include "gridproof/base/input_error.hpp"
#include "gridproof/compat/level_members.hpp"
#include "gridproof/model/abilities.hpp"

namespace gridproof {

/// A level as text, by which a baseline recognises it after an edit.
struct Outline {
  std::string board;
  /// A hash of the rules' behaviour. It is 0 if `board` holds the rules too.
  std::uint64_t rules = 0;
  /// A hash of the rules' text, with its comments. Some baselines hold this in place of `rules`.
  std::uint64_t rules_text = 0;
};

/// One level of any kind. It never changes, so threads may share it.
class Level : public compat::LevelMembers {
 public:
  Level(std::string name, const Abilities& abilities, std::optional<InputError> mistake = {})
      : name_(std::move(name)), abilities_(abilities), mistake_(std::move(mistake)) {}
  /// For a subclass that overrides the functions of `compat::LevelMembers` and has no `Abilities`.
  explicit Level(std::string name) : name_(std::move(name)), abilities_(adapt_members()) {}

  /// Empty if the file gives none.
  const std::string& name() const { return name_; }

  /// Set if the file gets this level wrong, but goes on after it. The level keeps its place in the
  /// pack, and can be drawn and painted. Solving or analysing it throws `Unsupported`.
  const std::optional<InputError>& mistake() const { return mistake_; }

  /// A solution is replayed before it is returned.
  virtual Solution solve(const SolveOptions& options) const = 0;

  /// Draws the level with the moves, or the board, of `shown`. The moves need not win.
  /// Throws `SceneTooLarge`.
  virtual Scene draw(const Solution& shown, View view) const = 0;

  /// By default it is the level's table in a level file.
  virtual Outline outline() const;

  /// False for a construction, whose answer is a board.
  virtual bool has_moves() const { return abilities_.playable != nullptr; }

  const Abilities& abilities() const { return abilities_; }

  // These throw `Unsupported` if the level lacks the ability.
  const Playable& playable() const { return required(abilities_.playable, abilities_.why_not); }
  const Explorable& explorable() const {
    return required(abilities_.explorable, abilities_.why_not);
  }
  const Writable& writable() const { return required(abilities_.writable, abilities_.why_not); }
  const Paintable& paintable() const {
    return required(abilities_.paintable, "this kind is edited only as text");
  }
  const Scripted& scripted() const {
    return required(abilities_.scripted, "only a game with rules of its own has one to avoid");
  }
  const Variable& variable() const {
    return required(abilities_.variable, "this kind of level cannot be varied");
  }

  /// A budget in the options must outlive the position, and all positions reached from it.
  Position start(const ReplayOptions& options = {}) const { return {*this, options}; }

  /// Plays moves from the start, and says where they lead.
  Replay replay(Moves moves, const ReplayOptions& options = {}) const;

 private:
  template <class Ability>
  static const Ability& required(const Ability* ability, const char* why_not) {
    if (ability == nullptr) throw Unsupported(why_not);
    return *ability;
  }

  std::string name_;
  Abilities abilities_;
  std::optional<InputError> mistake_;
};

using Levels = std::vector<std::unique_ptr<const Level>>;

}  // namespace gridproof
