import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { LANGUAGES } from '../../domain/languages';
import { LOCALES } from './locales';

/** Each key with the names of its placeholders. A language chooses between `{Field}` and `{field}`. */
function outline({ messages }) {
  return Object.entries(messages)
    .map(([key, text]) => `${key} ${[...new Set(text.toLowerCase().match(/{\w+}/g))].toSorted().join()}`)
    .toSorted();
}

test.each(LANGUAGES.filter((language) => language !== 'vi'))(
  '%s has the placeholders of Vietnamese',
  (language) => {
    expect(outline(LOCALES[language])).toEqual(outline(LOCALES.vi));
  },
);

test('the code uses every message', () => {
  const code = ['server', 'domain']
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((file) => `${folder}/${file}`))
    .filter((file) => file.endsWith('.ts') && !/\.test\.ts$|locales|testing/.test(file))
    .map((file) => readFileSync(file, 'utf8'))
    .join('\n');
  // A key is quoted, or starts as a template does: `viettel_${failure}`.
  const isUsed = (key) => code.includes(`'${key}'`) || code.includes(`message(\`${key.split('_')[0]}_\${`);
  expect(Object.keys(LOCALES.vi.messages).filter((key) => !isUsed(key))).toEqual([]);
});
