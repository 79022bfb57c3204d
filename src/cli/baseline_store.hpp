#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gridproof/puzzle/audit/baseline.hpp"
#include "gridproof/puzzle/audit/check.hpp"
#include "gridproof/puzzle/pack.hpp"

namespace gridproof::cli {

inline constexpr std::string_view kBaselineEnding = ".baseline.json";

/// The baseline of one file, with its records matched to the levels that the file has now.
class BaselineStore {
 public:
  /// A baseline that cannot be used counts as empty, and `fault` says why and what to do.
  BaselineStore(const std::string& file, const Pack& pack);

  const std::string& path() const { return path_; }
  bool is_missing() const { return is_missing_; }
  const std::optional<std::string>& fault() const { return fault_; }

  /// Null for a new level.
  const Record* record_for(std::size_t index) const;

  /// The records that no level matches, by their old index.
  std::map<std::size_t, Record> orphans() const;

  /// Stores the results of some levels, by index, and keeps the records of the others. The file is
  /// read again under a lock, so that shards can update it side by side. One that cannot be read is
  /// never replaced: that throws `UsageError`. Returns how many records stay as they were because
  /// this search got less far.
  int update(const std::map<std::size_t, Checkup>& checkups, bool drops_orphans);

 private:
  void read();

  const Pack& pack_;
  std::string path_;
  std::string kind_;
  std::vector<Record> levels_;
  std::vector<Record> stored_;
  std::vector<std::optional<std::size_t>> partners_;
  std::optional<std::string> fault_;
  bool is_missing_ = false;
};

}  // namespace gridproof::cli
