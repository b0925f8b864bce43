import polyglotI18nProvider from 'ra-i18n-polyglot';
import { mergeTranslations, type I18nProvider, type TranslationMessages } from 'react-admin';
import { DEFAULT_LANGUAGE, isLanguage, LANGUAGES, type LanguageCode } from '../../domain/languages';
import { forShop } from '../../locales/shop';
import { fields, screens } from '../../locales/vi';
import { kindOf } from './access';
import { getSession } from './session';
import { stockMessages, type Words } from './stockMessages';

const LANGUAGE_NAMES: Record<LanguageCode, string> = {
  vi: 'Tiếng Việt',
  en: 'English',
  de: 'Deutsch',
  es: 'Español',
  fr: 'Français',
  ja: '日本語',
  zh: '中文',
};

const others = import.meta.glob<Words>(['../../locales/??.ts', '!../../locales/vi.ts']);

function withReactAdmin(words: Words): TranslationMessages {
  return mergeTranslations(stockMessages(words), { ...words.screens, fields: words.fields });
}

let vietnamese = withReactAdmin({ fields, screens });

/** Vietnamese is there at once. Any other language is fetched when it is chosen. */
export function messagesOf(language: string): TranslationMessages | Promise<TranslationMessages> {
  return others[`../../locales/${language}.ts`]?.().then(withReactAdmin) ?? vietnamese;
}

/** Those texts that a shop reads differently, by their whole keys. */
function shopTexts(code: LanguageCode, group: object, prefix = ''): [string, string][] {
  return Object.entries(group).flatMap(([name, text]: [string, string | object]) => {
    if (typeof text !== 'string') return shopTexts(code, text, `${prefix}${name}.`);
    const said = forShop(code, prefix + name, text);
    return said === text ? [] : [[prefix + name, said] as [string, string]];
  });
}

function withShopTexts(language: string): TranslationMessages | Promise<TranslationMessages> {
  const add = (messages: TranslationMessages): TranslationMessages => ({
    ...messages,
    for_shop: Object.fromEntries(shopTexts(isLanguage(language) ? language : DEFAULT_LANGUAGE, messages)),
  });
  const messages = messagesOf(language);
  return messages instanceof Promise ? messages.then(add) : add(messages);
}

/**
 * A key with no text takes the field of its last word. A server's message stays as it is, and so does the key
 * of a label, which `useFieldLabel` looks up.
 */
function onMissingKey(key: string): string {
  const field = /^(?!.*\bfields\.\w+$)[\w.]+\.(\w+)$/.exec(key)?.[1];
  return field ? i18nProvider.translate(`fields.${field}`, { _: key }) : key;
}

const polyglot = polyglotI18nProvider(
  withShopTexts,
  DEFAULT_LANGUAGE,
  LANGUAGES.map((locale) => ({ locale, name: LANGUAGE_NAMES[locale] })),
  { onMissingKey },
);

let lastChange: Promise<unknown> = Promise.resolve();

/** In turn, or a language that is slow to load would replace one that was chosen after it. */
function loadInTurn(language?: string): Promise<void> {
  const change = lastChange.then(() => polyglot.changeLocale(language ?? polyglot.getLocale()));
  lastChange = change.catch(() => null);
  return change;
}

export function addVietnamese(texts: TranslationMessages): void {
  vietnamese = mergeTranslations(vietnamese, texts);
  void loadInTurn();
}

export const i18nProvider: I18nProvider = {
  ...polyglot,
  changeLocale: (language) => loadInTurn(language),
  translate: (key, options) =>
    (kindOf(getSession().user) === 'shop' && polyglot.translate(`for_shop.${key}`, { ...options, _: '' })) ||
    polyglot.translate(key, options),
};
