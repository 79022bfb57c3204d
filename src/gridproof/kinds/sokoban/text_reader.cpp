#include <span>

#include "gridproof/base/text.hpp"
#include "gridproof/kinds/sokoban/notation.hpp"
#include "gridproof/kinds/sokoban/pack_lines.hpp"
#include "gridproof/kinds/sokoban/pack_reader.hpp"
#include "gridproof/kinds/sokoban/rules.hpp"
#include "gridproof/kit/playthrough.hpp"

namespace gridproof::sokoban {
namespace {

bool mentions(std::string_view text, std::string_view word) {
  return std::ranges::any_of(split_words(text), [&](std::string_view each) {
    return same_word(each.substr(0, word.size()), word);
  });
}

bool is_property(const PackLine& line) {
  constexpr std::array<std::string_view, 10> kKeys{
      "Title", "Author",       "Collection",          "Copyright", "Comment",
      "Date",  "Date created", "Date of last change", "Email",     "Solution"};
  return std::ranges::any_of(kKeys,
                             [&](std::string_view key) { return line.value_of(key).has_value(); });
}

/// The moves of a line such as `Solution (8 pushes): rrUU`.
std::string_view moves_after_label(const PackLine& line) {
  const std::size_t colon = line.text.rfind(':');
  if (colon == std::string_view::npos || !mentions(line.text.substr(0, colon), "solution"))
    return {};
  return looks_like_moves(trim(line.text.substr(colon + 1))) ? line.text.substr(colon + 1) : "";
}

class TextReader {
 public:
  explicit TextReader(std::string_view text) : lines_(classify_lines(text)) {
    for (std::size_t index = 0; index < lines_.size(); ++index) {
      if (lines_[index].role != Role::row) continue;
      if (lines_[index].starts_board) boards_.push_back({index, index});
      ++boards_.back().end;
    }
  }

  PackContents read() && {
    if (boards_.empty()) return {};
    detect_style();
    std::size_t start = start_of_heading({0, boards_.front().begin});
    Puzzle preface;
    read_notes({0, start}, preface);
    if (preface.author.empty()) preface.author = value_in({0, start}, "Copyright");
    for (std::size_t index = 0; index < boards_.size(); ++index) {
      const bool is_last = index + 1 == boards_.size();
      start = read_level(start, boards_[index], is_last ? lines_.size() : boards_[index + 1].begin);
      Puzzle& puzzle = contents_.entries.back().puzzle;
      if (puzzle.author.empty()) puzzle.author = preface.author;
      if (index == 0) puzzle.notes.insert(0, preface.notes);
    }
    return std::move(contents_);
  }

 private:
  using Role = PackLine::Role;

  /// Some lines, by their indices.
  struct Lines {
    std::size_t begin;
    std::size_t end;
  };

  static Place place_of(std::size_t index) { return {static_cast<std::int64_t>(index) + 1, 1}; }

  std::span<const PackLine> span_of(Lines lines) const {
    return std::span(lines_).subspan(lines.begin, lines.end - lines.begin);
  }
  std::string_view text_in(Lines lines) const {
    const std::string_view last = lines_[lines.end - 1].text;
    return {lines_[lines.begin].text.data(), last.data() + last.size()};
  }
  std::string_view value_in(Lines lines, std::string_view key) const {
    for (const PackLine& line : span_of(lines)) {
      if (const auto value = line.value_of(key); value && line.role == Role::text) return *value;
    }
    return {};
  }
  bool has_title_key(Lines lines) const { return !value_in(lines, "Title").empty(); }

  bool is_plain_text(std::size_t index) const {
    return index < lines_.size() && lines_[index].role == Role::text && !is_property(lines_[index]);
  }

  /// Some layouts can be told only from the pack as a whole.
  void detect_style() {
    title_keys_are_above_ = has_title_key({0, boards_.front().begin}) &&
                            !has_title_key({boards_.back().end, lines_.size()});
    if (boards_.size() < 2) return;
    const Lines gap{boards_[0].end, boards_[1].begin};
    const std::size_t heading = start_of_heading(gap);
    headings_have_keys_ = std::ranges::any_of(span_of({heading, gap.end}), is_property);
    titles_are_below_ =
        (heading == gap.begin || heading == gap.end) &&
        !has_title_key({gap.begin, lines_.size()}) &&
        std::ranges::all_of(boards_, [&](Lines board) {
          return is_plain_text(board.end) && !mentions(lines_[board.end].text, "solution") &&
                 (board.end + 1 == lines_.size() || lines_[board.end + 1].role == Role::blank);
        });
  }

  /// Returns the line at which the next level starts. Its board starts at `next_board`.
  std::size_t read_level(std::size_t start, Lines board, std::size_t next_board) {
    PackEntry& entry = contents_.entries.emplace_back();
    Puzzle& puzzle = entry.puzzle;
    std::vector<Excerpt> rows;
    for (std::size_t index = board.begin; index < board.end; ++index)
      rows.push_back({lines_[index].text, lines_[index].text.data(), place_of(index)});
    read_board(rows, place_of(board.begin), puzzle);
    read_solutions({board.end, next_board}, puzzle);
    sort_solutions(puzzle);
    const std::size_t next =
        next_board == lines_.size() ? next_board : start_of_heading({board.end, next_board});
    read_heading({start, board.begin}, puzzle);
    if (titles_are_below_) read_heading({board.end, board.end + 1}, puzzle);
    read_notes({board.end, next}, puzzle);

    std::size_t end = next;
    while (lines_[end - 1].words().empty() ||
           (lines_[end - 1].role == Role::blank && end > board.end + 1))
      --end;
    entry.line = place_of(board.begin).line;
    entry.rows = text_in(board);
    entry.whole = text_in({contents_.entries.size() == 1 ? 0 : start, end});
    puzzle.source = entry.whole;
    return next;
  }

  /// Of the lines above a board, the first that belongs to it and not to the level before.
  std::size_t start_of_heading(Lines gap) const {
    if (titles_are_below_) return gap.end;
    std::size_t end = gap.end;
    while (end > gap.begin &&
           (lines_[end - 1].role == Role::blank || trim(lines_[end - 1].text).starts_with("::")))
      --end;
    std::size_t begin = end;
    while (begin > gap.begin && (lines_[begin - 1].role == Role::text ||
                                 (gap.begin == 0 && lines_[begin - 1].role == Role::moves)))
      --begin;
    if (begin == end) return gap.end;

    const bool touches_board = end == gap.end;
    const bool hangs_on = begin > 0 && lines_[begin - 1].role != Role::blank;
    for (std::size_t index = begin; title_keys_are_above_ && hangs_on && index < end; ++index) {
      if (lines_[index].value_of("Title")) return index;
    }
    if (is_property(lines_[end - 1])) {
      // Above the first board, a name with an author may as well be the pack's.
      const bool has_title = is_plain_text(begin) && (gap.begin > 0 || headings_have_keys_);
      return !hangs_on && (touches_board || has_title || title_keys_are_above_) ? begin : gap.end;
    }
    if (!hangs_on) return begin;
    // Text right below a board or a solution is a note, unless nothing else could be the title.
    return touches_board || end - 1 == gap.begin || gap.begin == 0 ? end - 1 : gap.end;
  }

  void read_heading(Lines heading, Puzzle& puzzle) {
    const bool has_key = has_title_key(heading);
    for (std::size_t index = heading.end; index-- > heading.begin && !has_key;) {
      PackLine& line = lines_[index];
      if (line.role == Role::blank || line.role == Role::comment || is_property(line)) continue;
      puzzle.name = line.words();
      line.role = Role::blank;
      break;
    }
    read_notes(heading, puzzle);
  }

  void read_notes(Lines lines, Puzzle& puzzle) const {
    // A `Title:` above the first level names the pack, and so it stays a note.
    const bool is_preface = contents_.entries.empty();
    for (const PackLine& line : span_of(lines)) {
      const auto title =
          is_preface || line.role != Role::text ? std::nullopt : line.value_of("Title");
      const auto author = line.role != Role::text ? std::nullopt : line.value_of("Author");
      const bool is_mark = trim(line.text).starts_with("::") || line.value_of("Comment") == "" ||
                           line.value_of("Comment-End");
      if (title) {
        puzzle.name = *title;
      } else if (author) {
        puzzle.author = *author;
      } else if (line.role != Role::blank && line.role != Role::row && !is_mark) {
        (puzzle.notes += line.words()) += '\n';
      }
    }
  }

  /// The lines of a solution, and its label, then count as the level's own, like its rows.
  void read_solutions(Lines gap, Puzzle& puzzle) {
    for (std::size_t index = gap.begin; index < gap.end;) {
      const PackLine& first = lines_[index];
      std::string moves(first.role == Role::text ? moves_after_label(first) : "");
      Lines run{index, index + (moves.empty() ? 0 : 1)};
      for (; run.end < gap.end && lines_[run.end].role == Role::moves; ++run.end)
        moves += lines_[run.end].text;
      index = std::max(run.end, index + 1);
      if (moves.empty()) continue;

      std::size_t above = run.begin;
      while (above > gap.begin && lines_[above - 1].role == Role::blank) --above;
      const bool has_label =
          above > gap.begin && lines_[above - 1].role == Role::text && first.role == Role::moves;
      const std::string_view label = has_label ? lines_[above - 1].words() : "";
      const bool is_labelled = first.role == Role::text || mentions(label, "solution");
      // A saved game need not win, and one with jumps is played backwards.
      if (moves.find_first_of("*[{") != std::string::npos ||
          (!is_labelled && (mentions(label, "snapshot") || mentions(label, "save"))))
        continue;
      const Role role = store(moves, is_labelled, place_of(run.begin), puzzle);
      if (role == Role::row && has_label && is_labelled) lines_[above - 1].role = role;
      for (; run.begin < run.end; ++run.begin) lines_[run.begin].role = role;
    }
  }

  /// Returns the role that the lines of these moves turn out to have.
  Role store(std::string_view text, bool is_labelled, Place place, Puzzle& puzzle) {
    constexpr std::size_t kMostMovesInPack = 10 * kMostMoves;
    constexpr std::size_t kLongestWord = 8;
    const bool may_be_word = !is_labelled && trim(text).size() <= kLongestWord;  // such as "Dull"
    try {
      if (moves_in_pack_ > kMostMovesInPack)
        throw InputError(place,
                         "this is one too many, expected at most 10,000,000 moves in a pack");
      MoveList moves = read_moves(text, place);
      moves_in_pack_ += moves.size();
      if (may_be_word && !wins(moves, puzzle)) return Role::text;
      puzzle.stored_solutions.push_back(std::move(moves));
      return Role::row;
    } catch (const InputError& mistake) {
      if (may_be_word) return Role::text;
      contents_.warnings.emplace_back(
          place, std::string("warning: a solution is skipped: ") + mistake.what());
      return Role::moves;
    }
  }

  static bool wins(Moves moves, const Puzzle& puzzle) {
    const Rules rules(puzzle);
    Playthrough game(rules);
    return !game.play(moves) && game.won() && game.moves().size() == moves.size();
  }

  std::vector<PackLine> lines_;
  std::vector<Lines> boards_;
  // Usually a plain title stands above its board, and `Title:` and `Author:` lines below it.
  bool title_keys_are_above_ = false;
  bool headings_have_keys_ = false;
  bool titles_are_below_ = false;
  std::size_t moves_in_pack_ = 0;
  PackContents contents_;
};

}  // namespace

PackContents read_text_pack(std::string_view text) { return TextReader(text).read(); }

}  // namespace gridproof::sokoban
