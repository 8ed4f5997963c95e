import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { UserError } from '@locos/core';

export interface HubEnvironment {
  endpoint: string;
  cache: string;
  offline: boolean;
  token: string | undefined;
}

const expandHome = (path: string): string => path.replace(/^~(?=$|[/\\])/, () => homedir());

/** Reads the variables that Python's `huggingface_hub` reads, in the same order of precedence. */
export function readEnvironment(env: NodeJS.ProcessEnv = process.env): HubEnvironment {
  const home = expandHome(env.HF_HOME || join(env.XDG_CACHE_HOME || '~/.cache', 'huggingface'));
  const tokenFile = expandHome(env.HF_TOKEN_PATH || join(home, 'token'));
  const stored = existsSync(tokenFile) ? readFileSync(tokenFile, 'utf8') : '';
  const token = (env.HF_TOKEN || env.HUGGING_FACE_HUB_TOKEN || stored).trim();
  // The HTTP client would quote a malformed header, token and all, in its error.
  if (/[^!-~]/.test(token)) throw new UserError('The hub token holds a space or a stray character. Set HF_TOKEN anew.');
  const endpoint = (env.HF_ENDPOINT || 'https://huggingface.co').replace(/\/+$/, '');
  if (!/^https?:\/\/[^@]*$/.test(endpoint) || !URL.canParse(endpoint)) {
    throw new UserError('HF_ENDPOINT must be an address such as https://huggingface.co, with no password in it.');
  }
  return {
    endpoint,
    cache: expandHome(env.HF_HUB_CACHE || env.HUGGINGFACE_HUB_CACHE || join(home, 'hub')),
    offline: /^(1|on|yes|true)$/i.test(env.HF_HUB_OFFLINE ?? ''),
    token: token || undefined,
  };
}
