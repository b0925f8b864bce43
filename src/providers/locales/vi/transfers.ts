export const messages = {
  lines: {
    columns: {
      cost: 'Giá trị',
    },
  },
  resources: {
    transfers: {
      name: 'Chuyển kho',
      create: 'Tạo phiếu chuyển',
      empty: 'Hàng chuyển đi hoặc chuyển đến từ cửa hàng khác sẽ hiện ở đây.',
      cancel: 'Huỷ phiếu',
      cancel_effect: 'Hàng được trừ khỏi cửa hàng nhận và trả về cửa hàng gửi.',
      approve_effect:
        'Hàng rời %{from} và vào %{to} ngay, theo giá vốn bình quân. Sản phẩm mà nơi nhận chưa có sẽ được tạo theo cùng mã.',
      same_store: 'Cửa hàng nhận phải khác cửa hàng gửi.',
      one_store: 'Chỉ tài khoản thuộc từ hai cửa hàng trở lên mới chuyển kho được.',
      directions: {
        out: 'Chuyển đi',
        in: 'Nhận về',
      },
      fields: {
        code: 'Mã phiếu',
        store_name: 'Cửa hàng gửi',
        to_store_name: 'Cửa hàng nhận',
        direction: 'Chiều',
        cost: 'Giá trị',
      },
    },
  },
};
