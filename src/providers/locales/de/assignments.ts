import type * as vi from '../vi/assignments';

export const messages: typeof vi.messages = {
  resources: {
    assignments: {
      name: 'Artikelzuweisung',
      create: 'Artikel zuweisen',
      empty:
        'Dieser Verkäufer hat noch keine Artikel. Weisen Sie welche zu oder kopieren Sie die eines Kollegen.',
      all: {
        name: 'Artikel',
        empty: 'Die Filiale hat keine Artikel im Verkauf.',
      },
      meaning:
        'Jeder Verkäufer verkauft nur die ihm zugewiesenen Artikel, mindestens zum zugewiesenen Preis.',
      choose_seller: 'Bitte einen Verkäufer wählen',
      choose_products: 'Bitte Artikel auswählen',
      needs_price: 'Bitte einen Preis für „%{name}“ eingeben',
      bad_price: 'Ungültiger Preis',
      update: 'Preise speichern',
      remove: 'Entfernen',
      remove_title: 'Diesen Artikel entfernen? |||| %{smart_count} Artikel entfernen?',
      remove_message: 'Der Verkäufer kann sie dann weder sehen noch verkaufen.',
      clone: 'Kopieren',
      clone_title: 'Von einem Kollegen kopieren',
      clone_hint:
        'Übernimmt dessen Artikel mit ihren Preisen. Bereits zugewiesene Artikel erhalten den kopierten Preis, die übrigen bleiben unverändert.',
      fields: {
        name: 'Artikelname',
        code: 'Artikelnr.',
        cost_price: 'Einstandspreis',
        price: 'Listenpreis',
        assigned_price: 'Verkaufspreis',
        market_price: 'Marktpreis',
        discount: 'Rabatt',
        clone_id: 'Kopieren von',
      },
    },
  },
};
