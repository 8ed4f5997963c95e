// The stand-in for libcuda.so.1. A handle is the address of the object that it names.
#include <dlfcn.h>
#include <link.h>

#include <cstdio>
#include <deque>
#include <sstream>
#include <utility>

#include "card.h"

using namespace emulation;

/** The loader's own way to a library's thread-local variables, which allocates them at first use. */
extern "C" void* __tls_get_addr(size_t* libraryAndOffset);

Card* emulation::currentCard;

namespace {

constexpr size_t CARD_BYTES = 4ull << 30, DEFAULT_SHARED_BYTES = 48 * 1024;
/** The most shared memory that a block may ask for, in KiB, by compute capability. */
const std::map<unsigned, size_t> SHARED_LIMITS = {{75, 64}, {80, 163}, {86, 99}, {89, 99}, {90, 227}, {100, 227}, {120, 99}};
enum { INTEGRATED = 18, CAPABILITY_MAJOR = 75, CAPABILITY_MINOR = 76, MEMORY_POOLS = 115 };
enum { MAX_DYNAMIC_SHARED_BYTES = 8, RELEASE_THRESHOLD = 4 };

struct Function {
  const Module* module;
  const Kernel* kernel;
  size_t mostSharedBytes;
};

std::deque<Card> cards;
std::vector<Range> pinned;
std::string lastReason;

template <typename Body> int statusOf(Body body) {
  try {
    body();
    return SUCCESS;
  } catch (const Fault& fault) {
    lastReason = fault.reason;
    return fault.status;
  }
}

Card& cardAt(int device) {
  if (size_t(device) >= cards.size()) fail(INVALID_DEVICE, "there is no card %d", device);
  return cards[device];
}

Card& current() {
  if (!currentCard) fail(INVALID_CONTEXT, "no context is current");
  return *currentCard;
}

Card& onStream(void* stream) {
  if (stream) fail(INVALID_VALUE, "only the default stream is emulated");
  return current();
}

int findSegments(dl_phdr_info* library, size_t, void* data) {
  Module& module = *(Module*)data;
  if (module.path != library->dlpi_name) return 0;
  module.image.start = library->dlpi_addr;
  for (auto* segment = library->dlpi_phdr; segment < library->dlpi_phdr + library->dlpi_phnum; segment++) {
    if (segment->p_type == PT_LOAD) module.image.bytes = segment->p_vaddr + segment->p_memsz;
    if (segment->p_type != PT_TLS) continue;
    size_t firstVariable[] = {library->dlpi_tls_modid, 0};
    module.sharedVariables = {(uintptr_t)__tls_get_addr(firstVariable), segment->p_memsz};
  }
  return 1;
}

void checkLimits(const Function& function, const Launch& launch) {
  auto [grid, block] = std::pair(launch.grid, launch.block);
  size_t threads = size_t(block.x) * block.y * block.z;
  if (function.module->card != currentCard) fail(INVALID_CONTEXT, "the kernel was loaded on another card");
  if (!grid.x || !grid.y || !grid.z || grid.x > INT32_MAX || grid.y > 65535 || grid.z > 65535)
    fail(INVALID_VALUE, "a grid cannot be %u x %u x %u", grid.x, grid.y, grid.z);
  if (!threads || threads > std::min<size_t>(MOST_THREADS, function.kernel->mostThreads) || block.z > 64)
    fail(INVALID_VALUE, "a block of this kernel cannot be %u x %u x %u", block.x, block.y, block.z);
  if (launch.sharedBytes > function.mostSharedBytes)
    fail(INVALID_VALUE, "the kernel may have %zu bytes of shared memory, not %zu", function.mostSharedBytes, launch.sharedBytes);
}

}

#define CALL(name, parameters, ...) extern "C" int name parameters { return statusOf([&] { __VA_ARGS__; }); }

/** In place of the status's name, what went wrong and where. */
CALL(cuGetErrorName, (int, const char** name), *name = lastReason.c_str())

CALL(cuInit, (unsigned), {
  if (!cards.empty()) return;
  const char* named = getenv("LOCOS_EMULATED_CARDS");
  std::istringstream list(named ? named : "86,86");
  for (std::string entry; getline(list, entry, ',');) {
    unsigned capability = atoi(entry.c_str());
    if (!SHARED_LIMITS.count(capability)) fail(INVALID_DEVICE, "no card of capability \"%s\" is emulated", entry.c_str());
    Card& card = cards.emplace_back();
    card.capability = capability;
    card.integrated = entry.ends_with("+integrated");
    card.poolless = entry.ends_with("+poolless");
  }
})

CALL(cuDriverGetVersion, (int* version), *version = 13000)
CALL(cuDeviceGetCount, (int* count), *count = cards.size())
CALL(cuDeviceGet, (int* device, int index), cardAt(index), *device = index)
CALL(cuDeviceGetName, (char* name, int bytes, int device), snprintf(name, bytes, "Emulated sm_%u", cardAt(device).capability))
CALL(cuDeviceTotalMem_v2, (size_t* bytes, int device), cardAt(device), *bytes = CARD_BYTES)
CALL(cuDevicePrimaryCtxRetain, (Card** context, int device), *context = &cardAt(device))
CALL(cuDeviceGetDefaultMemPool, (Card** pool, int device), *pool = &cardAt(device))
CALL(cuCtxSetCurrent, (Card* context), currentCard = context)
CALL(cuStreamSynchronize, (void* stream), onStream(stream).stream.wait())
CALL(cuMemGetInfo_v2, (size_t* free, size_t* total), *free = CARD_BYTES - current().usedBytes, *total = CARD_BYTES)
CALL(cuMemPoolTrimTo, (Card*, size_t), {})

CALL(cuDeviceGetAttribute, (int* value, int attribute, int device), {
  if (attribute == CAPABILITY_MAJOR) *value = cardAt(device).capability / 10;
  else if (attribute == CAPABILITY_MINOR) *value = cardAt(device).capability % 10;
  else if (attribute == INTEGRATED) *value = cardAt(device).integrated;
  else if (attribute == MEMORY_POOLS) *value = !cardAt(device).poolless;
  else fail(INVALID_VALUE, "a card's attribute %d is not emulated", attribute);
})

CALL(cuMemPoolSetAttribute, (Card*, int attribute, void*), {
  if (attribute != RELEASE_THRESHOLD) fail(INVALID_VALUE, "a pool's attribute %d is not emulated", attribute);
})

CALL(cuMemAllocAsync, (uintptr_t* address, size_t bytes, void* stream), {
  Card& card = onStream(stream);
  if (bytes == 0) fail(INVALID_VALUE, "an allocation cannot be empty");
  if (bytes > CARD_BYTES - card.usedBytes) fail(OUT_OF_MEMORY, "CUDA_ERROR_OUT_OF_MEMORY");
  Range allocation = card.memory.reserve(bytes);
  card.usedBytes += card.allocations[allocation.start] = bytes;
  card.stream.add([&card, allocation] { card.memory.open(allocation); });
  *address = allocation.start;
})

CALL(cuMemFreeAsync, (uintptr_t address, void* stream), {
  Card& card = onStream(stream);
  auto entry = card.allocations.extract(address);
  if (!entry) fail(INVALID_VALUE, "%#zx is not allocated on this card", address);
  Range allocation{address, entry.mapped()};
  card.usedBytes -= allocation.bytes;
  card.stream.discard(allocation);
  card.stream.add([&card, allocation] { card.memory.close(allocation); });
})

CALL(cuMemAllocHost_v2, (void** address, size_t bytes), {
  current();
  if (!(*address = malloc(bytes))) fail(OUT_OF_MEMORY, "CUDA_ERROR_OUT_OF_MEMORY");
  pinned.push_back({(uintptr_t)*address, bytes});
})

/** Pinned memory is read only when the copy's turn comes. Other memory is read at once. */
CALL(cuMemcpyHtoDAsync_v2, (uintptr_t to, const char* from, size_t bytes, void* stream), {
  Card& card = onStream(stream);
  bool late = std::ranges::any_of(pinned, [&](Range range) { return range.holds((uintptr_t)from, bytes); });
  card.stream.add([=, &card, early = std::string(from, late ? 0 : bytes)] {
    card.memory.check(to, bytes, "copy");
    memcpy((void*)to, late ? from : early.data(), bytes);
  });
})

CALL(cuMemcpyDtoH_v2, (void* to, uintptr_t from, size_t bytes), {
  current().stream.flush();
  current().stream.wait();
  current().memory.check(from, bytes, "copy");
  memcpy(to, (void*)from, bytes);
})

/** The stand-in compiler's machine code is the path of a shared library. */
CALL(cuModuleLoadData, (Module** handle, const char* path), {
  Card& card = current();
  void* library = dlopen(path, RTLD_NOW);
  if (!library) fail(INVALID_IMAGE, "the code is not the stand-in compiler's: %s", dlerror());
  *handle = new Module{&card, library, path, {}, {}};
  dl_iterate_phdr(findSegments, *handle);
  if ((*handle)->sharedVariables.bytes > MOST_SHARED_VARIABLE_BYTES) fail(INVALID_IMAGE, "its shared variables exceed 48 KiB");
})

CALL(cuModuleGetFunction, (Function** handle, Module* module, const char* name), {
  auto kernel = (const Kernel*)dlsym(module->library, (std::string("kernel_") + name).c_str());
  if (!kernel) fail(NOT_FOUND, "there is no kernel %s", name);
  unsigned capability = module->card->capability;
  if (kernel->capability / 10 != capability / 10 || kernel->capability > capability)
    fail(INVALID_IMAGE, "code for sm_%u cannot run on sm_%u", kernel->capability, capability);
  *handle = new Function{module, kernel, DEFAULT_SHARED_BYTES - module->sharedVariables.bytes};
})

CALL(cuFuncSetAttribute, (Function* function, int attribute, int bytes), {
  if (attribute != MAX_DYNAMIC_SHARED_BYTES) fail(INVALID_VALUE, "a kernel's attribute %d is not emulated", attribute);
  const Module& module = *function->module;
  if (bytes < 0 || bytes + module.sharedVariables.bytes > 1024 * SHARED_LIMITS.at(module.card->capability))
    fail(INVALID_VALUE, "this card has no %d bytes of shared memory for a block", bytes);
  function->mostSharedBytes = bytes;
})

CALL(cuLaunchKernel, (Function* function, unsigned gridX, unsigned gridY, unsigned gridZ, unsigned blockX, unsigned blockY,
                      unsigned blockZ, unsigned sharedBytes, void* stream, const char** arguments, void*), {
  Card& card = onStream(stream);
  const Kernel* kernel = function->kernel;
  Launch launch{function->module, kernel, {gridX, gridY, gridZ}, {blockX, blockY, blockZ}, sharedBytes};
  checkLimits(*function, launch);
  std::vector<std::vector<char>> values;
  for (unsigned at = 0; at < kernel->argumentCount; at++) values.emplace_back(arguments[at], arguments[at] + kernel->argumentBytes[at]);
  card.stream.add([launch, values = std::move(values)]() mutable {
    std::vector<void*> pointers;
    for (auto& value : values) pointers.push_back(value.data());
    run(launch, pointers.data());
  });
})
