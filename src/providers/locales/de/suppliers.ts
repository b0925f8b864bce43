import type * as vi from '../vi/suppliers';

export const messages: typeof vi.messages = {
  fields: {
    paypal_email: 'PayPal-E-Mail',
    shipping_delay: 'Lieferzeit in Tagen',
  },
  resources: {
    suppliers: {
      name: 'Lieferanten',
      create: 'Lieferant anlegen',
      edit: 'Lieferant bearbeiten',
      contact: 'Kontakt',
      trading: 'Aktiv',
      not_trading: 'Inaktiv',
      fields: {
        name: 'Lieferantenname',
        keyword: 'Name, Nr., Telefon',
        supplier_code: 'Nummer',
        group_supplier_id: 'Lieferantengruppe',
        group_name: 'Gruppe',
        receipt_detail_sum_sub_total: 'Geschäftsvolumen',
        debt: 'Zu zahlen',
        name_employee: 'Ansprechperson',
        lable: 'Kennzeichen',
        desc: 'Beschreibung',
      },
    },
    purchases: {
      ordered: 'Bestellt: %{quantity}',
      name: 'Einkäufe',
      empty: 'Hier erscheint, was Sie bei diesem Lieferanten kaufen.',
      total: 'Warenwert gesamt',
      fields: {
        inventory_name: 'Artikel',
        product_name: 'Artikel suchen',
        receipt_code: 'Beleg',
        order_code: 'Für Auftrag',
        unit_price: 'Einzelpreis',
        sub_total: 'Betrag',
        delivering: 'Noch nicht erhalten',
      },
    },
  },
};
