import { posix } from 'node:path';
import { visitSource } from './import-module';

/** What a script spells out. It is read from the syntax, so that code which runs later counts too. */
export interface Named {
  modules: Set<string>;
  /** Every text that may be a path, from the script's folder or the working one. Most are not. */
  paths: Set<string>;
  listedFolders: Set<string>;
  writtenFiles: Set<string>;
}

/** The little that is used of Babel's `NodePath`. */
interface Syntax {
  type?: string;
  node: { name?: string; operator?: string; value?: unknown };
  get(key: 'arguments' | 'expressions' | 'quasis'): Syntax[];
  get(key: string): Syntax;
  scope: { getBinding(name: string): { constant: boolean; path: Syntax } | undefined };
}

/** What is computed is most often a folder, as `import.meta.dirname` and `process.cwd()` are. */
const COMPUTED = '.';
const MAX_STEPS = 12;

const IMPORTS = /^(import|require|createRequire|resolve)$/;
const LISTS = /^(readdir|opendir)(Sync)?$/;
const WRITES = /^((write|append)File(Sync)?|createWriteStream)$/;
const OPENS = /^open(Sync)?$/;

function nameOf(callee: Syntax): string {
  if (callee.type === 'Import') return 'import';
  if (callee.type === 'CallExpression') return nameOf(callee.get('callee'));
  return (callee.type === 'MemberExpression' ? callee.get('property') : callee).node.name ?? '';
}

/** The text of an expression that is made of literals, constants and the usual ways to join a path. */
function textOf(syntax: Syntax | undefined, steps = MAX_STEPS): string {
  if (!syntax?.node || steps === 0) return COMPUTED;
  const inner = (part?: Syntax): string => textOf(part, steps - 1);
  switch (syntax.type) {
    case 'StringLiteral':
      return syntax.node.value as string;
    case 'TemplateLiteral': {
      const values = syntax.get('expressions').map(inner);
      const pieces = syntax.get('quasis').map(({ node }) => (node.value as { cooked: string | null }).cooked ?? '');
      return pieces.map((piece, index) => piece + (values[index] ?? '')).join('');
    }
    case 'BinaryExpression':
      return syntax.node.operator === '+' ? inner(syntax.get('left')) + inner(syntax.get('right')) : COMPUTED;
    case 'TSAsExpression':
      return inner(syntax.get('expression'));
    case 'Identifier': {
      const binding = syntax.scope.getBinding(syntax.node.name ?? '');
      return binding?.constant && binding.path.type === 'VariableDeclarator'
        ? inner(binding.path.get('init'))
        : COMPUTED;
    }
    case 'CallExpression':
    case 'NewExpression': {
      const name = nameOf(syntax.get('callee'));
      if (!/^(join|resolve|fileURLToPath|URL)$/.test(name)) return COMPUTED;
      const parts = syntax.get('arguments').map(inner);
      if (name === 'URL') parts.reverse();
      const root = name === 'join' ? 0 : Math.max(0, parts.findLastIndex(posix.isAbsolute));
      return posix.join(...parts.slice(root));
    }
    default:
      return COMPUTED;
  }
}

export function namedInSource(source: string, file: string): Named {
  const named: Named = { modules: new Set(), paths: new Set(), listedFolders: new Set(), writtenFiles: new Set() };
  const add = (kind: keyof Named, syntax?: Syntax): void => {
    const text = textOf(syntax);
    if (text !== COMPUTED || (kind === 'modules' && syntax?.type === 'StringLiteral')) named[kind].add(text);
  };
  visitSource<Syntax>(source, file, {
    'ImportDeclaration|ExportNamedDeclaration|ExportAllDeclaration|ImportExpression': (syntax) =>
      add('modules', syntax.get('source')),
    TSExternalModuleReference: (syntax) => add('modules', syntax.get('expression')),
    'StringLiteral|TemplateLiteral|BinaryExpression|NewExpression': (syntax) => add('paths', syntax),
    CallExpression(syntax) {
      const name = nameOf(syntax.get('callee'));
      const [first, second] = syntax.get('arguments');
      add('paths', syntax);
      if (IMPORTS.test(name)) add('modules', first);
      if (LISTS.test(name)) add('listedFolders', first);
      if (WRITES.test(name) || (OPENS.test(name) && /^[wa]/.test(textOf(second)))) add('writtenFiles', first);
    },
  });
  return named;
}
