import type * as vi from '../vi/price-changes';

export const messages: typeof vi.messages = {
  resources: {
    price_changes: {
      name: '価格変更の予約',
      empty: '予約中の変更はありません。商品一覧で「一括変更」を選び、日付を指定してください。',
      change: '価格・VATを変更',
      change_all: '一括変更',
      reach_selected: '選択した%{smart_count}商品に適用します。',
      reach_matching: '絞り込み条件に一致する店舗の全%{smart_count}商品（全ページ）に適用します。',
      ways: {
        raise: '値上げ',
        lower: '値下げ',
        price: '価格指定',
        vat: 'VAT変更',
      },
      new_price: '新しい価格',
      new_vat: '新しい税率',
      price_hint: '基本単位の価格です。他の単位の個別価格は変わりません',
      percent_hint: '他の単位の価格も変わります',
      date_hint: '空欄の場合はすぐに適用します',
      no_rounding: '端数処理なし',
      apply: '適用',
      applied: '%{smart_count}商品を変更しました',
      scheduled: '%{smart_count}商品の変更を予約しました。「価格変更の予約」で確認できます',
      withdraw: '取り下げ',
      withdraw_title: '%{smart_count}件の変更を取り下げますか？',
      withdraw_message: '商品の価格と税率は現在のままになります。',
      fields: {
        name: '商品名',
        code: '商品コード',
        way: '変更方法',
        percent: '変更率',
        round_to: '丸め単位',
        price: '販売価格',
        date: '適用開始日',
        effective_date: '適用開始日',
      },
    },
  },
};
