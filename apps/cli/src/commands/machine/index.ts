import type { Command } from '../command';

export const MACHINE_COMMANDS: Command[] = [];
