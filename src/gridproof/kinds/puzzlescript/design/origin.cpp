#include "gridproof/kinds/puzzlescript/design/origin.hpp"

#include <algorithm>

#include "gridproof/base/text.hpp"
#include "gridproof/base/unicode.hpp"
#include "gridproof/kinds/puzzlescript/design/change_rules.hpp"
#include "gridproof/kinds/puzzlescript/design/frame.hpp"
#include "gridproof/kinds/puzzlescript/design/map_editor.hpp"
#include "gridproof/kinds/puzzlescript/game_level.hpp"
#include "gridproof/kinds/puzzlescript/read/sections.hpp"
#include "gridproof/kit/symmetry.hpp"

namespace gridproof::puzzlescript {
namespace {

/// What all the drafts of one level share.
struct Design {
  std::shared_ptr<const Game> game;
  std::size_t index;
  Grid<std::uint8_t> is_fixed;
  std::vector<ChangeGroup> changes;
  Legend legend{*game, game->levels[index]};
  MapEditor editor{*game, game->levels[index], legend, is_fixed};
};

class MapDraft final : public Draft {
 public:
  MapDraft(const Design& design, Grid<int> symbols)
      : design_(design), symbols_(std::move(symbols)) {}

  std::unique_ptr<const Level> level(std::string name) const override {
    LevelMap map = design_.game->levels[design_.index];
    map.symbols = symbols_;
    map.name = std::move(name);
    return make_game_level(design_.game, design_.index, std::move(map));
  }

  DraftPtr edited(Random& random) const override {
    Grid<int> symbols = symbols_;
    const bool is_made = design_.changes.empty() ? design_.editor.edit(symbols, random)
                                                 : apply_change_rules(symbols, random);
    return is_made ? with(std::move(symbols)) : nullptr;
  }

  std::vector<Remover> removers() const override {
    const Game& game = *design_.game;
    std::vector<Remover> all;
    for_each_cell(symbols_.size(), [&](Cell cell) {
      for (const Feature object : game.symbols[symbols_[cell]].objects) {
        if (design_.is_fixed[cell] != 0 || std::ranges::count(game.player.objects, object) > 0)
          continue;
        all.emplace_back([cell, object](const Draft& draft) {
          return static_cast<const MapDraft&>(draft).without(object, cell);
        });
      }
    });
    return all;
  }

  Pieces pieces() const override {
    Pieces all;
    for_each_cell(symbols_.size(), [&](Cell cell) {
      for (const Feature object : design_.legend.objects_of(symbols_[cell]))
        all.push_back({cell, design_.game->objects[object].name});
    });
    std::ranges::sort(all);
    return all;
  }

  int shortfall() const override { return 0; }
  DraftPtr finished(int) const override { return with(symbols_); }

  std::string canonical_form() const override {
    return least_image(symbols_.size(),
                       [&](Cell cell, Symmetry) { return std::to_string(symbols_[cell]); });
  }

 private:
  DraftPtr with(Grid<int> symbols) const {
    if (!design_.legend.keeps_background(symbols)) return nullptr;
    return std::make_shared<MapDraft>(design_, std::move(symbols));
  }

  DraftPtr without(Feature object, Cell cell) const {
    Features objects = design_.legend.objects_of(symbols_[cell]);
    std::erase(objects, object);
    Grid<int> symbols = symbols_;
    symbols[cell] = design_.legend.symbol_for(objects).value_or(symbols[cell]);
    return symbols[cell] != symbols_[cell] ? with(std::move(symbols)) : nullptr;
  }

  /// Returns false if nothing has changed, or if the legend has no symbol for some cell.
  bool apply_change_rules(Grid<int>& symbols, Random& random) const {
    const Legend& legend = design_.legend;
    Grid<Features> cells(symbols.size());
    for_each_cell(cells.size(), [&](Cell cell) { cells[cell] = legend.objects_of(symbols[cell]); });
    apply_changes(design_.changes, *design_.game, design_.is_fixed, cells, random);
    bool can_be_written = true;
    for_each_cell(cells.size(), [&](Cell cell) {
      if (cells[cell] == legend.objects_of(symbols[cell])) return;
      const std::optional<int> symbol = legend.symbol_for(cells[cell]);
      can_be_written &= symbol.has_value();
      symbols[cell] = symbol.value_or(symbols[cell]);
    });
    return can_be_written && !std::ranges::equal(symbols.cells(), symbols_.cells());
  }

  const Design& design_;
  Grid<int> symbols_;
};

/// A name may be that of an object, or one from the legend that stands for several.
std::vector<std::string> objects_named(std::span<const std::string> words, const Vocabulary& names,
                                       const Game& game) {
  std::vector<std::string> objects;
  for (const std::string& word : words) {
    const Meaning* meaning = names.find(word);
    if (meaning == nullptr) meaning = names.find(lower_case(word));
    if (meaning == nullptr || meaning->objects.empty())
      throw Unsupported(quote(word) + " cannot be changed, expected a name that the game defines");
    for (const Feature object : meaning->objects) objects.push_back(game.objects[object].name);
  }
  return objects;
}

}  // namespace

Origin origin_of_level(const Fitting& fitting, std::size_t index, const VariationRequest& request,
                       std::string_view source) {
  const Game& game = *fitting.game;
  const LevelMap& map = game.levels[index];
  if (std::ranges::any_of(map.symbols.cells(),
                          [&](int at) { return game.symbols[at].text.empty(); }))
    throw Unsupported("this level has a symbol that cannot be placed, which must be mended first");

  Origin origin{{}, frame_of(game, map, fitting.reach), {}};
  const Grid<std::uint8_t> is_locked = request.locks_on(map.symbols.size());
  for_each_cell(is_locked.size(), [&](Cell cell) { origin.is_fixed[cell] |= is_locked[cell]; });

  // A compiled game keeps no names but those of its objects, so the others are read again.
  Remarks ignored;
  Game named;
  const Source sections(source, ignored);
  const Vocabulary names(sections, read_prelude(sections, named, ignored), named, ignored);
  origin.changeable = objects_named(request.changeable, names, game);
  std::vector<ChangeGroup> changes;
  if (request.change_rules) changes = read_changes(*request.change_rules, sections, names, game);

  const std::shared_ptr<const Design> design(
      new Design{fitting.game, index, origin.is_fixed, std::move(changes)});
  origin.factory.first_draft = [design](Random&) -> DraftPtr {
    return std::make_shared<MapDraft>(*design, design->game->levels[design->index].symbols);
  };
  return origin;
}

}  // namespace gridproof::puzzlescript
