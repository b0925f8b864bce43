// What each bank calls its columns, split by semicolons. Where a statement has two for one field, the first here wins.

export interface BankHeadings {
  date: string;
  money_out?: string;
  money_in?: string;
  signed_amount?: string;
  direction?: string;
  bank_fee?: string;
  fee_tax?: string;
  balance?: string;
  note: string;
  reference?: string;
  payer_name?: string;
  payer_account?: string;
}

export const BANKS: Record<string, BankHeadings> = {
  Vietcombank: {
    date: 'Ngày giao dịch; Ngày GD; TNX Date; Transaction date',
    money_out: 'Số tiền ghi nợ; Debit',
    money_in: 'Số tiền ghi có; Credit',
    note: 'Mô tả; Nội dung chi tiết',
    reference: 'Số tham chiếu; Số chứng từ; Số CT',
  },
  Techcombank: {
    date: 'Ngày giao dịch',
    money_out: 'Nợ',
    money_in: 'Có',
    bank_fee: 'Phí/Lãi',
    fee_tax: 'Thuế',
    note: 'Diễn giải',
    reference: 'Số bút toán',
    payer_name: 'Tên tài khoản đối ứng',
    payer_account: 'Tài khoản đích',
  },
  VietinBank: {
    date: 'Ngày hạch toán',
    balance: 'Số dư TK',
    note: 'Mô tả giao dịch',
    reference: 'Số giao dịch',
    payer_account: 'Số tài khoản đối ứng',
  },
  MB: {
    date: 'Ngày giao dịch',
    money_out: 'Phát sinh nợ',
    money_in: 'Phát sinh có',
    note: 'Nội dung',
    reference: 'Bút toán',
    payer_name: 'Đơn vị thụ hưởng/Đơn vị chuyển',
  },
  BIDV: { date: 'Ngày hiệu lực', money_out: 'Ghi nợ', money_in: 'Ghi có', note: 'Mô tả' },
  ACB: {
    date: 'Ngày giao dịch',
    money_out: 'Số tiền rút ra',
    money_in: 'Số tiền gửi vào',
    note: 'Nội dung giao dịch',
    reference: 'Số GD',
  },
  Agribank: {
    date: 'trdt',
    signed_amount: 'acctccyamt',
    balance: 'aftrbal',
    note: 'rem',
    payer_account: 'tomgntno',
  },
  others: {
    date: 'Thời gian giao dịch; Thời gian; Ngày giờ; Posting date; Effective date; Value date',
    money_out: 'Số tiền nợ; Số tiền ra; Số tiền chi; Số tiền rút; Rút ra; Withdrawal',
    money_in: 'Số tiền có; Số tiền vào; Số tiền thu; Số tiền gửi; Gửi vào; Deposit',
    signed_amount: 'Số tiền; Số tiền giao dịch; Amount',
    direction: 'Nợ/Có; Có/Nợ; Ghi nợ/Ghi có; Debit/Credit; Credit/Debit; D/C; Dr/Cr',
    bank_fee: 'Phí; Phí giao dịch; Fee',
    fee_tax: 'VAT',
    balance: 'Số dư cuối; Số dư sau giao dịch; Running balance',
    note: 'Nội dung chuyển khoản; Chi tiết giao dịch; Description; Details; Remark; Remarks',
    reference: 'Mã giao dịch; Mã GD; Mã tham chiếu; Transaction number',
    payer_name: 'Tên đối ứng; Người chuyển',
    payer_account: 'Tài khoản đối ứng; TK đối ứng',
  },
};
