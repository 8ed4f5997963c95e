import { ModelHandle, RunOptions, Scorer, z } from "@locos/core";
declare const optionsSchema: z.ZodObject<{
  file: z.ZodOptional<z.ZodString>;
}, z.core.$strict>;
declare function dla(): Scorer;
declare function fitLens({ model: handle, ...fit }: LensFit): Promise<number>;
declare function locos(): Scorer;
declare function locosLens(): Scorer<z.infer<typeof optionsSchema>>;
declare function locosNormed(): Scorer;
interface LensFit extends Pick<RunOptions, 'signal'> {
  model: ModelHandle;
  text: string;
  out: string;
  tokens?: number;
  ridge?: number;
  onProgress?(done: number, total: number): void;
}
export {
  LensFit,
  dla,
  fitLens,
  locos,
  locosLens,
  locosNormed,
};
