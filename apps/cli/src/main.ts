#!/usr/bin/env node
import { CommanderError } from 'commander';
import { createProgram } from './command-line/program';
import { EXIT } from './protocol';
import { supervise } from './supervise';

try {
  await createProgram(async (task) => {
    process.exitCode = await supervise(task);
  }).parseAsync();
} catch (error) {
  if (!(error instanceof CommanderError)) throw error;
  process.exitCode = error.exitCode === 0 ? EXIT.done : EXIT.userError;
}
