import { Item, Side, Span, Tokenizer, Trial } from "@locos/core";
declare function compose<Name extends string>(...pieces: (string | Partial<Record<Name, string>>)[]): {
  text: string;
  at: Record<Name, Span>;
};
declare function planTrials(items: Item[], tokenizer: Tokenizer, { grid, limit, seed }: TrialSettings): Promise<TrialPlan>;
declare function resolveGrid({ lengths, depths }: Partial<Grid>, room: number): Grid;
declare function takeSide<T extends {
  cluster: string;
}>(entries: T[], side: Side, linkOf?: (entry: T) => string): T[];
interface Grid {
  lengths: number[];
  depths: number[];
  snap: boolean;
}
interface PlannedTrial extends Pick<Trial, 'id' | 'item' | 'gold'> {
  length: number;
  depth: number;
  cell?: {
    length: number;
    depth: number;
  };
  needleAt?: number;
  prefix: readonly number[];
  build(): Trial;
}
interface TrialPlan {
  trials: PlannedTrial[];
  notes: string[];
}
interface TrialSettings {
  grid?: Grid;
  limit?: number;
  seed: number;
}
export {
  Grid,
  PlannedTrial,
  TrialPlan,
  TrialSettings,
  compose,
  planTrials,
  resolveGrid,
  takeSide,
};
