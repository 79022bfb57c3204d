#pragma once

#include <string>
#include <string_view>

#include "cli/command.hpp"
#include "gridproof/base/text_stream.hpp"

namespace gridproof::cli {

/// "cannot open FILE: No such file or directory", from `errno`.
UsageError file_error(std::string_view action, std::string_view file);

/// Returns false on failure, with `errno` set.
bool write_all(int descriptor, std::string_view bytes);

bool is_directory(const std::string& path);
/// False for a link, a pipe or a device, where a second write may add to the first.
bool is_regular_or_new(const std::string& path);
bool is_same_file(const std::string& a, const std::string& b);

/// A file open for reading, or standard input for "-". Throws `UsageError`.
class InputFile {
 public:
  explicit InputFile(const std::string& path);
  InputFile(const InputFile&) = delete;
  InputFile& operator=(const InputFile&) = delete;
  ~InputFile();

  /// The name that messages use.
  const std::string& name() const { return name_; }

  /// Standard output is flushed before each read, so no answer waits on input yet to come.
  ByteSource source() const;

  /// Reads the whole file as text. A file that is too large is refused unread.
  /// The raw bytes go to `original`, if that is given.
  DecodedText decode(std::string_view encoding, std::string* original = nullptr) const;
  std::string text() const { return decode({}).text; }

 private:
  std::string name_;
  int descriptor_;
};

}  // namespace gridproof::cli
