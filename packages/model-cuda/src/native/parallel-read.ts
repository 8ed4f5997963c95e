// One thread copies out of the system's file cache far slower than a card takes weights in. POSIX's list of reads uses
// several and, unlike Node's own, returns when they are done.
import { closeSync, openSync } from 'node:fs';
import { range } from '@locos/core';
import { explainFileError } from '@locos/core/internal';
import { ffi, loadLibrary } from '@locos/native';
import { readExactly } from '@locos/transformer';

const READERS = 8;
const LEAST_SLICE_BYTES = 2 ** 20;
const LIO_WAIT = 0;
/** glibc's `struct aiocb` on 64-bit machines, in words of eight bytes. The first also holds the operation: 0 reads. */
const REQUEST = { words: 21, file: 0, buffer: 2, bytes: 3, offset: 16 };

type Calls = Record<'run' | 'bytesRead', (...args: unknown[]) => number>;
let calls: Calls | undefined;

function bindCalls(): Calls {
  const library = loadLibrary('librt.so.1');
  return {
    run: library.func('int lio_listio(int, void *, int, void *)'),
    bytesRead: library.func('int64_t aio_return(void *)'),
  };
}

/** As `readExactly`. */
export function readInParallel(path: string, offset: number, into: Uint8Array): void {
  calls ??= bindCalls();
  const { run, bytesRead } = calls;
  const size = Math.max(LEAST_SLICE_BYTES, Math.ceil(into.length / READERS));
  const slices = range(0, Math.ceil(into.length / size)).map((index) =>
    into.subarray(index * size, (index + 1) * size),
  );
  const files: number[] = [];
  try {
    const requests = slices.map((slice, index) => {
      // Reads of one descriptor would wait for each other.
      files.push(openSync(path, 'r'));
      const request = new BigUint64Array(REQUEST.words);
      request[REQUEST.file] = BigInt(files[index]);
      request[REQUEST.buffer] = ffi().address(slice);
      request[REQUEST.bytes] = BigInt(slice.length);
      request[REQUEST.offset] = BigInt(offset + index * size);
      return request;
    });
    run(
      LIO_WAIT,
      BigUint64Array.from(requests, (request) => ffi().address(request)),
      requests.length,
      null,
    );
    slices.forEach((slice, index) => {
      // The plain read says what is wrong.
      if (bytesRead(requests[index]) !== slice.length) readExactly(path, offset + index * size, slice);
    });
  } catch (error) {
    throw explainFileError(path, error);
  } finally {
    for (const file of files) closeSync(file);
  }
}
