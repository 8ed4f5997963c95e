import { defineModelAdapter, type ModelAdapter } from '@locos/core';
import { openTransformer } from '../open-transformer';
import { chooseBackend, type DeviceList } from './choose';
import { readRequest } from './parse-devices';

/** An adapter that runs checkpoints on whichever of its devices the settings ask for. */
export function deviceAdapter(definition: DeviceList & Pick<ModelAdapter, 'name' | 'description'>): ModelAdapter {
  const { name, description, ...list } = definition;
  return defineModelAdapter({
    name,
    description,
    async open(settings) {
      const named = readRequest(settings, list.devices);
      return openTransformer({
        ...settings,
        createBackend: (architecture) => chooseBackend(list, named, settings, architecture),
      });
    },
  });
}
