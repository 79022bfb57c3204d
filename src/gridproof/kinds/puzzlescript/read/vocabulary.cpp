#include "gridproof/kinds/puzzlescript/read/vocabulary.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <set>

#include "gridproof/base/text.hpp"
#include "gridproof/kinds/puzzlescript/read/sections.hpp"

namespace gridproof::puzzlescript {
namespace {

constexpr int kMostObjects = 5000;

void add_missing(Features& list, const Features& more) {
  const std::set<Feature> known(list.begin(), list.end());
  std::ranges::copy_if(more, std::back_inserter(list),
                       [&](Feature object) { return !known.contains(object); });
}

}  // namespace

Vocabulary::Vocabulary(const Source& source, const Palette& palette, Game& game, Remarks& remarks)
    : game_(game), remarks_(remarks) {
  for (ObjectEntry& entry : read_objects(source, palette, remarks)) {
    if (game.object_count() == kMostObjects) {
      throw InputError(entry.names[0].place,
                       fmt::format("too many objects, expected at most {}", kMostObjects));
    }
    const Meaning* const meaning =
        add_meaning(entry.names[0], Meaning::Sort::object, {game.object_count()});
    if (meaning == nullptr) continue;
    game.objects.push_back({entry.names[0].text, -1, std::move(entry.sprite)});
    for (const Token& alias : std::span(entry.names).subspan(1)) define(alias, meaning);
  }
  for (const Line& line : source[Section::legend]) read_legend_entry(line);

  std::vector<Features> layers;
  for (const Line& line : source[Section::layers]) read_layer(line, layers);
  if (layers.empty()) {
    throw InputError(
        source.place_of(Section::layers),
        "the game has no collision layers, expected its objects listed under COLLISIONLAYERS");
  }
  number_by_layers(layers);
  find_player_and_background(source);
  list_symbols();
}

const Meaning* Vocabulary::find(const std::string& name) const {
  const auto found = names_.find(name);
  return found != names_.end() ? found->second : nullptr;
}

bool Vocabulary::define(const Token& name, const Meaning* meaning) {
  const auto [entry, is_new] = names_.emplace(name.text, meaning);
  if (!is_new)
    remarks_.warn(name.place,
                  quote(name.text) + " is defined a second time, and keeps its first meaning");
  return is_new;
}

const Meaning* Vocabulary::add_meaning(const Token& name, Meaning::Sort sort, Features objects) {
  auto meaning =
      std::make_unique<Meaning>(Meaning{sort, std::move(objects), name.text, name.place});
  if (!define(name, meaning.get())) return nullptr;
  return meanings_.emplace_back(std::move(meaning)).get();
}

void Vocabulary::read_legend_entry(const Line& line) {
  const Tokens tokens = line.tokens("=");
  if (tokens.empty()) return;
  if (tokens.size() < 3 || tokens[1] != "=" || tokens.size() % 2 == 0) {
    remarks_.warn(line.place(),
                  "this line of the legend should read A = B, A = B and C, or A = B or C");
    if (tokens.size() < 3 || tokens[1] != "=") return;
  }
  Tokens members{tokens[2]};
  for (std::size_t i = 3; i + 1 < tokens.size(); i += 2) {
    if (!tokens[i].is_in("and or") || tokens[i].text != tokens[3].text) {
      remarks_.warn(tokens[i].place, "unexpected " + quote(tokens[i].text) +
                                         R"(: a list takes either "and" or "or" throughout)");
      if (i == 3) return;
    }
    members.push_back(tokens[i + 1]);
  }
  // A second name for a property is a property of its own, which rules infer separately.
  const Meaning* const same = members.size() == 1 ? find(members[0].text) : nullptr;
  if (same != nullptr && !same->is_property()) {
    define(tokens[0], same);
    return;
  }
  const auto sort =
      members.size() > 1 && tokens[3] == "and" ? Meaning::Sort::aggregate : Meaning::Sort::property;
  if (Features objects = read_members(tokens[0], members, sort); !objects.empty()) {
    add_meaning(tokens[0], sort, std::move(objects));
  }
}

Features Vocabulary::read_members(const Token& name, const Tokens& members, Meaning::Sort sort) {
  Features objects;
  for (const Token& member : members) {
    const Meaning* const meaning = find(member.text);
    if (member == name.text) {
      remarks_.warn(member.place, quote(name.text) + " cannot be defined in terms of itself");
    } else if (meaning == nullptr) {
      remarks_.warn(member.place, quote(member.text) + " is not defined above this line");
    } else if (meaning->sort != sort && meaning->sort != Meaning::Sort::object) {
      remarks_.warn(member.place,
                    quote(member.text) + R"( is left out: "and" and "or" cannot be mixed)");
    } else {
      const std::size_t apart = objects.size() + meaning->objects.size();
      add_missing(objects, meaning->objects);
      if (sort == Meaning::Sort::aggregate && objects.size() < apart) {
        remarks_.warn(member.place, quote(member.text) + " cannot be in one cell twice");
      }
    }
  }
  return objects;
}

void Vocabulary::read_layer(const Line& line, std::vector<Features>& layers) {
  const Tokens tokens = line.tokens(",");
  if (tokens.empty()) return;
  Features layer;
  for (const Token& token : tokens) {
    const Meaning* const meaning = find(token.text);
    if (meaning != nullptr && !meaning->is_aggregate() && token != ",") {
      add_missing(layer, meaning->objects);
    } else if (token.text.starts_with("--")) {
      refuse_dialect(token, "the layer group", remarks_);
    } else if (token != ",") {
      remarks_.warn(
          token.place,
          quote(token.text) + (meaning == nullptr
                                   ? " is not defined"
                                   : " is an aggregate, whose objects cannot share a layer"));
    }
  }
  if (std::ranges::count(tokens, "background", &Token::text) > 0 &&
      std::ranges::any_of(tokens,
                          [](const Token& token) { return !token.is_in("background ,"); })) {
    remarks_.warn(line.place(), "the background should have a layer to itself");
  }
  for (const Feature object : layer) {
    // As in the official engine, the last layer counts.
    if (int& own = game_.objects[object].layer;
        std::exchange(own, static_cast<int>(layers.size())) >= 0) {
      remarks_.warn(line.place(), quote(game_.objects[object].name) +
                                      " is also on an earlier layer, which it leaves");
    }
  }
  if (!layer.empty()) layers.push_back(std::move(layer));
}

/// A random choice counts objects in this order.
void Vocabulary::number_by_layers(const std::vector<Features>& layers) {
  Features numbers(game_.objects.size());
  std::vector<Object> sorted;
  const auto place_on_last_layer = [&](Feature object) {
    numbers[object] = static_cast<Feature>(sorted.size());
    game_.layers.back().push_back(numbers[object]);
    sorted.push_back(game_.objects[object]);
    sorted.back().layer = game_.layer_count() - 1;
  };
  for (const Features& layer : layers) {
    game_.layers.emplace_back();
    for (const Feature object : layer) {
      if (game_.objects[object].layer == game_.layer_count() - 1) place_on_last_layer(object);
    }
  }
  for (Feature object = 0; object < game_.object_count(); ++object) {
    if (game_.objects[object].layer >= 0) continue;
    remarks_.warn(
        of_object(object).place,
        quote(game_.objects[object].name) + " is on no collision layer, so it gets one of its own");
    game_.layers.emplace_back();
    place_on_last_layer(object);
  }
  game_.objects = std::move(sorted);
  for (const auto& meaning : meanings_) {
    for (Feature& object : meaning->objects) object = numbers[object];
  }
}

void Vocabulary::find_player_and_background(const Source& source) {
  const Meaning* const background = find("background");
  if (background == nullptr) {
    throw InputError(source.place_of(Section::objects),
                     R"(the game has no background, expected an object or a name "Background")");
  }
  game_.background_layer = game_.layer_of(background->objects.front());
  const auto is_astray = [&](Feature object) {
    return game_.layer_of(object) != game_.background_layer;
  };
  if (background->is_aggregate() || std::ranges::any_of(background->objects, is_astray)) {
    remarks_.warn(background->place,
                  "the background should be one object, or a choice of objects on one layer");
  }
  if (const Meaning* const player = find("player")) {
    game_.player = player->filter();
  } else {
    remarks_.warn(source.place_of(Section::objects),
                  R"(nothing is called "Player", so keys move nothing)");
  }
}

void Vocabulary::list_symbols() {
  for (const auto& [name, meaning] : names_) {
    if (meaning->is_property()) continue;
    std::map<int, Feature> by_layer;
    for (const Feature object : meaning->objects) by_layer[game_.layer_of(object)] = object;
    if (by_layer.size() < meaning->objects.size()) {
      remarks_.warn(meaning->place,
                    quote(meaning->name) + " puts two objects on one layer, where only one can be");
    }
    if (count_characters(name) != 1) continue;
    Symbol& symbol = game_.symbols.emplace_back(Symbol{name, {}});
    for (const auto& [layer, object] : by_layer) symbol.objects.push_back(object);
  }
}

}  // namespace gridproof::puzzlescript
