import type { Command } from '../command';

export const HEAD_COMMANDS: Command[] = [];
