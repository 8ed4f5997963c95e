import { badSetting, defineModelAdapter, type ModelAdapter } from '@locos/core';
import { openTransformer } from '../model/open-transformer';
import { chooseBackend, type DeviceList } from './choose';
import { parseDevices } from './parse-devices';

type DeviceAdapter = ModelAdapter & { deviceList?: DeviceList };

/** An adapter that runs checkpoints on whichever of its devices the settings ask for. */
export function deviceAdapter(definition: DeviceList & Pick<ModelAdapter, 'name' | 'description'>): DeviceAdapter {
  const { name, description, ...deviceList } = definition;
  const open: ModelAdapter['open'] = async (settings) => {
    const named = parseDevices(settings, deviceList.devices);
    if (named.length > 1) {
      throw badSetting(
        'device',
        `\`device: ${named.map((one) => one.name).join()}\` names several devices, and only "locos run", "detect" and "ablate" share their work between them, without \`shard\`. Give one, as in \`device: ${named[0].name}\`.`,
      );
    }
    return openTransformer({
      ...settings,
      createBackend: (architecture) => chooseBackend(deviceList, named[0], settings, architecture),
    });
  };
  return { ...defineModelAdapter({ name, description, open }), deviceList };
}

/** The devices of an adapter that `deviceAdapter` made. Any other adapter reads the setting `device` in its own way. */
export function devicesOf({ deviceList }: DeviceAdapter): DeviceList | undefined {
  return deviceList;
}
