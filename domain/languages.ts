export const LANGUAGES = ['vi', 'en', 'de', 'es', 'fr', 'ja', 'zh'] as const;
export type Language = (typeof LANGUAGES)[number];

export const DEFAULT_LANGUAGE: Language = 'vi';

export function isLanguage(code: string): code is Language {
  return LANGUAGES.some((language) => language === code);
}
