#include "cli/commands/batch.hpp"

#include <fmt/format.h>

#include "cli/os/interruption.hpp"
#include "cli/terminal/console.hpp"
#include "cli/terminal/progress_line.hpp"
#include "gridproof/base/text.hpp"
#include "gridproof/tools/solve/solve_all.hpp"

namespace gridproof::cli {

void Batch::declare(Syntax& syntax) {
  syntax.positionals = {level_files(files_)};
  levels_.declare(syntax);
  syntax.options.push_back(shard_option(shard_));
  limits_.declare(syntax);
  limits_.declare_states(syntax);
}

int Batch::for_each_file(const std::function<int(const std::string&)>& work) {
  if (files_.size() > 1) levels_.take_what_files_have();
  int code = exit_code::kOk;
  for (const std::string& file : files_) {
    if (Interruption::flag()) return exit_code::worse(code, exit_code::kUndecided);
    try {
      code = exit_code::worse(code, work(file));
    } catch (const UsageError& error) {
      print_error(fmt::format("gridproof: {}", error.what()));
      code = exit_code::kBadInput;
    } catch (const Unsupported& error) {
      print_error(fmt::format("gridproof: {}: {}", file, error.what()));
      code = exit_code::kBadInput;
    }
  }
  if (dealt_ > 0 || !names_a_level() || code == exit_code::kBadInput) return code;
  print_error("gridproof: --level: none of the files has a level " +
              quote(levels_.level().value_or("")));
  return exit_code::kBadInput;
}

Selection Batch::load(const std::string& path, std::string* original) {
  Selection selection = levels_.load(path, original, limits_.limits());
  std::vector<std::size_t> own;
  for (const std::size_t index : selection.chosen) {
    if (shard_.owns(dealt_++)) own.push_back(index);
  }
  selection.chosen = std::move(own);
  return selection;
}

int Batch::report_mistakes(const Selection& selection) const {
  if (selection.pack.error || !is_strict_ || selection.pack.remarks.empty())
    return selection.report_mistake();
  print_error(fmt::format("gridproof: {}: {}, which --strict does not allow", selection.name,
                          counted(std::ssize(selection.pack.remarks), "warning")));
  return exit_code::kBadInput;
}

int Batch::for_each_level(const Selection& selection, const Job& job) const {
  int code = exit_code::kOk;
  std::int64_t left = std::ssize(selection.chosen);
  ProgressLine line;
  const auto work = [&](std::size_t place, const Limits& limits) -> std::function<void()> {
    return [&, tell = job(selection.chosen[place], limits)] {
      line.clear();
      code = exit_code::worse(code, tell());
      standard_output().flush();
      --left;
    };
  };
  std::function<void(std::size_t, const Progress&)> show;
  if (ProgressLine::is_wanted()) {
    show = [&](std::size_t place, const Progress& progress) {
      line.show(selection.chosen[place] + 1, progress);
    };
  }

  const Interruption interruption;
  Limits limits = limits_.limits();
  limits.cancelled = &Interruption::flag();
  run_pack(selection.chosen.size(), limits, work, show);
  if (left == 0) return code;
  print_error("gridproof: interrupted, with " + counted(left, "level") + " not tried");
  return exit_code::worse(code, exit_code::kUndecided);
}

}  // namespace gridproof::cli
