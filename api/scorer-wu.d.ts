import { Scorer, z } from "@locos/core";
declare const optionsSchema: z.ZodObject<{
  match: z.ZodDefault<z.ZodEnum<{
    id: "id";
    spelling: "spelling";
  }>>;
}, z.core.$strict>;
declare function headkv(): Scorer;
declare function wu(): Scorer<z.infer<typeof optionsSchema>>;
export {
  headkv,
  wu,
};
