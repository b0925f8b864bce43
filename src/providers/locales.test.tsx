import { expect, test } from 'vitest';
import { LANGUAGES } from '../../domain/languages';
import { messagesOf } from './i18nProvider';

/** Each key with the names of its placeholders. */
function outline(messages, prefix = '') {
  return Object.entries(messages).flatMap(([key, text]) => {
    if (typeof text !== 'string') return outline(text, `${prefix}${key}.`);
    const placeholders = new Set(text.match(/%{\w+}/g));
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
