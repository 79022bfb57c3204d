#include "gridproof/kinds/escape/contest_format.hpp"
#include "gridproof/kinds/escape/kind.hpp"

namespace gridproof::escape {
namespace {

constexpr int kContestMinSide = 3;
constexpr int kContestMaxSide = 101;
constexpr int kMaxCastles = 100;
constexpr int kMaxSeconds = 1000;

int distance_across(const Field& field) { return walking_distance(field.start, field.goal); }

std::string input_for(const std::vector<Field>& fields) {
  return written_by([&](TextWriter& out) {
    for (const Field& field : fields) write_input(field, out);
  });
}

void add_castle(Field& field, const Turret& castle) {
  if (field.size.contains(castle.cell) && castle.cell != field.start &&
      std::ssize(field.turrets) < kMaxCastles &&
      std::ranges::count(field.turrets, castle.cell, &Turret::cell) == 0) {
    field.turrets.push_back(castle);
  }
}

Field random_field(Random& random, Scale scale, int max_period, int max_speed) {
  const int most = scale.of(kContestMinSide + 1, kContestMaxSide);
  const int least = scale.percent == Scale::kLargest ? most : kContestMinSide;
  Field field;
  field.size = {random.between(least, most), random.between(least, most)};
  field.goal = {field.size.rows - 1, field.size.cols - 1};
  field.time_limit = std::min(
      distance_across(field) + random.between(0, scale.of(10, 2 * kMaxSeconds)), kMaxSeconds);
  for (int left = random.between(1, std::min(field.size.area() / 2, 2 * kMaxCastles)); left > 0;
       --left) {
    const Turret castle{random.cell_in(field.size), random.pick(kHeadings),
                        random.between(1, max_period), random.between(1, max_speed)};
    if (castle.cell != field.goal) add_castle(field, castle);
  }
  return field;
}

int arrival_on(const Field& field) {
  Budget budget;
  return earliest_arrival(Rules(field), budget).value_or(0);
}

/// Looks for a field on which the walker is delayed. An odd delay is preferred, because a detour
/// always adds an even number of seconds, so only waiting can cause one.
Field delaying_field(Random& random, Scale scale) {
  Field field;
  for (int left = scale.percent < 50 ? 60 : 4; left > 0; --left) {
    field = random_field(random, scale, 4, 2);
    const int delay = arrival_on(field) - distance_across(field);
    if (delay > 0 && (delay % 2 == 1 || left < 20)) break;
  }
  return field;
}

std::string waiting(Random& random, Scale scale) {
  return input_for({delaying_field(random, scale)});
}

std::string fast_bullets(Random& random, Scale scale) {
  return input_for({random_field(random, scale, 3, scale.of(3, 12))});
}

std::string blocked_bullets(Random& random, Scale scale) {
  Field field = random_field(random, scale, 2, 3);
  const std::vector<Turret> castles = std::exchange(field.turrets, {});
  for (const Turret& castle : std::span(castles).first((castles.size() + 1) / 2)) {
    add_castle(field, castle);
    add_castle(field, {castle.cell + step(castle.heading) * random.between(1, 2),
                       opposite(castle.heading), 5, 1});
  }
  return input_for({field});
}

std::string last_second(Random& random, Scale scale) {
  Field field = delaying_field(random, scale);
  field.time_limit = std::max(arrival_on(field) - random.below(2), distance_across(field));
  return input_for({field});
}

/// Makes one edge case: a huge period or speed, a castle on or aimed at the goal, or no castle.
std::string extremes(Random& random, Scale scale) {
  Field field = random_field(random, scale, 6, 3);
  if (field.turrets.empty()) return input_for({field});
  const int large = random.one_in(2) ? kLargestInt : random.between(100, 100'000);
  switch (random.below(5)) {
    case 0: field.turrets.front().period = large; break;
    case 1: field.turrets.front().speed = large; break;
    case 2: field.turrets.front().cell = field.goal; break;
    case 3:
      add_castle(field, {field.goal - Cell{0, 2}, Heading::east, random.between(1, 3), 1});
      break;
    default: field.turrets.clear();
  }
  return input_for({field});
}

std::string many_cases(Random& random, Scale scale) {
  std::vector<Field> fields;
  for (int left = random.between(2, scale.of(3, 6)); left > 0; --left)
    fields.push_back(random_field(random, {random.between(0, scale.percent)}, 5, 3));
  return input_for(fields);
}

/// Takes out `count` rows or columns from `first` on, with their castles.
Field without_lines(Field field, int Cell::* axis, int first, int count) {
  std::erase_if(field.turrets, [&](const Turret& castle) {
    return castle.cell.*axis >= first && castle.cell.*axis < first + count;
  });
  for (Turret& castle : field.turrets) castle.cell.*axis -= castle.cell.*axis > first ? count : 0;
  std::erase_if(field.turrets, [&](const Turret& castle) { return castle.cell == field.start; });
  field.goal.*axis -= count;
  field.size = {field.goal.row + 1, field.goal.col + 1};
  return field;
}

using FieldTaker = std::function<bool(const Field&)>;

bool offer_smaller_fields(const Field& field, const FieldTaker& take) {
  for (int Cell::* const axis : {&Cell::row, &Cell::col}) {
    const int side = field.goal.*axis + 1;
    for (int count = side - kContestMinSide; count > 0; count /= 2) {
      for (int first = 0; first + count <= side; first += count) {
        Field smaller = without_lines(field, axis, first, count);
        if (take(smaller)) return true;
        smaller.time_limit =
            std::max(field.time_limit.value_or(0) - count, distance_across(smaller));
        if (take(smaller)) return true;
      }
    }
  }
  return false;
}

bool simplify_field(const Field& field, const FieldTaker& take) {
  Field other = field;
  const auto take_castles = [&](const std::vector<Turret>& castles) {
    other = field;
    other.turrets = castles;
    if (take(other)) return true;
    // A bug may show only when the time limit is tight, so this tightens it to the new arrival.
    other.time_limit = std::max(arrival_on(other), distance_across(other));
    return take(other);
  };
  if (offer_fewer(field.turrets, 0, take_castles) || offer_smaller_fields(field, take)) return true;

  other = field;
  const auto offer_lower = [&](int& number, int least) {
    const int was = number;
    for (int cut = was - least; cut > 0; cut /= 2) {
      number = was - cut;
      if (take(other)) return true;
    }
    number = was;
    return false;
  };
  return (other.time_limit && offer_lower(*other.time_limit, distance_across(field))) ||
         std::ranges::any_of(other.turrets, [&](Turret& castle) {
           return offer_lower(castle.period, 1) || offer_lower(castle.speed, 1);
         });
}

void simplify(std::string_view input, const Taker& take) {
  Scanner in(input);
  std::vector<Field> fields;
  for_each_case(in, [&](const Field& field, int) { fields.push_back(field); });
  simplify_cases(fields, take, input_for, simplify_field);
}

constexpr std::array kFamilies{Family{"fast bullets", fast_bullets},
                               Family{"waiting", waiting},
                               Family{"blocked bullets", blocked_bullets},
                               Family{"the last second", last_second},
                               Family{"extremes", extremes},
                               Family{"state left over between cases", many_cases}};

}  // namespace

constinit const Trials kTrials{Seconds(10), kFamilies, simplify};

}  // namespace gridproof::escape
