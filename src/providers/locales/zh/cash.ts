import type * as vi from '../vi/cash';

export const messages: typeof vi.messages = {
  postings: {
    reversal: '作废%{kind}',
  },
  resources: {
    cash: {
      name: '现金日记账',
      empty: '请录入期初余额。每笔收付款都会显示在这里。',
      opening: '期初余额',
      revenue: '收入合计',
      expense: '支出合计',
      remaining: '收支差额',
      ending: '期末余额',
      enter_opening: '录入期初余额',
      funds: '当前：现金 %{cash} VNĐ · 银行 %{banking} VNĐ',
      below_zero: {
        cash: '现金余额为负 %{amount} VNĐ，可能漏录了期初余额或收款单。',
        banking: '银行余额为负 %{amount} VNĐ，可能漏录了期初余额或收款单。',
      },
      fields: {
        code: '单据号',
        type: '类型',
        name: '付款人/收款人',
        counterpart: '往来单位',
        payment_method: '方式',
        amount: '金额',
        balance: '余额',
        note: '摘要',
      },
    },
  },
};
