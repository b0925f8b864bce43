import type * as vi from '../vi/transfers';

export const messages: typeof vi.messages = {
  lines: {
    columns: {
      cost: 'Wert',
    },
  },
  resources: {
    transfers: {
      name: 'Umlagerungen',
      create: 'Neue Umlagerung',
      empty: 'Hier erscheint Ware, die an andere Filialen geht oder von dort kommt.',
      cancel: 'Stornieren',
      cancel_effect: 'Die Ware verlässt die Zielfiliale und geht an die abgebende Filiale zurück.',
      approve_effect:
        'Die Ware geht sofort zu Durchschnittskosten von %{from} an %{to}. Fehlende Artikel werden dort mit derselben Nummer angelegt.',
      same_store: 'Wählen Sie eine andere als die abgebende Filiale.',
      one_store: 'Zum Umlagern muss Ihr Konto zu mindestens zwei Filialen gehören.',
      directions: {
        out: 'Ausgehend',
        in: 'Eingehend',
      },
      fields: {
        code: 'Belegnr.',
        store_name: 'Von Filiale',
        to_store_name: 'An Filiale',
        direction: 'Richtung',
        cost: 'Wert',
      },
    },
  },
};
