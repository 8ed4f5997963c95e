import { badSetting, type ModelSettings, userError } from '@locos/core';
import { unique } from '@locos/core/internal';
import type { Device } from './device';

/** The longest list. Each entry is a process with a copy of the model. */
const MOST_DEVICES = 64;

/** An entry of the setting `device`, such as `cuda:1`. */
export interface NamedDevice {
  name: string;
  device: Device;
  index?: number;
}

function findDevice(name: string, devices: readonly Device[]): NamedDevice {
  const [, kind, index] = /^(.*?)(?::(\d{1,4}))?$/s.exec(name) ?? [];
  const device = devices.find((known) => known.name === kind && (known.numbered || index === undefined));
  if (device) return { name, device, index: index === undefined ? undefined : Number(index) };
  const names = devices.flatMap((known) => (known.numbered ? [known.name, `${known.name}:N`] : known.name));
  throw badSetting('device', `\`device\` has no "${name}". Choose from auto, ${names.join(', ')}.`);
}

/** The devices that the settings name, or none for `auto`. It refuses what cannot run, and starts no device. */
export function parseDevices(
  { device: text = 'auto', precision }: Pick<ModelSettings, 'device' | 'precision'>,
  devices: readonly Device[],
): NamedDevice[] {
  const names = text
    .toLowerCase()
    .replace(/,\s*$/, '')
    .split(',')
    .map((name) => name.trim());
  const suits = ({ precisions }: Device): boolean => !precision || precisions.includes(precision);
  if (names.join() === 'auto') {
    if (!precision || devices.some((device) => suits(device) && device.inspect().hardware.length > 0)) return [];
    const able = devices.filter(suits).map(({ name }) => name);
    const need = able.length > 0 ? `needs ${able.join(' or ')}, which this machine lacks` : 'is beyond this adapter';
    throw userError('unsupported', `\`precision: ${precision}\` ${need}. Leave it out.`, 'precision');
  }
  if (names.length > MOST_DEVICES)
    throw badSetting(
      'device',
      `\`device\` names ${names.length} devices. Give at most ${MOST_DEVICES}, or use \`shard\`.`,
    );
  const named = names.flatMap((name) => (name === 'auto' ? [] : findDevice(name, devices)));
  if (named.length < names.length || unique(named.map(({ device }) => device)).length > 1) {
    const problem = 'does not keep to one kind of device, and kinds round differently';
    throw badSetting('device', `\`device: ${names.join()}\` ${problem}. Name one kind, as in cuda:0,cuda:1.`);
  }
  const [{ device }] = named;
  if (!suits(device)) {
    const problem = `${device.name} has no ${precision}, only ${device.precisions.join(' and ')}`;
    throw badSetting('precision', `${problem}. Leave out \`precision\`.`);
  }
  const hardware = named.length > 1 ? device.inspect().hardware : [];
  const models = unique(named.flatMap(({ index = 0 }) => hardware[index] ?? []));
  if (models.length < 2) return named;
  const problem = `mixes ${models.join(' with ')}, which round differently`;
  throw badSetting('device', `\`device: ${names.join()}\` ${problem}. Name cards of one model.`);
}
