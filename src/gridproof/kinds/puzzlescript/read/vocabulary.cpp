#include "gridproof/kinds/puzzlescript/read/vocabulary.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "gridproof/base/text.hpp"
#include "gridproof/kinds/puzzlescript/read/scanner.hpp"
#include "gridproof/kinds/puzzlescript/read/sections.hpp"

namespace gridproof::puzzlescript {
namespace {

constexpr std::size_t kMostObjects = 5000;

/// Removes duplicates and keeps the last of each, because a game can observe the order.
void keep_last_mentions(std::vector<const Meaning*>& list) {
  std::set<const Meaning*> seen;
  std::ranges::reverse(list);
  std::erase_if(list, [&](const Meaning* meaning) { return !seen.insert(meaning).second; });
  std::ranges::reverse(list);
}

/// Returns the members of a property or an aggregate, and otherwise the meaning itself.
std::vector<const Meaning*> parts_of(const Meaning& meaning) {
  return meaning.is_property() || meaning.is_aggregate() ? meaning.members : std::vector{&meaning};
}

Features objects_among(const std::vector<const Meaning*>& parts) {
  Features objects;
  for (const Meaning* const part : parts) {
    if (part->is_object()) objects.push_back(part->objects.front());
  }
  return objects;
}

std::optional<int> layer_of_all(const std::vector<const Meaning*>& parts) {
  const auto is_elsewhere = [&](const Meaning* part) {
    return part->layer != parts.front()->layer;
  };
  return parts.empty() || std::ranges::any_of(parts, is_elsewhere) ? std::nullopt
                                                                   : parts.front()->layer;
}

std::int64_t end_of_names_for_rules(const Source& source) {
  if (source.dialect().is_fork) return INT64_MAX;
  return source.has(Section::sounds) ? source.place_of(Section::sounds).line : 0;
}

/// In PuzzleScript Next a semicolon ends a layer.
bool ends_layer(const Scanner& text, const Line& line) {
  return text.at_end() || (line.dialect.has_slash_comments && text.rest().starts_with(';'));
}

}  // namespace

Vocabulary::Vocabulary(const Source& source, const Palette& palette, Game& game, Remarks& remarks)
    : game_(game), remarks_(remarks), sounds_line_(end_of_names_for_rules(source)) {
  std::map<const Meaning*, Object> objects;
  for (ObjectEntry& entry : read_objects(source, palette, remarks)) {
    const Token& name = entry.names.front();
    if (objects.size() == kMostObjects)
      throw InputError(name.place,
                       fmt::format("too many objects, expected at most {}", kMostObjects));
    const Meaning* const meaning = define(name, Meaning::Sort::object).meaning;
    objects.emplace(meaning, Object{name.text, -1, std::move(entry.sprite)});
    for (const Token& alias : std::span(entry.names).subspan(1))
      define(alias, Meaning::Sort::undefined).meaning = meaning;
  }
  add_role_names();
  for (const LegendEntry& entry : read_legend(source, remarks))
    add_legend_entry(entry.name, entry.members, entry.is_aggregate);
  add_role_names();
  // Using a name above its definition is a mistake, but the official engine mostly resolves it.
  if (!undefined_.empty()) {
    for (const auto& definition : definitions_) resolve(*definition);
  }

  Layers layers;
  for (const Line& line : source[Section::layers]) {
    if (auto layer = read_layer(line); !layer.empty()) layers.push_back(std::move(layer));
  }
  if (layers.empty()) {
    throw InputError(
        source.place_of(Section::layers),
        "the game has no collision layers, expected its objects listed under COLLISIONLAYERS");
  }
  number_by_layers(layers, std::move(objects));
  for (const auto& definition : definitions_) {
    Meaning& own = definition->own;
    if (own.is_object()) continue;
    own.objects = objects_among(own.is_property() ? definition->members_above : own.members);
    own.layer = layer_of_all(own.members);
  }
  find_player(source.place_of(Section::objects));
  find_background(source.place_of(Section::objects));
  list_symbols();
}

const Meaning* Vocabulary::find(const std::string& name) const {
  const auto found = names_.find(name);
  return found != names_.end() ? found->second.front()->meaning : nullptr;
}

const Meaning* Vocabulary::find_last(const std::string& name) const {
  const auto found = names_.find(name);
  return found != names_.end() ? found->second.back()->meaning : nullptr;
}

const Meaning* Vocabulary::find_for_rule(const std::string& name) const {
  const auto found = names_.find(name);
  const bool is_known =
      found != names_.end() && found->second.front()->own.place.line < sounds_line_;
  return is_known ? found->second.back()->meaning : nullptr;
}

Vocabulary::Definition& Vocabulary::define(const Token& name, Meaning::Sort sort, Tokens members) {
  Definition& definition = *definitions_.emplace_back(std::make_unique<Definition>());
  definition.members = std::move(members);
  definition.own = {sort, {}, name.text, name.place};

  std::vector<Definition*>& all = names_[name.text];
  if (!all.empty()) {
    remarks_.error(name.place, fmt::format("{} is already defined on line {}", quote(name.text),
                                           all.front()->own.place.line));
  }
  // Only two definitions are kept. `find` prefers an object, then a synonym, then an aggregate.
  const auto rank = [](const Definition* some) {
    if (some->members.size() <= 1) return some->own.is_object() ? 0 : 1;
    return some->own.is_aggregate() ? 2 : 3;
  };
  definition.own.hides_object = !all.empty() && all.front()->own.is_object();
  if (all.empty()) all.assign(2, &definition);
  if (rank(&definition) < rank(all.front())) all.front() = &definition;
  if (sort != Meaning::Sort::object) all.back() = &definition;
  return definition;
}

/// Even where case counts, "Player" is the player and can be written "player".
void Vocabulary::add_role_names() {
  for (const char* const role : {"player", "background"}) {
    const auto named =
        std::ranges::find_if(names_, [&](const auto& some) { return same_word(some.first, role); });
    if (named != names_.end()) names_.emplace(role, named->second);
  }
}

void Vocabulary::add_legend_entry(const Token& name, const Tokens& members, bool is_aggregate) {
  for (const Token& member : members) {
    if (find(member.text) == nullptr)
      remarks_.error(member.place, quote(member.text) + " is not defined above this line");
  }
  Definition& definition =
      define(name, is_aggregate ? Meaning::Sort::aggregate : Meaning::Sort::property, members);
  resolve(definition);
  definition.members_above = definition.own.members;
}

const Meaning* Vocabulary::find_member(const Token& name) {
  if (const Meaning* const meaning = find(name.text)) return meaning;
  const Meaning placeholder{Meaning::Sort::undefined, {}, name.text, name.place};
  return &undefined_.emplace(name.text, placeholder).first->second;
}

/// Bounds the size of the expanded names, because a short line can stand for thousands of objects.
void Vocabulary::count_mentions(const Meaning& meaning, Place place) {
  constexpr std::size_t kMostMentions = 4'000'000;
  mentions_ += std::max<std::size_t>(1, meaning.members.size());
  if (mentions_ <= kMostMentions) return;
  throw InputError(place, fmt::format("with this line the legend and the layers list too many "
                                      "objects, expected at most {} in all",
                                      kMostMentions));
}

void Vocabulary::resolve(Definition& definition) {
  Meaning& own = definition.own;
  if (definition.members.size() == 1) {
    // A second name for a property is a property of its own, which rules infer separately.
    const Meaning* const same = find_member(definition.members.front());
    definition.meaning = same->is_property() ? &own : same;
    own.sort = Meaning::Sort::property;
    if (!same->is_property()) return;
  }
  std::vector<const Meaning*> members;
  for (const Token& name : definition.members) {
    const Meaning* const member = find_member(name);
    count_mentions(*member, name.place);
    if (member->is_aggregate() && own.is_property()) {
      remarks_.error(name.place, quote(name.text) + R"( is left out: "or" cannot join an "and")");
    } else if (member->is_property() && own.is_aggregate()) {
      remarks_.error(name.place, quote(name.text) + R"( is a choice, which "and" cannot join)", 2);
      members.push_back(member);
    } else {
      std::ranges::copy(parts_of(*member), std::back_inserter(members));
    }
  }
  if (own.is_property()) keep_last_mentions(members);
  own.members = std::move(members);
}

std::vector<const Meaning*> Vocabulary::read_layer(const Line& line) {
  std::vector<const Meaning*> layer;
  Scanner text(line);
  if (is_layer_divider(text.rest())) {
    if (!line.dialect.is_fork) remarks_.warn(line.place(), "groups of layers are ignored");
    return layer;
  }
  for (bool has_background = false; !ends_layer(text, line);) {
    const Token name = text.rest().starts_with(',') ? Token() : text.take_object_name();
    if (name.text.empty()) {
      if (const Token junk = text.take_character(); junk != ",")
        remarks_.error(junk.place, quote(junk.text) + " is ignored, expected a name or a comma");
      continue;
    }
    if (name == "background" ? !layer.empty() : has_background)
      remarks_.error(line.place(), "the background should have a layer to itself");
    has_background |= name == "background" && !line.dialect.is_fork;

    const Meaning* const meaning = find(name.text);
    if (meaning == nullptr) {
      remarks_.error(name.place, quote(name.text) + " is not defined");
    } else if (meaning->is_aggregate()) {
      remarks_.error(name.place,
                     quote(name.text) + " is an aggregate, whose objects cannot share a layer");
    } else {
      count_mentions(*meaning, name.place);
      for (const Meaning* const part : parts_of(*meaning)) {
        if (part->is_object()) {
          layer.push_back(part);
        } else {
          remarks_.error(name.place,
                         quote(name.text) + " stands for something that is not defined");
        }
      }
    }
  }
  if (text.rest().size() > 1) remarks_.warn(text.place(), "what follows a layer's ; is ignored");
  keep_last_mentions(layer);
  return layer;
}

/// Numbers the objects layer by layer, which is the order that a random choice counts them in.
void Vocabulary::number_by_layers(const Layers& layers, std::map<const Meaning*, Object> unplaced) {
  for (int layer = 0; layer < std::ssize(layers); ++layer) {
    for (const Meaning* const meaning : layers[layer]) {
      if (std::exchange(unplaced.at(meaning).layer, layer) >= 0)
        remarks_.warn(meaning->place,
                      quote(meaning->name) + " is on several layers, and the last counts");
    }
  }
  game_.layers.resize(layers.size());
  // Rules take an object on no layer for object 0, the first of the first layer. If that one is
  // listed again on a later layer, a copy of it keeps the number 0, and no map places the copy.
  const Object& first = unplaced.at(layers.front().front());
  if (first.layer != 0 &&
      std::ranges::any_of(unplaced, [](const auto& some) { return some.second.layer < 0; })) {
    objects_.push_back(layers.front().front());
    game_.layers.front().push_back(0);
    game_.objects.push_back({first.name, 0, first.sprite});
  }
  for (int layer = 0; layer < std::ssize(layers); ++layer) {
    for (const Meaning* const meaning : layers[layer]) {
      if (unplaced.at(meaning).layer != layer) continue;
      Meaning& own = names_.at(meaning->name).front()->own;
      own.objects = {game_.object_count()};
      own.layer = layer;
      objects_.push_back(meaning);
      game_.layers[layer].push_back(game_.object_count());
      game_.objects.push_back(unplaced.at(meaning));
    }
  }
  for (const auto& definition : definitions_) {
    Meaning& own = definition->own;
    if (!own.is_object() || own.layer) continue;
    remarks_.error(own.place, fmt::format("{} is on no collision layer, so maps leave it out and "
                                          "rules take it for {}",
                                          quote(own.name), quote(game_.objects.front().name)));
    own.objects = {0};
  }
}

void Vocabulary::find_player(Place objects) {
  const Meaning* const player = find("player");
  if (player != nullptr) {
    // If it is defined twice, both meanings count.
    std::vector<const Meaning*> parts = parts_of(*player);
    std::ranges::copy(parts_of(*find_last("player")), std::back_inserter(parts));
    keep_last_mentions(parts);
    game_.player = {objects_among(parts), player->is_aggregate()};
  }
  if (game_.player.objects.empty()) {
    game_.player = {};
    remarks_.error(objects, R"(nothing is called "Player", so keys move nothing)",
                   player == nullptr ? 2 : 1);
  }
}

void Vocabulary::find_background(Place objects) {
  constexpr const char* kAdvice =
      "the background should be one object, or a choice of objects on one layer";
  const Meaning* const background = find("background");
  const Meaning* first = objects_.front();
  if (background == nullptr) {
    remarks_.error(
        objects, R"(nothing is called "Background", so )" + quote(first->name) + " is taken for it",
        2);
  } else if (background->is_undefined()) {
    throw InputError(background->place, "the background is not defined, expected an object");
  } else if (background->is_aggregate()) {
    remarks_.error(background->place, kAdvice);
  } else {
    first = background->members.empty() ? background : background->members.front();
    const auto is_elsewhere = [&](const Meaning* other) {
      return other->is_object() && other->layer != first->layer;
    };
    if (!first->layer || std::ranges::any_of(background->members, is_elsewhere))
      remarks_.error(background->place, kAdvice);
  }
  game_.background_layer = first->layer.value_or(-1);
  if (first->layer) background_ = first->objects.front();
}

void Vocabulary::list_symbols() {
  for (const auto& [name, definitions] : names_) {
    std::optional<Features> placed;
    for (const Definition* const definition : definitions) {
      auto own = objects_placed_by(*definition->meaning);
      if (own && (!placed || definition->meaning == find(name))) placed = std::move(own);
    }
    // The official engine reads a map in UTF-16 units, so an emoji is no symbol.
    if (placed && count_characters(name) == 1 && first_character(name).code <= 0xffff)
      game_.symbols.push_back({name, std::move(*placed)});
  }
  // The letter v is missing, since it is a direction.
  constexpr std::string_view kUsable =
      "abcdefghijklmnopqrstuwxyz0123456789@$%&?~àáâäçèéêëìíîïñòóôöùúûüαβγδεζηθλμξπφψω";
  for_each_character(kUsable, [&](Character c, std::size_t at) {
    std::string symbol(kUsable.substr(at, c.bytes));
    if (find(symbol) == nullptr) game_.spare_symbols.push_back(std::move(symbol));
  });
}

/// Returns the objects that a map symbol with this meaning places, or nothing if it cannot be one.
std::optional<Features> Vocabulary::objects_placed_by(const Meaning& meaning) const {
  const std::vector<const Meaning*> parts = parts_of(meaning);
  if (meaning.is_property() || !std::ranges::all_of(parts, &Meaning::is_object))
    return std::nullopt;
  std::map<int, const Meaning*> by_layer;
  for (const Meaning* const part : parts) {
    if (!part->layer) {
      if (meaning.is_aggregate())
        remarks_.error(meaning.place, quote(part->name) + " is left out, as it is on no layer");
    } else if (const auto [entry, is_new] = by_layer.emplace(*part->layer, part); !is_new) {
      remarks_.error(meaning.place, fmt::format("maps leave out {}, as {} is already on its layer",
                                                quote(part->name), quote(entry->second->name)));
    }
  }
  Features objects;
  for (const auto& [layer, part] : by_layer) objects.push_back(part->objects.front());
  return objects;
}

}  // namespace gridproof::puzzlescript
