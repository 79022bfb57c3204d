#pragma once

#include <string>
#include <string_view>

namespace gridproof::cli {

/// Keeps other gridproof processes waiting that would lock the folder of the same file. Where the
/// file system has no locks, it does nothing.
class FolderLock {
 public:
  explicit FolderLock(const std::string& file);
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;
  ~FolderLock();

 private:
  int descriptor_;
};

/// Throws the `UsageError` that `replace_file` would, so far as that can be known in advance.
void check_can_replace(const std::string& path);

/// Replaces a file atomically: readers, and a crash, see the old contents or the new.
void replace_file(const std::string& path, std::string_view contents);

}  // namespace gridproof::cli
