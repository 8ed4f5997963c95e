// Builds the stand-in libraries. Run by itself, it prints their folder, for LD_LIBRARY_PATH.
import { symlinkSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { cached, filesIn, gxx, own } from './toolchain.mjs';

const LEAST_GXX = 16;

function gxxVersion() {
  try {
    return gxx(['-dumpfullversion']).trim();
  } catch {
    return undefined;
  }
}

export function buildLibraries() {
  const [system, version] = [`${process.platform} ${process.arch}`, gxxVersion()];
  if (system !== 'linux x64' || !(Number.parseInt(version, 10) >= LEAST_GXX)) {
    const found = `${system} with ${version ? `g++ ${version}` : 'no g++'}`;
    throw new Error(
      `The CUDA emulation needs Linux on x64, and g++ ${LEAST_GXX} or later on the PATH. This is ${found}.`,
    );
  }
  const sources = filesIn(own('src'));
  const args = [
    ...[
      '-std=c++23',
      '-O3',
      '-march=native',
      '-Wall',
      '-Wextra',
      '-fno-strict-aliasing',
      '-fno-semantic-interposition',
      '-flto=auto',
    ],
    // Fibres change stacks, which a shadow stack would forbid.
    '-fcf-protection=none',
    ...['-shared', '-fPIC', '-Wl,-z,defs,-Bsymbolic,-soname,libcuda.so.1', '-o', 'libcuda.so.1', `-I${own('include')}`],
    `-DNODE=${JSON.stringify(process.execPath)}`,
    `-DCOMPILER_SCRIPT=${JSON.stringify(own('compile-kernels.mjs'))}`,
    ...sources.flatMap(([name]) => (name.endsWith('.cpp') ? own(`src/${name}`) : [])),
  ];
  return cached('libraries', [version, cpus()[0]?.model, args, sources, filesIn(own('include'))], (folder) => {
    gxx(args, folder);
    // One library answers to all three names, so they share the cards.
    for (const name of ['libnvrtc.so.13', 'libcublasLt.so.13']) symlinkSync('libcuda.so.1', join(folder, name));
  });
}

if (process.argv[1] === own('build.mjs')) console.log(buildLibraries());
