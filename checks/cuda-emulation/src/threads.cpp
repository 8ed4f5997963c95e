// Runs a launch, a block at a time. A block's threads are fibres, and each runs until it must meet others.
// The threads that were released last go first, so a warp gets as far ahead of the rest as its barriers let it.
#include <execinfo.h>

#include <cstdarg>
#include <cstdio>

#include "card.h"
#include "ptx.cuh"

uint3 threadIdx, blockIdx, blockDim, gridDim;

namespace emulation {

int thread;

namespace {

/** Not a power of two, so that the tops of the stacks spread over the CPU's cache. */
constexpr size_t STACK_BYTES = 65536 + 576;

struct Meeting {
  Action action;
  int line;
  unsigned lanes;
  bool operator==(const Meeting&) const = default;
};

struct Fibre {
  void* top;
  uint3 index;
  /** Its `action` is null unless the fibre is waiting. */
  Meeting meeting;
};

Fibre fibres[MOST_THREADS];
alignas(64) char stacks[MOST_THREADS][STACK_BYTES];
void* operandsOf[MOST_THREADS];
int ready[MOST_THREADS], readyCount, threadCount, unfinished;
/** How many threads wait in each warp, each warp group and the block. */
int arrivals[3][MOST_THREADS / WARP];
bool backwards;

void* hostTop;
const Launch* running;
void* const* runningArguments;
std::optional<Fault> fault;
std::vector<void*> faultCalls;

constexpr int SAVED_REGISTERS = 6;

/** Leaves this stack, noting its top, and returns on another. `swapcontext` would make a system call each time. */
[[gnu::naked, gnu::noipa, gnu::no_stack_protector]] void switchStacks(void** /* leftTop */, void* /* nextTop */) {
  asm(R"(
    push %rbp; push %rbx; push %r12; push %r13; push %r14; push %r15
    mov %rsp, (%rdi); mov %rsi, %rsp
    pop %r15; pop %r14; pop %r13; pop %r12; pop %rbx; pop %rbp
    ret
  )");
}

/** With no thread ready, one that waits is woken to say where it is stuck. */
void runNext(void** leftTop) {
  if (readyCount > 0) thread = ready[--readyCount];
  else for (thread = 0; !fibres[thread].meeting.action;) thread++;
  threadIdx = fibres[thread].index;
  reach.stack = {(uintptr_t)stacks[thread], STACK_BYTES};
  if (leftTop != &fibres[thread].top) switchStacks(leftTop, fibres[thread].top);
}

[[noreturn]] void leaveBlock() {
  switchStacks(&fibres[thread].top, hostTop);
  __builtin_unreachable();
}

void fibreMain() {
  running->kernel->run(runningArguments);
  if (--unfinished == 0) leaveBlock();
  runNext(&fibres[thread].top);
}

/** Makes a stack from which `switchStacks` returns into `fibreMain`, as if address 0 had called it. */
void restart(int fibre) {
  void** end = (void**)(stacks[fibre] + STACK_BYTES);
  end[-1] = nullptr;
  end[-2] = (void*)fibreMain;
  fibres[fibre].top = end - 2 - SAVED_REGISTERS;
}

void release(int first, int end, unsigned lanes) {
  for (int step = 0; step < end - first; step++) {
    int other = backwards ? first + step : end - 1 - step;
    if (!(lanes >> other % WARP & 1)) continue;
    fibres[other].meeting.action = nullptr;
    ready[readyCount++] = other;
  }
}

void runBlock() {
  reach.shared.poison();
  reach.sharedVariables.poison();
  startPhase(Phase::BLOCK);
  forgetCopies();
  forgetWideProducts();
  memset(arrivals, 0, sizeof arrivals);
  for (int each = 0; each < threadCount; each++) restart(each);
  readyCount = 0;
  unfinished = threadCount;
  release(0, threadCount, ~0u);
  runNext(&hostTop);
}

/** The lines of the kernel's source that led to the fault, innermost first. */
std::string faultLines(const Module& module) {
  std::string command = "addr2line --inlines --basenames -e '" + module.path + "'", lines;
  char text[256];
  for (void* call : faultCalls) {
    if (!module.image.holds((uintptr_t)call, 1)) continue;
    snprintf(text, sizeof text, " %zx", (uintptr_t)call - module.image.start - 1);
    command += text;
  }
  FILE* output = popen((command + " </dev/null").c_str(), "r");
  while (output && fscanf(output, "%255s%*[^\n]", text) == 1)
    if (strstr(text, ".cu")) lines += std::string(", ") + text;
  if (output) pclose(output);
  return lines;
}

std::string inWords(uint3 index) {
  return "(" + std::to_string(index.x) + ", " + std::to_string(index.y) + ", " + std::to_string(index.z) + ")";
}

uint3 indexIn(uint3 size, size_t number) {
  return {unsigned(number % size.x), unsigned(number / size.x % size.y), unsigned(number / size.x / size.y)};
}

}

void fail(Status status, const char* format, ...) {
  char reason[512];
  va_list values;
  va_start(values, format);
  vsnprintf(reason, sizeof reason, format, values);
  va_end(values);
  if (!running) throw Fault{status, reason};
  fault = {status, reason};
  faultCalls.resize(32);
  faultCalls.resize(backtrace(faultCalls.data(), faultCalls.size()));
  leaveBlock();
}

void run(const Launch& launch, void* const* arguments) {
  gridDim = launch.grid;
  blockDim = launch.block;
  threadCount = blockDim.x * blockDim.y * blockDim.z;
  for (int each = 0; each < threadCount; each++) fibres[each].index = indexIn(blockDim, each);
  reach = {{(uintptr_t)sharedMemory, launch.sharedBytes}, {}, launch.module->sharedVariables, launch.module->image};
  running = &launch;
  runningArguments = arguments;
  fault.reset();
  startPhase(Phase::LAUNCH);

  // A card promises no order, so blocks and threads go now one way and now the other.
  static unsigned launches;
  bool lastBlockFirst = std::popcount(launches++) % 2;
  size_t blocks = size_t(gridDim.x) * gridDim.y * gridDim.z;
  for (size_t done = 0; done < blocks && !fault; done++) {
    blockIdx = indexIn(gridDim, lastBlockFirst ? blocks - 1 - done : done);
    backwards = std::popcount(done) % 2 != lastBlockFirst;
    runBlock();
  }
  running = nullptr;
  if (!fault) return;
  fault->reason += ", in thread " + inWords(threadIdx) + " of block " + inWords(blockIdx) + faultLines(*launch.module);
  throw *fault;
}

void meet(Scope scope, int line, Action action, void* operands, unsigned lanes) {
  const int group = thread >> std::countr_zero(unsigned(scope)), first = thread & -scope;
  const int end = std::min(first + scope, threadCount);
  if (scope == WARP_GROUP && end - first < scope) fail(LAUNCH_FAILED, "a warp group has fewer than four warps");
  if (end - first < WARP) lanes &= (1u << (end - first)) - 1;
  if (!(lanes >> thread % WARP & 1)) fail(LAUNCH_FAILED, "a lane is not in the mask that it gives");
  const Meeting meeting{action, line, lanes};
  fibres[thread].meeting = meeting;
  operandsOf[thread] = operands;

  auto absentee = [&] {
    for (int other = first; other < end; other++)
      if (lanes >> other % WARP & 1 && fibres[other].meeting != meeting) return other;
    return -1;
  };
  int& arrived = arrivals[scope == WARP ? 0 : scope == WARP_GROUP ? 1 : 2][group];
  const int expected = scope == WARP ? std::popcount(lanes) : end - first;
  if (++arrived >= expected && absentee() < 0) {
    arrived -= expected;
    void* present[WARP_GROUP];
    for (int at = 0; scope != BLOCK && at < scope; at++) present[at] = lanes >> at % WARP & 1 ? operandsOf[first + at] : nullptr;
    action(present);
    release(first, end, lanes);
  }
  runNext(&fibres[thread].top);
  if (fibres[thread].meeting.action)
    fail(LAUNCH_FAILED, "thread %d never reaches this %s", absentee(), scope == BLOCK ? "barrier" : "warp-wide instruction");
}

void syncBlock(int line) { meet(BLOCK, line, [](void* const*) { startPhase(Phase::BARRIER); }, nullptr); }

unsigned long long shuffle(unsigned lanes, unsigned long long value, int source, int line) {
  struct Lane { unsigned long long given, taken; int source; } own{value, 0, source};
  meet(WARP, line, [](void* const* operands) {
    auto all = (Lane* const*)operands;
    for (int lane = 0; lane < WARP; lane++) {
      if (!all[lane]) continue;
      if (!all[all[lane]->source]) fail(LAUNCH_FAILED, "a shuffle reads lane %d, which takes no part", all[lane]->source);
      all[lane]->taken = all[all[lane]->source]->given;
    }
  }, &own, lanes);
  return own.taken;
}

unsigned ballot(unsigned lanes, bool vote, int line) {
  unsigned own = unsigned(vote) << thread % WARP;
  meet(WARP, line, [](void* const* operands) {
    auto all = (unsigned* const*)operands;
    unsigned votes = 0;
    for (int lane = 0; lane < WARP; lane++) votes |= all[lane] ? *all[lane] : 0;
    for (int lane = 0; lane < WARP; lane++) if (all[lane]) *all[lane] = votes;
  }, &own, lanes);
  return own;
}

}
