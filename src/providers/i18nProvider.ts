import polyglotI18nProvider from 'ra-i18n-polyglot';
import reactAdminMessages from 'ra-language-english';
import type { TranslationMessages } from 'react-admin';
import { DEFAULT_LANGUAGE, LANGUAGES, type Language } from '../../domain/languages';

interface Messages {
  [key: string]: string | Messages;
}

const LANGUAGE_NAMES: Record<Language, string> = {
  vi: 'Tiếng Việt',
  en: 'English',
  de: 'Deutsch',
  es: 'Español',
  fr: 'Français',
  ja: '日本語',
  zh: '中文',
};

const vietnamese = import.meta.glob<Messages>('./locales/vi/*.ts', { eager: true, import: 'messages' });
const others = import.meta.glob<Messages>(['./locales/*/*.ts', '!./locales/vi/*'], { import: 'messages' });

function merge(base: Messages, added: Messages): Messages {
  const merged = { ...base };
  for (const [key, value] of Object.entries(added)) {
    const present = merged[key];
    merged[key] = typeof present === 'object' && typeof value === 'object' ? merge(present, value) : value;
  }
  return merged;
}

function loadAreas(language: string): Promise<Messages>[] {
  return Object.entries(others)
    .filter(([file]) => file.startsWith(`./locales/${language}/`))
    .map(([, load]) => load());
}

/** Under our texts lie react-admin's own, so that a word of its that we have not replaced never shows as a key. */
function joinAreas(areas: Messages[]): TranslationMessages {
  return areas.reduce(merge, reactAdminMessages as Messages) as TranslationMessages;
}

/** Vietnamese is there at once. Any other language is fetched when it is chosen. */
export function messagesOf(language: string): TranslationMessages | Promise<TranslationMessages> {
  if (language === DEFAULT_LANGUAGE) return joinAreas(Object.values(vietnamese));
  return Promise.all(loadAreas(language)).then(joinAreas);
}

export const i18nProvider = polyglotI18nProvider(
  messagesOf,
  DEFAULT_LANGUAGE,
  LANGUAGES.map((locale) => ({ locale, name: LANGUAGE_NAMES[locale] })),
  // Server messages pass through react-admin's notifications, which look every text up as a key.
  { allowMissing: true },
);
