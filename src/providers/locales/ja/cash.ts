import type * as vi from '../vi/cash';

export const messages: typeof vi.messages = {
  postings: {
    reversal: '%{kind}の取消',
  },
  resources: {
    cash: {
      name: '現金出納帳',
      empty: '期首残高を入力してください。入出金はすべてここに表示されます。',
      opening: '期首残高',
      revenue: '入金合計',
      expense: '出金合計',
      remaining: '収支差額',
      ending: '期末残高',
      enter_opening: '期首残高を入力',
      funds: '現在高：現金 %{cash} VNĐ・預金 %{banking} VNĐ',
      below_zero: {
        cash: '現金残高が %{amount} VNĐ のマイナスです。期首残高か入金伝票が未入力の可能性があります。',
        banking: '預金残高が %{amount} VNĐ のマイナスです。期首残高か入金伝票が未入力の可能性があります。',
      },
      fields: {
        code: '伝票番号',
        type: '区分',
        name: '支払人・受取人',
        counterpart: '取引先',
        payment_method: '方法',
        amount: '金額',
        balance: '残高',
        note: '摘要',
      },
    },
  },
};
