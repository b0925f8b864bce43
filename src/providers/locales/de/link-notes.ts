import type * as vi from '../vi/link-notes';

export const messages: typeof vi.messages = {
  link_notes: {
    collected:
      '„Eingenommen“ zieht im Bericht auch Erstattungen an Händler ab, und stornierte Belege am Tag des Stornos. Der Wert kann daher von dieser Summe abweichen.',
    vat_on_purchases:
      'Dies sind ganze Wareneingänge. Die Vorsteuer im Monatsabschluss wird je Position berechnet, abzüglich Retouren, Lieferantennachlässen und Stornos im Zeitraum, und kann daher von dieser Summe abweichen.',
    debt_gain:
      'Diese Summe ist die Änderung der Salden, kein Gewinn. Die Zeile im Monatsabschluss enthält nur Ausbuchungen und Lieferantennachlässe (bei Unternehmen netto); Nachlässe an Händler sind bereits vom Umsatz abgezogen.',
    closing_debts:
      'Dies sind die heutigen Salden, nicht die am Ende des Zeitraums. Den Endsaldo jedes Partners enthält der Export des Monatsabschlusses.',
  },
};
