export const messages = {
  resources: {
    products: {
      name: 'Sản phẩm',
      simple: 'Hàng hoá, dịch vụ',
      create: 'Thêm sản phẩm',
      edit: 'Sửa sản phẩm',
      empty: 'Thêm sản phẩm đầu tiên để bắt đầu nhập kho và bán hàng.',
      search: 'Tìm tên, mã hàng, mã vạch',
      basic: 'Thông tin cơ bản',
      prices: 'Giá và thuế',
      code_hint: 'Để trống để tạo mã tự động',
      unit_hint: 'Ví dụ: lon, chai, kg',
      vat_hint: 'Để trống để dùng mức của cửa hàng',
      fields: {
        name: 'Tên sản phẩm',
        code: 'Mã hàng',
        barcode: 'Mã vạch',
        price: 'Giá bán',
        market_price: 'Giá thị trường',
        cost_price: 'Giá vốn',
        stock_quantity: 'Tồn kho',
        stock_value: 'Giá trị tồn',
      },
    },
  },
};
