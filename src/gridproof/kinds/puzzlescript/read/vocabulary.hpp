#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "gridproof/kinds/puzzlescript/game.hpp"
#include "gridproof/kinds/puzzlescript/read/palette.hpp"
#include "gridproof/kinds/puzzlescript/read/source.hpp"

namespace gridproof::puzzlescript {

/// What a name stands for. All the names of one object share a `Meaning`.
struct Meaning {
  /// A name is `undefined` if the legend uses it but nothing defines it. Rules ignore such a name.
  enum class Sort : std::uint8_t { object, property, aggregate, undefined };

  Sort sort = Sort::object;
  Features objects;
  std::string name;
  Place place;
  /// The members of a property or an aggregate. A mistake can put a property into an aggregate.
  std::vector<const Meaning*> members = {};  // NOLINT(*-redundant-member-init): may be left out
  /// Set if all its objects are on the same layer.
  std::optional<int> layer = {};  // NOLINT(*-redundant-member-init): may be left out
  /// Set if it redefines the name of an object, which is a mistake.
  bool hides_object = false;

  bool is_object() const { return sort == Sort::object; }
  bool is_property() const { return sort == Sort::property; }
  bool is_aggregate() const { return sort == Sort::aggregate; }
  bool is_undefined() const { return sort == Sort::undefined; }
  Filter filter() const { return {objects, is_aggregate()}; }
};

/// The names of a game, read from its objects, its legend and its layers.
class Vocabulary {
 public:
  /// Fills in the game's objects, layers, symbols, player and background.
  Vocabulary(const Source& source, const Palette& palette, Game& game, Remarks& remarks);

  /// These return null for an unknown name. Of two definitions, the official engine uses the first
  /// for the legend, layers and maps, and the last for rules and win conditions.
  const Meaning* find(const std::string& name) const;
  const Meaning* find_last(const std::string& name) const;

  /// Rules can use only the names that are defined above the SOUNDS heading, except in a fork.
  const Meaning* find_for_rule(const std::string& name) const;

  const Meaning& of_object(Feature object) const { return *objects_[object]; }

  /// The background object for a level whose map has none. It may be `kNoBackground`.
  Feature background() const { return background_; }

 private:
  struct Definition {
    Tokens members;
    Meaning own;
    /// The members defined above this line. An unexpanded property matches only these.
    std::vector<const Meaning*> members_above;
    const Meaning* meaning = &own;  ///< for a synonym, the meaning of the name that it repeats
  };
  using Layers = std::vector<std::vector<const Meaning*>>;

  Definition& define(const Token& name, Meaning::Sort sort, Tokens members = {});
  void add_role_names();
  void add_legend_entry(const Token& name, const Tokens& members, bool is_aggregate);
  const Meaning* find_member(const Token& name);
  void count_mentions(const Meaning& meaning, Place place);
  void resolve(Definition& definition);
  std::vector<const Meaning*> read_layer(const Line& line);
  void number_by_layers(const Layers& layers, std::map<const Meaning*, Object> unplaced);
  void find_player(Place objects);
  void find_background(Place objects);
  void list_symbols();
  std::optional<Features> objects_placed_by(const Meaning& meaning) const;

  Game& game_;
  Remarks& remarks_;
  std::vector<std::unique_ptr<Definition>> definitions_;
  std::map<std::string, std::vector<Definition*>> names_;
  std::map<std::string, Meaning> undefined_;
  std::vector<const Meaning*> objects_;
  std::int64_t sounds_line_ = 0;
  std::size_t mentions_ = 0;
  Feature background_ = kNoBackground;
};

}  // namespace gridproof::puzzlescript
