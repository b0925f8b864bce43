import type { ComponentType } from 'react';
import { groupBy } from '../../../domain/collections';
import type { DocumentStatus } from '../../../domain/documents';
import { searchWords } from '../../../domain/text';

export type Hit = {
  /** A locale key. */
  group: string;
  icon?: ComponentType;
  title: string;
  /** What tells it from its namesakes. */
  details: string[];
  amount?: string;
  status?: DocumentStatus;
  /** It is known without asking the server. */
  isCommand?: boolean;
  /** Other words that find it. */
  words?: string;
  /** Offered before anything is typed. */
  isUsual?: boolean;
} & (
  | {
      path: string;
      /** The label of a setting on that page, to scroll to and focus. */
      reveal?: string;
    }
  | { run: () => void }
);

function wordsOf(text: string): string[] {
  return searchWords(text.replace(/[^\p{L}\p{M}\p{N}]/gu, ' '));
}

/** Whether each typed word begins a word of the text. In a script without spaces it may begin anywhere. */
function beginsWords(typed: string[], text: string): boolean {
  const words = wordsOf(text);
  return typed.every((part) =>
    words.some((word) => (/^\w/.test(part) ? word.startsWith(part) : word.includes(part))),
  );
}

/** Lower is better, and -1 no match. */
function rankOf({ title, details, words = '' }: Hit, typed: string[]): number {
  const [name, phrase] = [wordsOf(title).join(' '), typed.join(' ')];
  return [
    name === phrase,
    `${wordsOf(words).join(' ')} `.startsWith(`${phrase} `),
    ` ${name} `.includes(` ${phrase} `),
    name.startsWith(phrase),
    beginsWords(typed, title),
    beginsWords(typed, [title, words, ...details].join(' ')),
  ].indexOf(true);
}

const MOST_OF_A_GROUP = 5;

/** The best few of each group, and the group with the best hit first. */
export function bestOf(commands: Hit[], text: string): Hit[] {
  const typed = wordsOf(text);
  const ranked = commands
    .map((hit) => ({ hit, rank: typed.length > 0 ? rankOf(hit, typed) : -1 }))
    .filter(({ rank }) => rank >= 0)
    .toSorted((a, b) => a.rank - b.rank)
    .map(({ hit }) => hit);
  return [...groupBy(ranked, ({ group }) => group).values()].flatMap((hits) =>
    hits.slice(0, MOST_OF_A_GROUP),
  );
}
