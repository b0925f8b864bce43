import type { Language } from '../../../domain/languages';
import * as de from './de';
import * as en from './en';
import * as es from './es';
import * as fr from './fr';
import * as ja from './ja';
import type { Locale } from './types';
import * as vi from './vi';
import * as zh from './zh';

export const LOCALES: Record<Language, Locale> = { vi, en, de, es, fr, ja, zh };
