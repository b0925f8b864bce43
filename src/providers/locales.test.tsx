import { expect, test } from 'vitest';
import { LANGUAGES } from '../../domain/languages';
import { messagesOf } from './i18nProvider';

/** Each key with the names of its placeholders. */
function outline(messages, prefix = '') {
  return Object.entries(messages).flatMap(([key, text]) => {
    if (typeof text !== 'string') return outline(text, `${prefix}${key}.`);
    // A field's name comes as `label`, and as `field` without its capital. Each language takes what suits it.
    const placeholders = new Set(text.replace('%{field}', '%{label}').match(/%{\w+}/g));
    return [`${prefix}${key} ${[...placeholders].toSorted().join()}`];
  });
}

test.each(LANGUAGES.filter((language) => language !== 'vi'))(
  '%s has the keys and placeholders of Vietnamese',
  async (language) => {
    const translated = outline(await messagesOf(language)).filter((key) => !key.startsWith('ra.'));
    const original = outline(messagesOf('vi')).filter((key) => !key.startsWith('ra.'));
    expect(translated.toSorted()).toEqual(original.toSorted());
  },
);

const shared = import.meta.glob('./locales/*/{common,shell}.ts', { eager: true, import: 'messages' });

test.each(LANGUAGES)('%s words the shell and the shared messages itself', (language) => {
  const ownKeys = (code) =>
    ['common', 'shell']
      .flatMap((area) => outline(shared[`./locales/${code}/${area}.ts`]))
      .filter((key) => !key.startsWith('ra.'))
      .toSorted();
  expect(ownKeys(language)).toEqual(ownKeys('vi'));
});

test.each([
  ['en', 'Cancel'],
  ['fr', 'Annuler'],
])("react-admin's own texts come in %s", async (language, cancel) => {
  expect((await messagesOf(language)).ra.action.cancel).toBe(cancel);
});
