#include "cli/baseline_store.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <utility>

#include "cli/files.hpp"
#include "cli/output_file.hpp"
#include "gridproof/api/baseline_file.hpp"
#include "gridproof/base/text.hpp"

namespace gridproof::cli {

BaselineStore::BaselineStore(const std::string& file, const Pack& pack)
    : pack_(pack), path_(file + std::string(kBaselineEnding)), kind_(pack.kind->name) {
  for (const auto& level : pack.levels) levels_.push_back(record_of(*level));
  // A baseline that is a link is written in place, and must not be read half written.
  const FolderLock lock(path_);
  read();
}

void BaselineStore::read() {
  stored_.clear();
  fault_.reset();
  std::error_code error;
  is_missing_ = !std::filesystem::exists(path_, error) && !error;
  if (is_missing_) {
    fault_ = path_ + ": there is no baseline yet; check --update writes one";
  } else {
    try {
      Baseline baseline = api::read_baseline(InputFile(path_).text());
      if (baseline.kind != kind_)
        throw InputError(
            {}, fmt::format("the baseline is for {}, expected {}", quote(baseline.kind), kind_));
      stored_ = std::move(baseline.records);
    } catch (const InputError& damage) {
      fault_ = damage.located_in(path_) +
               "; it is left as it is. To start afresh, delete it and run check --update";
    }
  }
  partners_ = pair_levels(stored_, levels_);
}

const Record* BaselineStore::record_for(std::size_t index) const {
  const std::optional<std::size_t> partner = partners_[index];
  return partner ? &stored_[*partner] : nullptr;
}

std::map<std::size_t, Record> BaselineStore::orphans() const {
  std::map<std::size_t, Record> left;
  for (const Record& record : stored_) left.emplace(left.size(), record);
  for (const auto& partner : partners_) {
    if (partner) left.erase(*partner);
  }
  return left;
}

int BaselineStore::update(const std::map<std::size_t, Checkup>& checkups, bool drops_orphans) {
  const FolderLock lock(path_);
  read();
  if (fault_ && !is_missing_) throw UsageError(*fault_);

  Baseline baseline{kind_, {}};
  int kept = 0;
  for (std::size_t index = 0; index < levels_.size(); ++index) {
    const Record* const before = record_for(index);
    if (const auto found = checkups.find(index); found != checkups.end()) {
      const Checkup& checkup = found->second;
      baseline.records.push_back(record_to_store(*pack_.levels[index], before, checkup));
      kept += baseline.records.back().verdict != checkup.record.verdict ? 1 : 0;
    } else if (before != nullptr) {
      baseline.records.push_back(*before);
    }
  }
  if (!drops_orphans) {
    for (const auto& [index, record] : orphans()) {
      const std::size_t place = std::min(index, baseline.records.size());
      baseline.records.insert(baseline.records.begin() + static_cast<std::ptrdiff_t>(place),
                              record);
    }
  }
  replace_file(path_, api::baseline_text(baseline));
  return kept;
}

}  // namespace gridproof::cli
