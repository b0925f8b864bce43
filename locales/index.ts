import type { LanguageCode } from '../domain/languages';
import * as de from './de';
import * as en from './en';
import * as es from './es';
import * as fr from './fr';
import * as ja from './ja';
import * as vi from './vi';
import * as zh from './zh';

export type MessageKey = keyof typeof vi.replies;
/** The name of a field, column, choice or sheet. */
export type Label = keyof typeof vi.fields;

/** Every language at once, for the server. Named one by one, so that its bundle leaves out the screens' texts. */
export const LOCALES: Record<LanguageCode, Pick<typeof vi, 'fields' | 'replies'>> = {
  vi: { fields: vi.fields, replies: vi.replies },
  en: { fields: en.fields, replies: en.replies },
  de: { fields: de.fields, replies: de.replies },
  es: { fields: es.fields, replies: es.replies },
  fr: { fields: fr.fields, replies: fr.replies },
  ja: { fields: ja.fields, replies: ja.replies },
  zh: { fields: zh.fields, replies: zh.replies },
};

/** With the screens' texts. The browser loads only the language in use. */
export const CATALOGUES: Record<LanguageCode, typeof vi> = { vi, en, de, es, fr, ja, zh };
