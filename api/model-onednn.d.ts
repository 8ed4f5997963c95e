import { Backend, Device } from "@locos/transformer";
declare function createOneDnnBackend(threads?: number): Promise<Backend>;
declare function inspectOneDnn(instructions?: boolean, library?: string | undefined): OneDnnReport;
declare function withBf16(cpu: Device): Device;
interface OneDnnReport {
  instructions: boolean;
  library?: string;
  version?: string;
  amx?: boolean;
  problem?: string;
}
export {
  OneDnnReport,
  createOneDnnBackend,
  inspectOneDnn,
  withBf16,
};
