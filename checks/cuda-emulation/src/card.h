// What the files of the stand-in libraries share.
#pragma once
#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "emulation.h"

namespace emulation {

constexpr int MOST_THREADS = 1024, MOST_SHARED_BYTES = 227 * 1024, MOST_SHARED_VARIABLE_BYTES = 48 * 1024;
/** Repeated, it is a NaN of every width. */
constexpr int POISON = 0xff;

/** The driver's statuses. */
enum Status {
  SUCCESS = 0, INVALID_VALUE = 1, OUT_OF_MEMORY = 2, INVALID_DEVICE = 101, INVALID_IMAGE = 200, INVALID_CONTEXT = 201,
  NOT_FOUND = 500, ILLEGAL_ADDRESS = 700, MISALIGNED_ADDRESS = 716, LAUNCH_FAILED = 719,
};

struct Fault {
  Status status;
  std::string reason;
};

/** Ends the running kernel, if there is one, and throws a `Fault`. */
[[noreturn, gnu::format(printf, 2, 3)]] void fail(Status status, const char* format, ...);

struct Range {
  uintptr_t start = 0;
  size_t bytes = 0;

  bool holds(uintptr_t address, size_t size) const { return address - start < bytes && address - start + size <= bytes; }
  bool overlaps(Range other) const { return start < other.start + other.bytes && other.start < start + bytes; }
  void poison() const { std::fill_n((char*)start, bytes, POISON); }
};

/** One card's memory. No address is used twice, and gaps lie between allocations, so a stray access finds nothing. */
class GlobalMemory {
 public:
  GlobalMemory();
  Range reserve(size_t bytes);
  void open(Range allocation);
  void close(Range allocation);
  void check(uintptr_t address, size_t bytes, const char* access) const;

 private:
  uintptr_t base, next;
  /** For each granule, where the allocation that covers it ends. */
  uintptr_t* ends;
};

/** Nothing on it happens until the host waits. */
class Stream {
 public:
  using Task = std::function<void()>;
  void add(Task task);
  /** Unlike a card it goes on after a fault, so that one test's does not fail the next. The first is thrown. */
  void wait();

  // Each load of a model times huge products that nothing reads. So the last one is held back until other work or a
  // download follows it, and is dropped if its output is first freed or overwritten.
  void addUnlessUnread(Range output, Task task);
  void discard(Range memory);
  void flush();

 private:
  struct Held { Range output; Task task; };
  std::vector<Task> tasks;
  std::optional<Held> last;
};

struct Card {
  unsigned capability;
  bool integrated, poolless;
  GlobalMemory memory;
  std::map<uintptr_t, size_t> allocations;
  size_t usedBytes = 0;
  Stream stream;
};

extern Card* currentCard;

struct Module {
  Card* card;
  void* library;
  std::string path;
  Range image, sharedVariables;
};

struct Launch {
  const Module* module;
  const Kernel* kernel;
  uint3 grid, block;
  size_t sharedBytes;
};

void run(const Launch& launch, void* const* arguments);

/** What the running thread may touch, besides its card's memory. */
struct Reach {
  Range shared, stack, sharedVariables, moduleVariables;

  bool isShared(uintptr_t address, size_t bytes) const { return shared.holds(address, bytes) || sharedVariables.holds(address, bytes); }
};
extern Reach reach;

/** The running thread's number in its block. */
extern int thread;

/** Given the operands of each thread of a meeting, in order. Those of a lane that takes no part are null. */
using Action = void (*)(void* const* operands);
enum Scope { WARP = 32, WARP_GROUP = 128, BLOCK = MOST_THREADS };

/** Waits until all the threads of `scope` are here, and `action` has run once for them all. */
void meet(Scope scope, int line, Action action, void* operands, unsigned lanes = ~0u);

void checkAligned(const void* address, size_t bytes);
void checkShared(const void* address, size_t bytes);

/** Whether a phase starts with a launch, with a block, or at a barrier. */
enum class Phase { LAUNCH, BLOCK, BARRIER };
void startPhase(Phase kind);
void noteGlobalAccess(uintptr_t address, size_t bytes, bool writing);
void noteSharedRead(uintptr_t address, size_t bytes);
void noteSharedWrite(uintptr_t address, size_t bytes);

// What instructions keep between a start and its wait.
void forgetCopies();
void forgetWideProducts();
void hideFromWideProducts(size_t sharedOffset, size_t bytes);

inline float widenBf16(uint16_t bits) { return std::bit_cast<float>(uint32_t(bits) << 16); }

/** To nearest, and ties to even. */
inline uint16_t roundToBf16(float value) {
  uint32_t bits = std::bit_cast<uint32_t>(value);
  return value != value ? 0x7fff : (bits + 0x7fff + (bits >> 16 & 1)) >> 16;
}

}
