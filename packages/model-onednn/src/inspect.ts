import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { type Build, readBuild } from './native/api';
import { findLibrary } from './native/find-library';

/** The oldest 3.x that has been run. */
const OLDEST_MINOR = 11;
const OPENMP = 2;
/** Values of `dnnl_cpu_isa_t`. A later set has all the bits of those that it includes. */
const AVX512_BF16 = 0xe7;
const AMX = 0xfef;

const INSTALL = `Run "conda install -c conda-forge 'onednn=3.*=omp*'", or set LOCOS_ONEDNN to the path of libdnnl.so.3.`;

export interface OneDnnReport {
  /** Whether the processor has bf16 instructions. */
  instructions: boolean;
  library?: string;
  version?: string;
  /** Whether products will run on Intel's matrix units. */
  amx?: boolean;
  /** What is missing, and how to get it. */
  problem?: string;
}

export function hasBf16Instructions(path = '/proc/cpuinfo'): boolean {
  return existsSync(path) && /\bavx512_bf16\b/.test(readFileSync(path, 'utf8'));
}

function problemOf(library: string, { version, threading, instructions }: Build): string | undefined {
  if (version[1] < OLDEST_MINOR)
    return `${library} is oneDNN ${version.join('.')}, and 3.${OLDEST_MINOR} or later is needed. ${INSTALL}`;
  if (threading !== OPENMP) return `${library} is not a build of oneDNN for OpenMP. ${INSTALL}`;
  if ((instructions & AVX512_BF16) === AVX512_BF16) return undefined;
  return `${library} will not use this processor's bf16 instructions. Unset ONEDNN_MAX_CPU_ISA and DNNL_MAX_CPU_ISA.`;
}

/** What this machine has for bf16 on the CPU. It never throws. */
export function inspectOneDnn(instructions = hasBf16Instructions(), library = findLibrary()): OneDnnReport {
  if (!instructions) {
    const problem = 'It needs Linux and a processor with AVX-512 BF16: AMD Zen 4, Intel Sapphire Rapids or later.';
    return { instructions, problem };
  }
  if (!library) {
    const named = process.env.LOCOS_ONEDNN;
    return { instructions, problem: `Cannot find the library oneDNN${named ? ` at ${named}` : ''}. ${INSTALL}` };
  }
  try {
    const build = readBuild(library);
    const amx = (build.instructions & AMX) === AMX;
    return { instructions, library, version: build.version.join('.'), amx, problem: problemOf(library, build) };
  } catch (error) {
    const { message } = error as Error;
    // Node has loaded the system's C++ library by now, so the newer one that conda puts beside oneDNN is passed over.
    const remedy = /CXX/.test(message)
      ? `Start the command with LD_PRELOAD=${join(dirname(library), 'libstdc++.so.6')}.`
      : INSTALL;
    return { instructions, library, problem: `Cannot load ${library} (${message}). ${remedy}` };
  }
}
