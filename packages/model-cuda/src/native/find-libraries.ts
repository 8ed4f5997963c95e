import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, dirname, extname, join } from 'node:path';
import { unique } from '@locos/core/internal';
import { activePrefixes, libraryFolders, listedIn, userPrefix } from '@locos/native';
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

function entriesOf(folder: string, pattern: RegExp): string[] {
  const names = statSync(folder, { throwIfNoEntry: false })?.isDirectory() ? readdirSync(folder) : [];
  return names.filter((name) => pattern.test(name)).map((name) => join(folder, name));
}

const wheelFolders = (packages: string): string[] =>
  ['cu13', 'cublas', 'cuda_nvrtc'].map((name) => join(packages, 'nvidia', name, 'lib'));

/** Where a toolkit, a conda environment or a Python installation at `prefix` keeps NVIDIA's libraries. */
function foldersUnder(prefix: string): string[] {
  const pythons = entriesOf(join(prefix, 'lib'), /^python3/);
  const packages = pythons.flatMap((python) => [join(python, 'site-packages'), join(python, 'dist-packages')]);
  return [...libraryFolders(prefix), ...packages.flatMap(wheelFolders)];
}

/** The folders to search, those that the environment names first. */
function searchPath(env: NodeJS.ProcessEnv, system: string[]): string[] {
  return unique([
    ...listedIn(env, 'CUDA_HOME', 'CUDA_PATH').flatMap(foldersUnder),
    ...listedIn(env, 'LD_LIBRARY_PATH'),
    ...listedIn(env, 'PYTHONPATH').flatMap(wheelFolders),
    ...[...activePrefixes(env), ...system].flatMap(foldersUnder),
  ]);
}

/** The libraries that NVRTC's own at `path` may load. Only their names tell its minor version. */
export const builtinsOf = (path: string): string[] => entriesOf(dirname(path), /^libnvrtc-builtins\.so\.\d+\.\d+$/);

/** NVRTC's version as a number, such as 1209 for 12.9. */
function releaseOf(path: string): number {
  const lastNumber = (name: string): number => Number(extname(name).slice(1));
  const own = builtinsOf(path).filter((file) => basename(file).includes(`.so${extname(path)}.`));
  return 100 * lastNumber(path) + Math.max(0, ...own.map(lastNumber));
}

/** The newest of each library that a driver for CUDA `driverMajor` can serve. */
export function findLibraries(
  driverMajor: number,
  env: NodeJS.ProcessEnv = process.env,
  system: string[] = [userPrefix(), ...SYSTEM],
): Libraries {
  const majors = [13, 12].filter((major) => major <= driverMajor);
  if (majors.length === 0)
    throw deviceUnavailable(`NVIDIA's driver serves only CUDA ${driverMajor}. Update it to 525 or later.`);
  const folders = searchPath(env, system);
  const find = (file: string, among: string[]): string[] =>
    majors
      .flatMap((major) => among.map((folder) => join(folder, `${file}.${major}`)))
      .filter((path) => existsSync(path));
  // A new card needs a new release of both, so cuBLAS is looked for beside the newest NVRTC first.
  const [nvrtc] = find(FILES.nvrtc, folders).toSorted((a, b) => releaseOf(b) - releaseOf(a));
  const beside = nvrtc ? [dirname(nvrtc), join(nvrtc, '../../../cublas/lib')] : [];
  const [cublas] = find(FILES.cublas, [...beside, ...folders]);
  if (cublas && nvrtc) return { cublas, nvrtc };
  const missing = [!cublas && FILES.cublas, !nvrtc && FILES.nvrtc].filter(Boolean).join(' and ');
  throw deviceUnavailable(
    `Cannot find ${missing} of CUDA ${majors.join(' or ')}. Activate a Python environment that has PyTorch, set CUDA_HOME to a CUDA toolkit, or run "pip install ${WHEELS[majors[0]]}".`,
  );
}
