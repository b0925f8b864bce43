import { DEFAULT_LANGUAGE, isLanguage, type Language } from '../../domain/languages';
import { LOCALES } from './locales';
import type { Label, MessageKey } from './locales/types';

/** Text whose language is chosen when it is sent. */
export interface Message {
  key: MessageKey;
  values?: Record<string, string | number>;
}

export function message(key: MessageKey, values?: Message['values']): Message {
  return { key, values };
}

export function isLabel(name: string): name is Label {
  return Object.hasOwn(LOCALES[DEFAULT_LANGUAGE].labels, name);
}

export function label(language: Language, name: Label): string {
  return LOCALES[language].labels[name];
}

/** `{Field}` is the label of the field concerned, and `{field}` the same inside a sentence. */
export function translate(language: Language, { key, values }: Message, field: Label = 'data'): string {
  const Field = label(language, field);
  const startsWithAcronym = /^\p{Lu}{2}/u.test(Field);
  const known: Message['values'] = {
    Field,
    field: startsWithAcronym ? Field : Field.charAt(0).toLowerCase() + Field.slice(1),
    ...values,
  };
  return LOCALES[language].messages[key].replace(/\{(\w+)\}/g, (_, name: string) =>
    String(known[name] ?? ''),
  );
}

/** The best of our languages for an `Accept-Language` header. */
export function languageOf(header: string | undefined): Language {
  const wanted = (header ?? '').split(',').map((entry) => ({
    code: entry.trim().split(/[-;]/)[0]?.toLowerCase() ?? '',
    weight: Number(/;\s*q=([\d.]+)/.exec(entry)?.[1] ?? 1),
  }));
  const codes = wanted
    .filter(({ weight }) => weight > 0)
    .toSorted((a, b) => b.weight - a.weight)
    .map(({ code }) => code);
  return codes.find(isLanguage) ?? DEFAULT_LANGUAGE;
}
