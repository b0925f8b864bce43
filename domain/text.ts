// No script stacks more than 30 marks on a letter, and composing a longer run takes the square of its length.
const MARKS_PAST_THIRTY = /(?<=\p{M}{30})\p{M}{1,1000}/gu;

/** The form in which text is stored. NUL and broken surrogates go, as PostgreSQL cannot hold them. */
export function cleanText(text: string): string {
  return text.toWellFormed().replaceAll('\0', '').replace(MARKS_PAST_THIRTY, '').normalize('NFC').trim();
}

const TONE = '([\\u0300\\u0301\\u0303\\u0309\\u0323])';
const TONE_ON_FIRST = new RegExp(`(o(?=.[ae])|u(?=.y))${TONE}(.)`, 'giu');
const TONE_ON_SECOND = new RegExp(`(o(?=[ae])|(?<!q)u(?=y))(.)${TONE}(?![\\p{L}\\p{M}])`, 'giu');

/** The text, and what the same keys give where the keyboard puts its tones otherwise: `hòa` or `hoà`, `thủy` or `thuỷ`. */
export function toneSpellings(text: string): string[] {
  const moved = [TONE_ON_FIRST, TONE_ON_SECOND].map((pattern) =>
    text.normalize('NFD').replace(pattern, '$1$3$2').normalize('NFC'),
  );
  return [...new Set([text, ...moved])];
}

/** The search key of data and query alike: no case, no diacritics, `đ` as `d`. */
export function foldText(text: string): string {
  return text
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .toLowerCase()
    .replace(/[đð]/g, 'd')
    .replace(/\s+/g, ' ')
    .trim();
}

export function searchText(...parts: (string | null | undefined)[]): string {
  return foldText(parts.filter(Boolean).join(' '));
}

export function searchWords(query: string): string[] {
  return foldText(query).split(' ').filter(Boolean);
}

export function matchesSearch(text: string, query: string): boolean {
  const folded = foldText(text);
  return searchWords(query).every((word) => folded.includes(word));
}

/** Equal for names and codes that differ only in case. Diacritics count: bàn is not bán. */
export function uniqueKey(text: string): string {
  return text.normalize('NFC').toLowerCase();
}

// Breve, circumflex and horn make letters of their own (a ă â, o ô ơ); tones only break ties.
const LETTER_MARKS = ['\u0306', '\u0302', '\u031b'];
const TONE_MARKS = ['\u0300', '\u0309', '\u0303', '\u0301', '\u0323'];

/** A key whose byte order is Vietnamese dictionary order, so that every database sorts alike. */
export function sortKey(text: string): string {
  let letters = '';
  let tones = '';
  for (const [, base, marks = ''] of text
    .toLowerCase()
    .normalize('NFD')
    .matchAll(/(\P{M})(\p{M}*)/gu)) {
    const rank = (known: string[]): number => known.findIndex((mark) => marks.includes(mark)) + 1;
    letters += base === 'đ' ? 'd1' : `${base}${rank(LETTER_MARKS)}`;
    tones += rank(TONE_MARKS);
  }
  return `${letters}\u0001${tones}`;
}

/** The automatic code of an agent, before a number is added to make it unique. */
export function codeFromName(name: string): string {
  return foldText(name).replaceAll(' ', '').toUpperCase();
}
