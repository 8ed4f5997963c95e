import { UserError } from '@locos/core';
import { EnvHttpProxyAgent, fetch, type Response } from 'undici';
import type { HubEnvironment } from './environment';

const SILENCE_MS = 60_000;
const MAX_REDIRECTS = 5;

/** The hub could not be reached, or failed in a way that may pass. */
export class HubUnreachable extends UserError {}

export function unreachable(endpoint: string, cause: unknown): HubUnreachable {
  const reason = cause instanceof Error ? (cause.cause as Error | undefined)?.message || cause.message : cause;
  return new HubUnreachable(
    `Cannot get files from ${endpoint} (${reason}). Check the network, HTTPS_PROXY and HF_ENDPOINT, then run again: ` +
      'a download goes on from where it stopped.',
  );
}

export interface HubClient {
  /** Follows redirects on the hub only: the redirect to storage is the response that describes a large file. */
  head(url: string): Promise<Response>;
  get(url: string, fromByte: number): Promise<Response>;
}

export function createClient({ endpoint, token }: HubEnvironment): HubClient {
  const dispatcher = new EnvHttpProxyAgent({ headersTimeout: SILENCE_MS, bodyTimeout: SILENCE_MS });
  const headers = { 'accept-encoding': 'identity', ...(token && { authorization: `Bearer ${token}` }) };

  async function send(url: string | URL, init: Parameters<typeof fetch>[1]): Promise<Response> {
    const response = await fetch(url, { dispatcher, headers, ...init }).catch((error) => {
      throw unreachable(endpoint, error);
    });
    if (response.status < 500 && response.status !== 429) return response;
    await response.body?.cancel();
    throw unreachable(endpoint, `HTTP ${response.status}`);
  }

  return {
    async head(start) {
      let url = new URL(start);
      for (let hop = 0; hop <= MAX_REDIRECTS; hop++) {
        const response = await send(url, { method: 'HEAD', redirect: 'manual' });
        const location = response.headers.get('location');
        if (!location || response.headers.has('x-linked-size')) return response;
        const next = new URL(location, url);
        if (next.origin !== url.origin) return response;
        url = next;
      }
      throw unreachable(endpoint, 'too many redirects');
    },
    // `fetch` drops the authorization header when a redirect leaves the hub's origin.
    get: (url, fromByte) =>
      send(url, { headers: { ...headers, ...(fromByte > 0 && { range: `bytes=${fromByte}-` }) } }),
  };
}
