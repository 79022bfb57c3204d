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

/// What a name stands for. The names of one object share one.
struct Meaning {
  /// The legend can mention a name that is `undefined`. Rules then pass over it.
  enum class Sort : std::uint8_t { object, property, aggregate, undefined };

  Sort sort = Sort::object;
  Features objects;
  std::string name;
  Place place;
  /// Of a property or an aggregate. Only an aggregate's can be properties, by mistake.
  std::vector<const Meaning*> members = {};  // NOLINT(*-redundant-member-init): may be left out
  /// The layer of all its objects, if there is one such layer.
  std::optional<int> layer = {};  // NOLINT(*-redundant-member-init): may be left out
  /// It has the name of an object, by mistake.
  bool hides_object = false;

  bool is_object() const { return sort == Sort::object; }
  bool is_property() const { return sort == Sort::property; }
  bool is_aggregate() const { return sort == Sort::aggregate; }
  bool is_undefined() const { return sort == Sort::undefined; }
  Filter filter() const { return {objects, is_aggregate()}; }
};

/// The names of a game: from its objects, its legend and its layers.
class Vocabulary {
 public:
  /// Fills in the game's objects, layers, symbols, player and background.
  Vocabulary(const Source& source, const Palette& palette, Game& game, Remarks& remarks);

  /// Null if the name means nothing. Of two definitions the official engine takes the first for
  /// the legend, the layers and the maps, and the last for rules and win conditions.
  const Meaning* find(const std::string& name) const;
  const Meaning* find_last(const std::string& name) const;

  /// Rules know only the names that are defined above the heading of the sounds.
  const Meaning* find_for_rule(const std::string& name) const;

  const Meaning& of_object(Feature object) const { return *objects_[object]; }

  /// For a level that shows none; or `kNoBackground`.
  Feature background() const { return background_; }

 private:
  struct Definition {
    Tokens members;
    Meaning own;
    std::vector<const Meaning*>
        members_above;              // a property matches only these, until it is expanded
    const Meaning* meaning = &own;  // another's, if it is a synonym
  };
  using Layers = std::vector<std::vector<const Meaning*>>;

  Definition& define(const Token& name, Meaning::Sort sort, Tokens members = {});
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
