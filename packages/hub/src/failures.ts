import { badSetting, UserError } from '@locos/core';
import type { Response } from 'undici';

/** The hub gave no answer about a file: it was out of reach, failed or refused. What is cached may still serve. */
export class HubFailure extends UserError {
  override readonly code = 'unavailable';
}

const RESUMES = 'a download goes on from where it stopped.';

export function unreachable(endpoint: string, cause: unknown): HubFailure {
  const reason = cause instanceof Error ? (cause.cause as Error | undefined)?.message || cause.message : cause;
  return new HubFailure(
    `Cannot get files from ${endpoint} (${reason}). Check the network, HTTPS_PROXY and HF_ENDPOINT, then run again: ${RESUMES}`,
  );
}

/** A response's status with the hub's own words for it, which must not show the token. */
export function describeStatus({ status, headers }: Response, token: string | undefined): string {
  const message = headers.get('x-error-message');
  return `HTTP ${status}${message ? `: ${token ? message.replaceAll(token, '***') : message}` : ''}`;
}

export function overloaded(endpoint: string, status: string, secondsToWait: number | undefined): HubFailure {
  const when = secondsToWait ? `in ${Math.ceil(secondsToWait)} s` : 'later';
  return new HubFailure(
    `${endpoint} is busy or failing (${status}). Run again ${when}, or set HF_ENDPOINT to a mirror: ${RESUMES}`,
  );
}

export interface Asked {
  id: string;
  type: 'model' | 'dataset';
  /** The repository's address. */
  page: string;
  token: string | undefined;
}

/** The setting that names a repository, or a local copy of it. */
export const settingOf = (type: Asked['type']): string => (type === 'model' ? 'model' : 'data');

/** Why the hub would not give a file. */
export function refusal(response: Response, file: string, { id, type, page, token }: Asked): UserError {
  const code = response.headers.get('x-error-code');
  const status = describeStatus(response, token);
  if (code === 'RevisionNotFound') {
    return badSetting(settingOf(type), `${id}: no such revision. See the branches and tags at ${page}.`);
  }
  if (code === 'EntryNotFound')
    return badSetting(settingOf(type), `${id} has no ${file}. Name a ${type} in the usual layout.`);
  if (code === 'GatedRepo') {
    return new HubFailure(
      `${id} is gated. Accept its terms at ${page}, then set HF_TOKEN to a token of that account (${status}).`,
    );
  }
  const explained = response.headers.has('x-error-message') && code !== 'RepoNotFound';
  if (explained && response.status === 401 && token) {
    return new HubFailure(
      `The hub refused your token (${status}). Set HF_TOKEN to a valid one, or HF_HUB_DISABLE_IMPLICIT_TOKEN=1 to send none.`,
    );
  }
  const local = `give \`${settingOf(type)}\` the folder of a local copy.`;
  // Without a token, the hub answers 401 for a repository that does not exist.
  if (explained && ![401, 404].includes(response.status)) {
    return new HubFailure(`The hub refused ${file} of ${id} (${status}). Check your access at ${page}, or ${local}`);
  }
  return new HubFailure(
    `The hub has no ${type} "${id}" that you may read (${status}). Check the spelling, set HF_TOKEN ` +
      `if it is private or gated, or ${local}`,
  );
}
