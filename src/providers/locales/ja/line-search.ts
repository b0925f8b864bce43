import type * as vi from '../vi/line-search';

export const messages: typeof vi.messages = {
  resources: {
    lines: {
      menu: '販売明細の検索',
      total: '商品合計',
      order: {
        name: '注文別の商品明細',
      },
      stock_in: {
        name: '入庫別の商品明細',
        menu: '入庫明細の検索',
      },
      stock_out: {
        name: '出庫別の商品明細',
        menu: '出庫明細の検索',
        party: '仕入先・代理店',
      },
      fields: {
        inventory_name: '商品名',
        product_code: '商品コード',
        agency_name: '代理店',
        cost_price: '原価',
        unit_price: '単価',
        market_price: '市場価格',
        discount: '値引き',
        sub_total: '金額',
        order_code: '注文番号',
        receipt_code: '伝票番号',
        approved_at: '承認日',
      },
    },
  },
};
