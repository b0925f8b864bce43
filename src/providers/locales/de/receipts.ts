import type * as vi from '../vi/receipts';

export const messages: typeof vi.messages = {
  resources: {
    receipts: {
      name: 'Wareneingänge',
      create: 'Neuer Eingang',
      empty: 'Buchen Sie Ware von einem Lieferanten ein, um Bestand und Einstandspreis zu erfassen.',
      search: 'Belegnr. oder Lieferant',
      cancel: 'Stornieren',
      cancel_effect:
        'Die Ware wird ausgebucht und die Verbindlichkeit zurückgenommen. Gezahltes Geld bleibt als Anzahlung stehen.',
      tendered: 'Gezahlt',
      restock: 'Knappe Ware hinzufügen',
      for_order: 'Eingekauft für Auftrag',
      restock_from_supplier: 'Knappe Ware dieses Lieferanten',
      fields: {
        receipt_code: 'Belegnr.',
        approved_at: 'Freigabe',
      },
    },
    deliveries: {
      name: 'Warenausgänge',
      create: 'Neuer Ausgang',
      empty:
        'Freigegebene Aufträge erhalten ihren Warenausgang automatisch. Legen Sie einen für Lieferantenretouren oder Eigenverbrauch an.',
      cancel: 'Stornieren',
      cancel_effect:
        'Die Ware kommt zum ausgebuchten Wert zurück. Eine Gutschrift des Lieferanten wird zurückgenommen.',
      internal_effect:
        'Die Ware wird zu Durchschnittskosten ausgebucht und zählt als sonstiger Bestandsverlust.',
      of_order: 'Aus Auftrag',
      cost: 'Wareneinsatz',
      fields: {
        receipt_code: 'Belegnr.',
        approved_at: 'Freigabe',
        reason: 'Grund',
        party: 'Lieferant/Händler',
        order_code: 'Auftrag',
      },
    },
  },
};
