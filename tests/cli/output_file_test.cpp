// What becomes of the files that options name.
#include <fcntl.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/inotify.h>
#endif

#include <csignal>
#include <filesystem>

#include "support/levels.hpp"
#include "support/program.hpp"

namespace gridproof::test {
namespace {

using testing::EndsWith;
using testing::HasSubstr;
using testing::StartsWith;

/// A command that ends where a file's name goes, and how what it writes there starts.
struct FileWriter {
  const char* name;
  const char* command;
  const char* start;
};

std::ostream& operator<<(std::ostream& out, const FileWriter& writer) { return out << writer.name; }

class OutputFile : public testing::TestWithParam<FileWriter> {
 protected:
  OutputFile() {
    scratch_.write("in", "2 2 0 4\n");
    scratch_.write("ans", "4\n");
    scratch_.write("pack.vxl", contents_of(files_in("examples", ".vxl").at(0)));
    std::filesystem::create_directory(scratch_.path("out"));
    scratch_.write("out/old", old_text());
  }

  /// Longer than any that replaces it.
  static const std::string& old_text() {
    static const std::string text(1 << 20, '~');
    return text;
  }

  /// Runs a script in which `save FILE` is the command. File permissions bind it even as root.
  Result shell(const std::string& script) const {
    const std::string powerless =
        geteuid() == 0 ? "setpriv --bounding-set=-all --inh-caps=-all " : "";
    scratch_.write("script", "save() { " + powerless + "gridproof " + GetParam().command +
                                 " \"$1\"; }\n" + script);
    return run_script("bash script; code=$?; chmod u+w out; exit $code", scratch_);
  }

  std::string file(const std::string& name) const { return contents_of(scratch_.path(name)); }

  void expect_saved(const std::string& name) const {
    const std::string text = file(name);
    EXPECT_THAT(text.substr(0, 100), StartsWith(GetParam().start)) << name;
    EXPECT_FALSE(text.ends_with('~')) << name;
  }

  void expect_no_draft() const {
    for (const auto& entry : std::filesystem::directory_iterator(scratch_.path("out")))
      EXPECT_THAT(entry.path().filename(), testing::Not(StartsWith(".gridproof")));
  }

  const Scratch& scratch() const { return scratch_; }

 private:
  Scratch scratch_;
};

TEST_P(OutputFile, StandardOutputKeepsItsPlaceInAFile) {
  shell(
      "{ echo before; save /dev/stdout; echo after; } >new; echo before >log; save /dev/stdout "
      ">>log; echo after >>log");
  for (const char* name : {"new", "log"}) {
    EXPECT_THAT(file(name), testing::AllOf(StartsWith("before\n"), HasSubstr(GetParam().start),
                                           EndsWith("after\n")));
  }
}

TEST_P(OutputFile, DescriptorsAndPipesAreWrittenThrough) {
  shell(R"(echo before >log; save /dev/fd/7 7>>log
save >(cat >substituted); wait $!
mkfifo pipe; cat pipe >piped & exec 8>pipe; save pipe; exec 8>&-; wait)");
  EXPECT_THAT(file("log"), StartsWith(std::string("before\n") + GetParam().start));
  expect_saved("substituted");
  expect_saved("piped");
  EXPECT_THAT(shell("save /dev/fd/7 7<out/old").out, HasSubstr("cannot write /dev/fd/7"));
  EXPECT_TRUE(file("out/old") == old_text());
}

TEST_P(OutputFile, LinksStayLinks) {
  shell(R"(ln out/old hard; ln -s out/old soft; save soft
ln -s out/new dangling; save dangling
echo '~' >one; ln one other; save one)");
  for (const char* name : {"out/old", "hard", "out/new", "other"}) expect_saved(name);
  EXPECT_THAT(shell("ln -s loop loop; save loop").out, HasSubstr("cannot write loop"));
  for (const char* name : {"soft", "dangling", "loop"})
    EXPECT_TRUE(std::filesystem::is_symlink(scratch().path(name))) << name;
}

TEST_P(OutputFile, TheFilesOwnPermissionsDecide) {
  EXPECT_THAT(shell("chmod 444 out/old; save out/old").out,
              HasSubstr("out/old: Permission denied"));
  EXPECT_TRUE(file("out/old") == old_text());
  EXPECT_THAT(shell("chmod 555 out; save out/new").out, HasSubstr("out/new: Permission denied"));
  shell("chmod 644 out/old; chmod 555 out; save out/old");
  expect_saved("out/old");
}

TEST(FullDisk, AWriteThatFindsNoRoomLosesNothing) {
  const Scratch scratch;
  scratch.write("in", "2 2 0 4\n");
  scratch.write("old", "old");
  std::filesystem::create_symlink("old", scratch.path("link"));
  for (const std::string name : {"old", "link"}) {
    // No file may grow past one block. That sends a signal, unless it is ignored.
    const std::string script =
        "ulimit -c 0; ulimit -f 1; exec gridproof solve in --json --svg " + name;
    EXPECT_THAT(run_script("trap '' XFSZ; " + script, scratch).out,
                HasSubstr(name + ": File too large"));
    EXPECT_EQ(run_script(script, scratch).code, 128 + SIGXFSZ);
    EXPECT_EQ(contents_of(scratch.path("old")), "old");
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(scratch.path()), {}), 3);
  }
}

#ifdef __linux__
/// Runs a command, and has the kernel send it `signal` at the moment that it makes a file in
/// `watched`. Returns the wait status.
int run_until_it_creates(const std::string& command, const Scratch& folder,
                         const std::string& watched, int signal) {
  const std::string script =
      "cd '" + folder.path() + "'; exec '" + program_path() + "' " + command + " >/dev/null 2>&1";
  const pid_t child = fork();
  if (child == 0) {
    static_cast<void>(std::signal(signal, SIG_DFL));
    const int events = inotify_init();
    if (inotify_add_watch(events, watched.c_str(), IN_CREATE) >= 0 &&
        fcntl(events, F_SETFL, O_ASYNC) == 0 && fcntl(events, F_SETOWN, getpid()) == 0 &&
        fcntl(events, F_SETSIG, signal) == 0)
      execl("/bin/sh", "sh", "-c", script.c_str(), nullptr);
    _exit(127);
  }
  int status = 0;
  waitpid(child, &status, 0);
  return status;
}

TEST_P(OutputFile, ASignalLeavesNoDraftBehind) {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    scratch().write("out/old", old_text());
    const int status = run_until_it_creates(GetParam().command + std::string(" out/old"), scratch(),
                                            scratch().path("out"), signal);
    // Ctrl-C only tells generate to stop its search.
    const bool goes_on = signal == SIGINT && GetParam().name == std::string("generate");
    EXPECT_EQ(WIFSIGNALED(status) ? WTERMSIG(status) : 0, goes_on ? 0 : signal);
    expect_saved("out/old");
    expect_no_draft();
  }
}

TEST(Baseline, ASignalLeavesNoDraftBehind) {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    const Scratch scratch;
    const std::string levels = scratch.write("in", "2 2 0 4\n");
    const int status = run_until_it_creates("check in --update", scratch, scratch.path(), signal);
    EXPECT_EQ(WIFSIGNALED(status) ? WTERMSIG(status) : 0, signal);
    EXPECT_EQ(run({"check", levels}).code, 0);
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(scratch.path()), {}), 2);
  }
}
#endif

INSTANTIATE_TEST_SUITE_P(
    Every, OutputFile,
    testing::Values(FileWriter{"svg", "solve in --svg", "<svg"},
                    FileWriter{"pack", "solve pack.vxl --level 1 --write-pack", "#"},
                    FileWriter{"html", "analyse in --html", "<!"},
                    FileWriter{"junit", "check in --junit", "<?xml"},
                    FileWriter{"convert", "convert in --format contest -o", "2 2 0 4\n"},
                    FileWriter{"generate", "generate abbott --size 3x3 -o", "format"},
                    FileWriter{"judge", "judge escape in ans ans", "the output is right"},
                    FileWriter{"stress", "stress road-to-1600 false --save", "1\n"}),
    testing::PrintToStringParamName());

}  // namespace
}  // namespace gridproof::test
