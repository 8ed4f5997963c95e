/** What a value, a factory or a list of them comes to. */
export async function unpack(value: unknown): Promise<unknown[]> {
  const made = await (typeof value === 'function' ? value() : value);
  return Array.isArray(made) ? (await Promise.all(made.map(unpack))).flat() : [made];
}

/** A function with parameters, or a class, is a helper and is not called. */
function mayHoldPlugins(value: unknown): boolean {
  if (Array.isArray(value)) return value.every(mayHoldPlugins);
  return typeof value !== 'function' || (value.length === 0 && !/^class\b/.test(String(value)));
}

function field(value: unknown, name: string): unknown {
  return Object(value)[name];
}

async function pluginsAmong(values: unknown[]): Promise<unknown[]> {
  return (await unpack(values.filter(mayHoldPlugins))).filter((value) => field(value, 'contract') !== undefined);
}

/** The default export has to be plugins, so that a mistake in it is reported. Of the others, those that are. */
export async function exportedPlugins({ default: main, ...named }: Record<string, unknown>): Promise<unknown[]> {
  const plugins: unknown[] = [];
  for (const value of main === undefined ? [] : await unpack(main)) {
    // CommonJS gives its named exports as one object.
    const within = field(value, 'contract') === undefined ? await pluginsAmong(Object.values(value ?? {})) : [];
    plugins.push(...(within.length > 0 ? within : [value]));
  }
  const others = await pluginsAmong(Object.values(named));
  const isNew = (other: unknown): boolean => !plugins.some((plugin) => field(plugin, 'name') === field(other, 'name'));
  return [...new Set([...plugins, ...others.filter(isNew)])];
}
