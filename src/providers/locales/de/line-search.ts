import type * as vi from '../vi/line-search';

export const messages: typeof vi.messages = {
  resources: {
    lines: {
      menu: 'Verkaufte Artikel',
      total: 'Warenwert gesamt',
      order: {
        name: 'Artikel nach Auftrag',
      },
      stock_in: {
        name: 'Artikel nach Wareneingang',
        menu: 'Artikelsuche',
      },
      stock_out: {
        name: 'Artikel nach Warenausgang',
        menu: 'Artikelsuche',
        party: 'Lieferant/Händler',
      },
      fields: {
        inventory_name: 'Artikelname',
        product_code: 'Artikelnr.',
        agency_name: 'Händler',
        cost_price: 'Einstandspreis',
        unit_price: 'Einzelpreis',
        market_price: 'Marktpreis',
        discount: 'Rabatt',
        sub_total: 'Betrag',
        order_code: 'Auftrag',
        receipt_code: 'Beleg',
        approved_at: 'Freigabe',
      },
    },
  },
};
