// Finds two warps that touch the same memory with no barrier between them, where at least one of them writes.
// So a missing barrier fails even if this order of threads happens to give the right values.
#include "card.h"

namespace emulation {

namespace {

/** The size of a bf16. */
constexpr size_t CELL = 2, CELLS = (MOST_SHARED_BYTES + MOST_SHARED_VARIABLE_BYTES) / CELL;
constexpr uint64_t SEVERAL_WARPS = MOST_THREADS / WARP;

/** A stamp is the phase plus a warp's number, so one that is less than `phase` is from before the last barrier. */
uint64_t phase, lastRead[CELLS], lastWrite[CELLS];

uint64_t firstOfLaunch, firstOfBlock;

/** Of global memory only recent writes are kept. A read before a write shows when the threads go the other way. */
struct { uintptr_t address; uint64_t stamp; } recentWrites[1 << 15];

std::pair<size_t, size_t> cellsOf(uintptr_t address, size_t bytes) {
  bool dynamic = reach.shared.holds(address, bytes);
  size_t offset = dynamic ? address - reach.shared.start : MOST_SHARED_BYTES + address - reach.sharedVariables.start;
  return {offset / CELL, (offset + bytes + CELL - 1) / CELL};
}

bool byAnotherWarp(uint64_t stamp, uint64_t own) { return (stamp >= phase) & (stamp != own); }

}

void startPhase(Phase kind) {
  phase += SEVERAL_WARPS + 1;
  if (kind == Phase::LAUNCH) firstOfLaunch = phase;
  if (kind == Phase::BLOCK) firstOfBlock = phase;
}

void noteGlobalAccess(uintptr_t address, size_t bytes, bool writing) {
  const uint64_t own = phase + thread / WARP;
  for (uintptr_t word = address; word < address + bytes; word += 4) {
    auto& write = recentWrites[word / 4 % std::size(recentWrites)];
    bool inThisLaunch = write.address == word && write.stamp >= firstOfLaunch;
    if (inThisLaunch && (write.stamp < firstOfBlock || byAnotherWarp(write.stamp, own)))
      fail(LAUNCH_FAILED, "a %s races with another warp's write to global memory", writing ? "write" : "read");
    if (writing) write = {word, own};
  }
}

void noteSharedRead(uintptr_t address, size_t bytes) {
  const uint64_t own = phase + thread / WARP;
  for (auto [cell, end] = cellsOf(address, bytes); cell < end; cell++) {
    if (byAnotherWarp(lastWrite[cell], own)) fail(LAUNCH_FAILED, "a read races with another warp's write to shared memory");
    lastRead[cell] = byAnotherWarp(lastRead[cell], own) ? phase + SEVERAL_WARPS : own;
  }
}

void noteSharedWrite(uintptr_t address, size_t bytes) {
  const uint64_t own = phase + thread / WARP;
  for (auto [cell, end] = cellsOf(address, bytes); cell < end; cell++) {
    if (byAnotherWarp(lastWrite[cell], own) || byAnotherWarp(lastRead[cell], own))
      fail(LAUNCH_FAILED, "a write races with another warp's use of shared memory");
    lastWrite[cell] = own;
  }
  if (reach.shared.holds(address, bytes)) hideFromWideProducts(address - reach.shared.start, bytes);
}

}
