// Reads source code as text, to tell which keys of the catalogue it can ask for.

/** Keys that react-admin, MUI or the server completes. */
export const NAMED_ELSEWHERE = [
  'ra.',
  'fields.',
  'list.go_',
  'import.stages.',
  'resources.warranty.exchange_bars.',
];

/** Each full key of nested messages with its text. @param {object} messages @returns {[string, string][]} */
export function entriesOf(messages, prefix = '') {
  return Object.entries(messages).flatMap(([key, text]) =>
    typeof text === 'string' ? [[prefix + key, text]] : entriesOf(text, `${prefix}${key}.`),
  );
}

/** @param {string} code */
export function spellingOf(code) {
  /** @param {RegExp} pattern */
  const findAll = (pattern) => [...new Set(Array.from(code.matchAll(pattern), (match) => match[1] ?? ''))];
  const strings = findAll(/['"]([\w.]+)['"]/g);
  const words = new Set([...strings, ...findAll(/[{,]\s*(\w+)(?=\s*[:,}])/g), ...findAll(/\b(\d+)\b/g)]);

  /** Template literals such as `cart.types.${type}`. */
  const templates = findAll(/`((?:[\w.]|\$\{[^`{}]+\})+)`/g)
    .filter((text) => text.includes('${'))
    .map((text) => {
      const fixed = text.split(/\$\{[^}]+\}/);
      const pattern = new RegExp(`^${fixed.map((part) => part.replaceAll('.', '\\.')).join('(.+)')}$`);
      return { text, fixed, pattern, hasWord: /[a-z]/.test(fixed.join('')) };
    });
  // `${texts}.${value}` inside itself would join any words at all.
  const innerTemplates = templates.filter(({ hasWord }) => hasWord);

  /** Whether the code holds this text, or a template and all that fills it. @param {string} text @returns {boolean} */
  function isSpelled(text, among = templates) {
    return (
      words.has(text) ||
      among.some(({ pattern }) =>
        pattern
          .exec(text)
          ?.slice(1)
          .every((part) => isSpelled(part, innerTemplates)),
      )
    );
  }
  return { findAll, strings, templates, isSpelled };
}
