import { readFileSync } from 'node:fs';

/** @typedef {{ getModuleInfo(id: string): { importers: string[] } | null }} Graph */

const [SIGN_IN, COUNTER, ORDER] = [/\/LoginPage\.tsx$/, /\/CounterPage\.tsx$/, /\/OrderPage\.tsx$/];
export const FIRST_PAGES = [SIGN_IN, COUNTER, ORDER];

const MUI_INDEX = /\/@mui\/material\/index\.mjs$/;

/** @type {Map<string, string[]>} */
const usersOfMui = new Map();

/**
 * Every screen imports MUI's index, so a part of MUI counts as imported only by our files that name it.
 * @param {string} id @param {Graph} graph @returns {string[]}
 */
function importersOf(id, graph) {
  return (graph.getModuleInfo(id)?.importers ?? []).flatMap((importer) => {
    if (importer.includes('/ra-ui-materialui/')) return [];
    if (!MUI_INDEX.test(importer)) return [importer];
    const part = new RegExp(`\\b${id.split('/').at(-2)}\\b[^;]*'@mui/material'`);
    const users =
      usersOfMui.get(id) ??
      (graph.getModuleInfo(importer)?.importers ?? []).filter(
        (file) => !file.includes('/node_modules/') && part.test(readFileSync(file, 'utf8')),
      );
    usersOfMui.set(id, users);
    return users;
  });
}

/** What both the counter and the order screen import, so that neither loads the other. @param {string} moduleId @param {Graph} graph */
function linesChunk(moduleId, graph) {
  const above = new Set([moduleId]);
  for (const id of above) for (const importer of importersOf(id, graph)) above.add(importer);
  return [COUNTER, ORDER].every((page) => [...above].some((id) => page.test(id))) ? 'lines' : null;
}

/** Vietnamese ships with the entry. @param {string} moduleId */
function localeChunk(moduleId) {
  const language = /\/locales\/(\w\w)\.ts$/.exec(moduleId)?.[1];
  return language && language !== 'vi' ? `locale-${language}` : null;
}

/**
 * The way to a sale is four files, which compress better than a hundred. Each takes what it imports, less what an
 * earlier one has.
 * @type {import('vite').Rolldown.CodeSplittingGroup[]}
 */
export const CHUNKS = [
  { name: 'app', tags: ['$initial'], test: (id) => !id.endsWith('/laterWords.ts') },
  { name: 'sign-in', test: SIGN_IN },
  { name: linesChunk, debugName: 'lines' },
  { name: 'counter', test: COUNTER },
  { name: 'selling', test: ORDER },
  { name: localeChunk, debugName: 'locales' },
];
