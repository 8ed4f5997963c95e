// Where @huggingface/jinja departs from Python's Jinja in ways that published chat templates meet.
import { Template } from '@huggingface/jinja';

/** A node of the library's syntax tree, with the fields that are read here. */
interface Node {
  type?: string;
  value?: unknown;
  callee?: Node;
  args?: Node[];
  object?: Node;
  property?: Node;
  operand?: Node;
  filter?: Node;
}

const STRIPS: unknown[] = ['strip', 'lstrip', 'rstrip'];
const SELECTIONS: unknown[] = ['selectattr', 'rejectattr', 'select', 'reject', 'map'];

function strip(text: string, method: string, characters?: string): string {
  const set = characters === undefined ? '\\s' : `[${characters.replace(/[\\\]^-]/g, '\\$&')}]`;
  const ends = [method !== 'rstrip' && `^${set}+`, method !== 'lstrip' && `${set}+$`];
  return text.replace(new RegExp(ends.filter(Boolean).join('|'), 'gu'), '');
}

function mend(node: Node): void {
  for (const child of Object.values(node)) if (typeof child === 'object' && child) mend(child);
  const { type, callee, args, operand, filter } = node;
  // The library strips white space, whichever characters it is given.
  if (type === 'CallExpression' && args?.length === 1 && callee?.object && STRIPS.includes(callee.property?.value)) {
    node.callee = { type: 'Identifier', value: 'python_strip' };
    node.args = [callee.object, { type: 'StringLiteral', value: callee.property?.value }, ...args];
  }
  // It refuses to select from none, which is what `tools` is.
  if (type === 'FilterExpression' && SELECTIONS.includes((filter?.callee ?? filter)?.value)) {
    const orEmpty = { left: operand, operator: { value: 'or' }, right: { type: 'ArrayLiteral', value: [] } };
    node.operand = { type: 'BinaryExpression', ...orEmpty };
  }
}

export function compileJinja(source: string): (variables: Record<string, unknown>) => string {
  const template = new Template(source);
  mend(template.parsed);
  return (variables) => template.render({ ...variables, python_strip: strip });
}
