#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "gridproof/kinds/puzzlescript/game.hpp"
#include "gridproof/kinds/puzzlescript/read/palette.hpp"
#include "gridproof/kinds/puzzlescript/read/source.hpp"

namespace gridproof::puzzlescript {

/// What a name stands for. The names of one object share one.
struct Meaning {
  enum class Sort : std::uint8_t { object, property, aggregate };

  Sort sort = Sort::object;
  Features objects;
  std::string name;
  Place place;

  bool is_property() const { return sort == Sort::property; }
  bool is_aggregate() const { return sort == Sort::aggregate; }
  Filter filter() const { return {objects, is_aggregate()}; }
};

/// The names of a game: from its objects, its legend and its layers.
class Vocabulary {
 public:
  /// Fills in the game's objects, layers, symbols, player and background.
  Vocabulary(const Source& source, const Palette& palette, Game& game, Remarks& remarks);

  /// Null if the name means nothing.
  const Meaning* find(const std::string& name) const;
  const Meaning& of_object(Feature object) const { return *find(game_.objects[object].name); }

 private:
  bool define(const Token& name, const Meaning* meaning);
  const Meaning* add_meaning(const Token& name, Meaning::Sort sort, Features objects);
  void read_legend_entry(const Line& line);
  Features read_members(const Token& name, const Tokens& members, Meaning::Sort sort);
  void read_layer(const Line& line, std::vector<Features>& layers);
  void number_by_layers(const std::vector<Features>& layers);
  void find_player_and_background(const Source& source);
  void list_symbols();

  Game& game_;
  Remarks& remarks_;
  std::vector<std::unique_ptr<Meaning>> meanings_;
  std::map<std::string, const Meaning*> names_;
};

}  // namespace gridproof::puzzlescript
