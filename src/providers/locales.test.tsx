import { describe, expect, test } from 'vitest';
import { LANGUAGES } from '../../domain/languages';
import { entriesOf } from '../testing/messages';
import { messagesOf } from './i18nProvider';

const areas = import.meta.glob('./locales/*/*.ts', { eager: true, import: 'messages' });

/** Each key with the names of its placeholders. */
function outline(messages) {
  return entriesOf(messages)
    .map(([key, text]) => {
      // A field's name comes as `label`, and as `field` without its capital. Each language takes what suits it.
      const placeholders = new Set(text.replace('%{field}', '%{label}').match(/%{\w+}/g));
      return `${key} ${[...placeholders].toSorted().join()}`;
    })
    .toSorted();
}

const formsOf = (text) => text.split('||||');

/** A singular form may say "one" in place of the count. */
const valuesIn = (form) => [...new Set(form.match(/%{(?!smart_count)\w+}/g))].toSorted().join();

const PLURAL_FORMS = { vi: 1, en: 2, de: 2, es: 2, fr: 2, ja: 1, zh: 1 };

describe.each(LANGUAGES)('%s', (language) => {
  test('has the keys and placeholders of Vietnamese', async () => {
    expect(outline(await messagesOf(language))).toEqual(outline(messagesOf('vi')));
  });

  test('has the plural forms of its grammar, each with the same placeholders', async () => {
    const faulty = entriesOf(await messagesOf(language)).filter(([key, text]) => {
      if (key.startsWith('ra.')) return false;
      const forms = formsOf(text);
      return forms.length > PLURAL_FORMS[language] || new Set(forms.map(valuesIn)).size > 1;
    });
    expect(faulty).toEqual([]);
  });
});

test('no two areas give a text for the same key', () => {
  const keys = Object.entries(areas)
    .filter(([file]) => file.startsWith('./locales/vi/'))
    .flatMap(([, messages]) => entriesOf(messages).map(([key]) => key));
  expect(keys.filter((key, index) => keys.indexOf(key) !== index)).toEqual([]);
});
