import type * as vi from '../vi/orders';

export const messages: typeof vi.messages = {
  resources: {
    orders: {
      name: '注文',
      menu: '注文一覧',
      mine: {
        name: '自分の注文',
      },
      create: '注文を作成',
      empty: '最初の注文を作成して、販売と売掛金を記録しましょう。',
      search: '注文番号・代理店',
      sum: '注文合計',
      cancel: '注文を取消',
      cancel_effect:
        '商品は在庫に戻り、売掛金と売上は取り消されます。入金済みの金額は代理店の前受金として残ります。',
      again: '再注文',
      copied: '%{code}を現在の価格でコピーしました。',
      dropped: '販売終了のため除外：%{names}',
      walk_in: '一般客に販売',
      gift: '無償提供',
      make_gift: '%{name}を無償にする',
      drafted: '他の下書きで %{quantity}',
      buy_shortages: '不足分を入庫',
      lowest_price: '最低価格 %{price}',
      tendered: 'お預かり',
      over_limit_unpaid: '全額を掛売りにすると、限度額を %{excess} 超えます。',
      over_limit: '売掛金が限度額 %{limit} を %{excess} 超えます。',
      allow_over_limit: '限度額を超えて承認',
      part_delivery: '分納',
      part_delivery_hint: '今回納品する数量を入力してください。残りは新しい下書き注文になります。',
      rest_is_in: '未納品分は下書き %{code} に残っています。',
      deliver_now: '%{name}の納品数量',
      related: '関連伝票',
      rest_of: '分納元',
      kinds: {
        order: '注残',
        stock_out: '出庫伝票',
        return: '返品',
        receipt_voucher: '入金伝票',
        payment_voucher: '出金伝票',
        debt_adjustment: '調整',
      },
      states: {
        paid: '入金済み',
        part_paid: '一部入金',
        unpaid: '未入金',
        owing: '残高あり',
      },
      fields: {
        order_code: '注文番号',
        discount_amount: '注文値引き',
        payment_status: '入金状況',
        invoice_status: 'インボイス',
      },
    },
  },
};
