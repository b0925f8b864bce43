import type * as vi from '../vi/transfers';

export const messages: typeof vi.messages = {
  lines: {
    columns: {
      cost: '金額',
    },
  },
  resources: {
    transfers: {
      name: '店舗間移動',
      create: '移動伝票を作成',
      empty: '他の店舗との間で移動した商品がここに表示されます。',
      cancel: '移動を取消',
      cancel_effect: '商品は移動先の店舗から移動元に戻ります。',
      approve_effect:
        '商品は平均原価で直ちに%{from}から%{to}へ移ります。移動先にない商品は同じコードで作成されます。',
      same_store: '移動元とは別の店舗を選択してください。',
      one_store: '店舗間移動には、2店舗以上に所属するアカウントが必要です。',
      directions: {
        out: '出荷',
        in: '入荷',
      },
      fields: {
        code: '伝票番号',
        store_name: '移動元店舗',
        to_store_name: '移動先店舗',
        direction: '方向',
        cost: '金額',
      },
    },
  },
};
