#include "cli/output_file.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <system_error>

#include "cli/console.hpp"
#include "cli/files.hpp"

namespace gridproof::cli {
namespace {

using FileStatus = struct stat;

/// Where a chain of symbolic links ends, whether or not a file is there yet.
std::filesystem::path behind_links(std::filesystem::path path) {
  constexpr int kLongestChain = 40;
  for (int link = 0; link < kLongestChain; ++link) {
    std::error_code not_a_link;
    const auto target = std::filesystem::read_symlink(path, not_a_link);
    if (not_a_link) break;
    path = path.parent_path() / target;
  }
  return path;
}

mode_t mode_for_new_files() {
  const mode_t mask = umask(0);
  umask(mask);
  return 0666 & ~mask;
}

/// For a device or a pipe, which must not be renamed over.
void write_in_place(const std::string& path, std::string_view contents) {
  const int descriptor = open(path.c_str(), O_WRONLY | O_CLOEXEC);
  if (descriptor < 0) throw file_error("cannot write", path);
  const bool written = write_all(descriptor, contents);
  if (close(descriptor) != 0 || !written) throw file_error("cannot write", path);
}

}  // namespace

FolderLock::FolderLock(const std::string& file)
    : descriptor_(open((behind_links(file).parent_path() / ".").c_str(), O_RDONLY | O_CLOEXEC)) {
  if (descriptor_ >= 0) flock(descriptor_, LOCK_EX);
}

FolderLock::~FolderLock() {
  if (descriptor_ >= 0) close(descriptor_);
}

void check_can_replace(const std::string& path) {
  FileStatus old{};
  const bool is_special = stat(path.c_str(), &old) == 0 && !S_ISREG(old.st_mode);
  const std::string changed = is_special ? path : (behind_links(path).parent_path() / ".").string();
  errno = EISDIR;
  if (S_ISDIR(old.st_mode) || access(changed.c_str(), W_OK) != 0)
    throw file_error("cannot write", path);
}

void replace_file(const std::string& path, std::string_view contents) {
  standard_output().flush();
  FileStatus old{};
  const bool exists = stat(path.c_str(), &old) == 0;
  if (exists && !S_ISREG(old.st_mode)) return write_in_place(path, contents);

  const std::filesystem::path target = behind_links(path);
  std::string draft = target.parent_path() / ".gridproof-XXXXXX";
  const int descriptor = mkstemp(draft.data());
  if (descriptor < 0) throw file_error("cannot write", path);
  const bool written =
      fchmod(descriptor, exists ? old.st_mode & 0777 : mode_for_new_files()) == 0 &&
      write_all(descriptor, contents) && fsync(descriptor) == 0;
  if (close(descriptor) != 0 || !written || std::rename(draft.c_str(), target.c_str()) != 0) {
    const int cause = errno;
    unlink(draft.c_str());
    errno = cause;
    throw file_error("cannot write", path);
  }
}

}  // namespace gridproof::cli
