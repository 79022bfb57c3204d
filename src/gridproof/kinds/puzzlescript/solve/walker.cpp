#include "gridproof/kinds/puzzlescript/solve/walker.hpp"

#include <algorithm>
#include <array>

#include "gridproof/search/storage/key.hpp"

namespace gridproof::puzzlescript {
namespace {

/// A walk's effect is twice the player's new form, plus 1 if it took a step in the key's direction.
WalkMemory::Effect effect_of(int form, bool has_stepped) {
  return static_cast<WalkMemory::Effect>(2 * form + (has_stepped ? 1 : 0));
}

}  // namespace

Walker::Walker(const Program& program, std::span<const Input> inputs, WalkMemory& memory)
    : program_(program), inputs_(inputs), memory_(memory) {
  std::ranges::copy_if(program.player.planes, std::back_inserter(forms_),
                       [&](PlaneId plane) { return plane < program.changing; });
  const Size size = program.geometry.size;
  is_reached_.resize(forms_.size() * size.area());
  scenery_.resize(size.area() + 4 * size.rows);
  objects_.resize(scenery_.size());
  for (const PlaneId plane : std::span(program.plane_of).first(program.game.object_count())) {
    if (plane < program.changing) continue;
    add_objects(mix(~plane), Position(program.memory).subspan(plane * program.words, program.words),
                scenery_);
  }
  // What lies beyond an edge is another column, so the edges count as scenery.
  for (int cell = 0; cell < size.area(); ++cell) {
    for (int direction = 0; direction < kDirections; ++direction) {
      if (!size.contains(program.cells[cell] + offset_of(direction)))
        scenery_[cell + 2 * size.rows] += mix(direction + 1);
    }
  }
}

int Walker::address(Place place) const {
  return static_cast<int>(forms_[place.form]) * program_.words * kWordBits + place.cell;
}

int Walker::step_of(Input input) const {
  return input < Input::action ? program_.geometry.index(offset_of(ordinal(input))) : 0;
}

std::optional<Walker::Place> Walker::sole_player(Position position) const {
  Place place{};
  int count = 0;
  for (int form = 0; form < std::ssize(forms_); ++form) {
    for_each_bit(position.subspan(forms_[form] * program_.words, program_.words), [&](int cell) {
      place = {form, cell};
      ++count;
    });
  }
  return count == 1 ? std::optional(place) : std::nullopt;
}

/// The player's place in `next`, if all else is as it was.
std::optional<Walker::Place> Walker::walked_to(Position next) const {
  const std::optional<Place> place = sole_player(next);
  if (!place) return std::nullopt;
  const auto word = static_cast<std::size_t>(address(*place) / kWordBits);
  const bool is_walk =
      std::ranges::equal(next.first(word), Position(rest_).first(word)) &&
      std::ranges::equal(next.subspan(word + 1), Position(rest_).subspan(word + 1));
  return is_walk ? place : std::nullopt;
}

void Walker::reach(Place place, Input input) {
  const int index = place.form * program_.geometry.size.area() + place.cell;
  if (is_reached_[index]) return;
  is_reached_[index] = true;
  stops_.push_back({place, at_, input, stops_.empty() ? 0 : stops_[at_].length + 1});
}

void Walker::add_objects(Word code, Position plane, std::vector<Word>& codes) const {
  for_each_bit(plane, [&](int cell) { codes[cell + 2 * program_.geometry.size.rows] += code; });
}

void Walker::survey_objects() {
  std::ranges::fill(objects_, 0);
  for (int plane = 0; plane < program_.changing; ++plane)
    add_objects(mix(plane + 1), Position(rest_).subspan(plane * program_.words, program_.words),
                objects_);
  salt_ =
      hash_of({reinterpret_cast<const std::uint8_t*>(rest_.data()), rest_.size() * sizeof(Word)});
}

/// A hash of what is in a cell and in its four neighbours.
Word Walker::around(const std::vector<Word>& codes, int cell) const {
  const int rows = program_.geometry.size.rows;
  const Word* const at = &codes[cell + 2 * rows];
  return at[0] + 3 * at[-1] + 9 * at[1] + 27 * at[-rows] + 81 * at[rows];
}

Word Walker::context_of(Place place, Input input) const {
  const int ahead = place.cell + step_of(input);
  const int margin = 2 * program_.geometry.size.rows;
  return mix(mix(around(objects_, place.cell) + scenery_[place.cell + margin] +
                 kInputs * place.form + ordinal(input)) +
             around(objects_, ahead) + scenery_[ahead + margin]);
}

int Walker::walk(Position from, bool predicts, const Press& press, const Visit& visit) {
  for (const Stop& stop : stops_)
    is_reached_[stop.place.form * program_.geometry.size.area() + stop.place.cell] = false;
  stops_.clear();
  at_ = 0;
  const std::optional<Place> start = sole_player(from);
  if (!start) {
    press(from, inputs_, [&](Input input, Position next, bool has_won) {
      latest_ = input;
      visit({1, false}, next, has_won);
    });
    return static_cast<int>(inputs_.size());
  }

  rest_.assign(from.begin(), from.end());
  clear_bit(rest_.data(), address(*start));
  here_ = rest_;
  reach(*start, {});
  int pressed = 0;
  for (; at_ < std::ssize(stops_); ++at_) {
    if (at_ == 1) survey_objects();
    pressed += try_keys(predicts, press, visit);
  }
  return pressed;
}

/// The first stop is never predicted, so that a position always has its true single moves.
int Walker::try_keys(bool predicts, const Press& press, const Visit& visit) {
  constexpr Word kPredictionsPerTest = 64;
  const Place place = stops_[at_].place;
  const int length = stops_[at_].length;
  const bool has_context = at_ > 0;
  std::array<Input, kInputs> unsure{};
  std::array<WalkMemory::Observation, kInputs> seen{};
  std::size_t count = 0;
  for (const Input input : inputs_) {
    const Word context = has_context ? context_of(place, input) : 0;
    // Some predictions are tested all the same, as something far away may matter after all.
    const bool is_tested = mix(salt_ + context + place.cell) % kPredictionsPerTest == 0;
    const auto effect =
        predicts && has_context && !is_tested ? memory_.predict(context) : std::nullopt;
    const Place next{effect.value_or(0) / 2, place.cell + effect.value_or(0) % 2 * step_of(input)};
    // Contexts can collide, so a prediction may name a form or a cell that does not exist.
    if (effect && next.form < std::ssize(forms_) && next.cell >= 0 &&
        next.cell < std::ssize(program_.cells) &&
        test_bit(program_.free_bits.data(), address(next))) {
      reach(next, input);
    } else {
      unsure[count++] = input;
      seen[ordinal(input)] = {context, effect_of(place.form, false)};
    }
  }

  set_bit(here_.data(), address(place));
  // A move that does something tends to end beside an object, so only those places are worth
  // noting.
  if (has_context && around(objects_, place.cell) != 0) visit({length, true}, here_, false);
  if (count > 0) {
    press(here_, std::span(unsure).first(count), [&](Input input, Position next, bool has_won) {
      const std::optional<Place> walked = has_won ? std::nullopt : walked_to(next);
      WalkMemory::Effect& effect = seen[ordinal(input)].effect;
      effect = WalkMemory::kComplex;
      latest_ = input;
      if (!walked) return visit({length + 1, false}, next, has_won);
      const int moved = walked->cell - place.cell;
      if (moved == 0 || moved == step_of(input)) effect = effect_of(walked->form, moved != 0);
      reach(*walked, input);
    });
  }
  clear_bit(here_.data(), address(place));
  for (std::size_t i = 0; has_context && i < count; ++i) seen_.push_back(seen[ordinal(unsure[i])]);
  return static_cast<int>(count);
}

std::vector<Input> Walker::keys() const {
  std::vector<Input> keys{latest_};
  for (int stop = at_; stop != 0; stop = stops_[stop].previous) keys.push_back(stops_[stop].input);
  std::ranges::reverse(keys);
  return keys;
}

void Walker::report() {
  for (const WalkMemory::Observation observation : seen_) memory_.learn(observation);
  seen_.clear();
}

}  // namespace gridproof::puzzlescript
