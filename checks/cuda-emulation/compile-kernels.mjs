// The stand-in compiler: compile-kernels.mjs <folder of sources> <main file> <NVRTC's options>
// It compiles the sources as C++, and leaves in that folder either "code", the library's path, or "log".
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildLibraries } from './build.mjs';
import { cached, filesIn, gxx, own } from './toolchain.mjs';

const FLAGS = [
  ...['-O2', '-gdwarf-4', '-g1', '-fPIC', '-fvisibility=hidden', '-nostdinc', '-Werror=stack-usage=32768'],
  ...['-fno-strict-aliasing', '-fwrapv', '-ffp-contract=off', '-fno-math-errno', '-ftrivial-auto-var-init=pattern'],
  // Each access then calls a check in src/memory.cpp.
  ...['-fsanitize=kernel-address', '--param=asan-instrumentation-with-call-threshold=0'],
  ...['-fsanitize', '-fno-sanitize-recover'].map(
    (flag) => `${flag}=alignment,bounds,integer-divide-by-zero,shift-exponent,float-cast-overflow`,
  ),
];

function translate(option) {
  if (/^(-D|--std=)/.test(option)) return [option];
  const [, capability, extended] = /^--gpu-architecture=sm_(\d+)(a?)$/.exec(option) ?? [];
  if (!capability) throw new Error(`The option ${option} is not emulated.`);
  return [`-D__CUDA_ARCH__=${capability}0`, ...(extended ? [`-D__CUDA_ARCH_FEAT_SM${capability}_ALL`] : [])];
}

/** A line of C++ for each kernel, which describes it to the driver. Macros may hide kernels, so they are expanded. */
function entriesOf(folder, main, options) {
  const expanded = gxx(['-E', '-P', ...options, '-D__launch_bounds__(threads,...)=@threads@', '-xc++', main], folder);
  return [...expanded.matchAll(/\b__global__\b[^@(]*?(?:@(.*?)@[^(]*?)?(\w+)\s*\(/gs)].map(
    ([, threads = '~0u', name]) =>
      `extern "C" [[gnu::visibility("default")]] const emulation::Kernel kernel_${name} = emulation::Entry<${name}>::described(${threads});`,
  );
}

function compile(folder, main, nvrtcOptions) {
  copyFileSync(own('include/ptx.cuh'), join(folder, 'ptx.cuh'));
  const options = [...nvrtcOptions.flatMap(translate), `-I${own('include')}`];
  const driver = join(buildLibraries(), 'libcuda.so.1');
  const script = readFileSync(own('compile-kernels.mjs'), 'utf8');
  const built = cached(main, [script, driver, options, filesIn(folder)], (into) => {
    const lines = ['#include "builtins.h"', `#include "${main}"`, ...entriesOf(folder, main, options)];
    writeFileSync(join(folder, 'module.cpp'), lines.join('\n'));
    gxx([...FLAGS, ...options, '-c', 'module.cpp'], folder);
    // Linked without the flags, which would bring in the sanitizers' own libraries.
    gxx(['-shared', '-Wl,-z,defs', 'module.o', driver, '-o', join(into, 'module.so')], folder);
  });
  return join(built, 'module.so');
}

const [folder, main, ...options] = process.argv.slice(2);
try {
  writeFileSync(join(folder, 'code'), compile(folder, main, options));
} catch (error) {
  writeFileSync(join(folder, 'log'), error.stderr || error.message);
  process.exitCode = 1;
}
