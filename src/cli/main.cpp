#include <fmt/format.h>

#include <array>
#include <exception>
#include <new>
#include <string>
#include <string_view>
#include <vector>

#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/parser.hpp"
#include "gridproof/base/text.hpp"
#include "gridproof/puzzle/level.hpp"

namespace gridproof::cli {
namespace {

using Arguments = std::vector<std::string>;

constexpr std::array kCommands{&kSolve, &kReplay,   &kPlay,   &kConvert, &kAnalyse,
                               &kCheck, &kGenerate, &kAnswer, &kJudge,   &kStress};

void print_overview() {
  TextWriter& out = standard_output();
  out << "An exact solver and level checker for turn-based grid puzzles\n"
         "Usage: gridproof COMMAND [ARGUMENTS]\n\nCommands:\n";
  for (const CommandEntry* entry : kCommands) {
    out << fmt::format("  {:10}{}\n", entry->name, entry->summary);
  }
  out << "\nEach command has its own --help. Example:\n"
         "  gridproof solve examples/abbott.toml --level 1\n";
}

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

int dispatch(Arguments arguments, int& usage_exit_code) {
  if (arguments.size() == 2 && arguments[0] == "help") arguments = {arguments[1], "--help"};
  const std::string name = arguments.empty() ? "" : arguments.front();
  if (name == "--help" || name == "-h" || name == "help") {
    print_overview();
    return exit_code::kOk;
  }
  if (name == "--version") {
    standard_output() << "gridproof " GRIDPROOF_VERSION "\n";
    return exit_code::kOk;
  }

  const CommandEntry& entry = command_named(name);
  usage_exit_code = entry.usage_exit_code;
  const auto command = entry.make();
  Syntax syntax;
  command->declare(syntax);
  arguments.erase(arguments.begin());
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
