import type { LanguageCode } from '../domain/languages';

// The catalogue is written for a distributor, who sells to agents. A shop reads the same texts with "customer".

type Rule = readonly [RegExp, string];

const RULES: Record<LanguageCode, readonly Rule[]> = {
  vi: [
    [/Đại lý/g, 'Khách hàng'],
    [/đại lý/g, 'khách hàng'],
  ],
  en: [
    [/\b([Aa])n agent\b/g, '$1 customer'],
    [/\bAgent/g, 'Customer'],
    // Not in a placeholder's name.
    [/\bagent(?!\w*\})/g, 'customer'],
  ],
  // "Kunde" is the nominative singular, and every other form is "Kunden".
  de: [
    [/(?<=\b(?:[Ee]in|[Dd]ieser|[Jj]eder|Der|(?:[Ww]as|[Ww]enn|dass) der) )Händler(?!\p{L})/gu, 'Kunde'],
    [/(?<=^|[,:] |\/|oder |Nach )Händler(?=$|,|\/)/g, 'Kunde'],
    [/Händler(?:[ns](?!\p{L}))?/gu, 'Kunden'],
  ],
  es: [
    [/Distribuidore?/g, 'Cliente'],
    [/distribuidore?/g, 'cliente'],
  ],
  fr: [
    [/Revendeur/g, 'Client'],
    [/revendeur/g, 'client'],
  ],
  ja: [[/代理店/g, '顧客']],
  zh: [[/代理商/g, '客户']],
};

/** The texts that the rules would get wrong, by key. */
const EXCEPTIONS: Partial<Record<LanguageCode, Record<string, string>>> = {
  de: {
    'fields.customer': 'Kunden',
    'resources.agencies.name': 'Kunden',
    'import.agents.name': 'Kunden',
    'search.agents': 'Kunden',
  },
};

/** Give it the catalogue's text, before any user's words are put into it. */
export function forShop(code: LanguageCode, key: string, text: string): string {
  return (
    EXCEPTIONS[code]?.[key] ?? RULES[code].reduce((said, [word, other]) => said.replace(word, other), text)
  );
}
