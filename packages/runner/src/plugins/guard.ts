import { type Plugin, UserError } from '@locos/core';
import { errorCode, mapValues } from '@locos/core/internal';

/** These say what is wrong already. */
function speaksForItself(error: unknown): boolean {
  const { name, syscall } = Object(error);
  return (
    UserError.isInstance(error) ||
    name === 'AbortError' ||
    name === 'TimeoutError' ||
    (syscall && errorCode(error) !== 'ENOENT')
  );
}

export function blame({ kind, name }: Plugin, error: unknown): unknown {
  if (speaksForItself(error)) return error;
  const { message = String(error), stack } = Object(error);
  const place = /^\s+at .*?([^/\\]+:\d+):\d+\)?$/m.exec(stack ?? '')?.[1];
  const problem = `The ${kind} "${name}" failed${place ? ` at ${place}` : ''}: ${message}`.replace(/\.$/, '');
  return new UserError(`${problem}. Fix it, or leave it out.`, { code: 'plugin-failed', cause: error });
}

/** The same plugin, with whatever its functions throw put down to it. */
export function guarded<P extends Plugin>(plugin: P): P {
  const fail = (error: unknown): never => {
    throw blame(plugin, error);
  };
  const guardAll = <T extends object>(owner: T): T =>
    mapValues(owner as Record<string, unknown>, (member, key) => {
      if (key === 'observe') return guardAll(member as object);
      if (typeof member !== 'function') return member;
      return (...args: unknown[]): unknown => {
        try {
          const result = member.apply(owner, args);
          return result instanceof Promise ? result.catch(fail) : result;
        } catch (error) {
          return fail(error);
        }
      };
    }) as T;
  return guardAll(plugin);
}
