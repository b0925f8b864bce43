import type * as vi from '../vi/opening-stock';

export const messages: typeof vi.messages = {
  resources: {
    opening_stock: {
      name: 'Anfangsbestand',
      empty: 'Anfangsbestände werden beim Artikelimport gebucht oder auf der Lagerkarte geändert.',
      search: 'Name oder Artikelnr.',
      correct: 'Anfangsbestand ändern',
      correct_hint:
        'Geben Sie die richtigen Werte zum Start mit Sokho ein, nicht den heutigen Bestand. Ein neuer Beleg bucht die Differenz, der alte bleibt erhalten.',
      standing: 'Gebucht: %{figure}',
      former: 'Vorher: %{figure}',
      cancel_effect: 'Eine Gegenbuchung stellt den Bestand wieder her. Der Beleg bleibt in den Büchern.',
      fields: {
        code: 'Belegnr.',
        note: 'Grund',
        line_count: 'Artikel',
        difference_value: 'Gebuchter Wert',
        created_by_name: 'Erstellt von',
        product: 'Artikel',
        quantity: 'Anfangsbestand',
        unit_cost: 'Stückkosten',
        stock_value: 'Anfangswert',
      },
    },
  },
};
