import { Grouping, HeadGrid, HeadScore } from "@locos/core";
import { OutputFolder } from "@locos/core/internal";
declare const EXPORTERS: {
  locos: Exporter;
  wu: Exporter;
  headkv: Exporter;
  'duo-attention': Exporter;
  qrretriever: Exporter;
  qrhead: Exporter;
  compresskv: Exporter;
  dysco: Exporter;
  csv: Exporter;
};
declare const KV_GROUP = "kv-group";
declare function alignSources(a: Source, b: Source): AlignedSources;
declare function exportHeads(source: Source, format: HeadFormat, out: string, options?: ExportOptions): {
  files: Map<string, string>;
  notes: string[];
};
declare function openSource(path: string, given?: KnownShape): Promise<Source>;
declare function queryHeadsOf(file: HeadFile, shape: HeadGrid & Grouping, path: string): HeadScore[];
declare function readHeadFile(path: string): Promise<HeadFile>;
declare function saveFiles(files: ReadonlyMap<string, string>, force?: boolean, folder?: OutputFolder): Promise<void>;
interface AlignedSources {
  sources: [Source, Source];
  unit: 'head' | typeof KV_GROUP;
  total?: number;
  notes: string[];
}
interface Export {
  content: string | Record<string, string>;
  notes?: string[];
}
interface ExportOptions {
  top?: number;
  fold?: 'mean' | 'max';
  model?: string;
  tested?: {
    sink: number;
    recent: number;
    ratio: number;
  };
}
interface HeadFile {
  meta: Record<string, unknown>;
  scores: HeadScore[];
  note?: string;
}
interface Source extends HeadFile {
  path: string;
  shape: KnownShape;
}
type Exporter = (source: Source, options: ExportOptions) => Export;
type HeadFormat = keyof typeof EXPORTERS;
type KnownShape = Partial<HeadGrid & Grouping>;
export {
  AlignedSources,
  ExportOptions,
  HeadFile,
  HeadFormat,
  KnownShape,
  Source,
  alignSources,
  exportHeads,
  openSource,
  queryHeadsOf,
  readHeadFile,
  saveFiles,
};
