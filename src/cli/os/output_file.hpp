#pragma once

#include <string>
#include <string_view>

#include "cli/os/descriptor.hpp"

namespace gridproof::cli {

/// Locks the folder of a file against other gridproof processes. Where the
/// file system has no locks, it does nothing.
class FolderLock {
 public:
  explicit FolderLock(const std::string& file);

 private:
  Descriptor descriptor_;
};

/// Throws the `UsageError` that `replace_file` would, so far as that can be known in advance.
void check_can_replace(const std::string& path);

/// Gives a file new contents. Where it can, it renames a new file into place, so that readers, and
/// a crash, see the old contents or the new. Links, pipes, devices, open descriptors such as
/// /dev/stdout, and files that may be written but not renamed over are written through.
/// Neither Ctrl-C nor a full disk leaves a regular file half written.
void replace_file(const std::string& path, std::string_view contents);

}  // namespace gridproof::cli
