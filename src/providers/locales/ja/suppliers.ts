import type * as vi from '../vi/suppliers';

export const messages: typeof vi.messages = {
  fields: {
    paypal_email: 'PayPalメールアドレス',
    shipping_delay: '納期（日数）',
  },
  resources: {
    suppliers: {
      name: '仕入先',
      create: '仕入先を追加',
      edit: '仕入先を編集',
      contact: '連絡先',
      trading: '取引中',
      not_trading: '取引停止',
      fields: {
        name: '仕入先名',
        keyword: '名称・コード・電話',
        supplier_code: 'コード',
        group_supplier_id: '仕入先グループ',
        group_name: 'グループ',
        receipt_detail_sum_sub_total: '取引総額',
        debt: '買掛金',
        name_employee: '担当者名',
        lable: 'ラベル',
        desc: '説明',
      },
    },
    purchases: {
      ordered: '注文 %{quantity}',
      name: '仕入履歴',
      empty: 'この仕入先からの仕入がここに表示されます。',
      total: '明細合計',
      fields: {
        inventory_name: '商品',
        product_name: '商品を検索',
        receipt_code: '伝票番号',
        order_code: '対象注文',
        unit_price: '単価',
        sub_total: '金額',
        delivering: '未入荷',
      },
    },
  },
};
