#include "gridproof/tools/audit/depth_chart.hpp"

#include <fmt/format.h>

#include <cmath>

#include "gridproof/scene/art.hpp"

namespace gridproof {
namespace {

/// Live positions are often a thousandth of the dead, so the scale is logarithmic.
class DepthChart {
 public:
  explicit DepthChart(const Analysis& analysis)
      : deepest_(analysis.depths.rbegin()->first), stride_(deepest_ / kMostPoints + 1) {
    points_.resize(deepest_ / stride_ + 1);
    for (const auto& [depth, counts] : analysis.depths) {
      for (const Series& series : kSeries) {
        std::uint64_t& shown = points_[depth / stride_].*series.count;
        shown = std::max(shown, counts.*series.count);
        decades_ = std::max(decades_, static_cast<int>(std::ceil(std::log10(shown + 1))));
      }
    }
  }

  std::string markup() const {
    std::string body = axes();
    for (int place = 0; const Series& series : kSeries) {
      const auto has_any = [&](const Depth& point) { return point.*series.count > 0; };
      if (std::ranges::any_of(points_, has_any)) body += steps(series, place++);
    }
    return fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}" role="img" font-family="system-ui, sans-serif" font-size="12" fill="#{2:06x}">)"
        R"(<title>Live and dead positions by depth</title><rect width="{0}" height="{1}" rx="10" fill="#fff"/>)"
        R"(<text x="22" y="39" font-size="17" font-weight="700" fill="#{3:06x}">Positions by depth</text>)"
        "\n{4}</svg>",
        kRight + 22, kBottom + 52, art::kMuted, art::kInk, body);
  }

 private:
  struct Series {
    std::string_view name;
    std::uint64_t Depth::* count;
    Rgb colour;
    std::string_view dashes;
  };

  static constexpr std::array<Series, 3> kSeries{
      {{"dead", &Depth::dead, art::kRed, "5 2"},
       {"live", &Depth::live, art::kBlue, "none"},
       {"undecided", &Depth::undecided, art::kMuted, "1 3"}}};
  static constexpr std::int64_t kMostPoints = 200;
  static constexpr int kLeftEdge = 58;
  static constexpr int kRight = 380;
  static constexpr int kTop = 80;
  static constexpr int kBottom = 260;

  double x_of(double depth) const {
    return kLeftEdge +
           (kRight - kLeftEdge) * depth / static_cast<double>(stride_ * std::ssize(points_));
  }

  /// A count of 0 is drawn half a decade below 1.
  double y_of(double count) const {
    return count == 0 ? kBottom
                      : kBottom - (kBottom - kTop) * (std::log10(count) + 0.5) / (decades_ + 0.5);
  }

  std::string axes() const {
    std::string markup;
    const auto add_gridline = [&](double y, std::string_view label) {
      markup += fmt::format(R"(<path class="gridline" d="M{} {:.1f}H{}" stroke="#e3e5e9"/>)"
                            R"(<text x="{}" y="{:.1f}" text-anchor="end">{}</text>)",
                            kLeftEdge, y, kRight, kLeftEdge - 6, y + 4, label);
    };
    add_gridline(kBottom, "0");
    for (int decade = 0; decade <= decades_; ++decade) {
      constexpr std::array<std::string_view, 4> kThousands{"", "k", "M", "G"};
      add_gridline(y_of(std::pow(10, decade)),
                   fmt::format("1{}{}", std::string(decade % 3, '0'), kThousands.at(decade / 3)));
    }
    std::int64_t tick = 1;
    for (int turn = 0; deepest_ / tick > 6; ++turn) tick = turn % 3 == 1 ? tick / 2 * 5 : tick * 2;
    for (std::int64_t depth = 0; depth <= deepest_; depth += tick) {
      markup += fmt::format(R"(<text x="{:.1f}" y="{}" text-anchor="middle">{}</text>)",
                            x_of(static_cast<double>(depth) + 0.5), kBottom + 17, depth);
    }
    return markup +
           fmt::format(
               R"(<text x="{}" y="{}" text-anchor="middle">fewest moves from the start</text>)",
               (kLeftEdge + kRight) / 2, kBottom + 35);
  }

  std::string steps(const Series& series, int place) const {
    std::string path = fmt::format("M{} {}", kLeftEdge, kBottom);
    for (std::int64_t end = stride_; const Depth& point : points_) {
      path += fmt::format("V{:.1f}H{:.1f}", y_of(static_cast<double>(point.*series.count)),
                          x_of(static_cast<double>(end)));
      end += stride_;
    }
    const int key = 22 + 76 * place;
    return fmt::format(
        R"(<g class="{6}" fill="#{0:06x}" fill-opacity=".13" stroke="#{0:06x}" stroke-width="1.5" )"
        R"(stroke-dasharray="{1}"><path d="{2}V{3}"/><path d="M{4} 50h18v11h-18z"/></g>)"
        R"(<text x="{5}" y="60">{6}</text>)"
        "\n",
        series.colour, series.dashes, path, kBottom, key, key + 24, series.name);
  }

  std::int64_t deepest_;
  std::int64_t stride_;  // depths per point; a point shows their greatest count
  int decades_ = 1;
  std::vector<Depth> points_;
};

}  // namespace

std::string depth_chart(const Analysis& analysis) { return DepthChart(analysis).markup(); }

}  // namespace gridproof
