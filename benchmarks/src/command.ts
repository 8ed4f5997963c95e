// Usage: command.js ARGUMENTS. The time and peak memory of one `locos` command.
import { formatUsage, measureCommand } from './measure';

console.log(formatUsage(await measureCommand(process.argv.slice(2))));
