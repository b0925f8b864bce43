import type { Language } from '../../../domain/languages';
import * as en from './en';
import type { Locale } from './types';
import * as vi from './vi';

export const LOCALES: Record<Language, Locale> = { vi, en, de: en, es: en, fr: en, ja: en, zh: en };
