import type { Option } from 'commander';

/** Rewrites the settings in a library's message as flags: `limit` becomes --limit, and `device: cpu` --device cpu. */
export function withFlags(message: string, options: readonly Option[]): string {
  return message.replace(/`(\w+)(?:: ([^`\n]*))?`/g, (written, name: string, value?: string) => {
    const flag = options.find((option) => option.attributeName() === name)?.long;
    return flag ? [flag, value ?? []].flat().join(' ') : written;
  });
}
