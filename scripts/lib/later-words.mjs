import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { ROOT } from './install.mjs';
import { entriesOf, NAMED_ELSEWHERE, spellingOf } from './spelling.mjs';

const LATER_MODULE = fileURLToPath(new URL('../../src/providers/laterWords.ts', import.meta.url));
const OUR_FOLDERS = ['src', 'domain'].map((name) => `${join(ROOT, name).replaceAll('\\', '/')}/`);
const WORDLESS = /\/calendars\/|\/laterWords\.ts$/;

/** From the root, since the project itself may lie in a folder named `src`. @param {string} id @returns {boolean} */
function isOurs(id) {
  return /\.tsx?$/.test(id) && OUR_FOLDERS.some((folder) => id.replaceAll('\\', '/').startsWith(folder));
}

/** @param {string[]} start @param {(name: string) => readonly string[]} importsOf @returns {Set<string>} */
function withImports(start, importsOf) {
  const reached = new Set(start);
  for (const name of reached) for (const imported of importsOf(name)) reached.add(imported);
  return reached;
}

/** Errs towards yes, since a value from the server may end a key. @param {string} code @returns {(key: string) => boolean} */
function mayAskFor(code) {
  const { strings, templates, isSpelled } = spellingOf(code);
  const groups = [
    ...NAMED_ELSEWHERE,
    ...strings.filter((text) => text.includes('.')).map((text) => `${text}.`),
    ...templates.map(({ fixed: [start = ''] }) => start).filter((start) => start.includes('.')),
  ].filter((group) => group !== 'resources.');
  return (key) => groups.some((group) => key.startsWith(group)) || isSpelled(key);
}

/** @param {object} group @param {(key: string) => boolean} isWanted @returns {object} */
function only(group, isWanted, prefix = '') {
  const kept = Object.entries(group).flatMap(([name, text]) => {
    if (typeof text === 'string') return isWanted(prefix + name) ? [[name, text]] : [];
    const inner = only(text, isWanted, `${prefix}${name}.`);
    return Object.keys(inner).length > 0 ? [[name, inner]] : [];
  });
  return Object.fromEntries(kept);
}

/**
 * Splits the Vietnamese texts in two, so that a new screen adds nothing to the first download. The entry keeps those
 * that it or one of `firstPages` can ask for. The others are one script, which the script of any other screen imports.
 * @param {RegExp[]} firstPages @returns {import('vite').Plugin}
 */
export function laterWords(firstPages) {
  /** @type {{ fields: object, screens: object }} */
  let words;
  let laterScript = '';
  /** @type {{ scripts: Set<string>, keys: Set<string> } | undefined} */
  let first;

  return {
    name: 'later-words',
    apply: 'build',
    async buildStart() {
      const { runnerImport } = await import('vite');
      const catalogue = fileURLToPath(new URL('../../locales/vi.ts', import.meta.url));
      words = (await runnerImport(catalogue)).module;
      laterScript = this.emitFile({ type: 'chunk', id: LATER_MODULE, name: 'words' });
    },
    load: {
      filter: { id: /\/locales\/vi\.ts$/ },
      handler: () => `export const fields = ${JSON.stringify(words.fields)}, screens = FIRST_WORDS;`,
    },
    renderChunk(code, chunk, _options, { chunks }) {
      /** @param {string} id */
      const isStart = (id) => id.endsWith('/src/main.tsx') || firstPages.some((page) => page.test(id));
      if (!first) {
        const starts = Object.values(chunks).filter(({ moduleIds }) => moduleIds.some(isStart));
        const scripts = withImports(
          starts.map(({ fileName }) => fileName),
          (name) => chunks[name]?.imports ?? [],
        );
        const modules = withImports(
          [...scripts].flatMap((name) => chunks[name]?.moduleIds ?? []).filter((id) => isOurs(id)),
          (id) => this.getModuleInfo(id)?.importedIds.filter((other) => isOurs(other)) ?? [],
        );
        const isAsked = mayAskFor([...modules].map((id) => readFileSync(id, 'utf8')).join('\n'));
        first = {
          scripts,
          keys: new Set(
            entriesOf(words.screens)
              .map(([key]) => key)
              .filter(isAsked),
          ),
        };
      }
      const { scripts, keys } = first;
      const isScreen = chunk.moduleIds.some((id) => isOurs(id) && !WORDLESS.test(id));
      if (isScreen && !scripts.has(chunk.fileName))
        return `import './${basename(this.getFileName(laterScript))}';\n${code}`;
      return code.replace(/\b(FIRST|LATER)_WORDS\b/, (_, part) =>
        JSON.stringify(only(words.screens, (key) => keys.has(key) === (part === 'FIRST'))),
      );
    },
  };
}
