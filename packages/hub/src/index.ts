export { fetchDatasetFile } from './dataset-file';
export { type HubEnvironment, readEnvironment } from './environment';
export { type FileSource, openFolder, requireFile } from './file-source';
export { openRepository, REPOSITORY_ID, type RepositorySettings } from './open-repository';
