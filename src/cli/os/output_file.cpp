#include "cli/os/output_file.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <optional>
#include <system_error>

#include "cli/os/files.hpp"
#include "cli/os/interruption.hpp"
#include "cli/terminal/console.hpp"
#include "gridproof/base/text.hpp"

namespace gridproof::cli {
namespace {

using FileStatus = struct stat;

std::filesystem::path folder_of(const std::filesystem::path& file) {
  return file.parent_path() / ".";
}

/// The descriptor that a path such as /dev/fd/3 or /proc/self/fd/3 names, if it names one.
std::optional<int> descriptor_named_by(const std::filesystem::path& path) {
  std::error_code missing;
  const auto folder = std::filesystem::canonical(folder_of(path), missing);
  if (missing || folder != std::filesystem::canonical("/dev/fd", missing)) return std::nullopt;
  return parse_int(path.filename().string());
}

/// Where a chain of symbolic links ends: at a descriptor's name, or at a file that need not be
/// there yet.
std::filesystem::path behind_links(std::filesystem::path path) {
  constexpr int kLongestChain = 40;
  for (int link = 0; link < kLongestChain && !descriptor_named_by(path); ++link) {
    std::error_code not_a_link;
    const auto target = std::filesystem::read_symlink(path, not_a_link);
    if (not_a_link) break;
    path = path.parent_path() / target;
  }
  return path;
}

/// If the result is false, `errno` says why.
bool can_write(const std::string& path) {
  const std::filesystem::path target = behind_links(path);
  if (const auto descriptor = descriptor_named_by(target)) {
    const int flags = fcntl(*descriptor, F_GETFL);
    errno = EBADF;
    return flags >= 0 && (flags & O_ACCMODE) != O_RDONLY;
  }
  FileStatus status{};
  if (stat(path.c_str(), &status) != 0)
    return errno == ENOENT && !path.empty() && access(folder_of(target).c_str(), W_OK) == 0;
  errno = EISDIR;
  return !S_ISDIR(status.st_mode) && access(path.c_str(), W_OK) == 0;
}

mode_t mode_for_new_files() {
  const mode_t mask = umask(0);
  umask(mask);
  return 0666 & ~mask;
}

/// Writes a draft and renames it to `path`. Returns false, with nothing changed, if the draft
/// cannot take the file's place with the same names, owner and permissions.
bool replace_by_rename(const std::string& path, std::string_view contents) {
  FileStatus old{};
  const bool exists = lstat(path.c_str(), &old) == 0;
  if (exists && (!S_ISREG(old.st_mode) || old.st_nlink > 1)) return false;

  const DeferredSignals deferred;
  std::string name = folder_of(path) / ".gridproof-XXXXXX";
  const Descriptor draft(mkstemp(name.data()));
  if (draft.get() < 0) return false;
  const bool is_alike =
      (!exists || fchown(draft.get(), old.st_uid, old.st_gid) == 0) &&
      fchmod(draft.get(), exists ? old.st_mode & 0777 : mode_for_new_files()) == 0;
  if (is_alike && (!write_all(draft.get(), contents) || fsync(draft.get()) != 0)) {
    const int cause = errno;
    unlink(name.c_str());
    errno = cause;
    throw file_error("cannot write", path);
  }
  if (is_alike && std::rename(name.c_str(), path.c_str()) == 0) return true;
  unlink(name.c_str());
  return false;
}

/// The part that makes the file longer is written first, so that a full disk shows while the old
/// contents are still whole.
bool overwrite(int file, off_t old_size, std::string_view contents) {
  const DeferredSignals deferred;
  const auto write_at = [&](off_t offset, std::string_view bytes) {
    return lseek(file, offset, SEEK_SET) == offset && write_all(file, bytes);
  };
  const off_t new_size = std::ssize(contents);
  const off_t overlap = std::min(old_size, new_size);
  if (!write_at(overlap, contents.substr(overlap))) {
    const int cause = errno;
    if (ftruncate(file, old_size) == 0) errno = cause;
    return false;
  }
  return write_at(0, contents.substr(0, overlap)) && ftruncate(file, new_size) == 0 &&
         fsync(file) == 0;
}

void write_through(const std::string& path, std::string_view contents) {
  // Opening /dev/stdout anew would lose its offset in a file, and whether it appends.
  const auto inherited = descriptor_named_by(behind_links(path));
  const Descriptor file(inherited ? dup(*inherited)
                                  : open(path.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0666));
  FileStatus status{};
  if (file.get() < 0 || fstat(file.get(), &status) != 0) throw file_error("cannot write", path);
  const bool is_stream = inherited || !S_ISREG(status.st_mode);
  if (is_stream ? !write_all(file.get(), contents)
                : !overwrite(file.get(), status.st_size, contents))
    throw file_error("cannot write", path);
}

}  // namespace

FolderLock::FolderLock(const std::string& file)
    : descriptor_(open(folder_of(behind_links(file)).c_str(), O_RDONLY | O_CLOEXEC)) {
  if (descriptor_.get() >= 0) flock(descriptor_.get(), LOCK_EX);
}

void check_can_replace(const std::string& path) {
  if (!can_write(path)) throw file_error("cannot write", path);
}

void replace_file(const std::string& path, std::string_view contents) {
  standard_output().flush();
  check_can_replace(path);  // a rename would replace even a read-only file
  if (!replace_by_rename(path, contents)) write_through(path, contents);
}

}  // namespace gridproof::cli
