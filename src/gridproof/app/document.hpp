#pragma once

#include "gridproof/base/text_stream.hpp"
#include "gridproof/model/pack.hpp"

/// The use cases. Each is written once here, and every front end calls it.
namespace gridproof::app {

/// Says which level a result is about.
struct Subject {
  std::string_view file;
  std::string_view kind;
  std::size_t level = 1;  ///< from 1
  std::string_view name;
  /// The warnings about its file.
  std::span<const InputError> warnings = {};  // NOLINT(*-redundant-member-init): may be left out
  /// The line on which the level starts, or 0 if its format does not say.
  std::int64_t line = 0;

  /// `level 2 "Spiral"`
  std::string title() const;
};

/// An open file. Levels are given by their index, from 0.
struct Document {
  std::string name;      ///< of the file, for messages
  std::string text;      ///< in UTF-8, with each line ending in LF
  std::string encoding;  ///< of the file; empty for UTF-8
  Pack pack;

  const Level& level(std::size_t index) const { return *pack.levels.at(index); }
  std::vector<const Level*> levels(std::span<const std::size_t> indices) const;
  Subject subject(std::size_t index) const {
    return {name,         pack.kind->name,
            index + 1,    level(index).name(),
            pack.remarks, index < pack.first_lines.size() ? pack.first_lines[index] : 0};
  }

  /// The moves in some words. Some kinds also write several moves as one word.
  MoveList moves_in(Moves words) const;
};

/// Reads the levels of a text. A mistake is not thrown: it is left in `pack.error`, after the
/// levels that come before it. With no `kind`, the content tells it. The limits are for compiling a
/// game.
Document open_document(std::string name, DecodedText decoded, const Kind* kind = nullptr,
                       const Limits& limits = {});

}  // namespace gridproof::app
