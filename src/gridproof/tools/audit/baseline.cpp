#include "gridproof/tools/audit/baseline.hpp"

#include <fmt/format.h>

#include <tuple>

#include "gridproof/base/text.hpp"

namespace gridproof {
namespace {

/// Hashes of a board's lines, and of their trigrams with a rough column. Most survive an edit.
std::vector<std::uint64_t> shingles_of(const Record& record) {
  std::vector<std::uint64_t> shingles;
  for (const std::string_view line : record.board) {
    shingles.push_back(digest_of(line));
    for (std::size_t at = 0; at + 3 <= line.size(); ++at)
      shingles.push_back(digest_of(line.substr(at, 3)) + at / 4);
  }
  std::ranges::sort(shingles);
  return shingles;
}

/// The Dice coefficient of two sorted lists, from 0 to 1.
double similarity(const std::vector<std::uint64_t>& a, const std::vector<std::uint64_t>& b) {
  std::vector<std::uint64_t> shared;
  std::ranges::set_intersection(a, b, std::back_inserter(shared));
  return 2 * static_cast<double>(shared.size()) / static_cast<double>(a.size() + b.size() + 1);
}

std::string fingerprint_of(const std::string& board, std::uint64_t rules) {
  return fmt::format("{:016x}", digest_of(board) ^ rules);
}

class Pairing {
 public:
  Pairing(std::span<const Record> before, std::span<const Record> now)
      : before_(before), now_(now), partners_(now.size()), is_taken_(before.size()) {}

  std::vector<std::optional<std::size_t>> run() && {
    pair_by(
        [](const Record& record) { return std::optional(std::pair(record.name, record.board)); });
    pair_by([](const Record& record) { return std::optional(record.board); });
    pair_by([](const Record& record) {
      return record.name.empty() ? std::nullopt : std::optional(record.name);
    });
    pair_similar();
    pair_in_place();
    return std::move(partners_);
  }

 private:
  void pair(std::size_t old, std::size_t current) {
    partners_[current] = old;
    is_taken_[old] = true;
  }

  template <class KeyOf>
  void pair_by(KeyOf key_of) {
    std::multimap<decltype(key_of(Record())), std::size_t> free;
    for (std::size_t old = 0; old < before_.size(); ++old) {
      if (!is_taken_[old]) free.emplace(key_of(before_[old]), old);
    }
    for (std::size_t current = 0; current < now_.size(); ++current) {
      const auto key = key_of(now_[current]);
      const auto first = free.lower_bound(key);
      if (partners_[current] || !key || first == free.end() || first->first != key) continue;
      pair(first->second, current);
      free.erase(first);
    }
  }

  /// Levels with different names are paired only if their boards are nearly the same.
  bool are_both_named(std::size_t old, std::size_t current) const {
    return !before_[old].name.empty() && !now_[current].name.empty();
  }

  void pair_similar() {
    constexpr std::size_t kMostComparisons = 1'000'000;
    std::map<std::size_t, std::vector<std::uint64_t>> free;
    for (std::size_t old = 0; old < before_.size(); ++old) {
      if (!is_taken_[old]) free[old] = shingles_of(before_[old]);
    }
    if (free.size() * std::ranges::count(partners_, std::optional<std::size_t>()) >
        kMostComparisons)
      return;

    std::vector<std::tuple<double, std::size_t, std::size_t>> candidates;
    for (std::size_t current = 0; current < now_.size(); ++current) {
      if (partners_[current]) continue;
      const auto own = shingles_of(now_[current]);
      for (const auto& [old, shingles] : free) {
        const double score = similarity(own, shingles);
        if (score > (are_both_named(old, current) ? 0.85 : 0.6))
          candidates.emplace_back(-score, old, current);
      }
    }
    std::ranges::sort(candidates);
    for (const auto& [negated_score, old, current] : candidates) {
      if (!is_taken_[old] && !partners_[current]) pair(old, current);
    }
  }

  void pair_in_place() {
    std::size_t old = 0;
    for (std::size_t current = 0; current < now_.size(); ++current) {
      if (!partners_[current] && old < before_.size() && !is_taken_[old] &&
          !are_both_named(old, current)) {
        pair(old, current);
      }
      if (const auto partner = partners_[current]) old = *partner + 1;
    }
  }

  std::span<const Record> before_;
  std::span<const Record> now_;
  std::vector<std::optional<std::size_t>> partners_;
  std::vector<bool> is_taken_;
};

}  // namespace

Record record_of(const Level& level) {
  constexpr std::size_t kLongestBoard = std::size_t{16} << 10;
  const Outline outline = level.outline();
  Record record;
  record.name = valid_utf8(level.name());
  record.fingerprint = fingerprint_of(outline.board, outline.rules);
  if (outline.board.size() > kLongestBoard) {
    record.board = {fmt::format("(too large to keep: {:016x})", digest_of(outline.board))};
  } else {
    for_each_line(outline.board,
                  [&](std::string_view line) { record.board.push_back(valid_utf8(line)); });
  }
  return record;
}

std::optional<bool> is_untouched(const Level& level, const Record& before) {
  const Outline outline = level.outline();
  if (!before.fingerprint.empty()) {
    return before.fingerprint == fingerprint_of(outline.board, outline.rules) ||
           before.fingerprint == fingerprint_of(outline.board, outline.rules_text);
  }
  if (before.board != record_of(level).board) return false;
  return outline.rules == 0 ? std::optional(true) : std::nullopt;
}

std::vector<std::optional<std::size_t>> pair_levels(std::span<const Record> before,
                                                    std::span<const Record> now) {
  return Pairing(before, now).run();
}

}  // namespace gridproof
