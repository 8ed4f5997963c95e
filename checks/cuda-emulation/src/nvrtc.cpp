// The stand-in for libnvrtc. It writes a program into a folder and leaves the rest to compile-kernels.mjs.
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <filesystem>
#include <fstream>

#include "card.h"

namespace {

enum { OK = 0, COMPILATION_FAILED = 6, INTERNAL_ERROR = 11 };

struct Program {
  std::string name, log, code;
  std::map<std::string, std::string> files;
};

std::string contentOf(const std::filesystem::path& path) {
  std::ifstream file(path);
  return {std::istreambuf_iterator(file), {}};
}

bool succeeds(std::vector<const char*> command) {
  command.push_back(nullptr);
  pid_t child;
  int status;
  if (posix_spawn(&child, command[0], nullptr, nullptr, (char**)command.data(), environ) != 0) return false;
  while (waitpid(child, &status, 0) < 0)
    if (errno != EINTR) return false;
  return status == 0;
}

int giveSize(const std::string& text, size_t* bytes) { return *bytes = text.size() + 1, OK; }
int give(const std::string& text, char* into) { return strcpy(into, text.c_str()), OK; }

}

extern "C" {

int nvrtcVersion(int* major, int* minor) { return *major = 13, *minor = 0, OK; }

int nvrtcCreateProgram(Program** handle, const char* text, const char* name, int count, const char** headers, const char** names) {
  *handle = new Program{name, "", "", {{name, text}}};
  for (int at = 0; at < count; at++) (*handle)->files[names[at]] = headers[at];
  return OK;
}

int nvrtcCompileProgram(Program* program, int count, const char** options) {
  std::string name = std::filesystem::temp_directory_path() / "locos-kernel-XXXXXX";
  if (!mkdtemp(name.data())) return INTERNAL_ERROR;
  std::filesystem::path folder = name;
  for (auto& [file, text] : program->files) std::ofstream(folder / file) << text;
  std::vector<const char*> command{NODE, COMPILER_SCRIPT, folder.c_str(), program->name.c_str()};
  command.insert(command.end(), options, options + count);
  bool compiled = succeeds(command);
  program->log = contentOf(folder / "log");
  program->code = contentOf(folder / "code");
  std::filesystem::remove_all(folder);
  return compiled ? OK : COMPILATION_FAILED;
}

int nvrtcGetProgramLogSize(Program* program, size_t* bytes) { return giveSize(program->log, bytes); }
int nvrtcGetProgramLog(Program* program, char* into) { return give(program->log, into); }
int nvrtcGetCUBINSize(Program* program, size_t* bytes) { return giveSize(program->code, bytes); }
int nvrtcGetCUBIN(Program* program, char* into) { return give(program->code, into); }
int nvrtcDestroyProgram(Program** handle) { return delete *handle, OK; }

}
