import { setTimeout as sleep } from 'node:timers/promises';
import { EnvHttpProxyAgent, fetch, type RequestInit, type Response } from 'undici';
import type { HubEnvironment } from './environment';
import { describeStatus, overloaded, unreachable } from './failures';

const SILENCE_MS = 60_000;
const MAX_REDIRECTS = 20;
/** The seconds before each new try, where the hub names none. They are `huggingface_hub`'s. */
const PAUSES = [1, 2, 4, 8, 8];
/** A machine with no network should hear so soon. */
const NETWORK_RETRIES = 2;
/** In seconds. The hub's rate limits last five minutes at most. */
const LONGEST_WAIT = 900;

export interface HubClient {
  /** Follows redirects up to the response that describes the file. Only a `patient` request is tried again. */
  head(url: string, patient: boolean): Promise<Response>;
  get(url: string, fromByte: number): Promise<Response>;
}

const mayPass = (status: number): boolean => status === 408 || status === 429 || status >= 500;

/** How many seconds a response asks us to wait, if it says. */
function waitAskedFor({ status, headers }: Response): number | undefined {
  const [, reset] = /;\s*r\s*=\s*0\s*;\s*t\s*=\s*(\d+)/.exec(headers.get('ratelimit') ?? '') ?? [];
  // The reset is rounded down.
  if (status === 429 && reset) return Number(reset) + 1;
  const after = headers.get('retry-after') ?? '';
  const seconds = /^\d+$/.test(after) ? Number(after) : (Date.parse(after) - Date.now()) / 1000;
  return Number.isNaN(seconds) ? undefined : Math.max(0, seconds);
}

/** A redirect to storage describes the file itself. One for a renamed repository, or from a mirror, does not. */
function nextHop({ status, headers }: Response, url: URL): URL | undefined {
  const location = headers.get('location');
  if (status < 300 || status >= 400 || !location || !URL.canParse(location, url.href)) return undefined;
  if (headers.has('x-linked-etag') || headers.has('x-linked-size')) return undefined;
  const next = new URL(location, url);
  return next.origin !== url.origin && headers.has('x-repo-commit') ? undefined : next;
}

export function createClient({ endpoint, token }: HubEnvironment, onNote?: (text: string) => void): HubClient {
  // Node's own `fetch` takes a proxy only for the whole process, and no limit on silence.
  const dispatcher = new EnvHttpProxyAgent({ headersTimeout: SILENCE_MS, bodyTimeout: SILENCE_MS, proxyTunnel: true });
  const { origin } = new URL(endpoint);
  const headersFor = (url: URL): Record<string, string> => ({
    'accept-encoding': 'identity',
    ...(token && url.origin === origin && { authorization: `Bearer ${token}` }),
  });

  async function send(url: URL, init: RequestInit, patient: boolean): Promise<Response> {
    for (let retries = 0; ; retries++) {
      let response: Response;
      try {
        response = await fetch(url, { dispatcher, ...init });
      } catch (error) {
        if (!patient || retries >= NETWORK_RETRIES) throw unreachable(url.origin, error);
        await sleep(1000 * PAUSES[retries]);
        continue;
      }
      if (!mayPass(response.status)) return response;
      await response.body?.cancel().catch(() => {});
      const [status, asked] = [describeStatus(response, token), waitAskedFor(response)];
      const seconds = asked ?? PAUSES[retries];
      if (!patient || retries >= PAUSES.length || seconds > LONGEST_WAIT) throw overloaded(url.origin, status, asked);
      onNote?.(`${url.origin} is busy (${status}). Trying again in ${Math.ceil(seconds)} s.`);
      await sleep(1000 * seconds);
    }
  }

  return {
    async head(start, patient) {
      let url = new URL(start);
      for (let hop = 0; hop <= MAX_REDIRECTS; hop++) {
        const response = await send(url, { method: 'HEAD', redirect: 'manual', headers: headersFor(url) }, patient);
        const next = nextHop(response, url);
        if (!next) return response;
        url = next;
      }
      throw unreachable(endpoint, 'too many redirects');
    },
    get(address, fromByte) {
      const url = new URL(address);
      // `fetch` drops the authorization header when a redirect leaves the hub's origin.
      return send(url, { headers: { ...headersFor(url), ...(fromByte > 0 && { range: `bytes=${fromByte}-` }) } }, true);
    },
  };
}

/** The length of a file that a response holds. A redirect's is its own, and some proxies give 0 for a HEAD. */
export function contentLength({ ok, headers }: Response): number | undefined {
  const encoded = (headers.get('content-encoding') ?? 'identity') !== 'identity';
  return (ok && !encoded && Number(headers.get('content-length'))) || undefined;
}
