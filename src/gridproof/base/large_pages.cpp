#include <sys/mman.h>
#include <unistd.h>

#include <memory>
#include <new>

#include "gridproof/base/machine.hpp"

namespace gridproof {

#ifdef __EMSCRIPTEN__

// WebAssembly has one heap, which cannot be unmapped in parts.
void* map_large_pages(std::size_t bytes) { return ::operator new(bytes, std::align_val_t{64}); }
void unmap_large_pages(void* block, std::size_t) { ::operator delete(block, std::align_val_t{64}); }

#else

namespace {

std::size_t in_whole_pages(std::size_t bytes) {
  const auto page = static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
  return (bytes + page - 1) / page * page;
}

}  // namespace

void* map_large_pages(std::size_t bytes) {
  // Only aligned memory gets large pages, so map more than is needed and unmap both ends.
  bytes = in_whole_pages(bytes);
  std::size_t room = bytes + kLargePage;
  void* block = mmap(nullptr, room, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (block == MAP_FAILED) throw std::bad_alloc();
  void* const start = block;
  std::align(kLargePage, bytes, block, room);
  if (block != start) munmap(start, bytes + kLargePage - room);
  munmap(static_cast<char*>(block) + bytes, room - bytes);
#ifdef MADV_HUGEPAGE
  madvise(block, bytes, MADV_HUGEPAGE);
#endif
  return block;
}

void unmap_large_pages(void* block, std::size_t bytes) { munmap(block, in_whole_pages(bytes)); }

#endif

}  // namespace gridproof
