#include <fmt/format.h>

#include <exception>
#include <new>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cli/command.hpp"
#include "cli/manual.hpp"
#include "cli/terminal/console.hpp"
#include "gridproof/base/text.hpp"
#include "gridproof/model/level.hpp"

namespace gridproof::cli {
namespace {

using Arguments = std::vector<std::string>;

/// Judges call a checker with no subcommand, so a link can carry one in its name.
Arguments implied_by(std::string_view program) {
  constexpr std::string_view kJudgeLink = "gridproof-judge-";
  program.remove_prefix(program.rfind('/') + 1);
  if (!program.starts_with(kJudgeLink)) return {};
  return {"judge", std::string(program.substr(kJudgeLink.size()))};
}

const CommandEntry& command_named(std::string_view name) {
  if (name == "analyze") return kAnalyse;
  std::vector<std::string> names;
  for (const CommandEntry* entry : kCommands) {
    if (entry->name == name) return *entry;
    names.emplace_back(entry->name);
  }
  throw UsageError(fmt::format("{}, expected {} (see gridproof --help)",
                               name.empty() ? "no command" : "unknown command " + quote(name),
                               listed(names, "or")));
}

std::optional<std::string> about_the_program(std::string_view flag, const std::string& value) {
  if (flag == "--help" || flag == "-h" || flag == "help") return overview();
  if (flag == "--version") return "gridproof " GRIDPROOF_VERSION "\n";
  if (flag == "--man") return man_page();
  if (flag == "--completions") return completions_for(value);
  return std::nullopt;
}

int dispatch(Arguments arguments, int& usage_exit_code) {
  if (arguments.size() == 2 && arguments[0] == "help") arguments = {arguments[1], "--help"};
  const std::string name = arguments.empty() ? "" : arguments.front();
  if (const auto text = about_the_program(name, arguments.size() == 2 ? arguments[1] : "")) {
    standard_output() << *text;
    return exit_code::kOk;
  }

  const CommandEntry& entry = command_named(name);
  usage_exit_code = entry.usage_exit_code;
  const auto [command, syntax] = Invocation(entry);
  arguments.erase(arguments.begin());
  command->translate(syntax, arguments);
  return parse(entry, syntax, std::move(arguments)) ? command->run() : exit_code::kOk;
}

int fail(int code, std::string_view reason) noexcept {
  try {
    print_error("gridproof: " + std::string(reason));
  } catch (const std::exception&) {
    return exit_code::kBadInput;  // standard output is broken too
  }
  return code;
}

int run(int count, char** values) noexcept {
  int usage_exit_code = exit_code::kBadInput;
  try {
    Arguments arguments = implied_by(count > 0 ? values[0] : "");
    if (count > 0) arguments.insert(arguments.end(), values + 1, values + count);
    const int code = dispatch(std::move(arguments), usage_exit_code);
    standard_output().flush();
    return code;
  } catch (const UsageError& error) {
    return fail(usage_exit_code, error.what());
  } catch (const Unsupported& error) {
    return fail(usage_exit_code, error.what());
  } catch (const SceneTooLarge& error) {
    return fail(usage_exit_code, error.what());
  } catch (const std::bad_alloc&) {
    return fail(exit_code::kUndecided, "out of memory");
  } catch (const std::exception& error) {
    return fail(exit_code::kInternal, std::string("internal error: ") + error.what());
  }
}

}  // namespace
}  // namespace gridproof::cli

int main(int argc, char** argv) { return gridproof::cli::run(argc, argv); }
