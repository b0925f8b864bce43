import type * as vi from '../vi/assignments';

export const messages: typeof vi.messages = {
  resources: {
    assignments: {
      name: '担当商品',
      create: '商品を割り当て',
      empty: 'この担当者にはまだ商品がありません。商品を割り当てるか、他の担当者からコピーしてください。',
      all: {
        name: '商品',
        empty: '販売中の商品がありません。',
      },
      meaning: '各担当者は、割り当てられた商品だけを設定価格以上で販売できます。',
      choose_seller: '営業担当を選択してください',
      choose_products: '商品を選択してください',
      needs_price: '「%{name}」の価格を入力してください',
      bad_price: '価格が正しくありません',
      update: '価格を更新',
      remove: '解除',
      remove_title: '商品%{smart_count}件の割り当てを解除しますか？',
      remove_message: 'この担当者は対象の商品を閲覧・販売できなくなります。',
      clone: 'コピー',
      clone_title: '他の担当者からコピー',
      clone_hint:
        'その担当者の商品を価格ごと追加します。重複する商品はコピー元の価格になり、それ以外は変わりません。',
      fields: {
        name: '商品名',
        code: '商品コード',
        cost_price: '原価',
        price: '定価',
        assigned_price: '設定価格',
        market_price: '市場価格',
        discount: '値引き',
        clone_id: 'コピー元',
      },
    },
  },
};
