import { UserError, userError } from '@locos/core';
import { bind, loadLibrary, result, textIn } from '@locos/native';
import { builtinsOf } from './find-libraries';

const PARAMETERS = {
  nvrtcVersion: 'void *, void *',
  nvrtcCreateProgram: 'void *, str, str, int, const char **, const char **',
  nvrtcCompileProgram: 'uint64_t, int, const char **',
  nvrtcGetProgramLogSize: 'uint64_t, void *',
  nvrtcGetProgramLog: 'uint64_t, void *',
  nvrtcGetCUBINSize: 'uint64_t, void *',
  nvrtcGetCUBIN: 'uint64_t, void *',
  nvrtcDestroyProgram: 'void *',
};
const INVALID_OPTION = 5;

export interface Source {
  name: string;
  text: string;
  headers: Record<string, string>;
  defines: Record<string, number>;
}

export interface Compiler {
  version: string;
  /** Machine code, which unlike PTX loads on a driver that is older than the compiler. */
  compile(source: Source, capability: number): Buffer;
}

export function openCompiler(path: string): Compiler {
  // NVRTC opens this by its bare name, which the loader would not find in a wheel's folder.
  for (const file of builtinsOf(path)) loadLibrary(file);
  const nvrtc = bind(loadLibrary(path), PARAMETERS, (call, status) =>
    status === INVALID_OPTION
      ? userError('unsupported', `${path} cannot compile for this card. Install a newer CUDA or PyTorch.`, 'device')
      : new Error(`${call} gave status ${status}`),
  );
  const [major, minor] = [new Int32Array(1), new Int32Array(1)];
  nvrtc.nvrtcVersion(major, minor);

  function output(program: number, part: 'ProgramLog' | 'CUBIN'): Buffer {
    const bytes = Buffer.alloc(result((into) => nvrtc[`nvrtcGet${part}Size`](program, into)));
    nvrtc[`nvrtcGet${part}`](program, bytes);
    return bytes;
  }
  return {
    version: `${major}.${minor}`,
    compile({ name, text, headers, defines }, capability) {
      const names = Object.keys(headers);
      const program = result((into) =>
        nvrtc.nvrtcCreateProgram(into, text, name, names.length, Object.values(headers), names),
      );
      const macros = Object.entries(defines).map(([macro, value]) => `-D${macro}=${value}`);
      // Hopper's wide products are an extension that later cards lack.
      const target = capability === 90 ? '90a' : capability;
      const options = [`--gpu-architecture=sm_${target}`, '--std=c++17', ...macros];
      try {
        nvrtc.nvrtcCompileProgram(program, options.length, options);
        return output(program, 'CUBIN');
      } catch (error) {
        throw UserError.isInstance(error) ? error : new Error(`${error}\n${textIn(output(program, 'ProgramLog'))}`);
      } finally {
        nvrtc.nvrtcDestroyProgram(BigUint64Array.of(BigInt(program)));
      }
    },
  };
}
