import type { BusinessKind } from './features';

export const LANGUAGES = ['vi', 'en', 'de', 'es', 'fr', 'ja', 'zh'] as const;
export type LanguageCode = (typeof LANGUAGES)[number];

/** A language as a distributor reads it, or as a shop does. */
export type Language = LanguageCode | `${LanguageCode}-shop`;

export const DEFAULT_LANGUAGE: LanguageCode = 'vi';

export function isLanguage(code: string): code is LanguageCode {
  return LANGUAGES.some((language) => language === code);
}

export function codeOf(language: Language): LanguageCode {
  return language.slice(0, 2) as LanguageCode;
}

export function spokenIn(kind: BusinessKind, language: Language): Language {
  return kind === 'shop' ? `${codeOf(language)}-shop` : codeOf(language);
}
