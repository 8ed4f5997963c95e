import { existsSync, readdirSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { unique } from '@locos/core/internal';
import { deviceUnavailable } from '@locos/transformer';

/** The path of each library. */
export interface Libraries {
  cublas: string;
  nvrtc: string;
}

const FILES: Libraries = { cublas: 'libcublasLt.so', nvrtc: 'libnvrtc.so' };
const WHEELS: Record<number, string> = {
  13: 'nvidia-cublas nvidia-cuda-nvrtc',
  12: 'nvidia-cublas-cu12 nvidia-cuda-nvrtc-cu12',
};
const SYSTEM = ['/usr/local/cuda', '/opt/cuda', '/usr'];

export function entriesOf(folder: string, pattern: RegExp): string[] {
  const names = statSync(folder, { throwIfNoEntry: false })?.isDirectory() ? readdirSync(folder) : [];
  return names.filter((name) => pattern.test(name)).map((name) => join(folder, name));
}

const wheelFolders = (packages: string): string[] =>
  ['cu13', 'cublas', 'cuda_nvrtc'].map((name) => join(packages, 'nvidia', name, 'lib'));

/** Where a toolkit, a conda environment or a Python installation at `prefix` keeps NVIDIA's libraries. */
function foldersUnder(prefix: string): string[] {
  const pythons = entriesOf(join(prefix, 'lib'), /^python3/);
  const packages = pythons.flatMap((python) => [join(python, 'site-packages'), join(python, 'dist-packages')]);
  const own = ['lib64', 'lib', 'lib/x86_64-linux-gnu', 'lib/aarch64-linux-gnu'].map((name) => join(prefix, name));
  return [...own, ...packages.flatMap(wheelFolders)];
}

/** The folders to search, those that the environment names first. A relative entry would load code from whatever folder we are run in. */
function searchPath(env: NodeJS.ProcessEnv, system: string[]): string[] {
  const listed = (...names: string[]): string[] =>
    names.flatMap((name) => env[name]?.split(delimiter) ?? []).filter((path) => path.startsWith('/'));
  return unique([
    ...listed('CUDA_HOME', 'CUDA_PATH').flatMap(foldersUnder),
    ...listed('LD_LIBRARY_PATH'),
    ...listed('PYTHONPATH').flatMap(wheelFolders),
    ...[...listed('VIRTUAL_ENV', 'CONDA_PREFIX'), ...listed('PATH').map(dirname), ...system].flatMap(foldersUnder),
  ]);
}

/** The newest of each library that a driver for CUDA `driverMajor` can serve. */
export function findLibraries(
  driverMajor: number,
  env: NodeJS.ProcessEnv = process.env,
  system: string[] = [join(homedir(), '.local'), ...SYSTEM],
): Libraries {
  const majors = [13, 12].filter((major) => major <= driverMajor);
  if (majors.length === 0)
    throw deviceUnavailable(`NVIDIA's driver serves only CUDA ${driverMajor}. Update it to 525 or later.`);
  const folders = searchPath(env, system);
  const find = (file: string): string | undefined =>
    majors
      .flatMap((major) => folders.map((folder) => join(folder, `${file}.${major}`)))
      .find((path) => existsSync(path));
  const [cublas, nvrtc] = [find(FILES.cublas), find(FILES.nvrtc)];
  if (cublas && nvrtc) return { cublas, nvrtc };
  const missing = [!cublas && FILES.cublas, !nvrtc && FILES.nvrtc].filter(Boolean).join(' and ');
  throw deviceUnavailable(
    `Cannot find ${missing} of CUDA ${majors.join(' or ')}. Activate a Python environment that has PyTorch, set CUDA_HOME to a CUDA toolkit, or run "pip install ${WHEELS[majors[0]]}".`,
  );
}
