import type * as vi from '../vi/receipts';

export const messages: typeof vi.messages = {
  resources: {
    receipts: {
      name: '入庫伝票',
      create: '入庫伝票を作成',
      empty: '仕入先から入庫すると、在庫と原価が記録されます。',
      search: '伝票番号・仕入先',
      cancel: '入庫を取消',
      cancel_effect: '商品は在庫から除かれ、買掛金は取り消されます。支払済みの金額は前払金として残ります。',
      tendered: '支払額',
      restock: '品薄の商品を追加',
      for_order: '仕入対象の注文',
      restock_from_supplier: 'この仕入先の品薄商品を追加',
      fields: {
        receipt_code: '伝票番号',
        approved_at: '承認日',
      },
    },
    deliveries: {
      name: '出庫伝票',
      create: '出庫伝票を作成',
      empty: '承認した注文の出庫伝票は自動で作成されます。仕入返品や社内使用の際に作成してください。',
      cancel: '出庫を取消',
      cancel_effect: '商品は出庫時の金額で在庫に戻ります。買掛金から差し引いた分も元に戻ります。',
      internal_effect: '商品は平均原価で出庫され、その他の在庫損失になります。',
      of_order: '元の注文',
      cost: '出庫原価',
      fields: {
        receipt_code: '伝票番号',
        approved_at: '承認日',
        reason: '出庫理由',
        party: '仕入先・代理店',
        order_code: '注文',
      },
    },
  },
};
