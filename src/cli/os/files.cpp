#include "cli/os/files.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <filesystem>
#include <system_error>

#include "cli/terminal/console.hpp"
#include "gridproof/base/input_error.hpp"

namespace gridproof::cli {
namespace {

using FileStatus = struct stat;

}  // namespace

UsageError file_error(std::string_view action, std::string_view file) {
  const std::string cause = std::generic_category().message(errno);
  return UsageError{fmt::format("{} {}: {}", action, file, cause)};
}

bool write_all(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = write(descriptor, bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) return false;
    if (written > 0) bytes.remove_prefix(written);
  }
  return true;
}

bool is_directory(const std::string& path) {
  FileStatus status{};
  return stat(path.c_str(), &status) == 0 && S_ISDIR(status.st_mode);
}

bool is_regular_or_new(const std::string& path) {
  FileStatus status{};
  return lstat(path.c_str(), &status) != 0 || S_ISREG(status.st_mode);
}

bool is_same_file(const std::string& a, const std::string& b) {
  std::error_code missing;
  return std::filesystem::equivalent(a, b, missing);
}

InputFile::InputFile(const std::string& path)
    : name_(path == "-" ? "<stdin>" : path),
      descriptor_(path == "-" ? STDIN_FILENO : open(path.c_str(), O_RDONLY | O_CLOEXEC)) {
  if (descriptor_ < 0) throw file_error("cannot open", name_);
}

InputFile::~InputFile() {
  if (descriptor_ != STDIN_FILENO) close(descriptor_);
}

ByteSource InputFile::source() const {
  return [this](std::span<char> buffer) -> std::size_t {
    standard_output().flush();
    while (true) {
      const ssize_t count = read(descriptor_, buffer.data(), buffer.size());
      if (count >= 0) return count;
      if (errno != EINTR) throw file_error("cannot read", name_);
    }
  };
}

DecodedText InputFile::decode(std::string_view encoding, std::string* original) const {
  FileStatus status{};
  const bool has_size = fstat(descriptor_, &status) == 0 && S_ISREG(status.st_mode);
  const auto read = [from = source(), original](std::span<char> buffer) {
    const std::size_t count = from(buffer);
    if (original != nullptr) original->append(buffer.data(), count);
    return count;
  };
  return decode_text(read, encoding, has_size ? status.st_size : 0);
}

}  // namespace gridproof::cli
