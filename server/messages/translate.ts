import { codeOf, DEFAULT_LANGUAGE, isLanguage, type Language } from '../../domain/languages';
import { type Label, LOCALES, type MessageKey } from '../../locales';
import { forShop } from '../../locales/shop';

/** Text whose language is chosen when it is sent. */
export interface Message {
  key: MessageKey;
  values?: Record<string, string | number>;
}

export function message(key: MessageKey, values?: Message['values']): Message {
  return { key, values };
}

export function isLabel(name: string): name is Label {
  return Object.hasOwn(LOCALES[DEFAULT_LANGUAGE].fields, name);
}

function asRead(language: Language, key: string, text: string): string {
  return language === codeOf(language) ? text : forShop(codeOf(language), key, text);
}

export function label(language: Language, name: Label): string {
  return asRead(language, `fields.${name}`, LOCALES[codeOf(language)].fields[name]);
}

/** `%{label}` names the field concerned, and `%{field}` does so inside a sentence. */
export function translate(language: Language, { key, values }: Message, field: Label = 'data'): string {
  const name = label(language, field);
  const startsWithAcronym = /^\p{Lu}{2}/u.test(name);
  const known: Message['values'] = {
    label: name,
    field: startsWithAcronym ? name : name.charAt(0).toLowerCase() + name.slice(1),
    ...values,
  };
  const text = asRead(language, key, LOCALES[codeOf(language)].replies[key]);
  return text.replace(/%\{(\w+)\}/g, (_, placeholder: string) => String(known[placeholder] ?? ''));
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
