import type * as vi from '../vi/link-notes';

export const messages: typeof vi.messages = {
  link_notes: {
    collected:
      'The report’s “collected” also takes off refunds to agents, and a cancelled voucher on the day of its cancellation, so it can differ from the total here.',
    vat_on_purchases:
      'These are whole stock-ins. The month-end’s VAT on purchases goes line by line, less returns, suppliers’ rebates and cancellations in the period, so it can differ from the total here.',
    debt_gain:
      'The total here is the change in debts, not a gain. The month-end’s row holds only write-offs and suppliers’ rebates (before VAT for a company); rebates to agents are already taken off revenue.',
    closing_debts:
      'These are today’s debts, not those at the end of the period. The month-end export has each party’s closing balance.',
  },
};
