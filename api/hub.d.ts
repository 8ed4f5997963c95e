import { LoadSettings } from "@locos/core";
declare const REPOSITORY_ID: RegExp;
declare function fetchDatasetFile(id: string, file: string, { onDownload }: Pick<LoadSettings, 'onDownload'>): Promise<string>;
declare function openFolder(folder: string): FileSource;
declare function openRepository(settings: RepositorySettings): Promise<FileSource>;
declare function readEnvironment(env?: NodeJS.ProcessEnv): HubEnvironment;
declare function requireFile(source: FileSource, file: string, advice: string): Promise<string>;
interface FileSource {
  name: string;
  isFolder?: boolean;
  find(file: string, options?: {
    optional?: boolean;
  }): Promise<string | undefined>;
  sha256(path: string, signal?: AbortSignal): Promise<string>;
}
interface HubEnvironment {
  endpoint: string;
  cache: string;
  offlineVariable: string | undefined;
  token: string | undefined;
  symlinks: boolean;
}
interface RepositorySettings extends Pick<LoadSettings, 'onDownload' | 'onNote'> {
  id: string;
  type: 'model' | 'dataset';
  anchor: string;
  otherAnchor?: string;
  environment?: HubEnvironment;
  patient?: boolean;
}
export {
  FileSource,
  HubEnvironment,
  REPOSITORY_ID,
  RepositorySettings,
  fetchDatasetFile,
  openFolder,
  openRepository,
  readEnvironment,
  requireFile,
};
