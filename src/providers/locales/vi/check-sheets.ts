export const messages = {
  lines: {
    columns: {
      actual: 'Thực tế',
      book: 'Sổ sách',
      difference: 'Lệch',
      difference_value: 'Giá trị lệch',
    },
  },
  resources: {
    check_sheets: {
      name: 'Kiểm kho',
      create: 'Tạo phiếu kiểm',
      empty: 'Đếm hàng thực tế để sổ kho khớp với kệ. Cửa hàng vẫn bán được trong lúc kiểm.',
      cancel: 'Huỷ phiếu',
      cancel_effect: 'Các khoản thừa, thiếu của phiếu này được ghi ngược lại.',
      approve_effect:
        'Tồn kho được điều chỉnh đúng bằng số lệch. Hàng bán sau khi đếm và dòng chưa đếm không bị ảnh hưởng.',
      add_all: 'Kiểm tất cả hàng',
      add_category: 'Kiểm theo nhóm hàng',
      uncounted: 'Chưa đếm',
      agrees: 'Khớp',
      recount: 'Đếm lại %{name}',
      moved_since: 'Có nhập, xuất sau khi đếm; sổ hiện là %{quantity}',
      save_soon: 'Hãy lưu nháp ngay sau khi đếm: số đếm được so với sổ sách tại lúc lưu.',
      bad_count: 'Số đếm phải từ 0 đến 1 tỷ và có tối đa 3 chữ số thập phân.',
      fields: {
        code: 'Mã phiếu',
        counted_count: 'Đã đếm',
        difference_count: 'Dòng lệch',
        difference_value: 'Giá trị lệch',
      },
    },
  },
};
