export type ErrorCode =
  /** A file or a text of the user's is malformed. */
  | 'bad-input'
  /** A setting has a wrong value, or cannot go with another. */
  | 'bad-setting'
  /** The model, format or device is of a kind that locos cannot run. */
  | 'unsupported'
  /** The work does not fit the memory, the model's context or a stated limit. */
  | 'too-large'
  /** The hub, a device or a library cannot be reached. */
  | 'unavailable'
  | 'plugin-failed'
  /** Stored results or work cannot be read. Running the study again rewrites them. */
  | 'damaged-results'
  /** The run gave nothing to report, or has not finished. */
  | 'no-result';

export interface UserErrorOptions extends ErrorOptions {
  code?: ErrorCode;
  /** The setting at fault, by its key in a config file. */
  setting?: string;
}

/**
 * A problem that the user can fix. Its message names the cause and what to do, and is shown without a stack. It writes
 * a setting as `limit` or `device: cpu`, in backticks, which the command line shows as a flag.
 */
export class UserError extends Error {
  override readonly name = 'UserError';
  readonly code: ErrorCode;
  readonly setting?: string;

  constructor(message: string, { code = 'bad-input', setting, ...options }: UserErrorOptions = {}) {
    super(message, options);
    this.code = code;
    this.setting = setting;
  }

  /** Unlike `instanceof`, this knows an error from a plugin's own copy of this package. */
  static isInstance(error: unknown): error is UserError {
    return Object(error).name === 'UserError';
  }
}

export function badSetting(setting: string, message: string): UserError {
  return new UserError(message, { code: 'bad-setting', setting });
}

export function userError(code: ErrorCode, message: string, setting?: string): UserError {
  return new UserError(message, { code, setting });
}

/** The error for input that is past a stated limit. `subject` ends in its verb, as in "a.csv is". */
export function overLimit(subject: string, limit: string, advice: string, setting?: string): UserError {
  return userError('too-large', `${subject} over the limit of ${limit}. ${advice}`, setting);
}

/** The system's code for a failed call, such as `ENOENT`. */
export function errorCode(error: unknown): string | undefined {
  return UserError.isInstance(error) ? undefined : (error as NodeJS.ErrnoException | undefined)?.code;
}
