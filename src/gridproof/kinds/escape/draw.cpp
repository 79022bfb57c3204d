#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "gridproof/base/text.hpp"
#include "gridproof/kinds/escape/kind.hpp"
#include "gridproof/scene/art.hpp"

namespace gridproof::escape {
namespace {

class FieldArtist {
 public:
  FieldArtist(const Rules& rules, const Path<Rules>& path, View view)
      : rules_(rules),
        field_(rules.field()),
        path_(path),
        view_(view),
        first_second_(path.earlier.count),
        last_second_(first_second_ + static_cast<int>(path.moves.size())),
        digits_(view == View::summary ? std::max(2, count_digits(last_second_)) : 1),
        scene_(field_.size, {1, digits_ + 1}, 44) {}

  Scene draw() && {
    draw_field();
    add_notes();
    if (view_ != View::position) {
      for (const Footprint& footprint : path_.earlier.footprints) add_footprint(footprint);
      last_step_ = path_.earlier.last_heading;
    }
    for (int time = first_second_; time <= last_second_; ++time) {
      if (time > first_second_ && view_ != View::position) mark_move(time);
      if (view_ == View::animation || time == last_second_) add_frame(time);
    }
    return std::move(scene_);
  }

 private:
  static constexpr std::uint64_t kFirstBulletId = 2;
  static constexpr std::uint64_t kWalkerId = UINT64_MAX;

  Cell middle() const { return {0, digits_ - 1}; }

  StyleId simple_style(const std::string& name, const Shapes& shapes, const char* text, Tint tint,
                       const char* ascii = "") {
    return scene_.style(name, [&] { return Style{shapes, {{middle(), text, tint, ascii}}}; });
  }

  void draw_field() {
    const StyleId floor =
        simple_style("floor", {Shape::square(1, art::kFloor).outlined(art::kShade, 0.025)}, "·",
                     Tint::faint, ".");
    for_each_cell(field_.size, [&](Cell cell) { scene_.add_backdrop(floor, cell); });
    const StyleId wall =
        simple_style("wall", {Shape::square(1.02, art::kWall)}, "█", Tint::plain, "#");
    for (const Cell cell : field_.walls) scene_.add_backdrop(wall, cell);

    const StyleId scorched = scene_.style("scorched", [] {
      constexpr Rgb kScorch = 0xf0b4ac;
      return Style{{Shape::line({{-0.08, -0.08}, {0.08, 0.08}}, 0.05, kScorch),
                    Shape::line({{-0.08, 0.08}, {0.08, -0.08}}, 0.05, kScorch)},
                   {}};
    });
    Grid<std::uint8_t> is_marked(field_.size);
    for (const Stream& stream : rules_.streams()) {
      for (int age = 1; age <= stream.range; ++age) {
        const Cell cell = stream.landing(age);
        if (std::exchange(is_marked[cell], 1) == 0) scene_.add_backdrop(scorched, cell);
      }
    }
    for (const Turret& turret : field_.turrets) scene_.add_backdrop(style_of(turret), turret.cell);
  }

  StyleId style_of(const Turret& turret) {
    const std::string period = turret.period > 99 ? "+" : std::to_string(turret.period);
    return scene_.style(fmt::format("turret {} {}", letter(turret.heading), period), [&] {
      return Style{turret_art(turret.heading, period),
                   {art::pointer(middle(), turret.heading, Tint::red)}};
    });
  }

  /// Adds a note for each firing pattern, with the turrets that share it, and explains the marks.
  void add_notes() {
    constexpr std::size_t kMaxListed = 8;
    std::map<std::string, std::vector<std::string>> groups;
    for (const Turret& turret : field_.turrets) {
      std::string timing = fmt::format("every {} s", turret.period);
      if (turret.phase != 0) timing += fmt::format(" from second {}", turret.phase);
      if (turret.speed != 1) timing += fmt::format(", {} cells a second", turret.speed);
      groups[timing].push_back(label_of(turret.cell));
    }
    for (const auto& [timing, cells] : groups) {
      if (groups.size() > kMaxListed) break;
      const std::string who =
          cells.size() > kMaxListed ? counted(std::ssize(cells), "turret") : listed(cells, "and");
      scene_.add_note(fmt::format("{} {} {}.", who, cells.size() == 1 ? "fires" : "fire", timing));
    }
    if (field_.time_limit) scene_.add_note(fmt::format("Arrive within {} s.", *field_.time_limit));
    if (view_ == View::position) {
      scene_.add_terminal_key("You are @. A bullet is *, and x is where one lands next.");
    } else if (last_second_ > 0) {
      scene_.add_terminal_key("Numbers are the second of the latest step onto each cell.");
    }
  }

  const Rules::State& state_at(int time) const { return path_.states[time - first_second_]; }

  void add_footprint(const Footprint& footprint) {
    const auto& [from, before, heading] = footprint;
    const auto make = [&] { return Style{art::footprint(before, heading, 0.07), {}}; };
    const std::string name = fmt::format("step {} {}", Rules::name_of(before), letter(heading));
    scene_.add_trace(scene_.style(name, make), from);
  }

  void mark_move(int time) {
    const Cell from = state_at(time - 1).cell;
    const Cell to = state_at(time).cell;
    if (const auto heading = path_.moves[time - first_second_ - 1]) {
      add_footprint({from, std::exchange(last_step_, heading), *heading});
      if (view_ != View::summary || to == field_.goal || to == field_.start) return;
      const auto make_number = [&] {
        return Style{{}, {{{}, fmt::format("{:{}}", time, digits_), Tint::yellow}}};
      };
      scene_.add_trace(scene_.style(fmt::format("second {}", time), make_number), to);
    } else {
      waits_[from] += 1;
    }
  }

  void add_frame(int time) {
    const Heading heading = last_step_.value_or(Heading::east);
    const Cell here = state_at(time).cell;
    Frame frame{{}, fmt::format("second {} of {}", time, last_second_), here, 0.4};
    frame.step = time;
    frame.sprites = {{simple_style("start", art::start_mark(), "S", Tint::blue), field_.start, 0},
                     {simple_style("goal", art::goal_mark(), "G", Tint::green), field_.goal, 1}};
    if (view_ == View::animation || view_ == View::position) {
      add_bullets(time, frame);
      if (view_ == View::position) add_warnings(time, frame);
      const StyleId walker = simple_style(fmt::format("walker {}", letter(heading)),
                                          art::walker(heading), "@", Tint::magenta);
      frame.sprites.push_back({walker, here, kWalkerId});
    } else {
      for (const auto& [cell, count] : waits_) frame.sprites.push_back({wait_badge(count), cell});
      if (view_ == View::storyboard && !waits_.empty()) {
        scene_.add_note("+N marks a wait of N seconds.");
      }
    }
    scene_.add_frame(std::move(frame));
  }

  StyleId wait_badge(int count) {
    return scene_.style(fmt::format("wait {}", count), [&] {
      return Style{{Shape::disc({0.24, -0.24}, 0.24, art::kPaper).outlined(art::kRoute, 0.04),
                    Shape::label(fmt::format("+{}", count), {0.24, -0.24}, 0.24, art::kInk)},
                   {}};
    });
  }

  void add_bullets(int time, Frame& frame) {
    const StyleId invisible = scene_.style("unseen", [] { return Style(); });
    const auto& streams = rules_.streams();
    for (std::size_t index = 0; index < streams.size(); ++index) {
      const Stream& stream = streams[index];
      const Turret& turret = stream.turret;
      // A sprite's id is made of its stream and the second of firing. An invisible sprite in the
      // turret, and another past the last landing, make the bullet fly out and fade away.
      const auto add = [&](StyleId style, Cell cell, int age) {
        frame.sprites.push_back(
            {style, cell, kFirstBulletId + (std::uint64_t{index} << 32) + time - age});
      };
      const auto was_fired = [&](int age) {
        return time - age >= turret.phase && (time - age - turret.phase) % turret.period == 0;
      };
      if (was_fired(0)) add(invisible, turret.cell, 0);
      stream.for_each_bullet(
          time, [&](int age) { add(bullet(turret.heading), stream.landing(age), age); });
      if (was_fired(stream.range + 1)) {
        add(invisible, stream.landing(stream.range) + step(turret.heading), stream.range + 1);
      }
    }
  }

  /// A player most needs to know where bullets land next, so those marks go on top.
  void add_warnings(int time, Frame& frame) {
    const StyleId warning = simple_style("warning", {}, "x", Tint::yellow);
    for (const Stream& stream : rules_.streams()) {
      stream.for_each_bullet(
          time + 1, [&](int age) { frame.sprites.push_back({warning, stream.landing(age)}); });
    }
  }

  StyleId bullet(Heading heading) {
    const Shapes comet{Shape::polygon({{-0.11, 0}, {0.11, 0}, {0, 0.42}}, 0xf5a097),
                       Shape::disc({}, 0.14, art::kRed)};
    return simple_style(fmt::format("bullet {}", letter(heading)), facing(heading, comet), "*",
                        Tint::red);
  }

  const Rules& rules_;
  const Field& field_;
  const Path<Rules>& path_;
  View view_;
  int first_second_;
  int last_second_;
  int digits_;
  Scene scene_;
  std::optional<Heading> last_step_;
  std::map<Cell, int> waits_;
};

}  // namespace

Shapes turret_art(Heading heading, const std::string& label) {
  const Shapes body{Shape::box({-0.11, -0.5}, {0.11, 0}, art::kRed, 0.03),
                    Shape::square(0.62, art::kRed, 0.14)};
  return facing(heading, body) + Shapes{Shape::label(label, {}, 0.38, art::kPaper)};
}

Scene draw(const Rules& rules, const Path<Rules>& path, View view) {
  return FieldArtist(rules, path, view).draw();
}

}  // namespace gridproof::escape
