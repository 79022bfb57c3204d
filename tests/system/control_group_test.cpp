#include <gtest/gtest.h>

#include <filesystem>

#include "gridproof/base/system_files.hpp"
#include "support/program.hpp"

namespace gridproof::test {
namespace {

/// A folder that stands in for /, with the files that Linux would have there.
class ControlGroup : public testing::Test {
 protected:
  void join(const std::string& lines) const { write("proc/self/cgroup", lines); }
  void set(const std::string& file, const std::string& value) const {
    write("sys/fs/cgroup/" + file, value + '\n');
  }
  auto memory() const { return control_group_memory(root_.path()); }
  auto cores() const { return control_group_cores(root_.path()); }

 private:
  void write(const std::filesystem::path& file, const std::string& text) const {
    std::filesystem::create_directories(root_.path(file.parent_path()));
    root_.write(file, text);
  }

  Scratch root_;
};

TEST_F(ControlGroup, TheLowestOfHighAndMaxInAnyAncestorCounts) {
  EXPECT_EQ(memory(), std::nullopt);
  join("0::/user.slice/job\n");
  set("user.slice/job/memory.max", "max");
  set("user.slice/job/memory.high", "max");
  EXPECT_EQ(memory(), std::nullopt);
  set("user.slice/job/memory.high", "9000");
  EXPECT_EQ(memory(), 9000);
  set("user.slice/memory.max", "8000");
  EXPECT_EQ(memory(), 8000);
  set("memory.high", "7000");
  set("user.slice/other/memory.high", "10");
  EXPECT_EQ(memory(), 7000);
}

TEST_F(ControlGroup, APathMayHoldColons) {
  join("0::/pod.slice:containerd:12ab\n");
  set("pod.slice/memory.max", "10");
  set("pod.slice:containerd:12ab/memory.max", "5000");
  set("pod.slice:containerd:12ab/cpu.max", "250000 100000");
  EXPECT_EQ(memory(), 5000);
  EXPECT_EQ(cores(), 3);
}

TEST_F(ControlGroup, VersionOneHasAFolderForEachController) {
  join("9:pids:/" + std::string(5000, 'p') +
       "\n4:memory:/a:b\n3:cpuset:/c\n2:cpu,cpuacct:/a:b/d\n");
  set("memory/memory.limit_in_bytes", "9223372036854771712");
  set("memory/a:b/memory.limit_in_bytes", "6000");
  for (const auto& [group, quota] : {std::pair{"a:b", "200"}, {"a:b/d", "-1"}, {"c", "100"}}) {
    set(std::string("cpu/") + group + "/cpu.cfs_quota_us", quota);
    set(std::string("cpu/") + group + "/cpu.cfs_period_us", "100");
  }
  EXPECT_EQ(memory(), 6000);
  EXPECT_EQ(cores(), 2);
}

}  // namespace
}  // namespace gridproof::test
