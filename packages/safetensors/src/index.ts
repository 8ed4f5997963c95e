export { derived, expandFp8, pickRows, transposed } from './derived';
export { isFloat, type ListedTensor, readHeader } from './read';
export { readExactly } from './read-bytes';
export { BYTES_PER_VALUE, byteLength, rowLength, type StoredTensor, sliceRows } from './tensor';
export { readMatrix, readRow, readValues } from './values';
export { type NamedTensor, writeTensors } from './write';
