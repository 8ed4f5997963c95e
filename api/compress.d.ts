import { AblationSettings, StudySettings } from "@locos/runner";
import { Benchmark, CacheSaving, Scorer, StudyResults } from "@locos/core";
declare function compress(settings: CompressSettings): Promise<Compression>;
declare function starterAndRuler(): Benchmark;
interface CompressSettings extends Omit<StudySettings, 'benchmark' | 'detection' | 'evaluation' | 'experiments' | 'completeOptions' | 'shrinkToFit'>, Pick<AblationSettings, 'files' | 'foreignHeads' | 'ks' | 'controlSeeds'> {
  benchmark?: Benchmark;
  limit?: number;
  evalLimit?: number;
  steps?: number;
  tolerance?: number;
  scorers?: Scorer[];
}
interface Compression {
  results: StudyResults;
  savings: CacheSaving[];
  tolerance: number;
  best?: CacheSaving;
  pattern?: string;
}
export {
  CompressSettings,
  Compression,
  compress,
  starterAndRuler,
};
