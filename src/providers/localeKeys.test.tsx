import { expect, test } from 'vitest';
import { entriesOf, NAMED_ELSEWHERE, spellingOf } from '../../scripts/lib/spelling.mjs';
import { messagesOf } from './i18nProvider';

/** Names of form fields and preferences that look like keys. */
const NOT_KEYS = ['payment.value', 'payment.payment_method', 'menu.docked'];

const code = Object.values(
  import.meta.glob(['/src/**/*.{ts,tsx}', '/domain/*.ts', '!**/*.test.*', '!/src/testing'], {
    eager: true,
    query: '?raw',
    import: 'default',
  }),
).join('\n');
const { findAll, strings, templates, isSpelled } = spellingOf(code);

const keys = entriesOf(messagesOf('vi')).map(([key]) => key);
const groups = keys.flatMap((key) => Array.from(key.matchAll(/\./g), ({ index }) => key.slice(0, index)));
const known = [...new Set([...keys, ...groups])];

const startsLikeKey = (text) => text.includes('.') && groups.includes(text.split('.')[0]);

test('the code uses every key', () => {
  const ours = keys.filter((key) => !NAMED_ELSEWHERE.some((prefix) => key.startsWith(prefix)));
  expect(ours.filter((key) => !isSpelled(key))).toEqual([]);
});

test('every key in the code has a text', () => {
  const translated = findAll(/\b(?:translate|notify)\(\s*'([\w.]+)'/g);
  expect(translated.filter((key) => !keys.includes(key))).toEqual([]);

  // A string may also be a group of keys, or the end of a key whose group is added later.
  const isKnown = (text) => known.some((key) => key === text || key.endsWith(`.${text}`));
  expect(strings.filter((text) => startsLikeKey(text) && !isKnown(text) && !NOT_KEYS.includes(text))).toEqual(
    [],
  );
});

test('every template of a key has texts', () => {
  const unmatched = templates.filter(
    ({ text, pattern }) => startsLikeKey(text) && !known.some((key) => pattern.test(key)),
  );
  expect(unmatched.map(({ text }) => text)).toEqual([]);
});
