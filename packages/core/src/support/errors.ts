/** A problem that the user can fix. Its message names the cause and what to do, and is shown without a stack. */
export class UserError extends Error {
  override readonly name = 'UserError';
}

/** The system's code for a failed call, such as `ENOENT`. */
export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}
