import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { UserError } from '@locos/core';

export interface HubEnvironment {
  endpoint: string;
  cache: string;
  /** The variable that forbids asking the hub, if one does. */
  offlineVariable: string | undefined;
  token: string | undefined;
  /** Whether snapshots may link to blobs. */
  symlinks: boolean;
}

const isOn = (value = ''): boolean => /^(1|on|yes|true)$/i.test(value);

/** Reads the variables that Python's `huggingface_hub` reads, in the same order of precedence. */
export function readEnvironment(env: NodeJS.ProcessEnv = process.env): HubEnvironment {
  const expand = (path: string): string =>
    path
      .replace(/^~(?=$|[/\\])/, () => homedir())
      .replace(/\$(?:(\w+)|\{(\w+)\})/g, (text, bare, braced) => env[bare ?? braced] ?? text);
  const home = expand(env.HF_HOME || join(env.XDG_CACHE_HOME || '~/.cache', 'huggingface'));
  const tokenFile = expand(env.HF_TOKEN_PATH || join(home, 'token'));
  const stored = (): string => (existsSync(tokenFile) ? readFileSync(tokenFile, 'utf8') : '');
  const token = isOn(env.HF_HUB_DISABLE_IMPLICIT_TOKEN)
    ? ''
    : (env.HF_TOKEN || env.HUGGING_FACE_HUB_TOKEN || stored()).trim();
  // The HTTP client would quote a malformed header, token and all, in its error.
  if (/[^!-~]/.test(token)) throw new UserError('The hub token holds a space or a stray character. Set HF_TOKEN anew.');
  const endpoint = (env.HF_ENDPOINT || 'https://huggingface.co').replace(/\/+$/, '');
  if (!/^https?:\/\/[^@]*$/.test(endpoint) || !URL.canParse(endpoint)) {
    throw new UserError('HF_ENDPOINT must be an address such as https://huggingface.co, with no password in it.');
  }
  const offlineVariable = env.HF_HUB_OFFLINE ? 'HF_HUB_OFFLINE' : 'TRANSFORMERS_OFFLINE';
  return {
    endpoint,
    cache: expand(env.HF_HUB_CACHE || env.HUGGINGFACE_HUB_CACHE || join(home, 'hub')),
    offlineVariable: isOn(env[offlineVariable]) ? offlineVariable : undefined,
    token: token || undefined,
    symlinks: !isOn(env.HF_HUB_DISABLE_SYMLINKS),
  };
}
