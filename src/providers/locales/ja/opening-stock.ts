import type * as vi from '../vi/opening-stock';

export const messages: typeof vi.messages = {
  resources: {
    opening_stock: {
      name: '期首在庫',
      empty: '期首在庫は、商品の取込時か、商品有高帳での修正時に計上されます。',
      search: '名称・商品コード',
      correct: '期首在庫を修正',
      correct_hint:
        '現在の在庫ではなく、Sokho導入時点の正しい数値を入力してください。差額は新しい伝票で計上され、元の伝票は残ります。',
      standing: '帳簿：%{figure}',
      former: '修正前：%{figure}',
      cancel_effect: '反対仕訳で在庫を元に戻します。伝票は帳簿に残ります。',
      fields: {
        code: '伝票番号',
        note: '理由',
        line_count: '商品数',
        difference_value: '計上額',
        created_by_name: '作成者',
        product: '商品',
        quantity: '期首数量',
        unit_cost: '単位原価',
        stock_value: '期首金額',
      },
    },
  },
};
