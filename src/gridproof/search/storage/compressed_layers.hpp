#pragma once

#include <cstddef>
#include <cstdint>
#include <memory_resource>
#include <optional>
#include <vector>

#include "gridproof/base/bits.hpp"
#include "gridproof/search/storage/record_array.hpp"

namespace gridproof {

/// A list of sets of numbers, of which only the last still grows. The numbers are sorted in runs of
/// a few thousand, and only the gaps between them are kept, each in as few bytes as it needs. So
/// where the numbers are dense, each takes little more than a byte.
class CompressedLayers {
 public:
  struct Entry {
    Word number = 0;  ///< below 2 to the power of 55
    std::optional<std::uint8_t> note;
  };

  /// Reads one finished layer in the same order each time. The caller knows how many entries it
  /// has.
  class Reader {
   public:
    Entry next() {
      if (count_++ % kRun == 0) number_ = 0;
      Word code = 0;
      for (int shift = 0;; shift += kBitsPerByte) {
        const std::uint8_t byte = (*bytes_)[at_++];
        code |= Word{byte} % kContinues << shift;
        if (byte < kContinues) break;
      }
      number_ += code / 2;
      if (code % 2 == 0) return {number_, std::nullopt};
      return {number_, (*bytes_)[at_++]};
    }

   private:
    friend class CompressedLayers;
    Reader(const RecordArray<std::uint8_t>& bytes, std::size_t at) : bytes_(&bytes), at_(at) {}

    const RecordArray<std::uint8_t>* bytes_;
    std::size_t at_;
    std::size_t count_ = 0;
    Word number_ = 0;
  };

  explicit CompressedLayers(std::pmr::memory_resource& memory)
      : run_(&memory), bytes_(memory), starts_(1, &memory) {}

  /// The entries of all layers.
  std::size_t size() const { return compressed_ + run_.size(); }

  void add(Entry entry) {
    run_.push_back(entry.number << kNoteBits | (entry.note ? kHasNote | *entry.note : 0));
    if (run_.size() == kRun) compress_run();
  }

  void finish_layer() {
    compress_run();
    starts_.push_back(bytes_.size());
  }

  Reader read(int layer) const { return {bytes_, starts_[layer]}; }

 private:
  static constexpr std::size_t kRun = 4096;
  static constexpr int kBitsPerByte = 7;
  static constexpr Word kContinues = bit(kBitsPerByte);
  static constexpr int kNoteBits = 9;
  static constexpr Word kHasNote = bit(kNoteBits - 1);

  void compress_run();

  std::pmr::vector<Word> run_;
  // An entry is twice its gap, plus 1 if a note follows, as an unsigned LEB128 number.
  RecordArray<std::uint8_t> bytes_;
  std::pmr::vector<std::size_t> starts_;
  std::size_t compressed_ = 0;
};

}  // namespace gridproof
