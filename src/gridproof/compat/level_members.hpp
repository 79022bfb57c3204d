#pragma once

#include "gridproof/model/abilities.hpp"

// Released programs may use these members with no warning. Our own code may not.
#ifdef GRIDPROOF_OWN_CODE
#define GRIDPROOF_OLD_MEMBER [[deprecated("use Position or an ability")]]
#else
#define GRIDPROOF_OLD_MEMBER
#endif

namespace gridproof {

class Level;

namespace compat {

/// The members that `Level` had before it had abilities, for programs that call or override them.
/// Each calls the ability that took its place. `adapt_members` makes abilities that call them.
class LevelMembers {
 public:
  LevelMembers(const LevelMembers&) = delete;
  LevelMembers& operator=(const LevelMembers&) = delete;
  virtual ~LevelMembers();

  GRIDPROOF_OLD_MEMBER virtual MoveList legal_moves(Moves after) const;
  GRIDPROOF_OLD_MEMBER virtual int lower_bound(Moves after) const;
  GRIDPROOF_OLD_MEMBER virtual std::string explore(Budget& budget, const GraphVisitor& visit) const;
  GRIDPROOF_OLD_MEMBER virtual void for_each_element(const ElementVisitor& visit) const;
  GRIDPROOF_OLD_MEMBER virtual std::unique_ptr<const Level> avoiding_rule(int line) const;
  GRIDPROOF_OLD_MEMBER virtual Controls controls() const;
  GRIDPROOF_OLD_MEMBER virtual std::optional<std::string> move_for(const Gesture& gesture,
                                                                   Moves after) const;
  GRIDPROOF_OLD_MEMBER virtual Palette palette() const;
  GRIDPROOF_OLD_MEMBER virtual std::unique_ptr<const Level> painted(const Stroke& stroke) const;
  GRIDPROOF_OLD_MEMBER virtual std::unique_ptr<const Level> resized(Size size) const;
  GRIDPROOF_OLD_MEMBER virtual std::span<const MoveList> stored_solutions() const;
  GRIDPROOF_OLD_MEMBER virtual void write_table(TextWriter& out) const;
  GRIDPROOF_OLD_MEMBER virtual std::vector<std::string> beyond_contest() const;
  GRIDPROOF_OLD_MEMBER virtual void write_contest(TextWriter& out) const;

 private:
  friend class gridproof::Level;
  class Adapter;
  class ReplayedState;

  LevelMembers();
  Abilities adapt_members();
  virtual Replay play_out(Moves moves, const ReplayOptions& options) const;

  const Level& level() const;
  const Level& level_with_own_abilities(const char* why_not) const;
  Position position_after(Moves moves) const;

  std::unique_ptr<const Adapter> adapter_;
};

}  // namespace compat
}  // namespace gridproof
