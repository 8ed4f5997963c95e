import { type ModelSettings, UserError, unique } from '@locos/core';
import type { Device } from './device';

/** Each is a process with a copy of the model. */
const MOST_DEVICES = 64;

/** A model runs on one device. Whoever can cut the work into shards may catch this, and give each its own. */
export class SeveralDevicesError extends UserError {
  constructor(readonly devices: string[]) {
    super(
      `--device ${devices.join()} names several devices, and only "locos run", "detect" and "ablate" share their work between them, without --shard. Give one, as in --device ${devices[0]}.`,
    );
  }
}

export interface NamedDevice {
  device: Device;
  index?: number;
}

function findDevice(text: string, devices: readonly Device[]): NamedDevice {
  const [, name, index] = /^(.*?)(?::(\d{1,4}))?$/s.exec(text) ?? [];
  const device = devices.find((known) => known.name === name && (known.numbered || index === undefined));
  if (device) return { device, index: index === undefined ? undefined : Number(index) };
  const names = devices.flatMap((known) => (known.numbered ? [known.name, `${known.name}:N`] : known.name));
  throw new UserError(`--device has no "${text}". Choose from auto, ${names.join(', ')}.`);
}

/** The device that the settings name, or none for `auto`. It refuses what no machine of this kind could give. */
export function readRequest(
  { device: text = 'auto', precision }: Pick<ModelSettings, 'device' | 'precision'>,
  devices: readonly Device[],
): NamedDevice | undefined {
  const names = text
    .toLowerCase()
    .replace(/,\s*$/, '')
    .split(',')
    .map((name) => name.trim());
  const suits = ({ precisions }: Device): boolean => !precision || precisions.includes(precision);
  if (names.join() === 'auto') {
    if (!precision || devices.some((device) => suits(device) && device.inspect().hardware.length > 0)) return undefined;
    const able = devices.filter(suits).map(({ name }) => name);
    const need = able.length > 0 ? `needs ${able.join(' or ')}, which this machine lacks` : 'is beyond this adapter';
    throw new UserError(`--precision ${precision} ${need}. Leave it out.`);
  }
  if (names.length > MOST_DEVICES)
    throw new UserError(`--device names ${names.length} devices. Give at most ${MOST_DEVICES}, or use --shard.`);
  const named = names.map((name) => (name === 'auto' ? undefined : findDevice(name, devices)));
  const [first] = named;
  if (!first || unique(named.map((one) => one?.device)).length > 1) {
    throw new UserError(
      `--device ${names.join()} does not keep to one kind of device, and kinds round differently. Name one kind, as in cuda:0,cuda:1.`,
    );
  }
  if (!suits(first.device)) {
    const { name, precisions } = first.device;
    throw new UserError(`${name} has no ${precision}, only ${precisions.join(' and ')}. Leave out --precision.`);
  }
  if (names.length === 1) return first;
  const { hardware } = first.device.inspect();
  const models = unique(named.flatMap((one) => hardware[one?.index ?? 0] ?? []));
  if (models.length < 2) throw new SeveralDevicesError(names);
  throw new UserError(
    `--device ${names.join()} mixes ${models.join(' with ')}, which round differently. Name cards of one model.`,
  );
}
