import type { Command } from './command';
import { HEAD_COMMANDS } from './heads';
import { MACHINE_COMMANDS } from './machine';
import { PAGE_COMMANDS } from './pages';
import { PLUGIN_COMMANDS } from './plugins';
import { STUDY_COMMANDS } from './study';

export const COMMANDS: Command[] = [
  ...STUDY_COMMANDS,
  ...PAGE_COMMANDS,
  ...HEAD_COMMANDS,
  ...PLUGIN_COMMANDS,
  ...MACHINE_COMMANDS,
];
