// A card's default stream.
#include <utility>

#include "card.h"

namespace emulation {

void Stream::add(Task task) {
  flush();
  tasks.push_back(std::move(task));
}

void Stream::addUnlessUnread(Range output, Task task) {
  flush();
  last = {output, std::move(task)};
}

void Stream::discard(Range memory) {
  if (last && memory.holds(last->output.start, last->output.bytes)) last.reset();
}

void Stream::flush() {
  if (last) tasks.push_back(std::move(last->task));
  last.reset();
}

void Stream::wait() {
  std::optional<Fault> first;
  for (Task& task : std::exchange(tasks, {})) {
    try {
      task();
    } catch (const Fault& fault) {
      if (!first) first = fault;
    }
  }
  if (first) throw *first;
}

}
