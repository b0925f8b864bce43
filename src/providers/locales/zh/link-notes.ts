import type * as vi from '../vi/link-notes';

export const messages: typeof vi.messages = {
  link_notes: {
    collected:
      '报表中的“已收”还会扣除给代理商的退款，并在作废当天扣除已作废的收款单，因此可能与此处合计不同。',
    vat_on_purchases:
      '这里列出的是整张入库单。月末汇总的进项税额按明细计算，并扣除本期的退货、供应商折让和作废单据，因此可能与此处合计不同。',
    debt_gain:
      '此处合计是欠款变动，并非损益。月末汇总的该行只含核销和供应商折让（企业按不含税计）；给代理商的折让已从销售收入中扣除。',
    closing_debts: '这是今天的欠款，而非期末欠款。各往来单位的期末余额见月末汇总的导出文件。',
  },
};
