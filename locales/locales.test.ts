import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { CATALOGUES } from '.';
import { LANGUAGES } from '../domain/languages';
import { entriesOf } from '../scripts/lib/spelling.mjs';

/** Each key with the names of its placeholders. */
function outline(language) {
  return entriesOf(CATALOGUES[language])
    .map(([key, text]) => {
      // A field's name comes as `label`, and as `field` without its capital. Each language takes what suits it.
      const placeholders = new Set(text.replaceAll('%{field}', '%{label}').match(/%{\w+}/g));
      return `${key} ${[...placeholders].toSorted().join()}`;
    })
    .toSorted();
}

/** A singular form may say "one" in place of the count. */
const valuesIn = (form) => [...new Set(form.match(/%{(?!smart_count)\w+}/g))].toSorted().join();

const PLURAL_FORMS = { vi: 1, en: 2, de: 2, es: 2, fr: 2, ja: 1, zh: 1 };

describe.each(LANGUAGES)('%s', (language) => {
  test('has the keys and placeholders of Vietnamese', () => {
    expect(outline(language)).toEqual(outline('vi'));
  });

  test('has the plural forms of its grammar, each with the same placeholders', () => {
    const faulty = entriesOf(CATALOGUES[language].screens).filter(([, text]) => {
      const forms = text.split('||||');
      return forms.length > PLURAL_FORMS[language] || new Set(forms.map(valuesIn)).size > 1;
    });
    expect(faulty).toEqual([]);
  });

  test('writes a placeholder in one way', () => {
    expect(entriesOf(CATALOGUES[language]).filter(([, text]) => /(?<!%){/.test(text))).toEqual([]);
  });
});

test('the server uses every reply', () => {
  const code = ['server', 'domain']
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((file) => `${folder}/${file}`))
    .filter((file) => file.endsWith('.ts') && !/\.test\.ts$|testing/.test(file))
    .map((file) => readFileSync(file, 'utf8'))
    .join('\n');
  // A key is quoted, or starts as a template does: `viettel_${failure}`.
  const isUsed = (key) => code.includes(`'${key}'`) || code.includes(`message(\`${key.split('_')[0]}_\${`);
  expect(Object.keys(CATALOGUES.vi.replies).filter((key) => !isUsed(key))).toEqual([]);
});
