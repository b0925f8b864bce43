export const messages = {
  link_notes: {
    collected:
      'Số “đã thu” trong báo cáo còn trừ tiền hoàn lại cho đại lý, và trừ phiếu bị huỷ vào ngày huỷ, nên có thể khác tổng thu ở đây.',
    vat_on_purchases:
      'Đây là các phiếu nhập, với đủ mọi dòng hàng. VAT mua vào trong tổng kết tháng tính theo từng dòng, rồi trừ hàng trả lại, chiết khấu của nhà cung cấp và phiếu huỷ trong kỳ, nên có thể khác tổng ở đây.',
    debt_gain:
      'Tổng ở đây là thay đổi công nợ, không phải lãi lỗ. Dòng trong tổng kết tháng chỉ gồm các khoản xoá nợ và chiết khấu của nhà cung cấp (doanh nghiệp tính chưa VAT); chiết khấu cho đại lý đã trừ vào doanh thu.',
    closing_debts:
      'Đây là công nợ hôm nay, không phải công nợ cuối kỳ. Số dư cuối kỳ của từng bên có trong tệp Excel của Tổng kết tháng.',
  },
};
