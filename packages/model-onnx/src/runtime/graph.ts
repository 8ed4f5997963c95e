import { dirname, relative } from 'node:path';
import { create, type MessageInitShape, toBinary } from '@bufbuild/protobuf';
import { byteLength, type StoredTensor } from '@locos/transformer';
import {
  type AttributeProtoSchema,
  AttributeProto_AttributeType as AttributeType,
  TensorProto_DataLocation as DataLocation,
  TensorProto_DataType as DataType,
  ModelProtoSchema,
  type NodeProtoSchema,
  type TensorProtoSchema,
  type ValueInfoProtoSchema,
} from 'onnx-buf';
import type { Provider } from './providers';

const STORED_TYPES = { BF16: DataType.BFLOAT16, F16: DataType.FLOAT16, F32: DataType.FLOAT };

/** An operator's attribute. A bare number is an integer. */
type Attribute = number | number[] | string | { float: number };

function encodeAttribute([name, value]: [string, Attribute]): MessageInitShape<typeof AttributeProtoSchema> {
  if (typeof value === 'number') return { name, type: AttributeType.INT, i: BigInt(value) };
  if (typeof value === 'string') return { name, type: AttributeType.STRING, s: Buffer.from(value) };
  if (Array.isArray(value)) return { name, type: AttributeType.INTS, ints: value.map(BigInt) };
  return { name, type: AttributeType.FLOAT, f: value.float };
}

function typedValue(name: string, elemType = DataType.FLOAT): MessageInitShape<typeof ValueInfoProtoSchema> {
  return { name, type: { value: { case: 'tensorType', value: { elemType } } } };
}

function inGraph(
  name: string,
  values: Float32Array,
  shape: readonly number[],
): MessageInitShape<typeof TensorProtoSchema> {
  return { name, dataType: DataType.FLOAT, dims: shape.map(BigInt), rawData: new Uint8Array(values.slice().buffer) };
}

/** A matrix that is handed to the session as fp32, in rows that zeros fill up to `width`. */
export interface SuppliedWeight {
  name: string;
  matrix: StoredTensor;
  width: number;
}

export interface EncodedGraph {
  bytes: Uint8Array;
  /** The real folder that holds every weight file: onnxruntime follows no path or link out of it. */
  weightFolder?: string;
}

/** Builds an ONNX graph of fp32 values, each known by its name. */
export class Graph {
  readonly inputs: string[] = [];
  readonly fed = new Map<string, StoredTensor>();
  readonly supplied: SuppliedWeight[] = [];
  private readonly nodes: MessageInitShape<typeof NodeProtoSchema>[] = [];
  private readonly constants: MessageInitShape<typeof TensorProtoSchema>[] = [];
  private readonly weights = new Map<string, StoredTensor>();
  private readonly paddings = new Map<string, string>();
  private readonly inputTypes = new Map<string, DataType>();
  private count = 0;

  constructor(readonly provider: Provider) {}

  private freshName(): string {
    return `v${this.count++}`;
  }

  input(name: string): string {
    this.inputs.push(name);
    return name;
  }

  /** An input that is fed in bf16, as fp32. */
  halfInput(name: string): string {
    this.inputTypes.set(name, DataType.BFLOAT16);
    return this.toFloat(this.input(name));
  }

  /** An input of integers. It is fed as fp32, which holds any count of ours exactly. */
  wholeInput(name: string, bits: 32 | 64): string {
    return this.node('Cast', [this.input(name)], { to: bits === 32 ? DataType.INT32 : DataType.INT64 });
  }

  integers(...values: number[]): string {
    const name = this.freshName();
    this.constants.push({
      name,
      dataType: DataType.INT64,
      dims: [BigInt(values.length)],
      int64Data: values.map(BigInt),
    });
    return name;
  }

  floats(values: Float32Array): string {
    const name = this.freshName();
    this.constants.push(inGraph(name, values, [values.length]));
    return name;
  }

  /** A tensor read straight from its safetensors file. One that is derived is written into the graph if `resident`, and else fed at each call. */
  weight(tensor: StoredTensor, resident = false): string {
    const name = this.freshName();
    if (tensor.derive && !resident) {
      this.fed.set(name, tensor);
      return this.input(name);
    }
    this.weights.set(name, tensor);
    return tensor.dtype === 'F32' ? name : this.toFloat(name);
  }

  /** For the CPU only: any other provider would read the file that it names. */
  suppliedWeight(matrix: StoredTensor, width = matrix.shape[1]): string {
    const name = this.freshName();
    this.supplied.push({ name, matrix, width });
    return name;
  }

  /** Adds a node with several outputs. `operator` may name its domain, as in `com.microsoft:FusedMatMul`. */
  multiNode(operator: string, input: string[], outputs: number, attributes: Record<string, Attribute> = {}): string[] {
    const [opType, domain = ''] = operator.split(':').reverse();
    const output = Array.from({ length: outputs }, () => this.freshName());
    this.nodes.push({ opType, domain, input, output, attribute: Object.entries(attributes).map(encodeAttribute) });
    return output;
  }

  node(operator: string, inputs: string[], attributes?: Record<string, Attribute>): string {
    return this.multiNode(operator, inputs, 1, attributes)[0];
  }

  reshape(value: string, ...shape: number[]): string {
    return this.node('Reshape', [value, this.integers(...shape)]);
  }

  /** A matrix with `count` zeros after each row. Products that ask for the same one share it. */
  padded(value: string, count: number): string {
    return this.paddings.getOrInsertComputed(`${value} ${count}`, () =>
      this.node('Pad', [value, this.integers(0, 0, 0, count)]),
    );
  }

  toFloat(value: string): string {
    return this.node('Cast', [value], { to: DataType.FLOAT });
  }

  /** In fp64, where the provider has it. */
  widened(value: string): string {
    return this.provider.complete ? this.node('Cast', [value], { to: DataType.DOUBLE }) : value;
  }

  /** Applies operators in fp64. In fp32 some round a tensor's last values differently, so a row would depend on its batch. */
  inDoubles(value: string, ...operators: string[]): string {
    return this.toFloat(operators.reduce((input, operator) => this.node(operator, [input]), this.widened(value)));
  }

  sum(values: string[]): string {
    return this.provider.complete ? this.node('Sum', values) : values.reduce((a, b) => this.node('Add', [a, b]));
  }

  /** Swaps the last two of four axes. */
  transposed(value: string): string {
    return this.node('Transpose', [value], { perm: [0, 1, 3, 2] });
  }

  /** a b over the last two of four axes, where either may be given transposed. */
  product(a: string, b: string, { transA = false, transB = false }): string {
    return this.provider.complete
      ? this.node('com.microsoft:FusedMatMul', [a, b], { transA: Number(transA), transB: Number(transB) })
      : this.node('MatMul', [transA ? this.transposed(a) : a, transB ? this.transposed(b) : b]);
  }

  scaled(value: string, factor: number): string {
    return this.node('Mul', [value, this.floats(Float32Array.of(factor))]);
  }

  /** cap tanh(value / cap) */
  softCapped(value: string, cap: number): string {
    return this.scaled(this.node('Tanh', [this.scaled(value, 1 / cap)]), cap);
  }

  uses(operator: string): boolean {
    return this.nodes.some(({ opType }) => opType === operator);
  }

  /** logsumexp along the last axis, from values and their softmax: two fast reductions, where ReduceLogSumExp is slow. */
  logSumExp(values: string, softmax: string): string {
    const largest = (value: string): string => this.node('ReduceMax', [value, this.integers(-1)]);
    return this.node('Sub', [largest(values), this.inDoubles(largest(softmax), 'Log')]);
  }

  encode(outputs: string[]): EncodedGraph {
    const paths = [...this.weights.values(), ...this.supplied.map(({ matrix }) => matrix)].map(({ path }) => path);
    let folder = dirname(paths[0] ?? '');
    while (paths.some((path) => /^\.\.[/\\]/.test(relative(folder, path)))) folder = dirname(folder);
    const inFile = (name: string, tensor: StoredTensor): MessageInitShape<typeof TensorProtoSchema> => ({
      name,
      dataType: STORED_TYPES[tensor.dtype],
      dims: tensor.shape.map(BigInt),
      dataLocation: DataLocation.EXTERNAL,
      externalData: [
        { key: 'location', value: relative(folder, tensor.path) },
        { key: 'offset', value: String(tensor.offset) },
        { key: 'length', value: String(byteLength(tensor)) },
      ],
    });
    const weights = [
      ...[...this.weights].map(([name, tensor]) =>
        tensor.derive ? inGraph(name, tensor.derive(0, tensor.shape[0]), tensor.shape) : inFile(name, tensor),
      ),
      // These too must name a file that exists, though it is never read.
      ...this.supplied.map(({ name, matrix, width }) =>
        inFile(name, { ...matrix, dtype: 'F32', shape: [matrix.shape[0], width] }),
      ),
    ];
    const model = create(ModelProtoSchema, {
      irVersion: 11n,
      opsetImport: [
        { domain: '', version: 23n },
        { domain: 'com.microsoft', version: 1n },
      ],
      graph: {
        name: 'locos',
        input: this.inputs.map((name) => typedValue(name, this.inputTypes.get(name))),
        output: outputs.map((name) => typedValue(name)),
        node: this.nodes,
        initializer: [...this.constants, ...weights],
      },
    });
    return { bytes: toBinary(ModelProtoSchema, model), weightFolder: paths.length > 0 ? folder : undefined };
  }
}
