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

/** Every language at once, for the server. The browser loads only the one in use. */
export const LOCALES: Record<LanguageCode, typeof vi> = { vi, en, de, es, fr, ja, zh };
