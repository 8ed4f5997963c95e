import { resolve } from 'node:path';
import { badSetting, type LoadSettings } from '@locos/core';
import { unique } from '@locos/core/internal';
import { fetchDatasetFile } from '@locos/hub';
import { findDataFiles, wordsOfPath } from '@locos/records';

export const TASK_NAME = /^qa([1-9]|1\d|20)$/;
export const LENGTH_NAME = /^\d+[km]$/i;

const PAPER_TASKS = ['qa2', 'qa3'];
const PAPER_LENGTH = '0k';

export interface Part {
  task: string;
  paths: string[];
}

interface Choice {
  tasks?: string[];
  length?: string;
}

/** The paper's choice where the copy has it, and otherwise whatever the copy has. */
function orPresent(preferred: string[], present: (string | undefined)[]): string[] {
  const names = unique(present).filter((name) => name !== undefined);
  return preferred.some((name) => names.includes(name)) ? preferred.filter((name) => names.includes(name)) : names;
}

async function findLocalParts(data: string, choice: Choice): Promise<Part[]> {
  const files = (await findDataFiles(data)).map((path) => {
    const words = wordsOfPath(resolve(path).split(/[\\/]/).slice(-3).join('/'));
    const named = (pattern: RegExp): string | undefined => words.findLast((word) => pattern.test(word));
    // A file that is named directly need not say what it holds.
    const stated = path === data ? choice : {};
    const task = named(TASK_NAME) ?? (stated.tasks?.length === 1 ? stated.tasks[0] : undefined);
    return { path, task, length: named(LENGTH_NAME) ?? stated.length };
  });
  const lengths = choice.length
    ? [choice.length]
    : orPresent(
        [PAPER_LENGTH],
        files.map(({ length }) => length),
      );
  if (lengths.length > 1) {
    throw badSetting(
      'set',
      `${data} holds several lengths. Choose one with \`set: babilong.length=${lengths.join(' or ')}\`.`,
    );
  }
  const atLength = files.filter(({ length }) => length === lengths[0]);
  const tasks =
    choice.tasks ??
    orPresent(
      PAPER_TASKS,
      atLength.map(({ task }) => task),
    );
  const parts = tasks.map((task) => ({
    task,
    paths: atLength.filter((file) => file.task === task).map(({ path }) => path),
  }));
  const missing = parts.find(({ paths }) => paths.length === 0);
  if (parts.length > 0 && !missing) return parts;
  const held = unique(
    files.flatMap(({ task, length }) => (task ? [`${task} at ${length ?? 'no stated length'}`] : [])),
  );
  throw badSetting(
    'data',
    held.length === 0
      ? `${data} does not say which task it holds. Name its files as in qa2/0k.json, or give one file and \`set: babilong.tasks=qa2\`.`
      : `${data} has no ${missing?.task ?? 'task'} at ${lengths[0]}. Set babilong.tasks and babilong.length to what it holds: ${held.join(', ')}.`,
  );
}

export async function findParts(settings: LoadSettings, choice: Choice): Promise<Part[]> {
  if (settings.data) return findLocalParts(settings.data, choice);
  return Array.fromAsync(choice.tasks ?? PAPER_TASKS, async (task) => {
    const file = `data/${task}/${(choice.length ?? PAPER_LENGTH).replace('m', 'M')}.json`;
    return { task, paths: [await fetchDatasetFile('RMT-team/babilong', file, settings)] };
  });
}
