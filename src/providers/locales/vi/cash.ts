export const messages = {
  postings: {
    reversal: 'Huỷ %{kind}',
  },
  resources: {
    cash: {
      name: 'Sổ quỹ',
      empty: 'Hãy nhập số dư đầu kỳ. Mỗi phiếu thu, phiếu chi sẽ hiện ở đây.',
      opening: 'Số dư đầu kỳ',
      revenue: 'Tổng thu',
      expense: 'Tổng chi',
      remaining: 'Còn lại (thu − chi)',
      ending: 'Số dư cuối kỳ',
      enter_opening: 'Nhập số dư đầu kỳ',
      funds: 'Hiện có: tiền mặt %{cash} VNĐ · ngân hàng %{banking} VNĐ',
      below_zero: {
        cash: 'Quỹ tiền mặt đang âm %{amount} VNĐ. Có thể bạn chưa nhập số dư đầu kỳ hoặc còn thiếu phiếu thu.',
        banking:
          'Quỹ ngân hàng đang âm %{amount} VNĐ. Có thể bạn chưa nhập số dư đầu kỳ hoặc còn thiếu phiếu thu.',
      },
      fields: {
        code: 'Số phiếu',
        type: 'Loại phiếu',
        name: 'Người nộp/nhận',
        counterpart: 'Đối tượng',
        payment_method: 'Hình thức',
        amount: 'Số tiền',
        balance: 'Số dư',
        note: 'Diễn giải',
      },
    },
  },
};
