// oneDNN's primitives as functions. Each writes its first tensor, in that tensor's type.
import { result } from '@locos/native';
import type { Arguments, Engine } from './engine';
import { type Tensor, tensor } from './tensor';

const ROLE = {
  source: 1,
  second: 2,
  out: 17,
  weights: 33,
  variance: 50,
  gain: 51,
  sourceGradient: 129,
  outGradient: 145,
};
const POST_OP_ROLE = 0x8000;
const [TRAINING, INFERENCE] = [0x40, 0x60];
const UNARY = { tanh: 0x21, gelu: 0x31, linear: 0x26, exp: 0x2a, gelu_pytorch_tanh: 0x2b, silu: 0x2c };
const BINARY = { add: 0x1fff0, multiply: 0x1fff1 };
const SOFTMAX = { plain: 0x30000, log: 0x30001 };
const REDUCE_MAX = 0x2fff2;
const RMS_NORM_WITH_GAIN = 0x20 | 0x2;

/** What a product does to its result before it stores it, in this order. */
export interface Finish {
  scale?: number;
  /** The c of c tanh(x / c). It comes with a `scale`. */
  cap?: number;
  /** Tensors to add, which are repeated along their axes of length 1. */
  add?: Tensor[];
  exp?: boolean;
  /** Whether to add it to what `out` holds. */
  accumulate?: boolean;
}

/** a b, over the last two axes. */
export function matmul(engine: Engine, out: Tensor, a: Tensor, b: Tensor, finish: Finish = {}): void {
  const { api } = engine;
  const { scale, cap, add = [], exp, accumulate } = finish;
  const first: [kind: number, factor: number][] = scale === undefined ? [] : [[UNARY.linear, scale / (cap ?? 1)]];
  if (cap) first.push([UNARY.tanh, 0], [UNARY.linear, cap]);
  const args: Arguments = [
    [ROLE.source, a],
    [ROLE.weights, b],
    [ROLE.out, out],
  ];
  for (const [index, term] of add.entries())
    args.push([((first.length + index + 1) * POST_OP_ROLE) | ROLE.second, term]);
  engine.run(`matmul ${scale} ${cap} ${exp} ${accumulate}`, args, (into, [left, right, product, ...terms]) => {
    using handles = new DisposableStack();
    const steps = handles.adopt(result(api.post_ops_create), api.post_ops_destroy);
    for (const [kind, factor] of first) api.post_ops_append_eltwise(steps, kind, factor, 0);
    for (const term of terms) api.post_ops_append_binary(steps, BINARY.add, term);
    if (exp) api.post_ops_append_eltwise(steps, UNARY.exp, 0, 0);
    if (accumulate) api.post_ops_append_sum(steps, 1, 0, 0);
    const attributes = handles.adopt(result(api.primitive_attr_create), api.primitive_attr_destroy);
    api.primitive_attr_set_post_ops(attributes, steps);
    api.matmul_primitive_desc_create(into, engine.handle, left, right, 0, product, attributes);
  });
}

/** Copies between two layouts of the same dims. It rounds to the nearest bf16. */
export function copy(engine: Engine, out: Tensor, x: Tensor): void {
  engine.run('copy', inAndOut(x, out), (into, [from, to]) =>
    engine.api.reorder_primitive_desc_create(into, from, engine.handle, to, engine.handle, 0),
  );
}

/** `b` is repeated along its axes of length 1. */
export function binary(engine: Engine, kind: keyof typeof BINARY, out: Tensor, a: Tensor, b: Tensor): void {
  engine.run(kind, [...inAndOut(a, out), [ROLE.second, b]], (into, [first, to, second]) =>
    engine.api.binary_primitive_desc_create(into, engine.handle, BINARY[kind], first, second, to, 0),
  );
}

/** `factor` is what `linear` multiplies by. */
export function unary(engine: Engine, kind: keyof typeof UNARY, out: Tensor, x: Tensor, factor = 1): void {
  engine.run(`${kind} ${factor}`, inAndOut(x, out), (into, [from, to]) =>
    engine.api.eltwise_forward_primitive_desc_create(
      into,
      engine.handle,
      INFERENCE,
      UNARY[kind],
      from,
      to,
      factor,
      0,
      0,
    ),
  );
}

/** The gradient at the `x` of `unary`, from `dy` at its result. */
export function unaryBack(engine: Engine, kind: keyof typeof UNARY, out: Tensor, dy: Tensor, x: Tensor): void {
  const { api, handle } = engine;
  const args: Arguments = [
    [ROLE.sourceGradient, out],
    [ROLE.outGradient, dy],
    [ROLE.source, x],
  ];
  engine.run(`${kind} back`, args, (into, [to, from, input]) => {
    using handles = new DisposableStack();
    const forward = result((hint) =>
      api.eltwise_forward_primitive_desc_create(hint, handle, TRAINING, UNARY[kind], input, input, 1, 0, 0),
    );
    handles.adopt(forward, api.primitive_desc_destroy);
    api.eltwise_backward_primitive_desc_create(into, handle, UNARY[kind], to, from, input, 1, 0, forward, 0);
  });
}

/** Of each row of a matrix. */
export function softmax(engine: Engine, kind: keyof typeof SOFTMAX, out: Tensor, x: Tensor): void {
  engine.run(`softmax ${kind}`, inAndOut(x, out), (into, [from, to]) =>
    engine.api.softmax_forward_primitive_desc_create(into, engine.handle, INFERENCE, SOFTMAX[kind], from, to, 1, 0),
  );
}

/** The largest value along each axis that has length 1 in `out`. */
export function largest(engine: Engine, out: Tensor, x: Tensor): void {
  engine.run('largest', inAndOut(x, out), (into, [from, to]) =>
    engine.api.reduction_primitive_desc_create(into, engine.handle, REDUCE_MAX, from, to, 0, 0, 0),
  );
}

/** RMSNorm of each row of a matrix. It also writes each row's mean square. */
export function rmsNorm(
  engine: Engine,
  out: Tensor,
  meanSquares: Float32Array,
  x: Tensor,
  gain: Float32Array,
  epsilon: number,
): void {
  const [rows, width] = x.dims;
  const args: Arguments = [
    ...inAndOut(x, out),
    [ROLE.variance, tensor(meanSquares, [rows])],
    [ROLE.gain, tensor(gain, [width])],
  ];
  engine.run(`rmsNorm ${epsilon}`, args, (into, [from, to, statistics]) =>
    engine.api.layer_normalization_forward_primitive_desc_create(
      into,
      engine.handle,
      TRAINING,
      from,
      to,
      statistics,
      epsilon,
      RMS_NORM_WITH_GAIN,
      0,
    ),
  );
}

const inAndOut = (x: Tensor, out: Tensor): Arguments => [
  [ROLE.source, x],
  [ROLE.out, out],
];
