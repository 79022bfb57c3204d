#include "gridproof/kinds/puzzlescript/design/origin.hpp"

#include <algorithm>
#include <set>

#include "gridproof/base/text.hpp"
#include "gridproof/base/unicode.hpp"
#include "gridproof/kinds/puzzlescript/design/change_rules.hpp"
#include "gridproof/kinds/puzzlescript/design/frame.hpp"
#include "gridproof/kinds/puzzlescript/design/map_editor.hpp"
#include "gridproof/kinds/puzzlescript/design/shared_fitting.hpp"
#include "gridproof/kinds/puzzlescript/game_level.hpp"
#include "gridproof/kinds/puzzlescript/read/sections.hpp"
#include "gridproof/kit/symmetry.hpp"

namespace gridproof::puzzlescript {
namespace {

/// The objects that the level has, and those that the rules for changing it make.
Features objects_in_use(const LevelMap& map, const Legend& legend,
                        std::span<const ChangeGroup> changes, const Game& game) {
  std::set<Feature> used;
  const auto add = [&](const Features& more) { used.insert(more.begin(), more.end()); };
  for (const int symbol : map.symbols.cells()) add(legend.objects_of(symbol));
  for (const ChangeGroup& group : changes) {
    for (const ChangeRule& rule : group.rules) {
      for (const Rule& variant : rule.variants) {
        for_each_cell_of(variant, [&](const RuleCell& cell) {
          add(cell.set);
          add(cell.random_objects);
        });
      }
    }
  }
  return {used.begin(), used.lower_bound(game.object_count())};
}

/// What all the drafts of one level share.
struct Design {
  Design(std::shared_ptr<const Game> whole, std::size_t level, Grid<std::uint8_t> fixed,
         std::vector<ChangeGroup> rules, Meter& meter)
      : game(std::move(whole)),
        index(level),
        is_fixed(std::move(fixed)),
        changes(std::move(rules)),
        legend(*game, map()),
        editor(*game, map(), legend, is_fixed),
        fitting(*game, map(), is_fixed, objects_in_use(map(), legend, changes, *game), meter) {}

  const LevelMap& map() const { return game->levels[index]; }

  std::shared_ptr<const Game> game;
  std::size_t index;
  Grid<std::uint8_t> is_fixed;
  std::vector<ChangeGroup> changes;
  Legend legend;
  MapEditor editor;
  SharedFitting fitting;
};

class MapDraft final : public Draft {
 public:
  MapDraft(const Design& design, Grid<int> symbols)
      : design_(design), symbols_(std::move(symbols)) {}

  std::unique_ptr<const Level> level(std::string name) const override {
    return make_game_level(design_.game, design_.index, map(std::move(name)));
  }

  std::optional<QuickProof> prove_quickly(const Limits& limits) const override {
    return design_.fitting.prove(map(), limits);
  }

  bool is_won_by(Moves moves) const override {
    const std::optional<bool> is_won = design_.fitting.is_won_by(map(), moves);
    return is_won ? *is_won : Draft::is_won_by(moves);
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
    const auto add = [&](Cell cell, Features objects) {
      all.emplace_back([cell, gone = std::move(objects)](const Draft& draft) {
        return static_cast<const MapDraft&>(draft).without(gone, cell);
      });
    };
    for_each_cell(symbols_.size(), [&](Cell cell) {
      for (const Feature object : game.symbols[symbols_[cell]].objects) {
        if (design_.is_fixed[cell] != 0 || is_player(game, object) ||
            is_buried(game, symbols_, cell, object))
          continue;
        add(cell, {object});
      }
      // The legend may have no symbol for a part of what is in the cell.
      const Features& whole = game.symbols[symbols_[cell]].objects;
      if (design_.is_fixed[cell] == 0 && whole.size() > 1 && !has_player(game, symbols_[cell]))
        add(cell, whole);
    });
    return all;
  }

  DraftPtr restored(std::span<const Cell> cells) const override {
    const Grid<int>& own = design_.map().symbols;
    Grid<int> symbols = symbols_;
    for (const Cell cell : cells) {
      if (!has_player(*design_.game, own[cell]) && !has_player(*design_.game, symbols[cell]))
        symbols[cell] = own[cell];
    }
    return std::ranges::equal(symbols.cells(), symbols_.cells()) ? nullptr
                                                                 : with(std::move(symbols));
  }

  Pieces pieces() const override {
    Pieces all;
    for_each_cell(symbols_.size(), [&](Cell cell) {
      const std::ptrdiff_t first = std::ssize(all);
      for (const Feature object : design_.legend.objects_of(symbols_[cell]))
        all.push_back({cell, design_.game->objects[object].name});
      std::sort(all.begin() + first, all.end());
    });
    return all;
  }

  int shortfall() const override { return 0; }
  DraftPtr finished(int) const override { return with(symbols_); }

  std::string canonical_form() const override {
    return least_image(symbols_.size(),
                       [&](Cell cell, Symmetry) { return std::to_string(symbols_[cell]); });
  }

 private:
  LevelMap map(std::string name = {}) const {
    const LevelMap& own = design_.map();
    return {own.entry, symbols_, own.background, own.first_line, std::move(name)};
  }

  DraftPtr with(Grid<int> symbols) const {
    if (!design_.legend.keeps_background(symbols)) return nullptr;
    return std::make_shared<MapDraft>(design_, std::move(symbols));
  }

  DraftPtr without(const Features& gone, Cell cell) const {
    Features objects = design_.legend.objects_of(symbols_[cell]);
    for (const Feature object : gone) std::erase(objects, object);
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
                       std::string_view source, Meter& meter) {
  const Game& game = *fitting.game;
  const LevelMap& map = game.levels[index];
  if (std::ranges::any_of(map.symbols.cells(),
                          [&](int at) { return game.symbols[at].text.empty(); }))
    throw Unsupported("this level has a symbol that cannot be placed, which must be mended first");

  check_can_be_varied(map.symbols.size());
  Origin origin{{}, request.with_locks(frame_of(game, map, fitting.reach)), {}};

  // A compiled game keeps no names but those of its objects, so the others are read again.
  Remarks ignored;
  Game named;
  const Source sections(source, ignored);
  const Vocabulary names(sections, read_prelude(sections, named, ignored), named, ignored);
  origin.changeable = objects_named(request.changeable, names, game);
  std::vector<ChangeGroup> changes;
  if (request.change_rules) changes = read_changes(*request.change_rules, sections, names, game);

  const auto design = std::make_shared<const Design>(fitting.game, index, origin.is_fixed,
                                                     std::move(changes), meter);
  origin.factory.first_draft = [design](Random&) -> DraftPtr {
    return std::make_shared<MapDraft>(*design, design->map().symbols);
  };
  return origin;
}

}  // namespace gridproof::puzzlescript
